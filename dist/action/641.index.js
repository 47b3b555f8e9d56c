export const id = 641;
export const ids = [641];
export const modules = {

/***/ 28641:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   listArtifacts: () => (/* binding */ listArtifacts),
/* harmony export */   readArtifactFile: () => (/* binding */ readArtifactFile)
/* harmony export */ });
/* harmony import */ var fflate__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51306);

const DOWNLOAD_LIMIT_MS = 5 * 60_000;
/** Of every run in the repository. Without a name, all. */
async function listArtifacts(api, name) {
    const found = await api.all(async ({ actions }, common) => {
        const { data, headers } = await actions.listArtifactsForRepo({ ...common, name });
        return { data: data.artifacts, headers };
    });
    return found.map(({ workflow_run: run, ...artifact }) => ({
        id: artifact.id,
        name: artifact.name,
        runId: String(run?.id),
        createdAtMs: Date.parse(artifact.created_at ?? '') || 0,
        bytes: artifact.size_in_bytes,
        isExpired: artifact.expired,
        isForeign: run?.repository_id === undefined || run.repository_id !== run.head_repository_id,
    }));
}
/** One file of an artifact, read in memory so that no name in the archive is ever used as a path. */
async function readArtifactFile(api, { id, bytes }, file, limitBytes) {
    if (bytes > limitBytes)
        return undefined;
    const zip = await api.ask(({ actions }, common) => actions.downloadArtifact({ ...common, artifact_id: id, archive_format: 'zip' }), DOWNLOAD_LIMIT_MS);
    try {
        const content = (0,fflate__WEBPACK_IMPORTED_MODULE_0__/* .unzipSync */ .AO)(new Uint8Array(zip), {
            filter: ({ name, originalSize }) => name === file && originalSize <= limitBytes,
        })[file];
        return content && Buffer.from(content.buffer, content.byteOffset, content.length);
    }
    catch {
        return undefined;
    }
}


/***/ })

};

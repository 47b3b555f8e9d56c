export const id = 630;
export const ids = [630];
export const modules = {

/***/ 56630:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readCheckpoint: () => (/* binding */ readCheckpoint),
/* harmony export */   writeCheckpoint: () => (/* binding */ writeCheckpoint)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77934);
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29207);
/* harmony import */ var _envelope_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42208);
// Format 1, unsealed: a line of JSON, then the bytes of the git pack and of each transcript file.



const isInside = (path) => path.split('/').every((part) => /^[^\0]+$/.test(part) && part !== '..');
const size = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .ndf(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .minValue */ .Wwf(0));
const commit = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .regex */ .yGV(/^[\da-f]{40,64}$/));
/** The key vouches for the rest. These become paths and arguments, so they are checked all the same. */
const Index = valibot__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({
    subdirectory: valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .check */ .z6Y((path) => path === '' || isInside(path))),
    state: valibot__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({
        conversation: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({ id: valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .uuid */ .uRe()) })),
    }),
    work: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({ start: commit, own: commit, tip: commit })),
    pack: size,
    transcript: valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ path: valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .check */ .z6Y(isInside)), bytes: size })),
});
function writeCheckpoint(checkpoint, key) {
    const { commission, manifest, pack, transcript } = checkpoint;
    const sizes = transcript.map(({ path, bytes }) => ({ path, bytes: bytes.length }));
    const index = JSON.stringify({ ...checkpoint, pack: pack.length, transcript: sizes });
    const contents = [Buffer.from(`${index}\n`), pack, ...transcript.map(({ bytes }) => bytes)];
    const label = { task: manifest.task_name, id: commission.id, status: manifest.status };
    return (0,_envelope_js__WEBPACK_IMPORTED_MODULE_0__/* .seal */ .od)(label, Buffer.concat(contents), key);
}
/** Throws a `BadCheckpoint` unless it is whole. It writes nothing. */
function readCheckpoint(file, key) {
    const contents = (0,_envelope_js__WEBPACK_IMPORTED_MODULE_0__/* .unseal */ .Du)(file, key);
    let offset = contents.indexOf('\n') + 1;
    const parsed = valibot__WEBPACK_IMPORTED_MODULE_1__/* .safeParse */ .xLC(Index, (0,_system_json_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .q)(contents.toString('utf8', 0, offset)));
    if (!parsed.success)
        throw (0,_envelope_js__WEBPACK_IMPORTED_MODULE_0__/* .damaged */ .qM)();
    const index = parsed.output;
    const take = (bytes) => contents.subarray(offset, (offset += bytes));
    const pack = take(index.pack);
    const transcript = index.transcript.map(({ path, bytes }) => ({ path, bytes: take(bytes) }));
    const id = index.state.conversation?.id;
    const isOwn = ({ path }) => id !== undefined && (path === `${id}.jsonl` || path.startsWith(`${id}/`));
    if (offset !== contents.length || !transcript.every(isOwn))
        throw (0,_envelope_js__WEBPACK_IMPORTED_MODULE_0__/* .damaged */ .qM)();
    return { ...index, pack, transcript };
}


/***/ })

};

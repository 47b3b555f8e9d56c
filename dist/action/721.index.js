export const id = 721;
export const ids = [721];
export const modules = {

/***/ 49721:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   uploadArtifact: () => (/* binding */ uploadArtifact)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_artifact__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9645);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76578);



const MAX_NAMES = 50;
/** Returns the artifact's id, and its name, which differs from the wanted one if that was taken. */
async function uploadArtifact({ name, root, files, retentionDays, rename = () => `${name}-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(3).toString('hex')}`, }) {
    const client = new _actions_artifact__WEBPACK_IMPORTED_MODULE_1__/* .DefaultArtifactClient */ .t9();
    for (let tries = 1;; tries++) {
        const chosen = tries === 1 ? name : rename(tries);
        try {
            const { id } = await client.uploadArtifact(chosen, files, root, { retentionDays });
            if (id === undefined)
                throw new Error('the service returned no artifact');
            return { id, name: chosen };
        }
        catch (error) {
            if (tries >= MAX_NAMES || !/\(409\)|already exists/.test((0,_system_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .errorMessage */ .gJ)(error)))
                throw error;
        }
    }
}


/***/ })

};

export const id = 787;
export const ids = [787];
export const modules = {

/***/ 97787:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

var _anthropic_ai_sdk_internal_builtins_node__WEBPACK_IMPORTED_MODULE_0___namespace_cache;
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   path: () => (/* reexport fake namespace object from non-harmony */ _anthropic_ai_sdk_internal_builtins_node__WEBPACK_IMPORTED_MODULE_0___namespace_cache || (_anthropic_ai_sdk_internal_builtins_node__WEBPACK_IMPORTED_MODULE_0___namespace_cache = __webpack_require__.t(_anthropic_ai_sdk_internal_builtins_node__WEBPACK_IMPORTED_MODULE_0__, 2)))
/* harmony export */ });
/* harmony import */ var _anthropic_ai_sdk_internal_builtins_node__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/**
 * Where code under `src/` gets Node built-ins (eslint enforces this). Other runtimes get stand-ins that throw on
 * use, through the package.json `browser` field or, because this imports by package name, `exports` conditions.
 */

//# sourceMappingURL=node.mjs.map

/***/ })

};

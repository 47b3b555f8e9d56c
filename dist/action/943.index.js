export const id = 943;
export const ids = [943];
export const modules = {

/***/ 28943:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   allPages: () => (/* binding */ allPages),
/* harmony export */   createApi: () => (/* binding */ createApi),
/* harmony export */   createOctokit: () => (/* binding */ createOctokit)
/* harmony export */ });
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61351);
/* harmony import */ var _retry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48129);


function createOctokit({ apiUrl }, token) {
    const quiet = () => undefined;
    const log = { debug: quiet, info: quiet, warn: quiet, error: quiet };
    return (0,_actions_github__WEBPACK_IMPORTED_MODULE_0__/* .getOctokit */ .Q)(token, { baseUrl: apiUrl, log });
}
/** Page by page, because Octokit's own paging drops the abort signal. */
async function allPages(get, maxPages = Infinity) {
    const items = [];
    for (let page = 1, isLast = false; !isLast; page++) {
        const { data, headers } = await get({ page, per_page: 100 });
        items.push(...data);
        isLast = page >= maxPages || !headers.link?.includes('rel="next"');
    }
    return items;
}
function createApi(job, token, usualLimitMs) {
    const octokit = createOctokit(job, token);
    const tried = (call, limitMs = usualLimitMs) => (0,_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .retrying */ .R$)(limitMs, (signal) => call({ owner: job.owner, repo: job.repo, request: { signal } }));
    return {
        job,
        ask: async (call, limitMs) => (await tried((common) => call(octokit.rest, common), limitMs)).data,
        all: (call, maxPages) => allPages((paging) => tried((common) => call(octokit.rest, { ...common, ...paging })), maxPages),
        graphql: (query, variables) => tried(({ request }) => octokit.graphql(query, { ...variables, request })),
    };
}


/***/ })

};

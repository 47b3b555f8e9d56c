export const id = 26;
export const ids = [26,943];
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


/***/ }),

/***/ 66645:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   connect: () => (/* binding */ connect),
/* harmony export */   explainFailure: () => (/* binding */ explainFailure)
/* harmony export */ });
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76578);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28943);
/* harmony import */ var _retry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48129);



const DEFAULT_AUTHOR = 'github-actions[bot]';
const toComment = (data) => ({
    id: data.id,
    body: data.body ?? '',
    url: data.html_url,
});
function connect(job, token, signal) {
    const { owner, repo } = job;
    const octokit = (0,_api_js__WEBPACK_IMPORTED_MODULE_0__.createOctokit)(job, token);
    const { issues, pulls, users, actions } = octokit.rest;
    const request = { signal };
    const common = { owner, repo, request };
    /** A passing fault must not make us take another account for our own, and post twice. */
    const unlessRefused = (error) => {
        const isPassing = ((0,_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .statusOf */ .c2)(error) ?? 0) >= 500 || /rate limit/i.test((0,_system_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .errorMessage */ .gJ)(error));
        if (isPassing || signal.aborted)
            throw error;
    };
    /** REST does not tell an app's token whose it is. GraphQL does. */
    async function author() {
        const user = await users.getAuthenticated({ request }).catch(unlessRefused);
        if (user)
            return user.data.login;
        const answer = await octokit
            .graphql('query { viewer { login } }', {
            request,
        })
            .catch(unlessRefused);
        return answer?.viewer?.login?.replace(/(?:\[bot\])?$/, '[bot]') ?? DEFAULT_AUTHOR;
    }
    return {
        async findPull(branch) {
            const { data } = await pulls.list({ ...common, state: 'open', head: `${owner}:${branch}` });
            return data[0]?.number;
        },
        async listOwn(thread, isOurs) {
            const all = await (0,_api_js__WEBPACK_IMPORTED_MODULE_0__.allPages)((page) => issues.listComments({ ...common, ...page, issue_number: thread }));
            const marked = all.filter(({ body = '' }) => isOurs(body));
            const login = marked.length > 0 ? await author() : undefined;
            return marked.filter(({ user }) => user?.login === login).map(toComment);
        },
        read: async (id) => toComment((await issues.getComment({ ...common, comment_id: id })).data),
        create: async (thread, body) => toComment((await issues.createComment({ ...common, issue_number: thread, body })).data),
        edit: async (id, body) => toComment((await issues.updateComment({ ...common, comment_id: id, body })).data),
        isRunOver: (runId) => actions.getWorkflowRun({ ...common, run_id: Number(runId) }).then(({ data }) => data.status === 'completed', () => false),
    };
}
/** The cause of a failed request about comments, and what would mend it. */
function explainFailure(error) {
    const status = (0,_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .statusOf */ .c2)(error);
    const said = (0,_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .whatGitHubSaid */ .DL)(error);
    if (/locked/i.test(said))
        return 'the conversation is locked. Unlock it, or set `comment: false`.';
    if (/rate limit/i.test(said))
        return `GitHub's rate limit did not lift in time (${said}).`;
    if (status === 401)
        return `GitHub refused the token (${said}). Give \`github-token\` one that outlasts the task.`;
    if (status === 403) {
        return `the token may not do this (${said}). Give the job \`permissions: pull-requests: write\`, or \`issues: write\` for an issue. On a pull request from a fork the token is always read-only.`;
    }
    if (status === 404 || status === 410) {
        return 'the issue or pull request was not found. Check `comment-on`, and that the job has `pull-requests: write` or `issues: write`.';
    }
    return `GitHub did not take the request (${[status, said].filter(Boolean).join(': ')}).`;
}


/***/ })

};

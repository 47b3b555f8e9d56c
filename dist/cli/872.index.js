export const id = 872;
export const ids = [872];
export const modules = {

/***/ 1872:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   sdkRoute: () => (/* binding */ sdkRoute)
/* harmony export */ });
/* harmony import */ var _anthropic_ai_sdk__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9959);
/* harmony import */ var _claude_parse_event_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1764);
/* harmony import */ var _claude_prices_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(714);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6578);
/* harmony import */ var _question_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6450);
/* harmony import */ var _route_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9077);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1625);







/** The API knows no aliases, so these stand for the models that Claude Code would pick. */
const ALIASES = {
    sonnet: 'claude-sonnet-5-6',
    opus: 'claude-opus-5-6',
    haiku: 'claude-haiku-5-5',
};
/** Claude Code follows the proxy variables, and Node's own fetch does not. */
async function proxyOptions(environment) {
    const variable = (name) => environment[name] ?? environment[name.toUpperCase()] ?? '';
    const [httpProxy, httpsProxy, noProxy] = ['http_proxy', 'https_proxy', 'no_proxy'].map(variable);
    if (!httpProxy && !httpsProxy)
        return {};
    const { EnvHttpProxyAgent, fetch } = await __webpack_require__.e(/* import() */ 752).then(__webpack_require__.t.bind(__webpack_require__, 4371, 19));
    const dispatcher = new EnvHttpProxyAgent({ httpProxy, httpsProxy, noProxy });
    return { fetch, fetchOptions: { dispatcher } };
}
/** The Messages API, with an API key. */
async function sdkRoute(name, environment) {
    const model = environment[`ANTHROPIC_DEFAULT_${name.toUpperCase()}_MODEL`] ?? ALIASES[name] ?? name;
    const client = new _anthropic_ai_sdk__WEBPACK_IMPORTED_MODULE_3__/* .Anthropic */ .N({
        apiKey: environment.ANTHROPIC_API_KEY,
        authToken: environment.ANTHROPIC_AUTH_TOKEN || null,
        baseURL: environment.ANTHROPIC_BASE_URL || null,
        maxRetries: 0,
        logLevel: 'off',
        ...(await proxyOptions(environment)),
    });
    // The API reports tokens, not money.
    const spend = (message) => {
        const costUsd = (0,_claude_prices_js__WEBPACK_IMPORTED_MODULE_4__/* .estimateUsd */ .B)(model, (0,_claude_parse_event_js__WEBPACK_IMPORTED_MODULE_0__/* .toUsage */ .V)(message?.usage));
        return { costUsd, costIsEstimate: costUsd > 0 };
    };
    return async (question, signal) => {
        const stream = client.messages.stream({
            model,
            max_tokens: 8192,
            system: _question_js__WEBPACK_IMPORTED_MODULE_1__/* .SUPERVISOR_ROLE */ .G,
            messages: [{ role: 'user', content: question }],
            output_config: { format: { type: 'json_schema', schema: _verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .VERDICT_JSON_SCHEMA */ .V } },
        }, { signal });
        try {
            const message = await stream.finalMessage();
            const text = message.content
                .map((block) => (block.type === 'text' ? block.text : ''))
                .join('');
            return { answer: text, ...spend(message) };
        }
        catch (error) {
            const isFinal = error instanceof _anthropic_ai_sdk__WEBPACK_IMPORTED_MODULE_3__/* .Anthropic */ .N.APIError && (0,_route_js__WEBPACK_IMPORTED_MODULE_5__/* .isFinalStatus */ .$)(error.status);
            return { problem: (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .errorMessage */ .gJ)(error), isFinal, ...spend(stream.currentMessage) };
        }
    };
}


/***/ })

};

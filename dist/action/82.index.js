export const id = 82;
export const ids = [82];
export const modules = {

/***/ 12082:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parsePatterns: () => (/* binding */ parsePatterns)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76578);
/* harmony import */ var _system_guarded_regexp_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71603);
/* harmony import */ var _task_review_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44149);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62262);





const MAX_PATTERNS = 200;
const KEYS = ['pattern', 'state', 'weight'];
const DEFAULT_WEIGHT = '0.5';
const FORM = 'Give a list of entries with `pattern`, `state` and `weight`.';
/** Reads a list of patterns, bare or under `patterns`. JSON is YAML too. */
function parsePatterns(text) {
    const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    // The failsafe schema keeps every value as typed, so that a pattern such as 1.10 is no number.
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(text, {
        lineCounter,
        schema: 'failsafe',
        customTags: ['null'],
        merge: true,
    });
    const [broken] = document.errors;
    if (broken)
        throw new Error(`${broken.message.replace(/:\n[^]*/, '')}. Correct the file.`);
    const root = document.contents;
    const entries = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(root)
        ? root.items.find(({ key }) => String(key).trim().toLowerCase() === 'patterns')?.value
        : root;
    if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(entries))
        throw new Error(`the file holds no list of patterns. ${FORM}`);
    if (entries.items.length > MAX_PATTERNS) {
        throw new Error(`the file holds more than ${MAX_PATTERNS} patterns. Remove some.`);
    }
    const mistakes = [];
    const patterns = entries.items.filter(yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll).flatMap((entry) => {
        try {
            return readEntry(entry.toJS(document));
        }
        catch (error) {
            mistakes.push(`line ${lineCounter.linePos(entry.range[0]).line}: ${(0,_system_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .errorMessage */ .gJ)(error)}`);
            return [];
        }
    });
    if (mistakes.length > 0)
        throw new Error(mistakes.join(' '));
    return patterns;
}
function readEntry(entry) {
    if (typeof entry !== 'object' || entry === null)
        throw new Error(`this is no entry. ${FORM}`);
    const fields = new Map();
    for (const [typed, value] of Object.entries(entry)) {
        const key = typed.trim().toLowerCase();
        if (!KEYS.includes(key))
            throw new Error(`the key ${(0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(typed)} is unknown. ${FORM}`);
        if (value === null)
            continue;
        if (typeof value !== 'string')
            throw new Error(`\`${key}\` is not text. Put it in quotes.`);
        if (value.trim() !== '')
            fields.set(key, value.trim().replaceAll('\u00A0', ' '));
    }
    const pattern = fields.get('pattern');
    const state = fields.get('state');
    if (!pattern || !state)
        throw new Error(`\`${pattern ? 'state' : 'pattern'}\` is missing. ${FORM}`);
    checkPattern(pattern);
    return {
        pattern,
        state: (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .choice */ .Yq)(..._task_review_js__WEBPACK_IMPORTED_MODULE_4__/* .ANALYZER_STATES */ .A)(state.replace(/[- ]/, '_')),
        weight: (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .fraction */ .zO)(fields.get('weight') ?? DEFAULT_WEIGHT),
    };
}
/** Tries the pattern on long runs of its own characters, which is where backtracking explodes. */
function checkPattern(pattern) {
    const units = new Set(['a', '1', ' ', 'a ', ...(pattern.match(/\w+|[^\\]/g) ?? [])]);
    const [opening = ''] = /[\w :]+/.exec(pattern) ?? [];
    const probes = [...units].flatMap((unit) => [unit.repeat(60), opening + unit.repeat(60)]);
    try {
        if (probes.every((probe) => (0,_system_guarded_regexp_js__WEBPACK_IMPORTED_MODULE_1__/* .testInTime */ .R)(pattern, `${probe}\0`) !== undefined))
            return;
    }
    catch (cause) {
        throw new Error(`${(0,_system_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .errorMessage */ .gJ)(cause)}. Correct the pattern.`, { cause });
    }
    throw new Error(`the pattern ${(0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(pattern)} runs away on some text. Remove the repeat within a repeat.`);
}


/***/ }),

/***/ 71603:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ testInTime)
/* harmony export */ });
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30714);
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_vm__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76578);


const LIMIT_MS = 250;
const test = new node_vm__WEBPACK_IMPORTED_MODULE_0__.Script('regexp.test(text)');
let context;
/**
 * Whether a user's pattern matches, in any letter case, with ^ and $ at every line. Undefined when
 * it took too long: only a script's time limit can interrupt a regular expression.
 */
function testInTime(pattern, text) {
    context = Object.assign(context ?? (0,node_vm__WEBPACK_IMPORTED_MODULE_0__.createContext)(), { regexp: new RegExp(pattern, 'im'), text });
    // Twice, so that a busy machine does not condemn a sound pattern.
    for (let tries = 2; tries > 0; tries--) {
        try {
            return test.runInContext(context, { timeout: LIMIT_MS }) === true;
        }
        catch (error) {
            if ((0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .errorCode */ .CA)(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT')
                throw error;
        }
    }
    return undefined;
}


/***/ })

};

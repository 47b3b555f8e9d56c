export const id = 44;
export const ids = [44,630];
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


/***/ }),

/***/ 48044:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   park: () => (/* binding */ park)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _git_commits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39102);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10308);
/* harmony import */ var _monitor_baseline_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67879);
/* harmony import */ var _monitor_courier_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(44177);
/* harmony import */ var _monitor_task_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(12786);
/* harmony import */ var _monitor_work_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(99793);
/* harmony import */ var _redaction_redactor_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(78224);
/* harmony import */ var _redaction_secrets_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(29928);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(31650);
/* harmony import */ var _task_policy_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(39651);
/* harmony import */ var _contents_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(56630);
/* harmony import */ var _transcript_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(50934);














/** These belong to one job or machine, or name files whose contents are kept. */
const NOT_CARRIED = [
    'prompt-file',
    'working-directory',
    'claude-path',
    'claude-version',
    'mcp-config',
    'patterns-file',
    'deadline',
    'artifact-name',
    'retention-days',
];
/**
 * Writes checkpoint.bin for a task that has ended, and says whether it did. A run that got nowhere
 * writes none, so that it does not bury the one before it.
 */
async function park(task, manifest, key, credentials) {
    const { directory, record, environment } = task;
    const state = (0,_monitor_task_js__WEBPACK_IMPORTED_MODULE_6__/* .loadState */ .C7)(directory);
    const earlier = directory.load('taken-over');
    const baseline = (0,_monitor_baseline_js__WEBPACK_IMPORTED_MODULE_4__/* .baselineOf */ .Bv)(task);
    const isWaiting = manifest.status === 'suspended' && (baseline !== undefined || !earlier);
    if (state.turns <= (earlier?.turns ?? 0) && !isWaiting)
        return false;
    const secrets = [key, ...credentials];
    const id = state.conversation?.id;
    const transcript = id === undefined ? [] : (0,_transcript_js__WEBPACK_IMPORTED_MODULE_12__/* .collectTranscript */ .P)(id, environment, secrets);
    // This notes the secrets that only tools have printed, which the next job may not know of.
    for (const { bytes } of transcript)
        task.redact(String(bytes));
    const root = baseline?.root ?? record.workplace?.own?.path ?? record.workplace?.checkout.root;
    const checkpoint = {
        name: record.name,
        commission: (0,_monitor_task_js__WEBPACK_IMPORTED_MODULE_6__/* .loadCommission */ ._G)(directory),
        ...settingsOf(task, secrets),
        patterns: record.patterns,
        prompt: (0,_monitor_task_js__WEBPACK_IMPORTED_MODULE_6__/* .loadPrompt */ .hT)(task),
        subdirectory: root === undefined ? '' : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, record.projectDir),
        state,
        manifest,
        isCutShort: (0,_task_policy_js__WEBPACK_IMPORTED_MODULE_10__/* .isCutShort */ .zy)(manifest),
        log: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(directory.report('log'), 'utf8'),
        metSecrets: directory.load('met-secrets') ?? [],
        ...(await packWork(task, manifest)),
        transcript,
    };
    (0,_system_files_js__WEBPACK_IMPORTED_MODULE_9__/* .replaceFile */ .fR)(directory.checkpoint, (0,_contents_js__WEBPACK_IMPORTED_MODULE_11__.writeCheckpoint)(checkpoint, key));
    return true;
}
function settingsOf({ record }, credentials) {
    const redact = (0,_redaction_redactor_js__WEBPACK_IMPORTED_MODULE_8__/* .createRedactor */ .l)(credentials);
    const isClean = (text) => redact(text) === text && (0,_redaction_secrets_js__WEBPACK_IMPORTED_MODULE_13__/* .secretsInJson */ .R)(text).length === 0;
    const inputs = Object.entries(record.inputs).filter(([name]) => !NOT_CARRIED.includes(name));
    // What is masked is in the conversation, and has to stay masked wherever that goes on.
    const kept = inputs.filter(([name, value]) => name === 'mask' || isClean(value));
    const keepsMcp = record.mcpConfigs.every(isClean);
    return {
        inputs: Object.fromEntries(kept),
        withheld: [
            ...inputs.filter((input) => !kept.includes(input)).map(([name]) => name),
            ...(keepsMcp ? [] : ['mcp-config']),
        ],
        mcpConfigs: keepsMcp ? record.mcpConfigs : [],
    };
}
async function packWork(task, manifest) {
    const work = (0,_monitor_work_js__WEBPACK_IMPORTED_MODULE_7__/* .workOf */ .LT)(task);
    if (!work) {
        if (!(0,_monitor_baseline_js__WEBPACK_IMPORTED_MODULE_4__/* .baselineOf */ .Bv)(task) || !(await (0,_monitor_work_js__WEBPACK_IMPORTED_MODULE_7__/* .hasWorkChanged */ .aL)(task)))
            return { pack: Buffer.alloc(0) };
        throw new Error('the changed files are not in a git repository with a commit, or could not be read');
    }
    return (0,_monitor_courier_js__WEBPACK_IMPORTED_MODULE_5__/* .withCourier */ .I)(task, work, async (courier) => {
        const { start } = work;
        const identity = { name: 'Longhaul', email: 'longhaul@localhost' };
        const commits = await (0,_git_commits_js__WEBPACK_IMPORTED_MODULE_2__/* .commitWork */ .H)(courier, work, 'Uncommitted work', identity);
        const input = Buffer.from(`${commits.tip}\n^${start}\n`);
        const isPushed = Boolean(manifest.delivery?.commit) || commits.tip === start;
        return {
            work: { start, ...commits, isPushed },
            pack: await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(courier, ['pack-objects', '--quiet', '--revs', '--stdout'], { input }),
        };
    });
}


/***/ })

};

export const id = 896;
export const ids = [896];
export const modules = {

/***/ 6630:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ readCheckpoint),
/* harmony export */   K: () => (/* binding */ writeCheckpoint)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7934);
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9207);
/* harmony import */ var _envelope_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2208);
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

/***/ 896:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  resumeCheckpoint: () => (/* binding */ resumeCheckpoint)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(5637);
// EXTERNAL MODULE: ./src/batch/assignment.ts
var batch_assignment = __webpack_require__(8915);
// EXTERNAL MODULE: ./src/batch/enrol.ts + 5 modules
var enrol = __webpack_require__(1342);
// EXTERNAL MODULE: ./src/checkpoint/contents.ts
var contents = __webpack_require__(6630);
// EXTERNAL MODULE: ./src/checkpoint/envelope.ts
var envelope = __webpack_require__(2208);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/options/inputs.ts + 1 modules
var inputs = __webpack_require__(374);
// EXTERNAL MODULE: ./src/options/request.ts
var options_request = __webpack_require__(5799);
;// CONCATENATED MODULE: ./src/checkpoint/request.ts



/** The action cannot tell an input that was left out from one that was given its default. */
const withoutDefaults = (inputs) => Object.fromEntries(Object.entries(inputs).filter(([name, value]) => ALL_INPUTS.find((input) => input.name === name)?.default !== value));
/** What was masked is in the conversation, so it stays masked. */
function withMasksOf({ inputs: earlier }, request) {
    const masks = [earlier.mask, request.inputs.mask].flatMap((mask) => mask?.split('\n') ?? []);
    return (0,options_request/* withInputs */.wH)(request, { mask: [...new Set(masks)].join('\n') });
}
/**
 * The task as its checkpoint has it, under the inputs of `now`. `root` is the top of the repository.
 * Throws if one that held a credential is not given again.
 */
function requestFrom(checkpoint, now, root) {
    const missing = checkpoint.withheld.filter((name) => now.inputs[name] === undefined);
    if (missing.length > 0) {
        throw new Error(`A checkpoint never holds a credential, so it lacks the task's ${missing.map((name) => `\`${name}\``).join(' and ')}. Give that here too.`);
    }
    const { inputs, settings: merged } = withMasksOf(checkpoint, {
        ...now,
        inputs: { ...checkpoint.inputs, ...now.inputs },
    });
    const { resources } = now;
    return {
        inputs,
        settings: merged,
        prompt: checkpoint.prompt,
        resources: {
            claudePath: resources.claudePath,
            projectDir: (0,external_node_path_.join)(root, checkpoint.subdirectory),
            mcpConfigs: now.inputs['mcp-config'] === undefined ? checkpoint.mcpConfigs : resources.mcpConfigs,
            patterns: now.inputs['patterns-file'] === undefined ? checkpoint.patterns : resources.patterns,
        },
    };
}

// EXTERNAL MODULE: ./src/claude/environment.ts
var claude_environment = __webpack_require__(9435);
// EXTERNAL MODULE: ./src/git/checkout.ts
var git_checkout = __webpack_require__(8106);
// EXTERNAL MODULE: ./src/git/git.ts
var git = __webpack_require__(308);
// EXTERNAL MODULE: ./src/git/work-tree.ts
var work_tree = __webpack_require__(6516);
// EXTERNAL MODULE: ./src/monitor/journal.ts + 1 modules
var monitor_journal = __webpack_require__(6583);
// EXTERNAL MODULE: ./src/monitor/preparation.ts
var preparation = __webpack_require__(6295);
// EXTERNAL MODULE: ./src/monitor/task.ts + 1 modules
var monitor_task = __webpack_require__(2786);
// EXTERNAL MODULE: ./src/options/settings.ts
var settings = __webpack_require__(6933);
// EXTERNAL MODULE: ./src/store/directory.ts
var store_directory = __webpack_require__(2598);
// EXTERNAL MODULE: ./src/store/lock.ts
var lock = __webpack_require__(5074);
// EXTERNAL MODULE: ./src/system/cancellation.ts
var cancellation = __webpack_require__(8478);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(1650);
// EXTERNAL MODULE: ./src/task/outcome.ts
var task_outcome = __webpack_require__(741);
// EXTERNAL MODULE: ./src/task/state.ts
var task_state = __webpack_require__(5340);
// EXTERNAL MODULE: ./src/cli/command-line.ts
var command_line = __webpack_require__(6898);
// EXTERNAL MODULE: ./src/cli/drive.ts + 6 modules
var drive = __webpack_require__(9397);
// EXTERNAL MODULE: ./src/cli/intake.ts
var cli_intake = __webpack_require__(9144);
// EXTERNAL MODULE: ./src/cli/terminal.ts + 1 modules
var terminal = __webpack_require__(4635);
;// CONCATENATED MODULE: ./src/cli/resume-checkpoint.ts


























/** Restores a task into the checkout at hand, and goes on with it if there is something to do. */
async function resumeCheckpoint(invocation, environment) {
    const { flags, problems } = invocation;
    const isJson = (0,command_line/* isOn */.M)(invocation, 'json');
    const claudePath = (0,drive/* findPrograms */.z0)((0,settings/* given */.gI)(flags, 'claude-path'), environment, problems);
    const draft = await (0,options_request/* readRequest */["in"])(flags, { cwd: process.cwd(), environment }, problems);
    (0,drive/* checkDelivery */.BF)(draft.settings, problems);
    const checkpoint = resume_checkpoint_open(invocation.directory, environment, problems);
    const place = { cwd: draft.resources.projectDir, environment: (0,claude_environment/* scriptEnvironment */.F5)(environment) };
    const root = checkpoint && (await checkWorkTree(checkpoint, place, problems));
    const now = {
        ...draft,
        // Where the work went in the job has no bearing here.
        inputs: { deliver: 'none', ...draft.inputs, base: '' },
        resources: { ...draft.resources, claudePath: draft.resources.claudePath ?? claudePath },
    };
    const request = checkpoint &&
        problems.check('checkpoint', () => requestFrom(checkpoint, now, root ?? place.cwd));
    problems.throwIfAny();
    if (!checkpoint || !request)
        return 2;
    const { name, manifest: last } = checkpoint;
    const said = draft.prompt === '' ? undefined : draft.prompt;
    const how = last.status === 'completed' && said ? 'follow-up' : 'go-on';
    const prompt = request.prompt + (said ? `\n\nA later request:\n${said}` : '');
    const { key, id, digest, title } = checkpoint.commission;
    const assignment = (0,batch_assignment/* amended */.P3)((0,batch_assignment/* assign */.kp)(name, { ...request, prompt }, 'none'), {
        key,
        id,
        digest,
        title,
    });
    const directory = (0,cli_intake/* createOut */.Vb)(invocation, name, place.cwd, environment, (path) => store_directory/* TaskDirectory */.p.create(path));
    const cancel = (0,cancellation/* cancelOnSignals */.d)();
    const manifest = await (0,lock/* withLock */.kK)(directory, async () => {
        const continuation = { how, checkpoint, request: said };
        const intake = (0,cli_intake/* intakeFor */.iC)(directory, environment, { isBatch: false, parks: true });
        await (0,enrol/* enrol */.jK)({ ...assignment, continuation }, directory, intake);
        const task = (0,monitor_task/* openTask */.aS)(directory, environment);
        const { phase } = (0,monitor_task/* loadState */.C7)(directory);
        if (phase.kind === 'finished')
            throw new settings/* BadInput */.kp(phase.outcome.message ?? '');
        // A task that is done or has asked something is restored, and then left to the person.
        const isIdle = !said && (last.status === 'completed' || last.status === 'needs-input');
        return isIdle ? restoreOnly(task, checkpoint, cancel, isJson) : (0,drive/* drive */.rU)(task, cancel, isJson);
    });
    if (manifest.status === 'needs-input') {
        (0,terminal/* printAside */.Yf)(`To answer: longhaul resume ${(0,shlex/* quote */.hD)(directory.path)} --prompt '…'\n`);
    }
    const session = (0,monitor_task/* loadState */.C7)(directory).conversation?.id;
    if (session) {
        (0,terminal/* printAside */.Yf)(`To take over by hand: cd ${(0,shlex/* quote */.hD)(request.resources.projectDir)} && claude --resume ${session}\n`);
    }
    return (0,drive/* conclude */.Ep)(manifest, isJson);
}
async function restoreOnly(task, { state }, cancel, isJson) {
    const journal = new monitor_journal/* Journal */.C(task, terminal/* printAside */.Yf);
    await (0,preparation/* prepareWork */.B)(task, journal, cancel);
    const outcome = journal.fault ?? (cancel.aborted ? task_outcome/* CANCELLED */.gD : undefined);
    return (0,drive/* drive */.rU)(task, cancel, isJson, (revived) => outcome ? (0,task_state/* finish */.O9)(revived, outcome, Date.now()) : { ...revived, phase: state.phase });
}
function resume_checkpoint_open(path, environment, problems) {
    const key = (0,drive/* readCheckpointKey */.U_)(environment, problems);
    if ((0,settings/* given */.gI)(environment, drive/* KEY_VARIABLE */.$9) === undefined) {
        problems.add(drive/* KEY_VARIABLE */.$9, 'is not set. Set it to the `checkpoint-key` that the task ran with.');
    }
    if (key === undefined)
        return undefined;
    try {
        if ((0,files/* sizeOf */.$d)(path) > envelope/* LIMIT_BYTES */.mA)
            throw new envelope/* BadCheckpoint */.qJ('is too large to be one.');
        return (0,contents/* readCheckpoint */.H)((0,external_node_fs_.readFileSync)(path), key);
    }
    catch (error) {
        if (!(error instanceof envelope/* BadCheckpoint */.qJ))
            throw error;
        problems.add(path, `the checkpoint ${error.message}`);
        return undefined;
    }
}
/** Returns the top of the repository, where the checkpoint holds work. */
async function checkWorkTree({ work }, place, problems) {
    if (!work)
        return undefined;
    const checkout = await (0,git_checkout/* findCheckout */.I8)(place);
    if (!checkout) {
        problems.add('working-directory', `${place.cwd} is not a git repository. Run this in a clone of the task's repository.`);
        return undefined;
    }
    const changed = await (0,work_tree/* localChanges */.Pl)({ ...place, cwd: checkout.root });
    if (changed.length > 0) {
        problems.add('working-directory', `it has local changes (${changed.slice(0, 5).join(', ')}), which the checkpoint could overwrite. Commit or stash them, or use another clone.`);
    }
    else if (!(await (0,git/* findCommit */.fq)(place, work.start))) {
        await (0,git/* tryGit */.Ii)(place, ['fetch', '--quiet', '--no-tags', 'origin', work.start], {
            variables: { GIT_TERMINAL_PROMPT: '0' },
        });
    }
    return checkout.root;
}


/***/ })

};

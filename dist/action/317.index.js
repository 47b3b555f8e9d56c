export const id = 317;
export const ids = [317];
export const modules = {

/***/ 5317:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  prepare: () => (/* binding */ prepare)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./src/github/job.ts
var github_job = __webpack_require__(63644);
// EXTERNAL MODULE: ./src/monitor/task.ts + 1 modules
var monitor_task = __webpack_require__(12786);
// EXTERNAL MODULE: ./src/system/environment.ts
var system_environment = __webpack_require__(69364);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/system/text-file.ts
var text_file = __webpack_require__(47797);
// EXTERNAL MODULE: ./src/options/settings.ts
var options_settings = __webpack_require__(96933);
// EXTERNAL MODULE: ./src/options/values.ts
var values = __webpack_require__(62262);
;// CONCATENATED MODULE: ./src/options/request.ts







const PROMPT_LIMIT_MB = 8;
/** Reads and checks every input. Throws `BadInput` with all that is wrong, `problems` included. */
async function readRequest(raw, origin, problems = new options_settings/* Problems */.Zw()) {
    const settings = (0,options_settings/* readSettings */.sb)(raw, problems);
    const projectDir = problems.check('working-directory', () => directory(origin.cwd, settings.workingDirectory)) ??
        origin.cwd;
    const prompt = readPrompt(raw, settings, [origin.cwd, projectDir], problems);
    const resources = await readResources(settings, projectDir, origin, problems);
    problems.throwIfAny();
    return { inputs: (0,options_settings/* storable */.hN)(raw), settings, prompt, resources };
}
async function readResources({ claudePath, mcpConfig, patternsFile }, projectDir, origin, problems) {
    const bases = [origin.cwd, projectDir];
    const reader = patternsFile === undefined ? undefined : await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(82)]).then(__webpack_require__.bind(__webpack_require__, 12082));
    const readPatterns = () => reader?.parsePatterns((0,text_file/* readTextFile */.G)(locate(patternsFile ?? '', bases), 1));
    return {
        projectDir,
        claudePath: claudePath && problems.check('claude-path', () => program(claudePath, origin)),
        mcpConfigs: problems.check('mcp-config', () => readMcpConfigs(mcpConfig ?? '', bases)) ?? [],
        patterns: problems.check('patterns-file', readPatterns) ?? [],
    };
}
/** A relative path is tried from the workspace first, then from the working directory. */
function locate(path, bases) {
    const candidates = bases.map((base) => (0,external_node_path_.resolve)(base, path));
    return (candidates.find((found) => (0,external_node_fs_.statSync)(found, { throwIfNoEntry: false })) ?? candidates[0] ?? path);
}
function directory(cwd, path = '.') {
    const found = (0,external_node_path_.resolve)(cwd, path);
    if ((0,external_node_fs_.statSync)(found, { throwIfNoEntry: false })?.isDirectory())
        return (0,external_node_fs_.realpathSync)(found);
    throw new Error(`${found} is not a directory. Create it, or check the repository out first.`);
}
function program(path, { cwd, environment }) {
    const found = (0,system_environment/* findProgram */.K)(path, environment, cwd);
    if (found)
        return found;
    throw new Error(`${path} is not an executable file. Give the path of the claude program.`);
}
function readPrompt(raw, { prompt, promptFile }, bases, problems) {
    if ((0,options_settings/* given */.gI)(raw, 'prompt-file') === undefined) {
        if (prompt === undefined)
            problems.add('prompt', 'there is no task. Give `prompt` or `prompt-file`.');
        return prompt ?? '';
    }
    if (prompt !== undefined)
        problems.add('prompt', 'is given as well as `prompt-file`. Give only one.');
    if (promptFile === undefined)
        return '';
    const read = () => {
        const text = (0,text_file/* readTextFile */.G)(locate(promptFile, bases), PROMPT_LIMIT_MB).trim();
        if (text === '')
            throw new Error(`${promptFile} is empty. Write the task in it.`);
        return withoutStraySpaces(text);
    };
    return problems.check('prompt-file', read) ?? '';
}
/** In a code block, spaces at the end of a line may be meant, as in a diff. */
function withoutStraySpaces(text) {
    let isInCode = false;
    const lines = text.split('\n').map((line) => {
        const isFence = /^ *(?:```|~~~)/.test(line);
        if (isFence)
            isInCode = !isInCode;
        return isInCode && !isFence ? line : line.trimEnd();
    });
    return lines.join('\n');
}
function readMcpConfigs(value, bases) {
    const sources = value.startsWith('{')
        ? [{ label: 'the text', json: value }]
        : (0,values/* list */.p_)(value).map((path) => ({ label: path, json: (0,text_file/* readTextFile */.G)(locate(path, bases), 1) }));
    return sources.map(({ label, json }) => {
        try {
            JSON.parse(json);
            return json;
        }
        catch (cause) {
            // The parser's own message quotes the text, which may hold a token.
            const place = /at position \d+/.exec((0,errors/* errorMessage */.gJ)(cause))?.[0] ?? 'check its syntax';
            throw new Error(`${label} is not valid JSON (${place}). Correct it; JSON allows no comments.`, { cause });
        }
    });
}

// EXTERNAL MODULE: ./src/redaction/redactor.ts + 3 modules
var redactor = __webpack_require__(78224);
// EXTERNAL MODULE: ./src/redaction/readable.ts
var readable = __webpack_require__(39793);
// EXTERNAL MODULE: ./src/redaction/secrets.ts
var redaction_secrets = __webpack_require__(29928);
// EXTERNAL MODULE: ./src/redaction/workflow-commands.ts
var workflow_commands = __webpack_require__(98179);
// EXTERNAL MODULE: ./src/report/markdown.ts + 2 modules
var markdown = __webpack_require__(98357);
// EXTERNAL MODULE: ./src/store/directory.ts
var store_directory = __webpack_require__(92598);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/action/identity.ts



const defaultName = (thread) => thread ? `${thread.kind}-${thread.number}` : 'task';
const digest = (parts) => (0,external_node_crypto_.createHash)('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 16);
/**
 * What a task is known by from run to run. A named task is known by its name in any workflow, an
 * unnamed one by its place. Matrix jobs, and uses that follow each other in one job, stay apart.
 */
function claimKey(name, environment, claimsDir) {
    const { GITHUB_WORKFLOW, GITHUB_WORKFLOW_REF, GITHUB_JOB, GITHUB_ACTION } = environment;
    const workflowFile = GITHUB_WORKFLOW_REF?.replace(/@.*/, '');
    const matrix = (environment.LONGHAUL_MATRIX ?? '').replace(/^(?:null|\{\})$|\n\s*/g, '');
    const place = [name ?? [workflowFile ?? GITHUB_WORKFLOW, GITHUB_JOB, GITHUB_ACTION], matrix];
    const thisJob = digest([environment.GITHUB_RUN_ID, environment.GITHUB_RUN_ATTEMPT, GITHUB_JOB]);
    for (let use = 1;; use++) {
        const key = digest([...place, use]);
        // mkdir returns a path only if it made the directory.
        if ((0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(claimsDir, thisJob, key), { recursive: true }) !== undefined)
            return key;
    }
}

// EXTERNAL MODULE: ./node_modules/@actions/exec/lib/exec.js + 3 modules
var exec = __webpack_require__(81260);
// EXTERNAL MODULE: ./src/claude/environment.ts
var claude_environment = __webpack_require__(79435);
// EXTERNAL MODULE: ./src/system/clock.ts
var clock = __webpack_require__(13347);
// EXTERNAL MODULE: ./src/system/stop-processes.ts
var stop_processes = __webpack_require__(32037);
// EXTERNAL MODULE: ./src/task/text.ts
var task_text = __webpack_require__(61422);
// EXTERNAL MODULE: ./src/tmux/server.ts
var server = __webpack_require__(9411);
;// CONCATENATED MODULE: ./src/action/install.ts











const PACKAGE = '@anthropic-ai/claude-code';
/** For each command. `apt-get update` is known to hang on hosted runners. */
const LIMIT_MS = 4 * 60_000;
/** Runs an installer without any of the job's credentials, and returns what it printed. */
async function execute({ environment, limitMs = LIMIT_MS }, [program = '', ...args], cwd) {
    const tag = (0,external_node_crypto_.randomBytes)(6).toString('hex');
    const variables = { ...(0,claude_environment/* scriptEnvironment */.F5)(environment), [(0,stop_processes/* tagVariable */.PU)(tag)]: '1' };
    const env = Object.fromEntries(Object.entries(variables).filter((entry) => entry[1] !== undefined));
    const path = (0,system_environment/* findProgram */.K)(program, environment);
    if (!path)
        throw new Error(`${program} is not on PATH`);
    try {
        const options = { cwd, env, silent: true, ignoreReturnCode: true };
        const { exitCode, stdout, stderr } = await (0,clock/* within */.ux)(limitMs, (0,exec/* getExecOutput */.H)(`"${path}"`, args, options));
        if (exitCode === 0)
            return stdout;
        throw new Error((0,task_text/* brief */.dh)(stderr || stdout, 500) || `exit code ${exitCode}`);
    }
    catch (cause) {
        await (0,stop_processes/* stopProcesses */.aD)(tag);
        const installer = args.find((arg) => /^(?:apt-get|brew)$/.test(arg)) ?? (0,external_node_path_.basename)(program);
        throw new Error(`${installer} failed: ${(0,errors/* errorMessage */.gJ)(cause)}`, { cause });
    }
}
async function ensureTmux(machine) {
    const has = (program) => (0,system_environment/* findProgram */.K)(program, machine.environment) !== undefined;
    if (has('tmux'))
        return;
    machine.say('Installing tmux');
    try {
        if (has('apt-get'))
            await installWithApt(machine);
        else if (has('brew'))
            await execute(machine, ['env', 'HOMEBREW_NO_AUTO_UPDATE=1', 'brew', 'install', 'tmux']);
        else
            throw new Error('there is neither apt-get nor brew');
        if (!has('tmux'))
            throw new Error('it is still not on PATH');
    }
    catch (cause) {
        throw new Error(`tmux could not be installed (${(0,errors/* errorMessage */.gJ)(cause)}). ${server/* TMUX_REMEDY */.O6}`, {
            cause,
        });
    }
}
async function installWithApt(machine) {
    // What sudo starts, we may not signal, so it brings a time limit of its own.
    const seconds = String(Math.ceil((machine.limitMs ?? LIMIT_MS) / 1000));
    const asRoot = process.getuid?.() === 0 ? [] : ['sudo', '-n', 'timeout', '-k', '5', seconds];
    const apt = [
        ...asRoot,
        'env',
        'DEBIAN_FRONTEND=noninteractive',
        'apt-get',
        '-qq',
        '-o',
        'DPkg::Lock::Timeout=60',
    ];
    const install = () => execute(machine, [...apt, 'install', '-y', '--no-install-recommends', 'tmux']);
    // The package lists are often good enough as they are, and updating them is the slow part.
    await install().catch(async () => {
        await execute(machine, [...apt, 'update']);
        await install();
    });
}
/** Returns the path of that version of Claude Code in the runner's tool cache. */
async function ensureClaude(wanted, toolCache, runner) {
    // The runner's own Node comes with an npm, for machines that have no other.
    const PATH = [runner.environment.PATH, (0,external_node_path_.dirname)(process.execPath)].join(external_node_path_.delimiter);
    const machine = { ...runner, environment: { ...runner.environment, PATH } };
    const root = (0,external_node_path_.join)(toolCache, 'claude-code');
    try {
        (0,external_node_fs_.mkdirSync)(root, { recursive: true });
        const isExact = /^\d/.test(wanted);
        const version = isExact
            ? wanted
            : (await execute(machine, ['npm', 'view', `${PACKAGE}@${wanted}`, 'version'], root)).trim();
        const home = (0,external_node_path_.join)(root, version, process.arch);
        if (!(0,external_node_fs_.existsSync)(programIn(home)))
            await installClaude(version, home, machine);
        return programIn(home);
    }
    catch (cause) {
        throw new Error(`Claude Code ${wanted} could not be installed (${(0,errors/* errorMessage */.gJ)(cause)}). Check \`claude-version\` and the runner's access to npm, or install it yourself and set \`claude-path\`.`, { cause });
    }
}
const programIn = (directory) => (0,external_node_path_.join)(directory, 'node_modules', '.bin', 'claude');
/** Built aside and renamed, so that jobs which share a cache never see half an installation. */
async function installClaude(version, home, machine) {
    machine.say(`Installing Claude Code ${version}`);
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(home), { recursive: true });
    const staging = (0,external_node_fs_.mkdtempSync)(`${home}.`);
    try {
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(staging, 'package.json'), '{}');
        const flags = [
            '--ignore-scripts',
            '--include=optional',
            '--no-audit',
            '--no-fund',
            '--loglevel=error',
        ];
        await execute(machine, ['npm', 'install', ...flags, `${PACKAGE}@${version}`], staging);
        // It links the native program into place. Run by name, it does not hang on npm's script policy.
        await execute(machine, ['npm', 'run', 'postinstall', '--if-present'], (0,external_node_path_.join)(staging, 'node_modules', PACKAGE));
        await execute(machine, [programIn(staging), '-p', '--version'], staging);
        (0,external_node_fs_.renameSync)(staging, home);
    }
    catch (error) {
        if (!(0,external_node_fs_.existsSync)(programIn(home)))
            throw error;
    }
    finally {
        (0,external_node_fs_.rmSync)(staging, { recursive: true, force: true });
    }
}

// EXTERNAL MODULE: ./src/action/step-environment.ts
var step_environment = __webpack_require__(58450);
// EXTERNAL MODULE: ./src/action/thread.ts
var thread = __webpack_require__(64992);
;// CONCATENATED MODULE: ./src/action/prepare.ts



















const COMMENT_LIMIT_MS = 20_000;
/** After its deadline, a run has this long to report before others take it for lost. */
const REPORT_GRACE_MS = 30 * 60_000;
/** The first step: checks the inputs, creates the task, installs what it needs, says that it began. */
async function prepare(environment) {
    const masked = environment[(0,step_environment/* inputVariable */.LO)('mask')]?.split('\n') ?? [];
    const secrets = [...(0,step_environment/* credentialsIn */.Wr)(environment), ...masked, ...(0,redaction_secrets/* secretsIn */.V)(environment)];
    const clean = (0,readable/* readable */.H)((0,redactor/* createRedactor */.l)(secrets));
    const forLog = (message) => (0,workflow_commands/* defuseCommands */.p)(clean(message));
    try {
        if (process.platform === 'win32') {
            throw new options_settings/* BadInput */.kp('Longhaul needs tmux, so it does not run on Windows: use a Linux or macOS runner.');
        }
        await begin(environment, (message) => {
            core/* warning */.$e(forLog(message));
        });
    }
    catch (error) {
        for (const problem of (0,options_settings/* problemsOf */.GW)(error))
            core/* setFailed */.C1(forLog(problem));
        core/* setOutput */.uH('reason', error instanceof options_settings/* BadInput */.kp ? 'bad-input' : 'setup');
        core/* setOutput */.uH('message', clean((0,errors/* errorMessage */.gJ)(error)));
    }
}
async function begin(environment, warn) {
    const cwd = environment.GITHUB_WORKSPACE ?? process.cwd();
    const request = await readRequest((0,step_environment/* inputsFrom */.WK)(environment), { cwd, environment });
    const { settings } = request;
    const job = (0,github_job/* readJob */.c)(environment);
    const home = (0,external_node_path_.join)(environment.RUNNER_TEMP ?? (0,external_node_os_.tmpdir)(), 'longhaul');
    (0,external_node_fs_.mkdirSync)(home, { recursive: true });
    const directory = store_directory/* TaskDirectory */.p.create((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(home, 'task-')));
    (0,monitor_task/* createTask */.UT)(directory, request, settings.name ?? defaultName(job.thread), {
        temporaryDir: (0,external_node_os_.tmpdir)(),
        environment,
    });
    const task = (0,monitor_task/* openTask */.aS)(directory, environment);
    const jobId = environment.LONGHAUL_JOB_ID ?? '';
    const started = task.record.startedAtMs;
    const posting = {
        key: claimKey(settings.name, environment, (0,external_node_path_.join)(home, 'claims')),
        run: job.runId,
        attempt: environment.GITHUB_RUN_ATTEMPT,
        job: settings.name === undefined ? jobId : undefined,
        started,
        due: started + settings.deadlineMs + REPORT_GRACE_MS,
    };
    directory.save('posting', posting);
    // From here on, publish has a task to report on, whatever happens.
    core/* setOutput */.uH('directory', directory.path);
    core/* setOutput */.uH('node', process.execPath);
    await install(task, environment.RUNNER_TOOL_CACHE ?? (0,external_node_path_.join)(home, 'tools'));
    const liveUrl = `${(0,github_job/* runUrl */.V)(job)}${jobId ? `/job/${jobId}` : ''}`;
    const audience = { job, token: (0,step_environment/* githubToken */.bU)(environment), settings, warn };
    const comment = await (0,thread/* postComment */.G)(audience, posting, COMMENT_LIMIT_MS, (wasRunning) => (0,markdown/* startComment */.e2)(task.clean(task.record.name), posting, liveUrl, wasRunning));
    directory.save('posting', { ...posting, commentId: comment?.id });
}
async function install({ directory, record, settings, environment }, toolCache) {
    const machine = { environment, say: core/* info */.pq };
    await ensureTmux(machine);
    const claudePath = record.claudePath ?? (await ensureClaude(settings.claudeVersion, toolCache, machine));
    (0,monitor_task/* saveRecord */.hi)(directory, { ...record, claudePath });
}


/***/ }),

/***/ 64992:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ postComment)
/* harmony export */ });
/* harmony import */ var _github_job_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63644);
/* harmony import */ var _github_retry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48129);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98357);
/* harmony import */ var _report_marker_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80990);




/**
 * Makes the task's one comment say `body`, which is told whether the comment still said "running".
 * Returns nothing where there is no thread, or after a warning.
 */
async function postComment({ job, token, settings, warn }, posting, limitMs, body) {
    const known = settings.commentOn ?? job.thread?.number;
    if (!settings.comment || (known === undefined && job.pushedBranch === undefined))
        return undefined;
    if (token === undefined) {
        warn('No comment was posted: `github-token` is empty. Give one, or set `comment: false`.');
        return undefined;
    }
    const { connect, explainFailure } = await Promise.all(/* import() */[__webpack_require__.e(351), __webpack_require__.e(26)]).then(__webpack_require__.bind(__webpack_require__, 66645));
    try {
        return await (0,_github_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .retrying */ .R)(limitMs, async (signal) => {
            const comments = connect(job, token, signal);
            const thread = known ?? (await comments.findPull(job.pushedBranch ?? ''));
            if (thread === undefined)
                return undefined;
            const own = await comments.listOwn(thread, (text) => (0,_report_marker_js__WEBPACK_IMPORTED_MODULE_3__/* .readMarker */ .t)(text) !== undefined);
            const mine = chooseComment(own, posting);
            const marker = mine && (0,_report_marker_js__WEBPACK_IMPORTED_MODULE_3__/* .readMarker */ .t)(mine.body);
            if (marker && marker.started > posting.started && marker.run !== posting.run) {
                warn('A later run of this task has taken over its comment, so this run leaves it alone.');
                return mine;
            }
            const text = body(marker?.status === 'running' && marker.started !== posting.started);
            const edited = mine && (await comments.edit(mine.id, text).catch(unlessGone));
            const posted = edited ?? (await comments.create(thread, text));
            if (!edited &&
                posting.commentId !== undefined &&
                !own.some((other) => other !== mine && other.id === posting.commentId)) {
                warn("The task's comment was deleted while it ran, so a new one was posted.");
            }
            await correctLostRuns(comments, job, own.filter((comment) => comment !== mine));
            return posted;
        });
    }
    catch (error) {
        warn(`The comment could not be posted: ${explainFailure(error)}`);
        return undefined;
    }
}
/**
 * Jobs that call one reusable workflow look alike from inside it, and so have one key. Within a run
 * their ids tell them apart, and each takes a comment that no other has.
 */
function chooseComment(own, posting) {
    const free = own.filter(({ body }) => {
        const { key, run, attempt, job } = (0,_report_marker_js__WEBPACK_IMPORTED_MODULE_3__/* .readMarker */ .t)(body) ?? {};
        const isSiblings = run === posting.run && attempt === posting.attempt && job !== posting.job;
        return key === posting.key && !isSiblings;
    });
    return free.find(({ id }) => id === posting.commentId) ?? free[0];
}
function unlessGone(error) {
    if ((0,_github_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .statusOf */ .c)(error) !== 404)
        throw error;
}
/** Another task's comment may say "running" for good if its runner was lost. */
async function correctLostRuns(comments, job, others) {
    for (const { id, body } of others) {
        const marker = (0,_report_marker_js__WEBPACK_IMPORTED_MODULE_3__/* .readMarker */ .t)(body);
        if (marker?.status !== 'running')
            continue;
        const isLost = Date.now() > marker.due ||
            (marker.run !== job.runId && (await comments.isRunOver(marker.run)));
        // It may have reported since the list was made, and its report must not be lost.
        if (!isLost || (await comments.read(id).catch(() => undefined))?.body !== body)
            continue;
        await comments
            .edit(id, (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .lostComment */ .wT)(body, marker, (0,_github_job_js__WEBPACK_IMPORTED_MODULE_0__/* .runUrl */ .V)(job, marker.run)))
            .catch(() => undefined);
    }
}


/***/ }),

/***/ 63644:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ runUrl),
/* harmony export */   c: () => (/* binding */ readJob)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77934);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31650);


const Numbered = valibot__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ number: valibot__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig() });
const WithPulls = valibot__WEBPACK_IMPORTED_MODULE_1__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ pull_requests: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(Numbered)) }));
const Payload = valibot__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    issue: valibot__WEBPACK_IMPORTED_MODULE_1__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ number: valibot__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), pull_request: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J()) })),
    pull_request: valibot__WEBPACK_IMPORTED_MODULE_1__/* .nullish */ .cl6(Numbered),
    workflow_run: WithPulls,
    check_suite: WithPulls,
    check_run: WithPulls,
});
function readJob(environment) {
    const { GITHUB_REPOSITORY: repository = '', GITHUB_REF: ref = '' } = environment;
    const [owner = '', repo = ''] = repository.split('/');
    const serverUrl = environment.GITHUB_SERVER_URL ?? 'https://github.com';
    const isPush = environment.GITHUB_EVENT_NAME === 'push';
    return {
        owner,
        repo,
        apiUrl: environment.GITHUB_API_URL ?? 'https://api.github.com',
        runsUrl: `${serverUrl}/${repository}/actions/runs`,
        runId: environment.GITHUB_RUN_ID ?? '',
        hasArtifactApi: /^github\.com$|\.(?:ghe\.com|localhost)$/.test(new URL(serverUrl).hostname),
        thread: threadOf((0,_system_files_js__WEBPACK_IMPORTED_MODULE_0__/* .readIfPresent */ .Zu)(environment.GITHUB_EVENT_PATH ?? '') ?? '{}'),
        pushedBranch: isPush ? /^refs\/heads\/(.+)/.exec(ref)?.[1] : undefined,
    };
}
function threadOf(json) {
    const parsed = valibot__WEBPACK_IMPORTED_MODULE_1__/* .safeParse */ .xLC(Payload, JSON.parse(json));
    if (!parsed.success)
        return undefined;
    const { issue, pull_request: pull, workflow_run, check_suite, check_run } = parsed.output;
    if (issue)
        return { kind: issue.pull_request ? 'pr' : 'issue', number: issue.number };
    const number = (pull ?? (workflow_run ?? check_suite ?? check_run)?.pull_requests?.[0])?.number;
    return number === undefined ? undefined : { kind: 'pr', number };
}
const runUrl = (job, runId = job.runId) => `${job.runsUrl}/${runId}`;


/***/ }),

/***/ 48129:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ retrying),
/* harmony export */   c: () => (/* binding */ statusOf)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77934);
/* harmony import */ var _system_clock_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13347);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76578);



const TRY_LIMIT_MS = 15_000;
const HttpError = valibot__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    status: valibot__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    response: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ headers: valibot__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J()) })),
});
/** Octokit gives a request that got no answer the status 500 as well. */
const statusOf = (error) => valibot__WEBPACK_IMPORTED_MODULE_1__.is(HttpError, error) ? error.status : undefined;
/** How long to wait before another try, or undefined if there is no point in one. */
function pauseMs(error, tries) {
    const backoffMs = 500 * 2 ** tries;
    if (!valibot__WEBPACK_IMPORTED_MODULE_1__.is(HttpError, error))
        return undefined;
    const headers = error.response?.headers ?? {};
    const isLimited = error.status === 429 || (error.status === 403 && /rate limit/i.test((0,_system_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .errorMessage */ .gJ)(error)));
    if (!isLimited)
        return error.status >= 500 ? backoffMs : undefined;
    if (headers['retry-after'] !== undefined)
        return Number(headers['retry-after']) * 1000 || backoffMs;
    if (headers['x-ratelimit-remaining'] !== '0')
        return 4 * backoffMs;
    return Math.max(backoffMs, Number(headers['x-ratelimit-reset']) * 1000 - Date.now());
}
/**
 * Tries `work` again after a server error or a rate limit, for as long as the limit allows. The
 * whole of it is repeated, so that it can look first: a request that failed may have taken effect.
 */
async function retrying(limitMs, work) {
    const endMs = Date.now() + limitMs;
    for (let tries = 0;; tries++) {
        const tryMs = Math.min(TRY_LIMIT_MS * 2 ** tries, endMs - Date.now());
        const outcome = await (0,_system_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .withTimeLimit */ .Bv)(tryMs, undefined, (signal) => work(signal).then((value) => ({ value }), (error) => ({ error, waitMs: signal.aborted ? 0 : pauseMs(error, tries) })));
        if ('value' in outcome)
            return outcome.value;
        const { error, waitMs = Infinity } = outcome;
        if (!(Date.now() + waitMs + 1000 < endMs))
            throw error;
        await (0,_system_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .sleep */ .yy)(waitMs);
    }
}


/***/ }),

/***/ 98357:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Qb: () => (/* binding */ finalComment),
  sp: () => (/* binding */ jobSummary),
  wT: () => (/* binding */ lostComment),
  e2: () => (/* binding */ startComment)
});

// EXTERNAL MODULE: ./src/task/text.ts
var task_text = __webpack_require__(61422);
;// CONCATENATED MODULE: ./src/report/inert.ts
// Text from the agent or its tools, made safe for GitHub's Markdown. Nothing here depends on
// guessing how GitHub parses it: a zero-width space breaks each construct wherever it stands.
const BREAK = '\u200B';
/** Fences that GitHub renders as something other than code. */
const RENDERED = /^(?:mermaid|geojson|topojson|stl|math|suggestion)$/i;
const FENCED = /^[ \t]*(`{3,}|~{3,})([\w+#-]*)[^\n`]*\n([^]*?)^[ \t]*\1[`~]*[ \t]*$/m;
/** Markdown without HTML, images, mentions or fences. */
const inertProse = (text) => text.replace(/<(?=[A-Za-z/!?])|!(?=\[)|@(?=\S)|&(?=#|\w+;)|`(?=``)|~(?=~~)/g, `$&${BREAK}`);
/** GitHub shows these as text in code. They are broken for tools that read the comment's source. */
const withoutLookalikes = (text) => text.replace(/<(?=!--\s*longhaul|\/?(?:details|summary))/gi, `<${BREAK}`);
/** A code block that its text cannot close. */
function fenced(text, language = 'text') {
    // GitHub counts a fence's length only so far.
    const body = withoutLookalikes(text).replace(/`{20}(?=`)/g, `$&${BREAK}`);
    const longest = (body.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
    const fence = '`'.repeat(longest + 1);
    return `${fence}${language}\n${body.replace(/\n$/, '')}\n${fence}`;
}
/** Inline code, for a line of ours outside a table. */
const code = (text) => `\`${withoutLookalikes(text).replaceAll('`', "'").replace(/\s+/g, ' ') || ' '}\``;
/** One cell of a table. */
const cell = (text) => inertProse(text.replace(/\s+/g, ' ')).replace(/[\\|]/g, '\\$&');
/** A message as a block quote, whose end closes whatever the message left open. */
function quoted(message) {
    const parts = [];
    let rest = message;
    for (let match; (match = FENCED.exec(rest)); rest = rest.slice(match.index + match[0].length)) {
        const [, , language = '', body = ''] = match;
        parts.push(inertProse(rest.slice(0, match.index)), fenced(body, RENDERED.test(language) ? '' : language));
    }
    return [...parts, inertProse(rest)].join('').replace(/^/gm, '> ');
}

// EXTERNAL MODULE: ./src/report/marker.ts
var report_marker = __webpack_require__(80990);
// EXTERNAL MODULE: ./src/task/after-review.ts
var after_review = __webpack_require__(56408);
// EXTERNAL MODULE: ./src/task/outcome.ts
var outcome = __webpack_require__(40741);
;// CONCATENATED MODULE: ./src/report/sections.ts




// Each section is a list of Markdown blocks, and empty where there is nothing to say. `room`, up
// to 1, scales every limit, so that a report can be made to fit.
const ICONS = {
    running: '⏳',
    completed: '✅',
    failed: '❌',
    abandoned: '🛑',
    suspended: '⏸️',
    'needs-input': '❓',
    cancelled: '🚫',
    skipped: '⏭️',
};
const heading = (name, status, reason) => `### ${ICONS[status]} Longhaul ${code(name)}: ${(0,outcome/* statusLabel */.Rh)(status, reason)}`;
const durationOf = ({ started_at: start, finished_at: end, }) => (0,task_text/* formatDuration */.a3)((end === null ? Date.now() : Date.parse(end)) - Date.parse(start));
const costOf = ({ cost_usd: usd, cost_is_estimate: isEstimate }) => (0,task_text/* formatUsd */.UK)(usd, isEstimate);
const folded = (title, content) => `<details><summary>${title}</summary>\n\n${content}\n\n</details>`;
const table = (header, rows) => [header, header.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
/** The first items as a list, and how many more there are. */
function bullets(items, limit, total = items.length) {
    const shown = items.slice(0, Math.ceil(limit));
    const more = total > shown.length ? [`and ${total - shown.length} more`] : [];
    return [...shown, ...more].map((item) => `- ${item}`).join('\n');
}
/** The question or the cause first, since that is what a reader has to act on. */
function verdict({ status, message, result }, room) {
    const cause = (0,task_text/* clip */.$Q)(message ?? '', 4000 * room);
    const lead = status === 'needs-input'
        ? ['**The agent needs an answer:**', quoted(cause)]
        : [inertProse((0,task_text/* brief */.dh)(cause, Infinity))];
    const label = status === 'completed' ? [] : ["The agent's last message:"];
    return [
        ...(message ? lead : []),
        ...(result ? [...label, quoted((0,task_text/* clip */.$Q)(result, 20_000 * room))] : []),
    ];
}
function facts(manifest) {
    const { attempts, retry_count: restarts, turns, changes } = manifest;
    const row = [
        durationOf(manifest),
        `${attempts.length}${restarts > 0 ? ` (${(0,task_text/* counted */.hS)(restarts, 'restart')})` : ''}`,
        String(turns),
        costOf(manifest),
        changes ? String(changes.files_changed) : 'not tracked',
    ];
    return [table(['Duration', 'Attempts', 'Turns', 'Cost', 'Files changed'], [row])];
}
function review({ checks, supervisor }, room) {
    const lines = [
        ...checks.map(({ attempt, exit_code: exitCode, duration_ms: durationMs, passed }, index) => ({
            attempt: attempt + 0.1,
            text: `${passed ? '✅' : '❌'} Round ${index + 1}: \`verify\` ${(0,after_review/* checkEnding */.sp)({ exitCode: exitCode ?? undefined, durationMs })}`,
        })),
        ...(supervisor?.verdicts ?? []).map(({ attempt, occasion, action, outcome, reason }) => ({
            attempt: attempt + (occasion === 'mid-run' ? 0 : 0.2),
            text: `Supervisor${occasion === 'mid-run' ? ', in mid-run' : ''}: **${outcome ?? action ?? 'no verdict'}**. ${inertProse((0,task_text/* brief */.dh)(reason, 500))}`,
        })),
    ].sort((a, b) => a.attempt - b.attempt);
    const last = checks.at(-1);
    return [
        ...(lines.length > 0
            ? [
                bullets(lines.map(({ text }) => text), 40 * room),
            ]
            : []),
        ...(last?.excerpt
            ? [folded('Output of the failed check', fenced((0,task_text/* clip */.$Q)(last.excerpt, 8000 * room)))]
            : []),
    ];
}
function denials({ permission_denials: denied }, room) {
    if (denied.length === 0)
        return [];
    const calls = denied.map(({ tool_name: tool, detail }) => code(`${tool}: ${detail}`));
    const line = (0,after_review/* allowedToolsLine */.Ib)(denied.map(({ allowed_tools: rules }) => ({ rules })));
    return [
        '**Denied tools**',
        bullets(calls, 10 * room),
        'This would permit them:',
        fenced((0,task_text/* clip */.$Q)(line, 4000 * room), 'yaml'),
    ];
}
function changedFiles({ changes }, room) {
    if (!changes)
        return [];
    const path = (name) => code((0,task_text/* brief */.dh)(name, 300));
    const files = changes.files.map(({ path: name, added, deleted }) => `${path(name)} ${added === null ? 'binary' : `+${added} −${deleted ?? 0}`}`);
    const caveats = [
        ...changes.redacted.map((name) => `⚠️ A secret was redacted from ${path(name)} in the patch.`),
        ...changes.left_out.map(({ path: name, why }) => `⚠️ ${path(name)} is not in the patch, as ${why}.`),
        ...(changes.problem ? [`⚠️ ${inertProse(changes.problem)}`] : []),
    ];
    const howTo = 'To take them over, download the artifact and run `git apply changes.patch`.';
    const list = `${bullets(files, 100 * room, changes.files_changed)}\n\n${howTo}`;
    return [
        ...(caveats.length > 0 ? [bullets(caveats, 20 * room)] : []),
        ...(files.length > 0
            ? [folded(`${(0,task_text/* counted */.hS)(changes.files_changed, 'file')} changed`, list)]
            : []),
    ];
}
function timeline({ attempts }, room) {
    const rows = attempts
        .slice(-Math.ceil(200 * room))
        .map((attempt) => [
        `${attempt.number}${attempt.number > 1 && !attempt.resumed ? ' (fresh start)' : ''}`,
        attempt.started_at.slice(11, 19),
        durationOf(attempt),
        attempt.ended ?? 'running',
        cell(attempt.summary === attempt.ended ? '' : (attempt.summary ?? '')),
    ]);
    return rows.length > 0
        ? [table(['Attempt', 'Started (UTC)', 'Duration', 'Ended', 'Detail'], rows)]
        : [];
}

;// CONCATENATED MODULE: ./src/report/markdown.ts




/** GitHub takes 65,536 characters in a comment and 1 MiB in a summary. Bytes are the stricter count. */
const COMMENT_BYTES = 65_000;
const SUMMARY_BYTES = 500_000;
function startComment(name, stamp, runUrl, isAfterLostRun) {
    return [
        `${(0,report_marker/* formatMarker */.g)({ ...stamp, status: 'running' })}\n${heading(name, 'running')}`,
        `Started at ${(0,task_text/* formatTime */.fU)(stamp.started).slice(0, 16).replace('T', ' ')} UTC. [Follow the live log](${runUrl}). This comment will show the result.`,
        ...(isAfterLostRun ? ['The run before this one had not reported an ending.'] : []),
    ].join('\n\n');
}
/** Takes the place of a start comment whose run never came back. */
function lostComment(body, marker, runUrl) {
    const name = /^### \S+ Longhaul `([^`]*)`/m.exec(body)?.[1] ?? 'task';
    return [
        `${(0,report_marker/* formatMarker */.g)({ ...marker, status: 'failed' })}\n${heading(name, 'failed', 'monitor-lost')}`,
        `[The run](${runUrl}) ended without a report: its runner was lost, or the job was killed. Run it again, and keep the job's \`timeout-minutes\` above \`deadline\`.`,
    ].join('\n\n');
}
function finalComment(report, stamp) {
    const marker = (0,report_marker/* formatMarker */.g)({ ...stamp, status: report.manifest.status });
    return fitted(COMMENT_BYTES, (room) => `${marker}\n${render(report, room, [])}`);
}
const jobSummary = (report) => fitted(SUMMARY_BYTES, (room) => `${render(report, room, timeline(report.manifest, room))}\n`);
/** Shrinks every part alike, so that no cut falls across a fence or a tag. */
function fitted(limitBytes, renderIn) {
    for (let room = 1;; room /= 2) {
        const text = renderIn(room);
        if (Buffer.byteLength(text) <= limitBytes || room < 0.01)
            return text;
    }
}
function render(report, room, timeline) {
    const { manifest, runUrl, artifactUrl, warnings } = report;
    const tail = (0,task_text/* lastLines */.w$)(report.tail, Infinity, 32 * 1024 * room);
    const tailTitle = `Last ${(0,task_text/* counted */.hS)(tail.split('\n').length, 'line')} of output`;
    return [
        heading(manifest.task_name, manifest.status, manifest.reason),
        ...verdict(manifest, room),
        ...facts(manifest),
        ...timeline,
        ...review(manifest, room),
        ...denials(manifest, room),
        ...warnings.map((warning) => `⚠️ ${inertProse(warning)}`),
        ...changedFiles(manifest, room),
        ...(tail === '' ? [] : [folded(tailTitle, fenced(tail))]),
        [`[Run](${runUrl})`, ...(artifactUrl ? [`[Artifact](${artifactUrl})`] : [])].join(' · '),
    ].join('\n\n');
}


/***/ }),

/***/ 80990:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ formatMarker),
/* harmony export */   t: () => (/* binding */ readMarker)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77934);

const MarkerSchema = valibot__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    v: valibot__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    /** Which task the comment belongs to. */
    key: valibot__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    status: valibot__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    run: valibot__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    attempt: valibot__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()),
    /** Only for a task without a name. */
    job: valibot__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()),
    /** When this run of the task began, and the time by which it must have reported, in epoch ms. */
    started: valibot__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    due: valibot__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
});
const formatMarker = (marker) => `<!-- longhaul ${JSON.stringify(valibot__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qgA(MarkerSchema, { ...marker, v: 1 }))} -->`;
/** Only at the very start, where no text of the agent's ever stands. */
function readMarker(body) {
    try {
        return valibot__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qgA(MarkerSchema, JSON.parse(/^<!-- longhaul (\{.*\}) -->/.exec(body)?.[1] ?? ''));
    }
    catch {
        return undefined;
    }
}


/***/ })

};

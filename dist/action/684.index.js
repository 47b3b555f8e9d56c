export const id = 684;
export const ids = [684];
export const modules = {

/***/ 2634:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ claimKey),
/* harmony export */   Z: () => (/* binding */ defaultName)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _task_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36913);



const defaultName = (thread) => thread ? `${thread.kind}-${thread.number}` : 'task';
/**
 * What a task is known by from run to run. A named task is known by its name in any workflow, an
 * unnamed one by its place. Matrix jobs, and uses that follow each other in one job, stay apart.
 */
function claimKey(name, environment, home) {
    const { GITHUB_WORKFLOW, GITHUB_WORKFLOW_REF, GITHUB_JOB, GITHUB_ACTION } = environment;
    const workflowFile = GITHUB_WORKFLOW_REF?.replace(/@.*/, '');
    const matrix = (environment.LONGHAUL_MATRIX ?? '').replace(/^(?:null|\{\})$|\n\s*/g, '');
    const place = [name ?? [workflowFile ?? GITHUB_WORKFLOW, GITHUB_JOB, GITHUB_ACTION], matrix];
    const thisJob = (0,_task_names_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .br)(environment.GITHUB_RUN_ID, environment.GITHUB_RUN_ATTEMPT, GITHUB_JOB);
    for (let use = 1;; use++) {
        const key = (0,_task_names_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .br)(...place, use);
        // mkdir returns a path only if it made the directory.
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(home, 'claims', thisJob, key), { recursive: true }) !== undefined)
            return key;
    }
}


/***/ }),

/***/ 42684:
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
// EXTERNAL MODULE: ./src/batch/enrol.ts + 4 modules
var enrol = __webpack_require__(79436);
// EXTERNAL MODULE: ./src/claude/environment.ts
var claude_environment = __webpack_require__(79435);
// EXTERNAL MODULE: ./src/delegation/trigger.ts
var delegation_trigger = __webpack_require__(72774);
// EXTERNAL MODULE: ./src/delegation/trust.ts
var delegation_trust = __webpack_require__(21648);
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(77934);
// EXTERNAL MODULE: ./src/github/issues.ts
var issues = __webpack_require__(65039);
// EXTERNAL MODULE: ./src/github/job.ts
var github_job = __webpack_require__(63644);
// EXTERNAL MODULE: ./src/github/pulls.ts
var pulls = __webpack_require__(74487);
// EXTERNAL MODULE: ./src/github/reviews.ts
var reviews = __webpack_require__(25426);
;// CONCATENATED MODULE: ./src/github/event.ts





const event_text = dist/* nullish */.cl6(dist/* string */.YjP());
const User = dist/* nullish */.cl6(dist/* object */.Ikc({ login: dist/* string */.YjP(), type: dist/* optional */.lqM(dist/* string */.YjP()) }));
const Repository = dist/* nullish */.cl6(dist/* object */.Ikc({ full_name: dist/* string */.YjP() }));
const Subject = dist/* object */.Ikc({
    number: dist/* number */.aig(),
    title: event_text,
    body: event_text,
    user: User,
    updated_at: event_text,
    pull_request: dist/* optional */.lqM(dist/* unknown */.L5J()),
});
const PullRequest = dist/* object */.Ikc({
    number: dist/* number */.aig(),
    state: dist/* optional */.lqM(dist/* string */.YjP()),
    body: event_text,
    head: dist/* object */.Ikc({ ref: dist/* string */.YjP(), sha: dist/* string */.YjP(), repo: Repository }),
    base: dist/* object */.Ikc({ ref: dist/* string */.YjP(), sha: dist/* optional */.lqM(dist/* string */.YjP()) }),
});
const Words = dist/* object */.Ikc({
    id: dist/* number */.aig(),
    body: event_text,
    created_at: event_text,
    submitted_at: event_text,
    path: dist/* optional */.lqM(dist/* string */.YjP()),
    line: dist/* nullish */.cl6(dist/* number */.aig()),
    original_line: dist/* nullish */.cl6(dist/* number */.aig()),
    diff_hunk: event_text,
    in_reply_to_id: dist/* nullish */.cl6(dist/* number */.aig()),
});
const Upstream = dist/* object */.Ikc({ event: event_text, head_repository: Repository });
function readEvent(environment, job) {
    const payload = dist/* parse */.qgA(dist/* record */.g1P(dist/* string */.YjP(), dist/* unknown */.L5J()), (0,github_job/* readPayload */.rD)(environment));
    // Each part is read by itself, since one name stands for different things in different events.
    const part = (name, schema) => {
        const parsed = dist/* safeParse */.xLC(schema, payload[name]);
        return parsed.success ? parsed.output : undefined;
    };
    const issue = part('issue', Subject);
    const subject = issue ?? part('pull_request', Subject);
    const pull = part('pull_request', PullRequest);
    const words = part('comment', Words) ?? part('review', Words);
    const upstream = part('workflow_run', Upstream);
    const sender = part('sender', User);
    const repository = `${job.owner}/${job.repo}`.toLowerCase();
    const at = words?.created_at ?? words?.submitted_at ?? subject?.updated_at;
    return {
        name: environment.GITHUB_EVENT_NAME ?? '',
        action: part('action', dist/* string */.YjP()),
        sender: sender ? (0,issues/* accountOf */.XP)(sender) : undefined,
        atMs: at ? Date.parse(at) : Date.now(),
        label: part('label', dist/* object */.Ikc({ name: dist/* string */.YjP() }))?.name,
        subject: subject && {
            number: subject.number,
            title: subject.title ?? '',
            body: subject.body ?? '',
            author: (0,issues/* accountOf */.XP)(subject.user),
            isPull: !issue || Boolean(issue.pull_request),
        },
        pull: pull && (0,pulls/* toPull */.Vl)(pull, job),
        said: words && toSaid(words),
        upstream: upstream && {
            event: upstream.event ?? '',
            isFork: upstream.head_repository !== undefined &&
                upstream.head_repository?.full_name.toLowerCase() !== repository,
        },
        defaultBranch: part('repository', dist/* object */.Ikc({ default_branch: dist/* string */.YjP() }))?.default_branch,
    };
}
function toSaid(words) {
    const { id, body, path, diff_hunk: hunk, in_reply_to_id: first } = words;
    const line = path === undefined
        ? undefined
        : { place: (0,reviews/* placeInDiff */.KQ)({ ...words, path }), hunk: hunk ?? '', thread: first ?? id };
    return { id, body: body ?? '', line };
}

// EXTERNAL MODULE: ./src/options/inputs.ts + 1 modules
var inputs = __webpack_require__(374);
// EXTERNAL MODULE: ./src/options/request.ts
var options_request = __webpack_require__(65799);
// EXTERNAL MODULE: ./src/options/settings.ts
var settings = __webpack_require__(96933);
// EXTERNAL MODULE: ./src/redaction/readable.ts
var readable = __webpack_require__(39793);
// EXTERNAL MODULE: ./src/redaction/redactor.ts + 3 modules
var redactor = __webpack_require__(78224);
// EXTERNAL MODULE: ./src/redaction/secrets.ts
var redaction_secrets = __webpack_require__(29928);
// EXTERNAL MODULE: ./src/redaction/workflow-commands.ts
var workflow_commands = __webpack_require__(98179);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/task/outcome.ts
var outcome = __webpack_require__(40741);
// EXTERNAL MODULE: ./src/action/access.ts
var action_access = __webpack_require__(15514);
// EXTERNAL MODULE: ./src/git/checkout.ts
var checkout = __webpack_require__(58106);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/task/names.ts
var names = __webpack_require__(36913);
;// CONCATENATED MODULE: ./src/action/first-configuration.ts





/**
 * A checkout's git configuration as this job first saw it. The agent of an earlier step may have
 * changed it since, and a proxy of its choosing would be handed the token.
 */
function rememberConfigurations(home) {
    const hasAgentRun = (0,external_node_fs_.readdirSync)(home).some((name) => /^(?:task|batch)-/.test(name));
    return async (place) => {
        const path = (0,external_node_path_.join)(home, `configuration-${(0,names/* digest */.br)(place.cwd)}.json`);
        const known = (0,files/* readIfPresent */.Zu)(path);
        if (known !== undefined)
            return JSON.parse(known);
        const { origin, ...rest } = await (0,checkout/* readConfiguration */.TD)(place);
        const first = { ...rest, origin: origin && hasAgentRun ? { ...origin, config: [] } : origin };
        (0,files/* replaceFile */.fR)(path, JSON.stringify(first));
        return first;
    };
}

// EXTERNAL MODULE: ./src/github/retry.ts
var retry = __webpack_require__(48129);
;// CONCATENATED MODULE: ./src/action/gate.ts




const unchecked = (what, why) => (0,outcome/* failed */.gz)('sender-check', `${what} could not be checked (${why}), so nothing was run. Check \`github-token\` and its permissions, and run the job again.`);
/** Why the event's sender may not start a task, if they may not. */
async function refuseSender({ event, trust }, isDelegated) {
    const { sender } = event;
    if (!(0,delegation_trust/* needsSenderCheck */.po)(event))
        return undefined;
    // Every event from GitHub has one. An event without was written by hand, as for act.
    if (!sender)
        return isDelegated ? unchecked('The sender', 'the event names none') : undefined;
    try {
        return (await trust(sender)) ? undefined : (0,delegation_trust/* untrustedSender */.Ck)(sender);
    }
    catch (error) {
        return unchecked(`The access of ${sender.login}`, (0,retry/* whatGitHubSaid */.DL)(error));
    }
}
/** The pull request that the event is about, and why its code may not be run, if it may not. */
async function inspectCode({ event, request, api }, isDelegated) {
    const { subject, sender, upstream, name, atMs } = event;
    let { pull } = event;
    try {
        const isUntold = !pull && subject?.isPull && sender && (isDelegated || name === 'issue_comment');
        if (isUntold)
            pull = await (0,pulls/* getPull */.Cs)(await api(), subject.number);
    }
    catch (error) {
        return { refusal: unchecked("The pull request's origin", (0,retry/* whatGitHubSaid */.DL)(error)) };
    }
    if (!pull?.fork && !upstream?.isFork)
        return { pull };
    return {
        pull,
        refusal: request.settings.allowForks ? pull && (0,delegation_trust/* pushedSince */.QC)(pull, atMs) : delegation_trust/* FORK_REFUSED */.UK,
    };
}

// EXTERNAL MODULE: ./src/batch/assignment.ts
var assignment = __webpack_require__(58915);
// EXTERNAL MODULE: ./src/checkpoint/continuation.ts
var checkpoint_continuation = __webpack_require__(88151);
// EXTERNAL MODULE: ./src/checkpoint/request.ts
var request = __webpack_require__(81487);
// EXTERNAL MODULE: ./src/git/config-swap.ts
var config_swap = __webpack_require__(43522);
// EXTERNAL MODULE: ./src/action/checkpoints.ts
var checkpoints = __webpack_require__(10493);
// EXTERNAL MODULE: ./src/action/identity.ts
var identity = __webpack_require__(2634);
;// CONCATENATED MODULE: ./src/action/plain-task.ts










/** The task that `prompt` sets. */
async function plainTask(scene, pull, refusal) {
    const assignment = { ...(await describe(scene, pull)), outcome: refusal };
    if (refusal || !scene.parks)
        return assignment;
    try {
        const { id, digest: asked } = assignment.commission;
        const artifact = await (0,checkpoints/* findCheckpoint */.G2)(scene, id);
        (0,checkpoints/* warnOfHiddenCheckpoints */.FD)(scene, artifact ? [artifact] : []);
        const checkpoint = artifact && (await (0,checkpoints/* openCheckpoint */.DI)(scene, id, artifact));
        const continuation = checkpoint && (0,checkpoint_continuation/* continuationOf */.z)(checkpoint, { kind: 'run', digest: asked }, Date.now());
        if (!continuation)
            return assignment;
        return { ...assignment, continuation, request: (0,request/* withMasksOf */.NZ)(checkpoint, assignment.request) };
    }
    catch (error) {
        return { ...assignment, outcome: (0,enrol/* cannotStart */.m3)(error, scene) };
    }
}
async function describe(scene, pull) {
    const { job, event, request, environment, home, warn } = scene;
    const { name, commentOn, base } = request.settings;
    const usual = (0,assignment/* assign */.kp)(name ?? (0,identity/* defaultName */.Z)(job.thread), request, 'none');
    const key = (0,identity/* claimKey */.E)(name, environment, home);
    const thread = commentOn ?? job.thread?.number;
    // One step runs on many pull requests and branches, and each has its own work.
    const setting = thread ?? job.pushedBranch;
    const isFork = pull?.fork !== undefined || event.upstream?.isFork === true;
    if (isFork && usual.commission.deliver !== 'none')
        warn("Work on a fork's code comes back as a patch only.");
    const deliver = isFork ? 'none' : usual.commission.deliver;
    const isForPull = deliver !== 'none' && base === undefined && pull?.isOpen === true;
    const isOnPull = isForPull && deliver === 'branch';
    const place = { cwd: request.resources.projectDir, environment: (0,claude_environment/* scriptEnvironment */.F5)(environment) };
    const mayBePull = pull !== undefined || isFork || /^pull_request/.test(event.upstream?.event ?? '');
    const isUntrusted = mayBePull && (deliver !== 'none' || (await (0,config_swap/* hasClaudeConfig */.be)(place).catch(() => false)));
    return (0,assignment/* amended */.P3)({
        ...usual,
        request: isForPull && !isOnPull ? (0,options_request/* withInputs */.wH)(request, { base: pull.branch }) : request,
        pull: isUntrusted ? pull : undefined,
        isUntrusted,
    }, {
        key,
        id: setting === undefined ? key : (0,names/* digest */.br)(key, setting),
        // A check that passes must be about the pull request as it is now.
        ...(pull && deliver === 'none' && { digest: (0,names/* digest */.br)(request.prompt, pull.head) }),
        about: pull?.isOpen ? pull.number : undefined,
        isUntrusted: mayBePull,
        deliver,
        branch: usual.commission.branch + (name === undefined ? `-${key.slice(0, 6)}` : ''),
        thread,
        pull: isOnPull ? pull.number : undefined,
    });
}

// EXTERNAL MODULE: ./src/batch/directory.ts
var directory = __webpack_require__(39963);
// EXTERNAL MODULE: ./src/monitor/task.ts + 1 modules
var task = __webpack_require__(12786);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(54285);
// EXTERNAL MODULE: ./src/store/directory.ts
var store_directory = __webpack_require__(92598);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./node_modules/@actions/exec/lib/exec.js + 3 modules
var exec = __webpack_require__(81260);
// EXTERNAL MODULE: ./src/system/clock.ts
var clock = __webpack_require__(13347);
// EXTERNAL MODULE: ./src/system/environment.ts
var system_environment = __webpack_require__(69364);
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

;// CONCATENATED MODULE: ./src/action/posting.ts
/** After its deadline, a run has this long to report before others take it for lost. */
const REPORT_GRACE_MS = 30 * 60_000;
function postingFor({ job, environment, request, isBatch, parks }, { commission, continuation, outcome, streak }, { isDelegated, isStarting }) {
    const { name, deadlineMs } = request.settings;
    const started = Date.now();
    const isUnnamed = name === undefined && !isBatch && !isDelegated;
    const stamp = {
        key: commission.key,
        run: job.runId,
        attempt: environment.GITHUB_RUN_ATTEMPT,
        job: isUnnamed ? (environment.LONGHAUL_JOB_ID ?? '') : undefined,
        started,
        due: started + deadlineMs + REPORT_GRACE_MS,
        checkpoint: parks ? commission.id : undefined,
        ...streak,
    };
    // A batch that passes a task over leaves its last report standing.
    if (isBatch && !isStarting && outcome?.status !== 'failed')
        return { stamp, spots: [] };
    // A follow-up may be asked for on the pull request of a task whose comment is on the issue.
    const asked = isDelegated && continuation ? [job.thread?.number] : [];
    return { stamp, spots: [...new Set([commission.thread, ...asked])].map((thread) => ({ thread })) };
}

// EXTERNAL MODULE: ./src/action/step-environment.ts
var step_environment = __webpack_require__(58450);
// EXTERNAL MODULE: ./src/action/thread.ts
var thread = __webpack_require__(64992);
;// CONCATENATED MODULE: ./src/action/stage.ts














const COMMENT_LIMIT_MS = 20_000;
async function stageTask(scene, assignment, isDelegated) {
    const directory = store_directory/* TaskDirectory */.p.create((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(scene.home, 'task-')));
    const isStarting = await create(scene, assignment, directory, isDelegated);
    await stage_open(scene, directory.path, isStarting ? [directory] : []);
}
async function stageBatch(scene, fromFile) {
    const { settings } = scene.request;
    const startedAtMs = Date.now();
    const batch = directory/* BatchDirectory */.u.create((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(scene.home, 'batch-')));
    const { batchTasks } = await Promise.all(/* import() */[__webpack_require__.e(251), __webpack_require__.e(168)]).then(__webpack_require__.bind(__webpack_require__, 71168));
    const starting = [];
    for await (const assignment of batchTasks(scene, fromFile, () => starting.length < settings.maxTasks)) {
        const directory = batch.add(assignment.name);
        if (await create(scene, assignment, directory, false))
            starting.push(directory);
    }
    batch.savePlan(settings, startedAtMs);
    await stage_open(scene, batch.path, starting);
}
async function create(scene, assignment, directory, isDelegated) {
    const isStarting = await (0,enrol/* enrol */.jK)(assignment, directory, scene);
    const state = (0,task/* loadState */.C7)(directory);
    const outcome = state.phase.kind === 'finished' ? state.phase.outcome : undefined;
    directory.save('posting', postingFor(scene, { ...assignment, outcome }, { isDelegated, isStarting }));
    const { continuation } = assignment;
    if (continuation?.how === 'rest' && continuation.request !== undefined && !assignment.outcome) {
        // What was said to a task that is not due yet has to wait in its checkpoint.
        const { writeCheckpoint } = await __webpack_require__.e(/* import() */ 630).then(__webpack_require__.bind(__webpack_require__, 56630));
        const checkpoint = { ...continuation.checkpoint, state, prompt: assignment.request.prompt };
        (0,files/* replaceFile */.fR)(directory.checkpoint, writeCheckpoint(checkpoint, scene.checkpointKey ?? ''));
    }
    return isStarting;
}
/** Installs what the tasks need, and says that they have begun. */
async function stage_open(scene, path, starting) {
    // From here on, publish has something to report on, whatever happens.
    core/* setOutput */.uH('directory', path);
    if (starting.length === 0)
        return;
    const { environment, job, home, warn } = scene;
    const machine = { environment, say: core/* info */.pq };
    const toolCache = environment.RUNNER_TOOL_CACHE ?? (0,external_node_path_.join)(home, 'tools');
    await ensureTmux(machine);
    const tasks = starting.map((directory) => (0,task/* openTask */.aS)(directory, environment));
    const installed = new Map();
    for (const { directory, record, settings } of tasks.filter((task) => !task.record.claudePath)) {
        const version = settings.claudeVersion;
        const claudePath = installed.get(version) ?? (await ensureClaude(version, toolCache, machine));
        installed.set(version, claudePath);
        (0,task/* saveRecord */.hi)(directory, { ...record, claudePath });
    }
    const jobId = environment.LONGHAUL_JOB_ID ?? '';
    const liveUrl = `${(0,github_job/* runUrl */.Vp)(job)}${jobId ? `/job/${jobId}` : ''}`;
    for (const { directory, record, settings, clean } of tasks) {
        const audience = { job, token: (0,step_environment/* githubToken */.bU)(environment), settings, warn };
        const { stamp, spots } = directory.load('posting');
        const posted = [];
        for (const spot of spots) {
            const comment = await (0,thread/* postComment */.G)(audience, stamp, spot, COMMENT_LIMIT_MS, (wasRunning) => (0,markdown/* startComment */.e2)(clean(record.name), stamp, liveUrl, wasRunning));
            posted.push({ ...spot, commentId: comment?.id });
        }
        directory.save('posting', { stamp, spots: posted });
    }
}

;// CONCATENATED MODULE: ./src/action/prepare.ts

























const REQUEST_LIMIT_MS = 20_000;
/** The first step: checks the inputs and the sender, creates the tasks and installs what they need. */
async function prepare(environment) {
    const masked = environment[(0,step_environment/* inputVariable */.LO)('mask')]?.split('\n') ?? [];
    const secrets = [...(0,step_environment/* credentialsIn */.Wr)(environment), ...masked, ...(0,redaction_secrets/* secretsIn */.V)(environment)];
    const clean = (0,readable/* readable */.H)((0,redactor/* createRedactor */.l)(secrets));
    const forLog = (message) => (0,workflow_commands/* defuseCommands */.p)(clean(message));
    core/* setOutput */.uH('node', process.execPath);
    let ending;
    try {
        if (process.platform === 'win32') {
            throw new settings/* BadInput */.kp('Longhaul needs tmux, so it does not run on Windows: use a Linux or macOS runner.');
        }
        const warn = (message) => {
            core/* warning */.$e(forLog(message));
        };
        ending = await begin(environment, { clean, warn });
        const message = forLog(ending?.message ?? '');
        if (ending?.status === 'skipped')
            core/* info */.pq(`Longhaul: skipped. ${message}`);
        else if (ending)
            core/* setFailed */.C1(message);
    }
    catch (error) {
        for (const problem of (0,settings/* problemsOf */.GW)(error))
            core/* setFailed */.C1(forLog(problem));
        ending = (0,outcome/* failed */.gz)(error instanceof settings/* BadInput */.kp ? 'bad-input' : 'setup', (0,errors/* errorMessage */.gJ)(error));
    }
    if (!ending)
        return;
    core/* setOutput */.uH('status', ending.status);
    core/* setOutput */.uH('reason', ending.reason);
    core/* setOutput */.uH('message', clean(ending.message ?? ''));
}
/** Returns an outcome if the job ends here, with no task. */
async function begin(environment, voice) {
    const { request, fromFile } = await readInputs(environment);
    const scene = setScene(environment, request, voice);
    const { event, warn } = scene;
    const isDelegated = !scene.isBatch && request.prompt === '';
    const trigger = isDelegated ? await (0,delegation_trigger/* findTrigger */.Ob)(event, request.settings) : undefined;
    if (isDelegated && !trigger) {
        const { triggerLabel, triggerPhrase } = request.settings;
        if (!(0,delegation_trigger/* canTrigger */.dz)(event))
            warn(`A ${event.name} event never asks for a task. Give \`prompt\`, \`tasks-file\` or \`tasks-label\`.`);
        return (0,outcome/* skipped */.hT)('no-trigger', `There is no \`prompt\`, and this event neither adds the label ${triggerLabel} nor says ${triggerPhrase}.`);
    }
    const turnedAway = await refuseSender(scene, isDelegated);
    if (turnedAway)
        return turnedAway;
    const { pull, refusal } = await inspectCode(scene, isDelegated);
    if (scene.isBatch && (refusal ?? pull?.fork ?? event.upstream?.isFork)) {
        return (refusal ??
            (0,outcome/* skipped */.hT)('fork', "A batch does not run on an event from a fork, as it could push the fork's work."));
    }
    const place = { cwd: request.resources.projectDir, environment: (0,claude_environment/* scriptEnvironment */.F5)(environment) };
    const configuration = scene.configurationAt(place).catch(() => undefined);
    if (scene.isBatch)
        await stageBatch(scene, fromFile);
    else if (trigger) {
        const { delegatedTask } = await Promise.all(/* import() */[__webpack_require__.e(251), __webpack_require__.e(741)]).then(__webpack_require__.bind(__webpack_require__, 80741));
        await stageTask(scene, await delegatedTask(scene, trigger, pull, refusal), true);
    }
    else
        await stageTask(scene, await plainTask(scene, pull, refusal), false);
    if ((await configuration)?.holdsCredentials) {
        warn('The checkout has left credentials in the git configuration, where the agent can read them. Give actions/checkout `persist-credentials: false`; Longhaul does not need them.');
    }
    return undefined;
}
async function readInputs(environment) {
    const raw = (0,step_environment/* inputsFrom */.WK)(environment);
    const origin = { cwd: environment.GITHUB_WORKSPACE ?? process.cwd(), environment };
    const problems = new settings/* Problems */.Zw();
    const request = await (0,options_request/* readRequest */["in"])(raw, origin, problems);
    const { tasksFile, continueParked } = request.settings;
    if (continueParked && !(0,options_request/* hasPrompt */.TX)(raw) && (0,settings/* given */.gI)(raw, inputs/* INPUTS */.mc.checkpointKey.name) === undefined) {
        problems.add('continue-parked', 'needs the `checkpoint-key` that the tasks were parked with. Give it.');
    }
    const reader = tasksFile === undefined ? undefined : await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(937)]).then(__webpack_require__.bind(__webpack_require__, 23937));
    const fromFile = (await reader?.readTasksFile(request, origin, problems)) ?? [];
    problems.throwIfAny();
    return { request, fromFile };
}
function setScene(environment, request, voice) {
    const job = (0,github_job/* readJob */.cd)(environment);
    const event = readEvent(environment, job);
    const access = (0,action_access/* accessFrom */.l)(environment, job, REQUEST_LIMIT_MS);
    const home = (0,external_node_path_.join)(environment.RUNNER_TEMP ?? (0,external_node_os_.tmpdir)(), 'longhaul');
    (0,external_node_fs_.mkdirSync)(home, { recursive: true });
    const key = (0,step_environment/* checkpointKey */.s4)(environment);
    const configurationAt = rememberConfigurations(home);
    return {
        ...voice,
        ...access,
        environment,
        job,
        event,
        request,
        home,
        trust: (0,delegation_trust/* createTrust */.Zg)(access.api, request.settings),
        configurationAt,
        checkpointKey: key,
        parks: key !== undefined,
        isBatch: (0,options_request/* isBatch */.bG)(request.settings),
        siteAt: (0,enrol/* sitesUnder */.r8)((0,external_node_path_.join)(home, 'courier-'), environment, {
            ...access,
            configurationAt,
            defaultBranch: event.defaultBranch,
        }),
    };
}


/***/ }),

/***/ 58915:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ey: () => (/* binding */ titleIn),
/* harmony export */   P3: () => (/* binding */ amended),
/* harmony export */   kp: () => (/* binding */ assign),
/* harmony export */   lf: () => (/* binding */ isChosen)
/* harmony export */ });
/* harmony import */ var _task_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36913);

/** The first line that says something. It is cut later, once its secrets are out. */
const titleIn = (text) => /^[\s#>*-]*(.*?)[\s.:]*$/m.exec(text.slice(0, 20_000))?.[1] ?? '';
/** A task that is known by its name alone. `usual` is what `deliver: auto` means for it. */
function assign(name, request, usual) {
    const { settings, prompt } = request;
    const key = (0,_task_names_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOfName */ .ax)(name);
    const commission = {
        key,
        id: key,
        digest: (0,_task_names_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .br)(prompt),
        title: titleIn(prompt) || name,
        deliver: settings.deliver === 'auto' ? usual : settings.deliver,
        branch: settings.branchPrefix + (0,_task_names_js__WEBPACK_IMPORTED_MODULE_0__/* .safeName */ .jC)(name),
    };
    return { name, request, commission };
}
const amended = (assignment, changes) => ({
    ...assignment,
    commission: { ...assignment.commission, ...changes },
});
/** Whether this job runs the task. It goes by the id, a hash of the name, and never by the list. */
function isChosen(id, { shard, only }) {
    const isInShard = !shard || (parseInt(id.slice(0, 8), 16) % shard.count) + 1 === shard.index;
    return isInShard && (only?.some((name) => (0,_task_names_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOfName */ .ax)(name.normalize()) === id) ?? true);
}


/***/ }),

/***/ 81487:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NZ: () => (/* binding */ withMasksOf),
/* harmony export */   S5: () => (/* binding */ requestFrom),
/* harmony export */   nd: () => (/* binding */ withoutDefaults)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _options_inputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(374);
/* harmony import */ var _options_request_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65799);



/** The action cannot tell an input that was left out from one that was given its default. */
const withoutDefaults = (inputs) => Object.fromEntries(Object.entries(inputs).filter(([name, value]) => _options_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .ALL_INPUTS */ .Uz.find((input) => input.name === name)?.default !== value));
/** What was masked is in the conversation, so it stays masked. */
function withMasksOf({ inputs: earlier }, request) {
    const masks = [earlier.mask, request.inputs.mask].flatMap((mask) => mask?.split('\n') ?? []);
    return (0,_options_request_js__WEBPACK_IMPORTED_MODULE_2__/* .withInputs */ .wH)(request, { mask: [...new Set(masks)].join('\n') });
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
            projectDir: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, checkpoint.subdirectory),
            mcpConfigs: now.inputs['mcp-config'] === undefined ? checkpoint.mcpConfigs : resources.mcpConfigs,
            patterns: now.inputs['patterns-file'] === undefined ? checkpoint.patterns : resources.patterns,
        },
    };
}


/***/ }),

/***/ 72774:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ob: () => (/* binding */ findTrigger),
/* harmony export */   _M: () => (/* binding */ isOwnComment),
/* harmony export */   dz: () => (/* binding */ canTrigger)
/* harmony export */ });
/* unused harmony export wordsWith */
const LABEL_EVENTS = ['issues', 'pull_request', 'pull_request_target'];
/** The action that counts for each. An edit never does, or mending a typo would run a task again. */
const PHRASE_EVENTS = {
    issue_comment: ['created', 'comment'],
    pull_request_review_comment: ['created', 'review-comment'],
    // A review takes no reactions, so its pull request gets it.
    pull_request_review: ['submitted', 'issue'],
};
const canTrigger = ({ name }) => LABEL_EVENTS.includes(name) || name in PHRASE_EVENTS;
async function findTrigger({ name, action, label, subject, said }, { triggerLabel, triggerPhrase }) {
    if (!subject)
        return undefined;
    if (LABEL_EVENTS.includes(name)) {
        const isOurs = action === 'labeled' && label?.toLowerCase() === triggerLabel.toLowerCase();
        return isOurs ? { subject, reactTo: { kind: 'issue', id: subject.number } } : undefined;
    }
    const [wanted, kind = 'issue'] = PHRASE_EVENTS[name] ?? [];
    if (!said || wanted === undefined || action !== wanted)
        return undefined;
    const words = await wordsWith(triggerPhrase, said.body);
    if (words === undefined)
        return undefined;
    return { subject, words, reactTo: { kind, id: kind === 'issue' ? subject.number : said.id } };
}
/** By the marker and not by the author, who is a person if the token is theirs. */
const isOwnComment = (body) => body.startsWith('<!-- longhaul ');
/** The comment without the phrase, if one of its lines starts with that. */
async function wordsWith(phrase, body) {
    if (isOwnComment(body) || !body.toLowerCase().includes(phrase.toLowerCase()))
        return undefined;
    const { proseLines, visibleText } = await Promise.all(/* import() */[__webpack_require__.e(251), __webpack_require__.e(422)]).then(__webpack_require__.bind(__webpack_require__, 64422));
    const text = visibleText(body);
    const lines = text.split('\n');
    for (const number of proseLines(text)) {
        const line = lines[number]?.trimStart() ?? '';
        const rest = line.slice(phrase.length);
        const starts = line.slice(0, phrase.length).toLowerCase() === phrase.toLowerCase();
        if (starts && /^[:,.!]?(?:\s|$)/.test(rest)) {
            return lines
                .with(number, rest.replace(/^[:,.!]?\s*/, ''))
                .join('\n')
                .trim();
        }
    }
    return undefined;
}


/***/ }),

/***/ 21648:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ck: () => (/* binding */ untrustedSender),
/* harmony export */   LG: () => (/* binding */ checkLabelling),
/* harmony export */   QC: () => (/* binding */ pushedSince),
/* harmony export */   UK: () => (/* binding */ FORK_REFUSED),
/* harmony export */   Zg: () => (/* binding */ createTrust),
/* harmony export */   po: () => (/* binding */ needsSenderCheck)
/* harmony export */ });
/* harmony import */ var _github_issues_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65039);
/* harmony import */ var _options_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62262);
/* harmony import */ var _task_outcome_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40741);



function createTrust(api, { allowedUsers = [], allowedBots = [] }) {
    const answers = new Map();
    return ({ login, isBot }) => {
        const allowed = isBot ? allowedBots : allowedUsers;
        const isListed = allowed.includes('*') || allowed.includes((0,_options_values_js__WEBPACK_IMPORTED_MODULE_1__/* .plainLogin */ .qM)(login));
        if (isListed || isBot)
            return Promise.resolve(isListed);
        const answer = answers.get(login) ?? api().then((github) => (0,_github_issues_js__WEBPACK_IMPORTED_MODULE_0__/* .mayWrite */ .J)(github, login));
        answers.set(login, answer);
        return answer;
    };
}
/** It takes write access to cause these. Any other event, a new kind too, is checked. */
const INSIDERS_ONLY = [
    'branch_protection_rule',
    'create',
    'delete',
    'deployment',
    'deployment_status',
    'label',
    'merge_group',
    'milestone',
    'page_build',
    'push',
    'registry_package',
    'release',
    'repository_dispatch',
    'schedule',
    'workflow_call',
    'workflow_dispatch',
];
const needsSenderCheck = ({ name, upstream }) => upstream
    ? upstream.isFork || !INSIDERS_ONLY.includes(upstream.event)
    : !INSIDERS_ONLY.includes(name);
const untrustedSender = ({ login, isBot }) => (0,_task_outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .skipped */ .hT)('untrusted-sender', isBot
    ? `${login} is a bot, and may not start a task. To let it, add it to \`allowed-bots\`.`
    : `${login} has no write access, and may not start a task. To let them, add them to \`allowed-users\`.`);
const FORK_REFUSED = (0,_task_outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .skipped */ .hT)('fork', "The code comes from a fork, and the agent would run it while holding this repository's secrets. To accept that, set `allow-forks: true`; the work then comes back as a patch.");
/** A comment does not say which commit its writer saw, so a push after it could slip code in. */
const pushedSince = ({ fork }, atMs) => fork && fork.pushedAtMs > atMs
    ? (0,_task_outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .skipped */ .hT)('fork', 'The fork was pushed to after the request. Read the new commits and ask again.')
    : undefined;
/** The labelling that makes an issue a task of a batch, or why it is none. */
async function checkLabelling(api, trust, number, label) {
    const remedy = 'Someone with write access can read it, remove the label and add it again.';
    const { labellings, renames } = await (0,_github_issues_js__WEBPACK_IMPORTED_MODULE_0__/* .readHistory */ .Lu)(api, number, label);
    const labelling = labellings.at(-1);
    if (!labelling || !(await trust(labelling.actor))) {
        const setter = labelling?.actor.login ?? 'an unknown account';
        return (0,_task_outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .skipped */ .hT)('untrusted-sender', `The label was set by ${setter}, who may not start a task. ${remedy}`);
    }
    for (const { actor, atMs } of [...renames, ...(await (0,_github_issues_js__WEBPACK_IMPORTED_MODULE_0__/* .listEdits */ .S3)(api, number))]) {
        // Times are in whole seconds, so an edit in the second of the labelling may have followed it.
        if (atMs < labelling.atMs || (await trust(actor)))
            continue;
        return (0,_task_outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .skipped */ .hT)('edited', `${actor.login} has edited the issue since it was labelled. ${remedy}`);
    }
    return { ...labelling, count: labellings.length };
}


/***/ }),

/***/ 65039:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CL: () => (/* binding */ listLabelled),
/* harmony export */   J: () => (/* binding */ mayWrite),
/* harmony export */   Lu: () => (/* binding */ readHistory),
/* harmony export */   S3: () => (/* binding */ listEdits),
/* harmony export */   XP: () => (/* binding */ accountOf),
/* harmony export */   Yu: () => (/* binding */ isWanted),
/* harmony export */   fg: () => (/* binding */ listComments),
/* harmony export */   wv: () => (/* binding */ react)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77934);
/* harmony import */ var _retry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48129);
// What Longhaul reads of issues, and of pull requests in so far as they are issues.


const accountOf = (user) => ({
    // GitHub's own name for an account that was deleted.
    login: user?.login ?? 'ghost',
    isBot: user?.type === 'Bot' || (user?.login.endsWith('[bot]') ?? false),
});
async function mayWrite(api, username) {
    const answer = await api
        .ask(({ repos }, common) => repos.getCollaboratorPermissionLevel({ ...common, username }))
        .catch(_retry_js__WEBPACK_IMPORTED_MODULE_0__/* .unlessGone */ .Wi);
    return ['admin', 'maintain', 'write'].includes(answer?.permission ?? '');
}
async function listComments(api, number) {
    const comments = await api.all(({ issues }, common) => issues.listComments({ ...common, issue_number: number }));
    return comments.map(({ id, user, body = '', created_at: created, updated_at: updated }) => ({
        id,
        author: accountOf(user),
        body,
        createdAtMs: Date.parse(created),
        editedAtMs: Date.parse(updated),
    }));
}
/** The open ones, oldest first. */
async function listLabelled(api, label) {
    const query = { labels: label, state: 'open', sort: 'created', direction: 'asc' };
    const found = await api.all(({ issues }, common) => issues.listForRepo({ ...common, ...query }));
    // An issue that is opened between two pages moves another onto the next page too.
    return [...new Map(found.map((issue) => [issue.number, issue])).values()]
        .filter(({ pull_request: pull }) => !pull)
        .map(({ number, title, body, user }) => ({
        number,
        title,
        body: body ?? '',
        author: accountOf(user),
        isPull: false,
    }));
}
/** Whether an issue is still open, and still has the label if one is given. */
async function isWanted(api, number, label) {
    const { state, labels } = await api.ask(({ issues }, common) => issues.get({ ...common, issue_number: number }));
    const names = labels.map((one) => (typeof one === 'string' ? one : one.name)?.toLowerCase());
    return state === 'open' && (label === undefined || names.includes(label.toLowerCase()));
}
/** Who has set the label, and who has changed the title. */
async function readHistory(api, number, label) {
    const events = await api.all(({ issues }, common) => issues.listEvents({ ...common, issue_number: number }));
    const deeds = (picked) => picked.map(({ actor, created_at: at }) => ({ actor: accountOf(actor), atMs: Date.parse(at) }));
    const labellings = events.filter((event) => event.event === 'labeled' &&
        'label' in event &&
        event.label.name.toLowerCase() === label.toLowerCase());
    return {
        labellings: deeds(labellings),
        renames: deeds(events.filter(({ event }) => event === 'renamed')),
    };
}
const EDITS_QUERY = `query ($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) { issue(number: $number) {
    lastEditedAt editor { login __typename }
    userContentEdits(first: 100) { nodes { editedAt editor { login __typename } } }
  } }
}`;
const Editor = valibot__WEBPACK_IMPORTED_MODULE_1__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ login: valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), __typename: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()) }));
const Edits = valibot__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    repository: valibot__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        issue: valibot__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
            lastEditedAt: valibot__WEBPACK_IMPORTED_MODULE_1__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
            editor: Editor,
            userContentEdits: valibot__WEBPACK_IMPORTED_MODULE_1__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ nodes: valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ editedAt: valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), editor: Editor })) })),
        }),
    }),
});
/** The edits of an issue's body, of which REST knows nothing. */
async function listEdits(api, number) {
    const { owner, repo } = api.job;
    const { issue } = valibot__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .qgA(Edits, await api.graphql(EDITS_QUERY, { owner, repo, number })).repository;
    const last = issue.lastEditedAt ? [{ editedAt: issue.lastEditedAt, editor: issue.editor }] : [];
    return [...last, ...(issue.userContentEdits?.nodes ?? [])].map(({ editedAt, editor }) => ({
        actor: accountOf(editor && { login: editor.login, type: editor.__typename }),
        atMs: Date.parse(editedAt),
    }));
}
async function react(api, { kind, id }) {
    await api.ask(({ reactions }, common) => {
        const eyes = { ...common, content: 'eyes' };
        if (kind === 'issue')
            return reactions.createForIssue({ ...eyes, issue_number: id });
        if (kind === 'comment')
            return reactions.createForIssueComment({ ...eyes, comment_id: id });
        return reactions.createForPullRequestReviewComment({ ...eyes, comment_id: id });
    }, 5000);
}


/***/ }),

/***/ 25426:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ listFiles),
/* harmony export */   KQ: () => (/* binding */ placeInDiff),
/* harmony export */   af: () => (/* binding */ listReviews),
/* harmony export */   dO: () => (/* binding */ listFailedChecks),
/* harmony export */   sw: () => (/* binding */ listFailedStatuses),
/* harmony export */   tE: () => (/* binding */ listLineComments)
/* harmony export */ });
/* harmony import */ var _issues_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65039);

const FILE_PAGES = 3;
const FAILED = ['failure', 'error', 'timed_out', 'action_required'];
async function listFiles(api, number) {
    const files = await api.all(({ pulls }, common) => pulls.listFiles({ ...common, pull_number: number }), FILE_PAGES);
    return files.map((file) => `${file.filename} (${file.status}, +${file.additions} -${file.deletions})`);
}
const placeInDiff = (comment) => {
    const { path, line, original_line: earlier } = comment;
    if (line)
        return `${path}:${line}`;
    return earlier ? `${path}:${earlier} (of an earlier commit)` : path;
};
async function listLineComments(api, number) {
    const comments = await api.all(({ pulls }, common) => pulls.listReviewComments({ ...common, pull_number: number }));
    return comments.map((comment) => ({
        id: comment.id,
        author: (0,_issues_js__WEBPACK_IMPORTED_MODULE_0__/* .accountOf */ .XP)(comment.user),
        body: comment.body,
        createdAtMs: Date.parse(comment.created_at),
        editedAtMs: Date.parse(comment.updated_at),
        about: placeInDiff(comment),
        review: comment.pull_request_review_id ?? undefined,
        thread: comment.in_reply_to_id ?? comment.id,
    }));
}
async function listReviews(api, number) {
    const reviews = await api.all(({ pulls }, common) => pulls.listReviews({ ...common, pull_number: number }));
    return reviews.flatMap(({ id, user, body, state, submitted_at: at }) => body && at
        ? {
            id,
            author: (0,_issues_js__WEBPACK_IMPORTED_MODULE_0__/* .accountOf */ .XP)(user),
            body,
            createdAtMs: Date.parse(at),
            // The API does not say when a review was edited.
            editedAtMs: NaN,
            about: `review: ${state.toLowerCase().replaceAll('_', ' ')}`,
        }
        : []);
}
async function listFailedChecks(api, ref) {
    const runs = await api.all(async ({ checks }, common) => {
        const { data, headers } = await checks.listForRef({ ...common, ref });
        return { data: data.check_runs, headers };
    }, FILE_PAGES);
    return runs
        .filter(({ conclusion }) => FAILED.includes(conclusion ?? ''))
        .map(({ name, output }) => [name, output.title, output.summary].filter(Boolean).join(': '));
}
async function listFailedStatuses(api, ref) {
    const { statuses } = await api.ask(({ repos }, common) => repos.getCombinedStatusForRef({ ...common, ref, per_page: 100 }));
    return statuses
        .filter(({ state }) => FAILED.includes(state))
        .map(({ context, description }) => [context, description].filter(Boolean).join(': '));
}


/***/ }),

/***/ 65799:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TX: () => (/* binding */ hasPrompt),
/* harmony export */   bG: () => (/* binding */ isBatch),
/* harmony export */   "in": () => (/* binding */ readRequest),
/* harmony export */   ty: () => (/* binding */ perTask),
/* harmony export */   wH: () => (/* binding */ withInputs),
/* harmony export */   x5: () => (/* binding */ locate)
/* harmony export */ });
/* unused harmony exports readResources, readPrompt */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_environment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69364);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76578);
/* harmony import */ var _system_text_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47797);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96933);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(62262);







const PROMPT_LIMIT_MB = 8;
/**
 * Reads and checks every input, and files what is wrong under `problems`. The prompt is empty where
 * the task is to come from an event or a batch.
 */
async function readRequest(raw, origin, problems) {
    const settings = (0,_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .readSettings */ .sb)(raw, problems);
    checkSources(raw, settings, problems);
    const projectDir = problems.check('working-directory', () => directory(origin.cwd, settings.workingDirectory)) ??
        origin.cwd;
    const prompt = readPrompt(raw, settings, [origin.cwd, projectDir], problems);
    const resources = await readResources(settings, projectDir, origin, problems);
    return { inputs: (0,_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .storable */ .hN)(raw), settings, prompt, resources };
}
const hasPrompt = (raw) => ((0,_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .given */ .gI)(raw, 'prompt') ?? (0,_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .given */ .gI)(raw, 'prompt-file')) !== undefined;
const isBatch = ({ tasksFile, tasksLabel, continueParked }) => (tasksFile ?? tasksLabel) !== undefined || continueParked;
function checkSources(raw, settings, problems) {
    if (settings.tasksFile !== undefined && settings.tasksLabel !== undefined) {
        problems.add('tasks-file', 'is given as well as `tasks-label`. Give only one.');
    }
    if (!isBatch(settings)) {
        for (const name of ['shard', 'only'].filter((input) => (0,_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .given */ .gI)(raw, input))) {
            problems.add(name, 'picks tasks from a batch, and there is none. Give `tasks-file`.');
        }
    }
    else if (hasPrompt(raw)) {
        problems.add('prompt', 'is given as well as a batch (`tasks-file`, `tasks-label` or `continue-parked`). Give only one; `instructions` adds text to every task.');
    }
}
async function readResources({ claudePath, mcpConfig, patternsFile }, projectDir, origin, problems) {
    const bases = [origin.cwd, projectDir];
    const reader = patternsFile === undefined ? undefined : await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(82)]).then(__webpack_require__.bind(__webpack_require__, 12082));
    const readPatterns = () => reader?.parsePatterns((0,_system_text_file_js__WEBPACK_IMPORTED_MODULE_3__/* .readTextFile */ .G)(locate(patternsFile ?? '', bases), 1));
    return {
        projectDir,
        claudePath: claudePath && problems.check('claude-path', () => program(claudePath, origin)),
        mcpConfigs: problems.check('mcp-config', () => readMcpConfigs(mcpConfig ?? '', bases)) ?? [],
        patterns: problems.check('patterns-file', readPatterns) ?? [],
    };
}
/** A relative path is tried from the workspace first, then from the working directory. */
function locate(path, bases) {
    const candidates = bases.map((base) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(base, path));
    return (candidates.find((found) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(found, { throwIfNoEntry: false })) ?? candidates[0] ?? path);
}
function directory(cwd, path = '.') {
    const found = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, path);
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(found, { throwIfNoEntry: false })?.isDirectory())
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(found);
    throw new Error(`${found} is not a directory. Create it, or check the repository out first.`);
}
function program(path, { cwd, environment }) {
    const found = (0,_system_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .findProgram */ .K)(path, environment, cwd);
    if (found)
        return found;
    throw new Error(`${path} is not an executable file. Give the path of the claude program.`);
}
function readPrompt(raw, { prompt, promptFile }, bases, problems) {
    if ((0,_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .given */ .gI)(raw, 'prompt-file') === undefined)
        return prompt ?? '';
    if (prompt !== undefined)
        problems.add('prompt', 'is given as well as `prompt-file`. Give only one.');
    if (promptFile === undefined)
        return '';
    const read = () => {
        const text = (0,_system_text_file_js__WEBPACK_IMPORTED_MODULE_3__/* .readTextFile */ .G)(locate(promptFile, bases), PROMPT_LIMIT_MB).trim();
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
        : (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .list */ .p_)(value).map((path) => ({ label: path, json: (0,_system_text_file_js__WEBPACK_IMPORTED_MODULE_3__/* .readTextFile */ .G)(locate(path, bases), 1) }));
    return sources.map(({ label, json }) => {
        try {
            JSON.parse(json);
            return json;
        }
        catch (cause) {
            // The parser's own message quotes the text, which may hold a token.
            const place = /at position \d+/.exec((0,_system_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .errorMessage */ .gJ)(cause))?.[0] ?? 'check its syntax';
            throw new Error(`${label} is not valid JSON (${place}). Correct it; JSON allows no comments.`, { cause });
        }
    });
}
/** An empty value takes an input away. */
function withInputs(request, changes) {
    const inputs = (0,_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .storable */ .hN)({ ...request.inputs, ...changes });
    return { ...request, inputs, settings: (0,_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .readSettings */ .sb)(inputs, new _settings_js__WEBPACK_IMPORTED_MODULE_4__/* .Problems */ .Zw()) };
}
/** What each task of a batch inherits. The job's name and its budget are not a task's. */
const perTask = (job) => withInputs(job, { name: '', 'max-cost-usd': '' });


/***/ })

};

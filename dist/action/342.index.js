export const id = 342;
export const ids = [342];
export const modules = {

/***/ 25342:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  publish: () => (/* binding */ publish)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./src/github/job.ts
var github_job = __webpack_require__(63644);
// EXTERNAL MODULE: ./src/monitor/drive.ts + 30 modules
var drive = __webpack_require__(82815);
// EXTERNAL MODULE: ./src/monitor/task.ts + 1 modules
var monitor_task = __webpack_require__(12786);
// EXTERNAL MODULE: ./src/monitor/to-manifest.ts
var to_manifest = __webpack_require__(37323);
// EXTERNAL MODULE: ./src/monitor/work.ts + 6 modules
var work = __webpack_require__(99122);
// EXTERNAL MODULE: ./src/redaction/workflow-commands.ts
var workflow_commands = __webpack_require__(98179);
// EXTERNAL MODULE: ./src/report/markdown.ts + 2 modules
var markdown = __webpack_require__(98357);
// EXTERNAL MODULE: ./src/review/reviewers.ts + 3 modules
var reviewers = __webpack_require__(83180);
// EXTERNAL MODULE: ./src/store/directory.ts
var store_directory = __webpack_require__(92598);
// EXTERNAL MODULE: ./src/system/clock.ts
var clock = __webpack_require__(13347);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/task/outcome.ts
var task_outcome = __webpack_require__(40741);
// EXTERNAL MODULE: ./src/task/state.ts
var state = __webpack_require__(15340);
// EXTERNAL MODULE: ./src/task/text.ts
var task_text = __webpack_require__(61422);
// EXTERNAL MODULE: ./src/action/job-log.ts
var job_log = __webpack_require__(16898);
;// CONCATENATED MODULE: ./src/action/outputs.ts

/** A job's outputs may take 1 MB together, and one that goes into a variable 128 KiB. */
const RESULT_LENGTH = 30_000;
const STRUCTURED_OUTPUT_LENGTH = 200_000;
/** actions/github-script sets an output named `result` itself, after ours. */
const stepOutputName = (name) => (name === 'result' ? 'final-message' : name);
const structuredJson = ({ structured_output: value }) => value === null ? '' : JSON.stringify(value);
/** The one table of outputs. action.yml and docs/reference.md come from it. */
const OUTPUTS = {
    status: {
        help: '`completed`, `failed`, `abandoned`, `suspended`, `needs-input`, `cancelled` or `skipped`.',
        from: ({ manifest }) => manifest.status,
    },
    reason: {
        help: 'A short code for the cause, such as `deadline`.',
        from: ({ manifest }) => manifest.reason,
    },
    result: {
        help: "The agent's final message, cut to 30,000 characters.",
        from: ({ manifest }) => (0,task_text/* clip */.$Q)(manifest.result ?? '', RESULT_LENGTH),
    },
    'structured-output': {
        help: 'The JSON that `--json-schema` in `claude-args` asked for. Over 200,000 characters it is only in the manifest.',
        from: ({ manifest }) => {
            const json = structuredJson(manifest);
            return json.length <= STRUCTURED_OUTPUT_LENGTH ? json : '';
        },
    },
    'session-id': {
        help: "The id of Claude Code's conversation.",
        from: ({ manifest }) => manifest.session_id,
    },
    attempts: {
        help: 'How many times Claude Code was started.',
        from: ({ manifest }) => manifest.attempts.length,
    },
    'cost-usd': { help: 'The cost in US dollars.', from: ({ manifest }) => manifest.cost_usd },
    'output-tail': { help: 'The last `tail-lines` lines of output.log.', from: ({ tail }) => tail },
    'output-dir': {
        help: "The task's directory. It also holds unredacted captures, so do not upload it whole.",
        from: ({ outputDir }) => outputDir,
    },
    'manifest-path': { help: 'The path of manifest.json.', from: ({ manifestPath }) => manifestPath },
    'artifact-url': {
        help: 'Where to download the artifact.',
        from: ({ artifactUrl }) => artifactUrl,
    },
    'comment-url': { help: "The task's comment.", from: ({ commentUrl }) => commentUrl },
    branch: { help: 'Empty: the work comes back as a patch.', from: () => undefined },
    'pull-request-url': { help: 'Empty: the work comes back as a patch.', from: () => undefined },
};

// EXTERNAL MODULE: ./src/action/step-environment.ts
var step_environment = __webpack_require__(58450);
// EXTERNAL MODULE: ./src/action/thread.ts
var thread = __webpack_require__(64992);
;// CONCATENATED MODULE: ./src/action/publish.ts




















// A cancelled job has about five minutes left for all of this.
const UPLOAD_LIMIT_MS = 150_000;
const COMMENT_LIMIT_MS = 75_000;
const MONITOR_LOST = (0,task_outcome/* failed */.gz)('monitor-lost', "Longhaul's monitor was killed before the task ended, most often because the runner ran out of memory. The agent has been stopped and the work so far is kept. Run the job again.");
/** The last step, which always runs. Each report is tried even when another has failed. */
async function publish(environment) {
    const unfinished = unfinishedOutcome(environment);
    if (!environment.LONGHAUL_DIRECTORY) {
        core/* setOutput */.uH('status', unfinished.status);
        core/* setOutput */.uH('reason', unfinished.reason ?? '');
        return;
    }
    const directory = new store_directory/* TaskDirectory */.p(environment.LONGHAUL_DIRECTORY);
    const job = (0,github_job/* readJob */.c)(environment);
    const task = (0,monitor_task/* openTask */.aS)(directory, (0,step_environment/* withCredentials */.tE)(environment), (0,step_environment/* credentialsIn */.Wr)(environment));
    const warnings = [];
    const warn = (message) => {
        warnings.push(task.clean(message));
        core/* warning */.$e((0,workflow_commands/* defuseCommands */.p)(task.clean(message)));
    };
    const attempt = (what, write) => {
        try {
            write();
        }
        catch (error) {
            warn(`${what} could not be written: ${(0,task_text/* sentence */.em)((0,errors/* errorMessage */.gJ)(error))}`);
        }
    };
    const manifest = await (0,drive/* settleTask */.b)(task, { mirror: job_log/* mirror */.e, reviewers: (0,reviewers/* createReviewers */.J)(task) }, unfinished).catch((error) => {
        const outcome = (0,task_outcome/* failed */.gz)('internal-error', `The task's files could not be made final: ${(0,task_text/* sentence */.em)((0,errors/* errorMessage */.gJ)(error))}`);
        return (0,to_manifest/* toManifest */.J)(task, (0,state/* finish */.O9)((0,state/* initialState */.ue)(0), outcome, Date.now()));
    });
    for (const caveat of await caveatsOf(task, manifest))
        warn(caveat);
    const artifactUrl = await upload(task, job, warn);
    const tail = (0,to_manifest/* logTail */.R)(task, task.settings.tailLines);
    const report = {
        manifest,
        tail,
        runUrl: (0,github_job/* runUrl */.V)(job),
        artifactUrl,
        warnings,
    };
    const posting = directory.load('posting');
    const audience = { job, token: (0,step_environment/* githubToken */.bU)(environment), settings: task.settings, warn };
    const comment = await (0,thread/* postComment */.G)(audience, posting, COMMENT_LIMIT_MS, () => (0,markdown/* finalComment */.Qb)(report, posting));
    attempt('The job summary', () => {
        (0,external_node_fs_.appendFileSync)(environment.GITHUB_STEP_SUMMARY ?? '/dev/null', (0,markdown/* jobSummary */.sp)(report));
    });
    attempt('The outputs', () => {
        const paths = { outputDir: directory.path, manifestPath: directory.report('manifest') };
        const published = { manifest, tail, ...paths, artifactUrl, commentUrl: comment?.url };
        for (const [name, { from }] of Object.entries(OUTPUTS))
            core/* setOutput */.uH(stepOutputName(name), String(from(published) ?? ''));
    });
    conclude(manifest);
}
/** What a green step would otherwise hide. */
async function caveatsOf(task, manifest) {
    const { status, changes, attempts, supervisor, project_dir: directory } = manifest;
    const isUntracked = !changes && attempts.length > 0 && (await (0,work/* hasWorkChanged */.aL)(task).catch(() => false));
    return [
        isUntracked &&
            `Files changed, but ${directory} is not a git work tree, so there is no patch. Check the repository out there, or set \`working-directory\`.`,
        status === 'completed' &&
            supervisor?.reviewed === false &&
            `The task was not reviewed: ${(0,task_text/* sentence */.em)(supervisor.verdicts.at(-1)?.reason ?? 'the supervisor gave no verdict')}`,
        structuredJson(manifest).length > STRUCTURED_OUTPUT_LENGTH &&
            'The structured output is too large for a step output. Read it from manifest.json.',
    ].filter((caveat) => caveat !== false);
}
/** The outcome of a task that the run step did not bring to an end. */
function unfinishedOutcome(environment) {
    const { LONGHAUL_SETUP_REASON: reason, LONGHAUL_SETUP_MESSAGE: message = '' } = environment;
    if (environment.LONGHAUL_JOB_STATUS === 'cancelled')
        return task_outcome/* CANCELLED */.gD;
    return reason ? (0,task_outcome/* failed */.gz)(reason, message) : MONITOR_LOST;
}
/** Returns the artifact's address. */
async function upload({ directory, record, settings, clean }, job, warn) {
    const wanted = settings.artifactName ?? `longhaul-${(0,task_text/* slug */.yR)(clean(record.name))}-${record.tag.slice(0, 8)}`;
    const files = ['log', 'manifest', 'patch']
        .map((name) => directory.report(name))
        .filter(external_node_fs_.existsSync);
    try {
        if (!job.hasArtifactApi)
            throw new Error('GitHub Enterprise Server has no API for it');
        const { uploadArtifact } = await Promise.all(/* import() */[__webpack_require__.e(351), __webpack_require__.e(645), __webpack_require__.e(721)]).then(__webpack_require__.bind(__webpack_require__, 49721));
        const { id, name } = await (0,clock/* within */.ux)(UPLOAD_LIMIT_MS, core/* group */.Os('Upload the artifact', () => uploadArtifact({
            name: wanted,
            root: directory.path,
            files,
            retentionDays: settings.retentionDays,
        })));
        if (name !== wanted)
            warn(`This run has an artifact named ${wanted} already, so this one is ${name}.`);
        return `${(0,github_job/* runUrl */.V)(job)}/artifacts/${id}`;
    }
    catch (error) {
        warn(`The artifact could not be uploaded: ${(0,task_text/* sentence */.em)((0,task_text/* brief */.dh)(clean((0,errors/* errorMessage */.gJ)(error)), 300))} The log, manifest and patch are on the runner in ${directory.path} (the \`output-dir\` output), where a later step can take them.`);
        return undefined;
    }
}
function conclude({ status, reason, message }) {
    if (status === 'completed' || status === 'skipped')
        return;
    core/* setFailed */.C1((0,workflow_commands/* defuseCommands */.p)((0,task_text/* brief */.dh)(`Longhaul: ${(0,task_outcome/* statusLabel */.Rh)(status, reason)}. ${message ?? ''}`, 2000)));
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

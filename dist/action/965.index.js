export const id = 965;
export const ids = [965];
export const modules = {

/***/ 15514:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ accessFrom)
/* harmony export */ });
/* harmony import */ var _step_environment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58450);

function accessFrom(environment, job, limitMs) {
    const token = (0,_step_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .githubToken */ .bU)(environment);
    let api;
    const connect = async () => {
        if (token === undefined)
            throw new Error('`github-token` is empty. Give one.');
        return (await Promise.all(/* import() */[__webpack_require__.e(351), __webpack_require__.e(943)]).then(__webpack_require__.bind(__webpack_require__, 28943))).createApi(job, token, limitMs);
    };
    return {
        pass: token === undefined ? undefined : { token, hosts: [job.serverUrl, job.apiUrl] },
        api: () => (api ??= connect()),
    };
}


/***/ }),

/***/ 10493:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DI: () => (/* binding */ openCheckpoint),
/* harmony export */   FD: () => (/* binding */ warnOfHiddenCheckpoints),
/* harmony export */   G2: () => (/* binding */ findCheckpoint),
/* harmony export */   eJ: () => (/* binding */ isSuspended),
/* harmony export */   ew: () => (/* binding */ findAllCheckpoints),
/* harmony export */   s7: () => (/* binding */ checkpointName)
/* harmony export */ });
/* harmony import */ var _checkpoint_envelope_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42208);
/* harmony import */ var _github_retry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48129);
/* harmony import */ var _task_outcome_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40741);



const NAME = /^longhaul-checkpoint-([\da-f]{16})(-parked)?(?:-\d+)?$/;
/** The name says whether the task is suspended, so that a search need not download them all. */
const checkpointName = (id, isSuspended, number = 1) => `longhaul-checkpoint-${id}${isSuspended ? '-parked' : ''}${number > 1 ? `-${number}` : ''}`;
const isSuspended = ({ name }) => NAME.exec(name)?.[2] !== undefined;
async function list({ api }, name) {
    const { listArtifacts } = await Promise.all(/* import() */[__webpack_require__.e(306), __webpack_require__.e(641)]).then(__webpack_require__.bind(__webpack_require__, 28641));
    try {
        return await listArtifacts(await api(), name);
    }
    catch (cause) {
        const remedy = ((0,_github_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .statusOf */ .c2)(cause) ?? 500) < 500
            ? 'Give the job `permissions: actions: read`.'
            : 'Run the job again.';
        throw new _checkpoint_envelope_js__WEBPACK_IMPORTED_MODULE_0__/* .BadCheckpoint */ .qJ(`could not be looked for (${(0,_github_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .whatGitHubSaid */ .DL)(cause)}). ${remedy}`, {
            cause,
        });
    }
}
/** Each task's newest checkpoint from this repository's own runs, by the task's id. */
function newest(artifacts, { warn }) {
    const ours = artifacts.filter(({ name }) => NAME.test(name));
    const foreign = ours.find(({ isForeign }) => isForeign);
    if (foreign)
        warn(`The checkpoint ${foreign.name} comes from a fork's run (${foreign.runId}), and is ignored.`);
    const own = ours
        .filter(({ isForeign }) => !isForeign)
        .sort((a, b) => a.createdAtMs - b.createdAtMs || a.id - b.id);
    return new Map(own.map((artifact) => [NAME.exec(artifact.name)?.[1] ?? '', artifact]));
}
const findAllCheckpoints = async (scene) => newest(await list(scene), scene);
/** By name, since a busy repository has many thousands of artifacts. */
async function findCheckpoint(scene, id) {
    const found = [];
    for (const suspended of [true, false]) {
        for (let number = 1, goesOn = true; goesOn; number++) {
            const name = checkpointName(id, suspended, number);
            const named = (await list(scene, name)).filter((artifact) => artifact.name === name);
            found.push(...named);
            goesOn = named.length > 0;
        }
    }
    return newest(found, scene).get(id);
}
/**
 * Undefined, after a warning, if starting afresh costs nothing that could be saved. Throws a
 * `BadCheckpoint` if a parked task's work may be inside.
 */
async function openCheckpoint(scene, id, artifact) {
    const where = `${artifact.name} of run ${artifact.runId}`;
    const file = await download(scene, artifact, where);
    if (file === 'expired') {
        scene.warn(`The checkpoint ${where} has expired, so its task cannot go on from it. Raise \`retention-days\`.`);
        return undefined;
    }
    const { readCheckpoint } = await __webpack_require__.e(/* import() */ 630).then(__webpack_require__.bind(__webpack_require__, 56630));
    try {
        if (!file)
            throw (0,_checkpoint_envelope_js__WEBPACK_IMPORTED_MODULE_0__/* .damaged */ .qM)();
        const checkpoint = readCheckpoint(file, scene.checkpointKey ?? '');
        if (checkpoint.commission.id === id)
            return checkpoint;
        throw new _checkpoint_envelope_js__WEBPACK_IMPORTED_MODULE_0__/* .BadCheckpoint */ .qJ('belongs to another task.');
    }
    catch (cause) {
        if (!(cause instanceof _checkpoint_envelope_js__WEBPACK_IMPORTED_MODULE_0__/* .BadCheckpoint */ .qJ))
            throw cause;
        if (isSuspended(artifact) || (0,_task_outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .isParked */ .S2)((file && (0,_checkpoint_envelope_js__WEBPACK_IMPORTED_MODULE_0__/* .peek */ .se)(file))?.status ?? '')) {
            throw new _checkpoint_envelope_js__WEBPACK_IMPORTED_MODULE_0__/* .BadCheckpoint */ .qJ(`${where} ${cause.message} To start afresh, delete the artifacts whose names start with ${checkpointName(id, false)}.`, {
                cause,
            });
        }
        scene.warn(`The checkpoint ${where} ${cause.message} The task starts afresh.`);
        return undefined;
    }
}
async function download({ api }, artifact, where) {
    if (artifact.isExpired)
        return 'expired';
    const { readArtifactFile } = await Promise.all(/* import() */[__webpack_require__.e(306), __webpack_require__.e(641)]).then(__webpack_require__.bind(__webpack_require__, 28641));
    try {
        return await readArtifactFile(await api(), artifact, 'checkpoint.bin', _checkpoint_envelope_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMIT_BYTES */ .mA);
    }
    catch (cause) {
        if ((0,_github_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .statusOf */ .c2)(cause) === 410)
            return 'expired';
        throw new _checkpoint_envelope_js__WEBPACK_IMPORTED_MODULE_0__/* .BadCheckpoint */ .qJ(`${where} could not be downloaded (${(0,_github_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .whatGitHubSaid */ .DL)(cause)}). Run the job again.`, { cause });
    }
}
/** "Re-run all jobs" hides the artifacts of the attempt before. */
function warnOfHiddenCheckpoints({ environment, job, warn }, found) {
    const isRerun = Number(environment.GITHUB_RUN_ATTEMPT) > 1;
    if (!isRerun || [...found].some(({ runId }) => runId === job.runId))
        return;
    warn('This is a re-run, and GitHub shows no checkpoint of the attempt before. If there was one, the task starts afresh, or from an older one. To go on from a checkpoint, start a new run.');
}


/***/ }),

/***/ 64992:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ postComment)
/* harmony export */ });
/* harmony import */ var _github_job_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63644);
/* harmony import */ var _github_retry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48129);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54285);
/* harmony import */ var _github_marker_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14329);




/**
 * Makes the task's one comment say `body`, which is told whether the comment still said "running".
 * Returns nothing where there is no thread, or after a warning.
 */
async function postComment({ job, token, settings, warn }, stamp, { thread: known, commentId }, limitMs, body) {
    if (!settings.comment || (known === undefined && job.pushedBranch === undefined))
        return undefined;
    if (token === undefined) {
        warn('No comment was posted: `github-token` is empty. Give one, or set `comment: false`.');
        return undefined;
    }
    const { connect, explainFailure } = await Promise.all(/* import() */[__webpack_require__.e(351), __webpack_require__.e(26)]).then(__webpack_require__.bind(__webpack_require__, 66645));
    try {
        return await (0,_github_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .retrying */ .R$)(limitMs, async (signal) => {
            const comments = connect(job, token, signal);
            const thread = known ?? (await comments.findPull(job.pushedBranch ?? ''));
            if (thread === undefined)
                return undefined;
            const own = await comments.listOwn(thread, (text) => (0,_github_marker_js__WEBPACK_IMPORTED_MODULE_3__/* .readMarker */ .t7)(text) !== undefined);
            const mine = chooseComment(own, stamp, commentId);
            const marker = mine && (0,_github_marker_js__WEBPACK_IMPORTED_MODULE_3__/* .readMarker */ .t7)(mine.body);
            if (marker && marker.started > stamp.started && marker.run !== stamp.run) {
                warn('A later run of this task has taken over its comment, so this run leaves it alone.');
                return mine;
            }
            const text = body(marker?.status === 'running' && marker.started !== stamp.started);
            const edited = mine && (await comments.edit(mine.id, text).catch(_github_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .unlessGone */ .Wi));
            const posted = edited ?? (await comments.create(thread, text));
            if (!edited &&
                commentId !== undefined &&
                !own.some((other) => other !== mine && other.id === commentId)) {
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
function chooseComment(own, stamp, commentId) {
    const free = own.filter(({ body }) => {
        const { key, run, attempt, job } = (0,_github_marker_js__WEBPACK_IMPORTED_MODULE_3__/* .readMarker */ .t7)(body) ?? {};
        const isSiblings = run === stamp.run && attempt === stamp.attempt && job !== stamp.job;
        return key === stamp.key && !isSiblings;
    });
    return free.find(({ id }) => id === commentId) ?? free[0];
}
/** Another task's comment may say "running" for good if its runner was lost. */
async function correctLostRuns(comments, job, others) {
    for (const { id, body } of others) {
        const marker = (0,_github_marker_js__WEBPACK_IMPORTED_MODULE_3__/* .readMarker */ .t7)(body);
        if (marker?.status !== 'running')
            continue;
        const isLost = Date.now() > marker.due ||
            (marker.run !== job.runId && (await comments.isRunOver(marker.run)));
        // It may have reported since the list was made, and its report must not be lost.
        if (!isLost || (await comments.read(id).catch(() => undefined))?.body !== body)
            continue;
        await comments
            .edit(id, (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .lostComment */ .wT)(body, marker, (0,_github_job_js__WEBPACK_IMPORTED_MODULE_0__/* .runUrl */ .Vp)(job, marker.run)))
            .catch(() => undefined);
    }
}


/***/ }),

/***/ 63644:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vp: () => (/* binding */ runUrl),
/* harmony export */   cd: () => (/* binding */ readJob),
/* harmony export */   rD: () => (/* binding */ readPayload)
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
        serverUrl,
        runsUrl: `${serverUrl}/${repository}/actions/runs`,
        runId: environment.GITHUB_RUN_ID ?? '',
        hasArtifactApi: /^github\.com$|\.(?:ghe\.com|localhost)$/.test(new URL(serverUrl).hostname),
        thread: threadOf(readPayload(environment)),
        pushedBranch: isPush ? /^refs\/heads\/(.+)/.exec(ref)?.[1] : undefined,
    };
}
const readPayload = (environment) => JSON.parse((0,_system_files_js__WEBPACK_IMPORTED_MODULE_0__/* .readIfPresent */ .Zu)(environment.GITHUB_EVENT_PATH ?? '') ?? '{}');
function threadOf(payload) {
    const parsed = valibot__WEBPACK_IMPORTED_MODULE_1__/* .safeParse */ .xLC(Payload, payload);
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

/***/ 14329:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $R: () => (/* binding */ formatSection),
/* harmony export */   gJ: () => (/* binding */ formatMarker),
/* harmony export */   t7: () => (/* binding */ readMarker),
/* harmony export */   wn: () => (/* binding */ SECTION)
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
    /** The id of the task's checkpoints, by which an answer finds it. */
    checkpoint: valibot__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()),
    /** For an issue of a batch: its failed runs in a row, and how often it had been labelled by then. */
    failures: valibot__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig()),
    labellings: valibot__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig()),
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
// What Longhaul wrote into a pull request's description stands between these, with the task's id.
const formatSection = (id, text) => `<!-- longhaul-pull ${id} -->\n${text}\n<!-- longhaul-pull end -->`;
const SECTION = /<!-- longhaul-pull ([\da-f]{16}) -->[^]*?<!-- longhaul-pull end -->/;


/***/ }),

/***/ 51822:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CH: () => (/* binding */ inertProse),
/* harmony export */   Hn: () => (/* binding */ cell),
/* harmony export */   OF: () => (/* binding */ fenced),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   aY: () => (/* binding */ code)
/* harmony export */ });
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


/***/ }),

/***/ 54285:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $5: () => (/* binding */ fitted),
/* harmony export */   Qb: () => (/* binding */ finalComment),
/* harmony export */   R$: () => (/* binding */ SUMMARY_BYTES),
/* harmony export */   e2: () => (/* binding */ startComment),
/* harmony export */   sp: () => (/* binding */ jobSummary),
/* harmony export */   wT: () => (/* binding */ lostComment),
/* harmony export */   yJ: () => (/* binding */ links)
/* harmony export */ });
/* harmony import */ var _task_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61422);
/* harmony import */ var _inert_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51822);
/* harmony import */ var _github_marker_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14329);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43844);




/** GitHub takes 65,536 characters in a comment and 1 MiB in a summary. Bytes are the stricter count. */
const COMMENT_BYTES = 65_000;
const SUMMARY_BYTES = 500_000;
function startComment(name, stamp, runUrl, isAfterLostRun) {
    return [
        `${(0,_github_marker_js__WEBPACK_IMPORTED_MODULE_0__/* .formatMarker */ .gJ)({ ...stamp, status: 'running' })}\n${_sections_js__WEBPACK_IMPORTED_MODULE_1__/* .heading */ .R_(name, 'running')}`,
        `Started at ${(0,_task_text_js__WEBPACK_IMPORTED_MODULE_2__/* .formatTime */ .fU)(stamp.started).slice(0, 16).replace('T', ' ')} UTC. [Follow the live log](${runUrl}). This comment will show the result.`,
        ...(isAfterLostRun ? ['The run before this one had not reported an ending.'] : []),
    ].join('\n\n');
}
/** Takes the place of a start comment whose run never came back. */
function lostComment(body, marker, runUrl) {
    const name = /^### \S+ Longhaul `([^`]*)`/m.exec(body)?.[1] ?? 'task';
    return [
        `${(0,_github_marker_js__WEBPACK_IMPORTED_MODULE_0__/* .formatMarker */ .gJ)({ ...marker, status: 'failed' })}\n${_sections_js__WEBPACK_IMPORTED_MODULE_1__/* .heading */ .R_(name, 'failed', 'monitor-lost')}`,
        `[The run](${runUrl}) ended without a report: its runner was lost, or the job was killed. Run it again, and keep the job's \`timeout-minutes\` above \`deadline\`.`,
    ].join('\n\n');
}
function finalComment(report, stamp) {
    const marker = (0,_github_marker_js__WEBPACK_IMPORTED_MODULE_0__/* .formatMarker */ .gJ)({ ...stamp, status: report.manifest.status });
    return fitted(COMMENT_BYTES, (room) => `${marker}\n${render(report, room, [])}`);
}
const jobSummary = (report) => fitted(SUMMARY_BYTES, (room) => `${render(report, room, _sections_js__WEBPACK_IMPORTED_MODULE_1__/* .timeline */ .IO(report.manifest, room))}\n`);
/** Shrinks every part alike, so that no cut falls across a fence or a tag. */
function fitted(limitBytes, renderIn) {
    for (let room = 1;; room /= 2) {
        const text = renderIn(room);
        if (Buffer.byteLength(text) <= limitBytes || room < 0.01)
            return text;
    }
}
function render(report, room, timeline) {
    const { manifest, warnings } = report;
    const tail = (0,_task_text_js__WEBPACK_IMPORTED_MODULE_2__/* .lastLines */ .w$)(report.tail, Infinity, 32 * 1024 * room);
    const tailTitle = `Last ${(0,_task_text_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(tail.split('\n').length, 'line')} of output`;
    return [
        _sections_js__WEBPACK_IMPORTED_MODULE_1__/* .heading */ .R_(manifest.task_name, manifest.status, manifest.reason),
        ..._sections_js__WEBPACK_IMPORTED_MODULE_1__/* .verdict */ .WJ(manifest, room),
        ..._sections_js__WEBPACK_IMPORTED_MODULE_1__/* .delivery */ .xC(manifest),
        ...(report.notes ?? []),
        ..._sections_js__WEBPACK_IMPORTED_MODULE_1__/* .facts */ .Ix(manifest),
        ...timeline,
        ..._sections_js__WEBPACK_IMPORTED_MODULE_1__/* .review */ .NQ(manifest, room),
        ..._sections_js__WEBPACK_IMPORTED_MODULE_1__/* .denials */ .BH(manifest, room),
        ...warnings.map((warning) => `⚠️ ${(0,_inert_js__WEBPACK_IMPORTED_MODULE_3__/* .inertProse */ .CH)(warning)}`),
        ..._sections_js__WEBPACK_IMPORTED_MODULE_1__/* .changedFiles */ .Y_(manifest, room),
        ...(tail === '' ? [] : [_sections_js__WEBPACK_IMPORTED_MODULE_1__/* .folded */ .TM(tailTitle, (0,_inert_js__WEBPACK_IMPORTED_MODULE_3__/* .fenced */ .OF)(tail))]),
        links(report),
    ].join('\n\n');
}
const links = ({ runUrl, artifactUrl }) => [`[Run](${runUrl})`, ...(artifactUrl ? [`[Artifact](${artifactUrl})`] : [])].join(' · ');


/***/ }),

/***/ 43844:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BH: () => (/* binding */ denials),
/* harmony export */   IO: () => (/* binding */ timeline),
/* harmony export */   Ix: () => (/* binding */ facts),
/* harmony export */   NQ: () => (/* binding */ review),
/* harmony export */   R_: () => (/* binding */ heading),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   WJ: () => (/* binding */ verdict),
/* harmony export */   Y_: () => (/* binding */ changedFiles),
/* harmony export */   ZG: () => (/* binding */ iconOf),
/* harmony export */   cf: () => (/* binding */ durationOf),
/* harmony export */   ho: () => (/* binding */ costOf),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   xC: () => (/* binding */ delivery)
/* harmony export */ });
/* harmony import */ var _task_after_review_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56408);
/* harmony import */ var _task_outcome_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40741);
/* harmony import */ var _task_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61422);
/* harmony import */ var _inert_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51822);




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
const iconOf = (status, reason) => ICONS[reason === _task_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .NOT_DELIVERED */ .Zg ? 'failed' : status];
const heading = (name, status, reason) => `### ${iconOf(status, reason)} Longhaul ${(0,_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(name)}: ${(0,_task_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .statusLabel */ .Rh)(status, reason)}`;
const durationOf = ({ started_at: start, finished_at: end, }) => (0,_task_text_js__WEBPACK_IMPORTED_MODULE_3__/* .formatDuration */ .a3)((end === null ? Date.now() : Date.parse(end)) - Date.parse(start));
const costOf = ({ cost_usd: usd, cost_is_estimate: isEstimate }) => (0,_task_text_js__WEBPACK_IMPORTED_MODULE_3__/* .formatUsd */ .UK)(usd, isEstimate);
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
    const cause = (0,_task_text_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(message ?? '', 4000 * room);
    const lead = status === 'needs-input'
        ? ['**The agent needs an answer:**', (0,_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(cause)]
        : [(0,_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .inertProse */ .CH)((0,_task_text_js__WEBPACK_IMPORTED_MODULE_3__/* .brief */ .dh)(cause, Infinity))];
    const label = status === 'completed' ? [] : ["The agent's last message:"];
    return [
        ...(message ? lead : []),
        ...(result ? [...label, (0,_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)((0,_task_text_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(result, 20_000 * room))] : []),
    ];
}
function delivery({ delivery: result, message }) {
    if (!result)
        return [];
    const { state, branch, pull_request: number, pull_request_url: url, is_draft: isDraft, problem, } = result;
    const pull = url && `${isDraft ? 'draft ' : ''}pull request [#${number ?? ''}](${url})`;
    if (state === 'failed')
        return problem === message ? [] : [`⚠️ ${(0,_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .inertProse */ .CH)(problem ?? '')}`];
    if (state === 'delivered') {
        return [`The work is on ${(0,_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(branch ?? '')}${pull ? `, in ${pull}` : ''}.`];
    }
    return [
        `No change was made, so ${pull ? `nothing was pushed to ${pull}` : 'no branch was pushed and no pull request was opened'}.`,
    ];
}
function facts(manifest) {
    const { attempts, retry_count: restarts, turns, changes } = manifest;
    const row = [
        durationOf(manifest),
        `${attempts.length}${restarts > 0 ? ` (${(0,_task_text_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(restarts, 'restart')})` : ''}`,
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
            text: `${passed ? '✅' : '❌'} Round ${index + 1}: \`verify\` ${(0,_task_after_review_js__WEBPACK_IMPORTED_MODULE_0__/* .checkEnding */ .sp)({ exitCode: exitCode ?? undefined, durationMs })}`,
        })),
        ...(supervisor?.verdicts ?? []).map(({ attempt, occasion, action, outcome, reason }) => ({
            attempt: attempt + (occasion === 'mid-run' ? 0 : 0.2),
            text: `Supervisor${occasion === 'mid-run' ? ', in mid-run' : ''}: **${outcome ?? action ?? 'no verdict'}**. ${(0,_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .inertProse */ .CH)((0,_task_text_js__WEBPACK_IMPORTED_MODULE_3__/* .brief */ .dh)(reason, 500))}`,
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
            ? [folded('Output of the failed check', (0,_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .fenced */ .OF)((0,_task_text_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(last.excerpt, 8000 * room)))]
            : []),
    ];
}
function denials({ permission_denials: denied }, room) {
    if (denied.length === 0)
        return [];
    const calls = denied.map(({ tool_name: tool, detail }) => (0,_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(`${tool}: ${detail}`));
    const line = (0,_task_after_review_js__WEBPACK_IMPORTED_MODULE_0__/* .allowedToolsLine */ .Ib)(denied.map(({ allowed_tools: rules }) => ({ rules })));
    return [
        '**Denied tools**',
        bullets(calls, 10 * room),
        'This would permit them:',
        (0,_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .fenced */ .OF)((0,_task_text_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(line, 4000 * room), 'yaml'),
    ];
}
function changedFiles({ changes, delivery: result }, room) {
    if (!changes)
        return [];
    const path = (name) => (0,_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)((0,_task_text_js__WEBPACK_IMPORTED_MODULE_3__/* .brief */ .dh)(name, 300));
    const files = changes.files.map(({ path: name, added, deleted }) => `${path(name)} ${added === null ? 'binary' : `+${added} −${deleted ?? 0}`}`);
    const caveats = [
        ...changes.redacted.map((name) => `⚠️ A secret was redacted from ${path(name)} in the patch.`),
        ...changes.left_out.map(({ path: name, why }) => `⚠️ ${path(name)} is not in the patch, as ${why}.`),
        ...(changes.problem ? [`⚠️ ${(0,_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .inertProse */ .CH)(changes.problem)}`] : []),
    ];
    const howTo = 'To take them over, download the artifact and run `git apply changes.patch`.';
    const list = `${bullets(files, 100 * room, changes.files_changed)}${result?.state === 'delivered' ? '' : `\n\n${howTo}`}`;
    return [
        ...(caveats.length > 0 ? [bullets(caveats, 20 * room)] : []),
        ...(files.length > 0
            ? [folded(`${(0,_task_text_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(changes.files_changed, 'file')} changed`, list)]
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
        (0,_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .cell */ .Hn)(attempt.summary === attempt.ended ? '' : (attempt.summary ?? '')),
    ]);
    return rows.length > 0
        ? [table(['Attempt', 'Started (UTC)', 'Duration', 'Ended', 'Detail'], rows)]
        : [];
}


/***/ })

};

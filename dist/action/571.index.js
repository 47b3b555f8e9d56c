export const id = 571;
export const ids = [571];
export const modules = {

/***/ 67571:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  publish: () => (/* binding */ publish)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./src/batch/directory.ts
var directory = __webpack_require__(39963);
// EXTERNAL MODULE: ./src/batch/pool.ts + 1 modules
var pool = __webpack_require__(3366);
// EXTERNAL MODULE: ./src/github/job.ts
var github_job = __webpack_require__(63644);
// EXTERNAL MODULE: ./src/monitor/task.ts + 1 modules
var monitor_task = __webpack_require__(12786);
// EXTERNAL MODULE: ./src/monitor/to-manifest.ts
var to_manifest = __webpack_require__(37323);
// EXTERNAL MODULE: ./src/redaction/workflow-commands.ts
var workflow_commands = __webpack_require__(98179);
// EXTERNAL MODULE: ./src/report/batch.ts
var report_batch = __webpack_require__(90338);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(54285);
// EXTERNAL MODULE: ./src/store/directory.ts
var store_directory = __webpack_require__(92598);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/task/outcome.ts
var task_outcome = __webpack_require__(40741);
// EXTERNAL MODULE: ./src/task/text.ts
var task_text = __webpack_require__(61422);
// EXTERNAL MODULE: ./src/action/access.ts
var access = __webpack_require__(15514);
// EXTERNAL MODULE: ./src/report/inert.ts
var inert = __webpack_require__(51822);
// EXTERNAL MODULE: ./src/action/streak.ts
var streak = __webpack_require__(43970);
// EXTERNAL MODULE: ./src/action/thread.ts
var thread = __webpack_require__(64992);
;// CONCATENATED MODULE: ./src/action/announce.ts




const COMMENT_LIMIT_MS = 75_000;
/** What happens next to a parked task. */
function outlook({ manifest, isKept }, phrase) {
    if (!isKept)
        return [];
    if (manifest.status === 'needs-input') {
        return [
            `To answer, write a comment that starts with ${(0,inert/* code */.aY)(phrase)}. The same conversation goes on.`,
        ];
    }
    const isLater = Date.parse(manifest.resume_at ?? '') > Date.now();
    const when = isLater
        ? ` after ${manifest.resume_at?.slice(0, 16).replace('T', ' ') ?? ''} UTC`
        : '';
    return [`The task is parked. A later run${when} goes on with the same conversation.`];
}
/** Puts the report into the task's comments, its pull request's too. Returns the first one's address. */
async function announce({ directory, settings }, { manifest, isKept }, report, audience) {
    const { stamp: before, spots } = directory.load('posting');
    const failures = before.failures === undefined ? undefined : (0,streak/* failuresAfter */.k$)(before.failures, manifest, isKept);
    const stamp = { ...before, failures };
    const notes = [...(report.notes ?? []), ...((failures ?? 0) >= streak/* MAX_FAILURES */.T9 ? [streak/* SET_ASIDE */.CO] : [])];
    const pull = manifest.delivery?.pull_request;
    const isNew = pull && spots.length > 0 && !spots.some(({ thread }) => thread === pull);
    const urls = [];
    for (const spot of [...spots, ...(isNew ? [{ thread: pull }] : [])]) {
        const body = () => (0,markdown/* finalComment */.Qb)({ ...report, notes }, stamp);
        urls.push((await (0,thread/* postComment */.G)({ ...audience, settings }, stamp, spot, COMMENT_LIMIT_MS, body))?.url);
    }
    return urls.find(Boolean);
}

// EXTERNAL MODULE: ./src/batch/enrol.ts + 4 modules
var enrol = __webpack_require__(79436);
// EXTERNAL MODULE: ./src/claude/environment.ts
var claude_environment = __webpack_require__(79435);
// EXTERNAL MODULE: ./src/github/pulls.ts
var pulls = __webpack_require__(74487);
// EXTERNAL MODULE: ./src/monitor/journal.ts + 1 modules
var monitor_journal = __webpack_require__(56583);
// EXTERNAL MODULE: ./src/monitor/notify.ts
var notify = __webpack_require__(17737);
// EXTERNAL MODULE: ./src/monitor/work.ts + 1 modules
var monitor_work = __webpack_require__(99793);
// EXTERNAL MODULE: ./src/report/sections.ts
var sections = __webpack_require__(43844);
;// CONCATENATED MODULE: ./src/report/pull-request.ts





/** It leaves room for what people add to the description. */
const BODY_BYTES = 40_000;
/** On a merge, GitHub closes any issue that follows such a word, and only ours is meant. */
const withoutClosing = (text) => text.replace(/\b(clos|fi|resolv)(?=(?:e[sd]?|x|xe[sd])\b[\s:*_]*(?:[\w.-]+\/[\w.-]+)?(?:#\d|GH-\d|https?:))/gi, '$1\u200B');
const SUMMARY = /<!-- longhaul-summary -->\n[^]*?\n<!-- longhaul-summary end -->/g;
function pullDescription(manifest, { closes, pull }, { runUrl, caveats, before }) {
    const { status, reason, message, result, checks, task_name: name } = manifest;
    const why = `**This work is unfinished: ${(0,task_outcome/* statusLabel */.Rh)(status, reason)}.** ${(0,inert/* inertProse */.CH)((0,task_text/* brief */.dh)(message ?? '', 2000))}`;
    const aside = `It is kept off the branch of #${pull ?? ''}. Ask again there to carry on from here, or close this to drop it.`;
    return (0,markdown/* fitted */.$5)(BODY_BYTES, (room) => {
        const summary = result &&
            `<!-- longhaul-summary -->\n\n${(0,inert/* quoted */.TL)((0,task_text/* clip */.$Q)(result, 20_000 * room))}\n\n<!-- longhaul-summary end -->`;
        const earlier = (before.match(SUMMARY) ?? [])
            .filter((other) => other !== summary)
            .slice(0, Math.floor(8 * room));
        const account = [
            ...(status === 'completed' ? [] : [why, ...(pull === undefined ? [] : [aside])]),
            ...(summary ? [summary] : []),
            ...(earlier.length > 0 ? ['Earlier runs said:', ...earlier] : []),
            ...sections/* review */.NQ(manifest, room),
            ...(checks.length === 0 ? ['No `verify` command has checked this work.'] : []),
            ...caveats.map((caveat) => `⚠️ ${(0,inert/* inertProse */.CH)(caveat)}`),
            ...sections/* facts */.Ix(manifest),
        ];
        return [
            withoutClosing(account.join('\n\n')),
            ...(closes === undefined ? [] : [`Closes #${closes}`]),
            `By Longhaul, task ${withoutClosing((0,inert/* code */.aY)(name))}. The figures are those of [its last run](${runUrl}).`,
        ].join('\n\n');
    });
}

// EXTERNAL MODULE: ./src/store/manifest.ts + 1 modules
var store_manifest = __webpack_require__(62769);
// EXTERNAL MODULE: ./src/github/marker.ts
var marker = __webpack_require__(14329);
// EXTERNAL MODULE: ./src/github/retry.ts
var retry = __webpack_require__(48129);
;// CONCATENATED MODULE: ./src/delivery/pull-request.ts



/** Opens the task's pull request, or brings the open one up to date. What people wrote in it stays. */
async function settlePull(api, open, id, wanted, warn) {
    const section = (0,marker/* formatSection */.$R)(id, wanted.body);
    if (!open)
        return (0,pulls/* createPull */.G7)(api, { ...wanted, body: section });
    const body = marker/* SECTION */.wn.test(open.body)
        ? open.body.replace(marker/* SECTION */.wn, () => section)
        : `${open.body}\n\n${section}`.trimStart();
    const isRetitled = !wanted.draft && open.title.startsWith(pulls/* UNFINISHED */.yA);
    const title = isRetitled ? open.title.slice(pulls/* UNFINISHED */.yA.length) : undefined;
    if (body !== open.body || isRetitled)
        await (0,pulls/* editPull */.co)(api, open.number, { body, title });
    if (open.isDraft === wanted.draft)
        return open;
    try {
        await (0,pulls/* setDraft */.iR)(api, open, wanted.draft);
        return { ...open, isDraft: wanted.draft };
    }
    catch (error) {
        const state = wanted.draft ? 'a draft' : 'ready for review';
        warn(`Pull request #${open.number} could not be marked as ${state} (${(0,retry/* whatGitHubSaid */.DL)(error)}). Do that by hand.`);
        return open;
    }
}

// EXTERNAL MODULE: ./src/delivery/refusals.ts
var refusals = __webpack_require__(52535);
// EXTERNAL MODULE: ./src/git/commits.ts
var commits = __webpack_require__(39102);
// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(66185);
// EXTERNAL MODULE: ./src/monitor/courier.ts
var courier = __webpack_require__(44177);
// EXTERNAL MODULE: ./src/git/courier.ts
var git_courier = __webpack_require__(82387);
// EXTERNAL MODULE: ./src/git/git.ts
var git = __webpack_require__(10308);
// EXTERNAL MODULE: ./src/system/clock.ts
var clock = __webpack_require__(13347);
// EXTERNAL MODULE: ./src/delivery/branches.ts
var branches = __webpack_require__(1518);
;// CONCATENATED MODULE: ./src/delivery/push.ts






const TRIES = 4;
const WORTH_ANOTHER_TRY = /fetch first|non-fast-forward|cannot lock ref.*but expected|reference already exists|error: 5\d\d|Could not resolve host|Failed to connect|Connection re|unexpected disconnect|Empty reply/i;
/** Pushes on top of whatever the branch holds by now, and returns the branch as it is then. */
async function pushWork(shipment) {
    const { route } = shipment;
    for (let tries = 1;; tries++) {
        try {
            const { branches } = await (0,git_courier/* listHeads */.Y3)(route);
            const { branch, tip } = await fit(shipment, branches);
            if (tip !== branch.tip)
                await (0,git_courier/* pushCommit */.Sq)(route, tip, branch.name);
            return { ...branch, tip };
        }
        catch (error) {
            const isPassing = error instanceof git_courier/* RemoteError */.Hi && WORTH_ANOTHER_TRY.test(error.message);
            if (!isPassing || tries >= TRIES)
                throw error;
            await (0,clock/* sleep */.yy)(250 * 2 ** tries, route.signal);
        }
    }
}
async function fit({ route, api, commission, destination, start, tip, isComplete }, heads) {
    const { base, continuesFrom } = destination;
    const onTopOf = async (name, seen, from) => {
        const now = heads.get(name);
        if (now === undefined)
            throw new Error(`the branch ${name} was deleted meanwhile`);
        await (0,git_courier/* fetchCommit */.iH)(route, now, `refs/heads/${name}`);
        // A branch that was set back is an ancestor too, and what was dropped must not come back.
        const isUnmoved = now === from || (now === seen && (await (0,git/* isAncestor */.QX)(route.courier, now, tip)));
        return isUnmoved ? tip : (0,commits/* replay */.e)(route.courier, [from, tip], now);
    };
    if (api && commission.pull !== undefined && isComplete) {
        const openPull = await (0,pulls/* getPull */.Cs)(api, commission.pull);
        if (!openPull.isOpen)
            throw new Error(`pull request #${openPull.number} was closed or merged meanwhile`);
        const branch = { name: base.name, tip: heads.get(base.name), openPull };
        return { branch, tip: await onTopOf(base.name, base.tip, continuesFrom ?? start) };
    }
    const branch = await (0,branches/* chooseBranch */.i)(commission.branch, heads, api);
    if (branch.tip)
        return { branch, tip: await onTopOf(branch.name, destination.branch.tip, start) };
    // What the task started from may have been squashed into the base, and must not come in twice.
    const earlier = continuesFrom && destination.branch.openPull;
    const isMerged = api && earlier && (await (0,pulls/* getPull */.Cs)(api, earlier.number)).isMerged;
    return { branch, tip: isMerged ? await onTopOf(base.name, undefined, start) : tip };
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/git/patch.ts + 1 modules
var patch = __webpack_require__(5246);
;// CONCATENATED MODULE: ./src/delivery/scan.ts



const LFS_POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1$|^oid sha256:[\da-f]{64}$/m;
/** Throws if any of these commits must not be pushed. Lines that were there before do not count. */
async function checkCommits(courier, range, redact) {
    const holdsSecret = (text) => redact(text) !== text;
    const log = ['log', '--ignore-missing'];
    const messages = await (0,git/* git */.$Y)(courier, [...log, '--format=%an %ae %cn %ce%n%B', ...range]);
    if (holdsSecret(String(messages)))
        throw new Error('a commit message holds a secret');
    const stdoutPath = (0,external_node_path_.join)(courier.storeDir, 'outgoing.patch');
    const asText = ['--format=', '--patch', '--cc', '--text', '--unified=0', '--find-renames'];
    await (0,git/* git */.$Y)(courier, ['-c', 'core.quotePath=false', ...log, ...asText, ...range], { stdoutPath });
    for await (const section of (0,patch/* sectionsOf */.K)(stdoutPath)) {
        const lines = section.split('\n');
        const header = lines[0] ?? '';
        const added = lines
            .flatMap((line) => (/^ ?\+/.test(line) ? line.replace(/^ ?\+/, '') : []))
            .join('\n');
        const file = Buffer.from(/ "?b\/(.*?)"?$/.exec(header)?.[1] ?? 'a merge', 'latin1').toString();
        // Without the zeros, UTF-16 reads as plain text.
        const readings = [header, added, ...(added.includes('\0') ? [added.replaceAll('\0', '')] : [])];
        if (readings.some(holdsSecret))
            throw new Error(`a change to ${file} holds a secret`);
        if (lines.length < 16 && LFS_POINTER.test(added)) {
            throw new Error(`${file} is stored in Git LFS, to which Longhaul does not upload`);
        }
    }
}

;// CONCATENATED MODULE: ./src/delivery/ship.ts










const titleOf = (task) => withoutClosing((0,task_text/* brief */.dh)(task.clean((0,monitor_task/* loadCommission */._G)(task.directory).title), 200));
/** Commits, checks and pushes. Undefined if there is nothing new, and no earlier work is now complete. */
async function ship(task, { status, reason, changes }, destination, { api, pass, signal }) {
    const { directory, record } = task;
    const whole = (0,monitor_work/* workOf */.LT)(task);
    if (changes?.problem && !whole)
        throw new Error('it could not be read from the work tree');
    if (!whole || !record.workplace)
        return undefined;
    const { identity, holdsEarlierWork } = record.workplace;
    const commission = (0,monitor_task/* loadCommission */._G)(directory);
    const sent = directory.load('sent');
    const work = sent
        ? { ...whole, start: sent.commit, head: undefined, baseline: sent.final }
        : whole;
    const isComplete = status === 'completed';
    const message = titleOf(task) + (isComplete ? '' : `\n\nUnfinished: ${(0,task_outcome/* statusLabel */.Rh)(status, reason)}.`);
    // A mere question on someone's pull request must not push the draft that waits beside it.
    const isUnrelated = commission.pull !== undefined && holdsEarlierWork;
    const completesEarlier = isComplete && destination.continuesFrom !== undefined && !isUnrelated;
    return (0,courier/* withCourier */.I)(task, work, async (courier) => {
        const { start, upstream = start } = work;
        const { tip } = await (0,commits/* commitWork */.H)(courier, work, message, identity);
        if (tip === start && !sent && !completesEarlier)
            return undefined;
        const known = [start, upstream, destination.base.tip].map((commit) => `^${commit}`);
        await checkCommits(courier, [tip, ...known], task.redact);
        const route = { courier, remote: destination.remote, pass, signal };
        const branch = await pushWork({ route, api, commission, destination, start, tip, isComplete });
        directory.save('sent', { commit: branch.tip, final: work.final });
        const moved = `${branch.name} had moved, so the work was put on top of it. Nothing has checked the two together.`;
        const caveats = [...(branch.tip === tip ? [] : [moved]), ...(await leftBehind(courier, whole))];
        return { ...branch, caveats: caveats.map((caveat) => (0,task_text/* brief */.dh)(task.clean(caveat), 600)) };
    });
}
async function leftBehind(courier, { start, baseline }) {
    const paths = (await (0,trees/* differences */.tX)(courier, start, baseline))
        .filter(({ before }) => !(0,trees/* isAbsent */.W0)(before) && !(0,trees/* isSubmodule */.Xz)(before))
        .map(trees/* readablePath */.qR);
    return paths.length === 0
        ? []
        : [
            `The task ran with changes that were there before it and are not on its branch: ${paths.slice(0, 20).join(', ')}.`,
        ];
}

;// CONCATENATED MODULE: ./src/delivery/deliver.ts













const NOTIFY_AFTER_CANCEL_MS = 2000;
/** Takes the work of a task that has ended to its branch and pull request, if it is to go there. */
async function deliver(task, manifest, carrier) {
    const destination = task.directory.load('destination');
    if (!destination)
        return manifest;
    const delivery = await attempt(task, manifest, destination, carrier);
    const journal = new monitor_journal/* Journal */.C(task, carrier.mirror);
    if (delivery.problem)
        journal.say(delivery.problem);
    else if (delivery.state === 'delivered') {
        journal.say(`the work is on ${[delivery.branch, delivery.pull_request_url].filter(Boolean).join(': ')}`);
    }
    const isSpoilt = manifest.status === 'completed' && delivery.state === 'failed';
    const amended = {
        ...manifest,
        ...(isSpoilt && { reason: task_outcome/* NOT_DELIVERED */.Zg, message: delivery.problem }),
        output_tail: (0,to_manifest/* logTail */.RB)(task, to_manifest/* TAIL_LINES */.r6),
        delivery,
    };
    journal.guard(() => {
        (0,store_manifest/* writeManifest */.HN)(task.directory, amended);
    });
    const cutoff = manifest.status === 'cancelled' ? AbortSignal.timeout(NOTIFY_AFTER_CANCEL_MS) : undefined;
    await (0,notify/* notify */.m)(task, journal, amended, cutoff);
    return amended;
}
const toDelivery = (state, pull, branch, commit) => ({
    state,
    branch: branch ?? pull?.branch ?? null,
    commit: commit ?? null,
    pull_request: pull?.number ?? null,
    pull_request_url: pull?.url ?? null,
    is_draft: pull?.isDraft ?? false,
    problem: null,
});
async function attempt(task, ended, destination, carrier) {
    const { github, warn } = carrier;
    const commission = (0,monitor_task/* loadCommission */._G)(task.directory);
    const gaps = (0,monitor_work/* gapsIn */.vY)(task).join('; ');
    const missing = gaps &&
        task.clean(`Part of the work could not be delivered: ${(0,task_text/* sentence */.em)((0,task_text/* brief */.dh)(task.clean(gaps), 600))} Make that part by hand, or ask again.`);
    // Work with a part missing goes out as unfinished work does.
    const isSpoilt = missing !== '' && ended.status === 'completed';
    const manifest = isSpoilt
        ? { ...ended, status: 'failed', reason: task_outcome/* NOT_DELIVERED */.Zg, message: missing }
        : ended;
    const result = (delivery) => isSpoilt ? { ...delivery, state: 'failed', problem: missing } : delivery;
    const isComplete = manifest.status === 'completed';
    let pushed;
    try {
        const hasPulls = commission.deliver === 'pull-request' || commission.pull !== undefined;
        const api = hasPulls ? await github?.api() : undefined;
        pushed = await ship(task, manifest, destination, {
            api,
            pass: github?.pass,
            signal: carrier.signal,
        });
        if (!pushed)
            return result(toDelivery('no-change', destination.branch.openPull));
        const { name, tip, openPull, caveats } = pushed;
        caveats.forEach(warn);
        if (!api)
            return result(toDelivery('delivered', undefined, name, tip));
        if (commission.pull !== undefined && isComplete) {
            // The draft's commits have gone along. If they kept their ids, GitHub has closed it already.
            const draft = destination.continuesFrom && destination.branch.openPull;
            if (draft)
                await (0,pulls/* editPull */.co)(api, draft.number, { state: 'closed' }).catch(() => undefined);
            return toDelivery('delivered', openPull, name, tip);
        }
        const account = { runUrl: github?.runUrl ?? '', caveats, before: openPull?.body ?? '' };
        const wanted = {
            title: titleOf(task),
            body: pullDescription(manifest, commission, account),
            head: name,
            base: destination.base.name,
            draft: !isComplete,
        };
        return result(toDelivery('delivered', await settlePull(api, openPull, commission.id, wanted, warn), name, tip));
    }
    catch (error) {
        const lead = pushed
            ? `The work is on the branch ${pushed.name}, but its pull request could not be opened or updated`
            : 'The work was not pushed';
        const patch = `To take it over by hand, ${github ? "download the run's artifact and " : ''}run \`git apply changes.patch\`.`;
        const problem = task.clean(`${lead}: ${(0,refusals/* explainRefusal */.G)(error, task.clean)} ${patch}`);
        return { ...toDelivery('failed', pushed?.openPull, pushed?.name, pushed?.tip), problem };
    }
}

// EXTERNAL MODULE: ./src/monitor/baseline.ts
var baseline = __webpack_require__(67879);
// EXTERNAL MODULE: ./src/monitor/drive.ts + 26 modules
var drive = __webpack_require__(79779);
// EXTERNAL MODULE: ./src/review/reviewers.ts + 3 modules
var reviewers = __webpack_require__(83180);
// EXTERNAL MODULE: ./src/task/policy.ts
var policy = __webpack_require__(39651);
// EXTERNAL MODULE: ./src/task/state.ts
var state = __webpack_require__(15340);
// EXTERNAL MODULE: ./src/action/checkpoints.ts
var checkpoints = __webpack_require__(10493);
;// CONCATENATED MODULE: ./src/action/outputs.ts



/** A job's outputs may take 1 MB together, and one that goes into a variable 128 KiB. */
const RESULT_LENGTH = 30_000;
const STRUCTURED_OUTPUT_LENGTH = 200_000;
/** A batch as one result: that of its worst task, with the sums of all. */
function summarise(tasks) {
    const worst = (0,task_outcome/* worstOf */.hm)(tasks.toSorted((a, b) => Number(b.reason !== null) - Number(a.reason !== null)));
    return {
        status: worst?.status ?? 'skipped',
        reason: worst ? worst.reason : 'no-tasks',
        result: tasks
            .map((task) => `${task.task_name}: ${(0,task_outcome/* statusLabel */.Rh)(task.status, task.reason)}`)
            .join('\n'),
        cost_usd: (0,directory/* toBatch */.W)(tasks).cost_usd,
        attempts: tasks.flatMap(({ attempts }) => attempts),
    };
}
/** actions/github-script sets an output named `result` itself, after ours. */
const stepOutputName = (name) => (name === 'result' ? 'final-message' : name);
const structuredJson = ({ structured_output: value = null }) => value === null ? '' : JSON.stringify(value);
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
        help: "The agent's final message, cut to 30,000 characters. For a batch, a line for each task.",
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
    'manifest-path': {
        help: 'The path of manifest.json, or of batch.json.',
        from: ({ manifestPath }) => manifestPath,
    },
    'artifact-url': {
        help: 'Where to download the artifact.',
        from: ({ artifactUrl }) => artifactUrl,
    },
    'comment-url': { help: "The task's comment.", from: ({ commentUrl }) => commentUrl },
    branch: {
        help: 'The branch that holds the work.',
        from: ({ manifest }) => manifest.delivery?.branch,
    },
    'pull-request-url': {
        help: 'The pull request that holds the work.',
        from: ({ manifest }) => manifest.delivery?.pull_request_url,
    },
};

// EXTERNAL MODULE: ./src/action/step-environment.ts
var step_environment = __webpack_require__(58450);
;// CONCATENATED MODULE: ./src/action/upload.ts



const LIMIT_MS = 150_000;
/** Returns the artifact's address, and its name, which differs from the wanted one if that was taken. */
async function upload(job, title, wanted) {
    if (!job.hasArtifactApi)
        throw new Error('GitHub Enterprise Server has no API for it');
    const { uploadArtifact } = await Promise.all(/* import() */[__webpack_require__.e(351), __webpack_require__.e(645), __webpack_require__.e(721)]).then(__webpack_require__.bind(__webpack_require__, 49721));
    const { id, name } = await (0,clock/* within */.ux)(LIMIT_MS, core/* group */.Os(title, () => uploadArtifact(wanted)));
    return { url: `${(0,github_job/* runUrl */.Vp)(job)}/artifacts/${id}`, name };
}

;// CONCATENATED MODULE: ./src/action/closing.ts




















/** Makes a task's files final, delivers its work and stores its checkpoint. */
async function closeTask(task, closer) {
    const { job, mirror, warn, signal, pass, api } = closer;
    const resting = (0,enrol/* restingManifest */.w7)(task.directory);
    if (resting)
        return { manifest: resting, isKept: await store(task, resting, closer, true) };
    const host = { mirror, reviewers: (0,reviewers/* createReviewers */.J)(task) };
    const settled = await (0,drive/* settleTask */.b)(task, host, closer.unfinished).catch((error) => {
        const message = `The task's files could not be made final: ${(0,task_text/* sentence */.em)((0,errors/* errorMessage */.gJ)(error))}`;
        return (0,to_manifest/* toManifest */.Jq)(task, (0,state/* finish */.O9)((0,state/* initialState */.ue)(0), (0,task_outcome/* failed */.gz)('internal-error', message), Date.now()));
    });
    for (const caveat of await caveatsOf(task, settled))
        warn(caveat);
    const manifest = await deliver(task, settled, {
        mirror,
        warn,
        signal,
        github: { pass, api, runUrl: (0,github_job/* runUrl */.Vp)(job) },
    });
    return {
        manifest,
        isKept: (await store(task, manifest, closer, false)) && (0,task_outcome/* isParked */.S2)(manifest.status),
    };
}
/** Says whether the task's newest checkpoint is up to date. */
async function store(task, manifest, closer, rests) {
    const { environment, job, warn } = closer;
    const { directory, settings, clean } = task;
    const key = (0,step_environment/* checkpointKey */.s4)(environment);
    if (key === undefined)
        return false;
    try {
        if (!rests) {
            const { park } = await __webpack_require__.e(/* import() */ 44).then(__webpack_require__.bind(__webpack_require__, 48044));
            await park(task, manifest, key, [
                ...(0,step_environment/* credentialsIn */.Wr)(environment),
                ...(0,claude_environment/* modelCredentials */.MT)((0,step_environment/* withCredentials */.tE)(environment)),
            ]);
        }
        if (!(0,external_node_fs_.existsSync)(directory.checkpoint))
            return directory.load('taken-over') !== undefined;
        const { id } = (0,monitor_task/* loadCommission */._G)(directory);
        const wasParked = directory.load('taken-over') !== undefined;
        const isDueAgain = manifest.status === 'suspended' || (wasParked && (0,policy/* isCutShort */.zy)(manifest));
        const rename = (number) => (0,checkpoints/* checkpointName */.s7)(id, isDueAgain, number);
        const files = [directory.checkpoint];
        const { retentionDays } = settings;
        await upload(job, 'Upload the checkpoint', {
            name: rename(1),
            rename,
            root: directory.path,
            files,
            retentionDays,
        });
        return true;
    }
    catch (error) {
        warn(`No checkpoint was stored, so a later run starts afresh or from an older one: ${(0,task_text/* sentence */.em)((0,task_text/* brief */.dh)(clean((0,errors/* errorMessage */.gJ)(error)), 300))}`);
        return false;
    }
}
/** What a green step would otherwise hide. */
async function caveatsOf(task, manifest) {
    const { status, changes, attempts, supervisor, project_dir: directory } = manifest;
    const isUntracked = !changes &&
        attempts.length > 0 &&
        (0,baseline/* baselineOf */.Bv)(task) !== undefined &&
        (await (0,monitor_work/* hasWorkChanged */.aL)(task).catch(() => false));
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

;// CONCATENATED MODULE: ./src/action/conclusion.ts




/** Passes or fails the step. A parked task passes only once its checkpoint is stored. */
function conclude(tasks, isBatch) {
    for (const { manifest, isKept } of tasks) {
        const { status, reason, message, delivery, task_name: name } = manifest;
        const causes = new Set([message, delivery?.problem].filter(Boolean));
        const line = `Longhaul${isBatch ? ` ${name}` : ''}: ${(0,task_outcome/* statusLabel */.Rh)(status, reason)}. ${[...causes].join(' ')}`;
        const text = (0,workflow_commands/* defuseCommands */.p)((0,task_text/* brief */.dh)(line, 2500));
        const hasPassed = status === 'completed' || status === 'skipped' || isKept;
        if (!hasPassed || delivery?.state === 'failed')
            core/* setFailed */.C1(text);
        else if (isKept)
            core/* warning */.$e(`${text} It is parked${status === 'suspended' ? ', and a later run goes on with it' : ' until it gets an answer, by a comment or `longhaul resume`, or another prompt'}.`);
    }
}

// EXTERNAL MODULE: ./src/action/job-log.ts
var job_log = __webpack_require__(16898);
;// CONCATENATED MODULE: ./src/action/publish.ts
























/** It outlasts a secondary rate limit, which most often asks for a minute. */
const REQUEST_LIMIT_MS = 75_000;
/** A cancelled job has about five minutes left, and the artifact and the comment need theirs. */
const PUSH_AFTER_CANCEL_MS = 60_000;
const MONITOR_LOST = (0,task_outcome/* failed */.gz)('monitor-lost', "Longhaul's monitor was killed before the task ended, most often because the runner ran out of memory. The agent has been stopped and the work so far is kept. Run the job again.");
/** The last step, which always runs. Each report is tried even when another has failed. */
async function publish(environment) {
    const path = environment.LONGHAUL_DIRECTORY;
    if (!path) {
        const { status, reason = '' } = unfinishedOutcome(environment);
        core/* setOutput */.uH('status', status);
        core/* setOutput */.uH('reason', reason);
        return;
    }
    const job = (0,github_job/* readJob */.cd)(environment);
    const folder = new directory/* BatchDirectory */.u(path);
    const batch = folder.plan() && folder;
    const members = await closeAll(batch?.members() ?? [new store_directory/* TaskDirectory */.p(path)], batch !== undefined, environment, job);
    const manifests = members.map(({ manifest }) => manifest);
    const single = batch ? undefined : members[0];
    const general = [];
    const warn = single?.warn ?? warner(general, members[0]?.task.clean ?? String);
    const attempt = (what, write) => {
        try {
            write();
        }
        catch (error) {
            warn(`${what} could not be written: ${(0,task_text/* sentence */.em)((0,errors/* errorMessage */.gJ)(error))}`);
        }
    };
    attempt('batch.json', () => batch?.write(manifests));
    const artifactUrl = await uploadReports(members, batch, path, job, warn);
    const reportOf = (member) => ({
        manifest: member.manifest,
        tail: (0,to_manifest/* logTail */.RB)(member.task, member.task.settings.tailLines),
        runUrl: (0,github_job/* runUrl */.Vp)(job),
        artifactUrl,
        notes: outlook(member, member.task.settings.triggerPhrase),
        warnings: member.warnings,
    });
    const commentUrls = [];
    for (const member of members) {
        const audience = { job, token: (0,step_environment/* githubToken */.bU)(environment), warn: member.warn };
        commentUrls.push(await announce(member.task, member, reportOf(member), audience));
    }
    attempt('The job summary', () => {
        const warnings = [...general, ...members.flatMap((member) => member.warnings)];
        const summary = single
            ? (0,markdown/* jobSummary */.sp)(reportOf(single))
            : (0,report_batch/* batchSummary */.xC)(manifests, warnings, [(0,markdown/* links */.yJ)({ runUrl: (0,github_job/* runUrl */.Vp)(job), artifactUrl })]);
        (0,external_node_fs_.appendFileSync)(environment.GITHUB_STEP_SUMMARY ?? '/dev/null', summary);
    });
    const published = {
        manifest: single?.manifest ?? summarise(manifests),
        tail: single && reportOf(single).tail,
        outputDir: path,
        manifestPath: single?.task.directory.report('manifest') ?? folder.report,
        artifactUrl,
        commentUrl: single && commentUrls[0],
    };
    attempt('The outputs', () => {
        for (const [name, { from }] of Object.entries(OUTPUTS))
            core/* setOutput */.uH(stepOutputName(name), String(from(published) ?? ''));
    });
    conclude(members, batch !== undefined);
}
const warner = (warnings, clean) => (message) => {
    warnings.push(clean(message));
    core/* warning */.$e((0,workflow_commands/* defuseCommands */.p)(clean(message)));
};
async function closeAll(directories, isBatch, environment, job) {
    const outcome = unfinishedOutcome(environment);
    const signal = outcome === task_outcome/* CANCELLED */.gD ? AbortSignal.timeout(PUSH_AFTER_CANCEL_MS) : undefined;
    const common = { ...(0,access/* accessFrom */.l)(environment, job, REQUEST_LIMIT_MS), environment, job, signal };
    const members = [];
    for (const directory of directories) {
        const task = (0,monitor_task/* openTask */.aS)(directory, (0,step_environment/* withCredentials */.tE)(environment), (0,step_environment/* credentialsIn */.Wr)(environment));
        const warnings = [];
        const warn = warner(warnings, (text) => task.clean(isBatch ? `${task.record.name}: ${text}` : text));
        const unfinished = isBatch && (0,files/* sizeOf */.$d)(directory.report('log')) === 0 ? (0,task_outcome/* neverStarted */.wK)(outcome) : outcome;
        const closer = {
            ...common,
            unfinished,
            warn,
            mirror: isBatch ? (0,pool/* prefixed */.g)(task, job_log/* mirror */.e) : job_log/* mirror */.e,
        };
        members.push({ ...(await closeTask(task, closer)), task, warnings, warn });
    }
    return members;
}
/** The outcome of a task that the run step did not bring to an end. */
function unfinishedOutcome(environment) {
    const { LONGHAUL_SETUP_REASON: reason, LONGHAUL_SETUP_MESSAGE: message = '' } = environment;
    if (environment.LONGHAUL_JOB_STATUS === 'cancelled')
        return task_outcome/* CANCELLED */.gD;
    if (!reason)
        return MONITOR_LOST;
    return (environment.LONGHAUL_SETUP_STATUS === 'skipped' ? task_outcome/* skipped */.hT : task_outcome/* failed */.gz)(reason, message);
}
/** Returns the artifact's address. */
async function uploadReports(members, batch, root, job, warn) {
    const first = members[0]?.task;
    const { artifactName, retentionDays } = batch?.plan() ?? first?.settings ?? {};
    const clean = first?.clean ?? String;
    const title = batch ? 'batch' : (0,task_text/* slug */.yR)(clean(first?.record.name ?? ''));
    const wanted = artifactName ?? `longhaul-${title}-${(0,external_node_crypto_.randomBytes)(4).toString('hex')}`;
    const files = [
        ...(batch ? [batch.report] : []),
        ...members.flatMap(({ task }) => task.directory.reports()),
    ];
    try {
        const { url, name } = await upload(job, 'Upload the artifact', {
            name: wanted,
            root,
            files,
            retentionDays,
        });
        if (name !== wanted)
            warn(`This run has an artifact named ${wanted} already, so this one is ${name}.`);
        return url;
    }
    catch (error) {
        warn(`The artifact could not be uploaded: ${(0,task_text/* sentence */.em)((0,task_text/* brief */.dh)(clean((0,errors/* errorMessage */.gJ)(error)), 300))} The log, manifest and patch are on the runner in ${root} (the \`output-dir\` output), where a later step can take them.`);
        return undefined;
    }
}


/***/ }),

/***/ 43970:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CO: () => (/* binding */ SET_ASIDE),
/* harmony export */   T9: () => (/* binding */ MAX_FAILURES),
/* harmony export */   k$: () => (/* binding */ failuresAfter)
/* harmony export */ });
/* harmony import */ var _report_batch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90338);
/* harmony import */ var _task_policy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39651);
// An issue that fails night after night must not go on costing money.


const MAX_FAILURES = 3;
const SET_ASIDE = `**Set aside:** this has failed ${MAX_FAILURES} runs in a row, and later batches will skip it. To try again, remove the label and add it again.`;
/** What is not the task's own doing neither counts nor clears the count. */
function failuresAfter(before, manifest, isKept) {
    const { status, reason } = manifest;
    if (status === 'completed' && reason === null)
        return 0;
    const isBlameless = isKept ||
        (0,_report_batch_js__WEBPACK_IMPORTED_MODULE_0__/* .wasNeverStarted */ .BW)(manifest) ||
        ['cancelled', 'suspended', 'skipped'].includes(status) ||
        (0,_task_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .isCutShort */ .zy)(manifest);
    return before + (isBlameless ? 0 : 1);
}


/***/ }),

/***/ 39102:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ commitWork),
/* harmony export */   e: () => (/* binding */ replay)
/* harmony export */ });
/* harmony import */ var _checkout_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58106);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10308);
/* harmony import */ var _peel_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26016);
/* harmony import */ var _transplant_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65841);
/* harmony import */ var _trees_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66185);





/** The work as commits on its start. History that the agent rewrote becomes one commit. */
async function commitWork(courier, work, message, identity) {
    const { start, head = start, baseline, final, seen, upstream } = work;
    const onto = await (0,_trees_js__WEBPACK_IMPORTED_MODULE_4__/* .treeOf */ .g7)(courier, start);
    await refuseSubmodules(courier, work);
    const tree = await (0,_transplant_js__WEBPACK_IMPORTED_MODULE_3__/* .transplant */ .s)(courier, { from: baseline, to: final, onto }, 'overwrite');
    const caughtUpTo = (await (0,_peel_js__WEBPACK_IMPORTED_MODULE_2__/* .catchUp */ .x)(courier, start, head, upstream))?.to;
    if (tree === onto && !caughtUpTo)
        return { own: start, tip: start };
    let own = start;
    for (const commit of await lineBetween(courier, start, head)) {
        const trees = { from: seen, to: await (0,_trees_js__WEBPACK_IMPORTED_MODULE_4__/* .treeOf */ .g7)(courier, commit), onto };
        const cleaned = await (0,_peel_js__WEBPACK_IMPORTED_MODULE_2__/* .peel */ .z)(courier, trees, { start, head: commit, upstream });
        own = await copyCommit(courier, commit, cleaned.tree, own);
    }
    // A rebase could only be pushed by force, so it becomes a merge.
    const parents = [own, ...(caughtUpTo && own === start ? [caughtUpTo] : [])];
    if (parents.length === 1 && (await (0,_trees_js__WEBPACK_IMPORTED_MODULE_4__/* .treeOf */ .g7)(courier, own)) === tree)
        return { own, tip: own };
    const args = ['commit-tree', ...parents.flatMap((parent) => ['-p', parent]), tree];
    const input = Buffer.from(`${message}\n`);
    const tip = await (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .gitLine */ .JG)(courier, args, { input, variables: (0,_checkout_js__WEBPACK_IMPORTED_MODULE_0__/* .identityVariables */ .or)(identity) });
    return { own: parents.length > 1 ? tip : own, tip };
}
/** The commits after `from` up to `tip`, made again on `onto`. Throws a `Conflict` if they clash. */
async function replay(courier, [from, tip], onto) {
    const line = await lineBetween(courier, from, tip);
    if (line.length === 0 && from !== tip)
        throw new Error('the two histories have parted');
    let last = onto;
    for (const commit of line) {
        const trees = {
            from: await (0,_trees_js__WEBPACK_IMPORTED_MODULE_4__/* .treeOf */ .g7)(courier, `${commit}^`),
            to: await (0,_trees_js__WEBPACK_IMPORTED_MODULE_4__/* .treeOf */ .g7)(courier, commit),
            onto: await (0,_trees_js__WEBPACK_IMPORTED_MODULE_4__/* .treeOf */ .g7)(courier, last),
        };
        const tree = await (0,_transplant_js__WEBPACK_IMPORTED_MODULE_3__/* .transplant */ .s)(courier, trees, 'refuse');
        if (tree !== trees.onto)
            last = await copyCommit(courier, commit, tree, last);
    }
    return last;
}
/** Oldest first. Empty unless first parents lead from `tip` back to `from`. */
async function lineBetween(place, from, tip = from) {
    const list = await (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .gitLine */ .JG)(place, ['rev-list', '--first-parent', '--reverse', tip, `^${from}`]);
    const line = list.match(/\w+/g) ?? [];
    return line[0] && (await (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .findCommit */ .fq)(place, `${line[0]}^`)) === from ? line : [];
}
/** With its author, message and further parents. Where nothing differs, it keeps its id too. */
async function copyCommit(place, commit, tree, parent) {
    const raw = (await (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(place, ['cat-file', 'commit', commit])).toString('latin1');
    const moved = raw.replace(/^tree \w+\nparent \w+/, `tree ${tree}\nparent ${parent}`);
    if (moved === raw)
        return commit;
    const bodyStart = moved.indexOf('\n\n');
    const unsigned = moved.slice(0, bodyStart).replace(/\ngpgsig.*(?:\n .*)*/g, '');
    const input = Buffer.from(unsigned + moved.slice(bodyStart), 'latin1');
    return (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .gitLine */ .JG)(place, ['hash-object', '-t', 'commit', '-w', '--stdin'], { input });
}
/** A snapshot holds a submodule's files, and a commit only a pointer into another repository. */
async function refuseSubmodules(place, { start, head = start, baseline, final }) {
    const pointers = [
        ...(await (0,_trees_js__WEBPACK_IMPORTED_MODULE_4__/* .differences */ .tX)(place, baseline, start)),
        ...(await (0,_trees_js__WEBPACK_IMPORTED_MODULE_4__/* .differences */ .tX)(place, start, head)),
    ];
    const submodules = pointers.filter(({ after }) => (0,_trees_js__WEBPACK_IMPORTED_MODULE_4__/* .isSubmodule */ .Xz)(after));
    if (submodules.length === 0)
        return;
    const changes = await (0,_trees_js__WEBPACK_IMPORTED_MODULE_4__/* .differences */ .tX)(place, baseline, final);
    const touched = submodules.find((inner) => changes.some(({ path }) => path.startsWith(`${inner.path}/`)));
    if (touched) {
        throw new Error(`the task added or changed the submodule ${(0,_trees_js__WEBPACK_IMPORTED_MODULE_4__/* .readablePath */ .qR)(touched)}, which is another repository`);
    }
}


/***/ }),

/***/ 44177:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ withCourier)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _claude_environment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79435);
/* harmony import */ var _git_checkout_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58106);
/* harmony import */ var _git_courier_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82387);





/** Lends `use` a courier that can read all of a task's work. It is new, so the agent never saw it. */
async function withCourier({ directory, record, environment: jobEnvironment }, { start }, use) {
    const { workplace, projectDir } = record;
    const environment = (0,_claude_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .scriptEnvironment */ .F5)(jobEnvironment);
    const shallow = workplace?.own
        ? (0,_git_courier_js__WEBPACK_IMPORTED_MODULE_4__/* .lenderAt */ .AM)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(workplace.own.path, '.git')).shallow
        : (workplace?.checkout.shallow ?? (await (0,_git_checkout_js__WEBPACK_IMPORTED_MODULE_3__/* .gitPath */ .C8)({ cwd: projectDir, environment }, 'shallow')));
    const lenders = [
        { objects: (0,_git_courier_js__WEBPACK_IMPORTED_MODULE_4__/* .lenderAt */ .AM)(directory.private('git')).objects, shallow },
        ...(workplace ? [(0,_git_courier_js__WEBPACK_IMPORTED_MODULE_4__/* .lenderAt */ .AM)(workplace.fetched)] : []),
    ];
    const path = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)(directory.private('courier-'));
    try {
        return await use(await (0,_git_courier_js__WEBPACK_IMPORTED_MODULE_4__/* .createCourier */ .uy)(path, lenders, [start], environment));
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(path, { recursive: true, force: true });
    }
}


/***/ }),

/***/ 90338:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BW: () => (/* binding */ wasNeverStarted),
/* harmony export */   xC: () => (/* binding */ batchSummary)
/* harmony export */ });
/* unused harmony export describeBatch */
/* harmony import */ var _task_outcome_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40741);
/* harmony import */ var _task_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61422);
/* harmony import */ var _inert_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51822);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54285);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43844);





const HEADER = ['Task', 'Status', 'Reason', 'Time', 'Restarts', 'Rounds', 'Cost', 'PR'];
const wasNeverStarted = ({ message }) => message?.startsWith(_task_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .NEVER_STARTED */ .dD) ?? false;
function rowOf(task, last) {
    const { task_name: name, status, reason, retry_count: restarts, rounds, attempts } = task;
    const why = [reason, wasNeverStarted(task) && 'never started'].filter(Boolean).join(', ');
    const time = attempts.length > 0 ? (0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .durationOf */ .cf)(task) : '';
    return [name, status, why, time, String(restarts), String(rounds), (0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .costOf */ .ho)(task), last];
}
function totals(tasks) {
    const counts = new Map();
    for (const { status } of tasks)
        counts.set(status, (counts.get(status) ?? 0) + 1);
    const cost = (0,_task_text_js__WEBPACK_IMPORTED_MODULE_3__/* .formatUsd */ .UK)(tasks.reduce((sum, task) => sum + task.cost_usd, 0), tasks.some((task) => task.cost_is_estimate));
    const parts = [...counts].map(([status, count]) => `${count} ${status}`);
    return `${(0,_task_text_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(tasks.length, 'task')}${parts.length > 0 ? ` (${parts.join(', ')})` : ''}, ${cost}`;
}
/** What a reader has to act on. */
const troubleOf = ({ status, message, delivery }) => delivery?.problem ?? (status === 'completed' ? undefined : (message ?? undefined));
/** The morning report. `footer` is Markdown of our own. */
function batchSummary(tasks, warnings, footer) {
    const rows = tasks.map((task) => {
        const { pull_request: number, pull_request_url: url, is_draft: isDraft, branch, } = task.delivery ?? {};
        const pull = url ? `[#${number ?? ''}](${url})${isDraft ? ' (draft)' : ''}` : (0,_inert_js__WEBPACK_IMPORTED_MODULE_4__/* .cell */ .Hn)(branch ?? '');
        return rowOf(task, pull)
            .with(0, (0,_inert_js__WEBPACK_IMPORTED_MODULE_4__/* .cell */ .Hn)(task.task_name))
            .with(1, `${(0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .iconOf */ .ZG)(task.status, task.reason)} ${task.status}`);
    });
    const worst = (0,_task_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .worstOf */ .hm)(tasks)?.status ?? 'skipped';
    const isUndelivered = tasks.some(({ delivery }) => delivery?.state === 'failed');
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .fitted */ .$5)(_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .SUMMARY_BYTES */ .R$, (room) => {
        const troubles = tasks.flatMap((task) => {
            const trouble = troubleOf(task);
            return trouble ? `- ${(0,_inert_js__WEBPACK_IMPORTED_MODULE_4__/* .cell */ .Hn)(task.task_name)}: ${(0,_inert_js__WEBPACK_IMPORTED_MODULE_4__/* .inertProse */ .CH)((0,_task_text_js__WEBPACK_IMPORTED_MODULE_3__/* .brief */ .dh)(trouble, 800 * room))}` : [];
        });
        const blocks = [
            `### ${(0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .iconOf */ .ZG)(isUndelivered ? 'failed' : worst)} Longhaul: ${totals(tasks)}`,
            ...(rows.length > 0 ? [(0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .table */ .tp)(HEADER, rows)] : []),
            ...(troubles.length > 0 ? [troubles.join('\n')] : []),
            ...warnings.slice(0, 100 * room).map((warning) => `⚠️ ${(0,_inert_js__WEBPACK_IMPORTED_MODULE_4__/* .inertProse */ .CH)(warning)}`),
            ...footer,
        ];
        return `${blocks.join('\n\n')}\n`;
    });
}
/** The same for a terminal, where work goes to branches. */
function describeBatch(tasks) {
    const rows = [
        HEADER.with(-1, 'Branch'),
        ...tasks.map((task) => rowOf(task, task.delivery?.branch ?? '')),
    ];
    const widths = HEADER.map((_name, at) => Math.max(...rows.map((row) => row[at]?.length ?? 0)));
    const lines = rows.map((row) => row.map((text, at) => text.padEnd(widths[at] ?? 0)).join('  '));
    const troubles = tasks.flatMap((task) => {
        const trouble = troubleOf(task);
        const label = statusLabel(task.status, task.reason);
        return trouble ? `${task.task_name}: ${label}. ${brief(trouble, 800)}` : [];
    });
    return [...lines, '', ...troubles, totals(tasks), ''].map((line) => line.trimEnd()).join('\n');
}


/***/ })

};

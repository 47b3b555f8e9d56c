export const id = 572;
export const ids = [572];
export const modules = {

/***/ 1916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = exports.kp = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
exports.kp = closest;


/***/ }),

/***/ 8572:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runBatch: () => (/* binding */ runBatch)
});

// EXTERNAL MODULE: ./src/batch/assignment.ts
var batch_assignment = __webpack_require__(8915);
// EXTERNAL MODULE: ./src/batch/directory.ts
var directory = __webpack_require__(9963);
// EXTERNAL MODULE: ./src/batch/enrol.ts + 5 modules
var enrol = __webpack_require__(1342);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: ./src/monitor/drive.ts + 24 modules
var drive = __webpack_require__(4611);
// EXTERNAL MODULE: ./src/monitor/journal.ts + 1 modules
var journal = __webpack_require__(6583);
// EXTERNAL MODULE: ./src/monitor/task.ts + 1 modules
var monitor_task = __webpack_require__(2786);
// EXTERNAL MODULE: ./src/review/reviewers.ts + 3 modules
var reviewers = __webpack_require__(3180);
// EXTERNAL MODULE: ./src/store/lock.ts
var lock = __webpack_require__(5074);
// EXTERNAL MODULE: ./src/system/clock.ts + 1 modules
var clock = __webpack_require__(3330);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(6578);
// EXTERNAL MODULE: ./src/task/outcome.ts
var task_outcome = __webpack_require__(741);
// EXTERNAL MODULE: ./src/task/state.ts
var task_state = __webpack_require__(5340);
// EXTERNAL MODULE: ./src/task/policy.ts
var policy = __webpack_require__(9651);
;// CONCATENATED MODULE: ./src/batch/commons.ts


/** What the tasks of a batch have together: the budget, the usage limit and the credentials. */
class Commons {
    #plan;
    #halt = new AbortController();
    #spentUsd = 0;
    #pausedUntilMs = 0;
    #why = task_outcome/* CANCELLED */.gD;
    /** A limit that lasts longer than the batch may wait. */
    #limit;
    constructor(plan, cancel) {
        this.#plan = plan;
        const onCancel = () => {
            this.#halt.abort();
        };
        if (cancel.aborted)
            onCancel();
        cancel.addEventListener('abort', onCancel);
    }
    /** Aborts when every task has to end at once. */
    get halt() {
        return this.#halt.signal;
    }
    whyHalted = () => this.#why;
    get pausedUntilMs() {
        return this.#pausedUntilMs;
    }
    /** `earlierUsd` is what the task has spent in other jobs. */
    share(earlierUsd, model) {
        let countedUsd = earlierUsd;
        return {
            report: (state, liveUsd) => {
                this.#spentUsd += state.costUsd + liveUsd - countedUsd;
                countedUsd = state.costUsd + liveUsd;
                this.#learnFrom(state, model);
            },
            leftUsd: () => (this.#plan.maxCostUsd ?? Infinity) - this.#spentUsd,
            pausedUntilMs: () => this.#pausedUntilMs,
        };
    }
    #learnFrom({ phase, attempts }, model) {
        if (phase.kind === 'waiting' && attempts.at(-1)?.ended === 'limited') {
            this.#pausedUntilMs = Math.max(this.#pausedUntilMs, phase.untilMs);
        }
        if (phase.kind !== 'finished')
            return;
        const { outcome } = phase;
        if (outcome.reason === 'usage-limit' || outcome.reason === 'rate-limit') {
            // The task's own deadline may be why it could not wait.
            const { resumeAtMs = Infinity } = outcome;
            const latestMs = Math.min(phase.atMs + this.#plan.maxLimitWaitMs, this.#plan.deadlineAtMs);
            if (outcome.reason === 'rate-limit' || resumeAtMs > latestMs)
                this.#limit = outcome;
            else
                this.#pausedUntilMs = Math.max(this.#pausedUntilMs, resumeAtMs);
        }
        // A key may be barred from one task's own model and be good for the others.
        const isOwnModel = model !== this.#plan.model && /\b403\b/.test(outcome.message ?? '');
        const isFatal = outcome.reason === 'billing' || (outcome.reason === 'authentication' && !isOwnModel);
        if (isFatal && !this.halt.aborted) {
            this.#why = outcome;
            this.#halt.abort();
        }
    }
    /** Why no further task may start, if none may. */
    closure(parks, nowMs) {
        const { deadlineMs, deadlineAtMs } = this.#plan;
        if (this.halt.aborted)
            return this.#why;
        if (this.#limit)
            return this.#limit;
        if (nowMs >= deadlineAtMs)
            return (0,policy/* deadlineOutcome */.bC)({ deadlineMs, parks }, nowMs);
        return (0,policy/* isOutOfMoney */.OH)(this.#spentUsd, this.#plan) ? policy/* BUDGET_SPENT */.$M : undefined;
    }
}

;// CONCATENATED MODULE: ./src/batch/pool.ts












const POLL_MS = 500;
const REPORT_EVERY_MS = 5000;
/** Gives every line its task, so that the lines of several can mingle. */
const prefixed = ({ record, clean }, mirror) => (text) => {
    mirror(text.replace(/^(?=.)/gm, () => `[${clean(record.name)}] `));
};
/** Sees every task of a batch through to its end, some at a time. */
async function runPool(batch, plan, host) {
    const commons = new Commons(plan, host.cancel);
    (0,external_node_events_.setMaxListeners)(0, commons.halt);
    const queue = batch.members().filter((directory) => !(0,enrol/* restingManifest */.w7)(directory));
    let reportedAtMs = 0;
    async function work() {
        for (let directory; (directory = queue.shift());) {
            const task = await whenItsTurn(directory, commons, host);
            const mirror = host.mirrorFor(task);
            try {
                const manifest = await (0,lock/* withLock */.kK)(directory, () => pool_drive(task, plan, commons, mirror));
                await host.onEnd(task, manifest);
                if (Date.now() - reportedAtMs < REPORT_EVERY_MS)
                    continue;
                batch.write();
                reportedAtMs = Date.now();
            }
            catch (error) {
                // The others go on. Whoever reports on the batch finds this one unfinished.
                mirror(task.clean(`Longhaul could not go on: ${(0,errors/* errorMessage */.gJ)(error)}\n`));
            }
        }
    }
    for (const task of queue.map(host.open))
        new journal/* Journal */.C(task, host.mirrorFor(task)).publish();
    batch.write();
    await Promise.all(Array.from({ length: plan.concurrency }, work));
    batch.write();
}
/** Waits out a pause. A task's time counts from its own start. */
async function whenItsTurn(directory, commons, host) {
    while (Date.now() < commons.pausedUntilMs && !commons.closure(false, Date.now())) {
        await (0,clock/* sleep */.yy)(Math.min(POLL_MS, commons.pausedUntilMs - Date.now()), commons.halt);
    }
    if ((0,monitor_task/* loadState */.C7)(directory).attempts.length === 0) {
        (0,monitor_task/* saveRecord */.hi)(directory, { ...(0,monitor_task/* loadRecord */.Ck)(directory), startedAtMs: Date.now() });
    }
    return host.open(directory);
}
function pool_drive(task, plan, commons, mirror) {
    const amend = (state) => {
        if (state.phase.kind === 'finished')
            return state;
        const nowMs = Date.now();
        const closure = commons.closure(task.record.parks, nowMs);
        if (closure)
            return (0,task_state/* finish */.O9)(state, (0,task_outcome/* neverStarted */.wK)(closure), nowMs);
        return { ...state, deadlineAtMs: Math.min(plan.deadlineAtMs, nowMs + task.settings.deadlineMs) };
    };
    const host = {
        mirror,
        reviewers: (0,reviewers/* createReviewers */.J)(task),
        cancel: commons.halt,
        whyCancelled: commons.whyHalted,
        share: commons.share((0,monitor_task/* loadState */.C7)(task.directory).costUsd, task.settings.model),
    };
    return (0,drive/* driveTask */.y)(task, host, amend);
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/system/text-file.ts
var text_file = __webpack_require__(7797);
// EXTERNAL MODULE: ./src/task/names.ts
var names = __webpack_require__(6913);
// EXTERNAL MODULE: ./src/options/request.ts
var options_request = __webpack_require__(5799);
// EXTERNAL MODULE: ./src/options/settings.ts
var settings = __webpack_require__(6933);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(1916);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./src/options/inputs.ts + 1 modules
var inputs = __webpack_require__(374);
// EXTERNAL MODULE: ./src/options/values.ts + 2 modules
var values = __webpack_require__(9782);
;// CONCATENATED MODULE: ./src/options/tasks-yaml.ts
// The shape of a tasks file: which fields stand where. What they mean is for tasks-file.ts.




const MAX_TASKS = 1000;
const FORM = 'Give a list of tasks, bare or under `tasks`, each with a `name` and a `prompt`.';
const TOO_MANY = `the file holds more than ${MAX_TASKS} tasks. Split it.`;
const TASK_KEYS = inputs/* PER_TASK_INPUTS */.ym.map(({ name }) => name);
/** These may be written as a list, an entry a line. */
const takesList = (name) => ['verify', 'setup', 'notify'].includes(name) ||
    inputs/* ALL_INPUTS */.Uz.some((input) => input.name === name && input.read === values/* list */.p_);
const bare = (key) => key.toLowerCase().replace(/[\s_-]/g, '');
/** Parsing takes a second for each megabyte. Counting names can stop early. */
function isFarTooLong(text) {
    let names = 0;
    for (const token of new dist/* Lexer */.JG().lex(text)) {
        if (/^["']?name["']?$/i.test(token) && ++names > 2 * MAX_TASKS)
            return true;
    }
    return false;
}
function readOutline(text, complain) {
    const outline = { defaults: new Map(), tasks: [] };
    if (isFarTooLong(text)) {
        complain(1, TOO_MANY);
        return outline;
    }
    const lineCounter = new dist/* LineCounter */.HN();
    // The failsafe schema keeps every value as typed, so that a name such as 1.10 is no number.
    const options = { lineCounter, schema: 'failsafe', uniqueKeys: false, prettyErrors: false };
    const document = (0,dist/* parseDocument */.Tp)(text, { ...options, customTags: ['null'] });
    const lineAt = (offset = 0) => lineCounter.linePos(offset).line;
    const lineOf = (node) => lineAt(node?.range?.[0]);
    for (const { code, message, pos } of document.errors.slice(0, 5)) {
        const tabs = 'YAML allows no tabs for indentation. Use spaces.';
        complain(lineAt(pos[0]), code === 'TAB_AS_INDENT' ? tabs : `${message}. Correct the syntax.`);
    }
    if (document.errors.length > 0)
        return outline;
    const anchors = new Map();
    const targets = new Map();
    (0,dist/* visit */.YR)(document, {
        Node(_key, node) {
            if (!(0,dist/* isAlias */.Vj)(node))
                anchors.set(node.anchor ?? '', node);
            else if (anchors.has(node.source))
                targets.set(node, anchors.get(node.source));
            else
                complain(lineOf(node), `*${node.source} has no anchor before it. Check its name.`);
        },
    });
    const follow = (node) => ((0,dist/* isAlias */.Vj)(node) ? targets.get(node) : node);
    /** By their keys without case and separators. Each map is merged once, so aliases cannot multiply. */
    function membersOf(node, merged = new Set()) {
        const members = new Map();
        if (!(0,dist/* isMap */.jh)(node) || merged.has(node))
            return members;
        merged.add(node);
        const sources = [];
        for (const pair of node.items) {
            const [typed, line, value] = [
                String(follow(pair.key)).trim(),
                lineOf(pair.key),
                follow(pair.value),
            ];
            const earlier = members.get(bare(typed));
            if (typed === '<<')
                sources.push(...((0,dist/* isSeq */.oP)(value) ? value.items.map(follow) : [value]));
            else if (earlier)
                complain(line, `${(0,values/* quoted */.TL)(typed)} stands in line ${earlier.line} too. Keep one.`);
            else
                members.set(bare(typed), { typed, line, value });
        }
        const inherited = sources.flatMap((source) => [...membersOf(source, merged)]);
        return new Map([...inherited.reverse(), ...members]);
    }
    function textOf(node, isListed) {
        if (isListed && (0,dist/* isSeq */.oP)(node)) {
            const items = node.items.map((item) => textOf(follow(item), false));
            return items.includes(undefined) ? undefined : items.join('\n');
        }
        if (node === null || node === undefined)
            return '';
        return (0,dist/* isScalar */.jn)(node) ? (typeof node.value === 'string' ? node.value : '') : undefined;
    }
    function fieldsOf(node) {
        const fields = new Map();
        for (const [key, { typed, line, value }] of membersOf(node)) {
            const name = TASK_KEYS.find((known) => bare(known) === key);
            const content = name && textOf(value, takesList(name));
            if (!name)
                complain(line, unknownKey(typed, TASK_KEYS));
            else if (content === undefined)
                complain(line, `\`${name}\` is not text. Put it in quotes.`);
            else if (content.trim() !== '')
                fields.set(name, { text: content, line });
        }
        return fields;
    }
    const top = membersOf(document.contents);
    for (const [key, { typed, line }] of top) {
        // Such keys are the usual place for anchors.
        const isAside = /^(?:\$schema$|x-|\.)/i.test(typed);
        if (key !== 'tasks' && key !== 'defaults' && !isAside)
            complain(line, unknownKey(typed, ['defaults', 'tasks']));
    }
    const { value: defaults, line: defaultsLine = 1 } = top.get('defaults') ?? {};
    if (!(0,dist/* isMap */.jh)(defaults) && textOf(defaults, false) !== '') {
        complain(defaultsLine, '`defaults` holds no keys. Write them as `key: value`.');
    }
    const entries = (0,dist/* isMap */.jh)(document.contents) ? top.get('tasks')?.value : document.contents;
    if (!(0,dist/* isSeq */.oP)(entries) || entries.items.length > MAX_TASKS) {
        complain(lineOf(entries), (0,dist/* isSeq */.oP)(entries) ? TOO_MANY : `there is no list of tasks. ${FORM}`);
        return outline;
    }
    const tasks = entries.items.flatMap((item) => {
        if ((0,dist/* isMap */.jh)(follow(item)))
            return { line: lineOf(item), fields: fieldsOf(follow(item)) };
        complain(lineOf(item), `this is no task. ${FORM}`);
        return [];
    });
    return { defaults: fieldsOf(defaults), tasks };
}
function unknownKey(typed, known) {
    const key = typed.slice(0, 60).toLowerCase().replaceAll('_', '-');
    if (known === TASK_KEYS && inputs/* ALL_INPUTS */.Uz.some(({ name }) => name === key)) {
        return `\`${key}\` cannot be set in this file. Give it to the step or the command.`;
    }
    const guess = known.find((name) => name.startsWith(`${key}-`)) ?? (0,mod/* closest */.kp)(key, known);
    const isNear = guess.startsWith(key) || (0,mod/* distance */.Io)(key, guess) <= Math.max(2, key.length / 3);
    return `the key ${(0,values/* quoted */.TL)(typed)} is unknown. ${isNear ? `Did you mean \`${guess}\`?` : `Use one of: ${known.join(', ')}.`}`;
}

;// CONCATENATED MODULE: ./src/options/tasks-file.ts







const LIMIT_MB = 5;
const MAX_MISTAKES = 50;
/** The tasks in `job`'s tasks file, over the job's own inputs. Every mistake goes into `problems`. */
async function readTasksFile(job, origin, problems) {
    const { tasksFile = '', only = [] } = job.settings;
    const path = (0,options_request/* locate */.x5)(tasksFile, [origin.cwd, job.resources.projectDir]);
    const text = problems.check('tasks-file', () => (0,text_file/* readTextFile */.G)(path, LIMIT_MB));
    if (text === undefined)
        return [];
    // A mistake in the defaults is met once for each task, and one in the job's inputs is known.
    const mistakes = new Map();
    const complain = (line, message) => {
        if (!problems.messages.includes(message))
            mistakes.set(`${tasksFile}, line ${line}: ${message}`, line);
    };
    const { defaults, tasks } = readOutline(text, complain);
    const sharedName = defaults.get('name');
    if (sharedName)
        complain(sharedName.line, 'each task needs a `name` of its own. Remove it from `defaults`.');
    const lines = new Map();
    const requests = [];
    for (const { line, fields } of tasks) {
        const layered = overDefaults(defaults, fields);
        const raw = Object.fromEntries([...layered].map(([name, field]) => [name, field.text]));
        const from = (name, base) => raw[name] === undefined ? {} : { [name]: (0,external_node_path_.resolve)(base, raw[name].trim()) };
        const paths = {
            ...from('prompt-file', (0,external_node_path_.dirname)(path)),
            ...from('working-directory', job.resources.projectDir),
        };
        const own = new settings/* Problems */.Zw();
        const request = await (0,options_request/* readRequest */["in"])({ ...(0,options_request/* perTask */.ty)(job).inputs, ...raw, ...paths }, origin, own);
        for (const message of own.messages) {
            complain(layered.get(message.replace(/:.*/s, ''))?.line ?? line, message);
        }
        if (!layered.has('prompt') && !layered.has('prompt-file')) {
            complain(line, 'this task has nothing to do. Give it a `prompt` or a `prompt-file`.');
        }
        const named = fields.get('name');
        const name = request.settings.name?.normalize();
        if (!named)
            complain(line, 'this task has no `name`. Give it one; its branch is named after it.');
        if (!named || name === undefined)
            continue;
        // Some file systems take two folders for one if they differ only in letter case.
        const folder = (0,names/* safeName */.jC)(name).toLowerCase();
        const earlier = lines.get(folder);
        if (earlier)
            complain(named.line, `the name ${(0,values/* quoted */.TL)(name)} is a duplicate of line ${earlier}. Rename one.`);
        lines.set(folder, earlier ?? named.line);
        requests.push({ name, request });
    }
    const sorted = [...mistakes].sort(([, a], [, b]) => a - b).map(([mistake]) => mistake);
    for (const mistake of sorted.slice(0, MAX_MISTAKES))
        problems.add('tasks-file', mistake);
    if (sorted.length > MAX_MISTAKES)
        problems.add('tasks-file', `and ${sorted.length - MAX_MISTAKES} more mistakes.`);
    const strangers = only.filter((wanted) => !requests.some(({ name }) => name === wanted.normalize()));
    if (sorted.length === 0 && strangers.length > 0 && !job.settings.continueParked) {
        problems.add('only', `${tasksFile} has no task named ${strangers.map(values/* quoted */.TL).join(' or ')}. Check the spelling.`);
    }
    return requests;
}
/** A task's own prompt replaces that of the defaults, in whichever form either is given. */
function overDefaults(defaults, own) {
    const isPrompt = (name) => name === 'prompt' || name === 'prompt-file';
    const hasPrompt = [...own.keys()].some(isPrompt);
    return new Map([...[...defaults].filter(([name]) => !hasPrompt || !isPrompt(name)), ...own]);
}

// EXTERNAL MODULE: ./src/report/batch.ts
var report_batch = __webpack_require__(338);
// EXTERNAL MODULE: ./src/system/cancellation.ts
var cancellation = __webpack_require__(8478);
// EXTERNAL MODULE: ./src/task/text.ts
var task_text = __webpack_require__(1422);
;// CONCATENATED MODULE: ./src/cli/board.ts


const [NO_WRAP, WRAP] = ['\x1b[?7l', '\x1b[?7h'];
/** A live line for each running task, below a lasting one for each that has ended. */
class Board {
    #stream;
    #live = new Map();
    #drawn = 0;
    constructor(stream) {
        this.#stream = stream;
    }
    mirrorFor(name) {
        return (text) => {
            // Only the first line of an entry starts with its time.
            const newest = text.match(/^\d.*/gm)?.at(-1);
            if (newest === undefined)
                return;
            this.#live.set(name, `[${name}] ${(0,task_text/* brief */.dh)(newest, 300)}`);
            this.#draw('');
        };
    }
    settle({ task_name: name, status, reason }) {
        this.#live.delete(name);
        this.#draw(`[${name}] ${(0,task_outcome/* statusLabel */.Rh)(status, reason)}\n`);
    }
    #draw(lasting) {
        // The cursor cannot go back up to lines that have scrolled off the screen.
        const lines = [...this.#live.values()].slice(0, Math.max(1, (this.#stream.rows || 24) - 1));
        const erase = this.#drawn > 0 ? `\x1b[${this.#drawn}A\r\x1b[J` : '';
        this.#stream.write(erase + lasting + NO_WRAP + lines.map((line) => `${line}\n`).join('') + WRAP);
        this.#drawn = lines.length;
    }
}

// EXTERNAL MODULE: ./src/cli/drive.ts + 6 modules
var cli_drive = __webpack_require__(9397);
// EXTERNAL MODULE: ./src/cli/intake.ts
var cli_intake = __webpack_require__(9144);
// EXTERNAL MODULE: ./src/cli/terminal.ts + 1 modules
var terminal = __webpack_require__(4635);
;// CONCATENATED MODULE: ./src/cli/run-batch.ts













async function runBatch(invocation, job, { environment, claudePath, parks, isJson }) {
    const { problems } = invocation;
    const { settings } = job;
    const startedAtMs = Date.now();
    const listed = await readTasksFile(job, { cwd: process.cwd(), environment }, problems);
    await (0,cli_intake/* checkRepository */.n_)(job, environment, problems);
    problems.throwIfAny();
    const batch = (0,cli_intake/* createOut */.Vb)(invocation, settings.name ?? 'batch', job.resources.projectDir, environment, (path) => directory/* BatchDirectory */.u.create(path));
    const cancel = (0,cancellation/* cancelOnSignals */.d)();
    const intake = (0,cli_intake/* intakeFor */.iC)(batch, environment, { isBatch: true, parks });
    let starting = 0;
    for (const { name, request } of listed) {
        const resources = {
            ...request.resources,
            claudePath: request.resources.claudePath ?? claudePath,
        };
        // The file may serve the action too, so what is a pull request there is a branch here.
        const deliver = request.settings.deliver === 'none' ? 'none' : 'branch';
        const assignment = (0,batch_assignment/* amended */.P3)((0,batch_assignment/* assign */.kp)(name, { ...request, resources }, deliver), { deliver });
        if (!(0,batch_assignment/* isChosen */.lf)(assignment.commission.id, settings))
            continue;
        const outcome = starting < settings.maxTasks ? undefined : (0,task_outcome/* overMaxTasks */.Tm)(settings.maxTasks);
        if (await (0,enrol/* enrol */.jK)({ ...assignment, outcome }, batch.add(name), intake))
            starting++;
    }
    (0,terminal/* printAside */.Yf)(`The batch's files are in ${batch.path}\n`);
    const stream = isJson ? process.stderr : process.stdout;
    const board = stream.isTTY && environment.TERM !== 'dumb' ? new Board(stream) : undefined;
    const mirrorFor = (task) => board?.mirrorFor(task.clean(task.record.name)) ?? prefixed(task, isJson ? terminal/* printAside */.Yf : terminal/* print */.yy);
    await runPool(batch, batch.savePlan(settings, startedAtMs), {
        open: (directory) => (0,monitor_task/* openTask */.aS)(directory, environment),
        cancel,
        mirrorFor,
        async onEnd(task, ended) {
            const manifest = await (0,cli_drive/* close */.VN)(task, ended, mirrorFor(task));
            board?.settle(manifest);
        },
    });
    const result = batch.write();
    if (isJson)
        (0,terminal/* printJson */.Q2)(result);
    else
        (0,terminal/* print */.yy)(`\n${(0,report_batch/* describeBatch */.sn)(result.tasks)}`);
    return result.tasks.every(cli_drive/* hasPassed */.Pc) ? 0 : 1;
}


/***/ })

};

export const id = 839;
export const ids = [839];
export const modules = {

/***/ 1839:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: ./src/batch/directory.ts
var directory = __webpack_require__(39963);
// EXTERNAL MODULE: ./src/batch/pool.ts + 1 modules
var pool = __webpack_require__(3366);
// EXTERNAL MODULE: ./src/git/work-tree.ts
var work_tree = __webpack_require__(6516);
// EXTERNAL MODULE: ./src/monitor/drive.ts + 26 modules
var drive = __webpack_require__(79779);
// EXTERNAL MODULE: ./src/monitor/task.ts + 1 modules
var monitor_task = __webpack_require__(12786);
// EXTERNAL MODULE: ./src/review/reviewers.ts + 3 modules
var reviewers = __webpack_require__(83180);
// EXTERNAL MODULE: ./src/store/directory.ts
var store_directory = __webpack_require__(92598);
// EXTERNAL MODULE: ./src/store/lock.ts
var lock = __webpack_require__(35074);
;// CONCATENATED MODULE: ./src/system/cancellation.ts
/**
 * Turns the signals that ask a process to end into one abort signal. The handlers stay, because
 * the runner follows SIGINT with SIGTERM, which must not cut the wrap-up short.
 */
function cancelOnSignals() {
    const controller = new AbortController();
    for (const name of ['SIGINT', 'SIGTERM']) {
        process.on(name, () => {
            controller.abort();
        });
    }
    // A terminal that closes is no cancel: the task is meant to be left alone.
    process.on('SIGHUP', () => undefined);
    return controller.signal;
}

// EXTERNAL MODULE: ./src/action/job-log.ts
var job_log = __webpack_require__(16898);
// EXTERNAL MODULE: ./src/action/step-environment.ts
var step_environment = __webpack_require__(58450);
;// CONCATENATED MODULE: ./src/action/run.ts











/** The second step: the agent. It holds no GitHub or artifact token, and leaves the verdict to publish. */
async function run(environment) {
    const path = environment.LONGHAUL_DIRECTORY;
    if (!path)
        return;
    const cancel = cancelOnSignals();
    process.stdout.on('error', () => undefined);
    const open = (directory) => (0,monitor_task/* openTask */.aS)(directory, (0,step_environment/* withCredentials */.tE)(environment), (0,step_environment/* credentialsIn */.Wr)(environment));
    const batch = new directory/* BatchDirectory */.u(path);
    const plan = batch.plan();
    if (plan) {
        return (0,pool/* runPool */.k)(batch, plan, {
            open,
            cancel,
            mirrorFor: (task) => (0,pool/* prefixed */.g)(task, job_log/* mirror */.e),
            onEnd: freeDisk,
        });
    }
    const task = open(new store_directory/* TaskDirectory */.p(path));
    if ((0,monitor_task/* loadState */.C7)(task.directory).phase.kind === 'finished')
        return;
    await (0,lock/* withLock */.kK)(task.directory, () => (0,drive/* driveTask */.y)(task, { mirror: job_log/* mirror */.e, cancel, reviewers: (0,reviewers/* createReviewers */.J)(task) }));
}
/** A hundred work trees with their dependencies would fill a runner. The snapshot has the work. */
function freeDisk({ record }, { status, changes }) {
    const path = record.workplace?.own?.path;
    if (path !== undefined && status === 'completed' && changes?.problem === null)
        (0,work_tree/* emptyWorkTree */.Dy)(path);
}


/***/ })

};

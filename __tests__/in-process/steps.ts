// Runs the action's steps in the test's own process, with no tmux, Claude Code or dist/.
// `prepare` and `publish` are the real ones, and action.yml still gives them their environment.
// In place of the run step, each task's state machine is told how its one attempt ended.
import { randomUUID } from 'node:crypto'
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { spyOn } from 'jest-mock'
import { stepContext } from '../../src/action/context.js'
import { fetchBranch } from '../../src/action/fetch.js'
import { withForge } from '../../src/action/node-step.js'
import { prepare } from '../../src/action/prepare.js'
import { publish } from '../../src/action/publish.js'
import { readCommandLine } from '../../src/cli/command-line.js'
import { dispatch } from '../../src/cli/dispatch.js'
import { endTask } from '../../src/job/finish-task.js'
import { prepareWorkspace } from '../../src/job/run-task.js'
import { Scheduler } from '../../src/job/scheduler.js'
import { BadInput, problemsOf } from '../../src/options/settings.js'
import { policyOf, taskText } from '../../src/options/task-spec.js'
import { Job } from '../../src/record/job.js'
import { failed } from '../../src/task/outcome.js'
import { unisolated } from '../../testkit/command.js'
import { setUp, setUpAction, setUpRepository, withPull } from '../../testkit/world.js'
import { REPORT } from './scripted-attempt.js'

export const finishes = (text) => ({ kind: 'finished', result: { text } })
export const FAILS = {
  kind: 'refused',
  ended: 'api-error',
  outcome: failed('invalid-request', 'The API refused the request.'),
  mayBeTranscript: false,
}

/** An ending for an agent that writes these files, by default one that is named after its task. */
export const writing =
  (files?, ending = finishes('Done.')) =>
  async (task) => {
    await prepareWorkspace(task, new AbortController().signal)
    const { projectDir, identity } = task.spec
    for (const [name, content] of Object.entries(files ?? { [`${identity.name}.txt`]: 'done\n' })) {
      mkdirSync(dirname(join(projectDir, name)), { recursive: true })
      writeFileSync(join(projectDir, name), content)
    }
    return typeof ending === 'function' ? ending() : ending
  }

const ENDINGS = ['exit', 'SIGINT', 'SIGTERM', 'SIGHUP']
const workerListeners = new Set(ENDINGS.flatMap((name) => process.listeners(name)))

/** For Longhaul's listeners, and not the worker's own, the process ends here. */
function endAsProcess() {
  for (const name of ENDINGS) {
    for (const listener of process.listeners(name).filter((one) => !workerListeners.has(one))) {
      process.off(name, listener)
      if (name === 'exit') listener()
    }
  }
}

let lastStep = Promise.resolve()

/** @actions/core and the command work on the process's environment, output and exit code, so they take turns. */
export function asProcess(step, environment, print, cwd = process.cwd()) {
  const run = async () => {
    const { env, exitCode } = process
    Object.assign(process, { env: environment, exitCode: 0 })
    const spies = [
      spyOn(process, 'cwd').mockReturnValue(cwd),
      ...['stdout', 'stderr'].map((stream) =>
        spyOn(process[stream], 'write').mockImplementation(
          (text) => (print(String(text), stream), true),
        ),
      ),
    ]
    try {
      await step(environment)
      return process.exitCode
    } finally {
      endAsProcess()
      Object.assign(process, { env, exitCode })
      for (const spy of spies) spy.mockRestore()
    }
  }
  const exit = lastStep.then(run)
  lastStep = exit.catch(() => undefined)
  return exit
}

const AGENT_STEPS = {
  run: async (environment) => (await import('../../src/action/run.js')).run(environment),
  live: async (environment) =>
    (await import('../../src/action/run.js')).run(environment, withForge),
}

/**
 * From now on, the first and the last step of this world's jobs run in process. So does `runJob`,
 * in place of the run step. Without it, that step is the real one: from dist/, unless the job has MONITORED_HERE.
 */
export function withRunStep(world, runJob?) {
  async function runStep(environment, log) {
    const job = environment.LONGHAUL_DIRECTORY && Job.open(environment.LONGHAUL_DIRECTORY)
    if (job) await runJob(job, { ...stepContext(environment), log })
    return 0
  }
  const { host } = world
  const { spawn } = host
  host.spawn = (program, args, options) => {
    const { env = {}, onOutput } = options ?? {}
    const name = /\.(\w+)\(\)/.exec(env.INPUT_SCRIPT ?? '')?.[1] ?? (env.LONGHAUL_ENTRY && 'run')
    const agentSteps = env.TEST_MONITOR && !runJob ? AGENT_STEPS : {}
    const nodeStep = { prepare, fetchBranch, publish, ...agentSteps }[name]
    if (!nodeStep && !(runJob && env.LONGHAUL_ENTRY)) return spawn(program, args, options)
    const environment = { ...host.env, ...env }
    const running = { stdout: '', stderr: '' }
    const print = (text, stream = 'stdout') => {
      running[stream] += text
      onOutput(text, stream)
    }
    const exit = nodeStep ? asProcess(nodeStep, environment, print) : runStep(environment, print)
    return Object.assign(running, { exit })
  }
  return world
}

/**
 * From now on, this world's jobs run in process. Each attempt has the next of `endings`, or the last
 * from then on; a function is called for its ending. `attempts` grows with each that is launched.
 */
export function inProcess(world, endings = [finishes('Done.')]) {
  const attempts = []
  const agent = (task) => {
    const { spec, state } = task
    const ending = endings[Math.min(attempts.length, endings.length - 1)]
    attempts.push({
      prompt: taskText(spec, state.inbox),
      isResume: state.agent.attempts.at(-1).isResume,
    })
    return typeof ending === 'function' ? ending(task) : ending
  }
  const runTask = async (task, job) => {
    if (task.state.agent.phase.endsAs) await prepareWorkspace(task, new AbortController().signal)
    const observe = (event) =>
      task.writer.observe({ event, nowMs: Date.now() }, policyOf(task.spec))
    if (observe({ kind: 'idle', spareSessionId: randomUUID() }) !== 'launch') return
    observe({ kind: 'ended', report: { ...REPORT, ending: await agent(task) } })
    observe({ kind: 'verified', evidence: { isBlockedByPermissions: false } })
    // A dependant starts from the work as its need has left it.
    if (job.plan.chains.length > 0) await endTask(task, new AbortController().signal)
  }
  withRunStep(world, (job, context) =>
    new Scheduler(job, context, (task) => runTask(task, job)).runUntilIdle(),
  )
  return { ...world, attempts }
}

export const actionInProcess = async (endings?) => inProcess(await setUpAction([]), endings)

export const repositoryInProcess = async (endings?, files?) =>
  inProcess(await setUpRepository([], files), endings)

export const pullInProcess = async (endings?) => inProcess(await withPull([]), endings)

/** For the environment of a job whose run step is to be in this process too. */
export const MONITORED_HERE = { TEST_MONITOR: 'in-process' }

const monitoredHere = (options = {}) => ({
  ...options,
  env: { ...options.env, ...MONITORED_HERE },
})

/**
 * For jobs with the real tmux and Claude Code. With `run`, all their steps are in this process.
 * With `start`, the run step is a process from dist/, which takes signals and runs beside other jobs.
 */
function withAgent(world) {
  const run = (event, inputs?, options?) => world.run(event, inputs, monitoredHere(options))
  return { ...withRunStep(world), run }
}

export const repositoryWithAgent = async (...args) => withAgent(await setUpRepository(...args))

export const pullWithAgent = async (...args) => withAgent(await withPull(...args))

/** `run` is as above, and `use` as `start`. */
export async function actionWithAgent(...args) {
  const world = withRunStep(await setUpAction(...args))
  return { ...world, run: (inputs?, options?) => world.use(inputs, monitoredHere(options)).done }
}

/**
 * As `setUp`, but `run` and `command` are in this process, one at a time. `start` and `spawnCommand`
 * are processes from dist/, which take signals and run beside others. So is a command with `--detach`.
 */
export async function commandWithAgent(...args) {
  const world = await setUp(...args)
  const { host } = world
  const spawnInProcess = (_node, [, ...words], options) => {
    const running = { stdout: '', stderr: '' }
    const run = async (environment) => {
      process.exitCode = await dispatch(words, environment)
    }
    const print = (text, stream) => (running[stream] += text)
    const exit = asProcess(run, { ...host.env, ...options.env }, print, host.workspace)
    return Object.assign(running, { exit })
  }
  const here = (start) => {
    const spy = spyOn(host, 'spawn').mockImplementation(spawnInProcess)
    const ending = start()
    spy.mockRestore()
    return ending
  }
  return {
    ...world,
    run: (inputs?, env?) => here(() => world.run(inputs, env)),
    command: (words, env?) =>
      words.includes('--detach')
        ? world.command(words, env)
        : here(() => world.command(words, env)),
    spawnCommand: world.command,
  }
}

/** Calls one of the `longhaul` commands in a host. `badInput` is what it would end on with exit code 2. */
export async function commandInProcess(host, command, args, env = {}) {
  const result = { code: undefined, badInput: undefined, stdout: '' }
  const call = async (environment) => {
    try {
      result.code = await command(readCommandLine(unisolated(args)), environment)
    } catch (error) {
      if (!(error instanceof BadInput)) throw error
      result.badInput = problemsOf(error).join('\n')
    }
  }
  const print = (text, stream) => stream === 'stdout' && (result.stdout += text)
  await asProcess(call, { ...host.env, ...env }, print, host.workspace)
  return result
}

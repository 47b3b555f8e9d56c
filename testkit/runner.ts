// Runs action.yml's own steps by the rules of actions/runner:
// - only a node step gets INPUT_* and the artifact token;
// - outputs come through GITHUB_OUTPUT;
// - a cancel is SIGINT, SIGTERM after 7.5 s and SIGKILL after 10 s, to the step's one pid, and
//   spares a step with `if: always()`, which is killed 15 s before the job's five minutes end.
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ACTION, type Contexts, expandAll, expander, type Step } from './action-file.js'
import { runtimeToken } from './artifacts.js'
import { filesIn, type Inputs, type TaskFiles } from './command.js'
import type { WorkflowEvent } from './events.js'
import { type GitHub, GITHUB_TOKEN, REPOSITORY } from './github.js'
import { type Env, type Exit, type Host, PROJECT, type Running, until } from './host.js'
import { commandsIn, readOutputs } from './step-output.js'

export { ACTION, commandsIn }
export const GITHUB_SCRIPT = join(PROJECT, 'testkit/github-script')
export const PULL_REQUEST: WorkflowEvent = {
  name: 'pull_request',
  payload: { pull_request: { number: 7 } },
}

const CANCELLED_JOB_LIMIT_MS = 285_000

export interface JobOptions {
  event?: WorkflowEvent
  runId?: number
  runAttempt?: number
  jobId?: number
  matrix?: object | null
  name?: string
  env?: Env
  onOutput?: (text: string, stepId: string) => void
}

interface StepProcess extends Running {
  env: Env
  always: boolean
  /** Set once the step has ended. */
  code?: Exit
  tookMs?: number
}

/** What the action's steps have done so far. */
interface Progress {
  steps: Record<string, StepProcess>
  summary: string
  log: string
}

export interface ActionResult extends Progress {
  passed: boolean
  outputs: Record<string, string>
  warnings: string[]
  errors: string[]
}

export interface ActionRun extends Progress {
  done: Promise<ActionResult>
  /** The task's files, once the first step has named their directory. */
  files: () => Promise<TaskFiles>
  cancel: () => void
  /** Kills the step that is running, and not its children, as a lack of memory would. */
  kill: () => boolean
  /** The runner is lost: every process of the host is killed, and no further step runs. */
  vanish: () => void
}

export interface Job {
  use: (inputs: Inputs) => ActionRun
  temp: string
  toolCache: string
}

/** One job, in which the action can be used any number of times. */
export function createJob(host: Host, github: GitHub, options: JobOptions = {}): Job {
  const {
    event = PULL_REQUEST,
    runId = 100,
    runAttempt = 1,
    matrix = null,
    name = 'task',
    env,
    onOutput,
  } = options
  const temp = mkdtempSync(join(host.root, 'runner-temp-'))
  const toolCache = join(host.root, 'tool-cache')
  mkdirSync(toolCache, { recursive: true })
  writeFileSync(join(temp, 'event.json'), JSON.stringify(event.payload))
  const jobEnv = {
    CI: 'true',
    GITHUB_ACTIONS: 'true',
    GITHUB_API_URL: github.url,
    GITHUB_SERVER_URL: 'https://github.com',
    GITHUB_REPOSITORY: REPOSITORY,
    GITHUB_EVENT_NAME: event.name,
    GITHUB_EVENT_PATH: join(temp, 'event.json'),
    GITHUB_REF: event.ref ?? 'refs/heads/main',
    GITHUB_WORKFLOW: 'Sample',
    GITHUB_WORKFLOW_REF: `${REPOSITORY}/.github/workflows/sample.yml@refs/heads/main`,
    GITHUB_WORKSPACE: host.workspace,
    GITHUB_JOB: name,
    GITHUB_RUN_ID: String(runId),
    GITHUB_RUN_ATTEMPT: String(runAttempt),
    RUNNER_TEMP: temp,
    RUNNER_TOOL_CACHE: toolCache,
    RUNNER_TRACKING_ID: `github_${runId}`,
    ...env,
  }
  const nodeEnv = {
    ACTIONS_RESULTS_URL: github.url,
    ACTIONS_RUNTIME_TOKEN: runtimeToken(`${runId}-${runAttempt}`, name),
    'INPUT_GITHUB-TOKEN': GITHUB_TOKEN,
  }
  let uses = 0

  function use(inputs: Inputs): ActionRun {
    const unknown = Object.keys(inputs).filter((input) => !ACTION.inputs[input])
    if (unknown.length > 0) throw new Error(`action.yml has no input ${unknown.join()}`)
    const stepName = `__example_longhaul${++uses > 1 ? `_${uses}` : ''}`
    const contexts: Contexts = {
      github: { token: GITHUB_TOKEN, action_path: PROJECT },
      job: { status: 'success', check_run_id: options.jobId ?? 900 },
      matrix,
      steps: {},
    }
    const expandDefault = expander(contexts)
    const values = Object.entries(ACTION.inputs).map(
      ([input, { default: fallback = '' }]) =>
        [input, String(inputs[input] ?? expandDefault(fallback))] as const,
    )
    contexts.inputs = Object.fromEntries(values)
    const run: Progress = { steps: {}, summary: '', log: '' }
    let hasVanished = false

    async function runStep(step: Step): Promise<boolean> {
      const directory = mkdtempSync(join(temp, 'step-'))
      const files = {
        GITHUB_OUTPUT: join(directory, 'OUTPUT'),
        GITHUB_ENV: join(directory, 'ENV'),
        GITHUB_PATH: join(directory, 'PATH'),
        GITHUB_STATE: join(directory, 'STATE'),
        GITHUB_STEP_SUMMARY: join(directory, 'STEP_SUMMARY'),
      }
      for (const path of Object.values(files)) writeFileSync(path, '')
      writeFileSync(join(directory, 'script.sh'), step.run ?? '')
      const [program, args, own] = step.uses
        ? [
            process.execPath,
            [join(GITHUB_SCRIPT, 'index.cjs')],
            { ...nodeEnv, INPUT_SCRIPT: step.with?.script },
          ]
        : ['bash', ['--noprofile', '--norc', '-eo', 'pipefail', join(directory, 'script.sh')], {}]
      const stepEnv = {
        ...jobEnv,
        GITHUB_ACTION: stepName,
        ...files,
        ...own,
        ...expandAll(step.env ?? {}, contexts),
      }
      const beganAtMs = performance.now()
      const running = host.spawn(program, args, {
        env: stepEnv,
        onOutput(text) {
          run.log += text
          onOutput?.(text, step.id)
        },
      })
      const started: StepProcess = Object.assign(running, {
        env: stepEnv,
        always: step.if === 'always()',
      })
      run.steps[step.id] = started
      started.code = await running.exit
      started.tookMs = performance.now() - beganAtMs
      contexts.steps[step.id] = { outputs: readOutputs(files.GITHUB_OUTPUT) }
      run.summary += readFileSync(files.GITHUB_STEP_SUMMARY, 'utf8')
      return started.code === 0 || step['continue-on-error'] === true
    }

    async function runSteps(): Promise<ActionResult> {
      let passed = true
      for (const step of ACTION.runs.steps) {
        if (hasVanished) break
        const isCancelled = contexts.job.status === 'cancelled'
        // A condition without a status function holds only while all has gone well.
        const isWanted = () => expander(contexts)(`\${{ ${step.if ?? 'true'} }}`) === 'true'
        if (step.if === 'always()' || (passed && !isCancelled && isWanted()))
          passed = (await runStep(step)) && passed
      }
      const expand = expander(contexts)
      const outputs = Object.entries(ACTION.outputs).map(
        ([output, { value }]) => [output, expand(value)] as const,
      )
      const commands = commandsIn(run.log)
      const said = (kind: string) =>
        commands.filter((command) => command.name === kind).map(({ message }) => message)
      const { log, summary, steps } = run
      return {
        passed: passed && !hasVanished,
        outputs: Object.fromEntries(outputs),
        log,
        summary,
        steps,
        warnings: said('warning'),
        errors: said('error'),
      }
    }

    const done = runSteps()
    const files = async () => filesIn(await until(() => contexts.steps.prepare?.outputs.directory))

    const kill = () => Object.values(run.steps).at(-1)?.kill('SIGKILL') ?? false

    function vanish(): void {
      hasVanished = true
      host.killAll()
    }

    function cancel(): void {
      contexts.job.status = 'cancelled'
      const step = Object.values(run.steps).find(
        ({ code, always }) => code === undefined && !always,
      )
      step?.kill('SIGINT')
      const timers = [
        setTimeout(() => step?.kill('SIGTERM'), 7500),
        setTimeout(() => step?.kill('SIGKILL'), 10_000),
        setTimeout(kill, CANCELLED_JOB_LIMIT_MS),
      ]
      void done.finally(() => {
        timers.forEach(clearTimeout)
      })
    }
    return Object.assign(run, { done, files, cancel, kill, vanish })
  }
  return { use, temp, toolCache }
}

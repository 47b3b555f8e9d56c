import { mkdirSync, mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import * as core from '@actions/core'
import { createGitHubForge } from '../forge/github-forge.js'
import { type Patience, PATIENT } from '../forge/github/budget.js'
import { readEvent } from '../forge/github/event.js'
import { readWorkflowRun } from '../forge/github/workflow-run.js'
import type { ForgeContext, JobContext } from '../forge/job-context.js'
import { pinGitConfig } from '../forge/pin-git-config.js'
import { prepareJob } from '../job/job.js'
import { INPUTS } from '../options/inputs.js'
import { isBatch, type ParsedInputs, parseInputs } from '../options/parse-inputs.js'
import { BadInput, Problems, problemsOf, type Settings } from '../options/settings.js'
import { checkStepInputs } from '../options/step-inputs.js'
import type { ListedTask } from '../options/tasks-file.js'
import { isNone } from '../options/values.js'
import { Job } from '../record/job.js'
import type { Task } from '../record/task.js'
import { createTrust } from '../request/authorize.js'
import { tasksFromEvent } from '../request/from-event.js'
import { readListedTasks } from '../request/from-tasks-file.js'
import type { Environment } from '../system/environment.js'
import { errorMessage } from '../system/errors.js'
import { failed, type Outcome } from '../task/outcome.js'
import { installOnce } from './install.js'
import { failStep, nodeStepContext, signIn } from './node-step.js'
import { givenInput, inputsFrom } from './step-environment.js'

/** Nothing has been paid for yet, so an outage is not waited out for long. */
const AT_THE_START: Patience = { ...PATIENT, outageMs: 20_000 }

/** The first step: checks the inputs and the sender, creates the tasks and installs what they need. */
export async function prepare(environment: Environment): Promise<void> {
  const context = nodeStepContext(environment)
  core.setOutput('node', process.execPath)
  let outcome: Outcome | undefined
  try {
    outcome = await createJob(context)
    const { status, message = '' } = outcome ?? {}
    if (status === 'skipped') context.log(`Longhaul: skipped. ${context.sanitize(message)}\n`)
    else if (outcome) failStep(context, message)
  } catch (error) {
    for (const problem of problemsOf(error)) failStep(context, problem)
    outcome = failed(error instanceof BadInput ? 'bad-input' : 'setup', errorMessage(error))
  }
  if (!outcome) return
  core.setOutput('status', outcome.status)
  core.setOutput('reason', outcome.reason)
  core.setOutput('message', context.sanitize(outcome.message ?? ''))
}

/** Returns an outcome if the job ends here, with no task. */
async function createJob(step: JobContext): Promise<Outcome | undefined> {
  const { environment } = step

  const { inputs, fromFile } = await readInputs(step)
  const { settings } = inputs
  const home = join(environment.RUNNER_TEMP ?? tmpdir(), 'longhaul')
  mkdirSync(home, { recursive: true })
  const run = readWorkflowRun(environment)
  const event = readEvent(environment, run)
  const readGitConfig = pinGitConfig(home)
  const { access, credentials } = signIn(step, run, AT_THE_START)
  const forge = createGitHubForge({
    run,
    ...access,
    patience: AT_THE_START,
    defaultBranch: event.defaultBranch,
    readGitConfig,
  })
  const trust = createTrust(forge.api, settings)
  const context = { ...step, credentials, forge, run, event, inputs, trust, home }

  const candidates = await tasksFromEvent(context, fromFile)
  if (!Array.isArray(candidates)) return candidates
  const place = { cwd: inputs.projectDir, spawner: step.sandbox }
  const gitConfig = readGitConfig(place).catch(() => undefined)
  // A sweep that wakes several tasks is a batch, as the steps of a goal and the parked tasks of a repository are.
  const isMany = candidates.length > 1 || candidates.some(({ task }) => task.listEntry)
  const plan = isMany && !isBatch(settings) ? { ...settings, continueParked: true } : settings
  const job = Job.create(mkdtempSync(join(home, isBatch(plan) ? 'batch-' : 'task-')), plan)
  core.setOutput('directory', job.path)
  const toolCache = environment.RUNNER_TOOL_CACHE ?? join(home, 'tools')
  const install = installOnce(toolCache, { environment, say: core.info })
  const starting = await prepareJob(job, candidates, settings, context, install, async (tasks) => {
    if (goesLive(tasks, settings, context))
      for (const { apply } of tasks) apply({ kind: 'went-live' })
    if (tasks.some(({ spec }) => spec.settings.githubTools?.length))
      await (await import('../request/copy-for-tools.js')).copyForTools(context, tasks)
  })
  core.setOutput(
    'live',
    starting.some(({ state }) => state.run.isLive),
  )
  const lacksKey =
    step.checkpointKeys.length === 0 && !isNone(givenInput(environment, INPUTS.checkpointKey))
  if (lacksKey && run.hasArtifactApi && starting.length > 0)
    step.warn(
      'The job has no lasting secret to derive a key from, so a lost runner would lose the work. Give `checkpoint-key` a secret, or `none`.',
    )
  const isExposed = starting.some(({ state }) => state.machine.isolation?.level !== 'full')
  if ((await gitConfig)?.holdsCredentials && isExposed) {
    step.warn(
      'The checkout has left credentials in the git configuration, where the agent can read them. Give actions/checkout `persist-credentials: false`; Longhaul does not need them.',
    )
  }
  return undefined
}

async function readInputs(
  step: JobContext,
): Promise<{ inputs: ParsedInputs; fromFile: ListedTask[] }> {
  const { environment, checkpointKeys } = step
  const raw = inputsFrom(environment)
  const origin = { cwd: environment.GITHUB_WORKSPACE ?? process.cwd(), environment }
  const problems = new Problems()
  const inputs = await parseInputs(raw, origin, problems)
  const surroundings = {
    environment,
    isWindows: process.platform === 'win32',
    hasCheckpointKey: checkpointKeys.length > 0,
  }
  checkStepInputs(raw, inputs.settings, surroundings, problems)
  const fromFile = await readListedTasks(inputs, origin, problems, step.warn)
  problems.throwIfAny()
  return { inputs, fromFile }
}

/** One monitor runs all tasks, so it holds the tokens only if none of them could read those. */
function goesLive(
  tasks: readonly Task[],
  { live, dryRun }: Settings,
  { forge, warn }: ForgeContext,
): boolean {
  if (live === false || dryRun || !forge.auth) return false
  const isSafe = tasks.every(({ state }) => state.machine.isolation?.level === 'full')
  if (live === true && !isSafe) {
    warn(
      "With `live: true` and no full isolation, the agent can read the GitHub token, the artifact token and `checkpoint-key` from the monitor's process. Set `isolation: required`.",
    )
  }
  return isSafe || live === true
}

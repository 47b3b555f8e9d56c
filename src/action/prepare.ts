import { mkdirSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import * as core from '@actions/core'
import { rememberConfigurations } from '../context/pin-git-config.js'
import { readEvent } from '../github/event.js'
import { readWorkflowRun } from '../github/workflow-run.js'
import { INPUTS } from '../options/inputs.js'
import { hasPrompt, isBatch, parseInputs, type ParsedInputs } from '../options/parse-inputs.js'
import { BadInput, given, Problems, problemsOf } from '../options/settings.js'
import type { NamedRequest } from '../options/tasks-file.js'
import { sitesUnder } from '../pipeline/create-task.js'
import { createRedactor } from '../redaction/redactor.js'
import { createSanitizer } from '../redaction/sanitize.js'
import { secretsIn } from '../redaction/secrets.js'
import { defuseCommands } from '../redaction/workflow-commands.js'
import { scriptEnvironment } from '../sandbox/environment.js'
import { inspectCode, refuseSender } from '../sources/authorize.js'
import type { Scene } from '../sources/event-context.js'
import { plainTask } from '../sources/from-prompt.js'
import { canTrigger, findTrigger } from '../sources/trigger.js'
import { createTrust } from '../sources/trust.js'
import type { Environment } from '../system/environment.js'
import { errorMessage } from '../system/errors.js'
import { failed, skipped, type Outcome } from '../task/outcome.js'
import { accessFrom } from './access.js'
import { stageBatch, stageTask } from './stage.js'
import { checkpointKey, credentialsIn, inputsFrom, inputVariable } from './step-environment.js'

const REQUEST_LIMIT_MS = 20_000

/** The first step: checks the inputs and the sender, creates the tasks and installs what they need. */
export async function prepare(environment: Environment): Promise<void> {
  const masked = environment[inputVariable('mask')]?.split('\n') ?? []
  const secrets = [...credentialsIn(environment), ...masked, ...secretsIn(environment)]
  const sanitize = createSanitizer(createRedactor(secrets))
  const forLog = (message: string): string => defuseCommands(sanitize(message))
  core.setOutput('node', process.execPath)
  let ending: Outcome | undefined
  try {
    if (process.platform === 'win32') {
      throw new BadInput(
        'Longhaul needs tmux, so it does not run on Windows: use a Linux or macOS runner.',
      )
    }
    const warn = (message: string): void => {
      core.warning(forLog(message))
    }
    ending = await begin(environment, { sanitize, warn })
    const message = forLog(ending?.message ?? '')
    if (ending?.status === 'skipped') core.info(`Longhaul: skipped. ${message}`)
    else if (ending) core.setFailed(message)
  } catch (error) {
    for (const problem of problemsOf(error)) core.setFailed(forLog(problem))
    ending = failed(error instanceof BadInput ? 'bad-input' : 'setup', errorMessage(error))
  }
  if (!ending) return
  core.setOutput('status', ending.status)
  core.setOutput('reason', ending.reason)
  core.setOutput('message', sanitize(ending.message ?? ''))
}

/** Returns an outcome if the job ends here, with no task. */
async function begin(
  environment: Environment,
  voice: Pick<Scene, 'sanitize' | 'warn'>,
): Promise<Outcome | undefined> {
  const { request, fromFile } = await readInputs(environment)
  const scene = setScene(environment, request, voice)
  const { event, warn } = scene
  const isDelegated = !scene.isBatch && request.prompt === ''
  const trigger = isDelegated ? await findTrigger(event, request.settings) : undefined
  if (isDelegated && !trigger) {
    const { triggerLabel, triggerPhrase } = request.settings
    if (!canTrigger(event))
      warn(
        `A ${event.name} event never asks for a task. Give \`prompt\`, \`tasks-file\` or \`tasks-label\`.`,
      )
    return skipped(
      'no-trigger',
      `There is no \`prompt\`, and this event neither adds the label ${triggerLabel} nor says ${triggerPhrase}.`,
    )
  }
  const turnedAway = await refuseSender(scene, isDelegated)
  if (turnedAway) return turnedAway
  const { pull, refusal } = await inspectCode(scene, isDelegated)
  if (scene.isBatch && (refusal ?? pull?.fork ?? event.upstream?.isFork)) {
    return (
      refusal ??
      skipped(
        'fork',
        "A batch does not run on an event from a fork, as it could push the fork's work.",
      )
    )
  }

  const place = { cwd: request.resources.projectDir, environment: scriptEnvironment(environment) }
  const configuration = scene.configurationAt(place).catch(() => undefined)
  if (scene.isBatch) await stageBatch(scene, fromFile)
  else if (trigger) {
    const { delegatedTask } = await import('../sources/from-trigger.js')
    await stageTask(scene, await delegatedTask(scene, trigger, pull, refusal), true)
  } else await stageTask(scene, await plainTask(scene, pull, refusal), false)
  if ((await configuration)?.holdsCredentials) {
    warn(
      'The checkout has left credentials in the git configuration, where the agent can read them. Give actions/checkout `persist-credentials: false`; Longhaul does not need them.',
    )
  }
  return undefined
}

async function readInputs(
  environment: Environment,
): Promise<{ request: ParsedInputs; fromFile: NamedRequest[] }> {
  const raw = inputsFrom(environment)
  const origin = { cwd: environment.GITHUB_WORKSPACE ?? process.cwd(), environment }
  const problems = new Problems()
  const request = await parseInputs(raw, origin, problems)
  const { tasksFile, continueParked } = request.settings
  if (continueParked && !hasPrompt(raw) && given(raw, INPUTS.checkpointKey.name) === undefined) {
    problems.add(
      'continue-parked',
      'needs the `checkpoint-key` that the tasks were parked with. Give it.',
    )
  }
  const reader = tasksFile === undefined ? undefined : await import('../options/tasks-file.js')
  const fromFile = (await reader?.readTasksFile(request, origin, problems)) ?? []
  problems.throwIfAny()
  return { request, fromFile }
}

function setScene(
  environment: Environment,
  request: ParsedInputs,
  voice: Pick<Scene, 'sanitize' | 'warn'>,
): Scene {
  const job = readWorkflowRun(environment)
  const event = readEvent(environment, job)
  const access = accessFrom(environment, job, REQUEST_LIMIT_MS)
  const home = join(environment.RUNNER_TEMP ?? tmpdir(), 'longhaul')
  mkdirSync(home, { recursive: true })
  const key = checkpointKey(environment)
  const configurationAt = rememberConfigurations(home)
  return {
    ...voice,
    ...access,
    environment,
    job,
    event,
    request,
    home,
    trust: createTrust(access.api, request.settings),
    configurationAt,
    checkpointKey: key,
    parks: key !== undefined,
    isBatch: isBatch(request.settings),
    repositoryAt: sitesUnder(join(home, 'courier-'), environment, {
      ...access,
      configurationAt,
      defaultBranch: event.defaultBranch,
    }),
  }
}

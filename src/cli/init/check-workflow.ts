// What `longhaul doctor` can tell from a workflow's text.
import { resolve } from 'node:path'
import { closest } from 'fastest-levenshtein'
import { type Document, isMap } from 'yaml'
import { ALL_INPUTS } from '../../options/inputs.js'
import { hasPrompt, isBatch } from '../../options/parse-inputs.js'
import {
  given,
  Problems,
  readSettings,
  requiresIsolation,
  type Settings,
} from '../../options/settings.js'
import { checkStepInputs, type StepSurroundings } from '../../options/step-inputs.js'
import { isNone } from '../../options/values.js'
import { formatDuration } from '../../task/text.js'
import { commandObstacles, runnerObstacle } from './isolation-obstacles.js'
import { hasExpression, type JobStep, mapAt, stepsOf, textOf, textsOf } from './workflow-file.js'

export interface CheckedStep {
  /** The inputs that can be read without running the workflow. */
  readonly inputs: Readonly<Record<string, string>>
  readonly problems: readonly string[]
  readonly notes: readonly string[]
  /** The files that it names may be there only when it runs. */
  readonly mayMakeFiles: boolean
}

const NAMES = ALL_INPUTS.map(({ name }) => name)

/** Checks each step of a workflow that uses Longhaul. */
export const checkWorkflow = (document: Document, root: string): CheckedStep[] =>
  stepsOf(document)
    .filter(({ uses }) => /^[^/]+\/[^@]*longhaul[^/@]*@/i.test(uses))
    .map((place) => checkStep(document, place, root))

function checkStep(document: Document, place: JobStep, root: string): CheckedStep {
  const { job, step, uses } = place
  const typed = Object.entries(textsOf(document, mapAt(document, step, 'with')))
  const all = Object.fromEntries(typed.map(([name, text]) => [name.toLowerCase(), text]))
  const literal = Object.fromEntries(Object.entries(all).filter(([, text]) => !hasExpression(text)))
  const problems = new Problems()
  const notes: string[] = []
  const settings = readSettings(literal, problems)
  for (const name of Object.keys(all).filter((one) => !NAMES.includes(one)))
    problems.add(name, `is no input. Did you mean \`${closest(name, NAMES)}\`?`)
  checkStepInputs(all, settings, surroundingsOf(document, place, all), problems)
  const faulty = new Set(problems.found.map(({ input }) => input))
  const isKnown = (name: string): boolean => !hasExpression(all[name] ?? '') && !faulty.has(name)

  if (step.has('timeout-minutes'))
    problems.add(
      'timeout-minutes',
      'on the step, it would cut off the saving of the work. Use `deadline`.',
    )
  const jobMinutes = Number(textOf(document, job.get('timeout-minutes', true)))
  if (jobMinutes > 0 && isKnown('deadline') && jobMinutes * 60_000 <= settings.deadlineMs) {
    problems.add(
      'timeout-minutes',
      `the job's is not above \`deadline\` (${formatDuration(settings.deadlineMs)}). Leave 15 minutes to publish.`,
    )
  }
  const granted =
    mapAt(document, job, 'permissions') ??
    (job.has('permissions') ? undefined : mapAt(document, document.contents, 'permissions'))
  const usesJobToken = !('github-token' in all || 'github-app-id' in all)
  const isReadOnly =
    textOf(document, job.get('permissions', true) ?? document.get('permissions', true)) ===
    'read-all'
  if ((granted ?? isReadOnly) && usesJobToken && isKnown('deliver')) {
    const levels = isReadOnly
      ? ({ actions: 'read' } as Record<string, string>)
      : textsOf(document, granted)
    const lacking = neededPermissions(all, settings).filter(
      ([scope, level]) => levels[scope] !== level && levels[scope] !== 'write',
    )
    for (const [scope, level] of lacking)
      problems.add('permissions', `give the job \`${scope}: ${level}\`.`)
    if (!('checkpoint-key' in all) && !/read|write/.test(levels.actions ?? ''))
      notes.push('Give the job `actions: read`, so that a later run can find the checkpoints.')
  }

  // The command's default is `auto`, and the action's is not.
  const isRequired = given(literal, 'isolation') === undefined || requiresIsolation(settings)
  const isIsolated = isKnown('isolation') && (isRequired || settings.isolation === 'auto')
  const onRunner = runnerObstacle(place)
  const ofCommands = commandObstacles(resolve(root, settings.workingDirectory ?? '.'), literal)
  if (isIsolated)
    for (const text of onRunner ? (isRequired ? [onRunner] : []) : ofCommands)
      problems.add('isolation', text)

  const keepsCredentials = stepsOf(document).some(
    (other) =>
      other.job === job &&
      /^actions\/checkout@/i.test(other.uses) &&
      textsOf(document, mapAt(document, other.step, 'with'))['persist-credentials'] !== 'false',
  )
  if (keepsCredentials && (!isIsolated || onRunner))
    notes.push(
      'Give actions/checkout `persist-credentials: false`, to keep the token from the agent.',
    )
  const ofJob = stepsOf(document).filter((other) => other.job === job)
  const before = ofJob.slice(
    0,
    ofJob.findIndex((other) => other.step === step),
  )
  const mayCheckOut = before.some(
    (other) => other.step.has('run') || /checkout|^\.\//i.test(other.uses),
  )
  const isPlainPrompt = 'prompt' in all && ['auto', 'none'].includes(settings.deliver)
  if (!mayCheckOut && !isPlainPrompt)
    problems.add('steps', 'the job checks nothing out. Add actions/checkout before Longhaul.')
  if (uses.startsWith('OWNER/')) notes.push('Replace OWNER with the account that hosts Longhaul.')
  for (const name of ['setup', 'verify'].filter((one) => hasExpression(all[one] ?? '')))
    notes.push(`\`${name}\` holds an expression, so it is not tried. Give --${name}.`)
  const inputs = Object.fromEntries(Object.entries(literal).filter(([name]) => !faulty.has(name)))
  return {
    inputs,
    problems: problems.messages,
    notes,
    mayMakeFiles:
      before.some((other) => other.step.has('run')) ||
      Object.keys(all).some((name) => /working-directory/.test(name) && !isKnown(name)),
  }
}

/** What the step will find on its runner, as far as the workflow's text tells. */
function surroundingsOf(
  document: Document,
  { job, step }: JobStep,
  inputs: Readonly<Record<string, string>>,
): StepSurroundings {
  const variables = [document.contents, job, step].flatMap((level) =>
    Object.entries(textsOf(document, mapAt(document, level, 'env'))),
  )
  const grantor = job.has('permissions') ? job : document.contents
  const hasOidc =
    isMap(grantor) &&
    (textOf(document, grantor.get('permissions', true)) === 'write-all' ||
      textsOf(document, mapAt(document, grantor, 'permissions'))['id-token'] === 'write')
  const key = given(inputs, 'checkpoint-key')
  return {
    environment: {
      ...Object.fromEntries(variables.filter(([, value]) => !hasExpression(value))),
      ...(hasOidc && {
        ACTIONS_ID_TOKEN_REQUEST_URL: 'set',
        ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'set',
      }),
    },
    isWindows: /^windows-/i.test(textOf(document, job.get('runs-on', true))),
    // Only a run shows whether the job has a secret to derive a key from.
    hasCheckpointKey: !isNone(key),
  }
}

function neededPermissions(all: Record<string, string>, settings: Settings): [string, string][] {
  const isList = isBatch(settings) || 'tasks-file' in all || 'tasks-label' in all
  const usual = hasPrompt(all) && !isList ? 'none' : 'pull-request'
  const deliver = settings.deliver === 'auto' ? usual : settings.deliver
  return Object.entries({
    ...(deliver !== 'none' && { contents: 'write' }),
    ...(deliver === 'pull-request' && { 'pull-requests': 'write' }),
    ...(settings.comment && !hasPrompt(all) && !isList && { issues: 'write' }),
    ...('checkpoint-key' in all && !isNone(all['checkpoint-key']) && { actions: 'read' }),
  })
}

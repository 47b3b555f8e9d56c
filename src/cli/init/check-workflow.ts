// What `longhaul doctor` can tell from a workflow's text.
import { resolve } from 'node:path'
import { closest } from 'fastest-levenshtein'
import type { Document } from 'yaml'
import { ALL_INPUTS } from '../../options/inputs.js'
import { hasPrompt, isBatch } from '../../options/parse-inputs.js'
import {
  given,
  Problems,
  readSettings,
  requiresIsolation,
  type Settings,
} from '../../options/settings.js'
import { checkStepInputs } from '../../options/step-inputs.js'
import { isNone } from '../../options/values.js'
import { formatDuration } from '../../task/text.js'
import { hideExpressions } from './convert-args.js'
import { commandObstacles, runnerObstacle } from './isolation-obstacles.js'
import {
  batchCallsIn,
  inputsOf,
  lacksCredentials,
  surroundingsOf,
  taskNotes,
} from './step-in-workflow.js'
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

/** Checks each step of a workflow that uses Longhaul, and each job that calls its reusable workflow. */
export const checkWorkflow = (document: Document, root: string): CheckedStep[] =>
  [
    ...stepsOf(document).filter(({ uses }) => /^[^/]+\/[^@]*longhaul[^/@]*@/i.test(uses)),
    ...batchCallsIn(document),
  ].map((place) => checkStep(document, place, root))

function checkStep(document: Document, place: JobStep, root: string): CheckedStep {
  const { job, step, uses } = place
  const all = inputsOf(document, place)
  const isCall = step === job
  const literal = Object.fromEntries(Object.entries(all).filter(([, text]) => !hasExpression(text)))
  const problems = new Problems()
  const notes: string[] = []
  const settings = readSettings(literal, problems)
  for (const name of Object.keys(all).filter((one) => !NAMES.includes(one)))
    problems.add(name, `is no input. Did you mean \`${closest(name, NAMES)}\`?`)
  checkStepInputs(all, settings, surroundingsOf(document, place, all), problems)
  // The flags around an expression can be read all the same.
  if (hasExpression(all['claude-args'] ?? '') && all['claude-args']?.startsWith('-'))
    readSettings({ 'claude-args': hideExpressions(all['claude-args']).plain }, problems)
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
  if (!mayCheckOut && !isPlainPrompt && !isCall)
    problems.add('steps', 'the job checks nothing out. Add actions/checkout before Longhaul.')
  if (lacksCredentials(document, place, all) && !before.some((other) => other.step.has('run')))
    problems.add(
      'anthropic-api-key',
      'the step has no credentials for the model. Give it, or `claude-code-oauth-token`.',
    )
  notes.push(...taskNotes(document, all))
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

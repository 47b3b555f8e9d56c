// What a workflow's text says of one use of Longhaul: its inputs, its runner and its events.
import { type Document, isMap } from 'yaml'
import { given, type RawInputs } from '../../options/settings.js'
import type { StepSurroundings } from '../../options/step-inputs.js'
import { isNone } from '../../options/values.js'
import { hasExpression, type JobStep, mapAt, resolved, textOf, textsOf } from './workflow-file.js'

/** The reusable workflow's own inputs. Its others are the action's. */
const OF_THE_CALL = ['shards', 'name', 'runs-on', 'timeout-minutes']

/** The jobs that call batch.yml. Each is its own step. */
export const batchCallsIn = (document: Document): JobStep[] =>
  (mapAt(document, document.contents, 'jobs')?.items ?? []).flatMap(({ value }) => {
    const job = resolved(document, value)
    const uses = isMap(job) ? textOf(document, job.get('uses', true)) : ''
    return isMap(job) && /longhaul[^/]*\/\.github\/workflows\/batch\.yml@/i.test(uses)
      ? { job, step: job, uses }
      : []
  })

/** By their names in lower case, as GitHub reads them. */
export function inputsOf(document: Document, { job, step }: JobStep): Record<string, string> {
  const under = (key: string): (readonly [string, string])[] =>
    Object.entries(textsOf(document, mapAt(document, step, key))).map(([name, text]) => [
      name.toLowerCase(),
      text,
    ])
  if (step !== job) return Object.fromEntries(under('with'))
  return Object.fromEntries([
    ...under('with').filter(([name]) => !OF_THE_CALL.includes(name)),
    ...under('secrets').map(
      ([name, text]) => [name === 'token' ? 'github-token' : name, text] as const,
    ),
  ])
}

const variablesOf = (document: Document, { job, step }: JobStep): [string, string][] =>
  [document.contents, job, step].flatMap((level) =>
    Object.entries(textsOf(document, mapAt(document, level, 'env'))),
  )

/** What the step will find on its runner, as far as the workflow's text tells. */
export function surroundingsOf(
  document: Document,
  place: JobStep,
  inputs: RawInputs,
): StepSurroundings {
  const { job } = place
  const runner = textOf(document, job.get('runs-on', true))
  const runners = /\bmatrix\./.test(runner) ? JSON.stringify(job.get('strategy')) : runner
  const grantor = job.has('permissions') ? job : document.contents
  const hasOidc =
    isMap(grantor) &&
    (textOf(document, grantor.get('permissions', true)) === 'write-all' ||
      textsOf(document, mapAt(document, grantor, 'permissions'))['id-token'] === 'write')
  const key = given(inputs, 'checkpoint-key')
  return {
    environment: {
      ...Object.fromEntries(
        variablesOf(document, place).filter(([, value]) => !hasExpression(value)),
      ),
      ...(hasOidc && {
        ACTIONS_ID_TOKEN_REQUEST_URL: 'set',
        ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'set',
      }),
    },
    isWindows: /\bwindows-/i.test(runners),
    // Only a run shows whether the job has a secret to derive a key from.
    hasCheckpointKey: !isNone(key),
  }
}

/** A runner of one's own may have Claude Code's login, or a key in its environment. */
export function lacksCredentials(document: Document, place: JobStep, inputs: RawInputs): boolean {
  const isHosted = /^(?:ubuntu|macos)-/.test(textOf(document, place.job.get('runs-on', true)))
  const names = [...Object.keys(inputs), ...variablesOf(document, place).map(([name]) => name)]
  return isHosted && !names.some((name) => /^(?:anthropic|claude.code)[-_]/i.test(name))
}

/** Names a step that has no task, or that may get two. */
export function taskNotes(document: Document, inputs: Readonly<Record<string, string>>): string[] {
  const sources = ['prompt', 'prompt-file', 'tasks-file', 'tasks-label'].filter(
    (name) => name in inputs,
  )
  if (sources.length > 1 && sources.some((name) => hasExpression(inputs[name] ?? '')))
    return [`The step fails whenever \`${sources.join('` and `')}\` are both set.`]
  const mayBeAsked = /issue|pull_request|workflow_call/.test(
    JSON.stringify(document.get('on') ?? ''),
  )
  const hasOtherWork = ['continue-parked', 'follow', 'plan', 'dry-run'].some(
    (name) => name in inputs,
  )
  return sources.length > 0 || mayBeAsked || hasOtherWork
    ? []
    : ['None of its events asks for a task. Give `prompt`, `tasks-file` or `tasks-label`.']
}

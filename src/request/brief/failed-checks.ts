// What the agent is told of the checks that have failed.
import { asData, withoutOutsidePaths } from '../../claude/as-data.js'
import { listAnnotations, readJobLog } from '../../forge/github/check-details.js'
import { type CiCheck, type CiChecks, isForbidden, readChecks } from '../../forge/github/checks.js'
import { whatGitHubSaid } from '../../forge/github/errors.js'
import { visibleText } from '../../forge/github/visible-text.js'
import { counted, truncateMiddle } from '../../task/text.js'
import type { EventContext } from '../event-context.js'

/** Each takes up to two requests. Of the others, the agent gets the names. */
const MAX_DETAILED = 5
const MAX_ANNOTATIONS = 30

const LAST_LINES = 120
const EARLIER_LINES = 60
const LOOKS_FAILED = /\b(?:error|fail(?:ed|ure|ing)?|panic|exception|traceback|not ok)\b|[✕✗●]/i

/** The output of the first step that failed: its end, and before that the lines around what looks like a failure. */
export function failingPart(log: string): string {
  const lines = log.split(/\r?\n/).map((line) => line.replace(/^\uFEFF?\d{4}-\d\d-\d\dT\S+Z ?/, ''))
  const isStep = (line: string): boolean => /^##\[group\]Run |^Post job cleanup/.test(line)
  const error = lines.findIndex((line) => line.startsWith('##[error]'))
  const start = lines.findLastIndex((line, at) => at < error && isStep(line))
  const end = lines.findIndex((line, at) => error >= 0 && at > error && isStep(line))
  const step = lines.slice(Math.max(start, 0), end < 0 ? undefined : end)
  const lastFrom = Math.max(0, step.length - LAST_LINES)
  const kept = new Set([0])
  for (let at = 0; at < lastFrom && kept.size < EARLIER_LINES; at++)
    if (LOOKS_FAILED.test(step[at] ?? '')) for (let near = -1; near < 6; near++) kept.add(at + near)
  const isKept = (at: number): boolean => at >= lastFrom || kept.has(at)
  return step
    .flatMap((line, at) => {
      if (isKept(at)) return truncateMiddle(line.replace(/^##\[(?:end)?group\]/, ''), 500)
      return isKept(at - 1) ? '(Lines are left out.)' : []
    })
    .join('\n')
    .trim()
}

export async function describeFailures(
  context: EventContext,
  { checks, lacking, isWhole }: CiChecks,
): Promise<string> {
  const failed = checks.filter(({ state }) => state === 'failed')
  const details = await Promise.all(
    failed.slice(0, MAX_DETAILED).map((one) => detailsOf(context, one)),
  )
  const others = failed.slice(MAX_DETAILED).map(({ name }) => name)
  return [
    ...details,
    others.length > 0 &&
      `(Left out: the details of ${counted(others.length, 'more failed check')}: ${truncateMiddle(others.join(', '), 4000)}.)`,
    lacking.length > 0 && `(Checks may be missing, as the token lacks ${lacking.join(' and ')}.)`,
    !isWhole && '(GitHub did not list them all.)',
  ]
    .filter(Boolean)
    .join('\n\n')
}

async function detailsOf(
  { forge: { api }, sanitize }: EventContext,
  { name, words, run, hasTimedOut }: CiCheck,
): Promise<string> {
  const leftOut = (what: string, permission: string) => (error: unknown) =>
    `(Left out: ${what}. ${isForbidden(error) ? `That takes ${permission}: read, or it has expired.` : `GitHub said: ${whatGitHubSaid(error)}`})`
  const annotations = (all: readonly string[]): string =>
    [
      'Its annotations:',
      ...all.slice(0, MAX_ANNOTATIONS).map((one) => truncateMiddle(sanitize(one), 600)),
      ...(run && run.annotations > MAX_ANNOTATIONS ? ['(More are left out.)'] : []),
    ].join('\n')
  const excerpt = (log: string): string =>
    `The failing part of its log:\n${truncateMiddle(failingPart(sanitize(log)), 14_000)}`
  const parts = await Promise.all([
    run?.annotations
      ? listAnnotations(api, run.id).then(annotations, leftOut('its annotations', 'checks'))
      : '',
    run?.isJob ? readJobLog(api, run.id).then(excerpt, leftOut('its log', 'actions')) : '',
  ])
  const heading = visibleText(sanitize([name, words].filter(Boolean).join(': ')))
  return [truncateMiddle(heading, 2000), hasTimedOut && 'It ran out of time.', ...parts]
    .filter(Boolean)
    .join('\n')
}

/** A plain prompt, with the failed checks of the commit that the event's CI run was about. */
export async function withFailedChecks(
  context: EventContext,
  prompt: string,
  commit: string,
): Promise<string> {
  const failures = await describeFailures(context, await readChecks(context.forge.api, commit))
  const data = asData([['failing checks', failures || '(None has failed.)']])
  return `${prompt}\n\n${withoutOutsidePaths(data.join('\n\n'))}`
}

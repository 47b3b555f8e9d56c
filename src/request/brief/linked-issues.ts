import { whatGitHubSaid } from '../../forge/github/errors.js'
import { historyReader } from '../../forge/github/issue-history.js'
import { readIssue, textEditedAtMs } from '../../forge/github/issues.js'
import { visibleLine, visibleText } from '../../forge/github/visible-text.js'
import { oneLine, truncateMiddle } from '../../task/text.js'
import type { EventContext } from '../event-context.js'
import type { CommentFilter } from './comment-filter.js'
import { type AdmittedText, issueNumbers } from './references.js'

const MAX_ISSUES = 5
const ISSUE_LENGTH = 8000

/** An issue that someone who may start a task has taken on, and when. */
export interface Vouched {
  readonly number: number
  readonly atMs: number
}

/** The issues that these texts link to. Links in those issues are not followed. */
export async function linkedIssues(
  context: EventContext,
  texts: readonly AdmittedText[],
  { subject, triggeredAtMs }: CommentFilter,
  origin?: Vouched,
): Promise<string> {
  const { forge, run, trust } = context
  const linksOf = new Map(texts.map((text) => [text, issueNumbers(text.words, run)]))
  const numbers = [...new Set([origin?.number ?? [], ...linksOf.values()].flat())].filter(
    (number) => number !== subject.number,
  )

  async function isLinkTrusted(number: number): Promise<boolean> {
    for (const [{ author }, links] of linksOf)
      if (links.includes(number) && (await trust(author))) return true
    return false
  }

  async function isEditedOnlyByTrusted(number: number, sinceMs: number): Promise<boolean> {
    const { changes } = await historyReader(
      forge.api,
      forge.comments,
      [number],
      context.inputs.settings.triggerLabel,
    )(number)
    return (
      await Promise.all(
        changes.filter(({ atMs }) => atMs >= sinceMs).map(({ actor }) => trust(actor)),
      )
    ).every(Boolean)
  }

  /** An outsider's issue counts as the subject does: if a maintainer has pointed to it, and as it was then. */
  async function describe(number: number): Promise<string> {
    const { author, title, body, updatedAtMs } = await readIssue(forge.api, number)
    const entry = (heading: string): string =>
      `[#${number} by ${author.login}] ${heading}\n${truncateMiddle(visibleText(body), ISSUE_LENGTH)}`
    const whole = entry(oneLine(visibleLine(title), 256))
    if (await trust(author)) return whole
    const isOrigin = number === origin?.number
    if (!isOrigin && author.login !== subject.author.login && !(await isLinkTrusted(number)))
      return `(Left out: #${number}, as neither its author nor whoever linked to it may start a task.)`
    const sinceMs = isOrigin ? origin.atMs : triggeredAtMs
    if (updatedAtMs <= sinceMs) return whole
    if (isOrigin && (await isEditedOnlyByTrusted(number, sinceMs).catch(() => false))) return whole
    // What has changed since may be a comment or a label, but also the title.
    return (await textEditedAtMs(forge.api, number)) <= sinceMs
      ? entry('(Its title is left out.)')
      : `(Left out: #${number}, as it may have been edited since the request.)`
  }

  const entries = await Promise.all(
    numbers
      .slice(0, MAX_ISSUES)
      .map((number) =>
        describe(number).catch(
          (error: unknown) => `(Left out: #${number}. GitHub said: ${whatGitHubSaid(error)})`,
        ),
      ),
  )
  const more = numbers.slice(MAX_ISSUES, 50).map((number) => `#${number}`)
  if (more.length > 0) entries.push(`(Left out, as there are too many: ${more.join(', ')}.)`)
  return entries.join('\n\n')
}

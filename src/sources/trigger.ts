import type { WorkflowEvent } from '../github/event.js'
import type { Issue, Reactable } from '../github/issues.js'
import type { Settings } from '../options/settings.js'

/** An event that asks for a task. */
export interface Trigger {
  readonly subject: Issue
  /** What was said with the phrase. A label says nothing. */
  readonly words?: string
  readonly reactTo: Reactable
}

const LABEL_EVENTS = ['issues', 'pull_request', 'pull_request_target']

/** The action that counts for each. An edit never does, or fixing a typo would run a task again. */
const PHRASE_EVENTS: Readonly<Record<string, readonly [string, Reactable['kind']]>> = {
  issue_comment: ['created', 'comment'],
  pull_request_review_comment: ['created', 'review-comment'],
  // A review takes no reactions, so its pull request gets it.
  pull_request_review: ['submitted', 'issue'],
}

export const canTrigger = ({ name }: WorkflowEvent): boolean =>
  LABEL_EVENTS.includes(name) || name in PHRASE_EVENTS

export async function findTrigger(
  { name, action, label, subject, said }: WorkflowEvent,
  { triggerLabel, triggerPhrase }: Pick<Settings, 'triggerLabel' | 'triggerPhrase'>,
): Promise<Trigger | undefined> {
  if (!subject) return undefined
  if (LABEL_EVENTS.includes(name)) {
    const isOurs = action === 'labeled' && label?.toLowerCase() === triggerLabel.toLowerCase()
    return isOurs ? { subject, reactTo: { kind: 'issue', id: subject.number } } : undefined
  }
  const [wanted, kind = 'issue'] = PHRASE_EVENTS[name] ?? []
  if (!said || wanted === undefined || action !== wanted) return undefined
  const words = await wordsWith(triggerPhrase, said.body)
  if (words === undefined) return undefined
  return { subject, words, reactTo: { kind, id: kind === 'issue' ? subject.number : said.id } }
}

/** By the marker and not by the author, who is a person if the token is theirs. */
export const isOwnComment = (body: string): boolean => body.startsWith('<!-- longhaul ')

/** The comment without the phrase, if one of its lines starts with that. */
export async function wordsWith(phrase: string, body: string): Promise<string | undefined> {
  if (isOwnComment(body) || !body.toLowerCase().includes(phrase.toLowerCase())) return undefined
  const { proseLines, visibleText } = await import('./visible-text.js')
  const text = visibleText(body)
  const lines = text.split('\n')
  for (const number of proseLines(text)) {
    const line = lines[number]?.trimStart() ?? ''
    const rest = line.slice(phrase.length)
    const starts = line.slice(0, phrase.length).toLowerCase() === phrase.toLowerCase()
    if (starts && /^[:,.!]?(?:\s|$)/.test(rest)) {
      return lines
        .with(number, rest.replace(/^[:,.!]?\s*/, ''))
        .join('\n')
        .trim()
    }
  }
  return undefined
}

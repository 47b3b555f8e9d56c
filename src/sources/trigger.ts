import type { WorkflowEvent } from '../github/event.js'
import type { Issue, Reactable } from '../github/issues.js'
import type { Settings } from '../options/settings.js'
import { requestKey, type RequestLink } from '../task/comment.js'

/** An event that asks for a task. */
export interface Trigger {
  readonly subject: Issue
  /** The comment without the trigger phrase. Undefined for a label. */
  readonly words?: string
  readonly reactTo: Reactable
  /** Undefined for a label. */
  readonly request?: RequestLink
}

const LABEL_EVENTS = ['issues', 'pull_request', 'pull_request_target']

/** For each event, the action that triggers and what gets the reaction. An edit never triggers, or fixing a typo would run a task again. */
const PHRASE_EVENTS: Readonly<Record<string, readonly [string, Reactable['kind']]>> = {
  issue_comment: ['created', 'comment'],
  pull_request_review_comment: ['created', 'review-comment'],
  // A review takes no reactions, so its pull request gets it.
  pull_request_review: ['submitted', 'issue'],
}

export const canTrigger = ({ name }: WorkflowEvent): boolean =>
  LABEL_EVENTS.includes(name) || name in PHRASE_EVENTS

export async function findTrigger(
  { name, action, label, subject, comment }: WorkflowEvent,
  { triggerLabel, triggerPhrase }: Pick<Settings, 'triggerLabel' | 'triggerPhrase'>,
): Promise<Trigger | undefined> {
  if (!subject) return undefined
  if (LABEL_EVENTS.includes(name)) {
    const isOurs = action === 'labeled' && label?.toLowerCase() === triggerLabel.toLowerCase()
    return isOurs ? { subject, reactTo: { kind: 'issue', id: subject.number } } : undefined
  }
  const [wanted, kind = 'issue'] = PHRASE_EVENTS[name] ?? []
  if (!comment || wanted === undefined || action !== wanted) return undefined
  const words = await wordsWith(triggerPhrase, comment.body)
  if (words === undefined) return undefined
  const reactTo = { kind, id: kind === 'issue' ? subject.number : comment.id }
  const key = requestKey(kind === 'issue' ? 'review' : kind, comment.id)
  return {
    subject,
    words,
    reactTo,
    request: { key, thread: subject.number, reviewThread: comment.line?.thread },
  }
}

/** Longhaul's comments are known by their marker, since with a personal token their author is a person. */
export const isOwnComment = (body: string): boolean => body.startsWith('<!-- longhaul ')

/** Whether the words of a request ask for nothing but a stop. */
export const isStop = (words: string | undefined): boolean => /^stop[.!]*$/i.test(words ?? '')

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

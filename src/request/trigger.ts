import type { WorkflowEvent } from '../forge/github/event.js'
import type { Issue, Reactable } from '../forge/github/issues.js'
import type { Settings } from '../options/settings.js'
import { plainLogin } from '../options/values.js'
import { requestKey, type RequestLink } from '../task/request.js'

/** An event that asks for a task. */
export interface Trigger {
  readonly subject: Issue
  /** The comment without the trigger phrase. Undefined for a label. */
  readonly words?: string
  /** What the line with the trigger phrase says about a plan, and the words apart from that. */
  readonly command?: { readonly name: 'plan' | 'approve'; readonly rest: string }
  readonly reactTo: Reactable
  /** Undefined for a label. */
  readonly request?: RequestLink & { readonly thread: number }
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
  event: WorkflowEvent,
  settings: Settings,
): Promise<Trigger | undefined> {
  const { name, action, subject, comment } = event
  if (!subject) return undefined
  if (LABEL_EVENTS.includes(name)) {
    const isOurs = await handsOver(event, subject, settings)
    return isOurs ? { subject, reactTo: { kind: 'issue', id: subject.number } } : undefined
  }
  const [wanted, kind = 'issue'] = PHRASE_EVENTS[name] ?? []
  if (!comment || wanted === undefined || action !== wanted) return undefined
  const request = await requestIn(settings.triggerPhrase, comment.body, settings.triggerAnywhere)
  if (!request) return undefined
  const reactTo = { kind, id: kind === 'issue' ? subject.number : comment.id }
  const key = requestKey(kind === 'issue' ? 'review' : kind, comment.id)
  return {
    subject,
    ...request,
    reactTo,
    request: { key, thread: subject.number, reviewThread: comment.line?.thread },
  }
}

/** Whether an event makes the issue or pull request itself the task. */
async function handsOver(
  { name, action, label, assignee }: WorkflowEvent,
  { title, body }: Issue,
  { triggerLabel, triggerAssignee, triggerPhrase, triggerAnywhere }: Settings,
): Promise<boolean> {
  if (action === 'labeled') return label?.toLowerCase() === triggerLabel.toLowerCase()
  if (action === 'assigned' && assignee && triggerAssignee)
    return plainLogin(assignee) === plainLogin(triggerAssignee)
  // An issue that an agent has opened starts no other.
  if (name !== 'issues' || action !== 'opened' || !triggerAnywhere || isOwnComment(body))
    return false
  const found = await Promise.all([title, body].map((text) => wordsWith(triggerPhrase, text, true)))
  return found.some((words) => words !== undefined)
}

/** Longhaul's comments are known by their marker, since with a personal token their author is a person. */
export const isOwnComment = (body: string): boolean => body.startsWith('<!-- longhaul ')

/** Whether the words of a request ask for nothing but a stop. */
export const isStop = (words: string | undefined): boolean => /^stop[.!]*$/i.test(words ?? '')

/**
 * The comment without the phrase, if one of its lines starts with that, or with `anywhere` holds it.
 * A stop on a line of its own is the whole request, whatever reason stands around it.
 */
export const wordsWith = async (
  phrase: string,
  body: string,
  anywhere = false,
): Promise<string | undefined> => (await requestIn(phrase, body, anywhere))?.words

/** "approve?" asks, and approves nothing. */
const COMMANDS = [
  ['plan', /^plan(?:[.!]*\s*$|\s*:\s*|,?\s+(?=(?:this|it|first)\b))/i],
  ['approve', /^approve(?:[.,:;!]+(?:\s+|$)|\s+(?![\s?])|\s*$)/i],
] as const

async function requestIn(
  phrase: string,
  body: string,
  anywhere: boolean,
): Promise<Pick<Trigger, 'words' | 'command'> | undefined> {
  if (isOwnComment(body) || !body.toLowerCase().includes(phrase.toLowerCase())) return undefined
  const { proseLines, visibleText } = await import('../forge/github/visible-text.js')
  const text = visibleText(body)
  const lines = text.split('\n')
  const literal = phrase.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
  const atStart = new RegExp(`^${literal}[:,.!]?(?:\\s+|$)`, 'i')
  const inLine = new RegExp(`(?<![^\\s(*_])${literal}(?=[:;,.!?)*_]*(?:\\s|$))`, 'i')
  for (const number of proseLines(text)) {
    const line = lines[number]?.trimStart() ?? ''
    if (atStart.test(line)) {
      const rest = line.replace(atStart, '')
      const withLine = (changed: string): string => lines.with(number, changed).join('\n').trim()
      const [name, pattern = ''] = COMMANDS.find(([, one]) => one.test(rest)) ?? []
      return {
        words: isStop(rest.trim()) ? rest.trim() : withLine(rest),
        ...(name && { command: { name, rest: withLine(rest.replace(pattern, '')) } }),
      }
    }
    // In mid-line the phrase is part of a sentence, so it stays. In code it is only spoken of.
    if (anywhere && inLine.test(line.replace(/(`+).*?\1/g, '`'))) return { words: text.trim() }
  }
  return undefined
}

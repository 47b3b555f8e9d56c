// What the agent is to be told. Each thing is in the state before it is sent, so a monitor that takes
// over neither loses nor repeats one. A request counts as taken only once Claude Code says so.
import * as v from 'valibot'
import type { Attempt } from './agent-state.js'
import type { AttemptStatus } from './events.js'
import { Request } from './request.js'
import { type Infer, maybeFlag, maybeNumber, maybeText, number, text, texts } from './schema.js'
import type { TaskState } from './state.js'

/** Something that is sent to an attempt while it runs. */
const Message = v.object({
  purpose: v.picklist(['guidance', 'wind-down', 'reminder', 'request', 'task']),
  text,
  sentAtMs: number,
  /** Ends the tool call or reply in hand. Otherwise the message comes with the next tool result. */
  interrupts: maybeFlag,
  /** Claude Code has put it into the conversation. */
  isTaken: maybeFlag,
})
export type Message = Infer<typeof Message>

const InboxRequest = v.object({
  ...Request.entries,
  /** Where it is in the running attempt's input: 0 in the prompt, else the number of its message. */
  position: maybeNumber,
  /** Set once the agent has taken it: how many turns its attempt had made by then. */
  takenAtTurn: maybeNumber,
  /** An earlier run has replied to it. */
  isAnswered: maybeFlag,
})
type InboxRequest = Infer<typeof InboxRequest>

export const InboxState = v.object({
  /** What people have asked or answered since the prompt, oldest first. It is part of the task. */
  followUps: v.optional(texts, []),
  /** What the agent is to be told next, until it has answered. */
  instruction: maybeText,
  /** What has changed since the job before, until the agent has read it. */
  notice: maybeText,
  /** All that this job has told the agent at its start. A compaction may drop it, so it is kept. */
  lastNews: maybeText,
  /** What was sent to the running attempt after its prompt, oldest first. */
  messages: v.optional(v.array(Message), []),
  /** What people have asked while the task ran, oldest first. */
  requests: v.optional(v.array(InboxRequest), []),
})
export type InboxState = Infer<typeof InboxState>

export const EMPTY_INBOX: InboxState = { followUps: [], messages: [], requests: [] }

/** Claude Code wants a UUID that is new to the conversation. Position 0 is the attempt's prompt. */
export const messageId = (
  { startedAtMs }: Pick<Attempt, 'startedAtMs'>,
  position: number,
): string => `${hex(position, 8)}-0000-4000-8000-${hex(startedAtMs, 12)}`

const hex = (value: number, digits: number): string =>
  Math.floor(value).toString(16).padStart(digits, '0')

export const isTaken = ({ takenAtTurn }: InboxRequest): boolean => takenAtTurn !== undefined

export const pendingRequests = ({ requests }: InboxState): InboxRequest[] =>
  requests.filter((request) => !isTaken(request))

const isUnsent = (request: InboxRequest): boolean =>
  !isTaken(request) && request.position === undefined

/** An agent that is winding down is given no new work. */
export const hasUnsentRequest = ({ agent, inbox }: Pick<TaskState, 'agent' | 'inbox'>): boolean =>
  !agent.isWindingDown && inbox.requests.some(isUnsent)

export const untaken = ({ messages }: InboxState): Message[] =>
  messages.filter(({ isTaken }) => !isTaken)

export const addRequest = (inbox: InboxState, request: Request): InboxState =>
  inbox.requests.some(({ key }) => key === request.key)
    ? inbox
    : { ...inbox, requests: [...inbox.requests, request] }

export const addMessage = (inbox: InboxState, message: Message): InboxState => ({
  ...inbox,
  messages: [...inbox.messages, message],
})

/** Gives the requests that have not been sent their place in the attempt's input. */
export const placeRequests = (inbox: InboxState, position: number): InboxState => ({
  ...inbox,
  requests: inbox.requests.map((request) =>
    isUnsent(request) ? { ...request, position } : request,
  ),
})

/** Sends what people have asked since the last look. It comes with the agent's next tool result. */
export function sendRequests(inbox: InboxState, sentAtMs: number): InboxState {
  const text = inbox.requests
    .filter(isUnsent)
    .map((request) => request.text)
    .join('\n\n')
  return addMessage(placeRequests(inbox, inbox.messages.length + 1), {
    purpose: 'request',
    text,
    sentAtMs,
  })
}

/** Marks what Claude Code has put into the conversation. A request's words then become part of the task. */
export function markTaken(
  { agent, inbox }: Pick<TaskState, 'agent' | 'inbox'>,
  { takenIds = [], turns }: Pick<AttemptStatus, 'takenIds' | 'turns'>,
): InboxState {
  const attempt = agent.attempts.at(-1)
  // A turn of the model's shows that the prompt was taken, even if the line that says so was lost.
  const isAt = (position: number | undefined): boolean =>
    attempt !== undefined &&
    position !== undefined &&
    (takenIds.includes(messageId(attempt, position)) || (position === 0 && turns > 0))
  const requests = pendingRequests(inbox).filter(({ position }) => isAt(position))
  const messages = inbox.messages.filter((message, index) => !message.isTaken && isAt(index + 1))
  if (requests.length + messages.length === 0) return inbox
  return {
    ...inbox,
    requests: inbox.requests.map((one) =>
      requests.includes(one) ? { ...one, takenAtTurn: turns } : one,
    ),
    messages: inbox.messages.map((one) =>
      messages.includes(one) ? { ...one, isTaken: true } : one,
    ),
    followUps: [...inbox.followUps, ...requests.map(({ words }) => words).filter(Boolean)],
  }
}

/** The supervisor's guidance that an attempt never took, and that the next must be told. */
export const missedGuidance = (inbox: InboxState): string[] =>
  untaken(inbox).flatMap(({ purpose, text }) => (purpose === 'guidance' ? text : []))

export const paragraphs = (...texts: (string | undefined)[]): string | undefined =>
  texts.filter(Boolean).join('\n\n') || undefined

/**
 * The inbox once an attempt has ended after so many turns. If it was cut off, its transcript may lack
 * the requests that it took last, so those are told again.
 */
export function afterLastTurn(inbox: InboxState, turns: number, wasCutOff: boolean): InboxState {
  const takenLast = inbox.requests.flatMap(({ position, takenAtTurn = -1, text }) =>
    wasCutOff && position !== undefined && takenAtTurn >= turns ? text : [],
  )
  const unread = turns > 0 ? EMPTY_INBOX : inbox
  return {
    followUps: inbox.followUps,
    instruction: paragraphs(unread.instruction, ...missedGuidance(inbox), ...takenLast),
    notice: unread.notice,
    lastNews: inbox.lastNews,
    messages: [],
    requests: inbox.requests.map((request) => ({ ...request, position: undefined })),
  }
}

export const WIND_DOWN = `This job's time is nearly up, and the task will go on in a later one. Start nothing new. Bring the work to a clean point now: finish or undo the edit in hand, then end your turn with a note on what is done and what is left.`

export const BACKGROUND_REMINDER = `Your turn is over, but a command that you started in the background still runs, and the task cannot end before it does. If you do not need its result, stop it and give your final summary. If you do, wait for it.`

// Messages to an agent while it works. Each is in the state before it is sent, so a monitor that
// takes over neither loses nor repeats one.
import type { Attempt } from './agent-state.js'
import type { AttemptStatus } from './events.js'
import { placeRequests, takeRequests } from './requests.js'
import type { TaskState } from './state.js'

export const MESSAGE_PURPOSES = ['guidance', 'wind-down', 'reminder', 'request'] as const

export interface Message {
  readonly purpose: (typeof MESSAGE_PURPOSES)[number]
  readonly text: string
  readonly sentAtMs: number
  /** Ends the tool call or reply in hand. Otherwise the message comes with the next tool result. */
  readonly interrupts?: boolean
  /** Claude Code has put it into the conversation. */
  readonly isTaken?: boolean
}

/** Claude Code wants a UUID that is new to the conversation. Position 0 is the attempt's prompt. */
export const messageId = (
  { startedAtMs }: Pick<Attempt, 'startedAtMs'>,
  position: number,
): string => `${hex(position, 8)}-0000-4000-8000-${hex(startedAtMs, 12)}`

const hex = (value: number, digits: number): string =>
  Math.floor(value).toString(16).padStart(digits, '0')

export const sendMessage = (state: TaskState, message: Message): TaskState => ({
  ...state,
  messages: [...(state.messages ?? []), message],
})

export const untaken = ({ messages = [] }: TaskState): Message[] =>
  messages.filter(({ isTaken }) => !isTaken)

export function markTaken(
  before: TaskState,
  { takenIds = [], turns }: Pick<AttemptStatus, 'takenIds' | 'turns'>,
): TaskState {
  const attempt = before.attempts.at(-1)
  if (!attempt) return before
  // A turn of the model's shows that the prompt was taken, even if the line that says so was lost.
  const isAt = (position: number): boolean =>
    takenIds.includes(messageId(attempt, position)) || (position === 0 && turns > 0)
  const state = takeRequests(before, isAt, turns)
  const messages = state.messages?.map((message, index) =>
    !message.isTaken && isAt(index + 1) ? { ...message, isTaken: true } : message,
  )
  return messages?.some((message, index) => message !== state.messages?.[index])
    ? { ...state, messages }
    : state
}

/** Sends what people have asked since the last look. It comes with the agent's next tool result. */
export function sendRequests(before: TaskState, sentAtMs: number): TaskState {
  const { state, texts } = placeRequests(before, (before.messages?.length ?? 0) + 1)
  return sendMessage(state, { purpose: 'request', text: texts.join('\n\n'), sentAtMs })
}

/** What the next attempt must be told, as the one that has ended never took it. */
export const leftUnsaid = (state: TaskState): string[] =>
  untaken(state).flatMap(({ purpose, text }) => (purpose === 'guidance' ? text : []))

export const WIND_DOWN = `This job's time is nearly up, and the task will go on in a later one. Start nothing new. Bring the work to a clean point now: finish or undo the edit in hand, then end your turn with a note on what is done and what is left.`

export const BACKGROUND_REMINDER = `Your turn is over, but a command that you started in the background still runs, and the task cannot end before it does. If you do not need its result, stop it and give your final summary. If you do, wait for it.`

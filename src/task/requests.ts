// What people ask of a task while it runs. A request counts as handled only once the agent has
// taken it, so one that comes too late is left to the run that it has started.
import type { AgentState } from './agent-state.js'
import type { RequestLink } from './comment.js'
import { type Policy, spentCap } from './policy.js'
import type { TaskState } from './state.js'

export interface LiveRequest extends RequestLink {
  /** The person's own words, which become part of the task. */
  readonly words: string
  /** What the agent is told. */
  readonly text: string
  /** Where it is in the live attempt's input: 0 in the prompt, else the number of its message. */
  readonly position?: number
  /** Set once the agent has taken it: how many turns its attempt had made by then. */
  readonly takenAtTurn?: number
  /** An earlier run has replied to it. */
  readonly isAnswered?: boolean
}

export const isTaken = ({ takenAtTurn }: LiveRequest): boolean => takenAtTurn !== undefined

export const pendingRequests = ({ requests = [] }: AgentState): LiveRequest[] =>
  requests.filter((request) => !isTaken(request))

/** An agent that is winding down is given no new work. */
const unsent = (state: TaskState): LiveRequest[] =>
  state.isWindingDown ? [] : pendingRequests(state).filter(({ position }) => position === undefined)

export const hasUnsentRequest = (state: TaskState): boolean => unsent(state).length > 0

/** Whether a task that could end is to go on for a request. Otherwise the request's own run does the work. */
export const mayTakeRequest = (state: TaskState, policy: Policy): boolean =>
  hasUnsentRequest(state) && !spentCap(state, policy)

export const addRequest = (state: TaskState, request: LiveRequest): TaskState =>
  state.phase.kind === 'finished' || state.requests?.some(({ key }) => key === request.key)
    ? state
    : { ...state, requests: [...(state.requests ?? []), request] }

/** Gives the requests that have not been sent their place in the attempt's input. */
export function placeRequests(
  state: TaskState,
  position: number,
): { state: TaskState; texts: string[] } {
  const placed = unsent(state)
  const requests = state.requests?.map((request) =>
    placed.includes(request) ? { ...request, position } : request,
  )
  return { state: { ...state, requests }, texts: placed.map(({ text }) => text) }
}

/** The words of the requests at these positions become part of the task, for the supervisor too. */
export function takeRequests(
  state: TaskState,
  isAt: (position: number) => boolean,
  turns: number,
): TaskState {
  const taken = pendingRequests(state).filter(
    ({ position }) => position !== undefined && isAt(position),
  )
  if (taken.length === 0) return state
  return {
    ...state,
    requests: state.requests?.map((request) =>
      taken.includes(request) ? { ...request, takenAtTurn: turns } : request,
    ),
    followUps: [...state.followUps, ...taken.map(({ words }) => words).filter(Boolean)],
  }
}

/** The requests that an attempt took at its very end, and that its transcript may lack. */
export const takenLast = ({ requests = [] }: TaskState, turns: number): string[] =>
  requests.flatMap(({ position, takenAtTurn = -1, text }) =>
    position !== undefined && takenAtTurn >= turns ? text : [],
  )

/** After an attempt, no request has a place in any input. */
export const withoutPositions = ({ requests }: TaskState): LiveRequest[] | undefined =>
  requests?.map((request) => ({ ...request, position: undefined }))

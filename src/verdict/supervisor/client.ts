export interface SupervisorReply {
  /** What the model said: an object, or text that may hold one. */
  readonly answer?: unknown
  /** Why it said nothing. */
  readonly problem?: string
  /** Asking again would meet the same refusal. */
  readonly isFinal?: boolean
  /** The API has no model of that name. */
  readonly isUnknownModel?: boolean
  readonly costUsd: number
  readonly costIsEstimate: boolean
}

/** One way to reach the supervisor's model. It makes one try, and ends when `signal` aborts. */
export type SupervisorClient = (question: string, signal: AbortSignal) => Promise<SupervisorReply>

export const isFinalStatus = (status: unknown): boolean =>
  typeof status === 'number' && [400, 401, 402, 403, 404].includes(status)

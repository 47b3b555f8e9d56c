import type { Sanitize } from '../../claude/tool-call.js'
import { parseJson, readAs } from '../../system/json.js'
import { truncateMiddle } from '../../task/text.js'
import { SupervisorVerdict } from '../../task/verdict-state.js'

/** What the model is asked to fill in. Which field an action needs is checked here, on the way back. */
export const VERDICT_JSON_SCHEMA = {
  type: 'object',
  properties: {
    reason: { type: 'string', description: 'One or two sentences. For needs-input, the question.' },
    action: { type: 'string', enum: ['continue', 'inject', 'stop'] },
    outcome: { type: 'string', enum: ['done', 'failed', 'needs-input'], description: 'For stop.' },
    command: { type: 'string', description: "For inject: the agent's next instruction." },
  },
  required: ['reason', 'action'],
  additionalProperties: false,
}

/** The verdict in an answer, which is an object or its JSON, perhaps in a code fence. */
export function readVerdict(answer: unknown, sanitize: Sanitize): SupervisorVerdict | undefined {
  const value =
    typeof answer === 'string' ? parseJson(answer.trim().replace(/^```\w*|```$/g, '')) : answer
  const verdict = readAs(SupervisorVerdict, value)
  if (!verdict?.reason.trim()) return undefined
  const safe = (text: string, limit: number): string => truncateMiddle(sanitize(text.trim()), limit)
  const reason = safe(verdict.reason, 1000)
  if (verdict.action !== 'inject') return { ...verdict, reason }
  return verdict.command.trim()
    ? { ...verdict, reason, command: safe(verdict.command, 8000) }
    : undefined
}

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

import * as v from 'valibot'
import type { Sanitize } from '../../claude/tool-call.js'
import { parseJson } from '../../system/json.js'
import { truncateMiddle } from '../../task/text.js'
import type { SupervisorVerdict } from '../../task/verdict-state.js'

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

const words = v.pipe(v.string(), v.trim(), v.nonEmpty())

const VerdictSchema = v.variant('action', [
  v.object({ action: v.literal('continue'), reason: words }),
  v.object({ action: v.literal('inject'), command: words, reason: words }),
  v.object({
    action: v.literal('stop'),
    outcome: v.picklist(['done', 'failed', 'needs-input']),
    reason: words,
  }),
])

/** The verdict in an answer, which is an object or its JSON, perhaps in a code fence. */
export function readVerdict(answer: unknown, sanitize: Sanitize): SupervisorVerdict | undefined {
  const value =
    typeof answer === 'string' ? parseJson(answer.trim().replace(/^```\w*|```$/g, '')) : answer
  const parsed = v.safeParse(VerdictSchema, value)
  if (!parsed.success) return undefined
  const verdict = { ...parsed.output, reason: truncateMiddle(sanitize(parsed.output.reason), 1000) }
  return verdict.action === 'inject'
    ? { ...verdict, command: truncateMiddle(sanitize(verdict.command), 8000) }
    : verdict
}

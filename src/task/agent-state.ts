import * as v from 'valibot'
import { AgentResult, ATTEMPT_ENDS, AttemptEnding, Denial, Spend } from './ending.js'
import { Outcome, RUNNER_LOST } from './outcome.js'
import * as is from './schema.js'
import { Analysis } from './verdict-state.js'
import type { Acceptance } from './verdict.js'
import { WorkMark } from './workspace.js'

/** Why the monitor stops an attempt that runs. */
const StopCause = v.variant('kind', [
  is.kind('hang', { silentMs: is.number }),
  is.kind('lingering', {}),
  is.kind('wind-down', {}),
  // Claude Code retries a request that cannot succeed, so the attempt's ending is known already.
  is.kind('fatal', { ending: AttemptEnding }),
  is.kind('redirect', { instruction: is.text }),
  is.kind('end', { outcome: Outcome }),
])
export type StopCause = is.Infer<typeof StopCause>

const Finished = is.kind('finished', { outcome: Outcome, atMs: is.number })

const Attempt = v.object({
  number: is.number,
  sessionId: is.text,
  isResume: is.flag,
  startedAtMs: is.number,
  finishedAtMs: is.maybeNumber,
  exitCode: is.maybeNumber,
  ended: v.optional(v.picklist(ATTEMPT_ENDS)),
  /** How it ended, as the rest of a sentence that starts "attempt 1". */
  summary: is.maybeText,
})
export type Attempt = is.Infer<typeof Attempt>

/** The conversation, its attempts, and what they have used. */
export const AgentState = v.object({
  ...Spend.entries,
  phase: v.variant('kind', [
    // With `endsAs`, only the files of a checkpoint are restored, and no agent is launched.
    is.kind('waiting', { untilMs: is.number, endsAs: v.optional(Finished) }),
    is.kind('running', {}),
    is.kind('stopping', { cause: StopCause }),
    is.kind('verifying', { result: AgentResult }),
    Finished,
  ]),
  deadlineAtMs: is.number,
  attempts: v.array(Attempt),
  /** The conversation that the next attempt resumes. Its id becomes a path and an argument. */
  conversation: v.optional(v.object({ id: v.pipe(is.text, v.uuid()), costUsd: is.number })),
  /** The deadline is near, and the agent is only to bring its work to a clean point. */
  isWindingDown: is.maybeFlag,
  restarts: is.number,
  rounds: is.number,
  /** A fresh start was already tried on the suspicion of a damaged transcript. */
  hasDoubtedTranscript: is.flag,
  sinceProgress: v.object({
    setbacks: is.number,
    hangs: is.number,
    failedResumes: is.number,
    limitedAtMs: is.maybeNumber,
  }),
  /** How many attempts in a row have stopped short, with no tool call since the first. */
  shortStops: is.maybeNumber,
  /** How many conversations have become too full to go on. */
  overflows: is.maybeNumber,
  /** A digest of each paragraph of standing instructions that the conversation began with. */
  briefing: is.maybeTexts,
  model: is.maybeText,
  claudeVersion: is.maybeText,
  result: v.optional(AgentResult),
  denials: v.array(Denial),
  /** The work as it was before a person's follow-up, which has to change something of its own. */
  followedUpAt: v.optional(WorkMark),
  analysis: v.optional(Analysis),
})
export type AgentState = is.Infer<typeof AgentState>

export const AGENT_EVENTS = {
  briefed: ({ digests }: { digests: readonly string[] }) => ({ briefing: digests }),
  'claude-started': (event: { version: string }) => ({ claudeVersion: event.version }),
  reviewed: ({ review, costIsEstimate }: { review: Acceptance; costIsEstimate: boolean }, agent) =>
    addCost(agent, { costUsd: review.cost_usd, costIsEstimate }),
} satisfies is.Transitions<AgentState>

/** Whether this is the state of a checkpoint that was stored while its task ran. */
export const wasLost = ({ phase }: AgentState): boolean =>
  phase.kind === 'finished' && phase.outcome.reason === RUNNER_LOST.reason

export const isAttemptRunning = ({ phase }: AgentState): boolean =>
  phase.kind === 'running' || phase.kind === 'stopping'

export const addCost = (agent: AgentState, cost: Omit<Spend, 'turns'>): AgentState => ({
  ...agent,
  costUsd: agent.costUsd + cost.costUsd,
  costIsEstimate: agent.costIsEstimate || cost.costIsEstimate,
})

export const NO_SETBACKS = { setbacks: 0, hangs: 0, failedResumes: 0 } as const

export const initialAgentState = (deadlineAtMs: number): AgentState => ({
  phase: { kind: 'waiting', untilMs: 0 },
  deadlineAtMs,
  attempts: [],
  restarts: 0,
  rounds: 0,
  turns: 0,
  costUsd: 0,
  costIsEstimate: false,
  hasDoubtedTranscript: false,
  sinceProgress: NO_SETBACKS,
  denials: [],
})

import * as v from 'valibot'
import { ListEntry } from './campaign.js'
import { RequestLink } from './request.js'
import * as is from './schema.js'
import { GitRemote } from './workspace.js'

const Claim = v.object({ ref: is.text, commit: is.text, remote: GitRemote })

/** The part that this job, or this command, has in the task. */
export const RunState = v.object({
  startedAtMs: is.number,
  /** What has asked for this run. */
  request: v.optional(RequestLink),
  /** The scheduler has got to the task. */
  isScheduled: is.maybeFlag,
  /** No process is left, changes.patch is written and the log has its last line. */
  isWrappedUp: is.maybeFlag,
  /** For a task that goes on from a checkpoint: its turns at that time. */
  restoredTurns: is.maybeNumber,
  /** What it had cost by then. */
  restoredCostUsd: is.maybeNumber,
  listEntry: v.optional(ListEntry),
  /** What went wrong or was left out beside the outcome, since the task was last taken up. */
  warnings: v.optional(is.texts, []),
  /** The ref by which this run has claimed the task, until it releases it. */
  claim: v.optional(Claim),
  /** The monitor holds the tokens, so the task hears requests and stores checkpoints as it runs. */
  isLive: is.maybeFlag,
  /** Comments count as requests to this run from this time on GitHub's clock. */
  listensFromMs: is.maybeNumber,
  /** The keys of the requests that other runs have dealt with. */
  pastRequests: is.maybeTexts,
  /** The key of the request that has stopped the task. */
  stopRequest: is.maybeText,
  /** A checkpoint of another run with a higher id than this is a later run's. */
  lastForeignCheckpoint: is.maybeNumber,
  /** A later run has taken the task over. */
  isSuperseded: is.maybeFlag,
})
export type RunState = is.Infer<typeof RunState>

export const RUN_EVENTS = {
  'went-live': () => ({ isLive: true }),
  'wrapped-up': () => ({ isWrappedUp: true }),
  superseded: () => ({ isSuperseded: true }),
  claimed: ({ claim }: { claim: is.Infer<typeof Claim> }) => ({ claim }),
  released: () => ({ claim: undefined }),
  warned: ({ warning }: { warning: string }, run) => ({ warnings: [...run.warnings, warning] }),
  listening: (event: { fromMs?: number; pastRequests: readonly string[] }) => ({
    listensFromMs: event.fromMs,
    pastRequests: event.pastRequests,
  }),
  'stop-heard': ({ key }: { key: string }) => ({ stopRequest: key }),
  'checkpoints-listed': ({ newestId }: { newestId: number }, run) => ({
    lastForeignCheckpoint: run.lastForeignCheckpoint ?? newestId,
  }),
} satisfies is.Transitions<RunState>

import * as v from 'valibot'
import { RequestLink } from './request.js'
import {
  type Infer,
  maybeFlag,
  maybeNumber,
  maybeText,
  maybeTexts,
  number,
  text,
  texts,
  type Transitions,
} from './schema.js'
import { GitRemote } from './workspace.js'

const Claim = v.object({ ref: text, commit: text, remote: GitRemote })

/** The part that this job, or this command, has in the task. */
export const RunState = v.object({
  startedAtMs: number,
  /** What has asked for this run. */
  request: v.optional(RequestLink),
  /** The scheduler has got to the task. */
  isScheduled: maybeFlag,
  /** No process is left, changes.patch is written and the log has its last line. */
  isWrappedUp: maybeFlag,
  /** For a task that goes on from a checkpoint: its turns at that time. */
  restoredTurns: maybeNumber,
  /** What went wrong or was left out beside the outcome, since the task was last taken up. */
  warnings: v.optional(texts, []),
  /** The ref by which this run has claimed the task, until it releases it. */
  claim: v.optional(Claim),
  /** The monitor holds the tokens, so the task hears requests and stores checkpoints as it runs. */
  isLive: maybeFlag,
  /** Comments count as requests to this run from this time on GitHub's clock. */
  listensFromMs: maybeNumber,
  /** The keys of the requests that other runs have dealt with. */
  pastRequests: maybeTexts,
  /** The key of the request that has stopped the task. */
  stopRequest: maybeText,
  /** A checkpoint of another run with a higher id than this is a later run's. */
  lastForeignCheckpoint: maybeNumber,
  /** A later run has taken the task over. */
  isSuperseded: maybeFlag,
})
export type RunState = Infer<typeof RunState>

export const RUN_EVENTS = {
  'went-live': () => ({ isLive: true }),
  'wrapped-up': () => ({ isWrappedUp: true }),
  superseded: () => ({ isSuperseded: true }),
  claimed: ({ claim }: { claim: Infer<typeof Claim> }) => ({ claim }),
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
} satisfies Transitions<RunState>

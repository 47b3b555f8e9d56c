import { type Heads, OWN_REFS } from '../git/remote.js'
import { fateAfter } from '../task/campaign.js'
import { outcomeOf } from '../task/ending-view.js'
import type { Task } from './task.js'

// A listed task's run that leaves no pull request is noted in the name of a ref. That keeps the task from
// going first again, and tells that one with `repeat: false` is done. The form of the name is frozen.

const NAME = /^refs\/longhaul\/runs\/(\w+)\/(\d+)-(completed|ended)$/

export interface LastRun {
  readonly ref: string
  readonly atMs: number
  readonly isCompleted: boolean
}

/** By the task's id. */
export function lastRunsIn({ ownRefs }: Heads): Map<string, LastRun> {
  const runs = [...ownRefs.keys()].sort().flatMap((ref) => {
    const [, id, atMs, ending] = NAME.exec(ref) ?? []
    return id === undefined
      ? []
      : [[id, { ref, atMs: Number(atMs), isCompleted: ending === 'completed' }] as const]
  })
  return new Map(runs)
}

/** The ref that this run adds, and the one that it makes out of date. */
export function lastRunRefs({ spec, state, writer }: Task): { add?: string; remove?: string } {
  const { listEntry, restoredTurns = 0 } = state.run
  if (state.effects.delivery?.pull_request) return { remove: listEntry?.lastRunRef }
  if (
    !listEntry ||
    !state.run.claim ||
    (state.agent.turns <= restoredTurns && outcomeOf(state)?.status !== 'failed')
  )
    return {}
  const manifest = writer.manifest()
  if (manifest.never_started) return {}
  const ending = fateAfter(manifest) === 'unchanged' ? 'completed' : 'ended'
  const add = `${OWN_REFS}runs/${spec.identity.id}/${Date.now()}-${ending}`
  return { add, remove: listEntry.lastRunRef }
}

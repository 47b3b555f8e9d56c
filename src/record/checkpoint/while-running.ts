import type { CheckpointKey } from '../../forge/job-context.js'
import { digest } from '../../task/identity.js'
import { type TaskState, update } from '../../task/state.js'
import type { FinalSnapshot } from '../../task/workspace.js'
import { peekAtWork } from '../../work/final-snapshot.js'
import type { Task } from '../task.js'
import { writeCheckpoint } from './format.js'
import { checkpointOf, transcriptOf } from './pack.js'

/** How often the reading starts again, if the agent has moved on each time. */
const TRIES = 3

export interface RunningCheckpoint {
  /** The same for as long as neither the conversation nor the work changes. */
  readonly fingerprint: string
  readonly write: (file: string, key: CheckpointKey) => Promise<void>
}

/**
 * A reading takes several commands, and one that falls into a `git stash` and its `pop` finds the
 * work in neither place. So it counts once the next agrees, or if the files never hold still.
 */
async function steadyWork(task: Task): Promise<FinalSnapshot | undefined> {
  let reading = await peekAtWork(task)
  for (let tries = 0; tries < TRIES; tries++) {
    const next = await peekAtWork(task)
    if (digest(next) === digest(reading)) break
    reading = next
  }
  return reading
}

/**
 * Reads a task whose agent goes on working. The conversation is read before the files, so it never
 * tells of work that they lack. `stateNow` is the task's state if its runner were lost at once.
 */
export async function readRunningTask(
  task: Task,
  stateNow: () => TaskState,
  secrets: readonly string[],
): Promise<RunningCheckpoint> {
  const asIn = (state: TaskState): Task => Object.create(task, { state: { value: state } }) as Task
  for (let tries = 1; ; tries++) {
    const state = stateNow()
    const transcript = transcriptOf(asIn(state), secrets)
    const final = state.work.final ?? (await steadyWork(task))
    if (stateNow().agent.turns !== state.agent.turns && tries < TRIES) continue
    // Whoever goes on is to answer the request that has started this run, too.
    const { request } = state.run
    const started = request?.thread ? [{ ...request, words: '', text: '', takenAtTurn: 0 }] : []
    const requests = [...started, ...state.inbox.requests]
    const lost = asIn(update(state, { work: { final }, inbox: { requests } }))
    return {
      fingerprint: digest(
        final,
        transcript.map(({ size }) => size),
        state.inbox.followUps.length,
      ),
      write: async (file, key) =>
        writeCheckpoint(file, await checkpointOf(lost, transcript, secrets), key),
    }
  }
}

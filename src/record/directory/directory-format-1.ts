// Format 1 of a task's directory kept the spec and the state in a dozen files under state/.
// These functions put them together as the two files of format 2, whose schemas then check them.
import { readFileSync } from 'node:fs'
import * as v from 'valibot'
import { readIfPresent } from '../../system/files.js'
import { readManifest } from './manifest-file.js'
import type { TaskDirectory } from './task-directory.js'

type StoredObject = Record<string, unknown> | undefined

function read(directory: TaskDirectory, name: string): unknown {
  const json = readIfPresent(directory.private(`${name}.json`))
  return json === undefined ? undefined : JSON.parse(json)
}

const readObject = (directory: TaskDirectory, name: string): StoredObject =>
  v.parse(v.optional(v.record(v.string(), v.unknown())), read(directory, name))

export const migrateSpec = (directory: TaskDirectory): object => ({
  ...readObject(directory, 'task'),
  commission: readObject(directory, 'commission'),
  prompt: readFileSync(directory.private('prompt'), 'utf8'),
})

const Ended = v.object({ phase: v.object({ kind: v.literal('finished'), atMs: v.number() }) })

export function migrateState(directory: TaskDirectory): object {
  const { tag, server, secretNames, startedAtMs, workplace } = readObject(directory, 'task') ?? {}
  const state = readObject(directory, 'state')
  const final = readObject(directory, 'final')
  const sent = readObject(directory, 'sent')
  const destination = readObject(directory, 'destination')
  // Each of these files named the ending that it belonged to by its time.
  const endedAtMs = v.is(Ended, state) ? state.phase.atMs : NaN
  const wasAnnounced = read(directory, 'announced') === endedAtMs || read(directory, 'resting')
  const manifest = wasAnnounced ? readManifest(directory) : undefined
  return {
    ...state,
    tag,
    tmux: server,
    secretNames,
    startedAtMs,
    isScheduled: true,
    workspace: workplace && { ...workplace, destination },
    baseline: readObject(directory, 'baseline'),
    final: final?.endedAtMs === endedAtMs ? final : undefined,
    changes: manifest?.changes ?? undefined,
    pushed: sent && { commit: sent.commit, tree: sent.final },
    delivery: manifest?.delivery,
    restoredTurns: readObject(directory, 'taken-over')?.turns,
    effects: {
      isSummaryLogged: manifest !== undefined,
      isNotified: manifest !== undefined && (!destination || manifest.delivery !== undefined),
    },
  }
}

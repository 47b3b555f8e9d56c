// A task's checkpoints, as artifacts of the repository's runs.
import type { GitHubClient } from '../../forge/github/client.js'
import {
  type Artifact,
  listArtifacts,
  MAX_NAMES,
  readArtifactFile,
} from '../../forge/github/download-artifact.js'
import { passingFault, whatGitHubSaid } from '../../forge/github/errors.js'
import { howToGrant } from '../../forge/github/permissions.js'
import { isRerun } from '../../forge/github/workflow-run.js'
import { isParked } from '../../task/outcome.js'
import { formatMinute } from '../../task/text.js'
import type { RecordContext } from '../marker.js'
import { BadCheckpoint, damaged, LIMIT_BYTES, peek, WrongKey } from './encryption.js'
import type { Checkpoint } from './format.js'
import { hasGivenKey } from './keys.js'

/** A search reads at most this many pages of 100 artifacts. */
const MAX_PAGES = 30

/** Looking for one task's checkpoint by name takes about this many requests. */
const REQUESTS_BY_NAME = 3

/** A workflow that gives no key may never have needed the permission, so its task starts all the same. */
async function orExplain<T>(context: RecordContext, search: Promise<T>): Promise<T | undefined> {
  try {
    return await search
  } catch (cause) {
    const remedy = passingFault(cause)
      ? 'Run the job again later.'
      : howToGrant(context.forge.api, 'actions: read')
    const message = `could not be looked for (${whatGitHubSaid(cause)}). ${remedy}`
    if (passingFault(cause) || hasGivenKey(context)) throw new BadCheckpoint(message, { cause })
    context.warn(`No task can go on with an earlier conversation, as its checkpoint ${message}`)
    return undefined
  }
}

/** Each task's newest checkpoint from this repository's own runs, by the task's id. */
function newest(artifacts: readonly Artifact[], { warn }: RecordContext): Map<string, Artifact> {
  const ours = artifacts.filter(({ name }) => taskIdOfArtifact(name))
  const foreign = ours.find(({ isForeign }) => isForeign)
  if (foreign)
    warn(
      `The checkpoint ${foreign.name} comes from a fork's run (${foreign.runId}), and is ignored.`,
    )
  const own = ours
    .filter(({ isForeign }) => !isForeign)
    .sort((a, b) => a.createdAtMs - b.createdAtMs || a.id - b.id)
  return new Map(own.map((artifact) => [taskIdOfArtifact(artifact.name) ?? '', artifact]))
}

export interface CheckpointSearch {
  /** Each task's newest checkpoint among the repository's newest artifacts, by the task's id. */
  readonly recent: ReadonlyMap<string, Artifact>
  /** There are no older artifacts, so a task that is missing has no checkpoint. */
  readonly isWhole: boolean
}

/** Reads the list of artifacts for as long as that is cheaper than to look for each of `tasks` by name. */
export async function searchCheckpoints(
  context: RecordContext,
  tasks: number,
  continueParked: boolean | undefined,
): Promise<CheckpointSearch> {
  const maxPages = continueParked ? MAX_PAGES : Math.min(MAX_PAGES, REQUESTS_BY_NAME * tasks)
  const items =
    context.checkpointKeys.length > 0 &&
    maxPages > 0 &&
    (await orExplain(context, listArtifacts(context.forge.api, maxPages)))
  if (!items) return { recent: new Map(), isWhole: true }
  const { isWhole } = items
  const recent = newest(items, context)
  warnOfHiddenCheckpoints(context, [...recent.values()])
  if (continueParked && !isWhole) {
    const since = formatMinute(items.at(-1)?.createdAtMs ?? 0)
    context.warn(
      `\`continue-parked\` reads only the newest ${items.length} artifacts, back to ${since} UTC. A task that was parked before then goes on with its own next run, or a comment.`,
    )
  }
  return { recent, isWhole }
}

/** Looks for one task's checkpoint by name, since a busy repository has many thousands of artifacts. */
export async function findCheckpoint(
  context: RecordContext,
  id: string,
): Promise<Artifact | undefined> {
  const artifacts = await orExplain(context, listCheckpoints(context.forge.api, id))
  return newest(artifacts ?? [], context).get(id)
}

/** A task as a run has left it in a checkpoint. */
export interface SavedTask {
  readonly checkpoint: Checkpoint
  readonly runId: string
}

/** A checkpoint for which this job has no key, as after a secret was rotated. The task goes on without it. */
export interface LockedTask {
  readonly checkpoint?: undefined
  readonly warning: string
}

/**
 * Downloads and decrypts a checkpoint. If that fails and a parked task's work may be inside, throws
 * a `BadCheckpoint`. Otherwise nothing is lost by starting afresh, so it warns and returns undefined.
 * Decrypting is slow, so with `statuses` it opens only a parked task or one that has ended so.
 */
export async function openSaved(
  context: RecordContext,
  artifact: Artifact,
  statuses?: readonly string[],
): Promise<SavedTask | LockedTask | undefined> {
  const { forge, warn, checkpointKeys } = context
  const id = taskIdOfArtifact(artifact.name) ?? ''
  const where = `${artifact.name} of run ${artifact.runId}`
  const file = await readArtifactFile(forge.api, artifact, 'checkpoint.bin', LIMIT_BYTES).catch(
    (cause: unknown) => {
      const message = `${where} could not be downloaded (${whatGitHubSaid(cause)}). Run the job again.`
      throw new BadCheckpoint(message, { cause })
    },
  )
  if (file === 'expired') {
    warn(
      `The checkpoint ${where} has expired, so its task cannot go on from it. Raise \`retention-days\`.`,
    )
    return undefined
  }
  const header = file && peek(file)
  if (header && statuses && !isForLater(artifact) && !statuses.includes(header.status))
    return undefined
  const { readWithAny } = await import('./format.js')
  try {
    if (!file) throw damaged()
    const checkpoint = readWithAny(file, checkpointKeys)
    if (checkpoint.identity.id === id) return { checkpoint, runId: artifact.runId }
    throw new BadCheckpoint('belongs to another task.')
  } catch (cause) {
    if (!(cause instanceof BadCheckpoint)) throw cause
    // Only a key that was given, and differs from another that was given, is a mistake that can be mended.
    if (cause instanceof WrongKey && (header?.repository !== undefined || !hasGivenKey(context))) {
      const outlook = 'The task goes on from its branch, if it has one, in a new conversation.'
      return { warning: `The checkpoint ${where} ${cause.message} ${outlook}` }
    }
    if (isForLater(artifact) || isParked(header?.status ?? '')) {
      const remedy = `To start afresh, delete the artifacts whose names start with ${checkpointName(id, false)}.`
      throw new BadCheckpoint(`${where} ${cause.message} ${remedy}`, { cause })
    }
    warn(`The checkpoint ${where} ${cause.message} The task starts afresh.`)
    return undefined
  }
}

/** The first of these tasks whose newest checkpoint `isWanted`. */
export async function findSaved(
  context: RecordContext,
  ids: readonly string[],
  isWanted: (checkpoint: Checkpoint) => boolean = () => true,
  statuses?: readonly string[],
): Promise<SavedTask | LockedTask | undefined> {
  if (context.checkpointKeys.length === 0) return undefined
  const found: Artifact[] = []
  let chosen: SavedTask | LockedTask | undefined
  for (const id of new Set(ids)) {
    const artifact = await findCheckpoint(context, id)
    if (!artifact) continue
    found.push(artifact)
    const saved = await openSaved(context, artifact, statuses)
    if (saved && (!saved.checkpoint || isWanted(saved.checkpoint))) chosen = saved
    if (chosen?.checkpoint) break
  }
  warnOfHiddenCheckpoints(context, found)
  return chosen
}

/** "Re-run all jobs" hides the artifacts of the attempt before. */
function warnOfHiddenCheckpoints({ run, warn }: RecordContext, found: Artifact[]): void {
  if (!isRerun(run) || found.some(({ runId }) => runId === run.runId)) return
  warn(
    'This is a re-run, and GitHub shows no checkpoint of the attempt before. If there was one, the task starts afresh, or from an older one. To go on from a checkpoint, start a new run.',
  )
}

const NAME = /^longhaul-checkpoint-([\da-f]{16})(-parked)?(?:-\d+)?$/

/** The name says whether `continue-parked` is to take the task, so that a search need not download them all. */
export const checkpointName = (id: string, isDueAgain: boolean, number = 1): string =>
  `longhaul-checkpoint-${id}${isDueAgain ? '-parked' : ''}${number > 1 ? `-${number}` : ''}`

/** Undefined for an artifact that is no checkpoint. */
export const taskIdOfArtifact = (name: string): string | undefined => NAME.exec(name)?.[1]

const MAX_PAGES_OF_NAME = 3

/** One task's checkpoints, found by name, since a busy repository has many thousands of artifacts. */
export async function listCheckpoints(api: GitHubClient, id: string): Promise<Artifact[]> {
  const found: Artifact[] = []
  for (const isDueAgain of [true, false]) {
    // A running task deletes its older checkpoint, which leaves a gap of one in the numbers.
    const maxMisses = isDueAgain ? 2 : 1
    for (let number = 1, misses = 0; misses < maxMisses && number <= MAX_NAMES; number++) {
      const name = checkpointName(id, isDueAgain, number)
      const named = (await listArtifacts(api, MAX_PAGES_OF_NAME, name)).filter(
        (artifact) => artifact.name === name,
      )
      found.push(...named)
      misses = named.length > 0 ? 0 : misses + 1
    }
  }
  return found
}

export const isForLater = ({ name }: Artifact): boolean => NAME.exec(name)?.[2] !== undefined

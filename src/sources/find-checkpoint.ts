// A task's checkpoints, as artifacts of the repository's runs.
import { checkpointName, isForLater, taskIdOfArtifact } from '../checkpoint/artifact-name.js'
import { BadCheckpoint, damaged, LIMIT_BYTES, peek } from '../checkpoint/encryption.js'
import type { Checkpoint } from '../checkpoint/format.js'
import { listArtifacts, readArtifactFile, type Artifact } from '../github/download-artifact.js'
import { statusOf, whatGitHubSaid } from '../github/retry.js'
import { isParked } from '../task/outcome.js'
import type { EventContext } from './event-context.js'

async function list({ forge }: EventContext, name?: string): Promise<Artifact[]> {
  try {
    return await listArtifacts(forge.api, name)
  } catch (cause) {
    const remedy =
      (statusOf(cause) ?? 500) < 500
        ? 'Give the job `permissions: actions: read`.'
        : 'Run the job again.'
    const message = `could not be looked for (${whatGitHubSaid(cause)}). ${remedy}`
    throw new BadCheckpoint(message, { cause })
  }
}

/** Each task's newest checkpoint from this repository's own runs, by the task's id. */
function newest(artifacts: readonly Artifact[], { warn }: EventContext): Map<string, Artifact> {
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

export async function findAllCheckpoints(context: EventContext): Promise<Map<string, Artifact>> {
  if (context.checkpointKey === undefined) return new Map()
  const found = newest(await list(context), context)
  warnOfHiddenCheckpoints(context, [...found.values()])
  return found
}

/** Looks for one task's checkpoint by name, since a busy repository has many thousands of artifacts. */
export async function findCheckpoint(
  context: EventContext,
  id: string,
): Promise<Artifact | undefined> {
  const found: Artifact[] = []
  for (const parked of [true, false]) {
    for (let number = 1, goesOn = true; goesOn; number++) {
      const name = checkpointName(id, parked, number)
      const named = (await list(context, name)).filter((artifact) => artifact.name === name)
      found.push(...named)
      goesOn = named.length > 0
    }
  }
  return newest(found, context).get(id)
}

/**
 * Downloads and decrypts a checkpoint. If that fails and a parked task's work may be inside, throws
 * a `BadCheckpoint`. Otherwise nothing is lost by starting afresh, so it warns and returns undefined.
 */
export async function openCheckpoint(
  { forge, warn, checkpointKey = '' }: EventContext,
  artifact: Artifact,
): Promise<Checkpoint | undefined> {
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
  const { readCheckpoint } = await import('../checkpoint/format.js')
  try {
    if (!file) throw damaged()
    const checkpoint = readCheckpoint(file, checkpointKey)
    if (checkpoint.identity.id === id) return checkpoint
    throw new BadCheckpoint('belongs to another task.')
  } catch (cause) {
    if (!(cause instanceof BadCheckpoint)) throw cause
    if (isForLater(artifact) || isParked((file && peek(file))?.status ?? '')) {
      const remedy = `To start afresh, delete the artifacts whose names start with ${checkpointName(id, false)}.`
      throw new BadCheckpoint(`${where} ${cause.message} ${remedy}`, { cause })
    }
    warn(`The checkpoint ${where} ${cause.message} The task starts afresh.`)
    return undefined
  }
}

/** "Re-run all jobs" hides the artifacts of the attempt before. */
export function warnOfHiddenCheckpoints({ run, warn }: EventContext, found: Artifact[]): void {
  const isRerun = Number(run.runAttempt) > 1
  if (!isRerun || found.some(({ runId }) => runId === run.runId)) return
  warn(
    'This is a re-run, and GitHub shows no checkpoint of the attempt before. If there was one, the task starts afresh, or from an older one. To go on from a checkpoint, start a new run.',
  )
}

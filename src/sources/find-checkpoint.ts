// A task's checkpoints, as artifacts of the repository's runs.
import { BadCheckpoint, damaged, LIMIT_BYTES, peek } from '../checkpoint/encryption.js'
import type { Checkpoint } from '../checkpoint/format.js'
import type { Artifact } from '../github/download-artifact.js'
import { statusOf, whatGitHubSaid } from '../github/retry.js'
import { isParked } from '../task/outcome.js'
import type { Scene } from './event-context.js'

const NAME = /^longhaul-checkpoint-([\da-f]{16})(-parked)?(?:-\d+)?$/

/** The name says whether `continue-parked` is to take the task, so that a search need not download them all. */
export const checkpointName = (id: string, parked: boolean, number = 1): string =>
  `longhaul-checkpoint-${id}${parked ? '-parked' : ''}${number > 1 ? `-${number}` : ''}`

export const isForLater = ({ name }: Artifact): boolean => NAME.exec(name)?.[2] !== undefined

async function list({ api }: Scene, name?: string): Promise<Artifact[]> {
  const { listArtifacts } = await import('../github/download-artifact.js')
  try {
    return await listArtifacts(await api(), name)
  } catch (cause) {
    const remedy =
      (statusOf(cause) ?? 500) < 500
        ? 'Give the job `permissions: actions: read`.'
        : 'Run the job again.'
    throw new BadCheckpoint(`could not be looked for (${whatGitHubSaid(cause)}). ${remedy}`, {
      cause,
    })
  }
}

/** Each task's newest checkpoint from this repository's own runs, by the task's id. */
function newest(artifacts: readonly Artifact[], { warn }: Scene): Map<string, Artifact> {
  const ours = artifacts.filter(({ name }) => NAME.test(name))
  const foreign = ours.find(({ isForeign }) => isForeign)
  if (foreign)
    warn(
      `The checkpoint ${foreign.name} comes from a fork's run (${foreign.runId}), and is ignored.`,
    )
  const own = ours
    .filter(({ isForeign }) => !isForeign)
    .sort((a, b) => a.createdAtMs - b.createdAtMs || a.id - b.id)
  return new Map(own.map((artifact) => [NAME.exec(artifact.name)?.[1] ?? '', artifact]))
}

export const findAllCheckpoints = async (scene: Scene): Promise<Map<string, Artifact>> =>
  newest(await list(scene), scene)

/** By name, since a busy repository has many thousands of artifacts. */
export async function findCheckpoint(scene: Scene, id: string): Promise<Artifact | undefined> {
  const found: Artifact[] = []
  for (const parked of [true, false]) {
    for (let number = 1, goesOn = true; goesOn; number++) {
      const name = checkpointName(id, parked, number)
      const named = (await list(scene, name)).filter((artifact) => artifact.name === name)
      found.push(...named)
      goesOn = named.length > 0
    }
  }
  return newest(found, scene).get(id)
}

/**
 * Undefined, after a warning, if starting afresh costs nothing that could be saved. Throws a
 * `BadCheckpoint` if a parked task's work may be inside.
 */
export async function openCheckpoint(
  scene: Scene,
  id: string,
  artifact: Artifact,
): Promise<Checkpoint | undefined> {
  const where = `${artifact.name} of run ${artifact.runId}`
  const file = await download(scene, artifact, where)
  if (file === 'expired') {
    scene.warn(
      `The checkpoint ${where} has expired, so its task cannot go on from it. Raise \`retention-days\`.`,
    )
    return undefined
  }
  const { readCheckpoint } = await import('../checkpoint/format.js')
  try {
    if (!file) throw damaged()
    const checkpoint = readCheckpoint(file, scene.checkpointKey ?? '')
    if (checkpoint.commission.id === id) return checkpoint
    throw new BadCheckpoint('belongs to another task.')
  } catch (cause) {
    if (!(cause instanceof BadCheckpoint)) throw cause
    if (isForLater(artifact) || isParked((file && peek(file))?.status ?? '')) {
      throw new BadCheckpoint(
        `${where} ${cause.message} To start afresh, delete the artifacts whose names start with ${checkpointName(id, false)}.`,
        {
          cause,
        },
      )
    }
    scene.warn(`The checkpoint ${where} ${cause.message} The task starts afresh.`)
    return undefined
  }
}

async function download(
  { api }: Scene,
  artifact: Artifact,
  where: string,
): Promise<Buffer | 'expired' | undefined> {
  if (artifact.isExpired) return 'expired'
  const { readArtifactFile } = await import('../github/download-artifact.js')
  try {
    return await readArtifactFile(await api(), artifact, 'checkpoint.bin', LIMIT_BYTES)
  } catch (cause) {
    if (statusOf(cause) === 410) return 'expired'
    throw new BadCheckpoint(
      `${where} could not be downloaded (${whatGitHubSaid(cause)}). Run the job again.`,
      { cause },
    )
  }
}

/** "Re-run all jobs" hides the artifacts of the attempt before. */
export function warnOfHiddenCheckpoints(
  { environment, job, warn }: Scene,
  found: Iterable<Artifact>,
): void {
  const isRerun = Number(environment.GITHUB_RUN_ATTEMPT) > 1
  if (!isRerun || [...found].some(({ runId }) => runId === job.runId)) return
  warn(
    'This is a re-run, and GitHub shows no checkpoint of the attempt before. If there was one, the task starts afresh, or from an older one. To go on from a checkpoint, start a new run.',
  )
}

import type { GitHubClient } from '../../forge/github/client.js'
import { type Artifact, listArtifacts, MAX_NAMES } from '../../forge/github/download-artifact.js'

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
      const named = (await listArtifacts(api, MAX_PAGES_OF_NAME, name)).items.filter(
        (artifact) => artifact.name === name,
      )
      found.push(...named)
      misses = named.length > 0 ? 0 : misses + 1
    }
  }
  return found
}

export const isForLater = ({ name }: Artifact): boolean => NAME.exec(name)?.[2] !== undefined

import { randomBytes } from 'node:crypto'
import { DefaultArtifactClient } from '@actions/artifact'
import { errorMessage } from '../../system/errors.js'
import { MAX_NAMES } from './download-artifact.js'

export interface Upload {
  readonly name: string
  readonly root: string
  readonly files: string[]
  readonly retentionDays: number | undefined
  /** What to call the artifact if the run has an artifact of that name, from the second try on. */
  readonly rename?: (tries: number) => string
}

/** Deletes an artifact of this run, which takes no permission of the job's token. */
export async function deleteArtifact(name: string): Promise<void> {
  await new DefaultArtifactClient().deleteArtifact(name)
}

/** Returns the artifact's id, and its name, which differs from the wanted one if that was taken. */
export async function uploadArtifact(upload: Upload): Promise<{ id: number; name: string }> {
  const { name, root, files, retentionDays } = upload
  const { rename = () => `${name}-${randomBytes(3).toString('hex')}` } = upload
  const client = new DefaultArtifactClient()
  for (let tries = 1; ; tries++) {
    const chosen = tries === 1 ? name : rename(tries)
    try {
      const { id } = await client.uploadArtifact(chosen, files, root, { retentionDays })
      if (id === undefined) throw new Error('the service returned no artifact')
      return { id, name: chosen }
    } catch (error) {
      if (tries >= MAX_NAMES || !/\(409\)|already exists/.test(errorMessage(error))) throw error
    }
  }
}

import { DefaultArtifactClient } from '@actions/artifact'
import { errorMessage } from '../../system/errors.js'

export interface Upload {
  /** The artifact gets the first of these that no other of the run has. */
  readonly names: readonly string[]
  readonly root: string
  readonly files: string[]
  readonly retentionDays: number | undefined
}

/** Deletes an artifact of this run, which takes no permission of the job's token. */
export async function deleteArtifact(name: string): Promise<void> {
  await new DefaultArtifactClient().deleteArtifact(name)
}

export async function uploadArtifact({
  names,
  root,
  files,
  retentionDays,
}: Upload): Promise<{ id: number; name: string }> {
  const [name = '', ...others] = names
  try {
    const { id } = await new DefaultArtifactClient().uploadArtifact(name, files, root, {
      retentionDays,
    })
    if (id === undefined) throw new Error('the service returned no artifact')
    return { id, name }
  } catch (error) {
    if (others.length === 0 || !/\(409\)|already exists/.test(errorMessage(error))) throw error
    return uploadArtifact({ names: others, root, files, retentionDays })
  }
}

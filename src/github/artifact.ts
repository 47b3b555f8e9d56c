import { randomBytes } from 'node:crypto'
import { DefaultArtifactClient } from '@actions/artifact'
import { errorMessage } from '../system/errors.js'

export interface Upload {
  readonly name: string
  readonly root: string
  readonly files: string[]
  readonly retentionDays: number | undefined
}

/** Returns the artifact's id, and its name, which differs from the wanted one if that was taken. */
export async function uploadArtifact({
  name,
  root,
  files,
  retentionDays,
}: Upload): Promise<{ id: number; name: string }> {
  const client = new DefaultArtifactClient()
  const uploadAs = async (chosen: string): Promise<{ id: number; name: string }> => {
    const { id } = await client.uploadArtifact(chosen, files, root, { retentionDays })
    if (id === undefined) throw new Error('the service returned no artifact')
    return { id, name: chosen }
  }
  try {
    return await uploadAs(name)
  } catch (error) {
    if (!/\(409\)|already exists/.test(errorMessage(error))) throw error
    return uploadAs(`${name}-${randomBytes(3).toString('hex')}`)
  }
}

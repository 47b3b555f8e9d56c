import * as core from '@actions/core'
import type { Upload } from '../github/artifact.js'
import { runUrl, type Job } from '../github/job.js'
import { within } from '../system/clock.js'

const LIMIT_MS = 150_000

/** Returns the artifact's address, and its name, which differs from the wanted one if that was taken. */
export async function upload(
  job: Job,
  title: string,
  wanted: Upload,
): Promise<{ url: string; name: string }> {
  if (!job.hasArtifactApi) throw new Error('GitHub Enterprise Server has no API for it')
  const { uploadArtifact } = await import('../github/artifact.js')
  const { id, name } = await within(
    LIMIT_MS,
    core.group(title, () => uploadArtifact(wanted)),
  )
  return { url: `${runUrl(job)}/artifacts/${id}`, name }
}

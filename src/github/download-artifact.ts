import type { GitHubClient } from './client.js'
import { statusOf } from './retry.js'

const DOWNLOAD_LIMIT_MS = 5 * 60_000

export interface Artifact {
  readonly id: number
  readonly name: string
  readonly runId: string
  readonly createdAtMs: number
  readonly bytes: number
  readonly isExpired: boolean
  /** The artifact comes from a run on a fork's code, which can upload what it likes. */
  readonly isForeign: boolean
}

/** The artifacts of every run in the repository, or only those of one name. */
export async function listArtifacts(api: GitHubClient, name?: string): Promise<Artifact[]> {
  const pages = await api.pages((rest) => rest.actions.listArtifactsForRepo, { name })
  const found = pages.flatMap(({ artifacts }) => artifacts)
  return found.map(({ workflow_run: run, ...artifact }) => ({
    id: artifact.id,
    name: artifact.name,
    runId: String(run?.id),
    createdAtMs: Date.parse(artifact.created_at ?? '') || 0,
    bytes: artifact.size_in_bytes,
    isExpired: artifact.expired,
    isForeign: run?.repository_id === undefined || run.repository_id !== run.head_repository_id,
  }))
}

/** One file of an artifact, read in memory so that no name in the archive is ever used as a path. */
export async function readArtifactFile(
  api: GitHubClient,
  { id, bytes, isExpired }: Artifact,
  file: string,
  limitBytes: number,
): Promise<Buffer | 'expired' | undefined> {
  if (isExpired) return 'expired'
  if (bytes > limitBytes) return undefined
  const query = { artifact_id: id, archive_format: 'zip' }
  const zip = await api
    .ask((rest) => rest.actions.downloadArtifact, query, DOWNLOAD_LIMIT_MS)
    .catch((error: unknown) => {
      if (statusOf(error) === 410) return 'expired'
      throw error
    })
  if (zip === 'expired') return zip
  const { unzipSync } = await import('fflate')
  try {
    const content = unzipSync(new Uint8Array(zip as ArrayBuffer), {
      filter: ({ name, originalSize }) => name === file && originalSize <= limitBytes,
    })[file]
    return content && Buffer.from(content.buffer, content.byteOffset, content.length)
  } catch {
    return undefined
  }
}

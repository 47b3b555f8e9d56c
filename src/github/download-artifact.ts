import { unzipSync } from 'fflate'
import type { GitHubClient } from './client.js'

const DOWNLOAD_LIMIT_MS = 5 * 60_000

export interface Artifact {
  readonly id: number
  readonly name: string
  readonly runId: string
  readonly createdAtMs: number
  readonly bytes: number
  readonly isExpired: boolean
  /** It comes from a run on a fork's code, which can upload what it likes. */
  readonly isForeign: boolean
}

/** Of every run in the repository. Without a name, all. */
export async function listArtifacts(api: GitHubClient, name?: string): Promise<Artifact[]> {
  const found = await api.all(async ({ actions }, common) => {
    const { data, headers } = await actions.listArtifactsForRepo({ ...common, name })
    return { data: data.artifacts, headers }
  })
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
  { id, bytes }: Artifact,
  file: string,
  limitBytes: number,
): Promise<Buffer | undefined> {
  if (bytes > limitBytes) return undefined
  const zip = await api.ask(
    ({ actions }, common) =>
      actions.downloadArtifact({ ...common, artifact_id: id, archive_format: 'zip' }),
    DOWNLOAD_LIMIT_MS,
  )
  try {
    const content = unzipSync(new Uint8Array(zip as ArrayBuffer), {
      filter: ({ name, originalSize }) => name === file && originalSize <= limitBytes,
    })[file]
    return content && Buffer.from(content.buffer, content.byteOffset, content.length)
  } catch {
    return undefined
  }
}

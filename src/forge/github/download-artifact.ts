import { isArrayBuffer } from 'node:util/types'
import * as v from 'valibot'
import { fileInZip, isWholeZip } from '../../system/zip.js'
import type { Infer } from '../../task/schema.js'
import { type Patience, PATIENT } from './budget.js'
import type { GitHubClient, Listing } from './client.js'
import { statusOf } from './errors.js'

const DOWNLOADING: Patience = { ...PATIENT, outageMs: 5 * 60_000 }

/** How many artifacts of one run may want the same name, and get a suffix. */
export const MAX_NAMES = 50

const RawArtifact = v.object({
  id: v.number(),
  name: v.string(),
  created_at: v.nullable(v.string()),
  size_in_bytes: v.number(),
  expired: v.boolean(),
  workflow_run: v.nullish(
    v.partial(
      v.object({ id: v.number(), repository_id: v.number(), head_repository_id: v.number() }),
    ),
  ),
})

const Artifact = v.pipe(
  RawArtifact,
  v.transform(({ workflow_run: run, ...artifact }) => ({
    id: artifact.id,
    name: artifact.name,
    runId: String(run?.id),
    createdAtMs: Date.parse(artifact.created_at ?? '') || 0,
    bytes: artifact.size_in_bytes,
    isExpired: artifact.expired,
    /** The artifact comes from a run on a fork's code, which can upload what it likes. */
    isForeign: run?.repository_id === undefined || run.repository_id !== run.head_repository_id,
  })),
)
export type Artifact = Infer<typeof Artifact>

/** The newest artifacts of the repository's runs, or only those of one name. A page has 100. */
export const listArtifacts = (
  api: GitHubClient,
  maxPages: number,
  name?: string,
): Promise<Listing<Artifact>> =>
  api.list('actions.listArtifactsForRepo', { name }, Artifact, { maxPages, field: 'artifacts' })

const WholeZip = v.pipe(
  v.custom<ArrayBuffer>(isArrayBuffer),
  v.transform((data) => Buffer.from(data)),
  v.check((zip) => isWholeZip(zip)),
)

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
    .ask('actions.downloadArtifact', query, WholeZip, { patience: DOWNLOADING })
    .catch((error: unknown) => {
      if (statusOf(error) === 410) return 'expired' as const
      throw error
    })
  if (zip === 'expired') return zip
  return fileInZip(zip, file, limitBytes)
}

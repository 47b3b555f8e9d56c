// The artifact service and its blob store, as @actions/artifact speaks to them.
import { strFromU8, unzipSync } from 'fflate'
import type { GitHubState } from './github-state.js'
import type { Answer, HttpRequest } from './loopback.js'
import { present } from './present.js'

const SERVICE = '/twirp/github.actions.results.api.v1.ArtifactService/'

/** The body of a call to the service. */
interface ServiceCall {
  name: string
  workflow_run_backend_id: string
  workflow_job_run_backend_id: string
  name_filter?: string
  id_filter?: string
  expires_at?: string
}

interface Upload {
  id: number
  name: string
  run: string
  job: string
  isFinal?: boolean
  expiresAt: string | undefined
  blocks: Map<string, Buffer>
  /** The blocks in their order, once the client has sent their list. */
  zip?: Buffer
}

function storeBlob(upload: Upload, { url: { searchParams }, raw }: HttpRequest): void {
  if (searchParams.get('comp') === 'block') {
    upload.blocks.set(present(searchParams.get('blockid'), 'a block id'), raw)
    return
  }
  const listed = [...String(raw).matchAll(/<Latest>(.*?)</g)]
  upload.zip = Buffer.concat(
    listed.map(([, id = '']) => present(upload.blocks.get(id), `block ${id}`)),
  )
}

const part = (value: object) => Buffer.from(JSON.stringify(value)).toString('base64url')

/** The client reads the run and the job from the token, and checks no signature. */
export const runtimeToken = (run: string, job: string): string =>
  `${part({ alg: 'none' })}.${part({ scp: `Actions.Results:${run}:${job}` })}.`

export const isForArtifacts = (path: string): boolean =>
  [SERVICE, '/account/container/', '/download/'].some((start) => path.startsWith(start))

const refusal = (status: number, code: string, msg: string): Answer => [status, { code, msg }]
const MISSING = refusal(404, 'not_found', 'artifact not found')

/** Returns the handler for the service's requests. Finished artifacts go into `github.artifacts`. */
export function artifactService(github: GitHubState): (request: HttpRequest) => Answer {
  const uploads: Upload[] = []
  const storedOf = (upload?: Upload) => github.artifacts.find(({ id }) => id === upload?.id)
  const ofRun = ({ workflow_run_backend_id: run }: ServiceCall) =>
    uploads.filter((upload) => upload.run === run && (!upload.isFinal || storedOf(upload)))
  const find = (call: ServiceCall) => ofRun(call).find(({ name }) => name === call.name)

  const methods: Record<string, (call: ServiceCall, origin: string) => Answer> = {
    CreateArtifact(call, origin) {
      const { name, workflow_run_backend_id: run, workflow_job_run_backend_id: job } = call
      const { artifactBytes, artifactsPerJob } = github.limits
      if (github.artifacts.reduce((sum, one) => sum + one.size_in_bytes, 0) >= artifactBytes)
        return refusal(403, 'permission_denied', 'insufficient usage to create artifact')
      if (find(call)) {
        const words = 'an artifact with this name already exists on the workflow run'
        return refusal(409, 'already_exists', words)
      }
      // Deleted artifacts count too, as GitHub does not say that they make room.
      if (uploads.filter((one) => one.run === run && one.job === job).length >= artifactsPerJob)
        return refusal(400, 'invalid_argument', 'the artifact limit for this job has been reached')
      const id = 500 + uploads.length
      uploads.push({ id, name, run, job, expiresAt: call.expires_at, blocks: new Map() })
      const url = `${origin}/account/container/${id}.zip?sig=made-up`
      return [200, { ok: true, signed_upload_url: url }]
    },
    FinalizeArtifact(call) {
      const upload = find(call)
      if (!upload?.zip || upload.isFinal) return MISSING
      upload.isFinal = true
      const { id, name, expiresAt, run, zip } = upload
      const files = Object.entries(unzipSync(new Uint8Array(zip))).map(
        ([file, bytes]) => [file, strFromU8(bytes)] as const,
      )
      const listing = {
        size_in_bytes: zip.length,
        created_at: github.tick(),
        workflow_run: { id: parseInt(run), repository_id: 1, head_repository_id: 1 },
      }
      github.artifacts.push({
        id,
        name,
        zip,
        expiresAt,
        files: Object.fromEntries(files),
        ...listing,
      })
      return [200, { ok: true, artifact_id: String(id) }]
    },
    ListArtifacts(call) {
      const artifacts = ofRun(call)
        .filter(({ isFinal, name }) => isFinal && (call.name_filter ?? name) === name)
        .filter(({ id }) => Number(call.id_filter ?? id) === id)
        .map((upload) => ({
          workflow_run_backend_id: upload.run,
          workflow_job_run_backend_id: upload.job,
          database_id: String(upload.id),
          name: upload.name,
          size: String(upload.zip?.length),
          created_at: storedOf(upload)?.created_at,
        }))
      return [200, { artifacts }]
    },
    GetSignedArtifactURL(call, origin) {
      const stored = storedOf(find(call))
      return stored ? [200, { signed_url: `${origin}/download/${stored.id}` }] : MISSING
    },
    DeleteArtifact(call) {
      const stored = storedOf(find(call))
      if (!stored) return MISSING
      github.artifacts.splice(github.artifacts.indexOf(stored), 1)
      return [200, { ok: true, artifact_id: String(stored.id) }]
    },
  }

  return (request) => {
    const { path, url, headers, raw } = request
    const download = github.artifacts.find(({ id }) => path === `/download/${id}`)
    if (download) return [200, download.zip, { 'content-type': 'application/zip' }]
    const blob = uploads.find(({ id }) => path === `/account/container/${id}.zip`)
    if (blob) {
      storeBlob(blob, request)
      return [201, undefined]
    }
    if (!path.startsWith(SERVICE)) return MISSING
    if (!headers.authorization?.startsWith('Bearer ey'))
      return refusal(401, 'unauthenticated', 'no token')
    const method = present(methods[path.slice(SERVICE.length)], 'a method that the service has')
    return method(JSON.parse(String(raw)) as ServiceCall, url.origin)
  }
}

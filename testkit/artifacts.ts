// The artifact service and its blob store, as @actions/artifact speaks to them.
import { strFromU8, unzipSync } from 'fflate'
import type { GitHubState } from './github-state.js'
import type { Answer, HttpRequest } from './loopback.js'
import { present } from './present.js'

const SERVICE = '/twirp/github.actions.results.api.v1.ArtifactService/'

/** The body of a call that creates or finalizes an artifact. */
interface ServiceCall {
  name: string
  workflow_run_backend_id: string
  expires_at?: string
}

interface Upload {
  name: string
  run: string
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

/** Returns a handler for its own requests. Finished artifacts go into `github.artifacts`. */
export function artifactService({
  artifacts,
  tick,
}: GitHubState): (request: HttpRequest) => Answer | undefined {
  const uploads: Upload[] = []
  const find = ({ name, workflow_run_backend_id: run }: ServiceCall) =>
    uploads.find((upload) => upload.name === name && upload.run === run)

  return (request) => {
    const { path, url, headers, raw } = request
    const download = artifacts.find(({ id }) => path === `/download/${id}`)
    if (download) return [200, download.zip, { 'content-type': 'application/zip' }]
    const blob = uploads[Number(/^\/account\/container\/(\d+)\.zip$/.exec(path)?.[1])]
    if (blob) {
      storeBlob(blob, request)
      return [201, undefined]
    }
    if (!path.startsWith(SERVICE)) return undefined
    if (!headers.authorization?.startsWith('Bearer ey'))
      return [401, { code: 'unauthenticated', msg: 'no token' }]
    const body = JSON.parse(String(raw)) as ServiceCall
    if (path.endsWith('/CreateArtifact')) {
      if (find(body))
        return [
          409,
          {
            code: 'already_exists',
            msg: 'an artifact with this name already exists on the workflow run',
          },
        ]
      uploads.push({
        name: body.name,
        run: body.workflow_run_backend_id,
        expiresAt: body.expires_at,
        blocks: new Map(),
      })
      return [
        200,
        {
          ok: true,
          signed_upload_url: `${url.origin}/account/container/${uploads.length - 1}.zip?sig=made-up`,
        },
      ]
    }
    const upload = present(find(body), `an upload named ${body.name}`)
    const { name, expiresAt, run } = upload
    const zip = present(upload.zip, `the content of ${name}`)
    const files = Object.entries(unzipSync(new Uint8Array(zip))).map(
      ([file, bytes]) => [file, strFromU8(bytes)] as const,
    )
    const id = 500 + uploads.indexOf(upload)
    const listing = {
      size_in_bytes: zip.length,
      created_at: tick(),
      workflow_run: { id: parseInt(run), repository_id: 1, head_repository_id: 1 },
    }
    artifacts.push({ id, name, zip, expiresAt, files: Object.fromEntries(files), ...listing })
    return [200, { ok: true, artifact_id: String(id) }]
  }
}

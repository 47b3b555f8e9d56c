// The artifact service and its blob store, as @actions/artifact speaks to them.
import { strFromU8, unzipSync } from 'fflate'

const SERVICE = '/twirp/github.actions.results.api.v1.ArtifactService/'

const part = (value) => Buffer.from(JSON.stringify(value)).toString('base64url')

/** The client reads the run and the job from the token, and checks no signature. */
export const runtimeToken = (run, job) =>
  `${part({ alg: 'none' })}.${part({ scp: `Actions.Results:${run}:${job}` })}.`

/** Returns a handler for its own requests. Finished artifacts go into `github.artifacts`. */
export function artifactService({ artifacts, tick }) {
  const uploads = []
  const find = ({ name, workflow_run_backend_id: run }) =>
    uploads.find((upload) => upload.name === name && upload.run === run)

  return ({ path, url, headers, raw }) => {
    const download = artifacts.find(({ id }) => path === `/download/${id}`)
    if (download) return [200, download.zip, { 'content-type': 'application/zip' }]
    const blob = uploads[/^\/account\/container\/(\d+)\.zip$/.exec(path)?.[1]]
    if (blob) {
      if (url.searchParams.get('comp') === 'block')
        blob.blocks.set(url.searchParams.get('blockid'), raw)
      else
        blob.zip = Buffer.concat(
          [...String(raw).matchAll(/<Latest>(.*?)</g)].map(([, id]) => blob.blocks.get(id)),
        )
      return [201, undefined]
    }
    if (!path.startsWith(SERVICE)) return undefined
    if (!headers.authorization?.startsWith('Bearer ey'))
      return [401, { code: 'unauthenticated', msg: 'no token' }]
    const body = JSON.parse(raw)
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
    const { name, zip, expiresAt, run } = find(body)
    const files = Object.entries(unzipSync(new Uint8Array(zip))).map(([file, bytes]) => [
      file,
      strFromU8(bytes),
    ])
    const id = 500 + uploads.indexOf(find(body))
    const listing = {
      size_in_bytes: zip.length,
      created_at: tick(),
      workflow_run: { id: parseInt(run), repository_id: 1, head_repository_id: 1 },
    }
    artifacts.push({ id, name, zip, expiresAt, files: Object.fromEntries(files), ...listing })
    return [200, { ok: true, artifact_id: String(id) }]
  }
}

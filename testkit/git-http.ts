// Git over HTTP, as GitHub serves it to a token.
import { spawn } from 'node:child_process'
import { dirname } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { type Failure, isPush } from './github-faults.js'
import { type GitHubState, REPOSITORY } from './github-state.js'
import type { Env } from './host.js'
import type { Answer, HttpRequest } from './loopback.js'
import { hookVariables, withReasons } from './push-rules.js'

const plain = (status: number, text: string, headers = {}): Answer => [
  status,
  Buffer.from(`${text}\n`),
  { 'content-type': 'text/plain', ...headers },
]

export async function serveGit(
  github: GitHubState,
  { path, env }: { path: string; env: Env },
  request: HttpRequest,
  failure?: Failure,
): Promise<Answer> {
  const { method, url, headers, raw } = request
  const credentials = Buffer.from(headers.authorization?.slice('Basic '.length) ?? '', 'base64')
  const caller = github.callerOf(String(credentials).split(':')[1] ?? '')
  if (!caller) return plain(401, 'Invalid username or token.', { 'www-authenticate': 'Basic' })
  if (caller.grants.contents === 'none') return plain(404, 'Repository not found.')
  if (url.href.endsWith('git-receive-pack') && caller.grants.contents !== 'write')
    return plain(403, `Permission to ${REPOSITORY}.git denied to ${caller.user.login}.`)

  const backend = spawn('git', ['http-backend'], {
    env: {
      ...env,
      ...hookVariables(caller, failure?.kind === 'workflow-timeout'),
      GIT_PROJECT_ROOT: dirname(path),
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROTOCOL: String(headers['git-protocol'] ?? ''),
      PATH_INFO: request.path.replace('/example', ''),
      REQUEST_METHOD: method,
      QUERY_STRING: url.search.slice(1),
      CONTENT_TYPE: headers['content-type'] ?? '',
      HTTP_CONTENT_ENCODING: headers['content-encoding'] ?? '',
    },
    stdio: ['pipe', 'pipe', 'ignore'],
  })
  // The test may have ended, and taken the host's `git` with it.
  backend.on('error', () => undefined)
  backend.stdin.on('error', () => undefined).end(raw)
  const output = await buffer(backend.stdout)
  const bodyStart = output.indexOf('\r\n\r\n') + 4
  if (bodyStart < 4) return plain(500, 'Internal Server Error')
  const lines = output.toString('latin1', 0, bodyStart).trim().split('\r\n')
  const { Status = '200', ...fields } = Object.fromEntries(
    lines.map((line) => {
      const [name = '', value] = line.split(': ')
      return [name, value]
    }),
  )
  const body = output.subarray(bodyStart)
  return [parseInt(Status), isPush(request) ? withReasons(body) : body, fields]
}

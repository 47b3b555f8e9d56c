// Git over HTTP, as GitHub serves it to a token.
import { spawn } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { type Failure, isPush } from './github-faults.js'
import { type GitHubState, REPOSITORY } from './github-state.js'
import type { Env } from './host.js'
import type { Answer, HttpRequest } from './loopback.js'
import { hookVariables, packet, withReasons } from './push-rules.js'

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

  const service = url.href.endsWith('git-receive-pack') ? 'receive-pack' : 'upload-pack'
  const protocol = String(headers['git-protocol'] ?? '')
  const variables = {
    ...env,
    ...hookVariables(caller, failure?.kind === 'workflow-timeout'),
    GIT_PROTOCOL: protocol,
  }
  const run = (flags: string[], input?: Buffer) =>
    answerOf([service, '--stateless-rpc', ...flags, path], variables, input)
  if (method === 'POST') {
    const result = await run([], headers['content-encoding'] === 'gzip' ? gunzipSync(raw) : raw)
    return [
      200,
      isPush(request) ? withReasons(result) : result,
      { 'content-type': `application/x-git-${service}-result` },
    ]
  }
  const type = { 'content-type': `application/x-git-${service}-advertisement` }
  if (service === 'receive-pack' || !protocol.includes('version=2')) {
    const title = Buffer.from(`${packet(`# service=git-${service}\n`)}0000`)
    return [200, Buffer.concat([title, await run(['--advertise-refs'])]), type]
  }
  const config = readFileSync(join(path, 'config'), 'utf8').replace(/^\turl = .*/m, '')
  const greeting = greetings.get(config) ?? (await run(['--advertise-refs']))
  if (greeting.length > 0) greetings.set(config, greeting)
  return [200, greeting, type]
}

/** In version 2 of git's protocol, the first answer depends only on the repository's configuration. */
const greetings = new Map<string, Buffer>()

function answerOf(args: string[], env: Env, input: Buffer | undefined): Promise<Buffer> {
  const child = spawn('git', args, { env, detached: true, stdio: ['pipe', 'pipe', 'ignore'] })
  // The test may have ended, and taken the host's `git` with it.
  child.on('error', () => undefined)
  child.stdin.on('error', () => undefined).end(input)
  const chunks: Buffer[] = []
  child.stdout.on('data', (chunk: Buffer) => chunks.push(chunk))
  return new Promise((resolve) =>
    child.on('close', () => {
      resolve(Buffer.concat(chunks))
    }),
  )
}

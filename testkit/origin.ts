// The repository on the stand-in: real git, over HTTP, for those who have a token.
import { execFileSync, spawn } from 'node:child_process'
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs'
import type { ServerResponse } from 'node:http'
import { dirname, join } from 'node:path'
import type { GitHub } from './github.js'
import type { Env, Files, Host } from './host.js'
import type { HttpRequest } from './loopback.js'

type Git = (...args: string[]) => string

interface CheckOutOptions {
  /** Zero fetches the whole history. */
  depth?: number
  branch?: string
  isDetached?: boolean
  /** More flags for `git clone`. */
  flags?: string[]
}

export interface Machine {
  root: string
  workspace: string
  home: string
  git: Git
  env: Env
}

export interface Origin {
  url: string
  git: Git
  branches: () => string[]
  /** Empty if there is no such branch. */
  tip: (branch: string) => string
  read: (branch: string, file: string) => string
  files: (branch: string) => string[]
  subjects: (range: string) => string[]
  /** A person's commit. The branch is made from main if it is new. */
  commit: (branch: string, files: Files, message?: string) => string
  refusePushes: (words: string) => void
  /** A fresh machine: a HOME, and a workspace as actions/checkout leaves it without credentials. */
  checkOut: (options?: CheckOutOptions) => Machine
  serve: (request: HttpRequest, response: ServerResponse) => void
}

export function createOrigin(host: Host, github: GitHub): Origin {
  const path = join(host.root, 'origin', 'sample.git')
  const env = { ...host.env, HOME: join(host.root, 'origin') }
  const run = (cwd: string, ...args: string[]) =>
    execFileSync(
      'git',
      ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', ...args],
      {
        cwd,
        env,
        encoding: 'utf8',
        stdio: 'pipe',
      },
    ).trim()
  run(host.root, 'clone', '--quiet', '--bare', host.workspace, path)
  run(path, 'config', 'http.receivepack', 'true')
  const url = `${github.url}/example/sample.git`

  const origin: Origin = {
    url,
    git: (...args) => run(path, ...args),
    branches: () =>
      origin.git('for-each-ref', '--format=%(refname:short)', 'refs/heads').split('\n'),
    tip: (branch) => origin.git('for-each-ref', '--format=%(objectname)', `refs/heads/${branch}`),
    read: (branch, file) => origin.git('show', `${branch}:${file}`),
    files: (branch) => origin.git('ls-tree', '-r', '--name-only', branch).split('\n'),
    subjects: (range) => origin.git('log', '--format=%s', range).split('\n'),

    commit(branch, files, message = "A person's commit") {
      const clone = mkdtempSync(join(host.root, 'person-'))
      run(clone, 'clone', '--quiet', '--branch', origin.tip(branch) ? branch : 'main', path, '.')
      for (const [name, content] of Object.entries(files)) {
        mkdirSync(dirname(join(clone, name)), { recursive: true })
        writeFileSync(join(clone, name), content)
      }
      run(clone, 'add', '--all', '--force')
      run(clone, 'commit', '--quiet', '--message', message)
      run(clone, 'push', '--quiet', 'origin', `HEAD:refs/heads/${branch}`)
      return origin.tip(branch)
    },

    refusePushes(words) {
      const script = `#!/bin/sh\ncat >&2 <<'END'\n${words}\nEND\nexit 1\n`
      writeFileSync(join(path, 'hooks/pre-receive'), script, { mode: 0o755 })
    },

    checkOut({ depth = 1, branch = 'main', isDetached = false, flags = [] } = {}) {
      const root = mkdtempSync(join(host.root, 'machine-'))
      const [workspace, home] = [join(root, 'workspace'), join(root, 'home')]
      mkdirSync(home)
      const history = depth ? [`--depth=${depth}`] : []
      run(
        root,
        'clone',
        '--quiet',
        ...history,
        ...flags,
        '--branch',
        branch,
        `file://${path}`,
        workspace,
      )
      const git: Git = (...args) => run(workspace, ...args)
      git('remote', 'set-url', 'origin', url)
      if (isDetached) git('checkout', '--quiet', '--detach')
      return { root, workspace, home, git, env: { HOME: home, GITHUB_WORKSPACE: workspace } }
    },

    serve({ method, path: address, url: { search }, headers, raw }, response) {
      const [, token = ''] = String(
        Buffer.from(headers.authorization?.slice('Basic '.length) ?? '', 'base64'),
      ).split(':')
      if (!github.accounts[token]) {
        response.writeHead(401, { 'www-authenticate': 'Basic' }).end()
        return
      }
      const backend = spawn('git', ['http-backend'], {
        env: {
          ...env,
          GIT_PROJECT_ROOT: dirname(path),
          GIT_HTTP_EXPORT_ALL: '1',
          GIT_PROTOCOL: String(headers['git-protocol'] ?? ''),
          PATH_INFO: address.replace('/example', ''),
          REQUEST_METHOD: method,
          QUERY_STRING: search.slice(1),
          CONTENT_TYPE: headers['content-type'] ?? '',
          HTTP_CONTENT_ENCODING: headers['content-encoding'] ?? '',
        },
        stdio: ['pipe', 'pipe', 'ignore'],
      })
      const chunks: Buffer[] = []
      backend.stdin.on('error', () => undefined).end(raw)
      backend.stdout.on('data', (chunk: Buffer) => chunks.push(chunk))
      backend.on('close', () => {
        const output = Buffer.concat(chunks)
        const bodyStart = output.indexOf('\r\n\r\n') + 4
        const lines = output.toString('latin1', 0, bodyStart).trim().split('\r\n')
        const { Status = '200', ...fields } = Object.fromEntries(
          lines.map((line) => {
            const [name = '', value] = line.split(': ')
            return [name, value]
          }),
        )
        response.writeHead(parseInt(Status), fields).end(output.subarray(bodyStart))
      })
    },
  }
  return origin
}

// The repository on the stand-in: real git, over HTTP, for those who have a token.
import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { serveGit } from './git-http.js'
import type { Failure } from './github-faults.js'
import type { GitHub } from './github.js'
import { AS_A_PERSON, type Env, type Files, type Host } from './host.js'
import type { Answer, HttpRequest } from './loopback.js'
import { makeOnce } from './make-once.js'
import { UPDATE_HOOK } from './push-rules.js'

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
  /** The tip of every branch. */
  tips: () => Map<string, string>
  read: (branch: string, file: string) => string
  files: (branch: string) => string[]
  subjects: (range: string) => string[]
  /** A person's commit. The branch is made from main if it is new. */
  commit: (branch: string, files: Files, message?: string) => string
  refusePushes: (words: string) => void
  /** A fresh machine: a HOME, and a workspace as actions/checkout leaves it without credentials. */
  checkOut: (options?: CheckOutOptions) => Machine
  serve: (request: HttpRequest, failure?: Failure) => Promise<Answer>
}

/** Read from git's files, as the stand-in needs them for most requests, and a process each time is slow. */
function readTips(gitDir: string): Map<string, string> {
  const packed = readFileSync(join(gitDir, 'packed-refs'), 'utf8')
  const rows = packed.matchAll(/^(\w+) refs\/heads\/(.+)$/gm)
  const tips = new Map(Array.from(rows, ([, commit = '', name = '']) => [name, commit]))
  const heads = join(gitDir, 'refs/heads')
  for (const name of readdirSync(heads, { recursive: true, encoding: 'utf8' })) {
    try {
      if (!name.endsWith('.lock')) tips.set(name, readFileSync(join(heads, name), 'utf8').trim())
    } catch {
      // It is a folder, or a branch that a push has just deleted.
    }
  }
  return tips
}

export function createOrigin(host: Host, github: GitHub): Origin {
  const path = join(host.root, 'origin', 'sample.git')
  const env = { ...host.env, HOME: join(host.root, 'origin') }
  const run = (cwd: string, ...args: string[]) =>
    execFileSync('git', [...AS_A_PERSON, ...args], {
      cwd,
      env,
      encoding: 'utf8',
      stdio: 'pipe',
    }).trim()
  const settings = ['--config=http.receivepack=true', '--config=receive.autogc=false']
  run(host.root, 'clone', '--quiet', '--bare', ...settings, host.workspace, path)
  writeFileSync(join(path, 'hooks/update'), UPDATE_HOOK, { mode: 0o755 })
  const url = `${github.url}/example/sample.git`

  const origin: Origin = {
    url,
    git: (...args) => run(path, ...args),
    branches: () => [...origin.tips().keys()].sort(),
    tip: (branch) => origin.tips().get(branch) ?? '',
    tips: () => readTips(path),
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
      const clone = () => {
        const local = `url.file://${path}.insteadOf=${url}`
        run(
          root,
          '-c',
          local,
          'clone',
          '--quiet',
          ...history,
          ...flags,
          '--branch',
          branch,
          url,
          workspace,
        )
      }
      // A plain shallow clone holds one commit, so an earlier one of that commit can be copied.
      if (depth === 1 && flags.length === 0 && origin.tip(branch)) {
        makeOnce(`${branch} ${origin.tip(branch)}`, workspace, clone)
        const config = join(workspace, '.git/config')
        writeFileSync(config, readFileSync(config, 'utf8').replace(/(?<=url = ).*/, url))
      } else clone()
      const git: Git = (...args) => run(workspace, ...args)

      if (isDetached) git('checkout', '--quiet', '--detach')
      return { root, workspace, home, git, env: { HOME: home, GITHUB_WORKSPACE: workspace } }
    },

    serve: (request, failure) => serveGit(github, { path, env }, request, failure),
  }
  return origin
}

// A scratch machine for one test: its own HOME, workspace and environment, built from nothing.
import { execFileSync, spawn } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import * as fs from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { makeOnce } from './make-once.js'
import { present } from './present.js'
import { type MarkedProcess, processesWith } from './processes.js'

export const PROJECT = fileURLToPath(new URL('..', import.meta.url)).replace(/\/$/, '')
export const CLAUDE = join(PROJECT, 'node_modules/.bin/claude')
export const API_KEY = 'made-up-key-5f1c2b7e9d3a4c60'

/** The options of the git commands with which a test sets things up and looks at them. */
export const AS_A_PERSON = [
  'user.name=Test',
  'user.email=test@example.invalid',
  'maintenance.auto=false',
  // Git's own template has a dozen sample hooks, which thousands of repositories would copy.
  `init.templateDir=${join(PROJECT, 'testkit/git-template')}`,
].flatMap((setting) => ['-c', setting])

export type Env = Record<string, string | undefined>

/** A program's exit code, or the signal that ended it. */
export type Exit = number | NodeJS.Signals | null

export interface Running {
  pid: number | undefined
  stdout: string
  stderr: string
  kill: (signal?: NodeJS.Signals) => boolean
  exit: Promise<Exit>
}

interface SpawnOptions {
  /** Added to the host's environment. */
  env?: Env
  cwd?: string
  onOutput?: (text: string, stream: 'stdout' | 'stderr') => void
}

/** The content of files, by path. */
export type Files = Record<string, string | Uint8Array>

export interface HostOptions {
  workspaceName?: string
  /** Whether the workspace is a git repository with one commit. */
  repository?: boolean
}

/** Names of files are relative to the workspace. */
export interface Host {
  root: string
  home: string
  workspace: string
  temp: string
  bin: string
  env: Env
  path: (name: string) => string
  read: (name: string) => string
  has: (name: string) => boolean
  /** Returns the file's path. */
  write: (name: string, content: string | Uint8Array, mode?: number) => string
  git: (...args: string[]) => string
  commit: (files: Files) => void
  spawn: (program: string, args: string[], options?: SpawnOptions) => Running
  /** The live processes that were started from this host. */
  processes: () => MarkedProcess[]
  killAll: () => void
  remove: () => void
}

export const which = (name: string): string | undefined =>
  [...present(process.env.PATH, 'a PATH').split(delimiter), join(PROJECT, '.tools/bin')]
    .map((directory) => join(directory, name))
    .find((path) => fs.existsSync(path))

type Falsy = false | 0 | '' | null | undefined

/** Waits for a condition and returns its value. The limit only keeps a broken test from hanging. */
export async function until<T>(
  condition: () => T | Falsy | Promise<T | Falsy>,
  limitMs = 90_000,
): Promise<T> {
  const endMs = Date.now() + limitMs
  for (let pauseMs = 20; ; pauseMs = Math.min(pauseMs + 2, 100)) {
    const value = await condition()
    if (value) return value
    if (Date.now() > endMs) throw new Error(`Gave up waiting for ${String(condition)}`)
    await delay(pauseMs)
  }
}

export function createHost({
  workspaceName = 'workspace',
  repository = true,
}: HostOptions = {}): Host {
  const root = fs.realpathSync(fs.mkdtempSync(join(process.env.TEST_HOSTS ?? tmpdir(), 'lh-')))
  const marker = `TEST_HOST_${randomBytes(6).toString('hex')}`
  const [home, workspace] = [join(root, 'home'), join(root, workspaceName)]
  const [temp, bin] = [join(root, 'tmp'), join(root, 'bin')]
  for (const directory of [home, workspace, temp, bin]) fs.mkdirSync(directory)
  const programs = {
    node: process.execPath,
    claude: CLAUDE,
    tmux: which('tmux'),
    git: which('git'),
  }
  for (const [name, path] of Object.entries(programs)) {
    fs.symlinkSync(present(path, `${name} on PATH`), join(bin, name))
  }
  const env = {
    PATH: [bin, '/usr/bin', '/bin'].join(delimiter),
    HOME: home,
    TMPDIR: temp,
    LANG: 'C.UTF-8',
    SHELL: '/bin/bash',
    GIT_CONFIG_NOSYSTEM: '1',
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    CLAUDE_CODE_MAX_RETRIES: '0',
    [marker]: '1',
  }

  const host: Host = {
    root,
    home,
    workspace,
    temp,
    bin,
    env,
    path: (name) => join(workspace, name),
    read: (name) => fs.readFileSync(host.path(name), 'utf8'),
    has: (name) => fs.existsSync(host.path(name)),
    write(name, content, mode) {
      fs.mkdirSync(dirname(host.path(name)), { recursive: true })
      fs.writeFileSync(host.path(name), content, { mode })
      return host.path(name)
    },
    git: (...args) =>
      execFileSync('git', [...AS_A_PERSON, ...args], {
        cwd: workspace,
        env,
        encoding: 'utf8',
        stdio: 'pipe',
      }),
    commit(files) {
      for (const [name, content] of Object.entries(files)) host.write(name, content)
      host.git('add', '--all')
      host.git('commit', '--quiet', '--message', 'Add files')
    },

    spawn(program, args, { env: extra, cwd = workspace, onOutput } = {}) {
      const child = spawn(program, args, {
        cwd,
        env: { ...env, ...extra },
        stdio: ['ignore', 'pipe', 'pipe'],
      })
      const running: Running = {
        pid: child.pid,
        stdout: '',
        stderr: '',
        kill: (signal) => child.kill(signal),
        exit: new Promise((resolve, reject) => {
          child.on('error', reject).on('close', (code, signal) => {
            resolve(code ?? signal)
          })
        }),
      }
      for (const name of ['stdout', 'stderr'] as const) {
        child[name].setEncoding('utf8').on('data', (text: string) => {
          running[name] += text
          onOutput?.(text, name)
        })
      }
      return running
    },

    processes: () => processesWith(marker),

    killAll() {
      for (const { pid } of host.processes()) {
        try {
          process.kill(pid, 'SIGKILL')
        } catch {
          // It has ended by itself.
        }
      }
    },

    remove() {
      host.killAll()
      fs.rmSync(root, { recursive: true, force: true, maxRetries: 5 })
    },
  }
  if (repository) {
    makeOnce('workspace', workspace, () => {
      host.git('init', '--quiet', '--initial-branch=main')
      host.commit({ 'README.md': '# Sample\n' })
    })
  }
  return host
}

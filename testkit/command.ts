// Runs the built `longhaul` command in a host.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { API_KEY, type Env, type Exit, type Host, PROJECT, type Running, until } from './host.js'
import { type Manifest, parseManifest } from './manifest.js'
import type { Model } from './model.js'

export const LONGHAUL = join(PROJECT, 'dist/cli/index.js')

/** Inputs of the action, or flags of the command, by name. */
export type Inputs = Record<string, string | number | boolean | undefined>

export interface TaskFiles {
  directory: string
  read: (name: string) => string | undefined
  log: () => string
  patch: () => string | undefined
  manifest: () => Manifest | null
  /** The pid of Claude Code, once that attempt runs. */
  claudePid: (attempt?: number) => Promise<number>
}

export interface CommandResult {
  code: Exit
  stdout: string
  stderr: string
}

export interface TaskResult extends CommandResult {
  manifest: Manifest | null
}

export interface Task extends TaskFiles {
  monitor: Running
  done: Promise<TaskResult>
}

export const flagsOf = (inputs: Inputs): string[] =>
  Object.entries(inputs).flatMap(([name, value]) =>
    value === undefined ? [] : [`--${name}`, String(value)],
  )

/** What a task has written so far. */
export function filesIn(directory: string): TaskFiles {
  const read = (name: string) =>
    existsSync(join(directory, name)) ? readFileSync(join(directory, name), 'utf8') : undefined
  const files: TaskFiles = {
    directory,
    read,
    log: () => read('output.log') ?? '',
    patch: () => read('changes.patch'),
    manifest() {
      const json = read('manifest.json')
      return json === undefined ? null : parseManifest(json)
    },
    claudePid: (attempt = 1) =>
      until(() => {
        const manifest = files.manifest()
        return manifest?.attempts.length === attempt && manifest.pid
      }),
  }
  return files
}

/**
 * Most tests signal the agent through files beside its workspace, which isolation hides, and look at
 * one artifact. With the empty text for these inputs, a test gets the defaults.
 */
export const UNPROTECTED = { isolation: 'off', 'checkpoint-key': 'none' }
export const DEFAULTS = { isolation: '', 'checkpoint-key': '' }

/** The arguments of a command that starts a task, without isolation unless they say otherwise. */
export function unisolated(args: string[]): string[] {
  const [command = '', ...rest] = args
  const startsTask =
    command === 'run' || (command === 'resume' && rest.some((arg) => arg.endsWith('.bin')))
  return startsTask && !rest.some((arg) => arg.startsWith('--isolation'))
    ? [command, '--isolation', 'off', ...rest]
    : args
}

export const longhaul = (host: Host, model: Model, args: string[], env?: Env): Running =>
  host.spawn(process.execPath, [LONGHAUL, ...unisolated(args)], {
    env: { ANTHROPIC_BASE_URL: model.url, ANTHROPIC_API_KEY: API_KEY, ...env },
  })

/** Starts `longhaul run`. `done` resolves with the exit code and the manifest. */
export function startTask(
  host: Host,
  model: Model,
  inputs: Inputs & { out?: string } = {},
  env: Env = {},
): Task {
  const all = {
    prompt: 'Do the chore.',
    'allowed-tools': 'Bash',
    out: join(host.root, 'out'),
    ...inputs,
  }
  const monitor = longhaul(host, model, ['run', ...flagsOf(all)], env)
  const files = filesIn(all.out)
  const done = monitor.exit.then((code) => ({
    code,
    manifest: files.manifest(),
    stdout: monitor.stdout,
    stderr: monitor.stderr,
  }))
  return { ...files, monitor, done }
}

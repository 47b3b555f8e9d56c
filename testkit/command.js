// Runs the built `longhaul` command in a host.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { API_KEY, PROJECT, until } from './host.js'

export const LONGHAUL = join(PROJECT, 'dist/cli/index.js')

export const flagsOf = (inputs) =>
  Object.entries(inputs).flatMap(([name, value]) =>
    value === undefined ? [] : [`--${name}`, String(value)],
  )

/** What a task has written so far. */
export function filesIn(directory) {
  const read = (name) =>
    existsSync(join(directory, name)) ? readFileSync(join(directory, name), 'utf8') : undefined
  const files = {
    directory,
    read,
    log: () => read('output.log') ?? '',
    patch: () => read('changes.patch'),
    manifest: () => JSON.parse(read('manifest.json') ?? 'null'),
    /** The pid of Claude Code, once that attempt runs. */
    claudePid: (attempt = 1) =>
      until(() => {
        const manifest = files.manifest()
        return manifest?.attempts.length === attempt && manifest.pid
      }),
  }
  return files
}

export const longhaul = (host, model, args, env) =>
  host.spawn(process.execPath, [LONGHAUL, ...args], {
    env: { ANTHROPIC_BASE_URL: model.url, ANTHROPIC_API_KEY: API_KEY, ...env },
  })

/** Starts `longhaul run`. `done` resolves with the exit code and the manifest. */
export function startTask(host, model, inputs = {}, env = {}) {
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
    ...output(monitor),
  }))
  return { ...files, monitor, done }
}

const output = ({ stdout, stderr }) => ({ stdout, stderr })

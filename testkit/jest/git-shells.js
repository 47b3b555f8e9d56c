// Node starts a program by forking itself, which takes a large Jest worker longer than most git
// commands run. So in a worker, a detached `spawn('git')` goes to a small shell that is running already.
import childProcess from 'node:child_process'
import { EventEmitter } from 'node:events'
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { join } from 'node:path'

const { spawn } = childProcess
const idle = []

const quoted = (word) => `'${word.replaceAll("'", "'\\''")}'`

/** A shell runs one command at a time, leads its process group, and ends with the worker. */
function startShell(parent) {
  const folder = fs.mkdtempSync(join(parent, 'lh-shell-'))
  const sh = spawn('/bin/sh', [], { env: {}, detached: true, stdio: ['pipe', 'pipe', 'ignore'] })
  const shell = { sh, files: ['in', 'out', 'err'].map((name) => join(folder, name)) }
  for (const file of shell.files) fs.writeFileSync(file, '')
  sh.stdin.write(`folder=${quoted(folder)}; trap 'rm -r "$folder"' EXIT\n`)
  sh.stdout.on('data', (status) => shell.onEnd(Number(String(status)), null))
  sh.on('exit', (code, signal) => {
    shell.onEnd?.(code, signal)
    fs.rmSync(folder, { recursive: true, force: true })
  })
  for (const handle of [sh, sh.stdin]) handle.unref()
  return shell
}

/** Returns as much of a ChildProcess as its callers use. The output comes in one piece, at the end. */
function spawnGit(shell, args, { cwd = '/', env, stdio }) {
  const { sh, files } = shell
  const [stdout, stderr] = [new EventEmitter(), new EventEmitter()]
  const child = Object.assign(new EventEmitter(), { pid: sh.pid, stdio: [], stdout, stderr })
  shell.onEnd = (code, signal) => {
    shell.onEnd = undefined
    stdout.emit('data', fs.readFileSync(files[1]))
    stderr.emit('data', fs.readFileSync(files[2]))
    if (!signal) {
      sh.stdout.unref()
      idle.push(shell)
    }
    child.emit('exit', code, signal)
    child.emit('close', code, signal)
  }
  const variables = Object.entries(env).flatMap(([name, value]) =>
    value !== undefined && /^\w+$/.test(name) ? `${name}=${quoted(value)}` : [],
  )
  const start = (input = '') => {
    fs.writeFileSync(files[0], input)
    const [from, out, errors] = files.map(quoted)
    const git = [...variables, 'git', ...args.map(quoted)].join(' ')
    sh.stdout.ref()
    sh.stdin.write(`{ cd ${quoted(cwd)} && ${git}; } <${from} >${out} 2>${errors}; echo $?\n`)
  }
  if (stdio[0] === 'ignore') start()
  else child.stdin = Object.assign(new EventEmitter(), { end: start })
  return child
}

/** The shells keep git's input and output in files under `parent`. */
export function startGitFromShells(parent) {
  childProcess.spawn = (program, args, options) =>
    program === 'git' &&
    options?.detached &&
    options.stdio[1] === 'pipe' &&
    fs.existsSync(options.cwd ?? '/')
      ? spawnGit(idle.pop() ?? startShell(parent), args, options)
      : spawn(program, args, options)
  syncBuiltinESMExports()
}

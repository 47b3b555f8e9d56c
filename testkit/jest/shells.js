// Node starts a program by forking itself, which takes a large Jest worker longer than most git
// commands run. So in a worker, git and the other short programs go to a small shell that is running already.
import childProcess from 'node:child_process'
import { EventEmitter } from 'node:events'
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { join } from 'node:path'

const { execFileSync, spawn } = childProcess
const idle = []

const SHORT_PROGRAMS = ['git', 'tmux', 'find', 'grep']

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
  for (const handle of [sh, sh.stdin, sh.stdout]) handle.unref()
  return shell
}

function commandLine(shell, argv, { cwd = '/', env, stdio }) {
  const variables = Object.entries(env).flatMap(([name, value]) =>
    value !== undefined && /^\w+$/.test(name) ? `${name}=${quoted(value)}` : [],
  )
  const [from, out, errors] = shell.files.map(quoted)
  const to =
    typeof stdio[1] === 'number' ? quoted(fs.readlinkSync(`/proc/self/fd/${stdio[1]}`)) : out
  const command = [...variables, ...argv.map(quoted)].join(' ')
  return `{ cd ${quoted(cwd)} && ${command} >${to}; } <${from} >${out} 2>${errors}`
}

/** The exit code comes through a named pipe, as reading that blocks until git has ended. */
function runGit(shell, args, options) {
  const [input, out, errors] = shell.files
  const pipe = `${input}.status`
  if (!fs.existsSync(pipe)) execFileSync('mkfifo', [pipe])
  shell.sh.stdin.write(
    `${commandLine(shell, ['git', ...args], options)}; echo $? >${quoted(pipe)}\n`,
  )
  if (Number(fs.readFileSync(pipe, 'utf8')) === 0) return fs.readFileSync(out, 'utf8')
  throw new Error(`git ${args.join(' ')} failed: ${fs.readFileSync(errors, 'utf8')}`)
}

/** Returns as much of a ChildProcess as its callers use. The output comes in one piece, at the end. */
function spawnIn(shell, argv, options) {
  const { sh, files } = shell
  const line = commandLine(shell, argv, options)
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
  const start = (input = '') => {
    fs.writeFileSync(files[0], input)
    sh.stdout.ref()
    sh.stdin.write(`${line}; echo $?\n`)
  }
  if (options.stdio[0] === 'ignore') start()
  else child.stdin = Object.assign(new EventEmitter(), { end: start })
  return child
}

/** The shells keep a program's input and output in files under `parent`. */
export function startFromShells(parent) {
  childProcess.spawn = (program, args, options) =>
    SHORT_PROGRAMS.includes(program) &&
    options?.detached &&
    (options.stdio[1] === 'pipe' || process.platform === 'linux') &&
    fs.existsSync(options.cwd ?? '/')
      ? spawnIn(idle.pop() ?? startShell(parent), [program, ...args], options)
      : spawn(program, args, options)
  let waitedFor
  childProcess.execFileSync = (program, args, options) =>
    program === 'git' && options?.encoding === 'utf8' && options.stdio === 'pipe' && !options.input
      ? runGit((waitedFor ??= startShell(parent)), args, options)
      : execFileSync(program, args, options)
  syncBuiltinESMExports()
}

import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { INPUTS } from '../options/inputs.js'
import { BadInput } from '../options/settings.js'
import { integer } from '../options/values.js'
import { describeBatch } from '../report/batch.js'
import { describeTask } from '../report/terminal.js'
import { readTask } from '../store/directory-format.js'
import { Job, readBatch } from '../store/job.js'
import { lockHolder, wasAbandoned } from '../store/lock.js'
import { readManifest } from '../store/manifest-file.js'
import { TaskDirectory } from '../store/task-directory.js'
import { sleep } from '../system/clock.js'
import { without, type Environment } from '../system/environment.js'
import { readRange, sizeOf } from '../system/files.js'
import { Waker } from '../system/waker.js'
import type { Manifest } from '../task/manifest.js'
import { attachArgs } from '../tmux/server.js'
import { isOn, type Invocation } from './command-line.js'
import { print, printAside, printJson } from './terminal.js'

const DEFAULT_TAIL_LINES = Number(INPUTS.tailLines.default)
const POLL_MS = 500

/** A task's directory, or an artifact that was downloaded and unpacked. */
function open({ directory: path, problems }: Invocation): TaskDirectory {
  problems.throwIfAny()
  const directory = new TaskDirectory(resolve(path))
  manifestOf(directory)
  return directory
}

function manifestOf(directory: TaskDirectory): Manifest {
  const manifest = readManifest(directory)
  if (manifest) return manifest
  throw new BadInput(
    `${directory.path} holds no manifest.json. Give a task's output directory; in a batch, that is the task's own folder.`,
  )
}

function sayMonitorIsGone({ path }: TaskDirectory): void {
  printAside(`The task's monitor is gone. Take it up with: longhaul resume ${path}\n`)
}

/** Whether a monitor is still at work. Says so if the task is left without one. */
function isDriven(directory: TaskDirectory): boolean {
  // The lock is read first, because a monitor writes its last manifest before it lets go.
  const isAbandoned = !directory.holdsTask() || wasAbandoned(directory)
  if (manifestOf(directory).status !== 'running') return false
  if (isAbandoned) sayMonitorIsGone(directory)
  return !isAbandoned
}

export function status(invocation: Invocation): number {
  const isJson = isOn(invocation, 'json')
  const path = resolve(invocation.directory)
  const batch = readBatch(path)
  if (batch) {
    invocation.problems.throwIfAny()
    if (isJson) printJson(batch)
    else print(describeBatch(batch.tasks))
    const job = Job.open(path)
    for (const member of job && wasAbandoned(job.lock) ? job.directories() : []) {
      if (readManifest(member)?.status === 'running' && !lockHolder(member))
        sayMonitorIsGone(member)
    }
    return 0
  }
  const directory = open(invocation)
  const manifest = manifestOf(directory)
  if (isJson) printJson(manifest)
  else print(describeTask(manifest, directory.path))
  isDriven(directory)
  return 0
}

export async function tail(invocation: Invocation): Promise<number> {
  const { lines } = invocation.flags
  const wanted =
    lines === undefined ? undefined : invocation.problems.check('-n', () => integer(0)(lines))
  const follows = isOn(invocation, 'follow')
  const directory = open(invocation)
  const count =
    wanted ??
    (directory.holdsTask() ? readTask(directory).spec.settings.tailLines : DEFAULT_TAIL_LINES)
  const path = directory.report('log')
  const log = wholeLines(readFileSync(path))
  const logLines = String(log).split(/(?<=\n)/)
  if (count > 0) print(logLines.slice(-count).join(''))
  if (follows) await follow(directory, log.length)
  return 0
}

const wholeLines = (bytes: Buffer): Buffer => bytes.subarray(0, bytes.lastIndexOf('\n') + 1)

async function follow(directory: TaskDirectory, from: number): Promise<void> {
  const path = directory.report('log')
  const waker = new Waker()
  waker.watch(directory.path)
  for (let offset = from, goesOn = true; goesOn && process.stdout.writable;) {
    goesOn = isDriven(directory)
    // A log that outgrows its limit is cut in the middle, and goes on from its new end.
    offset = Math.min(offset, sizeOf(path))
    const fresh = wholeLines(readRange(path, offset, Infinity))
    offset += fresh.length
    print(String(fresh))
    if (goesOn) await waker.wait(POLL_MS)
  }
  waker.close()
}

export async function attach(invocation: Invocation, environment: Environment): Promise<number> {
  const directory = open(invocation)
  // Between attempts there is no session, and the next one is worth waiting for.
  while (manifestOf(directory).pid === null && isDriven(directory)) await sleep(POLL_MS)
  const { pid, status: now, tmux_socket: socket, session_name: sessionName } = manifestOf(directory)
  if (pid === null || !existsSync(socket)) {
    throw new Error(
      `the task has no live session (${now}). Read it with: longhaul tail ${directory.path}`,
    )
  }
  if (!process.stdin.isTTY)
    throw new BadInput('attach needs a terminal. Use `longhaul tail -f` instead.')
  // tmux refuses to nest while $TMUX is set, although this is another server.
  const env = without(environment, /^TMUX$/)
  const tmux = spawn('tmux', attachArgs({ socket, sessionName }), { env, stdio: 'inherit' })
  await once(tmux, 'exit')
  return tmux.exitCode ?? 1
}

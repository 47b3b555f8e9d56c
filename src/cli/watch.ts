import { readFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { INPUTS } from '../options/inputs.js'
import { BadInput } from '../options/settings.js'
import { integer } from '../options/values.js'
import type { Screen } from '../report/screen.js'
import { describeBatch, describeLog, describeTask } from '../report/terminal.js'
import { readTask } from '../store/directory-format.js'
import { Job, readBatch } from '../store/job.js'
import { lockHolder, wasAbandoned } from '../store/lock.js'
import { readManifest } from '../store/manifest-file.js'
import { TaskDirectory } from '../store/task-directory.js'
import type { Environment } from '../system/environment.js'
import { readRange, sizeOf } from '../system/files.js'
import { Waker } from '../system/waker.js'
import type { Manifest } from '../task/manifest.js'
import { type Invocation, isOn } from './command-line.js'
import { batchAt, hasMonitor, locateTask } from './fleet.js'
import { print, printAside, printJson, screenOf } from './terminal.js'

const DEFAULT_TAIL_LINES = Number(INPUTS.tailLines.default)
const POLL_MS = 500

/** A task's directory, or an artifact that was downloaded and unpacked. */
export function openDirectory(
  { directory: argument, problems }: Invocation,
  environment: Environment,
): TaskDirectory {
  problems.throwIfAny()
  const directory = new TaskDirectory(locateTask(argument, environment))
  manifestOf(directory)
  return directory
}

export function manifestOf(directory: TaskDirectory): Manifest {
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
export function isDriven(directory: TaskDirectory): boolean {
  // The lock is read first, because a monitor writes its last manifest before it lets go.
  const batch = batchAt(dirname(directory.path))
  const isLeft = wasAbandoned(directory) || (batch !== undefined && wasAbandoned(batch.lock))
  const isAbandoned = !directory.holdsTask() || (isLeft && !hasMonitor(directory))
  if (manifestOf(directory).status !== 'running') return false
  if (isAbandoned) sayMonitorIsGone(directory)
  return !isAbandoned
}

export function status(invocation: Invocation, environment: Environment): number {
  const isJson = isOn(invocation, 'json')
  invocation.problems.throwIfAny()
  const screen = screenOf(process.stdout, environment)
  const path = locateTask(invocation.directory, environment)
  const batch = readBatch(path)
  if (batch) {
    if (isJson) printJson(batch)
    else print(describeBatch(batch.tasks, screen))
    const job = Job.open(path)
    for (const member of job && wasAbandoned(job.lock) ? job.directories() : []) {
      if (readManifest(member)?.status === 'running' && !lockHolder(member))
        sayMonitorIsGone(member)
    }
    return 0
  }
  const directory = new TaskDirectory(path)
  const manifest = manifestOf(directory)
  if (isJson) printJson(manifest)
  else print(describeTask(manifest, directory.path, screen))
  isDriven(directory)
  return 0
}

export async function tail(invocation: Invocation, environment: Environment): Promise<number> {
  const { lines } = invocation.flags
  const wanted =
    lines === undefined ? undefined : invocation.problems.check('-n', () => integer(0)(lines))
  const follows = isOn(invocation, 'follow')
  const directory = openDirectory(invocation, environment)
  const screen = screenOf(process.stdout, environment)
  const count =
    wanted ??
    (directory.holdsTask() ? readTask(directory).spec.settings.tailLines : DEFAULT_TAIL_LINES)
  const path = directory.report('log')
  const log = wholeLines(readFileSync(path))
  const logLines = String(log).split(/(?<=\n)/)
  if (count > 0) print(describeLog(logLines.slice(-count).join(''), screen))
  if (follows) await follow(directory, log.length, screen)
  return 0
}

const wholeLines = (bytes: Buffer): Buffer => bytes.subarray(0, bytes.lastIndexOf('\n') + 1)

async function follow(directory: TaskDirectory, from: number, screen: Screen): Promise<void> {
  const path = directory.report('log')
  const waker = new Waker()
  waker.watch(directory.path)
  for (let offset = from, goesOn = true; goesOn && process.stdout.writable;) {
    goesOn = isDriven(directory)
    // A log that outgrows its limit is cut in the middle, and goes on from its new end.
    offset = Math.min(offset, sizeOf(path))
    const fresh = wholeLines(readRange(path, offset, Infinity))
    offset += fresh.length
    print(describeLog(String(fresh), screen))
    if (goesOn) await waker.wait(POLL_MS)
  }
  waker.close()
}

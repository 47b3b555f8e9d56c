// `longhaul tail`.
import { readFileSync } from 'node:fs'
import { INPUTS } from '../options/inputs.js'
import { integer } from '../options/values.js'
import { readTask } from '../record/directory/directory-format.js'
import { lockHolder } from '../record/directory/lock.js'
import type { TaskDirectory } from '../record/directory/task-directory.js'
import type { Screen } from '../report/screen.js'
import { describeLog } from '../report/terminal-log.js'
import type { Environment } from '../system/environment.js'
import { readRange, sizeOf } from '../system/files.js'
import { Waker } from '../system/waker.js'
import { type Invocation, isOn } from './command-line.js'
import { isDriven, openDirectory } from './open-task.js'
import { print, screenOf } from './terminal.js'

const DEFAULT_TAIL_LINES = Number(INPUTS.tailLines.default)
const POLL_MS = 500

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
    // The monitor still delivers the work after the manifest says that the task has ended.
    goesOn = isDriven(directory) || lockHolder(directory) !== undefined
    // A log that outgrows its limit is cut in the middle, and goes on from its new end.
    offset = Math.min(offset, sizeOf(path))
    const fresh = wholeLines(readRange(path, offset, Infinity))
    offset += fresh.length
    print(describeLog(String(fresh), screen))
    if (goesOn) await waker.wait(POLL_MS)
  }
  waker.close()
}

import { mkdirSync, readlinkSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { gitDirsOf } from '../../git/repo-state.js'
import { waitUntil } from '../../system/clock.js'
import { errorCode } from '../../system/errors.js'
import { namesIn, readIfPresent, replaceFile } from '../../system/files.js'
import { findSame, type ProcessId, processTable } from '../../system/process-table.js'
import { signalProcess } from '../../system/stop-processes.js'
import type { Checkout } from '../../task/workspace.js'
import type { TaskDirectory } from './task-directory.js'

// A lock is a symbolic link to its holder's id, which is created whole or not at all. A dead
// holder's lock is never removed: the next monitor takes the next number, which only one can get.

export type Lockable = Pick<TaskDirectory, 'path' | 'private'>

export class TaskBusy extends Error {
  constructor(directory: Lockable, holder: ProcessId | undefined) {
    super(
      `Another monitor${holder ? ` (pid ${holder.pid})` : ''} is driving the task in ${directory.path}. Follow it with \`longhaul tail -f\`, or stop it first.`,
    )
  }
}

function newest(directory: Lockable): { number: number; holder?: ProcessId } {
  const names = namesIn(directory.private(''))
  const number = Math.max(0, ...names.map((name) => Number(/^lock\.(\d+)$/.exec(name)?.[1] ?? 0)))
  try {
    const [pid, started = ''] = readlinkSync(directory.private(`lock.${number}`)).split('@')
    return { number, holder: findSame({ pid: Number(pid), started }) }
  } catch {
    return { number }
  }
}

/** The monitor that drives the task now. */
export const lockHolder = (directory: Lockable): ProcessId | undefined => newest(directory).holder

/** Whether the last monitor died while it held the task. */
export function hasDeadHolder(directory: Lockable): boolean {
  const { number, holder } = newest(directory)
  return number > 0 && !holder
}

/** Ends the monitor that still drives a task, if one does. */
export async function stopLockHolder(directory: Lockable): Promise<void> {
  for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
    const holder = lockHolder(directory)
    if (!holder) return
    signalProcess(holder, signal)
    await waitUntil(() => !lockHolder(directory), 8000)
  }
}

/** Returns the function that lets go again. Throws `TaskBusy` if another process has the lock. */
export function takeLock(directory: Lockable): () => void {
  const { number, holder } = newest(directory)
  if (holder?.pid === process.pid) return () => undefined
  if (holder) throw new TaskBusy(directory, holder)
  const path = directory.private(`lock.${number + 1}`)
  try {
    symlinkSync(`${process.pid}@${processTable.find(process.pid)?.started ?? ''}`, path)
  } catch (error) {
    throw errorCode(error) === 'EEXIST' ? new TaskBusy(directory, lockHolder(directory)) : error
  }
  return () => {
    rmSync(path, { force: true })
  }
}

/** Runs `work` as the one monitor of a task. */
export async function withLock<T>(directory: Lockable, work: () => Promise<T>): Promise<T> {
  const release = takeLock(directory)
  try {
    return await work()
  } finally {
    release()
  }
}

/**
 * Claims a person's checkout for this process, until it ends. If another running one has it, this
 * returns the commit that was checked out before that one began.
 */
export function claimCheckout({ root, head }: Checkout): string | undefined {
  const file = join(lockFolderOf(root), 'head')
  if (!takeCheckout(root)) return readIfPresent(file) ?? head
  replaceFile(file, head)
  return undefined
}

const lockFolderOf = (root: string): string => join(gitDirsOf(root).gitDir, 'longhaul')

/** The same without a commit, and so without starting git. Says whether this process has the checkout. */
export function takeCheckout(root: string): boolean {
  const folder = lockFolderOf(root)
  try {
    mkdirSync(folder, { recursive: true })
    const unlock = takeLock({ path: root, private: (name) => join(folder, name) })
    process.once('exit', () => {
      rmSync(join(folder, 'head'), { force: true })
      unlock()
    })
    return true
  } catch (error) {
    // Nobody can lock a repository that is read-only.
    return !(error instanceof TaskBusy)
  }
}

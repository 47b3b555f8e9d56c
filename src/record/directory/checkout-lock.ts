import { mkdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { gitDirsOf } from '../../git/repo-state.js'
import { readIfPresent, replaceFile } from '../../system/files.js'
import type { Checkout } from '../../task/workspace.js'
import { takeLock, TaskBusy } from './lock.js'

/**
 * Claims a person's checkout for this process, until it ends. If another live one has it, this
 * returns the commit that was checked out before that one began.
 */
export function claimCheckout({ root, head }: Checkout): string | undefined {
  const folder = join(gitDirsOf(root).gitDir, 'longhaul')
  mkdirSync(folder, { recursive: true })
  const lockable = { path: root, private: (name: string): string => join(folder, name) }
  const file = lockable.private('head')
  const release = (): void => {
    rmSync(file, { force: true })
    unlock()
  }
  let unlock: () => void
  try {
    unlock = takeLock(lockable)
  } catch (error) {
    if (!(error instanceof TaskBusy)) throw error
    return readIfPresent(file) ?? head
  }
  replaceFile(file, head)
  process.once('exit', release)
  return undefined
}

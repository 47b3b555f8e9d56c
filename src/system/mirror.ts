// Copies a folder quickly, with hard links where the caller allows them. Paths are read as Latin-1,
// which keeps every byte.
import {
  constants,
  copyFileSync,
  existsSync,
  linkSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  type Stats,
  symlinkSync,
  utimesSync,
} from 'node:fs'
import { setImmediate } from 'node:timers/promises'
import { errorCode } from './errors.js'
import { runProgram } from './program.js'

/** After this many files, other work gets its turn. */
const FILES_AT_A_TIME = 2000

const bytesOf = (root: string, path: string): Buffer =>
  Buffer.concat([Buffer.from(`${root}/`), Buffer.from(path, 'latin1')])

/** Files that are gone, or belong to another user, are of no use to a check that runs as this one. */
function unlessUnreadable<T>(read: () => T): T | undefined {
  try {
    return read()
  } catch (error) {
    if (errorCode(error) === 'ENOENT' || errorCode(error) === 'EACCES') return undefined
    throw error
  }
}

/** Shows `visit` all that is below `root`, and enters the folders for which it returns true. No link is followed. */
export async function walk(
  root: string,
  visit: (path: string, stats: Stats) => boolean,
): Promise<void> {
  const pending = ['']
  for (let seen = 0, folder; (folder = pending.pop()) !== undefined;) {
    const place = bytesOf(root, folder)
    for (const name of unlessUnreadable(() => readdirSync(place, 'latin1')) ?? []) {
      const path = folder + name
      const stats = unlessUnreadable(() => lstatSync(bytesOf(root, path)))
      if (stats && visit(path, stats) && stats.isDirectory()) pending.push(`${path}/`)
      if (++seen % FILES_AT_A_TIME === 0) await setImmediate()
    }
  }
}

export type Treatment = 'copy' | 'link' | 'skip'

/** Fills the empty folder `to`. Copies keep their times, so that a build tool takes them for unchanged. */
export function mirror(
  from: string,
  to: string,
  treat: (path: string, stats: Stats) => Treatment,
): Promise<void> {
  return walk(from, (path, stats) => {
    const treatment = treat(path, stats)
    if (treatment === 'skip') return false
    const [source, target] = [bytesOf(from, path), bytesOf(to, path)]
    if (stats.isDirectory()) mkdirSync(target, { mode: stats.mode | 0o700 })
    else if (stats.isSymbolicLink()) symlinkSync(readlinkSync(source, 'buffer'), target)
    else if (stats.isFile() && !(treatment === 'link' && tryLink(source, target)))
      unlessUnreadable(() => {
        copyFileSync(source, target, constants.COPYFILE_FICLONE)
        utimesSync(target, stats.atimeMs / 1000, stats.mtimeMs / 1000)
      })
    return true
  })
}

/** There are no hard links to another file system, or to the files of another user. */
function tryLink(source: Buffer, target: Buffer): boolean {
  try {
    linkSync(source, target)
    return true
  } catch {
    return false
  }
}

/** Removes a folder of any size. Some caches, such as Go's, are read-only. */
export async function removeFolder(path: string): Promise<void> {
  if (!existsSync(path)) return
  const script = 'rm -rf "$1" || { find "$1" -type d -exec chmod u+rwx {} ";"; rm -rf "$1"; }'
  const argv = ['/bin/sh', '-c', script, 'sh', path] as const
  await runProgram({ argv, cwd: '/', timeoutMs: 30 * 60_000 }, { PATH: '/usr/bin:/bin' })
}

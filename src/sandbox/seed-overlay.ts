import { chmodSync, existsSync, lstatSync, mkdirSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { isDirectory, namesIn, readIfPresent, replaceFile } from '../system/files.js'
import { readJson } from '../system/json.js'
import { isWithin, realPathOf } from '../system/paths.js'
import { texts } from '../task/schema.js'
import type { Mount, MountOptions } from './mounts.js'

// Fills an overlay's upper layer before it is first mounted. Later the agent may have put links there.

/** The search for folders that cannot be copied up must not hold up the start. */
const MAX_ENTRIES = 5000

/**
 * Puts files in place of the host's. Unlike a mount point, such a file can be replaced by a tool
 * that saves its settings. Returns the paths of the files that the layer has been given.
 */
export function seedOverlay(
  { target, source = target }: Mount,
  files: readonly (readonly [path: string, text: string])[],
  { privilege, environment }: Pick<MountOptions, 'privilege' | 'environment'>,
): string[] {
  const [upper, list] = [join(source, 'upper'), join(source, 'seeded.json')]
  if (existsSync(list) || namesIn(upper).length > 0)
    return readJson(texts, readIfPresent(list)) ?? []
  const inUpper = (path: string): string => join(upper, relative(target, path))
  function makeFolder(path: string): void {
    if (existsSync(inUpper(path))) return
    makeFolder(dirname(path))
    mkdirSync(inUpper(path))
    chmodSync(inUpper(path), (statSync(path).mode & 0o7777) | 0o700)
  }
  if (privilege === 'user-namespace') {
    const named = Object.values(environment).flatMap((value) =>
      value?.startsWith('/') ? (realPathOf(value) ?? []) : [],
    )
    const inside = named.filter((path) => isWithin(path, target) && isDirectory(path))
    for (const path of [...inside, ...foreignParents(target)]) makeFolder(path)
  }
  for (const [path, text] of files) {
    makeFolder(dirname(path))
    writeFileSync(inUpper(path), text, { mode: 0o600 })
  }
  const paths = files.map(([path]) => path)
  replaceFile(list, JSON.stringify(paths))
  return paths
}

/**
 * The folders of other users below `top` in which, or below which, this user may write. A user
 * namespace knows only the user's own id, so the kernel cannot copy those into the upper layer.
 */
function foreignParents(top: string): string[] {
  const [uid, gid] = [process.getuid?.(), process.getgid?.()]
  const [found, pending] = [[] as string[], [top]]
  for (let seen = 0, folder; seen < MAX_ENTRIES && (folder = pending.shift()) !== undefined;) {
    for (const name of namesIn(folder)) {
      const path = join(folder, name)
      const stats =
        seen++ < MAX_ENTRIES && realPathOf(path) === path
          ? lstatSync(path, { throwIfNoEntry: false })
          : undefined
      if (stats?.uid === uid && stats?.gid === gid) found.push(folder)
      else if (stats?.isDirectory()) {
        if (stats.uid === uid || stats.mode & 0o002 || (stats.gid === gid && stats.mode & 0o020))
          found.push(path)
        pending.push(path)
      }
    }
  }
  return [...new Set(found)]
}

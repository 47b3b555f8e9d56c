// Claude Code's own sandbox mounts over files that a command must not write, such as .bashrc, and
// makes an empty, read-only one where there is none. If it is killed, those stay behind.
import { join } from 'node:path'
import { entriesIn, type GitPlace, tryGit } from '../git/git.js'
import { readablePath } from '../git/trees.js'
import { filesOf } from '../system/agent-files.js'
import { statsOf } from './as-found.js'

export function isPlaceholder(root: string, path: string, sinceMs: number): boolean {
  const stats = statsOf(root, path)
  if (!stats?.isFile()) return false
  return stats.size === 0 && (stats.mode & 0o222) === 0 && stats.ctimeMs > sinceMs
}

/** An empty .gitmodules or .claude/settings.json would get in the way of the next attempt. */
export async function removePlaceholders(place: GitPlace, sinceMs: number): Promise<void> {
  const untracked = await tryGit(place, ['ls-files', '-z', '--others', '--exclude-standard'])
  for (const path of entriesIn(untracked.stdout)) {
    if (isPlaceholder(place.cwd, path, sinceMs))
      await filesOf(place.spawner).rm(join(place.cwd, readablePath({ path })), { force: true })
  }
}

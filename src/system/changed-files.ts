import { lstatSync, readdirSync } from 'node:fs'
import { join } from 'node:path'

/** Whether anything under `root`, apart from `skipped`, was written, added or removed after a time. */
export function hasChangedSince(root: string, sinceMs: number, skipped: string): boolean {
  const pending = [root]
  for (let path = pending.pop(); path !== undefined; path = pending.pop()) {
    if (path === skipped) continue
    try {
      const stats = lstatSync(path)
      if (Math.floor(stats.ctimeMs) > sinceMs) return true
      if (stats.isDirectory()) for (const name of readdirSync(path)) pending.push(join(path, name))
    } catch {
      // What cannot be read here, the agent could not have written either.
    }
  }
  return false
}

// Turns the paths that Claude Code's sandbox settings deny into those that the launcher covers for the agent.

import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { Minimatch } from 'minimatch'
import { projectsDir } from '../claude/transcript.js'
import type { Environment } from '../system/environment.js'
import { isDirectory, namesIn } from '../system/files.js'
import { isWithin, realPathOf } from '../system/paths.js'
import type { AgentLimits } from '../task/machine-state.js'
import { homeOf } from './hidden-paths.js'

/** Claude Code itself runs inside too, and cannot do without these. */
const SYSTEM = ['/bin', '/dev', '/etc', '/lib', '/lib64', '/proc', '/run', '/sys', '/usr']
/** A glob over a whole disk must not hold up the start. */
const MAX_ENTRIES = 100_000

export interface CoveredPaths {
  readonly hidden: readonly string[]
  readonly readOnly: readonly string[]
}

/** `needed` is what Claude Code has to read, beside its configuration. */
export function coveredPaths(
  limits: AgentLimits,
  environment: Environment,
  needed: readonly string[],
): CoveredPaths {
  const own = [
    dirname(projectsDir(environment)),
    join(homeOf(environment), '.claude.json'),
    environment.TMPDIR ?? '/tmp',
  ]
  const readable = [
    ...SYSTEM,
    ...own,
    ...needed.flatMap((path) => [path, realPathOf(path) ?? path]),
    ...limits.readable.flatMap(matching),
  ]
  return {
    hidden: limits.unreadable.flatMap(matching).flatMap((path) => sparing(path, readable)),
    readOnly: limits.unwritable.flatMap(matching).flatMap((path) => sparing(path, own)),
  }
}

/** `path`, or if something in it is to be spared, all else in it. */
function sparing(path: string, spared: readonly string[]): string[] {
  if (spared.includes(path)) return []
  if (!spared.some((inner) => isWithin(inner, path))) return [path]
  return namesIn(path).flatMap((name) => sparing(join(path, name), spared))
}

function matching(pattern: string): string[] {
  const start = /^(.*?)\/[^/]*[*?[{]/.exec(pattern)?.[1]
  if (start === undefined || existsSync(pattern)) return [pattern]
  const glob = new Minimatch(pattern, { dot: true })
  const [found, pending] = [[] as string[], [start || '/']]
  for (let seen = 0, folder; seen < MAX_ENTRIES && (folder = pending.shift()) !== undefined;) {
    for (const name of namesIn(folder)) {
      const path = join(folder, name)
      seen++
      if (glob.match(path)) found.push(path)
      else if (
        name !== 'node_modules' &&
        name !== '.git' &&
        glob.match(path, true) &&
        realPathOf(path) === path &&
        isDirectory(path)
      )
        pending.push(path)
    }
  }
  return found
}

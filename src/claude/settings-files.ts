import { dirname, join } from 'node:path'
import type { Environment } from '../system/environment.js'
import { readLeniently } from '../system/text-file.js'
import { valueOf } from './arguments.js'
import { projectsDir } from './transcript.js'

/** Claude Code's files in the working directory, by the names that `--setting-sources` has for them. */
export const PROJECT_SETTINGS = {
  project: '.claude/settings.json',
  local: '.claude/settings.local.json',
}

/** The text of each source of Claude Code's settings. A later one overrides an earlier one. */
export function settingsTexts(
  args: readonly string[],
  environment: Environment,
  readInProject: (path: string) => string | undefined,
): (string | undefined)[] {
  const sources = valueOf(args, '--setting-sources') ?? 'user,project,local'
  const flag = valueOf(args, '--settings') ?? '{}'
  return [
    sources.includes('user')
      ? readLeniently(join(dirname(projectsDir(environment)), 'settings.json'))
      : undefined,
    ...Object.entries(PROJECT_SETTINGS).map(([source, path]) =>
      sources.includes(source) ? readInProject(path) : undefined,
    ),
    flag.trimStart().startsWith('{') ? flag : readInProject(flag),
  ]
}

import { dirname, join, resolve } from 'node:path'
import * as v from 'valibot'
import { readAgentText } from '../system/agent-files.js'
import type { Environment } from '../system/environment.js'
import { readJson } from '../system/json.js'
import { realPathOf } from '../system/paths.js'
import { valueOf } from './arguments.js'
import { projectsDir } from './transcript.js'

const Settings = v.object({ enabledPlugins: v.record(v.string(), v.unknown()) })

function read(path: string): string | undefined {
  try {
    return readAgentText(realPathOf(path) ?? path)
  } catch {
    // Claude Code reports the settings that it cannot read.
    return undefined
  }
}

/** The plugins that Claude Code's settings turn on. It says nothing of one that was never installed. */
export function enabledPlugins(
  projectDir: string,
  args: readonly string[],
  environment: Environment,
): string[] {
  const sources = valueOf(args, '--setting-sources') ?? 'user,project,local'
  const files = Object.entries({
    user: join(dirname(projectsDir(environment)), 'settings.json'),
    project: join(projectDir, '.claude/settings.json'),
    local: join(projectDir, '.claude/settings.local.json'),
  }).flatMap(([source, path]) => (sources.includes(source) ? path : []))
  const flag = valueOf(args, '--settings') ?? '{}'
  const texts = [
    ...files.map(read),
    flag.trimStart().startsWith('{') ? flag : read(resolve(projectDir, flag)),
  ]
  // A later source overrides an earlier one.
  const plugins = new Map(
    texts.flatMap((text) => Object.entries(readJson(Settings, text)?.enabledPlugins ?? {})),
  )
  return [...plugins].flatMap(([name, isOn]) => (isOn === true ? name : []))
}

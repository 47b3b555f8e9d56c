import { resolve } from 'node:path'
import * as v from 'valibot'
import type { Environment } from '../system/environment.js'
import { readJson } from '../system/json.js'
import { readLeniently } from '../system/text-file.js'
import { settingsTexts } from './settings-files.js'

const Settings = v.object({ enabledPlugins: v.record(v.string(), v.unknown()) })

/** The plugins that Claude Code's settings turn on. It says nothing of one that was never installed. */
export function enabledPlugins(
  projectDir: string,
  args: readonly string[],
  environment: Environment,
): string[] {
  const texts = settingsTexts(args, environment, (path) => readLeniently(resolve(projectDir, path)))
  const plugins = new Map(
    texts.flatMap((text) => Object.entries(readJson(Settings, text)?.enabledPlugins ?? {})),
  )
  return [...plugins].flatMap(([name, isOn]) => (isOn === true ? name : []))
}

import { homedir } from 'node:os'
import { join } from 'node:path'
import type { Environment } from '../system/environment.js'
import { readLeniently } from '../system/text-file.js'
import { usesCloud } from './clouds.js'

/** Where Claude Code's own configuration names a key, it is paid by the token like any other. */
const NAMES_A_KEY =
  /"(?:apiKeyHelper|primaryApiKey|ANTHROPIC_(?:API_KEY|AUTH_TOKEN)|CLAUDE_CODE_USE_(?:BEDROCK|VERTEX|FOUNDRY))"/

/** Whether the model is paid by a subscription, under which the dollars that Claude Code counts are not spent. */
export function usesSubscription(environment: Environment): boolean {
  if (usesCloud(environment)) return false
  const key = environment.ANTHROPIC_API_KEY?.trim() || environment.ANTHROPIC_AUTH_TOKEN?.trim()
  if (key) return key.startsWith('sk-ant-oat')
  if (environment.CLAUDE_CODE_OAUTH_TOKEN) return true
  const { HOME = homedir(), CLAUDE_CONFIG_DIR } = environment
  const files = [
    join(CLAUDE_CONFIG_DIR ?? join(HOME, '.claude'), 'settings.json'),
    join(CLAUDE_CONFIG_DIR ?? HOME, '.claude.json'),
  ]
  return !files.some((path) => NAMES_A_KEY.test(readLeniently(path) ?? ''))
}

import { readdirSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import type { Environment } from '../system/environment.js'
import { readIfPresent } from '../system/files.js'

/**
 * Whether a conversation's transcript has got as far as the prompt. One that ends before it, after
 * the output of a hook, resumes without complaint and without the task.
 */
export function transcriptHoldsPrompt(sessionId: string, environment: Environment): boolean {
  const configDir = environment.CLAUDE_CONFIG_DIR ?? join(environment.HOME ?? homedir(), '.claude')
  const projects = join(configDir, 'projects')
  try {
    return readdirSync(projects).some((project) => {
      const transcript = readIfPresent(join(projects, project, `${sessionId}.jsonl`)) ?? ''
      const wholeLines = transcript.slice(0, transcript.lastIndexOf('\n') + 1)
      return wholeLines.includes('"type":"user"')
    })
  } catch {
    return false
  }
}

import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { readAgentFile } from '../system/agent-files.js'
import type { Environment } from '../system/environment.js'
import { namesIn } from '../system/files.js'

export const projectsDir = (environment: Environment): string =>
  join(environment.CLAUDE_CONFIG_DIR ?? join(environment.HOME ?? homedir(), '.claude'), 'projects')

/** The folders that hold a conversation's transcript. Claude Code has one for each working directory. */
export const transcriptDirs = (sessionId: string, projects: string): string[] =>
  namesIn(projects)
    .map((project) => join(projects, project))
    .filter((directory) => existsSync(join(directory, `${sessionId}.jsonl`)))

/**
 * Whether a conversation's transcript has got as far as the prompt. One that ends before it, after
 * the output of a hook, resumes without complaint and without the task.
 */
export const transcriptHoldsPrompt = (sessionId: string, projects: string): boolean =>
  transcriptDirs(sessionId, projects).some((directory) => {
    const transcript = String(readAgentFile(join(directory, `${sessionId}.jsonl`)) ?? '')
    return transcript.slice(0, transcript.lastIndexOf('\n') + 1).includes('"type":"user"')
  })

export const wasCompacted = (sessionId: string, projects: string): boolean =>
  transcriptDirs(sessionId, projects).some((directory) =>
    readAgentFile(join(directory, `${sessionId}.jsonl`))?.includes('"subtype":"compact_boundary"'),
  )

import * as fs from 'node:fs'
import { basename, dirname, join, relative } from 'node:path'
import { transcriptDirs } from '../../claude/transcript.js'
import { readAgentFile } from '../../system/agent-files.js'
import { filesBelow } from '../../system/files.js'
import type { Checkpoint } from './format.js'

/** The conversation with those of its subagents. A tool may have printed a credential into it. */
export function collectTranscript(
  sessionId: string,
  projects: string,
  credentials: readonly string[],
): Checkpoint['transcript'] {
  const changedAt = (folder: string): number =>
    fs.statSync(join(folder, `${sessionId}.jsonl`)).mtimeMs
  const [home] = transcriptDirs(sessionId, projects).sort((a, b) => changedAt(b) - changedAt(a))
  if (home === undefined) return []
  return [join(home, `${sessionId}.jsonl`), ...filesBelow(join(home, sessionId))].flatMap(
    (path) => {
      const bytes = readAgentFile(path, projects)
      if (!bytes) return []
      // A long conversation has many megabytes, so it is copied only if it has to be changed.
      if (!credentials.some((secret) => bytes.includes(secret)))
        return { path: relative(home, path), bytes }
      const text = credentials.reduce(
        (rest, secret) => rest.replaceAll(Buffer.from(secret).toString('latin1'), '***'),
        bytes.toString('latin1'),
      )
      return { path: relative(home, path), bytes: Buffer.from(text, 'latin1') }
    },
  )
}

/**
 * Claude Code looks in the folder that it names after the working directory, then in all others,
 * where it gives up if it finds two. So any other copy is renamed, and none is overwritten.
 */
export function placeTranscript(
  id: string | undefined,
  transcript: Checkpoint['transcript'],
  projectDir: string,
  projects: string,
): void {
  if (id === undefined || transcript.length === 0) return
  for (const folder of transcriptDirs(id, projects)) {
    for (const path of [join(folder, `${id}.jsonl`), join(folder, id)].filter(fs.existsSync)) {
      fs.renameSync(path, join(folder, `replaced-${Date.now()}-${basename(path)}.bak`))
    }
  }
  const home = join(projects, projectDir.replace(/[^A-Za-z\d]/g, '-').slice(0, 200))
  for (const { path, bytes } of transcript) {
    fs.mkdirSync(dirname(join(home, path)), { recursive: true, mode: 0o700 })
    fs.writeFileSync(join(home, path), bytes, { mode: 0o600 })
  }
}

import * as fs from 'node:fs'
import { basename, dirname, join, relative } from 'node:path'
import { transcriptDirs } from '../../claude/transcript.js'
import { withAgentFile } from '../../system/agent-files.js'
import { type Content, piecesOf } from '../../system/content.js'
import { filesBelow, replaceFile } from '../../system/files.js'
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
  const secrets = credentials.filter(Boolean).map((secret) => Buffer.from(secret))
  return [join(home, `${sessionId}.jsonl`), ...filesBelow(join(home, sessionId))].flatMap(
    (path) => {
      const content = contentSoFar(path, projects)
      return content ? { path: relative(home, path), ...withoutSecrets(content, secrets) } : []
    },
  )
}

/** Claude Code appends to its files, so what one holds now can be read later. */
function contentSoFar(path: string, projects: string): Content | undefined {
  const size = withAgentFile(path, projects, (file) => fs.fstatSync(file).size)
  function read(start: number, end: number): Buffer {
    const bytes = Buffer.allocUnsafe(end - start)
    const count = withAgentFile(path, projects, (file) =>
      fs.readSync(file, bytes, { position: start }),
    )
    if (count !== bytes.length) throw new Error('the conversation was cut while it was read')
    return bytes
  }
  return size === undefined ? undefined : { size, read }
}

/** Each byte of a secret becomes an asterisk, which keeps the size. */
function withoutSecrets({ size, read }: Content, secrets: readonly Buffer[]): Content {
  const margin = Math.max(0, ...secrets.map(({ length }) => length))
  return {
    size,
    read(start, end) {
      const from = Math.max(0, start - margin)
      const bytes = read(from, Math.min(size, end + margin))
      for (const secret of secrets)
        for (let at = bytes.indexOf(secret); at >= 0; at = bytes.indexOf(secret, at + 1))
          bytes.fill('*', at, at + secret.length)
      return bytes.subarray(start - from, end - from)
    },
  }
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
  for (const { path, ...content } of transcript) {
    fs.mkdirSync(dirname(join(home, path)), { recursive: true, mode: 0o700 })
    replaceFile(join(home, path), piecesOf(content))
  }
}

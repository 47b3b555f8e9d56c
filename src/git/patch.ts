import { appendFileSync, createReadStream, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { git } from './git.js'
import { FILE_LIMIT_MB, withoutLargeFiles } from './large-files.js'
import { inStore, type Snapshots } from './snapshot-store.js'

const HEADER = 'diff --git '
const LINE_FEED = 0x0a
const SPACE = 0x20

export interface PatchNotes {
  /** Files in whose part of the patch a secret was replaced. */
  readonly redacted: readonly string[]
  readonly leftOut: readonly { readonly path: string; readonly why: string }[]
}

type Redact = (text: string) => string

/** Writes the patch between two trees to `path`, without secrets. */
export async function writePatch(
  snapshots: Snapshots,
  [from, to]: readonly [string, string],
  path: string,
  redact: Redact,
): Promise<PatchNotes> {
  const raw = join(snapshots.storeDir, 'raw.patch')
  const clean = join(snapshots.storeDir, 'clean.patch')
  const { tree, largeFiles } = await withoutLargeFiles(snapshots, from, to)
  const redacted: string[] = []
  const leftOut = largeFiles.map((file) => ({ path: file, why: `it is over ${FILE_LIMIT_MB} MB` }))
  try {
    // Plumbing, so that no diff driver or prefix in the configuration changes the result.
    const args = [
      '-r',
      '-p',
      '--binary',
      '--full-index',
      '--no-renames',
      '--no-ext-diff',
      '--no-textconv',
    ]
    await git(snapshots, ['diff-tree', ...args, from, tree], {
      ...inStore(snapshots),
      stdoutPath: raw,
    })
    writeFileSync(clean, '', { mode: 0o600 })
    for await (const section of sectionsOf(raw)) {
      // git ends a hunk's header with the start of some earlier line, which may be half a secret.
      const text = section.replace(/(\n@@ [^@\n]*@@)[^\n]+/g, '$1')
      const file = Buffer.from(redact(pathOf(text)), 'latin1').toString()
      const safe = await withoutSecrets(text, snapshots, redact)
      if (safe === undefined) leftOut.push({ path: file, why: 'it holds a secret' })
      else if (safe !== text) redacted.push(file)
      appendFileSync(clean, safe ?? '', 'latin1')
    }
    renameSync(clean, path)
    return { redacted, leftOut }
  } finally {
    for (const scratch of [raw, clean]) rmSync(scratch, { force: true })
  }
}

/** Each file's part of a patch. Read as Latin-1, which keeps every byte whatever the encoding. */
export async function* sectionsOf(path: string): AsyncGenerator<string> {
  let [section, carried] = ['', '']
  for await (const chunk of createReadStream(path, 'latin1') as AsyncIterable<string>) {
    // Every line of content has a prefix, so a header at the start of a line is always a real one.
    const [first = '', ...rest] = (carried + chunk).split(`\n${HEADER}`)
    let open = first
    for (const next of rest) {
      yield `${section}${open}\n`
      section = HEADER
      open = next
    }
    section += open.slice(0, -HEADER.length)
    carried = open.slice(-HEADER.length)
  }
  if (section + carried !== '') yield section + carried
}

/** Without renames, the header names the same path twice. */
function pathOf(section: string): string {
  const names = section.slice(HEADER.length, section.indexOf('\n'))
  return names.slice(0, (names.length - 1) / 2).replace(/^("?)a\/(.*)\1$/s, '$2')
}

/** A binary file cannot be fixed, so one that holds a secret gives undefined. */
async function withoutSecrets(
  section: string,
  snapshots: Snapshots,
  redact: Redact,
): Promise<string | undefined> {
  const binaryStart = section.indexOf('\nGIT binary patch\n')
  if (binaryStart < 0) {
    const [header = '', ...hunks] = section.split('\n@@ ')
    return [redact(header), ...hunks.map((hunk) => redactHunk(hunk, redact))].join('\n@@ ')
  }
  // The patch holds both the old and the new content, compressed.
  const header = section.slice(0, binaryStart)
  const blobs = /^index (\w+)\.\.(\w+)/m.exec(header)?.slice(1) ?? []
  for (const blob of blobs.filter((id) => /[^0]/.test(id))) {
    const bytes = await git(snapshots, ['cat-file', 'blob', blob], inStore(snapshots))
    // Without the zeros, UTF-16 reads as plain text.
    const contents = [bytes, Buffer.from(bytes.filter(Boolean))].map((content) =>
      content.toString('latin1'),
    )
    if (contents.some((text) => redact(text) !== text)) return undefined
  }
  return redact(header) + section.slice(binaryStart)
}

/** With blanks for their prefixes, the lines of a secret that spans several come together. */
function redactHunk(hunk: string, redact: Redact): string {
  const bodyStart = hunk.indexOf('\n')
  const body = Buffer.from(hunk.slice(bodyStart), 'latin1')
  const prefixes = Buffer.alloc(body.length)
  forEachPrefix(body, (at, line) => {
    prefixes[line] = body[at] ?? SPACE
    body[at] = SPACE
  })
  const content = body.toString('latin1')
  const redacted = redact(content)
  if (redacted === content) return hunk
  const safe = Buffer.from(redacted, 'latin1')
  forEachPrefix(safe, (at, line) => (safe[at] = prefixes[line] ?? SPACE))
  return hunk.slice(0, bodyStart) + safe.toString('latin1')
}

function forEachPrefix(body: Buffer, visit: (at: number, line: number) => void): void {
  for (let at = 1, line = 0; at < body.length; at++) {
    if (body[at - 1] === LINE_FEED && body[at] !== LINE_FEED) visit(at, line++)
  }
}

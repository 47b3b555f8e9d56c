import { appendFileSync, createReadStream, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { git } from './git.js'
import { inStore, type Snapshots } from './snapshots.js'

/** GitHub refuses a larger file too. */
const FILE_LIMIT_MB = 100
const HEADER = 'diff --git '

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
  const redacted: string[] = []
  const leftOut: { path: string; why: string }[] = []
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
    await git(snapshots, ['diff-tree', ...args, from, to], {
      ...inStore(snapshots),
      stdoutPath: raw,
    })
    writeFileSync(clean, '', { mode: 0o600 })
    for await (const { text: section, isCut } of sectionsOf(raw)) {
      // git ends a hunk's header with the start of some earlier line, which may be half a secret.
      const text = section.replace(/(\n@@ [^@\n]*@@)[^\n]+/g, '$1')
      const file = Buffer.from(redact(pathOf(text)), 'latin1').toString()
      const safe = isCut ? undefined : await withoutSecrets(text, snapshots, redact)
      if (safe === undefined) {
        leftOut.push({
          path: file,
          why: isCut ? `it is over ${FILE_LIMIT_MB} MB` : 'it holds a secret',
        })
        continue
      }
      if (safe !== text) redacted.push(file)
      appendFileSync(clean, safe, 'latin1')
    }
    renameSync(clean, path)
    return { redacted, leftOut }
  } finally {
    for (const scratch of [raw, clean]) rmSync(scratch, { force: true })
  }
}

/** Each file's part of a patch. Read as Latin-1, which keeps every byte whatever the encoding. */
async function* sectionsOf(path: string): AsyncGenerator<{ text: string; isCut: boolean }> {
  let section = { text: '', isCut: false }
  let carried = ''
  const add = (text: string): void => {
    section.isCut ||= section.text.length + text.length > FILE_LIMIT_MB * 1024 * 1024
    if (!section.isCut) section.text += text
  }
  for await (const chunk of createReadStream(path, 'latin1') as AsyncIterable<string>) {
    // Every line of content has a prefix, so a header at the start of a line is always a real one.
    const [first = '', ...rest] = (carried + chunk).split(`\n${HEADER}`)
    let open = first
    for (const next of rest) {
      add(`${open}\n`)
      yield section
      section = { text: HEADER, isCut: false }
      open = next
    }
    add(open.slice(0, -HEADER.length))
    carried = open.slice(-HEADER.length)
  }
  add(carried)
  if (section.text !== '') yield section
}

/** Without renames, the header names the same path twice. */
function pathOf(section: string): string {
  const names = section.slice(HEADER.length, section.indexOf('\n'))
  return names.slice(0, (names.length - 1) / 2).replace(/^("?)a\/(.*)\1$/s, '$2')
}

/** A binary file cannot be mended, so one that holds a secret gives undefined. */
async function withoutSecrets(
  section: string,
  snapshots: Snapshots,
  redact: Redact,
): Promise<string | undefined> {
  const bodyStart = section.search(/\n(?:@@ |GIT binary patch\n)/)
  const header = bodyStart < 0 ? section : section.slice(0, bodyStart + 1)
  const body = section.slice(header.length)
  if (!body.startsWith('GIT binary patch')) return redact(header) + redactHunks(body, redact)

  // The patch holds both the old and the new content, compressed.
  const blobs = /^index (\w+)\.\.(\w+)/m.exec(header)?.slice(1) ?? []
  for (const blob of blobs.filter((id) => /[^0]/.test(id))) {
    const bytes = await git(snapshots, ['cat-file', 'blob', blob], inStore(snapshots))
    // Without the zeros, UTF-16 reads as plain text.
    const content = bytes.toString('latin1')
    if ([content, content.replaceAll('\0', '')].some((text) => redact(text) !== text))
      return undefined
  }
  return redact(header) + body
}

/** Without their prefixes, the lines of a secret that spans several come together. */
function redactHunks(body: string, redact: Redact): string {
  const lines = body.split('\n')
  const content = lines.map((line) => line.slice(1)).join('\n')
  const safe = redact(content)
  if (safe === content) return body
  return safe
    .split('\n')
    .map((line, index) => (lines[index]?.charAt(0) ?? '') + line)
    .join('\n')
}

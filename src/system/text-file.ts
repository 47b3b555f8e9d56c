import { readFileSync, statSync } from 'node:fs'
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import { readAgentFile } from './agent-files.js'
import { errorCode } from './errors.js'
import { realPathOf } from './paths.js'

/** Reads UTF-8, or what a byte-order mark names. Throws a sentence for a person when it cannot. */
export function readTextFile(path: string, limitMb: number): string {
  const tooLarge = new Error(`${path} is larger than ${limitMb} MB. Make it shorter.`)
  const limitBytes = limitMb * 1024 * 1024
  if (explained(path, () => statSync(path).size) > limitBytes) throw tooLarge
  const bytes = explained(path, () => readFileSync(path))
  // A pipe has no size until it is read.
  if (bytes.length > limitBytes) throw tooLarge
  const text = decode(bytes)
  if (text === undefined || text.includes('\0'))
    throw new Error(`${path} is not UTF-8 text. Save it as UTF-8.`)
  return tidy(text)
}

/** Drops byte-order marks at the start and makes every line end in a line feed. */
export const tidy = (text: string): string =>
  text.replace(/^\uFEFF+/, '').replace(/\r+\n|\r/g, '\n')

function decode(bytes: Buffer): string | undefined {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes)
  } catch {
    return undefined
  }
}

function explained<T>(path: string, read: () => T): T {
  try {
    return read()
  } catch (cause) {
    const code = String(errorCode(cause))
    const problems: Record<string, string> = {
      ENOENT: 'does not exist. Check the path, and that the repository is checked out.',
      EISDIR: 'is a directory. Name a file.',
    }
    throw new Error(`${path} ${problems[code] ?? `cannot be read (${code}).`}`, { cause })
  }
}

/** For another program's file, which is only searched: bytes that are not text are replaced. Undefined if it cannot be read. */
export function readLeniently(path: string): string | undefined {
  try {
    const bytes = readAgentFile(realPathOf(path) ?? path)
    return bytes && tidy(new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8').decode(bytes))
  } catch {
    return undefined
  }
}

import { isUtf8 } from 'node:buffer'
import { readFileSync, statSync } from 'node:fs'
import { errorCode } from './errors.js'

/** Reads a file as any editor may have saved it. Throws a sentence for a person when it cannot. */
export function readTextFile(path: string, limitMb: number): string {
  const tooLarge = new Error(`${path} is larger than ${limitMb} MB. Make it shorter.`)
  const limitBytes = limitMb * 1024 * 1024
  if (explained(path, () => statSync(path).size) > limitBytes) throw tooLarge
  const bytes = explained(path, () => readFileSync(path))
  // A pipe has no size until it is read.
  if (bytes.length > limitBytes) throw tooLarge
  const text = decode(bytes)
  if (text.includes('\0')) throw new Error(`${path} is not a text file. Save it as UTF-8 text.`)
  return tidy(text)
}

/** Drops byte-order marks at the start and makes every line end in a line feed. */
export const tidy = (text: string): string =>
  text.replace(/^\uFEFF+/, '').replace(/\r+\n|\r/g, '\n')

function decode(bytes: Buffer): string {
  const decoder = new TextDecoder(encodingOf(bytes))
  // Unless it streams, Node 20 reads Windows-1252 as Latin-1, which has no € or curly quotes.
  return decoder.decode(bytes, { stream: decoder.encoding !== 'utf-8' }) + decoder.decode()
}

function encodingOf(bytes: Buffer): string {
  const [first, second] = bytes
  // Without a byte-order mark, UTF-16 shows as a zero beside the first ASCII character.
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le'
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be'
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252'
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

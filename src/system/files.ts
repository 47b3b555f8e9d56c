import * as fs from 'node:fs'
import { lstatSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { errorCode } from './errors.js'

/** Readers see the old content or the new, never a part. */
export function replaceFile(path: string, content: string | Buffer | Generator<Buffer>): void {
  const temporary = `${path}.${process.pid}.tmp`
  try {
    const isWhole = typeof content === 'string' || Buffer.isBuffer(content)
    fs.writeFileSync(temporary, isWhole ? content : '', { mode: 0o600 })
    for (const piece of isWhole ? [] : content) fs.appendFileSync(temporary, piece)
    fs.renameSync(temporary, path)
  } catch (error) {
    fs.rmSync(temporary, { force: true })
    throw error
  }
}

let streams = 0

/** Like `replaceFile`, for content that comes in its own time. */
export async function streamToFile(path: string, pieces: AsyncIterable<Buffer>): Promise<void> {
  const temporary = `${path}.${process.pid}-${++streams}.tmp`
  try {
    await fs.promises.writeFile(temporary, pieces, { mode: 0o600 })
    fs.renameSync(temporary, path)
  } finally {
    fs.rmSync(temporary, { force: true })
  }
}

export function readIfPresent(path: string): string | undefined {
  try {
    return fs.readFileSync(path, 'utf8')
  } catch (error) {
    if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR') return undefined
    throw error
  }
}

/** A number that another process wrote as one line; undefined until that line is whole. */
export function readNumber(path: string): number | undefined {
  const text = readIfPresent(path) ?? ''
  return /^\d+\n$/.test(text) ? Number(text) : undefined
}

/** Overwrites in place, which for a number that only grows is as safe as a rename, and cheaper. */
export function writeGrowingNumber(path: string, number: number): void {
  const file = fs.openSync(path, fs.constants.O_WRONLY | fs.constants.O_CREAT, 0o600)
  try {
    fs.writeSync(file, `${number}\n`)
  } finally {
    fs.closeSync(file)
  }
}

/** Zero for a file that is not there. */
export const sizeOf = (path: string): number =>
  fs.statSync(path, { throwIfNoEntry: false })?.size ?? 0

/** The bytes from `start` to `end`, as far as the file has them. */
export function readRange(path: string, start: number, end: number): Buffer {
  const from = Math.max(0, start)
  const length = Math.min(end, sizeOf(path)) - from
  if (length <= 0) return Buffer.alloc(0)
  const file = fs.openSync(path, 'r')
  try {
    const buffer = Buffer.allocUnsafe(length)
    return buffer.subarray(0, fs.readSync(file, buffer, 0, length, from))
  } finally {
    fs.closeSync(file)
  }
}

/** The bytes from `start` to `end`, piece by piece. Each piece is overwritten by the next. */
export function* readPieces(path: string, start: number, end: number): Generator<Buffer> {
  const buffer = Buffer.allocUnsafe(256 * 1024)
  const file = fs.openSync(path, 'r')
  try {
    for (let at = start, length = 1; at < end && length > 0; at += length) {
      length = fs.readSync(file, buffer, 0, Math.min(buffer.length, end - at), at)
      yield buffer.subarray(0, length)
    }
  } finally {
    fs.closeSync(file)
  }
}

/** The last `bytes` of a file as text, from the start of a line if they hold one. */
export function readEnd(path: string, bytes: number): string {
  const size = sizeOf(path)
  const text = readRange(path, size - bytes, size).toString()
  const firstBreak = text.indexOf('\n')
  return size > bytes && firstBreak < text.length - 1 ? text.slice(firstBreak + 1) : text
}

/** Whether the disk that holds `path` is too full to write a few small files. */
export function isOutOfSpace(path: string): boolean {
  const { blocks, bsize, bfree, bavail } = fs.statfsSync(path)
  const free = process.getuid?.() === 0 ? bfree : bavail
  // Some network and FUSE file systems report no size at all.
  return blocks > 0 && free * bsize < 32 * 1024
}

/** The names in a folder, in order. None if it is missing or cannot be listed. */
export function namesIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder).sort()
  } catch {
    return []
  }
}

/** Lends `use` a new folder whose path starts with `prefix`. */
export async function withTempFolder<T>(
  prefix: string,
  use: (path: string) => Promise<T>,
): Promise<T> {
  const path = fs.mkdtempSync(prefix)
  return use(path).finally(() => fs.promises.rm(path, { recursive: true, force: true }))
}

/** Whether anything under `root`, apart from `skipped`, was written, added or removed after a time. */
export function hasChangedSince(root: string, sinceMs: number, skipped: string): boolean {
  const pending = [root]
  for (let path = pending.pop(); path !== undefined; path = pending.pop()) {
    if (path === skipped) continue
    try {
      const stats = lstatSync(path)
      if (Math.floor(stats.ctimeMs) > sinceMs) return true
      if (stats.isDirectory()) for (const name of readdirSync(path)) pending.push(join(path, name))
    } catch {
      // What cannot be read here, the agent could not have written either.
    }
  }
  return false
}

export const isDirectory = (path: string): boolean =>
  fs.statSync(path, { throwIfNoEntry: false })?.isDirectory() === true

/** The regular files at or below `path`. It follows no symbolic link. */
export function filesBelow(path: string): string[] {
  const stats = fs.lstatSync(path, { throwIfNoEntry: false })
  if (!stats?.isDirectory()) return stats?.isFile() ? [path] : []
  return namesIn(path).flatMap((name) => filesBelow(join(path, name)))
}

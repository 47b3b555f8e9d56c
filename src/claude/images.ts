// Images that go with a prompt. A text names each by the hash of its bytes, so it can call up
// nothing but an image that this job has fetched, and stays a plain text wherever it is stored.
import { createHash } from 'node:crypto'
import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Environment } from '../system/environment.js'

/** The model's API takes 5 MB of base64 for one image, and Claude Code 10 MB on stdin. */
export const IMAGE_LIMITS = { count: 8, bytes: 3_750_000, totalBytes: 6_000_000 }

export interface Image {
  readonly type: string
  readonly bytes: Buffer
}

// eslint-disable-next-line no-control-regex
const PNG = /^\x89PNG\r\n\x1a\n/
const SIGNATURES = { png: PNG, jpeg: /^\xff\xd8\xff/, gif: /^GIF8[79]a/, webp: /^RIFF[^]{4}WEBP/ }

/** Undefined unless the model can read it. A type that does not fit the bytes fails the whole request. */
export function imageType(bytes: Buffer): string | undefined {
  const start = bytes.toString('latin1', 0, 12)
  const found = Object.entries(SIGNATURES).find(([, signature]) => signature.test(start))
  return found && `image/${found[0]}`
}

const folderIn = ({ RUNNER_TEMP }: Environment): string =>
  join(RUNNER_TEMP ?? tmpdir(), 'longhaul', 'images')

const nameOf = (bytes: Buffer): string =>
  createHash('sha256').update(bytes).digest('hex').slice(0, 24)

/** Returns the words that attach the image to a prompt. */
export function keepImage(environment: Environment, bytes: Buffer): string {
  mkdirSync(folderIn(environment), { recursive: true, mode: 0o700 })
  writeFileSync(join(folderIn(environment), nameOf(bytes)), bytes)
  return `[attached image ${nameOf(bytes)}]`
}

/** The images that a text names and this machine has, in order. */
export function imagesIn(text: string, environment: Environment): Image[] {
  const names = Array.from(
    text.matchAll(/\[attached image ([\da-f]{24})\]/g),
    ([, name = '']) => name,
  )
  let room = IMAGE_LIMITS.totalBytes
  return [...new Set(names)].flatMap((name) => {
    const path = join(folderIn(environment), name)
    const stats = statSync(path, { throwIfNoEntry: false })
    if (!stats?.isFile() || stats.size > room) return []
    room -= stats.size
    const bytes = readFileSync(path)
    const type = imageType(bytes)
    return type && nameOf(bytes) === name ? { type, bytes } : []
  })
}

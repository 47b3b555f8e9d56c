// checkpoint.bin is a line that names the format, a line of JSON, the contents under gzip and
// AES-256-GCM, the cipher's tag, and a SHA-256 of all that. The tag covers the two lines too.
import {
  createCipheriv,
  createDecipheriv,
  createHash,
  randomBytes,
  scrypt,
  scryptSync,
} from 'node:crypto'
import { pipeline, Readable } from 'node:stream'
import { createGzip, gunzipSync } from 'node:zlib'
import * as v from 'valibot'
import { type Content, piecesOf } from '../../system/content.js'
import { parseJson } from '../../system/json.js'
import { Memo } from '../../system/memo.js'

const FORMAT = 1
const [TAG_BYTES, SUM_BYTES] = [16, 32]

const LIMIT_MB = 512
export const LIMIT_BYTES = LIMIT_MB * 1024 * 1024

const Header = v.object({
  task: v.string(),
  id: v.string(),
  status: v.string(),
  /** Present if the key was derived: the repository that it is bound to. */
  repository: v.optional(v.string()),
  salt: v.string(),
  nonce: v.string(),
})

/** What can be read without the key. */
export type ClearHeader = Pick<
  v.InferOutput<typeof Header>,
  'task' | 'id' | 'status' | 'repository'
>

/** This error's message is the rest of a sentence that starts "The checkpoint". */
export class BadCheckpoint extends Error {}

export class WrongKey extends BadCheckpoint {}

export const wrongKey = (): WrongKey =>
  new WrongKey(
    'was written with another key, or has been tampered with. Give the key that it was written with.',
  )

export const damaged = (): BadCheckpoint => new BadCheckpoint('is damaged, or is no checkpoint.')

const sumOf = (body: Buffer): Buffer => createHash('sha256').update(body).digest()

/** Slow on purpose: the key may be a phrase that someone thought up, and the artifacts of a public repository are public. */
const SCRYPT = { N: 2 ** 15, r: 8, p: 1, maxmem: 2 ** 26 }

const sealingKeys = new Memo<{ readonly salt: Buffer; readonly stretched: Buffer }>()

/** Stretches a key once for all that this process seals, on another thread. Call it early to have that done in time. */
export const sealingKey = (key: string): ReturnType<typeof sealingKeys.get> =>
  sealingKeys.get(
    key,
    () =>
      new Promise((resolve, reject) => {
        const salt = randomBytes(16)
        scrypt(key, salt, 32, SCRYPT, (error, stretched) =>
          error ? reject(error) : resolve({ salt, stretched }),
        )
      }),
  )

/** The file, piece by piece: a conversation of many hours is never in memory as a whole. */
export async function* seal(
  label: ClearHeader,
  contents: readonly Content[],
  key: string,
): AsyncGenerator<Buffer> {
  if (contents.reduce((bytes, { size }) => bytes + size, 0) > LIMIT_BYTES - 1024 * 1024) {
    throw new Error(`the work and the conversation take more than ${LIMIT_MB} MB`)
  }
  const [{ salt, stretched }, nonce] = [await sealingKey(key), randomBytes(12)]
  const header = JSON.stringify({
    ...label,
    salt: salt.toString('base64'),
    nonce: nonce.toString('base64'),
  })
  const lines = Buffer.from(`longhaul-checkpoint ${FORMAT}\n${header}\n`)
  const cipher = createCipheriv('aes-256-gcm', stretched, nonce).setAAD(lines)
  const sum = createHash('sha256')
  const summed = (piece: Buffer): Buffer => {
    sum.update(piece)
    return piece
  }
  yield summed(lines)
  const plain = Readable.from(piecesOf(...contents), { objectMode: false })
  // An error reaches whoever reads the last stream.
  const encrypted: AsyncIterable<Buffer> = pipeline(plain, createGzip(), cipher, () => undefined)
  for await (const piece of encrypted) yield summed(piece)
  yield Buffer.concat([summed(cipher.getAuthTag()), sum.digest()])
}

export function readHeader(file: Buffer): { header: v.InferOutput<typeof Header>; length: number } {
  const start = file.toString('latin1', 0, 4096)
  const [lines, format, json = ''] = /^longhaul-checkpoint (\d+)\n(?:([^\n]*)\n)?/.exec(start) ?? []
  if (Number(format) > FORMAT) {
    throw new BadCheckpoint(
      `has format ${Number(format)}, from a newer Longhaul. Upgrade to open it.`,
    )
  }
  const header = v.safeParse(Header, parseJson(Buffer.from(json, 'latin1').toString()))
  if (lines === undefined || !header.success) throw damaged()
  return { header: header.output, length: lines.length }
}

/** Reads a checkpoint's label without the key. Only `unseal` shows whether the label is genuine. */
export function peek(file: Buffer): ClearHeader | undefined {
  try {
    return readHeader(file).header
  } catch {
    return undefined
  }
}

/** By salt and key. All the checkpoints that one step has written share a salt, and a batch opens many. */
const openingKeys = new Map<string, Buffer>()

function openingKey(key: string, salt: string): Buffer {
  const name = JSON.stringify([salt, key])
  const stretched =
    openingKeys.get(name) ?? scryptSync(key, Buffer.from(salt, 'base64'), 32, SCRYPT)
  openingKeys.set(name, stretched)
  return stretched
}

export function unseal(file: Buffer, key: string): Buffer {
  const { header, length } = readHeader(file)
  const body = file.subarray(0, -SUM_BYTES)
  // Only the sum can tell damage from a wrong key.
  if (!sumOf(body).equals(file.subarray(-SUM_BYTES)))
    throw new BadCheckpoint('is damaged, or its download was cut short.')
  let packed: Buffer
  try {
    const nonce = Buffer.from(header.nonce, 'base64')
    const stretched = openingKey(key, header.salt)
    const cipher = createDecipheriv('aes-256-gcm', stretched, nonce, {
      authTagLength: TAG_BYTES,
    })
    cipher.setAAD(body.subarray(0, length)).setAuthTag(body.subarray(-TAG_BYTES))
    packed = Buffer.concat([cipher.update(body.subarray(length, -TAG_BYTES)), cipher.final()])
  } catch {
    throw wrongKey()
  }
  try {
    return gunzipSync(packed, { maxOutputLength: LIMIT_BYTES })
  } catch {
    throw new BadCheckpoint(`is damaged, or unpacks to more than ${LIMIT_MB} MB.`)
  }
}

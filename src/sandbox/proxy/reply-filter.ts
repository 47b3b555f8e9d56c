// Keeps a credential from coming back in a reply, as it does in some gateways' errors.
import type { IncomingHttpHeaders, IncomingMessage } from 'node:http'
import { pipeline, type Readable, type Transform } from 'node:stream'
import { createBrotliDecompress, createUnzip } from 'node:zlib'
import type { Credential } from './credentials.js'

const MASK = '[redacted]'
const SHORTEST_SECRET = 6

/** The encodings that `decoded` can undo. */
export const ACCEPTED_ENCODINGS = 'gzip, deflate, br'

const DECODERS = new Map<string, () => Transform>([
  ['gzip', createUnzip],
  ['deflate', createUnzip],
  ['br', createBrotliDecompress],
])

/** A reply's body without its compression. Throws for one that could not be searched. */
export function decoded(reply: IncomingMessage): Readable {
  const encoding = reply.headers['content-encoding']?.trim().toLowerCase() || 'identity'
  const isEmpty = reply.statusCode === 204 || reply.statusCode === 304
  if (encoding === 'identity' || isEmpty) return reply
  const decoder = DECODERS.get(encoding)
  if (!decoder) throw new Error('the reply has an encoding that was not asked for')
  // An error reaches whoever reads the decoder.
  return pipeline(reply, decoder(), () => undefined)
}

/**
 * The spellings to look for, longest first. The model's own words are searched only for distinctive
 * secrets: masking a header's value such as a team's name would corrupt the code that it writes.
 */
export const spellingsOf = (credentials: readonly Credential[], isSuccess: boolean): string[] =>
  credentials
    .filter(({ secret, isDistinctive }) =>
      isSuccess ? isDistinctive : secret.length >= SHORTEST_SECRET,
    )
    .flatMap(({ secret }) => {
      const inJson = JSON.stringify(secret).slice(1, -1)
      return [
        ...new Set([secret, inJson, inJson.replaceAll('/', '\\/'), encodeURIComponent(secret)]),
      ]
    })
    .sort((a, b) => b.length - a.length)

export const masked = (text: string, spellings: readonly string[]): string =>
  spellings.reduce((rest, spelling) => rest.replaceAll(spelling, MASK), text)

/** Leaves out each header that holds a secret. */
export const cleanHeaders = (
  headers: IncomingHttpHeaders,
  spellings: readonly string[],
): IncomingHttpHeaders =>
  Object.fromEntries(
    Object.entries(headers).filter(
      ([, value]) => !spellings.some((spelling) => String(value).includes(spelling)),
    ),
  )

/** Passes chunks on at once, but for an end that may be the start of a secret. */
export async function* maskedChunks(
  chunks: AsyncIterable<Buffer>,
  spellings: readonly string[],
): AsyncGenerator<Buffer> {
  let held = ''
  for await (const chunk of chunks) {
    // latin1 maps bytes to characters one to one, so a character cut in two survives.
    const text = masked(held + chunk.toString('latin1'), spellings)
    const safeLength = Math.min(text.length, ...spellings.map((one) => startOfPartial(text, one)))
    held = text.slice(safeLength)
    yield Buffer.from(text.slice(0, safeLength), 'latin1')
  }
  yield Buffer.from(held, 'latin1')
}

function startOfPartial(text: string, spelling: string): number {
  let start = Math.max(0, text.length - spelling.length + 1)
  while (start < text.length && !spelling.startsWith(text.slice(start))) start += 1
  return start
}

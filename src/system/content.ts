const PIECE_BYTES = 256 * 1024

/** Bytes that are read part by part, as there may be too many to hold. */
export interface Content {
  readonly size: number
  readonly read: (start: number, end: number) => Buffer
}

export const contentOf = (bytes: Buffer): Content => ({
  size: bytes.length,
  read: (start, end) => bytes.subarray(start, end),
})

export function* piecesOf(...contents: readonly Content[]): Generator<Buffer> {
  for (const { size, read } of contents)
    for (let at = 0; at < size; at += PIECE_BYTES) yield read(at, Math.min(size, at + PIECE_BYTES))
}

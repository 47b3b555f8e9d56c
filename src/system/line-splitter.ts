const LINE_FEED = 0x0a

export interface Line {
  /** Without its line ending. Of a line that was too long, the start. */
  readonly text: string
  readonly cut?: { readonly omittedBytes: number; readonly end: string }
  /** The offset in the stream just past this line. */
  readonly endOffset: number
}

/**
 * Makes whole lines of a stream of chunks, in bounded memory. Bytes are decoded only once their
 * line is whole, so a character may straddle chunks.
 */
export class LineSplitter {
  #parts: Buffer[] = []
  #heldBytes = 0
  #lineBytes = 0
  #offset = 0

  /** Of a line over `limitBytes`, `keptBytes` at each end survive. */
  constructor(
    private readonly limitBytes: number,
    private readonly keptBytes: number,
  ) {}

  *push(chunk: Buffer): Generator<Line> {
    let start = 0
    for (let end; (end = chunk.indexOf(LINE_FEED, start)) >= 0; start = end + 1) {
      this.#hold(chunk.subarray(start, end))
      yield this.#take(1)
    }
    this.#hold(chunk.subarray(start))
  }

  /** The last line, if the stream ended without a line ending. */
  *end(): Generator<Line> {
    if (this.#lineBytes > 0) yield this.#take(0)
  }

  #hold(part: Buffer): void {
    if (part.length === 0) return
    this.#parts.push(part)
    this.#heldBytes += part.length
    this.#lineBytes += part.length
    if (this.#heldBytes <= this.limitBytes) return
    const held = Buffer.concat(this.#parts)
    const kept = this.keptBytes
    this.#parts = [Buffer.concat([held.subarray(0, kept), held.subarray(-kept)])]
    this.#heldBytes = 2 * kept
  }

  #take(endingBytes: number): Line {
    const held = (this.#parts.length === 1 && this.#parts[0]) || Buffer.concat(this.#parts)
    const length = this.#lineBytes
    const kept = this.keptBytes
    const endOffset = (this.#offset += length + endingBytes)
    this.#parts = []
    this.#heldBytes = this.#lineBytes = 0
    if (length <= this.limitBytes) return { text: lineText(held), endOffset }
    const cut = { omittedBytes: length - 2 * kept, end: lineText(held.subarray(-kept)) }
    return { text: held.toString('utf8', 0, kept), cut, endOffset }
  }
}

const lineText = (bytes: Buffer): string =>
  bytes.toString('utf8', 0, bytes.at(-1) === 0x0d ? bytes.length - 1 : bytes.length)

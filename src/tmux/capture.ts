import { readRange } from '../system/files.js'
import { type Line, LineSplitter } from '../system/line-splitter.js'
import { CLOSING_MARKER } from './attempt-files.js'

/** Small enough that a chunk's lines are garbage before they grow old. */
const CHUNK_BYTES = 128 * 1024
const LINE_LIMIT_BYTES = 8 * 1024 * 1024
const KEPT_OF_LONG_LINE_BYTES = 256 * 1024

/** Follows the file that pipe-pane writes. */
export class CaptureReader {
  readonly #splitter = new LineSplitter(LINE_LIMIT_BYTES, KEPT_OF_LONG_LINE_BYTES)
  #offset = 0

  constructor(private readonly path: string) {}

  /** The lines that the next chunk completes, or undefined when there is nothing new. */
  read(): Line[] | undefined {
    const chunk = readRange(this.path, this.#offset, this.#offset + CHUNK_BYTES)
    if (chunk.length === 0) return undefined
    this.#offset += chunk.length
    return [...this.#splitter.push(chunk)].filter(isOutput)
  }

  /** The last line, if the program died in the middle of it. */
  end(): Line[] {
    return [...this.#splitter.end()].filter(isOutput)
  }
}

const isOutput = ({ text }: Line): boolean => text !== '' && text !== CLOSING_MARKER

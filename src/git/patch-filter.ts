import { readablePath } from './trees.js'

/** Where the secrets are in the files of a patch. */
export interface PatchSecrets {
  /** The lines of a blob that hold one, each with its columns. */
  readonly linesOf: (blob: string) => ReadonlyMap<number, readonly Columns[]> | undefined
  /** Blanks `columns` out of a piece of a line, which starts at the column `offset`. */
  readonly blank: (piece: string, offset: number, columns: readonly Columns[]) => string
  /** For the lines that name a file. */
  readonly redactNames: (text: string) => string
}

type Columns = readonly [start: number, end: number]

/** The file before or after the change. */
interface Side {
  readonly secrets: ReturnType<PatchSecrets['linesOf']>
  nextLine: number
}

/**
 * Takes the secrets out of a patch that comes in chunks. It holds on to nothing but headers, so a
 * line may have any length.
 */
export class PatchFilter {
  readonly redacted = new Set<string>()
  /** A binary file cannot be fixed, so one that holds a secret is dropped. */
  readonly leftOut = new Set<string>()
  #part: 'header' | 'text' | 'binary' | 'dropped' = 'header'
  #header = ''
  #file = ''
  #sides: Side[] = []
  /** The start of a line that has yet to show whether it is a header. */
  #held = ''
  /** The line of content that is under way. Its prefix is at column -1. */
  #open: { column: number; secrets: readonly Columns[] } | undefined

  constructor(private readonly secrets: PatchSecrets) {}

  push(chunk: string): string {
    let output = ''
    for (let start = 0; start < chunk.length;) {
      const end = chunk.indexOf('\n', start) + 1 || chunk.length
      output += this.#take(chunk.slice(start, end))
      start = end
    }
    return output
  }

  end(): string {
    return this.#closeHeader()
  }

  #take(piece: string): string {
    const isContent = this.#part === 'text' && this.#held === '' && /^[ +-]/.test(piece)
    if (isContent) this.#open ??= { column: -1, secrets: this.#startLine(piece.charAt(0)) }
    if (this.#open) {
      const { column, secrets } = this.#open
      this.#open = piece.endsWith('\n') ? undefined : { column: column + piece.length, secrets }
      if (secrets.length === 0) return piece
      this.redacted.add(this.#file)
      return this.secrets.blank(piece, column, secrets)
    }
    const line = this.#held + piece
    this.#held = piece.endsWith('\n') ? '' : line
    return this.#held === '' ? this.#takeShortLine(line) : ''
  }

  /** Counts a line on the sides that have it, and returns its secrets. */
  #startLine(prefix: string): Columns[] {
    const sides = this.#sides.slice(prefix === '+' ? 1 : 0, prefix === '-' ? 1 : 2)
    return sides.flatMap((side) => {
      const line = side.nextLine++
      return side.secrets?.get(line) ?? []
    })
  }

  #takeShortLine(line: string): string {
    // Every line of content has a prefix, so a header at the start of a line is always a real one.
    if (line.startsWith(DIFF_HEADER)) {
      const earlier = this.#closeHeader()
      this.#part = 'header'
      this.#header = line
      this.#file = readablePath({ path: this.secrets.redactNames(pathInHeader(line)) })
      this.#sides = []
      return earlier
    }
    // git ends a hunk's header with the start of some earlier line, which may be half a secret.
    const [range, ...firstLines] = /^@@ -(\d+)\S* \+(\d+)\S* @@/.exec(line) ?? []
    if (range !== undefined) {
      this.#part = 'text'
      this.#sides.forEach((side, index) => (side.nextLine = Number(firstLines[index])))
      return `${this.#closeHeader()}${range}\n`
    }
    if (this.#part !== 'header') return this.#part === 'dropped' ? '' : line
    this.#header += line
    const blobs = /^index (\w+)\.\.(\w+)/.exec(line)?.slice(1)
    if (blobs)
      this.#sides = blobs.map((blob) => ({ secrets: this.secrets.linesOf(blob), nextLine: 0 }))
    return line === 'GIT binary patch\n' ? this.#startBinary() : ''
  }

  /** The patch holds both the old and the new content, compressed. */
  #startBinary(): string {
    this.#part = this.#sides.some(({ secrets }) => secrets) ? 'dropped' : 'binary'
    if (this.#part === 'binary') return this.#closeHeader()
    this.leftOut.add(this.#file)
    this.#header = ''
    return ''
  }

  #closeHeader(): string {
    const safe = this.secrets.redactNames(this.#header)
    if (safe !== this.#header) this.redacted.add(this.#file)
    this.#header = ''
    return safe
  }
}

export const DIFF_HEADER = 'diff --git '

/**
 * The file that a line of a patch starts, in the form that `differences` gives. Without renames,
 * the line names the same path twice, with C's escapes.
 */
export function pathInHeader(header: string): string {
  const names = header.slice(DIFF_HEADER.length).replace(/\n$/, '')
  return names
    .slice(0, (names.length - 1) / 2)
    .replace(/^("?)a\/(.*)\1$/s, '$2')
    .replace(
      /\\(?:([23]\d\d)|(["\\]))/g,
      (_escape, octal?: string, quoted?: string) =>
        quoted ?? String.fromCharCode(parseInt(octal ?? '', 8)),
    )
}

// Text for a terminal: colour, columns and wrapping. Where there is no terminal, nothing is cut or coloured.
import { oneLine } from '../task/text.js'

export interface Screen {
  readonly columns: number
  readonly hasColour: boolean
}

export const PLAIN: Screen = { columns: Infinity, hasColour: false }

const CODES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, blue: 34, cyan: 36 } as const

export type Colour = keyof typeof CODES

export const paint = ({ hasColour }: Screen, colour: Colour | undefined, text: string): string =>
  hasColour && colour && text ? `\x1b[${CODES[colour]}m${text}\x1b[0m` : text

export interface Cell {
  readonly text: string
  readonly colour?: Colour
}

const GAP = '  '
const MIN_LAST_WIDTH = 12

/** Aligned rows under a header. Only the last column is cut, so that a name can always be copied. */
export function columns(
  screen: Screen,
  header: readonly string[],
  rows: readonly Cell[][],
): string[] {
  const all = [header.map((text): Cell => ({ text, colour: 'bold' })), ...rows]
  const widths = header
    .slice(0, -1)
    .map((_title, at) => Math.max(...all.map((row) => row[at]?.text.length ?? 0)))
  const room = screen.columns - widths.reduce((sum, width) => sum + width + GAP.length, 0)
  return all.map((row) =>
    row
      .map(({ text, colour }, at) => {
        const width = widths[at]
        return width === undefined
          ? paint(screen, colour, oneLine(text, Math.max(room, MIN_LAST_WIDTH)))
          : paint(screen, colour, text) + ' '.repeat(width - text.length)
      })
      .join(GAP)
      .trimEnd(),
  )
}

/** Breaks lines at spaces to fit the screen, and indents all but the first. A long word stays whole. */
export function hanging(screen: Screen, indent: number, text: string): string {
  const width = Math.max(20, screen.columns - indent)
  const broken = Number.isFinite(width)
    ? text.replace(
        new RegExp(`(?=.{${width + 1}})(.{1,${width}}|\\S+) (?=\\S)|.+`, 'g'),
        (line, head?: string) => (head === undefined ? line : `${head}\n`),
      )
    : text
  return broken.replace(/\n(?=.)/g, `\n${' '.repeat(indent)}`)
}

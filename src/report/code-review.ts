// The text of a review that the agent's findings make up.
import { truncateMiddle } from '../task/text.js'
import { blockQuote, inertMarkdown } from './block-quote.js'
import { COMMENT_BYTES, fitted } from './comment.js'
import { code, fenced } from './escape-markdown.js'

export interface LineFinding {
  readonly path: string
  readonly line: number
  readonly start_line?: number
  readonly body: string
  readonly suggestion?: string
}

/** A block without any line deletes the range, where an empty line would stay. */
const suggestionBlock = (lines: string): string =>
  lines === '' ? '```suggestion\n```' : fenced(lines, 'suggestion')

export const findingText = ({ body, suggestion }: LineFinding): string =>
  [inertMarkdown(body), ...(suggestion === undefined ? [] : [suggestionBlock(suggestion)])].join(
    '\n\n',
  )

export interface ReviewText {
  readonly marker: string
  readonly commit: string
  readonly summary: string
  readonly runUrl: string
  /** The findings that GitHub would not take on their lines. */
  readonly unplaced?: readonly LineFinding[]
}

export const reviewBody = ({ marker, commit, summary, runUrl, unplaced }: ReviewText): string =>
  fitted(COMMENT_BYTES, (room) =>
    [
      `${marker}\nLonghaul's review of ${commit} ([run](${runUrl}))`,
      ...(summary ? [blockQuote(truncateMiddle(summary, 20_000 * room))] : []),
      ...(unplaced ?? []).flatMap(({ path, line, start_line: first = line, body, suggestion }) => [
        code(`${path}:${first === line ? line : `${first}-${line}`}`),
        blockQuote(truncateMiddle(body, 10_000 * room)),
        ...(suggestion ? [fenced(truncateMiddle(suggestion, 10_000 * room))] : []),
      ]),
    ].join('\n\n'),
  )

// Keeps inline code as it was written, so that it can be pasted. A span left whole must be code to
// every parser, or it could ping someone or load an image. Parsers read a paragraph from left to
// right, so spans are kept up to the first that any of them might read in another way.
import { inertProse, withoutLookalikes } from './escape-markdown.js'

/** One line, between runs of one or two backticks. A longer run may open a fence. */
const SPAN = /(``?)(?!`)[^\n]*?(?<!`)\1(?!`)/y

/** A link's target, title or label, or a footnote, that is still open and may take in a backtick. */
const OPEN_LINK = /\]\((?![^\s()<>"'\\]*\))|\]\[(?![\w -]*\])|\[\^(?![\w-]*\])/

/** A backslash escapes the backtick. An autolink takes it in, and GitHub makes one of a bare URL. */
const GREEDY_WORD = /\\$|:\/\/|www\.|</i

/** The line under a table's header. A table is cut into cells before any span is looked for. */
const DELIMITER_ROW = /^[\s>|:]*-[\s|:-]*$/

/** Like `inertProse`, for text that starts a block of its own. */
export const inertProseWithCode = (text: string): string =>
  text
    .split(/(\n[ \t]*\n)/)
    .map(inertParagraph)
    .join('')

function inertParagraph(text: string): string {
  const mayBeTable = text.split('\n').some((line) => DELIMITER_ROW.test(line))
  let [done, next] = ['', 0]
  for (let start; (start = text.indexOf('`', next)) >= 0;) {
    const prose = text.slice(next, start)
    SPAN.lastIndex = start
    const [span] = SPAN.exec(text) ?? []
    const lastWord = prose.split(/[ \n]/).at(-1) ?? ''
    if (!span || OPEN_LINK.test(prose) || GREEDY_WORD.test(lastWord)) break
    if (mayBeTable && span.includes('|')) break
    done += inertProse(prose) + withoutLookalikes(span)
    next = start + span.length
  }
  return done + inertProse(text.slice(next))
}

// The one reader of lists, as people type or paste them: by comma or line, with comments and bullets,
// in a Markdown fence, or as a YAML or JSON list.
import { tidy } from '../system/text-file.js'

interface ListForm {
  /** No entry holds a space or a semicolon, so those separate too. */
  readonly isOfWords?: boolean
  /** An entry may hold a `#`, so only a whole line that starts with `# ` is a comment. */
  readonly hasHashes?: boolean
}

const FENCE_OR_BULLET = /^[ \t]*(?:(?:```|~~~).*|[-*•][ \t]+(?=\S))/gm
/** Brackets around all of it make a list, unless they are an IPv6 address or the classes of a glob. */
const BRACKETED =
  /^\s*\[(?![\da-f]*:[\da-f]*:[\da-f:.]*\])(?=\s|["'“‘]|[^\]]*\]\s*$|.*,)([^]*)\]\s*$/i
/** A comma belongs to its entry inside quotes, braces or parentheses, as in `*.{js,ts}`. */
const ENTRY =
  /[ \t]*(?:"[^"\n]*"|'[^'\n]*')(?=[ \t]*(?:,|$))|(?:\{[^{}\n]*\}|\([^()\n]*\)|[^,\n])+/gm

export function readList(typed: string, { isOfWords, hasHashes }: ListForm = {}): string[] {
  const text = tidy(typed)
    .replace(/[\u200B\u2060\uFEFF]/g, '')
    .replace(hasHashes ? /^[ \t]*#[ \t].*/gm : /(?<=^|[\s,])(?:#|\/\/ ).*/gm, '')
    .replace(FENCE_OR_BULLET, '')
    .replace(BRACKETED, '$1')
  const entries = isOfWords ? text.split(/[\s,;]+/) : (text.match(ENTRY) ?? [])
  const quotes = isOfWords ? /^["'`“‘<]*(.*?)["'`”’>]*$/ : /^["'`“‘](.*)["'`”’]$/
  return entries.map((entry) => entry.trim().replace(quotes, '$1').trim()).filter(Boolean)
}

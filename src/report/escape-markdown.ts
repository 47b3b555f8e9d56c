// Text from the agent or its tools, made safe for GitHub's Markdown. Nothing here depends on
// guessing how GitHub parses it: a zero-width space breaks each construct wherever it stands.

const BREAK = '\u200B'

/** Markdown without HTML, images, mentions or fences. */
export const inertProse = (text: string): string =>
  text.replace(/<(?=[A-Za-z/!?])|!(?=\[)|@(?=\S)|&(?=#|\w+;)|`(?=``)|~(?=~~)/g, `$&${BREAK}`)

/** GitHub shows these as text in code. They are broken for tools that read the comment's source. */
export const withoutLookalikes = (text: string): string =>
  text.replace(/<(?=!--\s*longhaul|\/?(?:details|summary))/gi, `<${BREAK}`)

/** A code block that its text cannot close. */
export function fenced(text: string, language = 'text'): string {
  // GitHub counts a fence's length only so far.
  const body = withoutLookalikes(text).replace(/`{20}(?=`)/g, `$&${BREAK}`)
  const longest = (body.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2)
  const fence = '`'.repeat(longest + 1)
  return `${fence}${language}\n${body.replace(/\n$/, '')}\n${fence}`
}

/** Inline code, for a line of ours outside a table. */
export const code = (text: string): string =>
  `\`${withoutLookalikes(text).replaceAll('`', "'").replace(/\s+/g, ' ') || ' '}\``

/** One cell of a table. */
export const cell = (text: string): string =>
  inertProse(text.replace(/\s+/g, ' ')).replace(/[\\|]/g, '\\$&')

/** Whether GitHub would get these very lines. `fenced` breaks what could pass for Longhaul's own markup. */
export const canBeSuggested = (lines: string): boolean => fenced(lines).includes(`\n${lines}\n`)

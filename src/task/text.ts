// Text that people read. Every cut here may split a secret, so redact first.

export function formatDuration(ms: number): string {
  if (ms < 9950) return `${Math.round(Math.max(0, ms) / 100) / 10}s`
  const seconds = Math.round(ms / 1000)
  const parts = [
    [Math.floor(seconds / 3600), 'h'],
    [Math.floor(seconds / 60) % 60, 'm'],
    [seconds < 3600 ? seconds % 60 : 0, 's'],
  ] as const
  return parts.flatMap(([amount, unit]) => (amount > 0 ? `${amount}${unit}` : [])).join('')
}

export const formatUsd = (usd: number, isEstimate = false): string =>
  `${isEstimate ? 'about ' : ''}$${usd.toFixed(usd > 0 && usd < 0.1 ? 3 : 2)}`

export const roundUsd = (amount: number): number => Math.round(amount * 1e6) / 1e6

export const formatTime = (ms: number): string => new Date(ms).toISOString()

export const formatMinute = (ms: number): string => formatTime(ms).slice(0, 16).replace('T', ' ')

export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`

/** How many paths a warning names. */
export const LISTED_PATHS = 20

/** The first `limit` items by comma, and how many more there are. */
export const listed = (items: readonly string[], limit: number): string =>
  items.slice(0, limit).join(', ') +
  (items.length > limit ? ` and ${items.length - limit} more` : '')

/** Ends a text with a full stop, unless it ends a sentence already. */
export const sentence = (text: string): string => (/[.!?]$/.test(text) ? text : `${text}.`)

const start = (text: string, length: number): string =>
  text.slice(0, length).replace(/[\uD800-\uDBFF]$/, '')

const end = (text: string, length: number): string =>
  text.slice(text.length - length).replace(/^[\uDC00-\uDFFF]/, '')

const CUT_MARK_LENGTH = 32

/** At most `limit` characters: the start and the end, around a mark that says what is missing. */
export function truncateMiddle(text: string, limit: number): string {
  if (text.length <= limit) return text
  const half = Math.max(0, Math.floor((limit - CUT_MARK_LENGTH) / 2))
  return `${start(text, half)} […${text.length - 2 * half} characters cut…] ${end(text, half)}`
}

/** One line of at most `limit` characters. */
export function oneLine(text: string, limit: number): string {
  let line = ''
  // Word by word, as the text may be far longer than the line.
  for (const [word] of text.matchAll(/\S+/g)) {
    line += line === '' ? word : ` ${word}`
    if (line.length > limit) break
  }
  return line.length <= limit ? line : `${start(line, limit - 1)}…`
}

/** The last `count` lines, and fewer if they would take more than `limitBytes`. */
export function lastLines(text: string, count: number, limitBytes: number): string {
  const kept: string[] = []
  let room = limitBytes
  for (const whole of text.replace(/\n$/, '').split('\n').reverse()) {
    // A character takes up to three bytes, and no one line should crowd out the others.
    const line = truncateMiddle(whole, Math.floor(limitBytes / 8))
    room -= Buffer.byteLength(line) + 1
    if (kept.length >= count || room < 0) break
    kept.push(line)
  }
  return kept.reverse().join('\n')
}

/** A name as it can stand in the name of a file or an artifact. */
export const slug = (name: string): string =>
  name
    .normalize('NFKD')
    .replace(/[\u0300-\u036F]/g, '')
    .replace(/[^\w.]+/g, '-')
    .replace(/^[-.]+|[-.]+$/g, '')
    .slice(0, 60) || 'task'

/** For text from tools that goes into a prompt, where Claude Code would attach the file after an @. */
export const withoutMentions = (text: string): string =>
  text.replace(/(?<![\w@\\])@(?=[^\s@])/g, '\\@')

/** An error's message as a sentence of at most about `limit` characters. */
export const causeOf = (message: string, limit = 300): string => sentence(oneLine(message, limit))

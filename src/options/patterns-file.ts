import { isMap, isNode, isSeq, LineCounter, parseDocument } from 'yaml'
import { errorMessage } from '../system/errors.js'
import { testInTime } from '../system/guarded-regexp.js'
import { ANALYZER_STATES, type TextPattern } from '../task/checks.js'
import { choice, fraction, quoted } from './values.js'

const MAX_PATTERNS = 200
const KEYS = ['pattern', 'state', 'weight']
const DEFAULT_WEIGHT = '0.5'
const FORM = 'Give a list of entries with `pattern`, `state` and `weight`.'

/** Reads a list of patterns, bare or under `patterns`. JSON is YAML too. */
export function parsePatterns(text: string): TextPattern[] {
  const lineCounter = new LineCounter()
  // The failsafe schema keeps every value as typed, so that a pattern such as 1.10 is no number.
  const document = parseDocument(text, {
    lineCounter,
    schema: 'failsafe',
    customTags: ['null'],
    merge: true,
  })
  const [broken] = document.errors
  if (broken) throw new Error(`${broken.message.replace(/:\n[^]*/, '')}. Correct the file.`)
  const root = document.contents
  const entries = isMap(root)
    ? root.items.find(({ key }) => String(key).trim().toLowerCase() === 'patterns')?.value
    : root
  if (!isSeq(entries)) throw new Error(`the file holds no list of patterns. ${FORM}`)
  if (entries.items.length > MAX_PATTERNS) {
    throw new Error(`the file holds more than ${MAX_PATTERNS} patterns. Remove some.`)
  }

  const mistakes: string[] = []
  const patterns = entries.items.filter(isNode).flatMap((entry) => {
    try {
      return readEntry(entry.toJS(document))
    } catch (error) {
      mistakes.push(`line ${lineCounter.linePos(entry.range[0]).line}: ${errorMessage(error)}`)
      return []
    }
  })
  if (mistakes.length > 0) throw new Error(mistakes.join(' '))
  return patterns
}

function readEntry(entry: unknown): TextPattern {
  if (typeof entry !== 'object' || entry === null) throw new Error(`this is no entry. ${FORM}`)
  const fields = new Map<string, string>()
  for (const [typed, value] of Object.entries(entry)) {
    const key = typed.trim().toLowerCase()
    if (!KEYS.includes(key)) throw new Error(`the key ${quoted(typed)} is unknown. ${FORM}`)
    if (value === null) continue
    if (typeof value !== 'string') throw new Error(`\`${key}\` is not text. Put it in quotes.`)
    if (value.trim() !== '') fields.set(key, value.trim().replaceAll('\u00A0', ' '))
  }
  const pattern = fields.get('pattern')
  const state = fields.get('state')
  if (!pattern || !state)
    throw new Error(`\`${pattern ? 'state' : 'pattern'}\` is missing. ${FORM}`)
  checkPattern(pattern)
  return {
    pattern,
    state: choice(...ANALYZER_STATES)(state.replace(/[- ]/, '_')),
    weight: fraction(fields.get('weight') ?? DEFAULT_WEIGHT),
  }
}

/** Tries the pattern on long runs of its own characters, which is where backtracking explodes. */
function checkPattern(pattern: string): void {
  const units = new Set(['a', '1', ' ', 'a ', ...(pattern.match(/\w+|[^\\]/g) ?? [])])
  const [opening = ''] = /[\w :]+/.exec(pattern) ?? []
  const probes = [...units].flatMap((unit) => [unit.repeat(60), opening + unit.repeat(60)])
  try {
    if (probes.every((probe) => testInTime(pattern, `${probe}\0`) !== undefined)) return
  } catch (cause) {
    throw new Error(`${errorMessage(cause)}. Correct the pattern.`, { cause })
  }
  throw new Error(
    `the pattern ${quoted(pattern)} runs away on some text. Remove the repeat within a repeat.`,
  )
}

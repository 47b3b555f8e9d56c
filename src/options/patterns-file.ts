import { errorMessage } from '../system/errors.js'
import { testInTime } from '../system/guarded-regexp.js'
import { ANALYZER_STATES, type TextPattern } from '../task/verdict-state.js'
import { choice, fraction, quoted } from './values.js'
import { type Complain, readYaml, type YamlNode } from './yaml.js'

const MAX_PATTERNS = 200
const KEYS = ['pattern', 'state', 'weight']
const DEFAULT_WEIGHT = '0.5'
const FORM = 'Give a list of entries with `pattern`, `state` and `weight`.'

/** Reads a list of patterns, bare or under `patterns`. JSON is YAML too. */
export function parsePatterns(text: string): TextPattern[] {
  const mistakes: string[] = []
  const complain: Complain = (line, message) => mistakes.push(`line ${line}: ${message}`)
  const root = readYaml(text, complain)
  const entries = root ? (root.entries().get('patterns')?.value ?? root).items() : []
  if (!entries) throw new Error(`the file holds no list of patterns. ${FORM}`)
  if (entries.length > MAX_PATTERNS) {
    throw new Error(`the file holds more than ${MAX_PATTERNS} patterns. Remove some.`)
  }
  const patterns = entries.flatMap((entry) => {
    try {
      return readEntry(entry)
    } catch (error) {
      complain(entry.line, errorMessage(error))
      return []
    }
  })
  if (mistakes.length > 0) throw new Error(mistakes.join(' '))
  return patterns
}

function readEntry(entry: YamlNode): TextPattern {
  if (!entry.isMap) throw new Error(`this is no entry. ${FORM}`)
  const fields = new Map<string, string>()
  for (const [key, { typed, value }] of entry.entries()) {
    if (!KEYS.includes(key)) throw new Error(`the key ${quoted(typed)} is unknown. ${FORM}`)
    const text = value.text?.trim()
    if (text === undefined) throw new Error(`\`${key}\` is not text. Put it in quotes.`)
    if (text !== '') fields.set(key, text.replaceAll('\u00A0', ' '))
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

// The shape of a tasks file: which fields stand where. What they mean is for tasks-file.ts.
import { closest, distance } from 'fastest-levenshtein'
import { Lexer } from 'yaml'
import { ALL_INPUTS, PER_TASK_INPUTS } from './inputs.js'
import { quoted } from './values.js'
import { type Complain, plainKey, readYaml, type YamlNode } from './yaml.js'

export const MAX_TASKS = 1000

export interface Field {
  readonly text: string
  readonly line: number
  /** Set if it is written as a list. */
  readonly items?: readonly string[]
}

export type Fields = ReadonlyMap<string, Field>

export interface Outline {
  readonly defaults: Fields
  readonly tasks: readonly { readonly line: number; readonly fields: Fields }[]
}

const FORM = 'Give a list of tasks, bare or under `tasks`, each with a `name` and a `prompt`.'
export const TOO_MANY = `the file holds more than ${MAX_TASKS} tasks. Split it.`
/** The keys that are no inputs. */
export const LIST_KEYS = ['needs', 'repeat', 'for-each']
const TASK_KEYS = [...PER_TASK_INPUTS.map(({ name }) => name), ...LIST_KEYS]
const PROSE_KEYS = ['prompt', 'instructions']

/** Whether an input may be written as a YAML list, whose entries become its lines. */
export const takesList = (name: string): boolean =>
  ['verify', 'setup', 'notify', 'needs', 'for-each'].includes(name) ||
  ALL_INPUTS.some((input) => input.name === name && input.read.isList)

/** Parsing takes a second for each megabyte. Counting names can stop early. */
function isFarTooLong(text: string): boolean {
  let names = 0
  for (const token of new Lexer().lex(text)) {
    if (/^["']?name["']?$/i.test(token) && ++names > 2 * MAX_TASKS) return true
  }
  return false
}

export function readOutline(text: string, complain: Complain): Outline {
  const outline = { defaults: new Map<string, Field>(), tasks: [] }
  if (isFarTooLong(text)) {
    complain(1, TOO_MANY)
    return outline
  }
  const root = readYaml(text, complain)
  if (!root) return outline

  const top = root.entries()
  for (const [key, { typed, line }] of top) {
    // Such keys are the usual place for anchors.
    const isAside = /^(?:\$schema$|x-|\.)/i.test(typed)
    if (key !== 'tasks' && key !== 'defaults' && !isAside)
      complain(line, unknownKey(typed, ['defaults', 'tasks']))
  }
  const defaults = top.get('defaults')
  if (defaults && !defaults.value.isMap && defaults.value.text !== '') {
    complain(defaults.line, '`defaults` holds no keys. Write them as `key: value`.')
  }
  const listed = root.isMap ? top.get('tasks')?.value : root
  const items = listed?.items()
  if (!items || items.length > MAX_TASKS) {
    complain(listed?.line ?? 1, items ? TOO_MANY : `there is no list of tasks. ${FORM}`)
    return outline
  }
  const tasks = items.flatMap((item) => {
    if (item.isMap) return { line: item.line, fields: fieldsOf(item, complain) }
    complain(item.line, `this is no task. ${FORM}`)
    return []
  })
  return { defaults: fieldsOf(defaults?.value, complain), tasks }
}

function fieldsOf(node: YamlNode | undefined, complain: Complain): Fields {
  const fields = new Map<string, Field>()
  for (const [key, { typed, line, value }] of node?.entries() ?? []) {
    const name = TASK_KEYS.find((known) => plainKey(known) === key)
    const items = (name && takesList(name) && value.items()) || [value]
    const texts = items.map(
      ({ text, cutOff }) => text && text + (PROSE_KEYS.includes(name ?? '') ? cutOff : ''),
    )
    if (!name) complain(line, unknownKey(typed, TASK_KEYS))
    else if (texts.includes(undefined)) complain(line, `\`${name}\` is not text. Put it in quotes.`)
    else if (name === 'for-each' && value.items())
      fields.set(name, { text: '', line, items: texts.flatMap((text) => text?.trim() || []) })
    else if (texts.join('').trim() !== '') fields.set(name, { text: texts.join('\n'), line })
  }
  return fields
}

function unknownKey(typed: string, known: readonly string[]): string {
  const key = typed.slice(0, 60).toLowerCase().replaceAll('_', '-')
  if (known === TASK_KEYS && ALL_INPUTS.some(({ name }) => name === key)) {
    return `\`${key}\` cannot be set in this file. Give it to the step or the command.`
  }
  if (known === TASK_KEYS && /^(?:depends?-?on|dependencies|after|requires)$/.test(key))
    return `the key ${quoted(typed)} is unknown. Did you mean \`needs\`?`
  const guess = known.find((name) => name.startsWith(`${key}-`)) ?? closest(key, known)
  const isNear = guess.startsWith(key) || distance(key, guess) <= Math.max(2, key.length / 3)
  return `the key ${quoted(typed)} is unknown. ${isNear ? `Did you mean \`${guess}\`?` : `Use one of: ${known.join(', ')}.`}`
}

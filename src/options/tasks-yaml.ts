// The shape of a tasks file: which fields stand where. What they mean is for tasks-file.ts.
import { closest, distance } from 'fastest-levenshtein'
import {
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  parseDocument,
  visit,
  type Node,
} from 'yaml'
import { ALL_INPUTS, PER_TASK_INPUTS } from './inputs.js'
import { list, quoted } from './values.js'
import { findCulprits, withYamlComments } from './yaml-slips.js'

export const MAX_TASKS = 1000

export interface Field {
  readonly text: string
  readonly line: number
}

export type Fields = ReadonlyMap<string, Field>

export interface Outline {
  readonly defaults: Fields
  readonly tasks: readonly { readonly line: number; readonly fields: Fields }[]
}

export type Complain = (line: number, message: string) => void

interface MapEntry {
  readonly typed: string
  readonly line: number
  readonly value: unknown
}

const FORM = 'Give a list of tasks, bare or under `tasks`, each with a `name` and a `prompt`.'
const TOO_MANY = `the file holds more than ${MAX_TASKS} tasks. Split it.`
const TASK_KEYS = PER_TASK_INPUTS.map(({ name }) => name)

/** These may be written as a list, an entry a line. */
export const takesList = (name: string): boolean =>
  ['verify', 'setup', 'notify'].includes(name) ||
  ALL_INPUTS.some((input) => input.name === name && input.read === list)

const bare = (key: string): string => key.toLowerCase().replace(/[\s_-]/g, '')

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
  const lineCounter = new LineCounter()
  // The failsafe schema keeps every value as typed, so that a name such as 1.10 is no number.
  const options = { lineCounter, schema: 'failsafe', uniqueKeys: false, prettyErrors: false }
  const document = parseDocument(withYamlComments(text), { ...options, customTags: ['null'] })
  const lineAt = (offset = 0): number => lineCounter.linePos(offset).line
  const lineOf = (node: unknown): number => lineAt((node as Node | null)?.range?.[0])
  const culprits = document.errors.length > 0 ? findCulprits(text) : []
  const errors = document.errors.map(
    ({ message, pos }) => [lineAt(pos[0]), `${message}. Correct the syntax.`] as const,
  )
  for (const [line, message] of (culprits.length > 0 ? culprits : errors).slice(0, 5))
    complain(line, message)
  if (document.errors.length > 0) return outline

  const anchors = new Map<string, unknown>()
  const targets = new Map<unknown, unknown>()
  visit(document, {
    Node(_key, node) {
      if (!isAlias(node)) anchors.set(node.anchor ?? '', node)
      else if (anchors.has(node.source)) targets.set(node, anchors.get(node.source))
      else complain(lineOf(node), `*${node.source} has no anchor before it. Check its name.`)
    },
  })
  const follow = (node: unknown): unknown => (isAlias(node) ? targets.get(node) : node)

  /** By their keys without case and separators. Each map is merged once, so aliases cannot multiply. */
  function membersOf(node: unknown, merged = new Set<unknown>()): Map<string, MapEntry> {
    const members = new Map<string, MapEntry>()
    if (!isMap(node) || merged.has(node)) return members
    merged.add(node)
    const sources: unknown[] = []
    for (const pair of node.items) {
      const [typed, line, value] = [
        String(follow(pair.key)).trim(),
        lineOf(pair.key),
        follow(pair.value),
      ]
      const earlier = members.get(bare(typed))
      if (typed === '<<') sources.push(...(isSeq(value) ? value.items.map(follow) : [value]))
      else if (earlier)
        complain(line, `${quoted(typed)} stands in line ${earlier.line} too. Keep one.`)
      else members.set(bare(typed), { typed, line, value })
    }
    const inherited = sources.flatMap((source) => [...membersOf(source, merged)])
    return new Map([...inherited.reverse(), ...members])
  }

  function textOf(node: unknown, isListed: boolean): string | undefined {
    if (isListed && isSeq(node)) {
      const items = node.items.map((item) => textOf(follow(item), false))
      return items.includes(undefined) ? undefined : items.join('\n')
    }
    if (node === null || node === undefined) return ''
    return isScalar(node) ? (typeof node.value === 'string' ? node.value : '') : undefined
  }

  function fieldsOf(node: unknown): Fields {
    const fields = new Map<string, Field>()
    for (const [key, { typed, line, value }] of membersOf(node)) {
      const name = TASK_KEYS.find((known) => bare(known) === key)
      const content = name && textOf(value, takesList(name))
      if (!name) complain(line, unknownKey(typed, TASK_KEYS))
      else if (content === undefined) complain(line, `\`${name}\` is not text. Put it in quotes.`)
      else if (content.trim() !== '') fields.set(name, { text: content, line })
    }
    return fields
  }

  const top = membersOf(document.contents)
  for (const [key, { typed, line }] of top) {
    // Such keys are the usual place for anchors.
    const isAside = /^(?:\$schema$|x-|\.)/i.test(typed)
    if (key !== 'tasks' && key !== 'defaults' && !isAside)
      complain(line, unknownKey(typed, ['defaults', 'tasks']))
  }
  const { value: defaults, line: defaultsLine = 1 } = top.get('defaults') ?? {}
  if (!isMap(defaults) && textOf(defaults, false) !== '') {
    complain(defaultsLine, '`defaults` holds no keys. Write them as `key: value`.')
  }
  const entries = isMap(document.contents) ? top.get('tasks')?.value : document.contents
  if (!isSeq(entries) || entries.items.length > MAX_TASKS) {
    complain(lineOf(entries), isSeq(entries) ? TOO_MANY : `there is no list of tasks. ${FORM}`)
    return outline
  }
  const tasks = entries.items.flatMap((item) => {
    if (isMap(follow(item))) return { line: lineOf(item), fields: fieldsOf(follow(item)) }
    complain(lineOf(item), `this is no task. ${FORM}`)
    return []
  })
  return { defaults: fieldsOf(defaults), tasks }
}

function unknownKey(typed: string, known: readonly string[]): string {
  const key = typed.slice(0, 60).toLowerCase().replaceAll('_', '-')
  if (known === TASK_KEYS && ALL_INPUTS.some(({ name }) => name === key)) {
    return `\`${key}\` cannot be set in this file. Give it to the step or the command.`
  }
  const guess = known.find((name) => name.startsWith(`${key}-`)) ?? closest(key, known)
  const isNear = guess.startsWith(key) || distance(key, guess) <= Math.max(2, key.length / 3)
  return `the key ${quoted(typed)} is unknown. ${isNear ? `Did you mean \`${guess}\`?` : `Use one of: ${known.join(', ')}.`}`
}

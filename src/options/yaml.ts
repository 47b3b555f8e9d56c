// The one reader of the YAML and JSON files that users write.
import * as yaml from 'yaml'
import { withoutFence, withPlainSpaces } from './pasted.js'
import { quoted } from './values.js'

/** Hears of each mistake in a file, so that all of them can be reported at once. */
export type Complain = (line: number, message: string) => void

/** A value in a file, with aliases and merge keys resolved. Every scalar is text, as it was typed. */
export interface YamlNode {
  readonly line: number
  readonly isMap: boolean
  /** Undefined for a list or a map. An empty value is the empty text. */
  readonly text: string | undefined
  /** What YAML takes for a comment after unquoted text, though it is none by its look, such as ` #123 and`. */
  readonly cutOff: string
  /** Undefined unless the node is a list. */
  readonly items: () => YamlNode[] | undefined
  /** A map's entries by `plainKey`. Empty unless the node is a map. */
  readonly entries: () => Map<string, YamlEntry>
}

export interface YamlEntry {
  /** The key as it was typed, and its line. */
  readonly typed: string
  readonly line: number
  readonly value: YamlNode
}

/** A key without letter case and separators, so that `maxTurns` and `MAX_TURNS` are `max-turns`. */
export const plainKey = (key: string): string => key.toLowerCase().replace(/[\s_-]/g, '')

/** Undefined after a syntax error. */
export function readYaml(pasted: string, complain: Complain): YamlNode | undefined {
  const text = withoutFence(pasted)
  const lineCounter = new yaml.LineCounter()
  // The failsafe schema keeps every value as typed, so that a name such as 1.10 is no number.
  const options = { lineCounter, schema: 'failsafe', uniqueKeys: false, prettyErrors: false }
  const document = yaml.parseDocument(asYaml(text), { ...options, customTags: ['null'] })
  const lineAt = (offset = 0): number => lineCounter.linePos(offset).line
  const lineOf = (node: unknown): number => lineAt((node as yaml.Node | null)?.range?.[0])
  if (document.errors.length > 0) {
    const slips = findSlips(text)
    const errors = document.errors.map(
      ({ message, pos }) => [lineAt(pos[0]), `${message}. Correct the syntax.`] as const,
    )
    for (const [line, message] of (slips.length > 0 ? slips : errors).slice(0, 5))
      complain(line, message)
    return undefined
  }
  const swallowed = swallowedSyntax(document, text)
  for (const offset of swallowed.slice(0, 5)) complain(lineAt(offset), NO_BREAK_SPACE)
  if (swallowed.length > 0) return undefined

  const anchors = new Map<string, unknown>()
  const targets = new Map<unknown, unknown>()
  yaml.visit(document, {
    Node(_key, node) {
      if (!yaml.isAlias(node)) anchors.set(node.anchor ?? '', node)
      else if (anchors.has(node.source)) targets.set(node, anchors.get(node.source))
      else
        complain(
          lineOf(node),
          `*${node.source} has no anchor before it. Check its name, or put it in quotes if it is text.`,
        )
    },
  })
  const follow = (node: unknown): unknown => (yaml.isAlias(node) ? targets.get(node) : node)

  /** Each map is merged once, so aliases cannot multiply. */
  function entriesOf(node: unknown, merged: Set<unknown>): Map<string, YamlEntry> {
    const entries = new Map<string, YamlEntry>()
    if (!yaml.isMap(node) || merged.has(node)) return entries
    merged.add(node)
    const sources: unknown[] = []
    for (const pair of node.items) {
      const typed = String(follow(pair.key)).trim()
      const line = lineOf(pair.key)
      const value = follow(pair.value)
      const earlier = entries.get(plainKey(typed))
      if (typed === '<<') sources.push(...(yaml.isSeq(value) ? value.items.map(follow) : [value]))
      else if (earlier)
        complain(line, `${quoted(typed)} stands in line ${earlier.line} too. Keep one.`)
      else entries.set(plainKey(typed), { typed, line, value: wrap(value) })
    }
    const inherited = sources.flatMap((source) => [...entriesOf(source, merged)])
    return new Map([...inherited.reverse(), ...entries])
  }

  function wrap(place: unknown): YamlNode {
    const node = follow(place)
    const scalar = yaml.isScalar(node) && typeof node.value === 'string' ? node.value : ''
    const isPlain = yaml.isScalar(node) && node.type === 'PLAIN' && scalar !== ''
    const rest = isPlain ? text.slice(node.range?.[1], node.range?.[2]) : ''
    return {
      cutOff: /^[ \t]+#\S.*/.exec(rest)?.[0].trimEnd() ?? '',
      line: lineOf(place),
      isMap: yaml.isMap(node),
      text: yaml.isMap(node) || yaml.isSeq(node) ? undefined : scalar,
      items: () => (yaml.isSeq(node) ? node.items.map(wrap) : undefined),
      entries: () => entriesOf(node, new Set()),
    }
  }
  return wrap(document.contents)
}

const isJson = (text: string): boolean => /^(?:\s|(?:#|\/\/).*\n)*[[{]/.test(text)

/** Editors allow lines of comment in JSON. */
const asYaml = (text: string): string =>
  isJson(text) ? withPlainSpaces(text).replace(/^([ \t]*)\/\//gm, '$1# ') : text

const NO_BREAK_SPACE = 'a no-break space stands where a plain one must. Type it again.'

/** YAML takes a no-break space for a letter, and so the key, dash or quote beside it for plain text. */
function swallowedSyntax(document: yaml.Document, text: string): number[] {
  const offsets: number[] = []
  if (!text.includes('\u00A0')) return offsets
  yaml.visit(document, {
    Scalar(role, { type, source = '', range }, path) {
      if (type !== 'PLAIN' || !range) return
      const pair = path.at(-1)
      const keyEnd = yaml.isPair(pair) && yaml.isScalar(pair.key) ? pair.key.range?.[1] : undefined
      // Beside its key, a value such as "Note: this" is prose.
      const isBesideKey = role === 'value' && !text.slice(keyEnd, range[0]).includes('\n')
      const syntax = isBesideKey ? /^\u00A0\s*["'[{|>]/ : /^(?:[\w-]+:|-)\u00A0|^\u00A0/
      if (syntax.test(source)) offsets.push(range[0])
    },
  })
  return offsets
}

const TABS = /^ *\t\s*\S/

/** What often goes wrong when YAML or JSON is typed or pasted, and which the parser words badly. */
const SLIPS: readonly (readonly [RegExp, string])[] = [
  [TABS, 'YAML allows no tabs for indentation. Use spaces.'],
  [/^[ -]*(?:[\w-]+:)?\u00A0/, NO_BREAK_SPACE],
  [/^(?:```|~~~)/, 'this is a Markdown fence. Remove it, and the text around it.'],
]

/** The likely causes of a syntax error, each with its line. */
function findSlips(text: string): (readonly [number, string])[] {
  const slips = isJson(text) ? SLIPS.filter(([pattern]) => pattern !== TABS) : SLIPS
  return text
    .split('\n')
    .flatMap((line, index) =>
      slips
        .filter(([pattern]) => pattern.test(line))
        .map(([, message]) => [index + 1, message] as const),
    )
}

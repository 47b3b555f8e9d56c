// `needs` in a tasks file: every name must be a task's, and none may lead back to itself.
import { closest, distance } from 'fastest-levenshtein'
import type { Field } from './tasks-outline.js'
import { quoted } from './values.js'
import type { Complain } from './yaml.js'

export interface NeedsField {
  readonly name: string
  readonly field: Field | undefined
}

/** What each dependant needs, by name. */
export function readNeeds(
  tasks: readonly NeedsField[],
  complain: Complain,
): Map<string, readonly string[]> {
  const names = new Set(tasks.map(({ name }) => name))
  const needs = new Map<string, readonly string[]>()
  const lines = new Map<string, number>()
  for (const { name, field } of tasks) {
    if (!field) continue
    const wanted = namesIn(field.text, names)
    for (const stranger of wanted.filter((need) => !names.has(need)))
      complain(field.line, unknownName(stranger, [...names]))
    needs.set(
      name,
      wanted.filter((need) => names.has(need)),
    )
    lines.set(name, field.line)
  }
  for (const [first = '', ...rest] of cyclesIn(needs)) {
    const round = [...rest, first].map(quoted).join(', which needs ')
    complain(
      lines.get(first) ?? 1,
      `\`needs\` forms a cycle: ${quoted(first)} needs ${rest.length > 0 ? round : 'itself'}. Remove one of these.`,
    )
  }
  return needs
}

const folded = (name: string): string => name.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ')

/** Letter case and the kind of space count only between names that differ in nothing else. A comma parts names, unless it is in one. */
function namesIn(text: string, known: ReadonlySet<string>): string[] {
  const find = (typed: string): string | undefined => {
    if (known.has(typed)) return typed
    const alike = [...known].filter((name) => folded(name) === folded(typed))
    return alike.length === 1 ? alike[0] : undefined
  }
  const parts = (list: string, separator: string): string[] =>
    list
      .split(separator)
      .map((part) => part.trim())
      .filter(Boolean)
  const names = parts(text.normalize(), '\n').flatMap(
    (entry) => find(entry) ?? parts(entry, ',').map((typed) => find(typed) ?? typed),
  )
  return [...new Set(names)]
}

function unknownName(typed: string, names: readonly string[]): string {
  const guess = closest(typed, names)
  const isNear = distance(typed, guess) <= Math.max(2, typed.length / 3)
  return `\`needs\` names ${quoted(typed)}, which is no task in this file. ${isNear ? `Did you mean ${quoted(guess)}?` : 'Check the spelling.'}`
}

export function cyclesIn(needs: ReadonlyMap<string, readonly string[]>): string[][] {
  const cycles: string[][] = []
  const seen = new Set<string>()
  const path: string[] = []
  const visit = (name: string): void => {
    if (path.includes(name)) cycles.push(path.slice(path.indexOf(name)))
    if (seen.has(name)) return
    seen.add(name)
    path.push(name)
    needs.get(name)?.forEach(visit)
    path.pop()
  }
  for (const name of needs.keys()) visit(name)
  return cycles
}

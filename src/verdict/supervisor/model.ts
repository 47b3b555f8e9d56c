import type { Environment } from '../../system/environment.js'

/** The API knows no aliases, so these stand for the models that the pinned Claude Code picks. */
const ALIASES = new Map([
  ['sonnet', 'claude-sonnet-5-6'],
  ['opus', 'claude-opus-5-6'],
  ['haiku', 'claude-haiku-5-5'],
  ['fable', 'claude-fable-5-2'],
])

/**
 * The API's id for a name that `model` takes. Undefined for a word such as `best` or `default`,
 * whose meaning only Claude Code knows.
 */
export function apiModelId(name: string, environment: Environment): string | undefined {
  // The suffix asks for a long context, which no question to the supervisor needs.
  const plain = (model: string): string => model.replace(/\[1m\]$/i, '')
  if (!/^[a-z]+$/i.test(plain(name))) return plain(name)
  const alias = plain(name).toLowerCase()
  const model = environment[`ANTHROPIC_DEFAULT_${alias.toUpperCase()}_MODEL`] || ALIASES.get(alias)
  return model && plain(model)
}

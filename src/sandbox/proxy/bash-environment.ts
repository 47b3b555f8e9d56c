import { resolve } from 'node:path'
import { quote } from 'shlex'
import type { Environment } from '../../system/environment.js'

/**
 * The text of a CLAUDE_ENV_FILE, which Claude Code runs before each Bash command. It gives each of
 * `names` the value that it has in `wanted`, and then runs the user's own file, if there is one.
 */
export function restoringScript(names: readonly string[], wanted: Environment): string {
  const lines = [...names, 'CLAUDE_ENV_FILE'].map((name) => {
    const value = wanted[name]
    return value === undefined ? `unset ${name}` : `export ${name}=${quote(value)}`
  })
  const own = wanted.CLAUDE_ENV_FILE && quote(resolve(wanted.CLAUDE_ENV_FILE))
  return [...lines, ...(own ? [`if [ -r ${own} ]; then . ${own}; fi`] : []), ''].join('\n')
}

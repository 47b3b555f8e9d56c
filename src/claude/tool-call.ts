import { createHash } from 'node:crypto'
import { oneLine } from '../task/text.js'
import { checklistChange } from './checklist.js'
import type { ToolCall } from './events.js'

/** Takes secrets and control characters out of a text. */
export type Sanitize = (text: string) => string

const DETAIL_LENGTH = 200
const TELLING_KEYS = [
  'command',
  'file_path',
  'notebook_path',
  'pattern',
  'url',
  'query',
  'skill',
  'description',
  'path',
]

export function toToolCall(
  id: string,
  name: string,
  input: Readonly<Record<string, unknown>>,
  sanitize: Sanitize,
): ToolCall {
  const candidates = [...TELLING_KEYS.map((key) => input[key]), ...Object.values(input)]
  const subject = sanitize(candidates.find((value) => typeof value === 'string') ?? '')
  // A command's description is free text, which the model words anew each time.
  const essence = JSON.stringify([name, input.command ?? input])
  const tool = oneLine(sanitize(name), 100)
  return {
    id,
    name: tool,
    detail: oneLine(subject, DETAIL_LENGTH),
    signature: createHash('sha1').update(essence).digest('base64'),
    rules: name === 'Bash' ? bashRules(subject) : [tool],
    checklistChange: checklistChange(name, input, sanitize),
  }
}

/** Claude Code wants a rule for each command of a pipeline or list. */
export const commandsOf = (script: string): string[] =>
  script
    .split(/&&|\|\|?|[;\n]/)
    .map((command) => command.trim())
    .filter(Boolean)

function bashRules(script: string): string[] {
  const programs = commandsOf(script).map((command) => /^[\w./+-]+(?=\s|$)/.exec(command)?.[0])
  // No narrower rule covers substitutions, redirections, quoted lists, `&`, the actions of `find` or the shell's own words.
  const isSimple =
    !/(?<![&>])&(?!&)|\s-(?:exec|ok|delete|fprint|fls)/.test(script.slice(0, 2000)) &&
    programs.length <= 10 &&
    !/[`<(]|\$|>(?!&)|["'].*[;|&\n].*["']/s.test(script.slice(0, 2000)) &&
    programs.every((program) => program && !/^(?:for|while|until|if|case)$/.test(program))
  if (!isSimple || programs.length === 0) return ['Bash']
  return [...new Set(programs)].map((program = '') => `Bash(${program} *)`)
}

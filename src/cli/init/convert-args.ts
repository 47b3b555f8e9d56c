// Takes `claude_args` of claude-code-action apart. Some of its flags are inputs in Longhaul.
import { quote, split } from 'shlex'
import { claudeArgs } from '../../options/claude-args.js'
import { errorMessage } from '../../system/errors.js'

const INPUT_OF_FLAG: Readonly<Record<string, string>> = {
  '--model': 'model',
  '--max-turns': 'max-turns',
  '--max-budget-usd': 'max-cost-usd',
  '--permission-mode': 'permission-mode',
  '--allowedTools': 'allowed-tools',
  '--allowed-tools': 'allowed-tools',
  '--disallowedTools': 'disallowed-tools',
  '--disallowed-tools': 'disallowed-tools',
  '--mcp-config': 'mcp-config',
}

const WHOLE_FLAG = /^--dangerously-skip-permissions$|^-[\w-]+[ =][^]*[^,]$/

const WORD = /#.*|(?:'[^']*'|"(?:[^"\\]|\\[^])*"|\\[^\n]|[^\s'"\\])+|['"]/g

/** Puts a plain word in place of each `${{ }}`, whose spaces and quotes are not the shell's. */
export function hideExpressions(text: string): {
  plain: string
  restore: (text: string) => string
} {
  const expressions: string[] = []
  const plain = text.replace(/\$\{\{[^]*?\}\}/g, (found) => `EXPRESSION${expressions.push(found)}X`)
  const restore = (changed: string): string =>
    changed.replace(/EXPRESSION(\d+)X/g, (all, at: string) => expressions[Number(at) - 1] ?? all)
  return { plain, restore }
}

/** A flag with one value, for `claude-args`. */
export function flagWith(flag: string, value: string): string {
  const { plain, restore } = hideExpressions(value)
  // An expression may stand for several words, so it is quoted even where the word for it is not.
  return `${flag} ${restore(plain !== value && quote(plain) === plain ? `'${plain}'` : quote(plain))}`
}

export interface SplitArgs {
  /** Input and value, in their order. What stays in `claude-args` is as it was typed. */
  readonly inputs: readonly (readonly [string, string])[]
  readonly comments: readonly string[]
  readonly refusals: readonly string[]
}

export function splitArgs(text: string): SplitArgs {
  const { plain, restore } = hideExpressions(text)
  const words: string[] = plain.match(WORD) ?? []
  const comments = words
    .filter((word) => word.startsWith('#'))
    .map((word) => restore(word.slice(1)))
  if (words.some((word) => word === '"' || word === "'"))
    return {
      inputs: [],
      comments,
      refusals: ['A quote is not closed. Close it, and convert again.'],
    }

  const flags: string[][] = []
  let openBrackets = 0
  for (const word of words.filter((one) => !one.startsWith('#'))) {
    // In an unquoted rule such as Bash(npm test --silent), a dash starts no flag.
    const isFlag = /^--?[a-z]/i.test(word) && openBrackets <= 0
    // After a flag that has its value, an expression stands for more flags.
    const isMore = /^EXPRESSION\d+X$/.test(word) && WHOLE_FLAG.test(flags.at(-1)?.join(' ') ?? '')
    if (flags.length === 0 || isFlag || isMore) flags.push([])
    flags.at(-1)?.push(word)
    if (!/['"]/.test(word)) openBrackets += word.split('(').length - word.split(')').length
  }
  const inputs: [string, string][] = []
  const refusals: string[] = []
  for (const typed of flags.map((flag) => flag.join(' '))) {
    const [first = '', ...rest] = split(typed)
    const [flag = '', ...attached] = first.split('=')
    const values = attached.length > 0 ? [attached.join('='), ...rest] : rest
    const input = Object.hasOwn(INPUT_OF_FLAG, flag) ? INPUT_OF_FLAG[flag] : undefined
    if (flag === '--dangerously-skip-permissions')
      inputs.push(['permission-mode', 'bypassPermissions'])
    else if (input === 'mcp-config') for (const one of values) inputs.push([input, restore(one)])
    else if (input) inputs.push([input, restore(values.join(' '))])
    else {
      try {
        // What an expression stands for is checked when the workflow runs.
        if (restore(first) === first) claudeArgs(typed)
        inputs.push(['claude-args', restore(typed)])
      } catch (error) {
        refusals.push(errorMessage(error))
      }
    }
  }
  return { inputs, comments, refusals }
}

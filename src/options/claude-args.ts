import { split } from 'shlex'
import { errorMessage } from '../system/errors.js'
import { quoted, type Reader } from './values.js'

const useInput = (name: string): string => `Use the \`${name}\` input.`
const OUTPUT = 'Longhaul chooses how Claude Code reads and prints. Remove it.'
const SESSION = 'Longhaul runs and resumes the conversation itself. Remove it.'

/** The flags that Longhaul sets itself or cannot work with, and what to do instead. */
const OWNED: Readonly<Record<string, string>> = {
  '--model': useInput('model'),
  '--permission-mode': useInput('permission-mode'),
  '--dangerously-skip-permissions': 'Use `permission-mode: bypassPermissions`.',
  '--allowedTools': useInput('allowed-tools'),
  '--allowed-tools': useInput('allowed-tools'),
  '--disallowedTools': useInput('disallowed-tools'),
  '--disallowed-tools': useInput('disallowed-tools'),
  '--mcp-config': useInput('mcp-config'),
  '--max-turns': useInput('max-turns'),
  '--max-budget-usd': useInput('max-cost-usd'),
  ...each('-p --print --output-format --input-format --verbose --include-partial-messages', OUTPUT),
  ...each('-h --help -v --version --', OUTPUT),
  ...each(
    '-r --resume -c --continue --session-id --fork-session --no-session-persistence',
    SESSION,
  ),
  ...each('--from-pr --teleport --cloud --bg --background --tmux -w --worktree', SESSION),
}

function each(flags: string, remedy: string): Record<string, string> {
  return Object.fromEntries(flags.split(' ').map((flag) => [flag, remedy]))
}

export const claudeArgs: Reader<string[]> = (value) => {
  const words = shellWords(value)
  const refusals = words.flatMap((word) => {
    const [flag = ''] = word.split('=')
    return Object.hasOwn(OWNED, flag) ? `${flag} is not allowed here. ${OWNED[flag] ?? ''}` : []
  })
  if (refusals.length > 0) throw new Error(refusals.join(' '))
  const [first = '-'] = words
  if (!first.startsWith('-')) {
    throw new Error(`${quoted(first)} is not a flag. Start with one; the task goes in \`prompt\`.`)
  }
  return words
}

function shellWords(value: string): string[] {
  // A quoted string is matched first and kept, so that only a comment outside quotes is dropped.
  const bare = value.replace(
    /('[^']*'|"(?:[^"\\]|\\[^])*"|\\[^\n])|(?<=^|\s)#.*|\\\n/g,
    (_match, kept?: string) => kept ?? '',
  )
  try {
    return split(bare)
  } catch (cause) {
    throw new Error(`cannot be split (${errorMessage(cause)}). Check its quotes.`, { cause })
  }
}

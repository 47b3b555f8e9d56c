// eslint-disable-next-line no-restricted-syntax -- the version is written down once
import manifest from '../../package.json' with { type: 'json' }
import { type CommandName, COMMANDS, type Flag, isSwitch } from './commands.js'

export const VERSION = manifest.version

const FOOTER = `TASK is a task's name or its directory.
Credentials come from ANTHROPIC_API_KEY or CLAUDE_CODE_OAUTH_TOKEN, or from
Claude Code's own login.
LONGHAUL_CHECKPOINT_KEY turns on checkpoint.bin, and opens one.
Comments, artifacts and pull requests are the action's; the command writes
files and local branches.
Exit codes: 0 completed, 1 any other ending, 2 bad input.`

const wrapped = (text: string): string => text.replace(/(.{1,73})(?: |$)/g, '      $1\n')

function describe(flag: Flag): string {
  const names = `${flag.short ? `-${flag.short}, ` : ''}--${flag.name}${isSwitch(flag) ? '' : ' VALUE'}`
  const fallback = flag.default === undefined || isSwitch(flag) ? '' : ` (default: ${flag.default})`
  return `  ${names}${fallback}\n${wrapped(flag.help)}`
}

function flagsOf(name: CommandName): string {
  const flags: readonly Flag[] = COMMANDS[name].flags
  return flags.length > 0 ? `Flags of ${name}:\n${flags.map(describe).join('')}\n` : ''
}

export function help(topic: CommandName | undefined): string {
  const commands = topic ? [COMMANDS[topic]] : Object.values(COMMANDS)
  const usage = commands
    .map(({ usage: line, summary }) => `  longhaul ${line}\n${wrapped(summary)}`)
    .join('')
  const title = 'Longhaul runs Claude Code tasks in tmux and sees them through to the end.'
  return `${title}\n\nUsage:\n${usage}${topic ? '' : '  longhaul [COMMAND] --help\n  longhaul --version\n'}\n${flagsOf(topic ?? 'run')}${FOOTER}\n`
}

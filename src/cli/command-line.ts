import { parseArgs } from 'node:util'
import { ALL_INPUTS } from '../options/inputs.js'
import { BadInput, Problems, type RawInputs } from '../options/settings.js'
import { boolean, BOOLEAN_WORDS, lines, quoted } from '../options/values.js'
import { type CommandName, COMMANDS, type Flag, isSwitch } from './commands.js'

export interface Invocation {
  readonly kind: 'command'
  readonly name: CommandName
  /** A directory or a task's name. */
  readonly directory: string
  /** The message of `say`. */
  readonly text: string
  readonly flags: RawInputs
  /** What is wrong so far. The command adds its own findings and reports them all at once. */
  readonly problems: Problems
}

export type CommandLine =
  | Invocation
  | { readonly kind: 'help'; readonly topic: CommandName | undefined }
  | { readonly kind: 'version' }

const isCommand = (name: string | undefined): name is CommandName =>
  Object.hasOwn(COMMANDS, name ?? '')

export function readCommandLine([name, ...typed]: readonly string[]): CommandLine {
  if (name === '--version' || name === '-v') return { kind: 'version' }
  if (name === '--help' || name === '-h' || name === 'help') {
    return { kind: 'help', topic: isCommand(typed[0]) ? typed[0] : undefined }
  }
  if (!isCommand(name)) {
    const known = Object.keys(COMMANDS).join(', ')
    throw new BadInput(
      `${name ? `${quoted(name)} is no command` : 'no command was given'}. Use one of ${known}, or --help.`,
    )
  }
  const command = COMMANDS[name]
  const known: readonly Flag[] = command.flags
  const options = Object.fromEntries(known.map((flag) => [flag.name, optionOf(flag)]))
  // All that follows the task of `say` is the message, even if it starts with a dash.
  const [first = '', ...rest] = typed
  const isMessage = command.takes === 'task and text' && /^[^-]/.test(first) && rest[0] !== '--'
  const args = isMessage ? [first, '--', ...rest] : typed
  // Not strict, because strict parsing refuses a value that starts with a dash, as a prompt may.
  const { tokens } = parseArgs({ args, options, strict: false, tokens: true })
  const problems = new Problems()
  const flags: Record<string, string> = {}
  const words: string[] = []
  let awaiting: { readonly name?: string } | undefined

  for (const token of tokens) {
    const previous = awaiting
    awaiting = undefined
    if (token.kind === 'option-terminator') continue
    if (token.kind === 'positional') {
      if (previous?.name && BOOLEAN_WORDS.test(token.value)) flags[previous.name] = token.value
      // The word after an unknown flag is taken for its value. It is not reported, as it may be a secret.
      else if (!previous || previous.name) words.push(token.value)
      continue
    }
    if (token.name === 'help' || token.name === 'h') return { kind: 'help', topic: name }
    const flag = known.find((candidate) => candidate.name === token.name)
    const negated = known.find(
      (candidate) => isSwitch(candidate) && `no-${candidate.name}` === token.name,
    )
    if (negated) flags[negated.name] = 'false'
    else if (!flag) {
      problems.add(token.rawName, whyUnknown(token.name, name))
      if (token.value === undefined) awaiting = {}
    } else if (token.value !== undefined) {
      const earlier = flag.read.isList || flag.read === lines ? flags[flag.name] : undefined
      flags[flag.name] = earlier === undefined ? token.value : `${earlier}\n${token.value}`
    } else if (isSwitch(flag)) {
      flags[flag.name] = 'true'
      awaiting = flag
    } else problems.add(token.rawName, 'needs a value.')
  }

  const directory = command.takes === 'nothing' ? '' : words.shift()
  if (!directory && command.takes.startsWith('task'))
    problems.add(name, `needs a task's directory or name: longhaul ${command.usage}`)
  const text = command.takes.startsWith('task and') ? words.splice(0).join(' ') : ''
  const stray =
    name === 'run'
      ? 'is no flag. Give the task with --prompt, in quotes.'
      : 'is one argument too many.'
  for (const word of words) problems.add(quoted(word), stray)
  return { kind: 'command', name, directory: directory ?? '', text, flags, problems }
}

/** Whether a switch that is not an input, such as --json, is on. */
export const isOn = ({ flags, problems }: Invocation, name: string): boolean =>
  problems.check(`--${name}`, () => boolean(flags[name] ?? 'false')) ?? false

const optionOf = (flag: Flag): { type: 'boolean' | 'string'; short?: string } => ({
  type: isSwitch(flag) ? 'boolean' : 'string',
  ...(flag.short && { short: flag.short }),
})

function whyUnknown(flag: string, command: CommandName): string {
  const input = ALL_INPUTS.find(({ name }) => name === flag)
  if (input?.isCredential && flag !== 'github-token') {
    const variable = flag.toUpperCase().replaceAll('-', '_')
    const prefix = flag === 'checkpoint-key' ? 'LONGHAUL_' : ''
    return `secrets come from the environment only. Set ${prefix}${variable}.`
  }
  if (input?.isActionOnly) return 'only the action has this input. Leave it out.'
  if (input && command === 'resume') return 'is settled when a task is created. Leave it out.'
  return `is unknown. See \`longhaul ${command} --help\`.`
}

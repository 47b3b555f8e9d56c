import { ALL_INPUTS, INPUTS, type Input } from '../options/inputs.js'
import * as value from '../options/values.js'

export interface Flag extends Input {
  readonly short?: string
}

interface Command {
  readonly usage: string
  readonly summary: string
  readonly takesDirectory: boolean
  readonly flags: readonly Flag[]
}

const json: Flag = {
  name: 'json',
  read: value.boolean,
  help: 'Print the manifest on stdout, and all else on stderr.',
}
const out: Flag = {
  name: 'out',
  read: value.line,
  help: "The task's directory. By default a new one under ~/.local/state/longhaul.",
}
const inputs = ALL_INPUTS.filter(({ isActionOnly }) => !isActionOnly)

/** These are settled when a task is created. */
const FIXED: readonly Input[] = [INPUTS.name, INPUTS.workingDirectory, INPUTS.runAsCommand]

export const COMMANDS = {
  run: {
    usage: 'run [--<input> VALUE]… [--out DIR] [--json]',
    summary: 'Run a task in tmux and see it through to the end.',
    takesDirectory: false,
    flags: [...inputs, out, json],
  },
  resume: {
    usage: 'resume DIR [--prompt TEXT] [--<input> VALUE]… [--json]',
    summary: 'Take a task up again in the same conversation. --prompt is an answer or a follow-up.',
    takesDirectory: true,
    flags: [...inputs.filter((input) => !FIXED.includes(input)), json],
  },
  status: {
    usage: 'status DIR [--json]',
    summary: 'Show where a task stands.',
    takesDirectory: true,
    flags: [{ ...json, help: 'Print the manifest.' }],
  },
  tail: {
    usage: 'tail DIR [-n N] [-f]',
    summary: 'Print the end of output.log.',
    takesDirectory: true,
    flags: [
      {
        name: 'lines',
        short: 'n',
        read: value.integer(0),
        help: "How many lines. By default the task's `tail-lines`.",
      },
      {
        name: 'follow',
        short: 'f',
        read: value.boolean,
        help: 'Go on printing until the task ends.',
      },
    ],
  },
  attach: {
    usage: 'attach DIR',
    summary:
      "Watch the live tmux session, read-only. It shows Claude Code's raw events; Ctrl-b d leaves.",
    takesDirectory: true,
    flags: [],
  },
} as const satisfies Record<string, Command>

export type CommandName = keyof typeof COMMANDS

export const isSwitch = (flag: Flag): boolean => flag.read === value.boolean

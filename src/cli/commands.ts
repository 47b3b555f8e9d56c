import { ALL_INPUTS, BATCH_INPUTS, INPUTS, type Input } from '../options/inputs.js'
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

/** The inputs that `resume` cannot change, as they are settled when a task is created. */
const FIXED: readonly Input[] = [INPUTS.name, INPUTS.runAsCommand, INPUTS.base, ...BATCH_INPUTS]

export const COMMANDS = {
  run: {
    usage: 'run [--<input> VALUE]… [--out DIR] [--json]',
    summary: 'Run a task, or a file of tasks, in tmux and see it through to the end.',
    takesDirectory: false,
    flags: [...inputs, out, json],
  },
  resume: {
    usage: 'resume DIR|checkpoint.bin [--prompt TEXT] [--<input> VALUE]… [--out DIR] [--json]',
    summary:
      'Take a task up again in the same conversation. --prompt is an answer or a follow-up. --out, --working-directory, --deliver and --branch-prefix are for a checkpoint only.',
    takesDirectory: true,
    flags: [...inputs.filter((input) => !FIXED.includes(input)), out, json],
  },
  status: {
    usage: 'status DIR [--json]',
    summary: 'Show where a task or a batch stands.',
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
  report: {
    usage: 'report DIR [--shards N] [--json]',
    summary:
      'Print one Markdown table of every batch in or directly under DIR, such as the artifacts of shards.',
    takesDirectory: true,
    flags: [
      {
        name: 'shards',
        read: value.integer(1),
        help: 'How many batches to expect. With fewer, the table says so and the command fails.',
      },
      { ...json, help: 'Print them as one batch.json.' },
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

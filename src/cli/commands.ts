import { ALL_INPUTS, BATCH_INPUTS, type Input, INPUTS } from '../options/inputs.js'
import * as value from '../options/values.js'

export interface Flag extends Input {
  readonly short?: string
}

interface Command {
  readonly usage: string
  readonly summary: string
  readonly takes: 'nothing' | 'task' | 'task and text' | 'task and note' | 'optional task'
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
const detach: Flag = {
  name: 'detach',
  read: value.boolean,
  help: "Print the task's name and return. The task goes on in the background.",
}
const inputs = ALL_INPUTS.filter(({ isActionOnly }) => !isActionOnly)

/** The inputs that `resume` cannot change, as they are settled when a task is created. */
const FIXED: readonly Input[] = [
  INPUTS.name,
  INPUTS.runAsCommand,
  INPUTS.plan,
  INPUTS.base,
  INPUTS.dryRun,
  ...BATCH_INPUTS,
]

/** The inputs that `doctor` takes from a workflow, or as flags. */
export const DOCTOR_INPUTS: readonly Input[] = [
  INPUTS.setup,
  INPUTS.verify,
  INPUTS.verifyTimeoutMs,
  INPUTS.workingDirectory,
  INPUTS.isolation,
  INPUTS.allowedHosts,
  INPUTS.passEnv,
  INPUTS.writablePaths,
  INPUTS.allowedTools,
  INPUTS.disallowedTools,
  INPUTS.claudePath,
]

export const COMMANDS = {
  run: {
    usage: 'run [--<input> VALUE]… [--out DIR] [--detach] [--json]',
    summary: 'Run a task, or a file of tasks, in tmux and see it through to the end.',
    takes: 'nothing',
    flags: [...inputs, out, detach, json],
  },
  resume: {
    usage: 'resume TASK|checkpoint.bin [--prompt TEXT] [the flags of run]',
    summary:
      'Take a task up again in the same conversation. --prompt is an answer or a follow-up. --out, --working-directory, --deliver and --branch-prefix are for a checkpoint only.',
    takes: 'task',
    flags: [...inputs.filter((input) => !FIXED.includes(input)), out, detach, json],
  },
  approve: {
    usage: 'approve TASK [NOTE]',
    summary:
      'Carry out the plan that waits, in the same conversation. `resume --prompt` has it revised.',
    takes: 'task and note',
    flags: [detach, json],
  },
  status: {
    usage: 'status TASK [--json]',
    summary: 'Show where a task or a batch stands.',
    takes: 'task',
    flags: [{ ...json, help: 'Print the manifest.' }],
  },
  tail: {
    usage: 'tail TASK [-n N] [-f]',
    summary: 'Print the end of output.log.',
    takes: 'task',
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
    usage: 'report [TASK|DIR] [--shards N] [--json]',
    summary:
      "Print one Markdown report, with the spend by day and by task, of the tasks and batches in or directly under DIR, such as the artifacts of shards. By default, of this machine's.",
    takes: 'optional task',
    flags: [
      {
        name: 'shards',
        read: value.integer(1),
        help: 'How many batches to expect. With fewer, the table says so and the command fails.',
      },
      { ...json, help: 'Print them as one batch.json.' },
    ],
  },
  outcomes: {
    usage: 'outcomes [--since 30d] [--json]',
    summary:
      "Show what became of this repository's pull requests from Longhaul. It reads GitHub with GH_TOKEN.",
    takes: 'nothing',
    flags: [
      {
        name: 'since',
        read: value.line,
        help: 'Those that were opened within this time. By default 30d.',
      },
      { ...json, help: 'Print the figures and each pull request as JSON.' },
    ],
  },
  attach: {
    usage: 'attach TASK [--raw]',
    summary: "Watch the log in the task's tmux session, read-only. Ctrl-b d leaves.",
    takes: 'task',
    flags: [
      {
        name: 'raw',
        read: value.boolean,
        help: "Show Claude Code's own events, which are not redacted.",
      },
    ],
  },
  list: {
    usage: 'list [--json]',
    summary: "Show this machine's tasks, newest first.",
    takes: 'nothing',
    flags: [{ ...json, help: 'Print an array of their manifests.' }],
  },
  say: {
    usage: 'say TASK TEXT',
    summary: 'Send a message to a running task. The agent reads it at its next step.',
    takes: 'task and text',
    flags: [],
  },
  wait: {
    usage: 'wait TASK',
    summary: 'Wait until a task or a batch has ended, and exit as `run` does.',
    takes: 'task',
    flags: [],
  },
  diff: {
    usage: 'diff TASK',
    summary: "Print a task's change as a patch.",
    takes: 'task',
    flags: [],
  },
  apply: {
    usage: 'apply TASK',
    summary: "Put a task's change into this checkout, or change nothing if it does not fit.",
    takes: 'task',
    flags: [],
  },
  stop: {
    usage: 'stop TASK',
    summary: 'End a task or a batch in order, and wait for that. The work is kept.',
    takes: 'task',
    flags: [],
  },
  clean: {
    usage: 'clean [TASK] [--older-than DURATION] [--force]',
    summary: 'Remove the tasks that have ended, or one of them.',
    takes: 'optional task',
    flags: [
      {
        name: 'older-than',
        read: value.line,
        help: 'Only those that ended this long ago, such as 12h or 30d.',
      },
      {
        name: 'force',
        read: value.boolean,
        help: 'Also those that are parked, or whose work is on no branch. Never one that runs.',
      },
    ],
  },
  init: {
    usage: 'init [--convert FILE] [--action OWNER/longhaul@v1] [--out FILE]',
    summary:
      'Write a workflow for this repository, and print what is left to do. It overwrites nothing.',
    takes: 'nothing',
    flags: [
      {
        name: 'convert',
        read: value.line,
        help: 'Translate this workflow of claude-code-action, and list what could not be carried over.',
      },
      { name: 'action', read: value.line, help: 'What the workflow is to name in `uses`.' },
      {
        name: 'out',
        read: value.line,
        help: 'The file to write, or - to print it. By default a new one in .github/workflows.',
      },
    ],
  },
  doctor: {
    usage: 'doctor [--workflow FILE] [--setup COMMAND] [--verify COMMAND]',
    summary:
      'Say what this machine and this repository lack. It reads the workflows and makes a dry run with their `setup` and `verify`. No model is called.',
    takes: 'nothing',
    flags: [
      {
        name: 'workflow',
        read: value.line,
        help: 'The workflow to check. By default all that use Longhaul.',
      },
      ...DOCTOR_INPUTS,
    ],
  },
} as const satisfies Record<string, Command>

export type CommandName = keyof typeof COMMANDS

export const isSwitch = (flag: Flag): boolean => flag.read === value.boolean

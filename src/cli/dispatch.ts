import { BadInput, problemsOf } from '../options/settings.js'
import { TaskBusy } from '../record/directory/lock.js'
import type { Environment } from '../system/environment.js'
import { type Invocation, isOn, readCommandLine } from './command-line.js'
import type { CommandName } from './commands.js'
import { help, VERSION } from './help.js'
import { complain, print } from './terminal.js'

type Command = (invocation: Invocation, environment: Environment) => number | Promise<number>

/** Each command is loaded when it is called, so that none waits for the code of the others. */
const COMMANDS: Record<CommandName, () => Promise<Command>> = {
  run: async () => (await import('./run.js')).run,
  resume: async () => (await import('./resume.js')).resume,
  approve: async () => (await import('./resume.js')).resume,
  outcomes: async () => (await import('./outcomes.js')).outcomes,
  status: async () => (await import('./status.js')).status,
  tail: async () => (await import('./tail.js')).tail,
  attach: async () => (await import('./attach.js')).attach,
  list: async () => (await import('./list.js')).list,
  say: async () => (await import('./steer.js')).say,
  stop: async () => (await import('./steer.js')).stop,
  wait: async () => (await import('./wait.js')).wait,
  diff: async () => (await import('./change.js')).diff,
  apply: async () => (await import('./change.js')).apply,
  clean: async () => (await import('./clean.js')).clean,
  report: async () => (await import('./report.js')).report,
  init: async () => (await import('./init/init.js')).init,
  doctor: async () => (await import('./doctor.js')).doctor,
}

async function carryOut(args: string[], environment: Environment): Promise<number> {
  const line = readCommandLine(args)
  if (line.kind !== 'command') {
    print(line.kind === 'version' ? `${VERSION}\n` : help(line.topic))
    return 0
  }
  if (process.platform === 'win32') {
    throw new BadInput('Longhaul needs tmux, so it does not run on Windows: use WSL.')
  }
  if (isOn(line, 'detach')) {
    const { detach, DETACHED_VARIABLE } = await import('./detach.js')
    if (!environment[DETACHED_VARIABLE]) return detach(line, args, environment)
  }
  return (await COMMANDS[line.name]())(line, environment)
}

/** Runs the command that `args` name, says what went wrong, and returns the exit code. */
export const dispatch = (args: string[], environment: Environment): Promise<number> =>
  carryOut(args, environment).catch((error: unknown) => {
    for (const problem of problemsOf(error)) complain(problem)
    return error instanceof BadInput || error instanceof TaskBusy ? 2 : 1
  })

import type { Environment } from '../system/environment.js'
import { runProgram } from '../system/program.js'
import { serverArgs, type TmuxServer } from './server.js'

/**
 * Makes a window that runs `argv` the current one of a running session, beside the agent's own. False
 * if the session has ended. The window ends with the attempt, as it inherits the task's tag.
 */
export async function showWindow(
  server: TmuxServer,
  name: string,
  argv: readonly string[],
  environment: Environment,
): Promise<boolean> {
  const session = `=${server.sessionName}:`
  const tmux = async (...args: string[]): Promise<boolean> => {
    const program = {
      argv: ['tmux', ...serverArgs(server), ...args] as const,
      cwd: '/',
      timeoutMs: 10_000,
    }
    return (await runProgram(program, environment)).exitCode === 0
  }
  // tmux takes an argument that ends in a semicolon for the end of its command.
  const words = argv.map((word) => word.replace(/;$/, '\\;'))
  const isShown =
    (await tmux('select-window', '-t', `${session}=${name}`)) ||
    (await tmux('new-window', '-t', session, '-n', name, '-c', '/', '--', ...words))
  const status = ` ${name}, read-only. Ctrl-b d leaves, and the task goes on.`
  return isShown && tmux('set-option', '-t', session, 'status-format[0]', status)
}

import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { BadInput } from '../options/settings.js'
import type { TaskDirectory } from '../record/directory/task-directory.js'
import { describeTask } from '../report/terminal.js'
import { sleep } from '../system/clock.js'
import { type Environment, without } from '../system/environment.js'
import { ATTEMPT_FILES } from '../tmux/attempt-files.js'
import { attachArgs } from '../tmux/server.js'
import { showWindow } from '../tmux/viewer.js'
import { type Invocation, isOn } from './command-line.js'
import { isDriven, manifestOf, openDirectory } from './open-task.js'
import { print, printAside, screenOf } from './terminal.js'

const POLL_MS = 250
const LINES = '200'

/** Shows each of the task's attempts in its tmux session, until the person leaves or the task ends. */
export async function attach(invocation: Invocation, environment: Environment): Promise<number> {
  const isRaw = isOn(invocation, 'raw')
  const directory = openDirectory(invocation, environment)
  const { status, pid, tmux_socket: socket, session_name: sessionName } = manifestOf(directory)
  if (!isDriven(directory) && (pid === null || !existsSync(socket))) {
    throw new Error(
      `the task has no running session (${status}). Read it with: longhaul tail ${directory.path}`,
    )
  }
  if (!process.stdin.isTTY)
    throw new BadInput('attach needs a terminal. Use `longhaul tail -f` instead.')
  // tmux refuses to nest while $TMUX is set, although this is another server.
  const env = without(environment, /^TMUX$/)
  const server = { socket, sessionName }
  const screen = screenOf(process.stdout, environment)
  const log = [
    'env',
    screen.hasColour ? 'FORCE_COLOR=1' : 'NO_COLOR=1',
    process.execPath,
    process.argv[1] ?? '',
    'tail',
    directory.path,
    '-f',
    '-n',
    LINES,
  ]

  let isWaiting = false
  do {
    const { pid: agentPid, attempts } = manifestOf(directory)
    const [name, argv] = isRaw
      ? ['raw events', rawEvents(directory, attempts.length)]
      : ['log', log]
    if (agentPid !== null && (await showWindow(server, name, argv, env))) {
      const tmux = spawn('tmux', attachArgs(server), { env, stdio: 'inherit' })
      await once(tmux, 'exit')
      // A session that is still there was left by the person.
      if (await showWindow(server, name, argv, env)) return tmux.exitCode ?? 1
      isWaiting = false
    } else if (!isWaiting) {
      isWaiting = true
      printAside('No attempt runs now. Waiting for the next, or for the end; Ctrl-C leaves.\n')
    }
    await sleep(POLL_MS)
  } while (isDriven(directory))
  print(describeTask(manifestOf(directory), directory.path, screen))
  return 0
}

const rawEvents = (directory: TaskDirectory, attempt: number): string[] => [
  ...['tail', '-n', LINES, '-f'],
  join(directory.attempt(attempt), ATTEMPT_FILES.capture),
]

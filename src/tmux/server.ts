import { lstatSync, mkdirSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { MachineState } from '../task/machine-state.js'

/** A task's own tmux server. A shared one would give every pane the first client's environment. */
export type TmuxServer = MachineState['tmux']

/** A socket's path may take 104 bytes on macOS. */
const MAX_SOCKET_BYTES = 100

export function planServer(tag: string, temporaryDir: string): TmuxServer {
  const sessionName = `longhaul-${tag}`
  const preferred = join(temporaryDir, sessionName, 'tmux')
  // tmux puts the path into $TMUX, between commas, and some versions expand formats in it.
  const isUsable = /^\/[\w./-]+$/.test(preferred) && preferred.length <= MAX_SOCKET_BYTES
  return { socket: isUsable ? preferred : join('/tmp', sessionName, 'tmux'), sessionName }
}

export function makeSocketDirectory({ socket }: TmuxServer): void {
  const directory = dirname(socket)
  mkdirSync(directory, { recursive: true, mode: 0o700 })
  if (lstatSync(directory).uid !== process.getuid?.()) {
    throw new Error(`${directory} belongs to another user. Remove it.`)
  }
  rmSync(socket, { force: true })
}

export function removeSocket({ socket }: TmuxServer): void {
  rmSync(dirname(socket), { recursive: true, force: true })
}

export const serverArgs = ({ socket }: TmuxServer): string[] => ['-S', socket, '-f', '/dev/null']

/** The `=` asks for this very name; without it a target matches by prefix. */
export const attachArgs = (server: TmuxServer): string[] => [
  ...serverArgs(server),
  ...['attach-session', '-r', '-t', `=${server.sessionName}`],
]

export const TMUX_REMEDY =
  'Install it with `sudo apt-get install tmux`, `brew install tmux` or your own package manager.'

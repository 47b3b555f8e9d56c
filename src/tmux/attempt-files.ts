/** The files of one attempt, as src/programs/wrapper.sh knows them too. Each has one writer. */
export const ATTEMPT_FILES = {
  /** By the monitor, before the launch. `command` holds a pid file, the directory and argv, each ending in NUL. */
  wrapper: 'wrapper.sh',
  command: 'command',
  /** By the monitor. It holds the files 1, 2, … for stdin, and the lease. */
  inbox: 'inbox',
  /** By pipe-pane. */
  capture: 'capture',
  /** By the monitor, where the key is proxied: what the API's figures add up to. */
  metered: 'metered',
  /** By the wrapper, and `pid` by a launcher if there is one. `done` means ended, not succeeded. */
  wrapperPid: 'wrapper_pid',
  feederPid: 'feeder_pid',
  launcherPid: 'launcher_pid',
  pid: 'pid',
  stderr: 'stderr',
  exitCode: 'exit_code',
  done: 'done',
} as const

export const CLOSING_MARKER = 'longhaul: end of capture'

/** Paths reach tmux and the shell in this variable, so that neither ever parses one. */
export const DIRECTORY_VARIABLE = 'LONGHAUL_ATTEMPT_DIR'

/** The monitor fills this file in the inbox, and the feeder empties it, about once a second. */
export const LEASE_FILE = 'lease'

import { appendFileSync, existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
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

const RENEW_MS = 400

/** The files from which the wrapper feeds a running program's stdin. They outlast the monitor. */
export class Inbox {
  #renewedAtMs = -Infinity

  constructor(private readonly directory: string) {}

  create(): void {
    mkdirSync(this.directory, { mode: 0o700 })
  }

  /** Files are numbered from 1. One that is there already is left alone, so none is sent twice. */
  put(number: number, lines: string): void {
    const path = join(this.directory, String(number))
    if (existsSync(path)) return
    writeFileSync(`${path}.tmp`, lines, { mode: 0o600 })
    renameSync(`${path}.tmp`, path)
  }

  /** Tells the feeder that a monitor is there to close stdin. */
  renewLease(): void {
    if (performance.now() - this.#renewedAtMs < RENEW_MS) return
    this.#renewedAtMs = performance.now()
    // ext4 sends a file to the disk at once if it is truncated and written again.
    appendFileSync(join(this.directory, LEASE_FILE), '1', { mode: 0o600 })
  }
}

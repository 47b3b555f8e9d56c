import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { waitUntil } from '../system/clock.js'
import { readNumber } from '../system/files.js'
import {
  findSame,
  type ProcessEntry,
  type ProcessId,
  processTable,
} from '../system/process-table.js'
import { type Command, runProgram } from '../system/program.js'
import { readProgram } from '../system/programs.js'
import { findProcesses, signalProcess, stopProcesses } from '../system/stop-processes.js'
import { ATTEMPT_FILES, DIRECTORY_VARIABLE, Inbox } from './attempt-files.js'
import { makeSocketDirectory, serverArgs, type TmuxServer } from './server.js'

const WRAPPER_SCRIPT = readProgram('wrapper.sh')
/** With `stopLeftovers` after them, these fit into the 7.5 s that the runner gives a cancelled step. */
const TERM_GRACE_MS = 2500
const KILL_GRACE_MS = 500

/** Without /proc, each check starts a process. */
const LIVENESS_MS = 250

/** Its environment must carry the session's tag. */
export interface Launch extends Command {
  /** The start of stdin, which stays open for what is put into the inbox. */
  readonly stdin: string
}

/** One program in a fresh tmux session. All that is known of it is in files, so it can be adopted. */
export class CapturedSession {
  readonly inbox: Inbox
  #wrapper: ProcessId | undefined
  #program: ProcessId | undefined
  #feeder: ProcessId | undefined
  #descendants: readonly ProcessId[] = []
  #seen: { readonly atMs: number; readonly program?: ProcessEntry } = { atMs: 0 }

  constructor(
    private readonly directory: string,
    private readonly server: TmuxServer,
    private readonly tag: string,
  ) {
    this.inbox = new Inbox(this.path('inbox'))
  }

  path(name: keyof typeof ATTEMPT_FILES): string {
    return join(this.directory, ATTEMPT_FILES[name])
  }

  /** Returns what tmux said if it failed. */
  async launch(launch: Launch): Promise<string | undefined> {
    const { argv, cwd, environment, writesPid, stdin } = launch
    const write = (name: keyof typeof ATTEMPT_FILES, content: string): void => {
      writeFileSync(this.path(name), content, { mode: 0o600 })
    }
    write('wrapper', WRAPPER_SCRIPT)
    // A launcher may be root, and the file has to stay this user's.
    if (writesPid) write('pid', '')
    write('command', [this.path(writesPid ? 'launcherPid' : 'pid'), cwd, ...argv, ''].join('\0'))
    this.inbox.create()
    this.inbox.put(1, stdin)
    write('capture', '')
    makeSocketDirectory(this.server)
    const inDirectory = (name: string): string => `"$${DIRECTORY_VARIABLE}/${name}"`
    const args = [
      ...serverArgs(this.server),
      ...['new-session', '-d', '-s', this.server.sessionName, '-P', '-F', '#{pane_pid}'],
      // -p keeps bash from reading $BASH_ENV and the like.
      ...['bash', '-p', '-c', `. ${inDirectory(ATTEMPT_FILES.wrapper)}`],
      // In the same call, or the first lines would be printed before the pipe is there.
      ...[';', 'pipe-pane', `exec cat >>${inDirectory(ATTEMPT_FILES.capture)}`],
    ]
    const { exitCode, stdout, stderr } = await runProgram(
      { argv: ['tmux', ...args], cwd: this.directory, timeoutMs: 30_000 },
      { ...environment, [DIRECTORY_VARIABLE]: this.directory },
    )
    const panePid = parseInt(String(stdout))
    if (exitCode !== 0 || Number.isNaN(panePid)) return stderr.trim() || 'it gave no answer'
    this.#wrapper = processTable.find(panePid)
    return undefined
  }

  /** Takes over a session that another monitor launched. A recorded pid counts only if it is ours. */
  adopt(): this {
    const ours = findProcesses(this.tag)
    const recorded = (name: 'wrapperPid' | 'pid'): ProcessId | undefined =>
      ours.find(({ pid }) => pid === readNumber(this.path(name)))
    this.#wrapper = recorded('wrapperPid')
    this.#program = recorded('pid')
    return this
  }

  /** The program, if it runs yet and still. The done file counts at once, liveness at a slower pace. */
  look(): ProcessEntry | 'ended' | undefined {
    if (existsSync(this.path('done'))) return 'ended'
    if (!this.#seen.program || Date.now() - this.#seen.atMs >= LIVENESS_MS) {
      if (this.#hasEnded()) return 'ended'
      this.#seen = { atMs: Date.now(), program: this.#findProgram() }
    }
    return this.#seen.program
  }

  /** A wrapper that was killed never writes the done file. */
  #hasEnded(): boolean {
    return existsSync(this.path('done')) || !this.#wrapper || !findSame(this.#wrapper)
  }

  #belowWrapper(name: 'pid' | 'feederPid'): ProcessId | undefined {
    const pid = readNumber(this.path(name))
    const found = pid === undefined ? undefined : processTable.find(pid)
    let above = found
    while (above && above.parent !== this.#wrapper?.pid) above = processTable.find(above.parent)
    return above && found
  }

  #findProgram(): ProcessEntry | undefined {
    this.#program ??= this.#belowWrapper('pid')
    return this.#program && findSame(this.#program)
  }

  /** Whether what is put into the inbox still reaches the program. */
  isStdinOpen(): boolean {
    this.#feeder ??= this.#belowWrapper('feederPid')
    return this.#feeder !== undefined && findSame(this.#feeder) !== undefined
  }

  closeStdin(): void {
    if (this.isStdinOpen() && this.#feeder) signalProcess(this.#feeder, 'SIGKILL')
  }

  /** Once the program is gone, only this tells its children whose environment is hidden or emptied. */
  rememberDescendants(): void {
    this.#descendants = findProcesses(undefined, this.#known())
  }

  #known(): ProcessId[] {
    return [this.#wrapper, this.#program, ...this.#descendants].filter((id) => id !== undefined)
  }

  exitCode(): number | undefined {
    return readNumber(this.path('exitCode'))
  }

  /** Gives the program the chance to end its tools and save its transcript, then insists. */
  async stop(): Promise<void> {
    await waitUntil(() => this.#findProgram() !== undefined || this.#hasEnded(), KILL_GRACE_MS)
    this.rememberDescendants()
    const ask = (graceMs: number, ...signals: NodeJS.Signals[]): Promise<boolean> => {
      for (const signal of signals) if (this.#program) signalProcess(this.#program, signal)
      return waitUntil(() => this.#hasEnded(), graceMs)
    }
    if (await ask(TERM_GRACE_MS, 'SIGTERM', 'SIGCONT')) return
    if (await ask(KILL_GRACE_MS, 'SIGKILL')) return
    // The wrapper or tmux is stuck as well. Forgetting it ends the attempt, and `stopLeftovers` finds it.
    this.#wrapper = undefined
    this.#seen = { atMs: 0 }
  }

  /** Stops all that is left, the tmux server and tool shells in sessions of their own too. */
  async stopLeftovers(): Promise<ProcessId[]> {
    return stopProcesses(this.tag, { known: this.#known() })
  }
}

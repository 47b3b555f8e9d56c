import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { errorCode, errorMessage } from '../../system/errors.js'
import { namesIn, replaceFile } from '../../system/files.js'

/** What people read, and all that is uploaded. Everything else in the directory is unredacted. */
const REPORT_FILES = {
  log: 'output.log',
  manifest: 'manifest.json',
  patch: 'changes.patch',
  prompt: 'prompt.md',
} as const

const CHECKPOINT_FILE = 'checkpoint.bin'
const WORK_TREE = 'work-tree'
const LEFTOVERS = 'leftovers'

/** The folder that holds what a job knows beyond its tasks. No task's folder starts with a dot. */
export const JOB_FOLDER = '.batch'

const OWN_NAMES = [
  JOB_FOLDER,
  'state',
  'attempts',
  '.gitignore',
  CHECKPOINT_FILE,
  WORK_TREE,
  LEFTOVERS,
  ...Object.values(REPORT_FILES),
]

/** Room for the last log lines and the manifest, should the disk fill up. */
const RESERVE_BYTES = 512 * 1024

/** A task's output directory. It holds all that a monitor knows, and outlives tmux. */
export class TaskDirectory {
  /** What is saved under state/ is also saved in `backup`, in case the agent deletes that folder. */
  constructor(
    readonly path: string,
    readonly backup?: string,
  ) {}

  /** Returns the real path. Throws a sentence for a person if `path` cannot take a new task. */
  static create(path: string): string {
    if (existsSync(join(path, 'state'))) {
      throw new Error(
        `${path} holds a task already. Use \`longhaul resume\`, or another directory.`,
      )
    }
    const taken = OWN_NAMES.find((name) => existsSync(join(path, name)))
    if (taken) throw new Error(`${path} holds ${taken} already. Choose another directory.`)
    try {
      mkdirSync(path, { recursive: true, mode: 0o700 })
      // Not recursive, so that of two tasks that start at once only one gets the directory.
      mkdirSync(join(path, 'state'), { mode: 0o700 })
      chmodSync(path, 0o700)
    } catch (cause) {
      const why = errorCode(cause) === 'ENOSPC' ? 'the disk is full' : errorMessage(cause)
      throw new Error(`${path} cannot be used (${why}). Choose another directory.`, { cause })
    }
    // Inside a work tree, this keeps the raw capture out of the patch and the agent's commits.
    writeFileSync(
      join(path, '.gitignore'),
      OWN_NAMES.map((name) => `/${name}\n/${name}.*.tmp\n`).join(''),
    )
    return realpathSync(path)
  }

  /** Undoes `create`. Whatever else the directory holds stays. */
  clear(): void {
    for (const name of OWN_NAMES) rmSync(join(this.path, name), { recursive: true, force: true })
  }

  /** The files that may be uploaded. */
  reports(): string[] {
    const leftovers = namesIn(this.leftovers)
    return [...Object.values(REPORT_FILES), ...leftovers.map((name) => join(LEFTOVERS, name))]
      .map((name) => join(this.path, name))
      .filter(existsSync)
  }

  report(name: keyof typeof REPORT_FILES): string {
    return join(this.path, REPORT_FILES[name])
  }

  /** Patches of the work that is not in changes.patch. */
  get leftovers(): string {
    return join(this.path, LEFTOVERS)
  }

  get checkpoint(): string {
    return join(this.path, CHECKPOINT_FILE)
  }

  /** The work tree of a task that does not work in the user's checkout. */
  get workTree(): string {
    return join(this.path, WORK_TREE)
  }

  private(name: string): string {
    return join(this.path, 'state', name)
  }

  /** Files that Claude Code has to read. An isolated agent sees nothing else of state/. */
  get forAgent(): string {
    return this.private('for-agent')
  }

  /** Where Longhaul lays out copies and git folders for `verify` and commit hooks. */
  get forChecks(): string {
    return this.private('for-checks')
  }

  attempt(number: number): string {
    const path = join(this.path, 'attempts', String(number))
    mkdirSync(path, { recursive: true, mode: 0o700 })
    return path
  }

  holdsTask(): boolean {
    return existsSync(this.private('task.json'))
  }

  /** Writes a private JSON file. */
  save(name: string, value: unknown): void {
    const json = JSON.stringify(value)
    if (this.backup !== undefined) {
      mkdirSync(this.backup, { recursive: true, mode: 0o700 })
      replaceFile(join(this.backup, name), json)
    }
    replaceFile(this.private(name), json)
  }

  /** Puts the saved files back, and says whether there were any. */
  restoreBackup(): boolean {
    if (this.backup === undefined || !existsSync(this.backup)) return false
    mkdirSync(this.private(''), { recursive: true, mode: 0o700 })
    cpSync(this.backup, this.private(''), { recursive: true })
    return true
  }

  reserveSpace(): void {
    writeFileSync(this.private('reserve'), Buffer.alloc(RESERVE_BYTES))
  }

  releaseSpace(): void {
    rmSync(this.private('reserve'), { force: true })
  }
}

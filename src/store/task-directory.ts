import { chmodSync, existsSync, mkdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { errorCode, errorMessage } from '../system/errors.js'
import { readIfPresent, replaceFile } from '../system/files.js'

/** What people read, and all that is uploaded. Everything else in the directory is unredacted. */
const REPORT_FILES = {
  log: 'output.log',
  manifest: 'manifest.json',
  patch: 'changes.patch',
} as const

const CHECKPOINT_FILE = 'checkpoint.bin'
const WORK_TREE = 'work-tree'

const OWN_NAMES = [
  'state',
  'attempts',
  '.gitignore',
  CHECKPOINT_FILE,
  WORK_TREE,
  ...Object.values(REPORT_FILES),
]

/** Room for the last log lines and the manifest, should the disk fill up. */
const RESERVE_BYTES = 512 * 1024

/** A task's output directory. It holds all that a monitor knows, and outlives tmux. */
export class TaskDirectory {
  constructor(readonly path: string) {}

  /** Throws a sentence for a person if `path` cannot take a new task. */
  static create(path: string): TaskDirectory {
    if (existsSync(join(path, 'state'))) {
      throw new Error(
        `${path} holds a task already. Use \`longhaul resume\`, or another directory.`,
      )
    }
    const taken = OWN_NAMES.find((name) => existsSync(join(path, name)))
    if (taken) throw new Error(`${path} holds a ${taken} already. Choose another directory.`)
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
    return new TaskDirectory(realpathSync(path))
  }

  /** The files that may be uploaded. */
  reports(): string[] {
    return Object.values(REPORT_FILES)
      .map((name) => join(this.path, name))
      .filter(existsSync)
  }

  report(name: keyof typeof REPORT_FILES): string {
    return join(this.path, REPORT_FILES[name])
  }

  get checkpoint(): string {
    return join(this.path, CHECKPOINT_FILE)
  }

  /** For a task that does not work in the user's checkout. */
  get workTree(): string {
    return join(this.path, WORK_TREE)
  }

  private(name: string): string {
    return join(this.path, 'state', name)
  }

  attempt(number: number): string {
    const path = join(this.path, 'attempts', String(number))
    mkdirSync(path, { recursive: true, mode: 0o700 })
    return path
  }

  /** A private JSON file. Only Longhaul writes these, so the caller knows the type. */
  load(name: string): unknown {
    const text = readIfPresent(this.private(`${name}.json`))
    return text === undefined ? undefined : JSON.parse(text)
  }

  save(name: string, value: unknown): void {
    replaceFile(this.private(`${name}.json`), JSON.stringify(value))
  }

  reserveSpace(): void {
    writeFileSync(this.private('reserve'), Buffer.alloc(RESERVE_BYTES))
  }

  releaseSpace(): void {
    rmSync(this.private('reserve'), { force: true })
  }
}

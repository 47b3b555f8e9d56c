import {
  appendFileSync,
  chmodSync,
  existsSync,
  mkdirSync,
  realpathSync,
  writeFileSync,
} from 'node:fs'
import { basename, join } from 'node:path'
import * as v from 'valibot'
import type { JobContext } from '../forge/job-context.js'
import { isBatch } from '../options/parse-inputs.js'
import type { Settings } from '../options/settings.js'
import { readIfPresent, replaceFile } from '../system/files.js'
import { safeName } from '../task/identity.js'
import { type Batch, type Manifest, toBatch } from '../task/manifest.js'
import type { Lockable } from './directory/lock.js'
import { readBatchFile, readManifest, writeReport } from './directory/manifest-file.js'
import { JOB_FOLDER, TaskDirectory } from './directory/task-directory.js'
import { stateLost } from './task-writer.js'
import { openTask, type Task } from './task.js'

const BATCH_FILE = 'batch.json'

/** The folder of a single task is the job's directory itself. */
const SINGLE = '.'

const number = v.number()

/** plan.json. The names here are frozen. */
const StoredPlan = v.object({
  concurrency: number,
  shard: v.optional(v.object({ index: number, count: number })),
  model: v.optional(v.string()),
  maxLimitWaitMs: number,
  /** The budget that the tasks share. A single task has only its own cap. */
  maxCostUsd: v.optional(number),
  checkpointIntervalMs: v.optional(number),
  deadlineMs: number,
  deadlineAtMs: number,
  artifactName: v.optional(v.string()),
  retentionDays: v.optional(number),
  /** The tasks' folders, in the order in which the tasks start. */
  folders: v.array(v.string()),
  /** For each dependant, the folders of the tasks that it needs. They stand before it in `folders`. */
  chains: v.optional(
    v.array(v.object({ folder: v.string(), needs: v.array(v.string()) })),
    () => [],
  ),
  /** What the job was called, by which the commands find a batch. */
  name: v.optional(v.string()),
})

export type JobPlan = v.InferOutput<typeof StoredPlan>

const planFor = (settings: Settings, folders: string[], budget?: number | 'none'): JobPlan =>
  v.parse(StoredPlan, {
    ...settings,
    maxCostUsd: budget === 'none' ? undefined : budget,
    deadlineAtMs: Date.now() + settings.deadlineMs,
    folders,
  })

/**
 * The tasks that one step or one command runs, and their directory. A batch has batch.json and a
 * folder for each task. A single task is a batch of one that has the directory to itself.
 */
export class Job {
  private constructor(
    readonly path: string,
    readonly plan: JobPlan,
    readonly keepsBackups = true,
  ) {}

  /** Throws a sentence for a person if `path` cannot take a new job. */
  static create(path: string, settings: Settings): Job {
    const job = isBatch(settings)
      ? new Job(createBatchDirectory(path), planFor(settings, [], settings.maxCostUsd))
      : new Job(TaskDirectory.create(path), planFor(settings, [SINGLE]))
    mkdirSync(job.private(''), { recursive: true, mode: 0o700 })
    return job
  }

  /** The job in `path`, or undefined unless its tasks have all been created. */
  static open(path: string): Job | undefined {
    const json = readIfPresent(join(path, JOB_FOLDER, 'plan.json'))
    return json === undefined ? undefined : new Job(path, v.parse(StoredPlan, JSON.parse(json)))
  }

  /** A new job for a task that exists already. */
  static around({ path }: TaskDirectory, settings: Settings): Job {
    return new Job(path, planFor(settings, [SINGLE]), false)
  }

  get isBatch(): boolean {
    return this.plan.folders[0] !== SINGLE
  }

  /** The path of batch.json, or of a single task's manifest.json. */
  get reportPath(): string {
    return this.isBatch ? join(this.path, BATCH_FILE) : this.#directory(SINGLE).report('manifest')
  }

  /** Whoever runs the job holds this lock, so that others can tell when its monitor is gone. */
  get lock(): Lockable {
    return this.isBatch ? this : this.#directory(SINGLE)
  }

  private(name: string): string {
    return join(this.path, JOB_FOLDER, name)
  }

  #directory(folder: string): TaskDirectory {
    const backup = this.keepsBackups ? this.private(join('backup', folder)) : undefined
    return new TaskDirectory(join(this.path, folder), backup)
  }

  directories(): TaskDirectory[] {
    return this.plan.folders.map((folder) => this.#directory(folder))
  }

  /** The tasks of this job that a task needs. */
  needsOf({ path }: TaskDirectory): TaskDirectory[] {
    const chain = this.plan.chains.find(({ folder }) => folder === basename(path))
    return chain?.needs.map((folder) => this.#directory(folder)) ?? []
  }

  addNeeds(task: TaskDirectory, needs: readonly TaskDirectory[]): void {
    const folderOf = ({ path }: TaskDirectory): string => basename(path)
    if (needs.length > 0)
      this.plan.chains.push({ folder: folderOf(task), needs: needs.map(folderOf) })
  }

  /** Returns the directory for a new task. Parked tasks from different workflows may have one name. */
  add(name: string): TaskDirectory {
    if (!this.isBatch && !this.#directory(SINGLE).holdsTask()) return this.#directory(SINGLE)
    const stem = safeName(name)
    let folder = stem
    for (let count = 2; existsSync(join(this.path, folder)); count++) folder = `${stem}--${count}`
    this.plan.folders.push(folder)
    appendFileSync(join(this.path, '.gitignore'), `/${folder}\n`)
    TaskDirectory.create(join(this.path, folder))
    return this.#directory(folder)
  }

  savePlan(): void {
    replaceFile(this.private('plan.json'), JSON.stringify(this.plan))
  }

  /** A task whose state was deleted or damaged is opened from its backup, and fails. */
  openTask(directory: TaskDirectory, context: JobContext): Task {
    try {
      return openTask(directory, context, this.isBatch)
    } catch (error) {
      if (!directory.restoreBackup()) throw error
      const task = openTask(directory, context, this.isBatch)
      const outcome = (task.writer.fault = stateLost(directory))
      if (task.state.agent.phase.kind === 'finished') task.apply({ kind: 'aborted', outcome })
      return task
    }
  }

  /** The batch as its tasks' manifests have it. */
  toBatch(tasks = this.directories().flatMap((task) => readManifest(task) ?? [])): Batch {
    const { shard } = this.plan
    return toBatch(tasks, shard && `${shard.index}/${shard.count}`)
  }

  writeBatchFile(tasks?: Manifest[]): void {
    if (this.isBatch) writeReport(this.reportPath, this.toBatch(tasks))
  }
}

function createBatchDirectory(path: string): string {
  const taken = [JOB_FOLDER, BATCH_FILE, '.gitignore'].find((name) => existsSync(join(path, name)))
  if (taken) throw new Error(`${path} holds ${taken} already. Choose another directory.`)
  mkdirSync(path, { recursive: true, mode: 0o700 })
  chmodSync(path, 0o700)
  writeFileSync(join(path, '.gitignore'), `/.gitignore\n/${JOB_FOLDER}\n/${BATCH_FILE}*\n`)
  return realpathSync(path)
}

/** The batch in a directory or an unpacked artifact. Where the tasks are at hand, batch.json may be behind them. */
export function readBatch(path: string): Batch | undefined {
  const job = Job.open(path)
  return job?.isBatch ? job.toBatch() : readBatchFile(join(path, BATCH_FILE))
}

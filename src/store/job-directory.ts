import {
  appendFileSync,
  chmodSync,
  existsSync,
  mkdirSync,
  realpathSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import * as v from 'valibot'
import type { Settings } from '../options/settings.js'
import type { Shard } from '../options/values.js'
import { readIfPresent, replaceFile } from '../system/files.js'
import { safeName } from '../task/names.js'
import { ManifestSchema, readManifest, type Manifest } from './manifest.js'
import { TaskDirectory } from './task-directory.js'

const REPORT_FILE = 'batch.json'

/** No task's folder starts with a dot. */
const PRIVATE = '.batch'

export interface BatchPlan extends Pick<
  Settings,
  | 'concurrency'
  | 'shard'
  | 'model'
  | 'maxLimitWaitMs'
  | 'maxCostUsd'
  | 'deadlineMs'
  | 'artifactName'
  | 'retentionDays'
> {
  readonly deadlineAtMs: number
  /** In the order in which they start. */
  readonly folders: readonly string[]
}

const BatchSchema = v.object({
  schema_version: v.literal(1),
  shard: v.optional(v.string()),
  tasks: v.array(ManifestSchema),
  cost_usd: v.number(),
})

export type Batch = v.InferOutput<typeof BatchSchema>

export const toBatch = (tasks: readonly Manifest[], shard?: Shard): Batch => ({
  schema_version: 1,
  shard: shard && `${shard.index}/${shard.count}`,
  tasks: [...tasks],
  cost_usd: Math.round(tasks.reduce((sum, task) => sum + task.cost_usd, 0) * 1e6) / 1e6,
})

/** A batch's output directory: batch.json, and a task's directory for each task. */
export class BatchDirectory {
  readonly #folders: string[] = []

  constructor(readonly path: string) {}

  /** Throws a sentence for a person if `path` cannot take a new batch. */
  static create(path: string): BatchDirectory {
    const taken = [PRIVATE, REPORT_FILE, '.gitignore'].find((name) => existsSync(join(path, name)))
    if (taken) throw new Error(`${path} holds a ${taken} already. Choose another directory.`)
    mkdirSync(join(path, PRIVATE), { recursive: true, mode: 0o700 })
    chmodSync(path, 0o700)
    writeFileSync(join(path, '.gitignore'), `/.gitignore\n/${PRIVATE}\n/${REPORT_FILE}*\n`)
    return new BatchDirectory(realpathSync(path))
  }

  get report(): string {
    return join(this.path, REPORT_FILE)
  }

  private(name: string): string {
    return join(this.path, PRIVATE, name)
  }

  /** Parked tasks from different workflows may have one name. */
  add(name: string): TaskDirectory {
    const stem = safeName(name)
    let folder = stem
    for (let number = 2; existsSync(join(this.path, folder)); number++)
      folder = `${stem}--${number}`
    this.#folders.push(folder)
    appendFileSync(join(this.path, '.gitignore'), `/${folder}\n`)
    return TaskDirectory.create(join(this.path, folder))
  }

  /** Fixes the tasks that have been added. */
  savePlan(settings: Settings, startedAtMs: number): BatchPlan {
    const {
      concurrency,
      shard,
      model,
      maxLimitWaitMs,
      maxCostUsd,
      deadlineMs,
      artifactName,
      retentionDays,
    } = settings
    const limits = {
      concurrency,
      maxLimitWaitMs,
      maxCostUsd,
      deadlineMs,
      deadlineAtMs: startedAtMs + deadlineMs,
    }
    const plan = { ...limits, shard, model, artifactName, retentionDays, folders: this.#folders }
    replaceFile(this.private('plan.json'), JSON.stringify(plan))
    return plan
  }

  /** Undefined where the directory holds a single task. */
  plan(): BatchPlan | undefined {
    const json = readIfPresent(this.private('plan.json'))
    return json === undefined ? undefined : (JSON.parse(json) as BatchPlan)
  }

  members(): TaskDirectory[] {
    return (this.plan()?.folders ?? []).map((folder) => new TaskDirectory(join(this.path, folder)))
  }

  #collect(tasks = this.members().flatMap((member) => readManifest(member) ?? [])): Batch {
    return toBatch(tasks, this.plan()?.shard)
  }

  write(tasks?: Manifest[]): Batch {
    const batch = this.#collect(tasks)
    replaceFile(this.report, `${JSON.stringify(batch, null, 2)}\n`)
    return batch
  }

  /** Undefined where there is no batch. Where the tasks are at hand, batch.json may be behind them. */
  read(): Batch | undefined {
    if (this.plan()) return this.#collect()
    const json = readIfPresent(this.report)
    if (json === undefined) return undefined
    try {
      return v.parse(BatchSchema, JSON.parse(json))
    } catch (cause) {
      throw new Error(`${this.report} is damaged, or was written by a newer Longhaul.`, { cause })
    }
  }
}

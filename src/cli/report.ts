import { join } from 'node:path'
import { BadInput } from '../options/settings.js'
import { integer } from '../options/values.js'
import { readManifest } from '../record/directory/manifest-file.js'
import { TaskDirectory } from '../record/directory/task-directory.js'
import { readBatch } from '../record/job.js'
import { batchSummary } from '../report/batch.js'
import { spendSections } from '../report/spend.js'
import type { Environment } from '../system/environment.js'
import { isDirectory, namesIn } from '../system/files.js'
import { type Batch, type Manifest, toBatch } from '../task/manifest.js'
import { type Invocation, isOn } from './command-line.js'
import { fleetHome, locateTask } from './fleet.js'
import { complain, print, printJson } from './terminal.js'

export function report(invocation: Invocation, environment: Environment): number {
  const isJson = isOn(invocation, 'json')
  const { flags, problems, directory } = invocation
  const expected =
    problems.check('--shards', () => (flags.shards === undefined ? 0 : integer(1)(flags.shards))) ??
    0
  problems.throwIfAny()
  const root = directory === '' ? fleetHome(environment) : locateTask(directory, environment)
  const inner = namesIn(root).map((name) => join(root, name))
  const own = reportIn(root)
  // A batch's folders are its own tasks, and a task's hold no others.
  const found = [
    ...(own ? [own] : []),
    ...inner.filter(isDirectory).flatMap((path) => (own ? readBatch(path) : reportIn(path)) ?? []),
  ]
  if (found.length === 0) {
    throw new BadInput(
      `${root} holds no batch.json or manifest.json, and nor do its folders. Give the output directory of a batch or a task.`,
    )
  }
  const startOf = ({ tasks }: Batch): number =>
    Math.max(0, ...tasks.map((task) => Date.parse(task.started_at)))
  // A shard that was run again has reported twice, and the later report counts. Both have cost money.
  const byAge = found.sort((a, b) => startOf(a) - startOf(b))
  const batches = [...new Map(byAge.map((batch, index) => [batch.shard ?? index, batch])).values()]
  const tasks = runsIn(batches).sort((a, b) =>
    a.task_name.localeCompare(b.task_name, 'en', { numeric: true }),
  )
  const shortfall = `Only ${batches.length} of ${expected} shards have reported. The other tasks are missing here.`
  const gaps = batches.length < expected ? [shortfall] : []
  if (isJson) printJson(toBatch(tasks))
  else print(batchSummary(tasks, gaps, spendSections(runsIn(byAge))))
  gaps.forEach(complain)
  return gaps.length
}

/** A single task is a batch of one. */
function reportIn(path: string): Batch | undefined {
  if (!isDirectory(path)) return undefined
  const batch = readBatch(path)
  const manifest = batch ? undefined : readManifest(new TaskDirectory(path))
  return batch ?? (manifest && toBatch([manifest]))
}

/** A task that went on from a checkpoint has kept its start, and its last manifest has all of its cost. */
function runsIn(batches: readonly Batch[]): Manifest[] {
  const endOf = ({ finished_at: end }: Manifest): number =>
    end === null ? Date.now() : Date.parse(end)
  const all = batches.flatMap(({ tasks }) => tasks).sort((a, b) => endOf(a) - endOf(b))
  const runs = new Map<string, Manifest>()
  for (const task of all) {
    const key = `${task.started_at} ${task.task_name}`
    runs.set(key, { ...task, earlier_cost_usd: (runs.get(key) ?? task).earlier_cost_usd })
  }
  return [...runs.values()]
}

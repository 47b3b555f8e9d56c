import { readdirSync, statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { BadInput } from '../options/settings.js'
import { integer } from '../options/values.js'
import { batchSummary } from '../report/batch.js'
import { readBatch } from '../store/job.js'
import { toBatch, type Batch } from '../task/manifest.js'
import { isOn, type Invocation } from './command-line.js'
import { complain, print, printJson } from './terminal.js'

export function report(invocation: Invocation): number {
  const isJson = isOn(invocation, 'json')
  const { flags, problems } = invocation
  const expected = problems.check('--shards', () => integer(1)(flags.shards ?? '1')) ?? 1
  problems.throwIfAny()
  const root = resolve(invocation.directory)
  const inner = statSync(root, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(root) : []
  const startOf = ({ tasks }: Batch): number =>
    Math.max(0, ...tasks.map((task) => Date.parse(task.started_at)))
  const found = ['.', ...inner].flatMap((name) => readBatch(join(root, name)) ?? [])
  // A shard that was run again has reported twice, and the later report counts.
  const byAge = found.sort((a, b) => startOf(a) - startOf(b))
  const batches = [...new Map(byAge.map((batch, index) => [batch.shard ?? index, batch])).values()]
  if (batches.length === 0) {
    throw new BadInput(
      `${root} holds no batch.json, and nor do its folders. Give a batch's output directory.`,
    )
  }
  const tasks = batches
    .flatMap((batch) => batch.tasks)
    .sort((a, b) => a.task_name.localeCompare(b.task_name, 'en', { numeric: true }))
  const shortfall = `Only ${batches.length} of ${expected} shards have reported. The other tasks are missing here.`
  const gaps = batches.length < expected ? [shortfall] : []
  if (isJson) printJson(toBatch(tasks))
  else print(batchSummary(tasks, gaps, []))
  gaps.forEach(complain)
  return gaps.length
}

import { readdirSync, statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { BatchDirectory, toBatch } from '../batch/directory.js'
import { BadInput } from '../options/settings.js'
import { batchSummary } from '../report/batch.js'
import { isOn, type Invocation } from './command-line.js'
import { print, printJson } from './terminal.js'

export function report(invocation: Invocation): number {
  const isJson = isOn(invocation, 'json')
  invocation.problems.throwIfAny()
  const root = resolve(invocation.directory)
  const inner = statSync(root, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(root) : []
  const batches = ['.', ...inner].flatMap(
    (name) => new BatchDirectory(join(root, name)).read() ?? [],
  )
  if (batches.length === 0) {
    throw new BadInput(
      `${root} holds no batch.json, and nor do its folders. Give a batch's output directory.`,
    )
  }
  const tasks = batches
    .flatMap((batch) => batch.tasks)
    .sort((a, b) => a.task_name.localeCompare(b.task_name, 'en', { numeric: true }))
  if (isJson) printJson(toBatch(tasks))
  else print(batchSummary(tasks, [], []))
  return 0
}

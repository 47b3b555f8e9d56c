import { type Manifest, ownCost } from '../task/manifest.js'
import { formatUsd } from '../task/text.js'
import { cell } from './escape-markdown.js'
import { table } from './sections.js'

/** The tasks that have cost something, in groups. */
function groupsBy(
  tasks: readonly Manifest[],
  keyOf: (task: Manifest) => string,
): [string, Manifest[]][] {
  const groups = new Map<string, Manifest[]>()
  for (const task of tasks.filter((one) => ownCost(one) > 0))
    groups.set(keyOf(task), [...(groups.get(keyOf(task)) ?? []), task])
  return [...groups]
}

const sumOf = (tasks: readonly Manifest[]): number =>
  tasks.reduce((sum, task) => sum + ownCost(task), 0)

export const totalCost = (tasks: readonly Manifest[]): string =>
  formatUsd(
    sumOf(tasks),
    tasks.some((task) => task.cost_is_estimate),
  )

/** Spend by the day on which a run started, and by task, dearest first. */
export function spendSections(tasks: readonly Manifest[]): string[] {
  const days = groupsBy(tasks, (task) => task.started_at.slice(0, 10)).sort(([a], [b]) =>
    a.localeCompare(b),
  )
  const names = groupsBy(tasks, (task) => task.task_name).sort(
    ([, a], [, b]) => sumOf(b) - sumOf(a),
  )
  const row = ([key, runs]: [string, Manifest[]]): string[] => [
    cell(key),
    String(runs.length),
    totalCost(runs),
  ]
  if (days.length === 0) return []
  return [
    '#### Spend',
    table(['Day (UTC)', 'Runs', 'Cost'], days.map(row)),
    // In bold, so that a tool can tell these rows from those of the table of tasks.
    table(
      ['Task', 'Runs', 'Cost'],
      names.map(([name, runs]) => row([`**${name}**`, runs])),
    ),
  ]
}

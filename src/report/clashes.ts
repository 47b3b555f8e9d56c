import { clashOf, type FileEdit } from '../task/edits.js'
import type { Manifest } from '../task/manifest.js'
import { listed } from '../task/text.js'

/** Two tasks of which the second to be merged will have conflicts. */
export interface Clash {
  readonly tasks: readonly [Manifest, Manifest]
  readonly certain: string[]
  /** The files of which the two have changed different versions. */
  readonly possible: string[]
}

/** The names of the tasks under a task in its chain. */
function foundationOf(task: Manifest, byName: ReadonlyMap<string, Manifest>): Set<string> {
  const names = new Set(task.stacked_on?.tasks)
  for (const name of names)
    for (const lower of byName.get(name)?.stacked_on?.tasks ?? []) names.add(lower)
  return names
}

/** A manifest names no repository. Its pull request does, and without one, the directory of its batch. */
const homeOf = ({ delivery, project_dir: directory }: Manifest): string =>
  delivery?.pull_request_url?.replace(/\d+$/, '') ??
  directory.replace(/[^/]+\/work-tree(?:\/.*)?$/, '')

/** Local tasks on different commits may be of different repositories, unless a chain explains that. */
const isComparable = (a: Manifest, b: Manifest): boolean =>
  Boolean(a.delivery?.pull_request_url ?? a.stacked_on ?? b.stacked_on)

/** Whether the two are different tasks, whose work is to meet in one repository. */
const areRivals = (a: Manifest, b: Manifest): boolean =>
  a.task_name !== b.task_name &&
  (a.base_commit === b.base_commit || (homeOf(a) === homeOf(b) && isComparable(a, b)))

/** Every pair of delivered tasks that clash, but for one that is stacked on the other. */
export function clashesAmong(tasks: readonly Manifest[]): Clash[] {
  const byName = new Map(tasks.map((task) => [task.task_name, task]))
  const byPath = new Map<string, { task: Manifest; under: Set<string>; edit: FileEdit }[]>()
  return tasks.flatMap((task) => {
    if (!task.delivery?.commit) return []
    const under = foundationOf(task, byName)
    const clashes = new Map<Manifest, Clash>()
    for (const edit of task.changes?.edits ?? []) {
      const earlier = byPath.get(edit.path) ?? []
      for (const other of earlier) {
        const isStacked = under.has(other.task.task_name) || other.under.has(task.task_name)
        const kind =
          isStacked || !areRivals(other.task, task) ? undefined : clashOf(other.edit, edit)
        if (!kind) continue
        const clash = clashes.get(other.task) ?? {
          tasks: [other.task, task],
          certain: [],
          possible: [],
        }
        clash[kind].push(edit.path)
        clashes.set(other.task, clash)
      }
      byPath.set(edit.path, [...earlier, { task, under, edit }])
    }
    return [...clashes.values()]
  })
}

/** `nameOf` and `pathOf` format a task and a file for the medium. */
export function describeClash(
  { tasks: [a, b], certain, possible }: Clash,
  nameOf: (task: Manifest) => string,
  pathOf: (path: string) => string,
): string {
  const files = (verb: string, paths: readonly string[]): string[] =>
    paths.length > 0 ? [`${verb} in ${listed(paths.map(pathOf), 10)}`] : []
  const findings = [...files('clash', certain), ...files('may clash', possible)]
  return `${nameOf(a)} and ${nameOf(b)} ${findings.join(', and ')}.`
}

import { dirname, resolve } from 'node:path'
import { readTextFile } from '../system/text-file.js'
import { safeName } from '../task/identity.js'
import { expandTasks, type ItemSource, withItem } from './for-each.js'
import { locate, type Origin, type ParsedInputs, parseInputs, perTask } from './parse-inputs.js'
import { Problems } from './settings.js'
import { type NeedsField, readNeeds } from './tasks-needs.js'
import { type Fields, LIST_KEYS, readOutline } from './tasks-outline.js'
import { boolean, quoted } from './values.js'
import type { Complain } from './yaml.js'

const LIMIT_MB = 5
const MAX_MISTAKES = 50

const NO_DEFAULTS: Readonly<Record<string, string>> = {
  name: 'each task needs a `name` of its own. Remove it from `defaults`.',
  needs: 'not every task can need another. Move `needs` to those that do.',
  'for-each': '`for-each` belongs to one task. Move it there.',
}

export interface ListedTask extends ParsedInputs {
  readonly name: string
  /** The names of the tasks that it builds on. */
  readonly needs?: readonly string[]
  /** `repeat: false`. */
  readonly isOnce?: boolean
}

/** The tasks in `job`'s tasks file, over the job's own inputs. Every mistake goes into `problems`. */
export async function readTasksFile(
  job: ParsedInputs,
  origin: Origin,
  problems: Problems,
  source: ItemSource,
): Promise<ListedTask[]> {
  const { tasksFile = '', only = [] } = job.settings
  const path = locate(tasksFile, [origin.cwd, job.projectDir])
  const text = problems.check('tasks-file', () => readTextFile(path, LIMIT_MB))
  if (text === undefined) return []
  // A mistake in the defaults is met once for each task, and one in the job's inputs is known.
  const mistakes = new Map<string, number>()
  const complain: Complain = (line, message) => {
    if (!problems.messages.includes(message))
      mistakes.set(`${tasksFile}, line ${line}: ${message}`, line)
  }
  const { defaults, tasks } = readOutline(text, complain)
  for (const [key, message] of Object.entries(NO_DEFAULTS)) {
    const shared = defaults.get(key)
    if (shared) complain(shared.line, message)
  }
  const whole = tasks.map(({ line, fields }) => ({ line, fields: overDefaults(defaults, fields) }))

  const inherited = perTask(job).inputs
  const lines = new Map<string, number>()
  const listed: ListedTask[] = []
  const needsFields: NeedsField[] = []
  for (const { line, fields: layered, item } of await expandTasks(whole, source, complain)) {
    const inputs = [...layered].filter(([name]) => !LIST_KEYS.includes(name))
    const raw = Object.fromEntries(inputs.map(([name, field]) => [name, field.text]))
    const from = (name: string, base: string): object =>
      raw[name] === undefined ? {} : { [name]: resolve(base, raw[name].trim()) }
    const paths = {
      ...from('prompt-file', dirname(path)),
      ...from('working-directory', job.projectDir),
    }
    const own = new Problems()
    const parsed = await parseInputs({ ...inherited, ...raw, ...paths }, origin, own)
    const repeats = own.check('repeat', () => boolean(layered.get('repeat')?.text.trim() ?? 'true'))
    for (const { input, text } of own.found) complain(layered.get(input)?.line ?? line, text)
    if (!layered.has('prompt') && !layered.has('prompt-file')) {
      complain(line, 'this task has nothing to do. Give it a `prompt` or a `prompt-file`.')
    }
    const named = layered.get('name')
    const name = parsed.settings.name?.normalize()
    if (!named)
      complain(line, 'this task has no `name`. Give it one; its branch is named after it.')
    if (!named || name === undefined) continue
    // Some file systems take two folders for one if they differ only in letter case.
    const folder = safeName(name).toLowerCase()
    const earlier = lines.get(folder)
    if (earlier)
      complain(
        named.line,
        `the name ${quoted(name)} is a duplicate of line ${earlier}. Rename one.`,
      )
    lines.set(folder, earlier ?? named.line)
    const prompt =
      item !== undefined && layered.has('prompt-file')
        ? withItem(parsed.prompt, item)
        : parsed.prompt
    listed.push({
      ...parsed,
      prompt,
      name,
      defaultCapUsd: job.defaultCapUsd,
      ...(repeats === false && { isOnce: true }),
    })
    needsFields.push({ name, field: layered.get('needs') })
  }
  const needs = readNeeds(needsFields, complain)

  const sorted = [...mistakes].sort(([, a], [, b]) => a - b).map(([mistake]) => mistake)
  for (const mistake of sorted.slice(0, MAX_MISTAKES)) problems.add('tasks-file', mistake)
  if (sorted.length > MAX_MISTAKES)
    problems.add('tasks-file', `and ${sorted.length - MAX_MISTAKES} more mistakes.`)
  const strangers = only.filter((wanted) => !listed.some(({ name }) => name === wanted.normalize()))
  if (sorted.length === 0 && strangers.length > 0 && !job.settings.continueParked) {
    problems.add(
      'only',
      `${tasksFile} has no task named ${strangers.map(quoted).join(' or ')}. Check the spelling.`,
    )
  }
  return listed.map((task) =>
    needs.get(task.name)?.length ? { ...task, needs: needs.get(task.name) } : task,
  )
}

/** A task's own prompt replaces that of the defaults, in whichever form either is given. */
function overDefaults(defaults: Fields, own: Fields): Fields {
  const isPrompt = (name: string): boolean => name === 'prompt' || name === 'prompt-file'
  const hasPrompt = [...own.keys()].some(isPrompt)
  const shared = [...defaults].filter(
    ([name]) => !(name in NO_DEFAULTS) && (!hasPrompt || !isPrompt(name)),
  )
  return new Map([...shared, ...own])
}

// `for-each` in a tasks file: one task for each item, with the item in place of `{item}`.
import { posix } from 'node:path'
import { quote } from 'shlex'
import { errorMessage } from '../system/errors.js'
import { causeOf } from '../task/text.js'
import { readList } from './list.js'
import { type Field, type Fields, MAX_TASKS, TOO_MANY } from './tasks-outline.js'
import { quoted } from './values.js'
import type { Complain } from './yaml.js'

/** `${item}` is a shell's variable. */
const PLACEHOLDER = /(?<!\$)\{item\}/g
const SHELL_KEYS = ['setup', 'verify', 'notify']

/** An item of these characters means the same to a shell wherever it stands. */
const PLAIN = /^[\p{L}\p{M}\p{N}_@%+=:,./-]+$/u
/** Where one of these stands, quotes do not nest simply, or the text is read as code once more. */
const READ_AGAIN =
  /<<|`|\$[({'[]|\(\(|\b(?:eval|ssh|xargs)\b|\b(?:\w*sh|node|python[\d.]*|perl|ruby)(?:\s+-\S+)*?\s+-(?:[a-z]*[cep]|-eval)\s/

export interface ExpandedTask {
  readonly line: number
  readonly fields: Fields
  readonly item?: string
}

export const withItem = (text: string, item: string): string =>
  text.replace(PLACEHOLDER, () => item)

/** A command in which the item is one piece of text, whether `{item}` stands bare or in quotes. */
function commandWith(command: string, item: string): string {
  if (PLAIN.test(item) || command === withItem(command, '')) return withItem(command, item)
  if (READ_AGAIN.test(command))
    throw new Error(
      `the item ${quoted(item)} could become code in this command. Move the command into a script that takes {item} as an argument.`,
    )
  let open = ''
  return command.replace(/(?<!\$)\{item\}|\\[^']|\\'?|['"\n]|(?<=^|\s)#/g, (token) => {
    if (token === '{item}') return open === '#' ? token : `${open}${quote(item)}${open}`
    if (open === '') open = /^['"#]$/.test(token) ? token : ''
    // In single quotes a backslash escapes nothing.
    else if (token === (open === '#' ? '\n' : open) || (open === "'" && token === "\\'")) open = ''
    return token
  })
}

/** The files and folders that a glob matches. One that ends in a slash matches only folders. */
async function matchesOf(glob: string, files: readonly string[]): Promise<string[]> {
  const { Minimatch } = await import('minimatch')
  const matcher = new Minimatch(posix.normalize(glob.trim()).replace(/\/$/, ''), {
    nocomment: true,
  })
  const folders = files.flatMap((file) =>
    [...file.matchAll(/\//g)].map(({ index }) => file.slice(0, index)),
  )
  const paths = new Set([...folders, ...(glob.trim().endsWith('/') ? [] : files)])
  return [...paths].filter((path) => matcher.match(path)).sort()
}

export interface ItemSource {
  /** The files that git tracks, from the working directory. */
  readonly listFiles: () => Promise<readonly string[]>
  readonly warn: (message: string) => void
}

async function itemsOf(
  { text, items, line }: Field,
  source: ItemSource,
): Promise<readonly string[]> {
  if (items) return [...new Set(items)]
  // Without a wildcard, several words are a list that lacks its brackets.
  if (!/[*?[{]/.test(text) && /[,\n]/.test(text.trim())) return [...new Set(readList(text))]
  const found = await matchesOf(text, await source.listFiles())
  // That is also how a migration that renames its files ends, so it is no mistake.
  if (found.length === 0)
    source.warn(
      `\`for-each\` in line ${line} matches no file that git tracks, so it makes no task. Write a glob from the working directory, or a list as [a, b].`,
    )
  return found.map((path) => (path.startsWith('-') ? `./${path}` : path))
}

/** The file's tasks, each with the defaults under it. A task without `for-each` may need all of one that has it. */
export async function expandTasks(
  tasks: readonly ExpandedTask[],
  source: ItemSource,
  complain: Complain,
): Promise<ExpandedTask[]> {
  const expanded: ExpandedTask[] = []
  const groups = new Map<string, string[]>()
  for (const task of tasks) {
    const [forEach, name] = [task.fields.get('for-each'), task.fields.get('name')]
    if (!forEach || !name) {
      expanded.push(task)
      continue
    }
    const items = await itemsOf(forEach, source).catch((error: unknown) => {
      complain(
        forEach.line,
        `the files for \`for-each\` could not be listed: ${causeOf(errorMessage(error))}`,
      )
      return []
    })
    if (expanded.length + items.length > MAX_TASKS) {
      complain(forEach.line, `with these ${items.length} items, ${TOO_MANY}`)
      return []
    }
    const pattern = name.text.includes('{item}') ? name.text : `${name.text}-{item}`
    const template = new Map(task.fields).set('name', { ...name, text: pattern })
    groups.set(
      name.text.trim(),
      items.map((item) => withItem(pattern, item)),
    )
    expanded.push(
      ...items.map((item) => ({
        line: task.line,
        item,
        fields: fieldsFor(template, item, complain),
      })),
    )
  }
  return expanded.map((task) => {
    const needs = task.fields.get('needs')
    if (!needs) return task
    const text = needs.text
      .split('\n')
      .flatMap((one) => groups.get(one.trim()) ?? one)
      .join('\n')
    return { ...task, fields: new Map(task.fields).set('needs', { ...needs, text }) }
  })
}

function fieldsFor(template: Fields, item: string, complain: Complain): Fields {
  const fields = new Map(template)
  for (const [key, field] of template) {
    try {
      if (SHELL_KEYS.includes(key))
        fields.set(key, { ...field, text: commandWith(field.text, item) })
      else if (['name', 'prompt', 'instructions', 'needs', 'working-directory'].includes(key))
        fields.set(key, { ...field, text: withItem(field.text, item) })
    } catch (error) {
      complain(field.line, errorMessage(error))
    }
  }
  return fields
}

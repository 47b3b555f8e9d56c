import * as v from 'valibot'
import { explainCommentError } from '../../forge/github/comments.js'
import { changeLabels } from '../../forge/github/labels.js'
import { readRepositoryCopy } from '../../record/directory/repository-copy.js'
import type { Task } from '../../record/task.js'
import { oneLine } from '../../task/text.js'
import { pending } from '../../task/tools-state.js'
import { BadCall, hasTool, onGitHub, propose, readArguments, subjectOf, type Tool } from './tool.js'

const NAME = 'set_labels'

const MAX_LABELS = 10

export const labelList = (description: string): v.GenericSchema<string[] | undefined> =>
  v.optional(v.pipe(v.array(v.string()), v.maxLength(MAX_LABELS), v.description(description)))

/** The labels as the repository spells them. Throws a `BadCall` if one is not allowed. */
export function allowedLabels(
  { directory }: Pick<Task, 'directory'>,
  argument: string,
  wanted: readonly string[] = [],
): string[] {
  const names = readRepositoryCopy(directory).labels.map(({ name }) => name)
  const spelled = wanted.map((label) => {
    const found = names.find((name) => name.toLowerCase() === label.trim().toLowerCase())
    if (found !== undefined) return found
    throw new BadCall(
      `${argument}: "${oneLine(label, 60)}" is not an allowed label. These are: ${names.slice(0, 200).join(', ') || 'none'}.`,
    )
  })
  return [...new Set(spelled)]
}

export function labelNotes({ directory }: Pick<Task, 'directory'>): string[] {
  const lines = readRepositoryCopy(directory)
    .labels.slice(0, 200)
    .map(
      ({ name, description }) => `- ${name}${description ? `: ${oneLine(description, 100)}` : ''}`,
    )
  return lines.length > 0 ? [`The labels that you may use:\n${lines.join('\n')}`] : []
}

const Input = v.strictObject({
  add: labelList('Labels to add.'),
  remove: labelList('Labels to take off.'),
})

const Kept = v.object({ add: v.array(v.string()), remove: v.array(v.string()) })

export const setLabels: Tool = {
  name: NAME,
  description:
    'Adds labels to the issue or pull request that this task is about, or takes some off. Its other labels stay.',
  input: Input,
  isOffered: (task) => hasTool(task, 'label') && subjectOf(task) !== undefined,
  notes: labelNotes,
  call(task, given) {
    const input = readArguments(Input, given)
    const add = allowedLabels(task, 'add', input.add)
    const remove = allowedLabels(task, 'remove', input.remove)
    if (add.length + remove.length === 0) throw new BadCall('Give a label in `add` or `remove`.')
    const both = add.find((label) => remove.includes(label))
    if (both !== undefined) throw new BadCall(`"${both}" is in both \`add\` and \`remove\`.`)
    const earlier = pending(task.state.tools.proposals, NAME).map((one) =>
      v.parse(Kept, one.arguments),
    )
    const touched = [...earlier, { add, remove }].flatMap((one) => [...one.add, ...one.remove])
    if (new Set(touched).size > MAX_LABELS)
      throw new BadCall(`A task may change ${MAX_LABELS} labels. Keep to those that matter most.`)
    return propose(task, NAME, { add, remove }, { most: 10 })
  },
  async carryOut(task, forge, due, settle) {
    const { api } = onGitHub(forge)
    const number = subjectOf(task)
    if (number === undefined) throw new Error('the task is about no issue or pull request')
    // A label that is added and then taken off would still start other workflows.
    const changes = due.map((one) => v.parse(Kept, one.arguments))
    const isWanted = new Map(
      changes.flatMap(({ add, remove }) =>
        [...add, ...remove].map((label) => [label, add.includes(label)] as const),
      ),
    )
    const those = (wanted: boolean): string[] =>
      [...isWanted.keys()].filter((label) => isWanted.get(label) === wanted)
    const problem = await changeLabels(api, number, {
      add: those(true),
      remove: those(false),
    }).then(
      () => undefined,
      (error: unknown) => explainCommentError(error, api),
    )
    for (const { id } of due) settle(id, { state: problem ? 'failed' : 'done', problem })
  },
}

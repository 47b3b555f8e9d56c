// Where a task has changed a file. Two tasks' edits tell whether git could merge their work, with no repository at hand.
import * as v from 'valibot'
import type { Infer } from './schema.js'

const about = (description: string): v.GenericSchema<string> =>
  v.pipe(v.string(), v.description(description))

export const FileEdit = v.object({
  path: v.string(),
  before: about("The start of the file's blob id before the task. Zeros for a new file."),
  after: about('The same afterwards. Zeros for a deleted file.'),
  lines: v.pipe(
    v.nullable(v.array(v.string())),
    v.description(
      'Each run of changed lines as `from-to:hash`, in old line numbers, `to` excluded. Null if the file changed as a whole.',
    ),
  ),
})

export type FileEdit = Infer<typeof FileEdit>

export const formatRun = (from: number, to: number, hash: string): string => `${from}-${to}:${hash}`

/** git merges two runs only if they are the same, or if an unchanged line stands between them. */
function runsMeet(a: string, b: string): boolean {
  const [aFrom = 0, aTo = 0] = a.split(/[-:]/).map(Number)
  const [bFrom = 0, bTo = 0] = b.split(/[-:]/).map(Number)
  return a !== b && aFrom <= bTo && bFrom <= aTo
}

/** `possible` where the two began on different versions of the file, so that their lines cannot be compared. */
export function clashOf(a: FileEdit, b: FileEdit): 'certain' | 'possible' | undefined {
  if (a.after === b.after) return undefined
  if (a.before !== b.before) return 'possible'
  const [ours, theirs] = [a.lines, b.lines]
  const meets = !ours || !theirs || ours.some((run) => theirs.some((other) => runsMeet(run, other)))
  return meets ? 'certain' : undefined
}

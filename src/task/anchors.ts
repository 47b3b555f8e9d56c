// Where GitHub takes a comment on a diff. One comment elsewhere fails the whole review.
import * as v from 'valibot'
import type { Infer } from './schema.js'

export const SIDES = ['RIGHT', 'LEFT'] as const

export type Side = (typeof SIDES)[number]

/** The first line and the last. A side without lines ends before it starts. */
const Range = v.tuple([v.number(), v.number()])

export const FileHunks = v.object({
  path: v.string(),
  hunks: v.array(v.object({ LEFT: Range, RIGHT: Range })),
})

export type FileHunks = Infer<typeof FileHunks>

export interface Anchor {
  readonly path: string
  readonly side: Side
  readonly first: number
  readonly last: number
}

/** Why GitHub would refuse a comment there, and where it would take one. */
export function anchorProblem(
  files: readonly FileHunks[],
  { path, side, first, last }: Anchor,
): string | undefined {
  const file = files.find((one) => one.path === path)
  if (!file) {
    const name = path.split('/').at(-1) ?? path
    const alike = files.filter((one) => one.path.endsWith(name))
    const paths = (alike.length > 0 ? alike : files).slice(0, 30).map((one) => one.path)
    return `path: ${path} is not in the pull request's diff. Give a path from the repository's root, such as: ${paths.join(', ')}.`
  }
  if (first > last) return 'start_line: It is after `line`, which is the last line of the range.'
  if (file.hunks.length === 0)
    return `path: GitHub shows no lines of ${path}, as it is binary, too large or only renamed. Put the finding in your summary.`
  const ranges = file.hunks.map((hunk) => hunk[side]).filter(([from, to]) => from <= to)
  if (ranges.some(([from, to]) => from <= first && last <= to)) return undefined
  if (ranges.length === 0) return `side: The diff of ${path} has no ${side} side. Give the other.`
  const lines = ranges.slice(0, 50).map(([from, to]) => `${from}-${to}`)
  return `line: A comment must lie within one hunk of the diff. On the ${side} side of ${path} those are lines ${lines.join(', ')}. Choose lines there, or put the finding in your summary.`
}

// What a reviewer needs of a pull request: its diff, and what Longhaul has said about it before.
import parseDiff from 'parse-diff'
import type { Section } from '../../claude/as-data.js'
import type { Comment } from '../../forge/github/comments.js'
import { type ChangedFile, changesSince } from '../../forge/github/diff.js'
import { readFindingMarker, readMarker, readReviewMarker } from '../../forge/github/marker.js'
import type { Pull } from '../../forge/github/pulls.js'
import { visibleText } from '../../forge/github/visible-text.js'
import type { FileHunks } from '../../task/anchors.js'
import { truncateMiddle } from '../../task/text.js'
import type { ReviewScope } from '../../task/tools-state.js'
import type { EventContext } from '../event-context.js'

const DIFF_LENGTH = 150_000
const CHANGES_LENGTH = 50_000

/** Whole patches, as many as fit. The short ones get room first, so that a lock file crowds out nothing. */
export function formatDiff(files: readonly ChangedFile[], length = DIFF_LENGTH): string {
  const shown = new Map<ChangedFile, string>()
  let room = length
  const sizeOf = ({ patch }: ChangedFile): number => patch?.length ?? 0
  for (const file of files.toSorted((a, b) => sizeOf(a) - sizeOf(b))) {
    const patch = file.patch ? numbered(withVisibleMarks(file.patch)) : '(GitHub shows no lines.)'
    const entry = `File: ${file.filename} (${file.status})\n${patch}`
    room -= entry.length
    if (room < 0) break
    shown.set(file, entry)
  }
  const leftOut = files.filter((file) => !shown.has(file)).map(({ filename }) => filename)
  return [
    ...files.flatMap((file) => shown.get(file) ?? []),
    ...(leftOut.length > 0
      ? [
          `(Left out for their size, so read them yourself: ${truncateMiddle(leftOut.join(', '), 10_000)})`,
        ]
      : []),
  ].join('\n\n')
}

const chunksOf = (patch: string): parseDiff.Chunk[] =>
  parseDiff(patch).flatMap(({ chunks }) => chunks)

const hunksIn = (patch: string): FileHunks['hunks'] =>
  chunksOf(patch).map(({ oldStart, oldLines, newStart, newLines }) => ({
    LEFT: [oldStart, oldStart + oldLines - 1],
    RIGHT: [newStart, newStart + newLines - 1],
  }))

/** A line's number is that in the old file if it was deleted, and else that in the new. */
const withNumber = (change: parseDiff.Change): string =>
  change.content.startsWith('\\')
    ? change.content
    : `${change.type === 'normal' ? change.ln2 : change.ln} ${change.content}`

const numbered = (patch: string): string =>
  chunksOf(patch)
    .flatMap(({ content, changes }) => [content, ...changes.map(withNumber)])
    .join('\n')

/** In code, an invisible character may be the very fault, so it is spelled out and not removed. */
const withVisibleMarks = (patch: string): string =>
  patch.replace(
    /\p{Cf}/gu,
    (mark) => `<U+${mark.codePointAt(0)?.toString(16).toUpperCase() ?? ''}>`,
  )

export interface CodeReviewContext {
  readonly sections: Section[]
  readonly scope: ReviewScope
  /** The first comments of the threads that Longhaul has opened. */
  readonly threads: number[]
}

export async function codeReviewContext(
  context: EventContext,
  { head }: Pull,
  files: readonly ChangedFile[],
  remarks: Readonly<Record<'reviews' | 'onLines' | 'comments', readonly Comment[]>>,
): Promise<CodeReviewContext> {
  // Anyone can write a marker, and could so keep the agent from making a finding.
  const login = await context.forge.ownLogin()
  const isOwn = ({ author }: Comment): boolean => author.login === login
  const findings = remarks.onLines.filter(isOwn).flatMap((comment) => {
    const marker = readFindingMarker(comment.body)
    return marker ? { ...marker, comment } : []
  })
  const last = remarks.reviews.filter(isOwn).findLast(({ body }) => readReviewMarker(body))
  const lastCommit = last && readReviewMarker(last.body)
  const said = findings
    .slice(-100)
    .map(
      ({ comment: { about = '', body, id } }) =>
        `[${about}]\n${truncateMiddle(visibleText(body), 1500)}\n(Its comment_id is ${id}.)`,
    )
  const earlier: Section[] =
    last && lastCommit
      ? [
          [`your last review, of ${lastCommit}`, truncateMiddle(visibleText(last.body), 20_000)],
          ['changes since your last review', await sinceThen(context, lastCommit, head, files)],
        ]
      : []
  const summary = lastSummary(remarks.comments.filter(isOwn))
  return {
    sections: [
      ['your earlier findings', truncateMiddle(said.join('\n\n'), 60_000)],
      ...earlier,
      ['your last summary', last?.body.includes(summary) ? '' : visibleText(summary)],
    ],
    scope: {
      head,
      files: files.map(({ filename: path, patch }) => ({ path, hunks: hunksIn(patch ?? '') })),
      findings: findings.map(({ comment: { id, line }, ...marker }) => ({ ...marker, id, line })),
    },
    threads: findings.map(({ comment }) => comment.id),
  }
}

/** A run with no finding on a line posts no review, so its summary is read from its comment. */
function lastSummary(comments: readonly Comment[]): string {
  const report = comments.findLast(({ body }) => {
    const marker = readMarker(body)
    return marker?.status === 'completed' && marker.head === undefined
  })
  return /^>.*(?:\n>.*)*/m.exec(report?.body ?? '')?.[0] ?? ''
}

async function sinceThen(
  { forge }: EventContext,
  earlier: string,
  head: string,
  files: readonly ChangedFile[],
): Promise<string> {
  if (earlier === head) return '(None. This is the same commit.)'
  const changed = await changesSince(forge.api, earlier, head).catch(() => undefined)
  if (!changed) return '(Not known. The branch may have been rewritten, so read the whole diff.)'
  // A merge of the base brings in files that are not the pull request's.
  const own = changed.filter((one) => files.some(({ filename }) => filename === one.filename))
  return formatDiff(own, CHANGES_LENGTH) || "(None in the files of the pull request's diff.)"
}

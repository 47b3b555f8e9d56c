import { ACTIONS_LOGIN } from '../../forge/github/accounts.js'
import type { Comment } from '../../forge/github/comments.js'
import type { Issue } from '../../forge/github/issues.js'
import { readFindingMarker, readMarker } from '../../forge/github/marker.js'
import { visibleText } from '../../forge/github/visible-text.js'
import { counted, truncateMiddle } from '../../task/text.js'
import type { Trust } from '../authorize.js'
import { isOwnComment } from '../trigger.js'

const MAX_COMMENTS = 100
/** A review is what the agent is to work through, so it gets this many times the room. */
const ROOM_OF_REVIEW = 4
const COMMENT_LENGTH = 8000
const TOTAL_LENGTH = 60_000

/** Checking an author's access takes a request, and a crowd must not use up the job's rate limit. */
const MAX_PEOPLE = 100

/** Whose words count, and up to when. */
export interface CommentFilter {
  /** The maintainer has taken on this issue, and so its author's words up to the trigger. */
  readonly subject: Issue
  readonly triggeredAtMs: number
  /** In a batch, maintainers may have added to an issue long after they labelled it. */
  readonly admitsLaterWords?: boolean
  /** The review that holds the request. Its comments are stamped a moment after it. */
  readonly review?: number
  readonly ownLogin?: () => Promise<string>
  /** Hears of the comments on lines for which there is no room. */
  readonly onCut?: (comments: readonly Comment[]) => void
  /** The review threads in which a finding of Longhaul's has been answered. */
  readonly answered?: readonly number[]
  /** Hears of each comment that the agent gets. */
  readonly onAdmitted?: (comment: Comment, words: string) => void
}

/** The comments that the agent may read, oldest first. If there are too many, the newest are kept. */
export async function formatDiscussion(
  comments: readonly Comment[],
  filter: CommentFilter,
  trust: Trust,
): Promise<string> {
  const kept: string[] = []
  const people = new Set<string>()
  const scale = comments.some(({ thread }) => thread !== undefined) ? ROOM_OF_REVIEW : 1
  const cut: Comment[] = []
  let room = TOTAL_LENGTH * scale
  let isCut = false
  let leftOut = 0
  for (const comment of comments.toSorted((a, b) => b.createdAtMs - a.createdAtMs || b.id - a.id)) {
    const { author, about } = comment
    if (!people.has(author.login) && people.size >= MAX_PEOPLE) continue
    people.add(author.login)
    const words = await admitted(comment, filter, trust)
    if (words === undefined && !isOwnComment(comment.body)) leftOut++
    if (!words) continue
    const id = comment.thread === undefined ? '' : `\n(Its comment_id is ${comment.id}.)`
    const entry = `[${author.login}${about ? ` on ${about}` : ''}]\n${truncateMiddle(words, COMMENT_LENGTH)}${id}`
    room -= entry.length
    isCut = room < 0 || kept.length >= MAX_COMMENTS * scale
    if ((isCut || words.length > COMMENT_LENGTH) && comment.review !== undefined)
      cut.unshift(comment)
    if (isCut && scale === 1) break
    if (isCut) continue
    kept.unshift(entry)
    if (!isOwnComment(comment.body)) filter.onAdmitted?.(comment, words)
  }
  if (cut.length > 0) filter.onCut?.(cut)
  const notes = [
    isCut && '(Older comments are left out.)',
    leftOut > 0 &&
      `(Left out: ${counted(leftOut, 'comment')} written after the request, or by accounts that are not in \`allowed-users\` or \`allowed-bots\`. If the task depends on one, say so.)`,
  ]
  return [...notes, ...kept].filter(Boolean).join('\n\n')
}

async function admitted(
  comment: Comment,
  filter: CommentFilter,
  trust: Trust,
): Promise<string | undefined> {
  const { author, body, createdAtMs, editedAtMs } = comment
  const { subject, triggeredAtMs, admitsLaterWords } = filter
  const isTrusted = (): Promise<boolean> => trust(author).catch(() => false)
  if (isOwnComment(body)) {
    const isGenuine = async (): Promise<boolean> =>
      author.login === ACTIONS_LOGIN ||
      (await isTrusted()) ||
      author.login === (await filter.ownLogin?.())
    // Another workflow may have reviewed under another account. Whoever answers a bot's finding vouches for it.
    if (readFindingMarker(body) && filter.answered?.includes(comment.id))
      return author.isBot || (await isGenuine()) ? visibleText(body) : undefined
    // Of a report, only the agent's question matters: the request may be the answer.
    if (readMarker(body)?.status !== 'needs-input') return undefined
    const question = /answer:\*\*\n\n((?:>.*\n)+)/.exec(body)?.[1]
    return question && (await isGenuine())
      ? `An earlier run asked:\n${visibleText(question)}`
      : undefined
  }
  if (author.login === subject.author.login && editedAtMs <= triggeredAtMs) return visibleText(body)
  const isOfRequest = comment.review !== undefined && comment.review === filter.review
  const isLater = !isOfRequest && (createdAtMs > triggeredAtMs || editedAtMs > triggeredAtMs)
  return (admitsLaterWords || !isLater) && (await isTrusted()) ? visibleText(body) : undefined
}

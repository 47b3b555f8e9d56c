import { asData, type Section, withoutOutsidePaths } from '../../claude/as-data.js'
import { type CiChecks, readChecks } from '../../forge/github/checks.js'
import type { Comment } from '../../forge/github/comments.js'
import { ALL_FILE_PAGES, listFiles } from '../../forge/github/diff.js'
import type { EventComment } from '../../forge/github/event.js'
import type { Issue } from '../../forge/github/issues.js'
import type { Pull } from '../../forge/github/pulls.js'
import * as reviews from '../../forge/github/reviews.js'
import { visibleLine, visibleText } from '../../forge/github/visible-text.js'
import { wantsContext } from '../../options/settings.js'
import { counted, listed, oneLine, truncateMiddle } from '../../task/text.js'
import type { ToolScope } from '../../task/tools-state.js'
import type { EventContext } from '../event-context.js'
import { isOwnComment } from '../trigger.js'
import { attachImages } from './attached-images.js'
import { type CodeReviewContext, codeReviewContext, formatDiff } from './code-review-context.js'
import { type CommentFilter, formatDiscussion } from './comment-filter.js'
import { describeFailures } from './failed-checks.js'
import { linkedIssues, type Vouched } from './linked-issues.js'
import type { AdmittedText } from './references.js'

/** An issue or pull request, and whose words on it count. */
export interface PromptSubject extends CommentFilter {
  readonly pull?: Pull
  /** The comment or review that makes the request. */
  readonly request?: EventComment
  readonly comments: readonly Comment[]
  /** The checks to tell of, if not all of the pull request's. */
  readonly checks?: CiChecks
  /** The issue that the pull request was made for. */
  readonly origin?: Vouched
}

/** A request on an issue or pull request. */
export interface Delegation extends PromptSubject {
  readonly requester: string
  readonly words?: string
}

/** What the agent is told, and what its tools may refer to. */
export interface Brief {
  readonly prompt: string
  readonly toolScope: ToolScope
  /** Says which part of a review the agent is not shown. */
  readonly leftOut?: string
}

export const visibleTitle = ({ title }: Issue): string => oneLine(visibleLine(title), 256)

export const issuePrompt = async (context: EventContext, delegation: Delegation): Promise<string> =>
  (await issueBrief(context, delegation)).prompt

export function issueBrief(context: EventContext, delegation: Delegation): Promise<Brief> {
  const { subject, pull, requester, words } = delegation
  const { owner, repo } = context.run
  const place = `${pull ? 'pull request' : 'issue'} #${subject.number}`
  const usual = pull
    ? 'Finish it: do what its description still asks for, and deal with its reviews and failing checks.'
    : 'Do what it asks for.'
  return briefOn(context, delegation, [
    `${requester} has handed you ${place} of ${owner}/${repo}, by ${subject.author.login}.${pull ? ` Its branch is checked out; it is to be merged into ${pull.base}.` : ''}`,
    words ? `Their request:\n${words}` : usual,
  ])
}

/** The paragraphs of `lead`, then all that surrounds them, marked as data. */
export async function briefOn(
  context: EventContext,
  thread: PromptSubject,
  lead: readonly string[],
): Promise<Brief> {
  const { subject, pull, request, comments } = thread
  const description = visibleText(subject.body)
  const isRequest = ({ id, body }: Comment): boolean => id === request?.id && body === request.body
  const admitted: { comment: Comment; words: string }[] = []
  const cut: Comment[] = []
  const filter: CommentFilter = {
    ...thread,
    onCut: (more) => cut.push(...more),
    ownLogin: context.forge.ownLogin,
    onAdmitted: (comment, words) => admitted.push({ comment, words }),
  }
  const discussion: Discussion = async (all) => {
    const answered = [request?.line?.thread ?? 0]
    for (const { id, thread: first = id, author, body } of all)
      if (first !== id && !isOwnComment(body) && (await context.trust(author).catch(() => false)))
        answered.push(first)
    return formatDiscussion(
      all.filter((one) => !isRequest(one)),
      { ...filter, answered },
      context.trust,
    )
  }
  const conversation = await discussion(comments)
  const about = pull && (await aboutPull(context, pull, thread, discussion))
  const sections: Section[] = [
    ['title', visibleTitle(subject)],
    ['description', description],
    ['discussion', conversation],
    ...(about?.sections ?? []),
  ]
  const { sender: author = subject.author } = context.event
  const asked = request && { ...request, thread: request.line?.thread, author }
  const remarks = [
    ...(asked ? [{ comment: asked, words: visibleText(asked.body) }] : []),
    ...admitted.sort((a, b) => b.comment.createdAtMs - a.comment.createdAtMs),
  ]
  // Where there is no room for all, the request comes first, then the description, then the newest.
  const texts = remarks
    .map(({ comment, words }): AdmittedText => ({
      place: placeOf(comment, subject.number),
      author: comment.author,
      words,
    }))
    .toSpliced(asked ? 1 : 0, 0, {
      place: { kind: 'issue', id: subject.number },
      author: subject.author,
      words: description,
    })
  const [linked, images] = await Promise.all([
    linkedIssues(context, texts, thread, thread.origin),
    attachImages(context, texts),
  ])
  const data = asData([...sections, ['linked issues', linked], ['images', images]])
  const lineComments = remarks.flatMap(({ comment: { id, thread: first } }) =>
    first === undefined ? [] : [id, first].map((one) => ({ id: one, thread: first })),
  )
  const ownThreads = about?.review?.threads.map((id) => ({ id, thread: id })) ?? []
  const places = listed(
    cut.map(({ about: place = '' }) => place),
    15,
  )
  return {
    leftOut:
      cut.length > 0
        ? `The review is too large, so the agent was not shown all of ${counted(cut.length, 'comment')}, the oldest first: ${places}.`
        : undefined,
    prompt: withoutOutsidePaths([...lead, ...data].join('\n\n')),
    toolScope: {
      subject: subject.number,
      pull: pull?.number,
      lineComments: [...lineComments, ...ownThreads],
      review: about?.review?.scope,
    },
  }
}

function placeOf(
  { id, thread, review }: Pick<Comment, 'id' | 'thread' | 'review'>,
  pull: number,
): AdmittedText['place'] {
  if (thread !== undefined) return { kind: 'review-comment', id }
  return review === undefined ? { kind: 'comment', id } : { kind: 'review', id, pull }
}

type Discussion = (comments: readonly Comment[]) => Promise<string>

async function aboutPull(
  context: EventContext,
  pull: Pull,
  { request, checks, comments }: PromptSubject,
  discussion: Discussion,
): Promise<{ sections: Section[]; review?: CodeReviewContext }> {
  const { api, pulls } = context.forge
  const { number, head } = pull
  const { settings } = context.inputs
  const isReview = settings.githubTools?.includes('review')
  const [files, lineComments, verdicts, failures] = await Promise.all([
    listFiles(api, number, isReview ? ALL_FILE_PAGES : 3),
    reviews.listLineComments(api, number),
    reviews.listReviews(api, number),
    Promise.resolve(checks ?? readChecks(api, head)).then(
      (all) => describeFailures(context, all),
      () => '(GitHub did not list them all.)',
    ),
  ])
  // GitHub gives only the newest diff, whose lines would be the wrong ones for this commit.
  if (isReview && (await pulls.get(number)).head !== head)
    throw new Error('the pull request was pushed to meanwhile. Start a review of its new head')
  const remarks = { reviews: verdicts, onLines: lineComments, comments }
  const review = isReview ? await codeReviewContext(context, pull, files, remarks) : undefined
  const names = files.map(
    (file) => `${file.filename} (${file.status}, +${file.additions} -${file.deletions})`,
  )
  const line = request?.line
  const isInThread = ({ thread }: Comment): boolean => thread === line?.thread
  const thread = line && [
    `The request was made on ${line.place}:\n${line.hunk.split('\n').slice(-30).join('\n')}`,
    await discussion(lineComments.filter(isInThread)),
    `(Its comment_id is ${line.thread}.)`,
  ]
  const sections: Section[] = [
    ['changed files', truncateMiddle(names.join('\n'), 20_000)],
    ['diff', wantsContext(settings) ? formatDiff(files) : ''],
    ...(review?.sections ?? []),
    ['reviews', await discussion([...verdicts, ...lineComments.filter((one) => !isInThread(one))])],
    ['review thread of the request', truncateMiddle(thread?.join('\n\n') ?? '', 80_000)],
    ['failing checks', failures],
  ]
  return { sections, review }
}

// The routes for pull requests and their reviews.
import { filesOf } from './diff.js'
import { forbidden } from './github-access.js'
import { ACTIONS_BOT, type GitHubState, originOf, REPOSITORY } from './github-state.js'
import type { Answer } from './loopback.js'
import { present } from './present.js'
import type { Fields, LineComment, Pull } from './resources.js'
import {
  byId,
  byNumber,
  type Call,
  found,
  type Handler,
  invalid,
  NOT_FOUND,
  page,
  pageOfRemarks,
  queryOf,
  R,
  type Routes,
} from './rest-call.js'
import { reactTo } from './routes-issues.js'

/** As on GitHub, an open pull request follows its branch. */
export function current(pull: Pull, tip: (branch: string) => string | undefined): Pull {
  const isFollowing = pull.state === 'open' && pull.head.label.startsWith('example:')
  if (isFollowing) pull.head.sha = tip(pull.head.ref) || pull.head.sha
  return pull
}

const knownFromMs = new WeakMap<Pull, number>()

export const isTooNew = ({ pulls }: GitHubState, number: number): boolean =>
  pulls.some((pull) => pull.number === number && Date.now() < (knownFromMs.get(pull) ?? 0))

function openPull(github: GitHubState, { body, user }: Call): Answer {
  const { head: label = '', base = '', ...rest } = body
  const [head, origin] = [label.replace(/^example:/, ''), originOf(github)]
  if (user.login === ACTIONS_BOT.login && !github.mayActionsOpenPulls)
    return forbidden('GitHub Actions is not permitted to create or approve pull requests.')
  const tips = origin.tips()
  const missing = Object.entries({ head, base }).find(([, branch]) => !tips.has(branch))
  if (missing) {
    const errors = [{ resource: 'PullRequest', field: missing[0], code: 'invalid' }]
    return [422, { message: 'Validation Failed', errors }]
  }
  const isSame = (pull: Pull) => pull.head.label === `example:${head}` && pull.base.ref === base
  if (github.pulls.some((pull) => pull.state === 'open' && isSame(pull)))
    return invalid(`A pull request already exists for example:${head}.`)
  if (origin.git('rev-list', '--max-count=1', `refs/heads/${base}..refs/heads/${head}`) === '')
    return invalid(`No commits between ${base} and ${head}`)
  if ((rest.title?.length ?? 0) > 256)
    return invalid('title is too long (maximum is 256 characters)', 'title')
  const pull = github.addPull(head, { ...rest, user, base: { ref: base, sha: tips.get(base) } })
  knownFromMs.set(pull, Date.now() + github.newPullLagMs)
  return [201, pull]
}

export function pullRoutes(github: GitHubState): Routes {
  const { pulls } = github
  const asPull = (pull: Pull) => ({
    ...current(pull, (branch) => github.origin?.tip(branch)),
    labels: pull.labels?.map((name) => ({ name })),
  })
  const asLineComment = ({ number }: Pull, comment: LineComment) => ({
    ...comment,
    node_id: `PRRC_${comment.id}`,
    html_url: `https://github.com/${REPOSITORY}/pull/${number}#discussion_r${comment.id}`,
    pull_request_url: `https://api.github.com/repos/${REPOSITORY}/pulls/${number}`,
  })
  const lineCommentsOf = (pull: Pull) =>
    (pull.lineComments ?? []).map((comment) => asLineComment(pull, comment))
  const lineComment = (id: string | number | undefined) => byId(pulls.flatMap(lineCommentsOf), id)
  const onPull =
    (handle: (pull: Pull, call: Call) => Answer): Handler =>
    (call) => {
      const pull = byNumber(pulls, call.params.pull_number)
      return pull ? handle(pull, call) : NOT_FOUND
    }

  function reply(pull: Pull, { params, body, user }: Call): Answer {
    const parent = byId(pull.lineComments ?? [], params.comment_id)
    if (!parent) return NOT_FOUND
    // A thread is flat, and each reply comes in a review of its own that has no text.
    const review = github.remark('', user, { state: 'COMMENTED', submitted_at: github.tick() })
    const { path, line, original_line, diff_hunk, in_reply_to_id = parent.id } = parent
    const place = { path, line, original_line, diff_hunk, in_reply_to_id }
    const words = present(body.body, "a reply's body")
    const comment = github.remark(words, user, { ...place, pull_request_review_id: review.id })
    pull.reviews = [...(pull.reviews ?? []), review]
    pull.lineComments?.push(comment)
    return [201, asLineComment(pull, comment)]
  }

  return {
    [`GET ${R}/pulls`]: (call) => {
      const { head, base, state = 'open', direction } = queryOf(call)
      const listed = pulls
        // GitHub ignores a `head` that names no owner.
        .filter((pull) => !head?.includes(':') || pull.head.label === head)
        .filter((pull) => (base ?? pull.base.ref) === pull.base.ref)
        .filter((pull) => state === 'all' || state === pull.state)
      if (direction !== 'asc') listed.reverse()
      const slice = (start: number, end: number) => listed.slice(start, end).map(asPull)
      return page(call, { length: listed.length, slice })
    },
    [`POST ${R}/pulls`]: (call) => openPull(github, call),
    [`GET ${R}/pulls/{pull_number}`]: onPull((pull) => [200, asPull(pull)]),
    [`PATCH ${R}/pulls/{pull_number}`]: onPull((pull, { body: { base, ...changes } }) => {
      const isReopened = pull.state === 'closed' && (changes as Fields).state === 'open'
      if (isReopened && !github.origin?.tip(pull.base.ref))
        return invalid(`state cannot be changed. The ${pull.base.ref} branch has been deleted.`)
      if (base && pull.state === 'closed')
        return invalid('Cannot change the base branch of a closed pull request.')
      Object.assign(pull, { head: asPull(pull).head }, changes, base && { base: { ref: base } })
      return [200, asPull(pull)]
    }),
    [`POST ${R}/pulls/{pull_number}/requested_reviewers`]: onPull((pull, { body }) => {
      const logins = (body as { reviewers?: string[] }).reviewers ?? []
      if (logins.some((login) => !github.permissions[login]))
        return invalid('Reviews may only be requested from collaborators.')
      pull.requested_reviewers = [
        ...(pull.requested_reviewers ?? []),
        ...logins.map((login) => ({ login, type: 'User' as const })),
      ]
      return [201, asPull(pull)]
    }),
    [`GET ${R}/pulls/{pull_number}/files`]: onPull((pull, call) =>
      page(call, pull.files ?? filesOf(github, pull, asPull(pull).head.sha)),
    ),
    [`GET ${R}/pulls/{pull_number}/commits`]: onPull(({ authors = [] }, call) =>
      page(
        call,
        authors.map((email) => ({ commit: { author: { email } }, parents: [{}] })),
      ),
    ),
    [`GET ${R}/pulls/{pull_number}/reviews`]: onPull((pull, call) =>
      page(call, pull.reviews ?? []),
    ),
    [`GET ${R}/pulls/{pull_number}/reviews/{review_id}`]: onPull((pull, { params }) =>
      found(byId(pull.reviews ?? [], params.review_id)),
    ),
    [`GET ${R}/pulls/{pull_number}/comments`]: onPull((pull, call) =>
      pageOfRemarks(call, lineCommentsOf(pull)),
    ),
    [`POST ${R}/pulls/{pull_number}/comments/{comment_id}/replies`]: onPull(reply),
    [`GET ${R}/pulls/comments`]: (call) => pageOfRemarks(call, pulls.flatMap(lineCommentsOf)),
    [`GET ${R}/pulls/comments/{comment_id}`]: ({ params }) => found(lineComment(params.comment_id)),
    [`PATCH ${R}/pulls/comments/{comment_id}`]: ({ params, body, user }) => {
      const comment = byId(
        pulls.flatMap(({ lineComments = [] }) => lineComments),
        params.comment_id,
      )
      if (comment) github.editComment(comment, present(body.body, "a comment's body"), user)
      return found(lineComment(params.comment_id))
    },
    [`POST ${R}/pulls/comments/{comment_id}/reactions`]: reactTo(
      github,
      'review comment',
      'comment_id',
      lineComment,
    ),
  }
}

// The routes that make reviews and compare commits.
import { anchorFault, changedFiles, filesOf } from './diff.js'
import { type GitHubState, originOf } from './github-state.js'
import type { Answer } from './loopback.js'
import type { Review } from './resources.js'
import { byId, byNumber, type Call, found, NOT_FOUND, R, type Routes } from './rest-call.js'
import { current } from './routes-pulls.js'

const refused = (why: string): Answer => [
  422,
  {
    message: 'Unprocessable Entity',
    errors: [why],
    documentation_url: 'https://docs.github.com/rest',
  },
]

const STATES: Record<string, string> = {
  COMMENT: 'COMMENTED',
  APPROVE: 'APPROVED',
  REQUEST_CHANGES: 'CHANGES_REQUESTED',
}

function createReview(github: GitHubState, { params, body, user }: Call): Answer {
  const pull = byNumber(github.pulls, params.pull_number)
  if (!pull) return NOT_FOUND
  const origin = originOf(github)
  const { sha: head } = current(pull, origin.tip).head
  const { commit_id: commit = head, comments = [], event = '' } = body
  const own = origin.git('rev-list', `refs/heads/${pull.base.ref}..${head}`).split('\n')
  if (!own.includes(commit)) return refused('The commitOID is not part of the pull request')
  if (event !== 'COMMENT' && event in STATES && user.login === pull.user.login)
    return refused('Can not approve or request changes on your own pull request')
  const files = filesOf(github, pull, commit)
  const [fault] = comments.flatMap((comment) => anchorFault(files, comment) ?? [])
  if (fault && !github.keepsRefusedReviews) return refused(fault)

  const state = STATES[event] ?? 'PENDING'
  const review: Review = github.remark(body.body ?? '', user, { state, commit_id: commit })
  review.html_url = `${pull.html_url}#pullrequestreview-${review.id}`
  if (state !== 'PENDING') review.submitted_at = github.tick()
  pull.reviews = [...(pull.reviews ?? []), review]
  if (fault) return refused(fault)
  const inReview = { commit_id: commit, pull_request_review_id: review.id }
  pull.lineComments = [
    ...(pull.lineComments ?? []),
    ...comments.map((one) =>
      github.remark(one.body ?? '', user, { ...one, original_line: one.line, ...inReview }),
    ),
  ]
  return [200, review]
}

function compare(github: GitHubState, { params }: Call): Answer {
  const [base = '', head = ''] = decodeURIComponent(params.basehead ?? '').split('...')
  let counts: string
  try {
    counts = originOf(github).git('rev-list', '--left-right', '--count', `${base}...${head}`)
  } catch {
    return NOT_FOUND
  }
  const [behind = 0, ahead = 0] = counts.split('\t').map(Number)
  const status = ['identical', 'ahead', 'behind', 'diverged'][
    Math.sign(ahead) + 2 * Math.sign(behind)
  ]
  return [
    200,
    { status, ahead_by: ahead, behind_by: behind, files: changedFiles(github, base, head) },
  ]
}

export const reviewRoutes = (github: GitHubState): Routes => ({
  [`POST ${R}/pulls/{pull_number}/reviews`]: (call) => createReview(github, call),
  [`PUT ${R}/pulls/{pull_number}/reviews/{review_id}`]: ({ params, body, user }) => {
    const review = byId(byNumber(github.pulls, params.pull_number)?.reviews ?? [], params.review_id)
    if (review) github.editComment(review, body.body ?? '', user)
    return found(review)
  },
  [`GET ${R}/compare/{basehead}`]: (call) => compare(github, call),
})

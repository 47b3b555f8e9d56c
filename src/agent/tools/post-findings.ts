// Turns the agent's findings into one review.
import * as v from 'valibot'
import type { Forge } from '../../forge/forge.js'
import { explainCommentError } from '../../forge/github/comments.js'
import { isRateLimit, statusOf, whatGitHubSaid } from '../../forge/github/errors.js'
import { findingMarker, readFindingMarker, reviewMarker } from '../../forge/github/marker.js'
import {
  editReview,
  findReview,
  type NewLineComment,
  postReview,
} from '../../forge/github/post-review.js'
import { listLineComments } from '../../forge/github/reviews.js'
import type { Task } from '../../record/task.js'
import { mapStrings } from '../../system/json.js'
import { SIDES } from '../../task/anchors.js'
import { digest } from '../../task/identity.js'
import type { FindingPrint, ProposalResult } from '../../task/tools-state.js'
import { type CarryOut, onGitHub, wording } from './tool.js'

/** A finding as it waits in the state: the call's arguments, and what they referred to then. */
export const Kept = v.object({
  path: v.string(),
  line: v.number(),
  body: v.string(),
  start_line: v.optional(v.number()),
  side: v.optional(v.picklist(SIDES)),
  suggestion: v.optional(v.string()),
  pull: v.number(),
  commit: v.string(),
  /** A hash of the line's text. */
  code: v.string(),
})

export type Kept = v.InferOutput<typeof Kept>

export const printOf = ({ path, code, body }: Kept): FindingPrint => ({
  file: digest(path),
  code,
  words: wording(body),
})

type Placed = FindingPrint & { readonly line?: number }

/** The same words about a file, or any about a line that has not changed. GitHub moves `line` along with a push. */
export const isRepeat = (earlier: Placed, next: Placed): boolean =>
  earlier.file === next.file &&
  (earlier.words === next.words || (earlier.code === next.code && earlier.line === next.line))

export const postFindings: CarryOut = async (task, forge, due, settle) => {
  const { api, ownLogin } = onGitHub(forge)
  const all = due.map(({ id, arguments: given }) => ({ id, finding: v.parse(Kept, given) }))
  // A task that went on after a push may hold findings on two commits.
  const byCommit = new Map(all.map(({ finding }) => [finding.commit, finding.pull]))
  for (const [commit, pull] of byCommit) {
    // Another run may have reviewed meanwhile, or this one was killed right after it had posted.
    const [comments, login] = await Promise.all([listLineComments(api, pull), ownLogin()])
    const posted = comments.flatMap(({ author, body, line, url }) => {
      const print = author.login === login && readFindingMarker(body)
      return print ? { ...print, line, url } : []
    })
    const fresh = all.filter(({ id, finding }) => {
      if (finding.commit !== commit) return false
      const twin = posted.find((one) => isRepeat(one, { ...printOf(finding), line: finding.line }))
      if (twin) settle(id, { state: 'done', url: twin.url })
      return !twin
    })
    if (fresh.length === 0) continue
    const findings = fresh.map(({ finding }) => finding)
    const result = await postOne(task, forge, { pull, commit }, findings).catch(
      (error: unknown): ProposalResult => ({
        state: 'failed',
        problem: explainCommentError(error, api),
      }),
    )
    for (const { id } of fresh) settle(id, result)
  }
}

async function postOne(
  { state, sanitize }: Pick<Task, 'state' | 'sanitize'>,
  forge: Forge,
  { pull, commit }: Pick<Kept, 'pull' | 'commit'>,
  findings: readonly Kept[],
): Promise<ProposalResult> {
  const { api } = onGitHub(forge)
  const { findingText, reviewBody } = await import('../../report/code-review.js')
  const marker = reviewMarker(commit, digest(findings.map(printOf)))
  const text = {
    marker,
    commit,
    summary: sanitize(state.agent.result?.text ?? ''),
    runUrl: forge.runUrl,
  }
  // The text is redacted again, as this step knows secrets that the agent's step did not.
  const safe = findings.map((finding) => v.parse(Kept, mapStrings(finding, sanitize)))
  const comments = findings.map((finding, index) =>
    toLineComment(finding, safe[index] ?? finding, findingText),
  )
  try {
    const review = { commit_id: commit, body: reviewBody(text), comments }
    return { state: 'done', url: (await postReview(api, pull, review)).url }
  } catch (error) {
    if (statusOf(error) !== 422 || isRateLimit(error)) throw error
    // After a forced push the commit or its lines are gone. The refused review may stand without them.
    const body = reviewBody({ ...text, unplaced: safe })
    const stub = await findReview(api, pull, body)
    if (stub) await editReview(api, pull, stub.id, body)
    const { url } = stub ?? (await postReview(api, pull, { body }))
    const problem = `GitHub did not take the findings on their lines (${whatGitHubSaid(error)}), so they are in the review's text.`
    return { state: 'done', url, problem }
  }
}

function toLineComment(
  finding: Kept,
  safe: Kept,
  textOf: (finding: Kept) => string,
): NewLineComment {
  const { path, line, start_line: first = line, side = 'RIGHT' } = finding
  const suggestion = safe.suggestion === finding.suggestion ? finding.suggestion : undefined
  return {
    path,
    line,
    side,
    ...(first < line && { start_line: first, start_side: side }),
    body: `${findingMarker(printOf(finding))}\n${textOf({ ...safe, suggestion })}`,
  }
}

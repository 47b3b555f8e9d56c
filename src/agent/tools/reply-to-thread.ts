import * as v from 'valibot'
import { explainCommentError } from '../../forge/github/comments.js'
import { whatGitHubSaid } from '../../forge/github/errors.js'
import { proposalMarker } from '../../forge/github/marker.js'
import { resolveThread } from '../../forge/github/review-threads.js'
import type { TaskState } from '../../task/state.js'
import type { Proposal } from '../../task/tools-state.js'
import { BadCall, propose, readArguments, type Tool, words } from './tool.js'

const NAME = 'reply_to_thread'

const Input = v.strictObject({
  comment_id: v.pipe(v.number(), v.integer(), v.description('The id of a comment in the thread.')),
  body: words('What you changed for it, or why you changed nothing. Markdown.', 10_000),
  resolve: v.optional(v.pipe(v.boolean(), v.description('Also mark the thread as resolved.'))),
})

/** The comments on lines that the agent has been shown, before it started or since. */
function knownComments({
  tools: { toolScope: { pull, lineComments = [] } = {} },
  inbox: { requests },
}: TaskState): { id: number; thread: number; pull: number }[] {
  return [
    ...(pull === undefined ? [] : lineComments.map((comment) => ({ ...comment, pull }))),
    ...requests.flatMap(({ thread, reviewThread: id }) =>
      id === undefined || thread === undefined ? [] : { id, thread: id, pull: thread },
    ),
  ]
}

const placeOf = (
  state: TaskState,
  given: Proposal['arguments'],
): { thread: number; pull: number } | undefined =>
  knownComments(state).find(({ id }) => id === given.comment_id)

/** The review threads in which the agent's own reply has been posted. */
export const answeredThreads = (state: TaskState): number[] =>
  state.tools.proposals.flatMap((proposal) =>
    proposal.tool === NAME && proposal.state === 'done'
      ? (placeOf(state, proposal.arguments)?.thread ?? [])
      : [],
  )

export const replyToThread: Tool = {
  name: NAME,
  description:
    "Replies in a thread of the pull request's review. Reply in each thread that you have dealt with. A later reply in the same thread replaces an earlier one.",
  input: Input,
  isOffered: ({ state }) => knownComments(state).length > 0,
  call(task, given) {
    const input = readArguments(Input, given)
    const place = placeOf(task.state, input)
    if (!place) {
      const threads = [...new Set(knownComments(task.state).map(({ thread }) => thread))]
      throw new BadCall(
        `comment_id: ${input.comment_id} is no comment on a line of this pull request. Its threads start with ${threads.slice(-50).join(', ')}.`,
      )
    }
    return propose(task, NAME, input, {
      most: 200,
      replaces: (earlier) => placeOf(task.state, earlier.arguments)?.thread === place.thread,
    })
  },
  async carryOut({ state, spec, sanitize }, { api, comments }, due, settle) {
    const { inertMarkdown } = await import('../../report/block-quote.js')
    for (const { id, arguments: given } of due) {
      const place = placeOf(state, given)
      if (!api || !comments || !place) throw new Error('only the action can reply on GitHub')
      const { body, resolve } = v.parse(v.object({ ...Input.entries, body: v.string() }), given)
      const marker = proposalMarker(spec.identity.key, state.run.startedAtMs, id)
      try {
        const text = `${marker}\n${inertMarkdown(sanitize(body))}`
        const { url } = await comments.replyOnLine(place.pull, place.thread, text)
        settle(id, { state: 'done', url })
        if (!resolve) continue
        await resolveThread(api, place.pull, place.thread).catch((error: unknown) => {
          const problem = `The thread was not resolved (${whatGitHubSaid(error)}). That takes \`contents: write\`.`
          settle(id, { state: 'done', url, problem })
        })
      } catch (error) {
        settle(id, { state: 'failed', problem: explainCommentError(error, api) })
      }
    }
  },
}

import type { GitHubForge } from '../forge/github-forge.js'
import { react } from '../forge/github/issues.js'
import type { ThreadComment } from '../forge/github/new-comments.js'
import { listLineComments, listReviews } from '../forge/github/reviews.js'
import { visibleText } from '../forge/github/visible-text.js'
import { isSuperseded } from '../record/owner.js'
import type { Task } from '../record/task.js'
import { type Outcome, stoppedByRequest } from '../task/outcome.js'
import { NOW_PART_OF_TASK, requestKey } from '../task/request.js'
import { oneLine, truncateMiddle, withoutMentions } from '../task/text.js'
import { createTrust, type Trust } from './authorize.js'
import { attachImages } from './brief/attached-images.js'
import { formatDiscussion } from './brief/comment-filter.js'
import { isStop, wordsWith } from './trigger.js'

const WORDS_LENGTH = 20_000

/** Picks the requests to one task out of the new comments, under the trust rules of delegation. */
export class RequestListener {
  /** The threads that have the task's comment, whose marker tells other runs which requests it has taken. */
  readonly threads: readonly number[]
  readonly pulls: readonly number[]
  readonly #trust: Trust
  readonly #seen: Set<string>

  constructor(
    private readonly task: Task,
    private readonly forge: GitHubForge,
    private readonly stop: (outcome: Outcome) => void,
  ) {
    const { spec, state } = task
    const { pull, about } = spec.target
    const pulls = [pull, about, state.work.workspace?.destination?.branch.openPull?.number]
    this.threads = (state.effects.comments?.targets ?? []).flatMap(({ thread, commentId }) =>
      thread && commentId ? thread : [],
    )
    this.pulls = this.threads.filter((thread) => pulls.includes(thread))
    this.#trust = createTrust(forge.api, spec.settings)
    const own = [...(state.run.request ? [state.run.request] : []), ...state.inbox.requests]
    this.#seen = new Set([...(state.run.pastRequests ?? []), ...own.map(({ key }) => key)])
  }

  /** Takes comments oldest first. One that cannot be checked now is tried again at the next look. */
  async hear(comments: readonly ThreadComment[]): Promise<void> {
    const { listensFromMs = Infinity } = this.task.state.run
    for (const comment of comments) {
      const key = requestKey(comment.kind, comment.id)
      if (
        !this.threads.includes(comment.on) ||
        comment.createdAtMs <= listensFromMs ||
        this.#seen.has(key)
      )
        continue
      await this.#consider(comment, key)
      this.#seen.add(key)
    }
  }

  async #consider(comment: ThreadComment, key: string): Promise<void> {
    const task = this.task
    const { author, kind, on, id } = comment
    // An edited comment is left to the run that it has started, which has its original words.
    if (kind === 'comment' && comment.editedAtMs > comment.createdAtMs) return
    const { triggerPhrase, triggerAnywhere } = task.spec.settings
    const words = await wordsWith(triggerPhrase, comment.body, triggerAnywhere)
    if (words === undefined || !(await this.#trust(author))) return
    const review = isStop(words) ? '' : await this.#restOfReview(comment)
    const context = { forge: this.forge, run: this.forge.api.run, environment: task.environment }
    const admitted = {
      place: kind === 'review' ? { kind, id, pull: on } : { kind, id },
      author,
      words: visibleText(comment.body),
    }
    const images = await attachImages(context, [admitted])
    if ((await isSuperseded(task, this.forge)) || task.state.agent.phase.kind === 'finished') return
    const reactTo = kind === 'review' ? ({ kind: 'issue', id: on } as const) : { kind, id }
    react(this.forge.api, reactTo).catch(() => undefined)
    if (isStop(words)) {
      task.apply({ kind: 'stop-heard', key })
      this.stop(stoppedByRequest(author.login))
      return
    }
    const said = withoutMentions(truncateMiddle(words, WORDS_LENGTH))
    const place = `#${on}${kind === 'review-comment' ? `, at ${comment.about ?? ''}` : ''}`
    const text = [
      `${author.login}, who may direct this task, has just written on ${place}:\n${said || 'Carry on.'}`,
      ...(review ? [`The rest of their review and its thread:\n${withoutMentions(review)}`] : []),
      ...(images ? [`Its images:\n${withoutMentions(images)}`] : []),
      NOW_PART_OF_TASK,
    ].join('\n\n')
    task.say(`${author.login} asks: ${oneLine(task.sanitize(words), 300)}`)
    task.apply({
      kind: 'requested',
      request: { key, thread: on, reviewThread: comment.thread, words: said, text },
    })
  }

  async #restOfReview({ review, on, id, kind, author, thread }: ThreadComment): Promise<string> {
    if (review === undefined) return ''
    const { api } = this.forge
    const [verdicts, onLines] = await Promise.all([
      kind === 'review' ? [] : listReviews(api, on),
      listLineComments(api, on),
    ])
    const rest = [...verdicts, ...onLines].filter(
      (other) =>
        (other.review === review || (thread !== undefined && other.thread === thread)) &&
        (kind === 'review' || other.id !== id),
    )
    const subject = { number: on, title: '', body: '', author, isPull: true }
    return formatDiscussion(
      rest,
      { subject, triggeredAtMs: Infinity, answered: [thread ?? 0], ownLogin: this.forge.ownLogin },
      this.#trust,
    )
  }
}

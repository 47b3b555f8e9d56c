import { taskIdIn } from '../../forge/github/marker.js'
import type { Pull } from '../../forge/github/pulls.js'
import { withInputs } from '../../options/parse-inputs.js'
import { findSaved, type LockedTask, type SavedTask } from '../../record/checkpoint/find.js'
import { agentOutcome } from '../../task/ending-view.js'
import type { WakeUp } from '../../task/follow.js'
import { briefOn } from '../brief/issue-prompt.js'
import type { EventContext } from '../event-context.js'
import { specForIssue } from '../issue-task.js'
import type { Candidate, NewTask } from '../new-task.js'
import { takeRequest } from '../take.js'
import { type FollowedPull, originOf, readFollowed } from './followed-pull.js'
import type { PullStatus } from './pull-status.js'

/** With a checkpoint, the task's own conversation goes on under its caps. Without, a new one starts on its branch. */
export function wokenTask(
  context: EventContext,
  followed: FollowedPull,
  { causes, checks: failed, warning }: PullStatus,
  wakeUps: readonly WakeUp[],
): Candidate {
  const { pull, markers } = followed
  const { forge, run, inputs } = context
  const { number, title, body, author } = pull
  const subject = { number, title, body, author, isPull: true }
  const why = causes.map((cause) => cause.why).join(' and ')
  const review = causes.findLast((cause) => cause.review)
  const instructions = causes.map(({ instruction }) => instruction)
  // Only a review has someone to reply to.
  const link = review
    ? { key: review.key, thread: number }
    : { key: causes.map(({ key }) => key).join() }
  // The step's `name` and `deliver` are those of the tasks that it starts.
  const own = withInputs(inputs, { name: '', deliver: '' })
  const spec = specForIssue(subject, own, pull, `Deal with ${why}`)

  const task: NewTask = {
    spec,
    pull,
    request: { ...link, source: 'follow', words: instructions.join('\n') },
    wakeUp: { thread: number, wakeUps, causes: causes.map(({ key }) => key) },
    async isStillWanted() {
      forge.comments.forget(number)
      return (await readFollowed(context, pull))?.newest[0].startedAtMs === markers[0]?.startedAtMs
    },
  }

  async function lookUp(): Promise<NewTask> {
    const saved = await savedTaskOf(context, pull)
    const more = await Promise.all(
      causes.map(async (cause) => (await cause.readChecks?.())?.checks ?? []),
    )
    const checks = { ...failed, checks: [...failed.checks, ...more.flat()] }
    const thread = {
      subject,
      pull,
      checks,
      comments: await forge.comments.list(number),
      origin: saved?.checkpoint ? undefined : originOf(followed),
      // Nobody has read the thread for this run, so only the words of trusted people count.
      triggeredAtMs: 0,
      admitsLaterWords: true,
    }
    const { prompt, toolScope, leftOut } = await briefOn(context, thread, [
      `Pull request #${number} of ${run.owner}/${run.repo} holds ${saved?.checkpoint ? 'your' : "an earlier run's"} work, and cannot be merged yet. Its branch is checked out; it is to be merged into ${pull.base}.`,
      ...instructions,
      'Commit what you change, with a message that says what it does.',
    ])
    const awaited = causes.flatMap((cause) => cause.review?.threads ?? [])
    return takeRequest(
      context,
      {
        ...task,
        warning: [warning, leftOut].filter(Boolean).join(' '),
        spec: { ...spec, prompt },
        toolScope: { ...toolScope, awaited },
      },
      saved,
    )
  }
  return { task, lookUp }
}

/** A description can be edited, so the checkpoint that it names counts only if its work is on this branch. */
const savedTaskOf = (
  context: EventContext,
  { body, branch }: Pull,
): Promise<SavedTask | LockedTask | undefined> =>
  findSaved(
    context,
    [taskIdIn(body) ?? []].flat(),
    ({ manifest, target, state }) =>
      manifest.delivery?.branch === branch &&
      target.pull === undefined &&
      agentOutcome(state.agent)?.status === 'completed' &&
      manifest.delivery.state !== 'failed',
  )

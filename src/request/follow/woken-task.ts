import { closedIssueIn, taskIdIn } from '../../forge/github/marker.js'
import type { Pull } from '../../forge/github/pulls.js'
import { withInputs } from '../../options/parse-inputs.js'
import { findCheckpoint, openCheckpoint } from '../../record/checkpoint/find.js'
import type { Checkpoint } from '../../record/checkpoint/format.js'
import type { WakeUp } from '../../task/follow.js'
import { outcomeOf } from '../../task/state.js'
import { briefOn } from '../brief/issue-prompt.js'
import type { EventContext } from '../event-context.js'
import { taskFromCheckpoint } from '../from-checkpoint.js'
import { specForIssue } from '../issue-task.js'
import type { Candidate, NewTask } from '../new-task.js'
import type { PullStatus } from './causes.js'
import type { FollowedPull } from './followed-pull.js'

/** With a checkpoint, the task's own conversation goes on under its caps. Without, a new one starts on its branch. */
export function wokenTask(
  context: EventContext,
  { pull, markers }: FollowedPull,
  { causes, checks }: PullStatus,
  wakeUps: readonly WakeUp[],
): Candidate {
  const { forge, run, inputs } = context
  const { number, title, body, author } = pull
  const subject = { number, title, body, author, isPull: true }
  const why = causes.map((cause) => cause.why).join(' and ')
  const review = causes.findLast((cause) => cause.review)
  const common = {
    wakeUp: { thread: number, wakeUps, causes: causes.map(({ key }) => key) },
    request: review && { key: review.key, thread: number },
  }
  // The step's `name` and `deliver` are those of the tasks that it starts.
  const own = withInputs(inputs, { name: '', deliver: '' })
  const spec = specForIssue(subject, own, pull, `Deal with ${why}`)

  async function lookUp(): Promise<NewTask> {
    const checkpoint = await checkpointOf(context, pull)
    const issue = checkpoint ? undefined : closedIssueIn(body)
    const firstRunAtMs = Math.min(...markers.map(({ startedAtMs }) => startedAtMs))
    const thread = {
      subject,
      pull,
      checks,
      comments: await forge.comments.list(number),
      origin: issue === undefined ? undefined : { number: issue, atMs: firstRunAtMs },
      // Nobody has read the thread for this run, so only the words of trusted people count.
      triggeredAtMs: 0,
      admitsLaterWords: true,
    }
    const instructions = causes.map(({ instruction }) => instruction)
    const { prompt, toolScope } = await briefOn(context, thread, [
      `Pull request #${number} of ${run.owner}/${run.repo} holds ${checkpoint ? 'your' : "an earlier run's"} work, and cannot be merged yet. Its branch is checked out; it is to be merged into ${pull.base}.`,
      ...instructions,
      'Commit what you change, with a message that says what it does.',
    ])
    const awaited = causes.flatMap((cause) => cause.review?.threads ?? [])
    const facts = { toolScope: { ...toolScope, awaited } }
    if (!checkpoint) return { ...common, facts, pull, spec: { ...spec, prompt } }
    const followUp = { words: instructions.join('\n'), instruction: prompt }
    const continuation = { how: 'go-on', checkpoint, followUp } as const
    const wasDelegated = checkpoint.target.closes !== undefined
    const task = await taskFromCheckpoint(context, continuation, inputs, wasDelegated)
    return { ...task, ...common, facts }
  }
  return { task: { ...common, spec, pull }, lookUp }
}

/** A description can be edited, so the checkpoint that it names counts only if its work is on this branch. */
async function checkpointOf(context: EventContext, pull: Pull): Promise<Checkpoint | undefined> {
  const id = taskIdIn(pull.body)
  if (context.checkpointKey === undefined || id === undefined) return undefined
  const artifact = await findCheckpoint(context, id)
  const checkpoint = artifact && (await openCheckpoint(context, artifact))
  const isItsOwn =
    checkpoint?.manifest.delivery?.branch === pull.branch &&
    checkpoint.target.pull === undefined &&
    outcomeOf(checkpoint.state)?.status === 'completed'
  return isItsOwn ? checkpoint : undefined
}

import { passingFault, whatGitHubSaid } from '../../forge/github/errors.js'
import { react } from '../../forge/github/issues.js'
import { type Goal, readStepMarker, replyMarker } from '../../forge/github/marker.js'
import { howToGrant } from '../../forge/github/permissions.js'
import { listOwnIssues, openAmong } from '../../forge/github/steps.js'
import { costCapOf } from '../../options/task-spec.js'
import { BadCheckpoint } from '../../record/checkpoint/encryption.js'
import { type GoalRecord, readGoal, writeGoal } from '../../record/goal.js'
import { goalComment } from '../../report/plan.js'
import { type Outcome, skipped } from '../../task/outcome.js'
import { truncateMiddle } from '../../task/text.js'
import type { ListedSpec } from '../campaign.js'
import type { EventContext } from '../event-context.js'
import type { Trigger } from '../trigger.js'
import { fileSteps } from './file-steps.js'
import { stepsOf } from './steps.js'

// What starts the steps of a goal: its approval, a later request on it, or a sweep.

/** Undefined if the request is not for a goal's steps. */
export async function stepsAskedFor(
  context: EventContext,
  { subject, command, words, reactTo }: Trigger,
): Promise<ListedSpec[] | Outcome | undefined> {
  const { forge, inputs } = context
  if (subject.isPull) return undefined
  const before = await readGoal(forge.comments, subject.number)
  const isOver = before?.comment.marker.status === 'completed'
  if (command?.name === 'plan' && (!before || isOver)) return undefined
  if (before && (isOver || command?.name === 'plan'))
    return answer(
      context,
      before,
      isOver
        ? `Every step of this goal is done. For more work, write \`${inputs.settings.triggerPhrase} plan\`, or open another issue.`
        : 'The plan is approved and under way. To change it, edit or close its steps. Once all are closed, another can be made.',
    )
  const record = before
    ? await writeGoal(
        forge.comments,
        { ...before, goal: askedAgain(context, before.goal, command?.rest ?? words) },
        goalComment(inputs.settings),
        { isStopped: false },
      )
    : command &&
      (await fileSteps(context, subject, command.rest).catch((error: unknown) =>
        explain(error, context),
      ))
  if (!record) return undefined
  if (record === 'taken') return skipped('taken', 'Another run is filing the steps of this plan.')
  await react(forge.api, reactTo).catch(() => undefined)
  const known = await listOwnIssues(forge.api, await forge.ownLogin(), 'all')
  const steps = await stepsOf(context, record, known)
  return steps.length > 0
    ? steps
    : answer(context, record, 'No step can run now. The progress above shows where each stands.')
}

/** What a person writes on the goal goes to every step that begins afterwards. */
const askedAgain = (context: EventContext, goal: Goal, words = ''): Goal => ({
  ...goal,
  asked: goal.asked + 1,
  budget: costCapOf(context.inputs),
  note: truncateMiddle([goal.note, context.sanitize(words)].filter(Boolean).join('\n\n'), 6000),
})

async function answer(
  { forge, event }: EventContext,
  { number, comment }: GoalRecord,
  text: string,
): Promise<Outcome> {
  const marker = replyMarker({ ...comment.marker, startedAtMs: event.atMs })
  await forge.comments.create(number, `${marker}\n${text}`).catch(() => undefined)
  return skipped('no-tasks', text)
}

/** For a request on a step: all steps of its goal. Undefined if that has no approved plan any more. */
export async function stepsAround(
  context: EventContext,
  goal: number,
): Promise<ListedSpec[] | Outcome | undefined> {
  const { api, comments, ownLogin } = context.forge
  const record = await readGoal(comments, goal)
  if (!record?.goal.steps.some(({ issue }) => issue === context.event.subject?.number))
    return undefined
  const steps = await stepsOf(context, record, await listOwnIssues(api, await ownLogin(), 'all'))
  return steps.length > 0
    ? steps
    : skipped('no-tasks', `No step can run now. #${goal} shows where each stands.`)
}

function explain(cause: unknown, { forge }: EventContext): never {
  if (cause instanceof BadCheckpoint) throw cause
  const remedy = passingFault(cause)
    ? ''
    : `${howToGrant(forge.api, 'issues: write', 'contents: write')} `
  throw new Error(
    `The plan's steps could not all be filed (${whatGitHubSaid(cause)}). ${remedy}Approve again: no step is filed twice.`,
    { cause },
  )
}

/** The steps of all open goals that have something to do. */
export async function stepsDue(context: EventContext): Promise<ListedSpec[]> {
  const { forge, checkpointKeys, warn } = context
  const due: ListedSpec[] = []
  // Without checkpoints no plan can have waited.
  if (checkpointKeys.length === 0) return due
  const known = await forge
    .ownLogin()
    .then(async (login) => {
      const recent = await listOwnIssues(forge.api, login, 'all')
      return recent.isWhole
        ? recent
        : [...recent, ...(await listOwnIssues(forge.api, login, 'open'))]
    })
    .catch(() => [])
  const numbers = new Set(known.flatMap(({ body }) => readStepMarker(body)?.goal ?? []))
  for (const number of await openAmong(forge.api, [...numbers])) {
    try {
      const record = await readGoal(forge.comments, number)
      const { status, isStopped } = record?.comment.marker ?? {}
      if (record && status !== 'completed' && !isStopped)
        due.push(...(await stepsOf(context, record, known)))
    } catch (error) {
      warn(`The steps of #${number} could not be looked at (${whatGitHubSaid(error)}).`)
    }
  }
  return due
}

import { passingFault, whatGitHubSaid } from '../../forge/github/errors.js'
import { react } from '../../forge/github/issues.js'
import { readStepMarker } from '../../forge/github/marker.js'
import { listOwnIssues, openAmong } from '../../forge/github/steps.js'
import { BadCheckpoint } from '../../record/checkpoint/encryption.js'
import { readGoal, writeGoal } from '../../record/goal.js'
import { goalComment } from '../../report/plan.js'
import { type Outcome, skipped } from '../../task/outcome.js'
import type { ListedSpec } from '../campaign.js'
import type { EventContext } from '../event-context.js'
import type { Trigger } from '../trigger.js'
import { budgetOf, fileSteps } from './file-steps.js'
import { stepsOf } from './steps.js'

// What starts the steps of a goal: its approval, a later request on it, or a sweep.

/** Undefined if the request is not for a goal's steps. */
export async function stepsAskedFor(
  context: EventContext,
  { subject, command, words, reactTo }: Trigger,
): Promise<ListedSpec[] | Outcome | undefined> {
  const { forge, inputs } = context
  if (subject.isPull || command?.name === 'plan') return undefined
  const before = await readGoal(forge.comments, subject.number)
  if (before?.comment.marker.status === 'completed') return undefined
  const record = before
    ? await writeGoal(
        forge.comments,
        {
          ...before,
          goal: { ...before.goal, asked: before.goal.asked + 1, budget: budgetOf(context) },
        },
        goalComment(inputs.settings),
        { isStopped: false },
      )
    : command && (await fileSteps(context, subject, command.rest).catch(explain))
  if (!record) return undefined
  if (record === 'taken') return skipped('taken', 'Another run is filing the steps of this plan.')
  await react(forge.api, reactTo).catch(() => undefined)
  const known = await listOwnIssues(forge.api, await forge.ownLogin(), 'all')
  const steps = await stepsOf(context, record, known, before ? (command?.rest ?? words) : undefined)
  return steps.length > 0
    ? steps
    : skipped(
        'no-tasks',
        `No step of #${subject.number} can run now. Its comment shows where each stands.`,
      )
}

function explain(cause: unknown): never {
  if (cause instanceof BadCheckpoint) throw cause
  const remedy = passingFault(cause) ? '' : 'Give the job `issues: write` and `contents: write`. '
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

import { blockerReader } from '../../forge/github/issues.js'
import { closeIssue, readStep, type StepIssue } from '../../forge/github/steps.js'
import { isBatch, type ParsedInputs, perTask } from '../../options/parse-inputs.js'
import type { TaskSpec } from '../../options/task-spec.js'
import { findSaved } from '../../record/checkpoint/find.js'
import { type GoalRecord, writeGoal } from '../../record/goal.js'
import { goalComment, isStepDone, spentOn } from '../../report/plan.js'
import { isOutOfMoney } from '../../task/policy.js'
import { type ListedSpec, readCampaign, rejection } from '../campaign.js'
import type { EventContext } from '../event-context.js'
import { taskFromCheckpoint } from '../from-checkpoint.js'
import { blockedBy, listedIssue } from '../from-label.js'
import { specForIssue } from '../issue-task.js'
import { amend, defaultName, taskAsSet } from '../new-task.js'

// The steps of a goal as a list of tasks. They are read from GitHub in each run, so a person may edit or close one.

/** Brings the goal's comment up to date, closes a goal that is done, and returns its steps if any is to run. */
export async function stepsOf(
  context: EventContext,
  record: GoalRecord,
  known: readonly StepIssue[],
): Promise<ListedSpec[]> {
  const { forge, inputs } = context
  const issues = new Map<number, StepIssue>()
  for (const { issue: number } of record.goal.steps) {
    const issue = known.find((one) => one.number === number) ?? (await readStep(forge.api, number))
    if (issue) issues.set(number, issue)
  }
  const listed = await listSteps(context, record, issues)
  const { tasks } = await readCampaign(context, listed)
  const steps = record.goal.steps.map((step): typeof step => {
    const { entry, pull } = tasks.find(({ spec }) => spec.target.closes === step.issue) ?? {}
    if (!issues.get(step.issue)?.isOpen)
      return { ...step, state: entry?.fate === 'merged' ? 'merged' : 'closed' }
    // The step's own run has said more about an unfinished one.
    return !entry || entry.fate === 'unfinished'
      ? step
      : { ...step, state: entry.fate, pull: pull?.number }
  })
  await writeGoal(
    forge.comments,
    { ...record, goal: { ...record.goal, steps } },
    goalComment(inputs.settings),
  )
  if (steps.every(isStepDone)) await closeIssue(forge.api, record.number)

  const open = tasks.filter(({ spec }) => issues.get(spec.target.closes ?? 0)?.isOpen)
  const hasWork = open.some(
    ({ outcome, entry: { fate } }) => !outcome && fate !== 'waiting' && fate !== 'rejected',
  )
  const hasMoney = !isOutOfMoney(spentOn(record.goal), { maxCostUsd: record.goal.budget })
  return hasWork && hasMoney
    ? listed.filter(({ spec }) => open.some((task) => task.spec === spec))
    : []
}

async function listSteps(
  context: EventContext,
  record: GoalRecord,
  issues: ReadonlyMap<number, StepIssue>,
): Promise<ListedSpec[]> {
  const { number, goal } = record
  const isOpen = (step: number): boolean => issues.get(step)?.isOpen === true
  const plannedNeeds = (step: number): readonly number[] =>
    goal.steps.find(({ issue }) => issue === step)?.needs ?? []
  // A step that was closed hands its own needs on.
  const throughClosed = (step: number): number[] =>
    plannedNeeds(step).flatMap((need) => (isOpen(need) ? need : throughClosed(need)))
  const readBlockers = blockerReader(context.forge.api, true)
  const inherited = perTask(context.inputs)
  const approval = { actor: { login: goal.by, isBot: false }, atMs: goal.at, count: goal.asked }
  const request = [
    `It is a step of #${number}, whose plan they have approved. Do this step, and no other.`,
    goal.note,
  ]
    .filter(Boolean)
    .join('\n\n')

  const listed: ListedSpec[] = []
  for (const issue of issues.values()) {
    const planned = plannedNeeds(issue.number).filter(isOpen)
    const isRelinked = issue.isOpen && (issue.blockerCount ?? planned.length) !== planned.length
    const blockers = isRelinked ? await readBlockers(issue) : planned
    const foreign = blockers.filter((other) => other === undefined || !issues.has(other))
    const inheritedNeeds = plannedNeeds(issue.number)
      .filter((need) => !isOpen(need))
      .flatMap(throughClosed)
    const needs = [...new Set([...blockers, ...inheritedNeeds])].flatMap((other) =>
      other !== undefined && issues.has(other) ? defaultName({ number: other, isPull: false }) : [],
    )
    const target = {
      thread: issue.number,
      goal: number,
      needs: needs.length > 0 ? needs : undefined,
    }
    const specUnder = (parsed: ParsedInputs): TaskSpec =>
      amend(specForIssue(issue, parsed), { target })
    const spec = specUnder(inherited)
    listed.push({
      spec,
      isOnce: true,
      goalLeftUsd: goal.budget === undefined ? undefined : goal.budget - spentOn(goal),
      async lookUp(rejected) {
        if (rejected || foreign.length > 0)
          return {
            ...taskAsSet('list', spec),
            outcome: rejected
              ? rejection(rejected, 'reopen it, or ask in a comment on its issue')
              : blockedBy(foreign.length),
          }
        return listedIssue(
          context,
          issue,
          isBatch(context.inputs.settings) ? specUnder(await inputsOfGoal(context, record)) : spec,
          approval,
          request,
        )
      },
    })
  }
  return listed
}

/** A batch may have other inputs than the workflow that made the plan, such as no `verify`. */
async function inputsOfGoal(
  context: EventContext,
  { comment, number }: GoalRecord,
): Promise<ParsedInputs> {
  const { checkpoint } = (await findSaved(context, [comment.marker.key], () => true)) ?? {}
  if (!checkpoint)
    throw new Error(
      `the checkpoint with the inputs of #${number} is gone. Ask in a comment there to go on`,
    )
  const { spec } = await taskFromCheckpoint(
    context,
    { how: 'go-on', checkpoint },
    perTask(context.inputs),
    false,
  )
  return perTask(spec)
}

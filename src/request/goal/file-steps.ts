import { join } from 'node:path'
import { sameComment } from '../../forge/github/comments.js'
import type { Issue } from '../../forge/github/issues.js'
import { stepMarker } from '../../forge/github/marker.js'
import { linkStep, listOwnIssues, openStep, type StepIssue } from '../../forge/github/steps.js'
import { costCapOf } from '../../options/task-spec.js'
import { findSaved } from '../../record/checkpoint/find.js'
import type { Checkpoint } from '../../record/checkpoint/format.js'
import { whileClaiming } from '../../record/claim.js'
import { type GoalRecord, readGoal, writeGoal } from '../../record/goal.js'
import { goalComment, stepDescription } from '../../report/plan.js'
import { type Plan, planId, waitingPlan } from '../../task/plan.js'
import { oneLine, roundUsd } from '../../task/text.js'
import { repositoryCache } from '../../work/repository.js'
import { isApprovalOf } from '../approval.js'
import type { EventContext } from '../event-context.js'
import { specForIssue } from '../issue-task.js'

// An approved plan with steps becomes sub-issues. Each write looks first, so it can all be done again.

/** The checkpoint of the issue's task, if a plan with steps waits in it and the event approves that. */
async function approvedIn(
  context: EventContext,
  issue: Issue,
): Promise<{ plan: Plan; checkpoint: Checkpoint } | undefined> {
  const { identity } = specForIssue(issue, context.inputs)
  const saved = await findSaved(context, [identity.id], () => true)
  const plan = saved?.checkpoint && waitingPlan(saved.checkpoint.state)
  return plan?.steps.length &&
    saved?.checkpoint &&
    (await isApprovalOf(context, issue.number, plan))
    ? { plan, checkpoint: saved.checkpoint }
    : undefined
}

/** Undefined if the request approves no steps, and `taken` while another run files them. */
export async function fileSteps(
  context: EventContext,
  issue: Issue,
  note: string,
): Promise<GoalRecord | 'taken' | undefined> {
  const { forge, inputs, event, home } = context
  const { key } = specForIssue(issue, inputs).identity
  const comment = (await forge.comments.listOwn(issue.number)).findLast(
    ({ marker }) => marker.key === key && marker.isPlanning,
  )
  const approved = comment && (await approvedIn(context, issue))
  if (!approved) return undefined
  const { plan, checkpoint } = approved
  const repository = await repositoryCache(join(home, 'goal-'), context)(inputs.projectDir)
  const record = await whileClaiming(repository, `goal-${issue.number}`, async () => {
    const filed = await readGoal(forge.comments.forget(issue.number), issue.number)
    if (filed) return filed
    const issues = await openSteps(context, issue.number, plan)
    const goal = {
      plan: planId(plan),
      by: event.sender?.login ?? '',
      note: oneLine(context.sanitize(note), 2000),
      at: event.atMs,
      asked: 0,
      budget: costCapOf(inputs),
      spent: { plan: roundUsd(checkpoint.state.agent.costUsd) },
      steps: issues.map(({ number }, index) => ({
        issue: number,
        needs: (plan.steps[index]?.needs ?? []).flatMap((need) => issues[need - 1]?.number ?? []),
        state: 'never-run' as const,
      })),
    }
    return writeGoal(
      forge.comments,
      { number: issue.number, comment, goal },
      goalComment(inputs.settings),
    )
  })
  return record ?? 'taken'
}

async function openSteps(
  { forge: { api, ownLogin }, sanitize }: EventContext,
  goal: number,
  plan: Plan,
): Promise<StepIssue[]> {
  const login = await ownLogin()
  const earlier = await listOwnIssues(api, login, 'all', 3)
  const issues: StepIssue[] = []
  for (const [index, step] of plan.steps.entries()) {
    const body = sanitize(stepDescription(step, goal, stepMarker(goal, planId(plan), index + 1)))
    issues.push(
      sameComment(earlier, body) ?? (await openStep(api, login, sanitize(step.title), body)),
    )
  }
  for (const [index, issue] of issues.entries())
    await linkStep(
      api,
      goal,
      issue,
      [...new Set(plan.steps[index]?.needs)].flatMap((need) => issues[need - 1] ?? []),
    )
  return issues
}

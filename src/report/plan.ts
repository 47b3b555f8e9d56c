import { formatMarker, type Goal, type Marker, planMarker } from '../forge/github/marker.js'
import { isFinished } from '../task/campaign.js'
import type { Manifest } from '../task/manifest.js'
import { statusLabel } from '../task/outcome.js'
import { type Plan, PLAN, planId, type PlanStep } from '../task/plan.js'
import { isOutOfMoney } from '../task/policy.js'
import { counted, formatUsd, oneLine } from '../task/text.js'
import { inertMarkdown } from './block-quote.js'
import { fateLabel } from './campaign.js'
import { inertProseWithCode } from './code-spans.js'
import { code, inertProse } from './escape-markdown.js'

// A plan that waits, the issues of its steps, and their progress.

const checklist = (criteria: readonly string[]): string =>
  criteria.map((one) => `- ${inertProseWithCode(oneLine(one, Infinity))}`).join('\n')

/** The whole plan, whatever room there is, as it is approved as shown. */
export function planSections({ plan, reason }: Manifest): string[] {
  if (!plan || reason !== PLAN) return []
  return [
    planMarker(planId(plan)),
    `**The plan${plan.version > 1 ? `, version ${plan.version},` : ''} waits for approval.** Nothing has been changed.`,
    inertMarkdown(plan.summary),
    '**Acceptance criteria**',
    checklist(plan.criteria),
    ...plan.steps.flatMap(({ title, body, criteria, needs }, index) => [
      `**Step ${index + 1}: ${inertProse(title)}**${needs.length > 0 ? `, after ${needs.map((need) => `step ${need}`).join(' and ')}` : ''}`,
      inertMarkdown(body),
      checklist(criteria),
    ]),
  ]
}

export const planAsText = ({ summary, criteria, steps }: Plan): string =>
  [
    summary,
    ...criteria.map((one) => `- ${one}`),
    ...steps.flatMap((step, index) => [
      `Step ${index + 1}: ${step.title}${step.needs.length > 0 ? ` (after ${step.needs.join(', ')})` : ''}`,
      step.body,
      ...step.criteria.map((one) => `- ${one}`),
    ]),
  ].join('\n')

export const stepDescription = (
  { body, criteria }: PlanStep,
  goal: number,
  marker: string,
): string =>
  [
    `${marker}\nA step of #${goal}.`,
    inertMarkdown(body),
    '**Acceptance criteria**',
    checklist(criteria),
  ].join('\n\n')

export const spentOn = ({ spent }: Goal): number =>
  Object.values(spent).reduce((sum, usd) => sum + usd, 0)

type Step = Goal['steps'][number]

export const isStepDone = ({ state }: Step): boolean => state === 'closed' || isFinished(state)

function stepLabel({ state, status, reason }: Step): string {
  if (state === 'unfinished' && status) return statusLabel(status, reason)
  return state === 'closed' ? state : fateLabel(state)
}

/** The goal's own comment, once its plan is approved. */
export const goalComment =
  ({ triggerPhrase }: { readonly triggerPhrase: string }) =>
  (marker: Marker, goal: Goal): string => {
    const done = goal.steps.filter(isStepDone).length
    const isDone = done === goal.steps.length
    const budget = goal.budget === undefined ? '' : ` of ${formatUsd(goal.budget)}`
    const isSpent = isOutOfMoney(spentOn(goal), { maxCostUsd: goal.budget })
    const rows = goal.steps.map(
      (step) =>
        `- [${isStepDone(step) ? 'x' : ' '}] #${step.issue}: ${inertProse(stepLabel(step))}${step.pull ? `, in #${step.pull}` : ''}`,
    )
    const next = `${isSpent ? 'The budget is spent. Raise `max-cost-usd`, and' : 'A scheduled run goes on with what is left. To do so now,'} write ${code(triggerPhrase)} here.`
    return [
      `${formatMarker({ ...marker, status: isDone ? 'completed' : 'suspended', isPlanning: false, goal })}\n### ${isDone ? '✅' : '⏳'} Longhaul: ${done} of ${counted(goal.steps.length, 'step')} done`,
      `${code(goal.by)} has approved the plan. Spent so far: ${formatUsd(spentOn(goal))}${budget}.`,
      rows.join('\n'),
      ...(isDone
        ? []
        : [
            marker.isStopped ? `It is stopped. To go on, write ${code(triggerPhrase)} here.` : next,
          ]),
    ].join('\n\n')
  }

// A plan that the agent proposes, and that only a person's approval carries out.
import * as v from 'valibot'
import { digest } from './identity.js'
import { about, type Infer, text } from './schema.js'
import type { CarriedState } from './state.js'
import { withoutMentions } from './text.js'

export const MAX_STEPS = 20

const PlanStep = v.object({
  title: text,
  body: text,
  criteria: v.array(text),
  needs: about('The numbers of the steps that it builds on, from 1.', v.array(v.number())),
})
export type PlanStep = Infer<typeof PlanStep>

export const Plan = v.object({
  version: about('From 1. Each revision has the next.', v.number()),
  summary: text,
  criteria: v.array(text),
  steps: v.array(PlanStep),
  approved_by: about('Null until it is approved.', v.nullable(text)),
})
export type Plan = Infer<typeof Plan>

export interface Approval {
  readonly by: string
  readonly note: string
}

export const PLAN = 'plan'
export const PROPOSE_PLAN = 'propose_plan'

/** Tells one version of a plan from every other. */
export const planId = ({ version, summary, criteria, steps }: Plan): string =>
  digest(version, summary, criteria, steps)

/** The plan that waits for approval, if one does. */
export const waitingPlan = ({
  agent: { phase },
  tools,
}: Pick<CarriedState, 'agent' | 'tools'>): Plan | undefined =>
  phase.kind === 'finished' && phase.outcome.reason === PLAN ? tools.plan : undefined

export const PLANNING_NOTE = `For now, only plan: read the code, change nothing, and call mcp__longhaul__${PROPOSE_PLAN}. If there is a plan already, call it again with all that has been asked since. Then end your turn. You will be told when a person has approved the plan, and nothing else counts as approval.`

/** What the agent is told of an approval. Its `words` stay part of the task, so the reviewer has them too. */
export function approvalRequest(
  { criteria, steps }: Plan,
  { by, note }: Approval,
): { words: string; text: string } {
  const all = [...new Set([...criteria, ...steps.flatMap((step) => step.criteria)])]
  const words = withoutMentions(
    [
      `${by} has approved the plan. Planning is over: carry it out now.`,
      `Its acceptance criteria, which take the place of any others:\n${all.map((one) => `- ${one}`).join('\n')}`,
      ...(note ? [`Their note:\n${note}`] : []),
    ].join('\n\n'),
  )
  return { words, text: words }
}

import { unmetIn } from '../task/verdict.js'
import type { DeliveryCheck } from './checks/check.js'

/** How often the reviewer may send the agent back. */
const ROUNDS = 2

/** Has the reviewer judge the change, once for each tree. */
export const acceptance: DeliveryCheck = async (subject, task, { review }) => {
  if (!task.spec.settings.reviewer || subject.tree === subject.original) return []
  const { reviews, reviewRounds = 0 } = task.state.verdict
  // A person's later request may change the criteria, so only a review since then stands.
  const stands = reviewRounds > 0 && reviews?.at(-1)?.tree === subject.tree
  if (!stands) await review(subject)
  const last = task.state.verdict.reviews?.at(-1)
  const unmet = last ? unmetIn(last) : []
  if (unmet.length === 0) return []
  const shown = unmet.map(({ criterion, evidence, command }) =>
    [
      `Unmet: ${criterion}`,
      `Evidence: ${evidence}`,
      ...(command ? [`Command: ${command}`] : []),
    ].join('\n'),
  )
  return [
    {
      fact: `The reviewer finds ${unmet.length === 1 ? 'an acceptance criterion' : `${unmet.length} acceptance criteria`} unmet.`,
      output: shown.join('\n\n'),
      remedy: 'Check each finding yourself, and meet the criterion.',
      reason: 'acceptance',
      isBlocking: true,
      occasion: Math.min(reviewRounds + 1, ROUNDS),
    },
  ]
}

import { allowedToolsLine } from '../task/after-checks.js'
import { shownMessage } from '../task/ending-view.js'
import { statusLabel } from '../task/outcome.js'
import { waitingPlan } from '../task/plan.js'
import type { TaskState } from '../task/state.js'
import { NOT_ASKED, testFindings } from '../task/test-check.js'
import { counted, formatDuration, formatUsd } from '../task/text.js'
import { planAsText } from './plan.js'

/** The last lines of a task's log. */
export function summaryLines(state: TaskState): string[] {
  const { phase, denials } = state.agent
  const { changes } = state.work
  const { testCheck } = state.verdict
  if (phase.kind !== 'finished') return []
  const { status, reason } = phase.outcome
  const facts = [
    formatDuration(phase.atMs - state.run.startedAtMs),
    counted(state.agent.attempts.length, 'attempt'),
    formatUsd(state.agent.costUsd, state.agent.costIsEstimate),
    ...(changes ? [`${counted(changes.files_changed, 'file')} changed`] : []),
  ]
  const plan = waitingPlan(state)
  const hasUntoldDenials = denials.length > 0 && reason !== 'permission-denied'
  return [
    ...(hasUntoldDenials
      ? [`tools were denied; to permit them, set ${allowedToolsLine(denials)}`]
      : []),
    ...(testCheck
      ? testFindings(testCheck).slice(0, testCheck.new_tests.why === NOT_ASKED ? 1 : 2)
      : []),
    ...(changes?.redacted ?? []).map((path) => `a secret was redacted from ${path} in the patch`),
    ...(changes?.left_out ?? []).map(({ path, why }) => `${path} is not in the patch, as ${why}`),
    ...(changes?.leftovers ?? []).map(
      ({ file, description }) => `${file} holds the ${description}`,
    ),
    ...(changes?.problem ? [changes.problem] : []),
    ...(plan
      ? [
          `the plan${state.machine.isRunner ? '' : ', which `longhaul approve` carries out'}:\n${planAsText(plan)}`,
        ]
      : []),
    `${statusLabel(status, reason)}: ${facts.join(', ')}\n${shownMessage(phase.outcome, state) ?? ''}`,
  ]
}

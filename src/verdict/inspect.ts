// After a finished turn and before `verify`: is all of the agent's work, and nothing broken, in
// what will be handed over?
import type { Task } from '../record/task.js'
import { type Finding, judgeFindings } from '../task/findings.js'
import { digest } from '../task/identity.js'
import type { Policy } from '../task/policy.js'
import { oneLine } from '../task/text.js'
import { takeFinalSnapshot } from '../work/final-snapshot.js'
import { mergeAgentWorkTree } from '../work/merge-work-tree.js'
import { acceptance } from './acceptance.js'
import type { Check, Complaint, DeliveryCheck, Means } from './checks/check.js'
import { commitHooks } from './checks/commit-hooks.js'
import { conflictMarkers } from './checks/conflict-markers.js'
import { gitState } from './checks/git-state.js'
import { secretsInWork } from './checks/secrets.js'
import { uncommittable, workElsewhere } from './checks/work-left-out.js'
import { cleanCheckout } from './clean-checkout/deciding-run.js'
import { originalChecks } from './original-checks/original-checks.js'
import type { Subject } from './subject.js'

const CHECKS: readonly Check[] = [
  gitState,
  conflictMarkers,
  workElsewhere,
  secretsInWork,
  uncommittable,
  commitHooks,
]

export async function inspect(task: Task, policy: Policy, signal: AbortSignal): Promise<Finding[]> {
  const first = await takeFinalSnapshot(task)
  const reading = first && (await mergeAgentWorkTree(first)) ? await takeFinalSnapshot(task) : first
  if (!reading || !task.state.work.final) return []
  const run = async (check: Check): Promise<Finding[]> =>
    (await check.find(reading, task, signal)).map((complaint) => toFinding(task, complaint))
  const findings = (await Promise.all(CHECKS.filter(({ runsCode }) => !runsCode).map(run))).flat()
  if (judgeFindings(task.state, findings, policy) !== 'accept') return findings
  for (const check of CHECKS.filter(({ runsCode }) => runsCode))
    findings.push(...(await run(check)))
  return findings
}

/** Each costs more than the one before it, so the first that objects is the last to be asked. */
const DELIVERY_CHECKS: readonly DeliveryCheck[] = [cleanCheckout, originalChecks, acceptance]

export async function inspectDelivery(
  subject: Subject,
  task: Task,
  means: Means,
): Promise<Finding[]> {
  for (const check of DELIVERY_CHECKS) {
    const complaints = await check(subject, task, means)
    if (complaints.length > 0) return complaints.map((complaint) => toFinding(task, complaint))
  }
  return []
}

const toFinding = (
  { state, sanitize }: Pick<Task, 'state' | 'sanitize'>,
  { fact, isBlocking = false, isPerTree, occasion, output, ...rest }: Complaint,
): Finding => ({
  key: occasion ? digest(occasion) : digest(fact, isPerTree ? state.work.final?.tree : ''),
  fact: [oneLine(sanitize(fact), 1500), ...(output === undefined ? [] : [output])].join('\n'),
  gist:
    rest.reason === 'checks-changed' || rest.reason === 'acceptance'
      ? oneLine(sanitize(fact), 1500)
      : undefined,
  isBlocking,
  ...rest,
})

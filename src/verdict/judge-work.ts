import type { Task } from '../record/task.js'
import type { Finding } from '../task/findings.js'
import type { Policy } from '../task/policy.js'
import type { Evidence } from '../task/verdict-state.js'
import { mayBranchMove } from '../work/moved-branch.js'
import { hasCommittableWork } from '../work/own-work.js'
import { decide, isWorkTreeClean } from './clean-checkout/deciding-run.js'
import { verifyClean } from './clean-checkout/run.js'
import { inspectDelivery } from './inspect.js'
import type { JudgeMeans } from './judge.js'
import { type Subject, withSubject } from './subject.js'
import { survey } from './survey.js'
import { runVerify } from './verify.js'

// From `verify` in the work tree to the verdict on what is delivered.

export interface WorkJudgement extends Pick<Evidence, 'check' | 'isPaused'> {
  readonly objections: readonly Finding[]
}

export async function judgeWork(
  task: Task,
  means: JudgeMeans,
  policy: Policy,
  signal: AbortSignal,
): Promise<WorkJudgement> {
  // Without a commit there is no checkout to be made.
  if (!hasCommittableWork(task.state.work)) {
    if (task.spec.settings.reviewer)
      task.warn('The reviewer has approved nothing, as it needs a git repository with a commit.')
    return { check: await runVerify(task, signal), objections: [] }
  }
  const verified = policy.verify === undefined ? undefined : await verifyWorkTree(task, signal)
  if (policy.verify !== undefined && !verified) return { objections: [] }
  return withSubject(task, async (subject) => {
    await survey(task, subject)
    if (verified && verified.exitCode !== 0)
      return {
        check: {
          ...verified,
          notes: verified.exitCode === undefined ? [] : await notesOnFailure(task, subject, signal),
        },
        objections: [],
      }
    if (means.mayPause && mayBranchMove(task)) {
      const { exitCode } = await decide(task, subject, signal)
      if (exitCode === 0) return { check: verified, objections: [], isPaused: true }
    }
    const leftUsd = (policy.maxCostUsd ?? Infinity) - task.state.agent.costUsd
    const review = async (reviewed: Subject): Promise<void> =>
      means.review?.(reviewed, leftUsd, signal)
    return { check: verified, objections: await inspectDelivery(subject, task, { signal, review }) }
  })
}

/** Runs `verify` in the work tree, unless it has passed on these very files, there and on a clean checkout. */
async function verifyWorkTree(task: Task, signal: AbortSignal): Promise<Evidence['check']> {
  const { work, verdict } = task.state
  const last = verdict.verifyRuns.at(-1)
  if (
    last?.exitCode === 0 &&
    last.mark.tree === work.final?.tree &&
    verdict.decidingRun?.exitCode === 0 &&
    verdict.decidingRun.tree === verdict.survey?.tree
  )
    return { ...last, followsChange: false, isRecorded: true }
  const isClean =
    !task.sandbox.views && (await withSubject(task, (subject) => isWorkTreeClean(task, subject)))
  const check = await runVerify(task, signal)
  if (isClean && check?.exitCode === 0 && work.final) {
    const run = { exitCode: 0, durationMs: check.durationMs, excerpt: '', tree: work.final.tree }
    task.apply({ kind: 'clean-run-ended', run })
  }
  return check
}

async function notesOnFailure(
  task: Task,
  subject: Subject,
  signal: AbortSignal,
): Promise<string[]> {
  const moved = task.state.work.hasCaughtUp
    ? [
        'Someone has pushed to the branch meanwhile, and their commits are merged into the work tree.',
      ]
    : []
  const hasFailed = await failedBefore(task, subject, signal)
  if (hasFailed === undefined) return moved
  task.apply({ kind: 'start-verified', hasFailed })
  return [...moved, hasFailed ? 'It failed before the change too.' : 'It passed before the change.']
}

/** Undefined where no run says so. */
async function failedBefore(
  task: Task,
  subject: Subject,
  signal: AbortSignal,
): Promise<boolean | undefined> {
  const found = task.state.work.baseline?.tree ?? subject.filesBefore
  const run = await verifyClean(task, subject, found, signal).catch((error: unknown) => {
    if (!signal.aborted) throw error
  })
  return run?.exitCode === undefined || run.isOfSetup ? undefined : run.exitCode !== 0
}

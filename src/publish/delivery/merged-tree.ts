import type { Forge } from '../../forge/forge.js'
import type { Snapshots } from '../../git/snapshot-store.js'
import { treeOf } from '../../git/trees.js'
import type { Task } from '../../record/task.js'
import { checkEnding } from '../../task/after-checks.js'
import type { CleanRun } from '../../task/verdict-state.js'
import { asDecided } from '../../verdict/clean-checkout/deciding-run.js'
import { verifyClean } from '../../verdict/clean-checkout/run.js'
import { filesFor, subjectOf } from '../../verdict/subject.js'
import { readKeptFiles } from '../../work/kept-files.js'
import type { OwnWork } from '../../work/own-work.js'
import { outcomeToDeliver } from './result.js'

/** The work passes `verify` alone, and not on what its branch or base holds by now. */
export class FailsTogether extends Error {}

/**
 * Verifies a commit that is about to be pushed, if its tree is not the one that was judged. Says whether
 * it is known to pass. Throws `FailsTogether` if it fails.
 */
export async function verifyMerged(
  task: Task,
  scratch: Snapshots,
  work: OwnWork,
  tip: string,
  { isShared }: Forge,
  signal = new AbortController().signal,
): Promise<boolean> {
  const { survey, testCheck, decidingRun } = task.state.verdict
  const tree = await treeOf(scratch, tip)
  if (!survey || tree === survey.tree) return decidingRun?.exitCode === 0
  // The agent's code must not run beside a token that it could read.
  const isSafe = !isShared || task.state.run.isLive === true || task.sandbox.views !== undefined
  const isCompleted = outcomeToDeliver(task).status === 'completed'
  let run: CleanRun | undefined
  if (isCompleted && isSafe && decidingRun && readKeptFiles(task)) {
    task.say(
      'the work goes on top of newer commits, so `verify` runs on a clean checkout of the two together',
    )
    const subject = await asDecided(task, await subjectOf(task, scratch, work))
    run = await verifyClean(task, subject, await filesFor(subject, tree), signal).finally(
      task.sandbox.close,
    )
    task.apply({ kind: 'decided', run: { ...run, tree } })
  }
  task.apply({ kind: 'surveyed', survey: { ...survey, tree }, testCheck })
  if (!run || run.exitCode === 0) return run !== undefined
  task.say(run.excerpt, 'output')
  throw new FailsTogether(
    `The work passes \`verify\` alone, but newer commits were pushed meanwhile, and on top of those it ${checkEnding(run)}. Its output is in the log. Ask again to have that mended.`,
  )
}

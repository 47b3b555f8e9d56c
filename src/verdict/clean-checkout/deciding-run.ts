import { basename, extname } from 'node:path'
import { git } from '../../git/git.js'
import {
  changedPaths,
  type Difference,
  differences,
  isAbsent,
  readablePath,
  withChanges,
} from '../../git/trees.js'
import type { Task } from '../../record/task.js'
import { argv } from '../../system/argv.js'
import { checkEnding } from '../../task/after-checks.js'
import { listed, LISTED_PATHS } from '../../task/text.js'
import type { CleanRun } from '../../task/verdict-state.js'
import { differsOnlyIn, readKeptFiles } from '../../work/kept-files.js'
import type { DeliveryCheck } from '../checks/check.js'
import type { Subject } from '../subject.js'
import { altersDependencies, verifyClean } from './run.js'

/** The deciding `verify`: on a clean checkout of what is delivered. */
export const cleanCheckout: DeliveryCheck = async (subject, task, { signal }) => {
  if (task.spec.settings.verify === undefined) return []
  const run = await decide(task, subject, signal)
  if (run.exitCode === 0) return []
  const absent = subject.uncommitted.map(readablePath)
  const cause = [
    `\`verify\` passes in the agent's work tree, but on a clean checkout of the change ${run.isOfSetup ? '`setup`' : 'it'} ${checkEnding(run)}.`,
    ...(absent.length > 0
      ? [
          `These files had changes before the task that are in no commit, and are not delivered: ${listed(absent, LISTED_PATHS)}.`,
        ]
      : []),
  ]
  return [
    {
      fact: cause.join(' '),
      output: run.excerpt,
      remedy:
        'That checkout has only what git delivers, and ignored files as they were when you began. Declare each package that you have installed, and do not rely on files that git ignores or that lie outside the repository.',
      reason: 'clean-checkout',
      isBlocking: true,
      isPerTree: true,
    },
  ]
}

/** Makes the deciding run for the subject's tree. */
export async function decide(task: Task, subject: Subject, signal: AbortSignal): Promise<CleanRun> {
  if (!task.state.verdict.cleanRuns?.some(({ tree }) => tree === subject.files))
    task.say('running `verify` on a clean checkout')
  let run = await verifyClean(task, subject, subject.files, signal, true)
  const earlier = run.exitCode === 0 ? [] : await filesOfEarlierSteps(task, subject)
  if (earlier.length > 0) {
    run = await verifyClean(
      task,
      subject,
      await withChanges(subject.scratch, subject.files, earlier),
      signal,
    )
    const names = listed(earlier.map(readablePath), LISTED_PATHS)
    if (run.exitCode === 0)
      task.caveat(
        `\`verify\` passes only with what earlier steps of the workflow wrote, which is not on the branch: ${names}.`,
      )
  }
  task.apply({ kind: 'decided', run: { ...run, tree: subject.tree } })
  return run
}

/** The subject with the files on which its deciding run was made, for further runs to start from. */
export async function asDecided(task: Task, subject: Subject): Promise<Subject> {
  const strict = task.state.verdict.cleanRuns?.findLast(({ tree }) => tree === subject.files)
  if (strict?.exitCode === 0) return subject
  return {
    ...subject,
    files: await withChanges(
      subject.scratch,
      subject.files,
      await filesOfEarlierSteps(task, subject),
    ),
  }
}

/** A workflow's earlier steps do what `setup` does. But the change itself may not lean on what they leave. */
async function filesOfEarlierSteps(
  { state }: Task,
  { scratch, uncommitted, filesBefore, files }: Subject,
): Promise<Difference[]> {
  if (!state.machine.isRunner || uncommitted.length === 0) return []
  const diff = await git(
    scratch,
    argv`diff-tree -r -U0 --no-ext-diff --no-textconv ${filesBefore} ${files}`,
  )
  const added = String(diff).match(/^\+(?!\+\+ ).*/gm) ?? []
  const words = new Set(added.flatMap((line) => line.split(/[^\w-]+/)))
  const changed = await changedPaths(scratch, filesBefore, files)
  const isLeanedOn = ({ path, before }: Difference): boolean =>
    isAbsent(before) && !path.includes('node_modules/') && words.has(basename(path, extname(path)))
  return uncommitted.filter((change) => !changed.has(change.path) && !isLeanedOn(change))
}

/**
 * Whether the work tree is a clean checkout already, so that one run of `verify` serves for both. An
 * isolated agent has a HOME of its own to install into, so its work tree never is.
 */
export async function isWorkTreeClean(task: Task, subject: Subject): Promise<boolean> {
  const { baseline, final } = task.state.work
  const kept = readKeptFiles(task)
  const { scratch, root, files } = subject
  if (!kept || task.sandbox.views || baseline?.swapped || files !== final?.tree) return false
  if (task.spec.settings.setup !== undefined && (await altersDependencies(task, subject, files)))
    return false
  return differsOnlyIn(task, root, kept, await differences(scratch, kept.tree, files))
}

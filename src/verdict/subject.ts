import { blobOf } from '../git/file-versions.js'
import { forkPoint, git, gitLine } from '../git/git.js'
import { mergeTrees } from '../git/merge-trees.js'
import { catchUp } from '../git/overlay.js'
import type { Snapshots } from '../git/snapshot-store.js'
import {
  type Difference,
  differences,
  type Entry,
  rawPath,
  treeOf,
  withoutChanges,
} from '../git/trees.js'
import { argv } from '../system/argv.js'
import { readBeforeSetup } from '../work/kept-files.js'
import { type OwnWork, withScratchRepo } from '../work/own-work.js'
import type { WorkspaceTask } from '../work/workspace-task.js'

/** What the verdict is about. The trees are those of `scratch`, and go with it. */
export interface Subject {
  readonly scratch: Snapshots
  readonly root: string
  /** What is delivered, and the commit that it is compared with. */
  readonly tree: string
  readonly mergeBase: string
  /** The tree without any of the task's work, of this run or an earlier one. */
  readonly original: string
  /** The finished work of the run before, whose tests judge this one too. */
  readonly previous?: string
  /** What a clean checkout holds: `tree`, with the files of submodules and those that `setup` has written. */
  readonly files: string
  /** The same without this run's work. */
  readonly filesBefore: string
  /** What lay in the work tree before the task, and is not delivered. */
  readonly uncommitted: readonly Difference[]
}

/** Lends `use` the subject of work that has been read. The task must have begun on a commit. */
export const withSubject = <T>(
  task: WorkspaceTask,
  use: (subject: Subject) => Promise<T>,
): Promise<T> =>
  withScratchRepo(task, async (scratch, work) => use(await subjectOf(task, scratch, work)))

export async function subjectOf(
  task: WorkspaceTask,
  scratch: Snapshots,
  work: OwnWork,
): Promise<Subject> {
  const {
    baseline: { root = '', tree: baseline = '', submodules = [] } = {},
    final,
    workspace,
  } = task.state.work
  const { start } = work
  // Without a branch, what is delivered is the patch, on the files as they were found.
  if (!workspace?.destination) {
    const tree = final?.tree ?? baseline
    return {
      scratch,
      root,
      tree,
      mergeBase: start,
      original: baseline,
      files: tree,
      filesBefore: baseline,
      uncommitted: [],
    }
  }
  const onto = await treeOf(scratch, start)
  const isInSubmodule = ({ path }: Difference): boolean =>
    submodules.some((submodule) => `${path}/`.startsWith(`${rawPath(submodule.path)}/`))
  const uncommitted = (
    await differences(scratch, onto, readBeforeSetup(task)?.tree ?? baseline)
  ).filter((change) => !isInSubmodule(change))
  const filesBefore = await withoutChanges(scratch, baseline, uncommitted)
  return {
    scratch,
    root,
    tree: await mergeTrees(scratch, { from: work.baseline, to: work.final, onto }, 'overwrite'),
    ...(await startOfWork(task, scratch, work)),
    previous:
      task.spec.target.isOwnPull || workspace.destination.branch.openPull?.isDraft === false
        ? onto
        : undefined,
    files: await mergeTrees(
      scratch,
      { from: baseline, to: work.files, onto: filesBefore },
      'overwrite',
    ),
    filesBefore,
    uncommitted,
  }
}

/** On a person's pull request, the work begins where theirs ends. On the task's own, it begins at the merge base. */
async function startOfWork(
  { spec, state }: WorkspaceTask,
  scratch: Snapshots,
  { start, head = start, upstream }: OwnWork,
): Promise<Pick<Subject, 'mergeBase' | 'original'>> {
  const { base, destination, stack, identity } = state.work.workspace ?? {}
  const caughtUp = await catchUp(scratch, start, head, upstream)
  const isOnPull = spec.target.pull !== undefined && !spec.target.isOwnPull
  const isFresh = spec.target.pull === undefined && destination?.continuesFrom === undefined
  const against = base?.tip ?? stack?.layers.at(-1)?.commit ?? destination?.base.tip ?? start
  const mergeBase =
    caughtUp?.to ?? (isFresh ? start : await forkPoint(scratch, start, against)) ?? start
  if (!isOnPull)
    return {
      mergeBase,
      original: await withPeoplesCommits(scratch, mergeBase, start, identity?.email),
    }
  const onto = await treeOf(scratch, destination?.continuesFrom ?? start)
  return {
    mergeBase,
    original: caughtUp ? await mergeTrees(scratch, { ...caughtUp, onto }, 'overwrite') : onto,
  }
}

/** The files of `base`, with what people have committed to the task's branch. That is not the task's work. */
async function withPeoplesCommits(
  scratch: Snapshots,
  base: string,
  tip: string,
  ownEmail: string | undefined,
): Promise<string> {
  const log =
    base === tip
      ? ''
      : await gitLine(
          scratch,
          argv`log --reverse --first-parent --no-merges ${'--format=%H %P %ae'} ${tip} ^${base}`,
        )
  let onto = await treeOf(scratch, base)
  for (const [, commit = '', parent = '', email = ''] of log.matchAll(/^(\w+) (\w+) (.*)$/gm)) {
    if (email === ownEmail || email.includes('[bot]')) continue
    onto = await mergeTrees(
      scratch,
      { from: await treeOf(scratch, parent), to: await treeOf(scratch, commit), onto },
      'overwrite',
    )
  }
  return onto
}

/** The files of a clean checkout of another tree, such as the work merged with a branch that has moved. */
export const filesFor = ({ scratch, tree, files }: Subject, other: string): Promise<string> =>
  mergeTrees(scratch, { from: tree, to: other, onto: files }, 'overwrite')

export const textOf = async (scratch: Snapshots, entry: Entry): Promise<string> =>
  blobOf(entry) ? String(await git(scratch, ['cat-file', 'blob', entry.id])) : ''

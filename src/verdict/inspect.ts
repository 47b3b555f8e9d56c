// After a finished turn and before `verify`: is all of the agent's work, and nothing broken, in
// what will be handed over?
import { join } from 'node:path'
import { currentBranch, entriesIn, git, isAncestor, tryGit } from '../git/git.js'
import { lfsStorageOf, withLfsContent } from '../git/lfs.js'
import { gitDirsOf, operationIn } from '../git/repo-state.js'
import { inStore } from '../git/snapshot-store.js'
import { differences, isAbsent, readablePath } from '../git/trees.js'
import type { Task } from '../record/task.js'
import { readAgentText } from '../system/agent-files.js'
import type { Finding } from '../task/findings.js'
import { digest } from '../task/names.js'
import { oneLine, sentence } from '../task/text.js'
import type { Leftover } from '../task/workspace.js'
import { type Reading, takeFinalSnapshot } from '../work/final-snapshot.js'
import { describeLeftover } from '../work/leftovers.js'
import { mergeAgentWorkTree } from '../work/merge-work-tree.js'
import { findNewSecrets } from '../work/new-secrets.js'
import { gapsIn } from '../work/own-work.js'

const MAX_SECRETS = 20

const REMEDIES: Readonly<Record<Leftover['kind'], string>> = {
  stash: 'Bring them back with `git stash pop`, or if they are not wanted, `git stash drop` them.',
  branch: 'Merge that branch into the one that you started on, or delete it if it is not wanted.',
  'work-tree':
    'Bring them into the work tree that you started in, and remove the other with `git worktree remove --force`.',
  commit: 'Cherry-pick it if it belongs to the task, and otherwise say that it does not.',
  ignored:
    'If the change needs them, add them with `git add --force` or correct .gitignore. If not, say so.',
}

export async function inspect(task: Task): Promise<Finding[]> {
  let reading = await takeFinalSnapshot(task)
  if (reading && (await mergeAgentWorkTree(reading))) reading = await takeFinalSnapshot(task)
  const { final, workspace } = task.state
  if (!reading || !final) return []
  const { snapshots, baseline } = reading
  // With the tree in its key, a finding is told again for as long as the agent changes something.
  const finding = (fact: string, remedy: string, isBlocking: boolean, tree = ''): Finding => ({
    key: digest(fact, tree),
    fact: oneLine(task.sanitize(fact), 1500),
    remedy,
    isBlocking,
  })
  const blocking = (fact: string, remedy: string): Finding =>
    finding(fact, remedy, true, final.tree)
  const [unfinished, markers, secrets] = await Promise.all([
    unfinishedOperation(reading),
    filesWithMarkers(reading),
    withLfsContent(snapshots, lfsStorageOf(snapshots.cwd), [baseline.tree, final.tree]).then(
      (tree) => findNewSecrets(task, snapshots, [baseline.tree, tree]),
    ),
  ])
  const wrongBranch = unfinished.length === 0 && (await isOnOtherHistory(reading))
  const resolve =
    'Resolve the conflicts, `git add` the files, and conclude or abort what git is doing.'
  return [
    ...unfinished.map((fact) => blocking(fact, resolve)),
    ...markers.map(({ path, isNew }) =>
      finding(`${path} holds conflict markers.`, 'Resolve the conflict.', !isNew),
    ),
    ...(wrongBranch
      ? [
          blocking(
            `The work tree is on ${wrongBranch}, which lacks the commit that the task started from.`,
            'Go back to the branch that you started on, and bring your changes along.',
          ),
        ]
      : []),
    ...(final.leftovers ?? []).map((leftover) =>
      finding(
        `There are ${describeLeftover(leftover)}, and they are not in the task's result.`,
        REMEDIES[leftover.kind],
        // The agent can only say of these that they are not meant to be handed over.
        leftover.kind !== 'ignored' && leftover.kind !== 'commit',
      ),
    ),
    ...secrets
      .slice(0, MAX_SECRETS)
      .map(({ description }) =>
        finding(
          sentence(description),
          'Work that holds a secret is not pushed. Read a real one from the environment, and make a sample an obvious placeholder.',
          false,
          final.tree,
        ),
      ),
    ...(workspace?.destination ? gapsIn(task.state) : []).map((gap) =>
      finding(
        `Part of the work cannot be committed: ${sentence(gap)}`,
        'Make that part in a way that can be, or take it back and say so.',
        false,
      ),
    ),
  ]
}

/** A merge whose files are all resolved is not unfinished: it is committed as it stands. */
async function unfinishedOperation({
  snapshots,
  found,
  snapshot,
  baseline,
}: Reading): Promise<string[]> {
  const operation = operationIn(snapshots.cwd)
  if (found.operation !== undefined || (!operation && snapshot.tree === baseline.tree)) return []
  const entries = entriesIn(await git(snapshots, ['ls-files', '-z', '--unmerged']))
  const paths = new Set(entries.map((entry) => readablePath({ path: entry.replace(/^.*?\t/, '') })))
  return [
    ...(operation && operation !== 'merge' ? [`git is in the middle of a ${operation}.`] : []),
    ...(paths.size > 0 ? [`These files are unmerged: ${[...paths].join(', ')}.`] : []),
  ]
}

/** The files that have gained conflict markers. In a file that no commit has had, they may be an example. */
async function filesWithMarkers({
  task,
  snapshots,
  snapshot,
  baseline,
}: Reading): Promise<{ path: string; isNew: boolean }[]> {
  // An earlier run's draft may hold markers, and goes out along with this work.
  const { continuesFrom, base } = task.state.workspace?.destination ?? {}
  const before = continuesFrom && base ? base.tip : baseline.tree
  const changes = await differences(snapshots, before, snapshot.tree).catch(() =>
    differences(snapshots, baseline.tree, snapshot.tree),
  )
  const count = async (tree: string, paths: readonly string[]): Promise<Map<string, number>> => {
    const counts = new Map<string, number>()
    for (let from = 0; from < paths.length; from += 500) {
      const patterns = ['--all-match', '-e', '^<<<<<<< ', '-e', '^>>>>>>> ']
      const args = ['--literal-pathspecs', 'grep', '-Icz', '--no-color', ...patterns, tree, '--']
      const { stdout } = await tryGit(
        snapshots,
        [...args, ...paths.slice(from, from + 500)],
        inStore(snapshots),
      )
      for (const [, path = '', lines] of String(stdout).matchAll(/^\w+:([^\0]*)\0(\d+)$/gm))
        counts.set(path, Number(lines))
    }
    return counts
  }
  const now = await count(snapshot.tree, changes.map(readablePath))
  const [earlier, upstream] = await Promise.all(
    [before, task.state.workspace?.base?.tip ?? before].map((tree) => count(tree, [...now.keys()])),
  )
  return changes.flatMap((change) => {
    const path = readablePath(change)
    const known = Math.max(earlier?.get(path) ?? 0, upstream?.get(path) ?? 0)
    if ((now.get(path) ?? 0) <= known) return []
    return { path, isNew: isAbsent(change.before) && !hasMerged(snapshots.cwd, path) }
  })
}

/** git names the files that had conflicts in the message that it proposes for a merge. */
const hasMerged = (root: string, path: string): boolean =>
  ['MERGE_MSG', 'COMMIT_EDITMSG'].some((file) =>
    readAgentText(join(gitDirsOf(root).gitDir, file))?.includes(`#\t${path}\n`),
  )

/** Delivered from another branch, the work would undo what that branch lacks. Returns the branch. */
async function isOnOtherHistory({
  task,
  snapshots,
  baseline,
  head,
}: Reading): Promise<string | undefined> {
  const { workspace, taskBranch } = task.state
  if (!workspace?.destination || !baseline.head || head === baseline.head) return undefined
  const own = taskBranch?.name ?? workspace.own?.branch
  const branch = await currentBranch(snapshots)
  // On its own branch the agent may rewrite history, as a rebase does.
  if (own === undefined || branch === own || (await isAncestor(snapshots, baseline.head, 'HEAD')))
    return undefined
  return branch === undefined ? 'a detached commit' : `the branch ${branch}`
}

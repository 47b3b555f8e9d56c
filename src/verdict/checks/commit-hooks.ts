// Longhaul makes its commits without the repository's hooks, which must never meet a token. So the
// hooks get their say here, on the change that will be committed.

import { existsSync } from 'node:fs'
import { basename, join } from 'node:path'
import { quote } from 'shlex'
import { identityVariables, NOBODY } from '../../git/checkout.js'
import type { Work } from '../../git/commits.js'
import { findCommit, git, tryGit } from '../../git/git.js'
import { mergeTrees } from '../../git/merge-trees.js'
import { gitDirsOf } from '../../git/repo-state.js'
import { inStore, type Snapshots } from '../../git/snapshot-store.js'
import { changedPaths, treeOf } from '../../git/trees.js'
import type { Task } from '../../record/task.js'
import { filesOf } from '../../system/agent-files.js'
import { argv } from '../../system/argv.js'
import { commitMessageOf } from '../../task/description.js'
import { readAsFound } from '../../work/as-found.js'
import { type Reading, takeFinalSnapshot } from '../../work/final-snapshot.js'
import { ownWorkOf } from '../../work/own-work.js'
import { runUserScript } from '../../work/workspace-task.js'
import { excerptOf } from '../verify.js'
import type { Check, Complaint } from './check.js'

/** Runs `pre-commit` and `commit-msg`, if the work is to be committed and the repository has them. */
export const commitHooks: Check = { runsCode: true, find: runCommitHooks }

async function runCommitHooks(
  { snapshots, baseline }: Reading,
  task: Task,
  signal: AbortSignal,
): Promise<Complaint[]> {
  const { workspace, final } = task.state.work
  if (!workspace?.destination || final?.tree === baseline.tree) return []
  const findings = []
  // The hooks are those that the task found, so the agent can neither add one nor point git elsewhere.
  for (const hook of (await readAsFound(snapshots)).hooks.filter(existsSync)) {
    const name = basename(hook)
    const before = task.state.work.final?.tree
    let complaint = await runHook(task, snapshots, hook, signal)
    // A hook that formats files fails the first time, and passes on what it has written.
    if (complaint && task.state.work.final?.tree !== before)
      complaint = await runHook(task, snapshots, hook, signal)
    signal.throwIfAborted()
    if (complaint === undefined) continue
    findings.push({
      fact: `The repository's ${name} hook rejects the change. It says:`,
      output: complaint,
      remedy:
        name === 'pre-commit'
          ? 'Fix what it complains of. Do not change or skip the hook.'
          : 'Commit your work yourself, with a message that it accepts.',
      isPerTree: true,
    })
  }
  return findings
}

/**
 * The hook sees the whole change as staged on the start commit, whatever the agent has committed
 * past it. For that it gets a HEAD and an index of its own, as a linked work tree has. Returns what
 * the hook said if it failed.
 */
async function runHook(
  task: Task,
  snapshots: Snapshots,
  hook: string,
  signal: AbortSignal,
): Promise<string | undefined> {
  const work = await ownWorkOf(task, snapshots)
  const onto = await treeOf(snapshots, work.start)
  const tree = await mergeTrees(
    snapshots,
    { from: work.baseline, to: work.final, onto },
    'overwrite',
  )
  const isForMessage = basename(hook) === 'commit-msg'
  if (tree === onto) return undefined
  if (isForMessage && work.head && (await isAllCommitted(snapshots, work, work.head)))
    return undefined

  const files = filesOf(task.sandbox)
  await files.mkdir(task.directory.forChecks, { recursive: true })
  const gitDir = await files.mkdtemp(join(task.directory.forChecks, 'hook-'))
  const message = join(gitDir, 'COMMIT_EDITMSG')
  try {
    const own = gitDirsOf(snapshots.cwd)
    const isAtStart = (await findCommit(snapshots, 'HEAD')) === work.start
    // Where it can, the hook also sees the name of the task's branch.
    if (isAtStart) await files.copyFile(join(own.gitDir, 'HEAD'), join(gitDir, 'HEAD'))
    else await files.writeFile(join(gitDir, 'HEAD'), `${work.start}\n`)
    await files.writeFile(join(gitDir, 'commondir'), `${own.commonDir}\n`)
    await files.writeFile(
      message,
      `${task.sanitize(commitMessageOf(task.state, task.spec.identity))}\n`,
    )
    const variables = {
      ...identityVariables(task.state.work.workspace?.identity ?? NOBODY),
      ...inStore(snapshots, join(gitDir, 'index')).variables,
      GIT_DIR: gitDir,
      GIT_WORK_TREE: snapshots.cwd,
    }
    await git(snapshots, ['read-tree', tree], { variables })
    await tryGit(snapshots, argv`update-index -q --refresh`, { variables })
    const exports = Object.entries(variables).map(([name, value]) => quote(`${name}=${value}`))
    const script = `export ${exports.join(' ')}; ${quote(hook)} ${isForMessage ? quote(message) : ''}`
    const options = { script, cwd: snapshots.cwd, signal, isCheck: true }
    const { exitCode, outputPath } = await runUserScript(task, 'hook.out', options)
    if (signal.aborted) return undefined
    await takeFinalSnapshot(task)
    if (exitCode === 0) return undefined
    return excerptOf(outputPath, task.sanitize) || (exitCode ? '(nothing)' : '(it ran out of time)')
  } finally {
    await files.rm(gitDir, { recursive: true, force: true })
  }
}

/** With nothing left uncommitted, Longhaul writes no commit message to check. */
async function isAllCommitted(snapshots: Snapshots, work: Work, head: string): Promise<boolean> {
  const uncommitted = await changedPaths(snapshots, head, work.final)
  const changed = await changedPaths(snapshots, work.baseline, work.final)
  return ![...changed].some((path) => uncommitted.has(path))
}

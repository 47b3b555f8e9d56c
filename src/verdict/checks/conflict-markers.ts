import { join } from 'node:path'
import { tryGit } from '../../git/git.js'
import { gitDirsOf } from '../../git/repo-state.js'
import { inStore } from '../../git/snapshot-store.js'
import { differences, isAbsent, readablePath } from '../../git/trees.js'
import { readAgentText } from '../../system/agent-files.js'
import { argv } from '../../system/argv.js'
import type { Reading } from '../../work/final-snapshot.js'
import type { Check } from './check.js'

export const conflictMarkers: Check = {
  find: async (reading) =>
    (await filesWithMarkers(reading)).map(({ path, isNew }) => ({
      fact: `${path} holds conflict markers.`,
      remedy: 'Resolve the conflict.',
      paths: [path],
      isBlocking: !isNew,
    })),
}

/** The files that have gained conflict markers. In a file that no commit has had, they may be an example. */
async function filesWithMarkers({
  task,
  snapshots,
  snapshot,
  baseline,
}: Reading): Promise<{ path: string; isNew: boolean }[]> {
  // An earlier run's draft may hold markers, and goes out along with this work.
  const { continuesFrom, base } = task.state.work.workspace?.destination ?? {}
  const before = continuesFrom && base ? base.tip : baseline.tree
  const changes = await differences(snapshots, before, snapshot.tree).catch(() =>
    differences(snapshots, baseline.tree, snapshot.tree),
  )
  const count = async (tree: string, paths: readonly string[]): Promise<Map<string, number>> => {
    const counts = new Map<string, number>()
    for (let from = 0; from < paths.length; from += 500) {
      const patterns = ['--all-match', '-e', '^<<<<<<< ', '-e', '^>>>>>>> ']
      const args = argv`--literal-pathspecs grep -Icz --no-color ${patterns} ${tree} --`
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
    [before, task.state.work.workspace?.base?.tip ?? before].map((tree) =>
      count(tree, [...now.keys()]),
    ),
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

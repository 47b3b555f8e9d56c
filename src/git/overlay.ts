// Takes out of a tree what Longhaul or an earlier step had put into the work tree before the agent.
import { argv } from '../system/argv.js'
import { forkPoint, git, gitLine } from './git.js'
import { mergeFile, mergeTrees, type TreeMerge, type Versions } from './merge-trees.js'
import { inStore, type Snapshots } from './snapshot-store.js'
import {
  changedPaths,
  differences,
  type Entry,
  isAbsent,
  readablePath,
  withChanges,
} from './trees.js'

interface History {
  readonly start: string
  readonly head: string
  readonly upstream: string | undefined
  /** Whether the agent has asked git for the branch's own version of a file. */
  readonly hasTakenBack?: (path: string) => boolean
}

/** The stretch of `upstream` that a merge or a rebase has brought into `head`, if one has. */
export async function catchUp(
  place: Snapshots,
  start: string,
  head: string,
  upstream: string | undefined,
): Promise<{ from: string; to: string } | undefined> {
  if (upstream === undefined || head === start) return undefined
  const [from, to] = await Promise.all([
    forkPoint(place, start, upstream),
    forkPoint(place, head, upstream, inStore(place)),
  ])
  if (!from || !to || from === to || (await forkPoint(place, from, to)) !== from) return undefined
  return { from, to }
}

/**
 * `to` without what `from` adds to `onto`. The misfits are files that the agent edited in the
 * very lines that were put there; they stay as in `onto`.
 */
export async function removeOverlay(
  place: Snapshots,
  trees: TreeMerge,
  history: History,
): Promise<{ tree: string; misfits: string[] }> {
  const misfits: string[] = []
  if (trees.from === trees.onto) return { tree: trees.to, misfits }
  const onto = await withCatchUp(place, trees, history)
  const tree = await mergeTrees(place, { ...trees, onto }, async (versions, path) => {
    const isTakenBack = history.hasTakenBack?.(readablePath({ path })) ?? false
    if (isAbsent(versions[2]) || (await buildsOnOther(place, versions, isTakenBack)))
      return versions[2]
    const both = /\.md$/i.test(path) && (await withBothEdits(place, versions))
    if (both) return both
    misfits.push(readablePath({ path }))
    return versions[0]
  })
  return { tree, misfits }
}

/** The swapped files are the base branch's, and a merge of that branch brings the same by right. */
async function withCatchUp(
  place: Snapshots,
  { from, onto }: TreeMerge,
  { start, head, upstream }: History,
): Promise<string> {
  const stretch = await catchUp(place, start, head, upstream)
  if (!stretch) return onto
  const placed = await changedPaths(place, onto, from)
  const brought = await changedPaths(place, stretch.from, stretch.to)
  const merged = (await differences(place, onto, head)).filter(
    ({ path }) => placed.has(path) && brought.has(path),
  )
  return withChanges(place, onto, merged)
}

/** Whether the agent has edited the real version of a file, and not the one that was put in its place. */
async function buildsOnOther(
  place: Snapshots,
  versions: Versions,
  isTakenBack: boolean,
): Promise<boolean> {
  if (isAbsent(versions[0])) return isAbsent(versions[1])
  const [other = [], before = [], after = []] = (await textsOf(place, versions)).map(
    (text): string[] => text.match(/\S.*/g) ?? [],
  )
  const [added, removed] = [
    other.filter((line) => !before.includes(line)),
    before.filter((line) => !other.includes(line)),
  ]
  const kept =
    added.filter((line) => after.includes(line)).length +
    removed.filter((line) => !after.includes(line)).length
  return isTakenBack || kept === added.length + removed.length
}

const SPACER = 'longhaul-spacer\n'

/** Prose can hold what both sides have written in one place, the branch's first. */
async function withBothEdits(place: Snapshots, versions: Versions): Promise<Entry | undefined> {
  const [other = '', before = '', after = ''] = await textsOf(place, versions)
  const store = async (text: string): Promise<Entry> => ({
    ...versions[2],
    id: await gitLine(place, argv`hash-object -w --stdin`, {
      ...inStore(place),
      input: Buffer.from(text, 'latin1'),
    }),
  })
  // git would take a blank line with which both additions begin for a shared one.
  if (other.startsWith(before) && after.startsWith(before))
    return store(other.replace(/[^\n]$/, '$&\n') + after.slice(before.length))
  // git takes edits of neighbouring lines for a conflict, so a line is put between every two.
  const spaced = (text: string): Promise<Entry> => store(text.replaceAll('\n', `\n${SPACER}`))
  const merged = await mergeFile(
    place,
    [await spaced(other), await spaced(before), await spaced(after)],
    'keep-both',
  )
  return merged && store(String(await textsOf(place, [merged])).replaceAll(SPACER, ''))
}

const textsOf = (place: Snapshots, versions: readonly Entry[]): Promise<string[]> =>
  Promise.all(
    versions.map(async (entry) =>
      isAbsent(entry)
        ? ''
        : (await git(place, ['cat-file', 'blob', entry.id], inStore(place))).toString('latin1'),
    ),
  )

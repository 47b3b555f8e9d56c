import { join } from 'node:path'
import { filesOf } from '../system/agent-files.js'
import { argv } from '../system/argv.js'
import { git, gitLine, tryGit } from './git.js'
import { inStore, type Snapshots } from './snapshot-store.js'
import { differences, type Entry, isAbsent, readablePath, withEntries } from './trees.js'

export class Conflict extends Error {
  constructor(readonly path: string) {
    super(`both changed ${readablePath({ path })}`)
  }
}

/** Three trees: the change from `from` to `to` is to be made in `onto`. */
export interface TreeMerge {
  readonly from: string
  readonly to: string
  readonly onto: string
}

export type Versions = readonly [other: Entry, before: Entry, after: Entry]

/**
 * Where `onto` differs in the same lines, the change wins, or a `Conflict` is thrown, or a function
 * picks the file's version.
 */
type OnConflict = 'overwrite' | 'refuse' | ((versions: Versions, path: string) => Promise<Entry>)

/** A three-way merge without a work tree, and without any merge driver that a repository names. */
export async function mergeTrees(
  snapshots: Snapshots,
  { from, to, onto }: TreeMerge,
  onConflict: OnConflict,
): Promise<string> {
  if (from === onto) return to
  const changes = await differences(snapshots, from, to)
  const drift = new Map(
    (await differences(snapshots, from, onto)).map(({ path, after }) => [path, after]),
  )
  const entries = []
  for (const { path, before, after } of changes) {
    const other = drift.get(path)
    if (other?.id === after.id && other.mode === after.mode) continue
    const merged = other ? await mergeFile(snapshots, [other, before, after], onConflict) : after
    if (!merged && onConflict === 'refuse') throw new Conflict(path)
    const isOpen = !merged && other && typeof onConflict === 'function'
    entries.push({
      path,
      ...(isOpen ? await onConflict([other, before, after], path) : (merged ?? after)),
    })
  }
  const tree = await withEntries(snapshots, onto, entries)
  if (onConflict === 'refuse') {
    // A file that takes the place of a folder, or the reverse, removes it without a word.
    const meant = new Set(entries.map(({ path }) => path))
    const casualty = (await differences(snapshots, onto, tree)).find(({ path }) => !meant.has(path))
    if (casualty) throw new Conflict(casualty.path)
  }
  return tree
}

/** Undefined where the versions are not three text files, or do not merge. */
export async function mergeFile(
  snapshots: Snapshots,
  versions: Versions,
  onConflict: OnConflict | 'keep-both',
): Promise<Entry | undefined> {
  if (versions.some((entry) => isAbsent(entry) || !entry.mode.startsWith('100'))) return undefined
  const store = inStore(snapshots)
  const files = filesOf(snapshots.spawner)
  // A checkpoint may be read at the same time, so each merge has a folder of its own.
  const folder = await files.mkdtemp(join(snapshots.storeDir, 'merge-'))
  const paths = await Promise.all(
    versions.map(async ({ id }, index) => {
      const path = join(folder, String(index))
      const content = await git(snapshots, ['cat-file', 'blob', id], store)
      await files.writeFile(path, content.toString('base64'), 'base64')
      return path
    }),
  )
  const favour =
    onConflict === 'overwrite' ? ['--theirs'] : onConflict === 'keep-both' ? ['--union'] : []
  const { exitCode, stdout } = await tryGit(snapshots, ['merge-file', '-p', ...favour, ...paths])
  await files.rm(folder, { recursive: true, force: true })
  if (exitCode !== 0) return undefined
  const [other, before, after] = versions
  return {
    mode: after.mode === before.mode ? other.mode : after.mode,
    id: await gitLine(snapshots, argv`hash-object -w --stdin`, { ...store, input: stdout }),
  }
}

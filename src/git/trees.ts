import { argv } from '../system/argv.js'
import { Memo } from '../system/memo.js'
import type { Spawner } from '../system/program.js'
import { git, type GitOptions, type GitPlace, toEntries } from './git.js'
import { editTree, inStore, type Snapshots } from './snapshot-store.js'

/** A file in a tree. One that is not there has a mode of zeros. */
export interface Entry {
  readonly mode: string
  readonly id: string
}

/** Paths are read as Latin-1, which keeps every byte whatever the encoding. */
export interface Difference {
  readonly path: string
  readonly before: Entry
  readonly after: Entry
}

export const isAbsent = ({ mode }: Entry): boolean => Number(mode) === 0
export const isSubmodule = ({ mode }: Entry): boolean => mode === '160000'

export const readablePath = ({ path }: { readonly path: string }): string =>
  Buffer.from(path, 'latin1').toString()

/** A path in the form that `differences` gives. */
export const rawPath = (path: string): string => Buffer.from(path).toString('latin1')

const answers = new WeakMap<Spawner, Memo<Buffer>>()

/** A running task is compared with its baseline for hours, so longer answers would fill the memory. */
const KEPT_BYTES = 64 * 1024

/** An object never changes, so git is asked only once about objects that are named by their ids. */
async function askAbout(snapshots: Snapshots, names: string[], args: string[]): Promise<Buffer> {
  const ask = (): Promise<Buffer> => git(snapshots, args, inStore(snapshots))
  if (!names.every((name) => /^[\da-f]{40,64}$/.test(name))) return ask()
  const memo = answers.get(snapshots.spawner) ?? new Memo<Buffer>()
  answers.set(snapshots.spawner, memo)
  const question = JSON.stringify([snapshots.cwd, snapshots.storeDir, args])
  const answer = await memo.get(question, ask)
  if (answer.length > KEPT_BYTES) memo.forget(question)
  return answer
}

export const treeOf = async (snapshots: Snapshots, commit: string): Promise<string> =>
  String(await askAbout(snapshots, [commit], ['rev-parse', `${commit}^{tree}`])).trim()

export async function differences(
  snapshots: Snapshots,
  from: string,
  to: string,
): Promise<Difference[]> {
  if (from === to) return []
  const args = argv`diff-tree -r -z --no-renames --ignore-submodules=none ${from} ${to}`
  const raw = (await askAbout(snapshots, [from, to], args)).toString('latin1')
  return Array.from(
    raw.matchAll(/:(\d+) (\d+) (\w+) (\w+) \w\0([^\0]*)\0/g),
    ([, oldMode = '', mode = '', oldId = '', id = '', path = '']) => ({
      path,
      before: { mode: oldMode, id: oldId },
      after: { mode, id },
    }),
  )
}

const withSide =
  (side: 'before' | 'after') =>
  (
    snapshots: Snapshots,
    tree: string | undefined,
    changes: readonly Difference[],
  ): Promise<string> =>
    withEntries(
      snapshots,
      tree,
      changes.map((change) => ({ path: change.path, ...change[side] })),
    )

export const withoutChanges = withSide('before')
export const withChanges = withSide('after')

export const changedPaths = async (
  snapshots: Snapshots,
  from: string,
  to: string,
): Promise<Set<string>> => new Set((await differences(snapshots, from, to)).map(({ path }) => path))

/** `tree`, or else an empty one, with these files set or removed. */
export async function withEntries(
  snapshots: Snapshots,
  tree: string | undefined,
  entries: readonly (Entry & { readonly path: string })[],
): Promise<string> {
  if (entries.length === 0 && tree !== undefined) return tree
  const input = toEntries(entries.map(({ mode, id, path }) => `${mode} ${id}\t${path}`))
  return editTree(snapshots, tree, (run) => run(argv`update-index -z --index-info`, input))
}

/** The paths of a tree's files, from the top of the repository. */
export async function pathsIn(
  place: GitPlace,
  tree: string,
  options?: GitOptions,
): Promise<string[]> {
  const list = await git(place, argv`ls-tree -r -z --full-tree --name-only ${tree}`, options)
  return String(list).split('\0').slice(0, -1)
}

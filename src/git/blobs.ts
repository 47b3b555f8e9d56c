import { closeSync, openSync, readSync } from 'node:fs'
import { join } from 'node:path'
import { argv } from '../system/argv.js'
import { withTempFolder } from '../system/files.js'
import { git, tryGit } from './git.js'
import { inStore, type Snapshots } from './snapshot-store.js'
import { type Difference, differences, readablePath, withoutChanges } from './trees.js'

export interface GitObject {
  readonly id: string
  readonly type: string
  readonly size: number
}

/** The object for each name, such as an id or `commit:path`, if there is one. Names are in Latin-1. */
export async function lookUpObjects(
  snapshots: Snapshots,
  names: readonly string[],
): Promise<Map<string, GitObject>> {
  const asked = [...new Set(names)].filter((name) => !/[\r\n]/.test(name))
  if (asked.length === 0) return new Map()
  const input = Buffer.from(`${asked.join('\n')}\n`, 'latin1')
  const output = await git(snapshots, ['cat-file', '--batch-check'], {
    ...inStore(snapshots),
    input,
  })
  const answers = output.toString('latin1').split('\n')
  return new Map(
    asked.flatMap((name, index) => {
      const [, id, type = '', size] = /^(\w+) (\w+) (\d+)$/.exec(answers[index] ?? '') ?? []
      return id === undefined ? [] : [[name, { id, type, size: Number(size) }]]
    }),
  )
}

/** Lends `use` the path of a file that holds what git printed, so that it need not fit in memory. */
export async function withGitOutput<T>(
  snapshots: Snapshots,
  args: readonly string[],
  input: Buffer | undefined,
  use: (path: string) => Promise<T>,
): Promise<T> {
  return withTempFolder(
    join(snapshots.privateDir ?? snapshots.storeDir, 'output-'),
    async (directory) => {
      const stdoutPath = join(directory, 'stdout')
      await git(snapshots, args, { ...inStore(snapshots), input, stdoutPath })
      return use(stdoutPath)
    },
  )
}

interface Blob {
  readonly id: string
  readonly size: number
  /** Returns a range of the blob's bytes as Latin-1. */
  readonly read: (start: number, end: number) => string
}

const HEADER_BYTES = 128

/** Shows `visit` each blob in turn, with one git process for all of them. */
export async function readBlobs(
  snapshots: Snapshots,
  ids: readonly string[],
  visit: (blob: Blob) => Promise<void> | void,
): Promise<void> {
  if (ids.length === 0) return
  const input = Buffer.from(`${ids.join('\n')}\n`)
  await withGitOutput(snapshots, ['cat-file', '--batch'], input, async (path) => {
    const file = openSync(path, 'r')
    let buffer = Buffer.alloc(0)
    const read = (start: number, end: number): string => {
      if (buffer.length < end - start) buffer = Buffer.alloc(end - start)
      return buffer.toString('latin1', 0, readSync(file, buffer, 0, end - start, start))
    }
    try {
      let position = 0
      for (const id of ids) {
        const header = /^\w+ blob (\d+)\n/.exec(read(position, position + HEADER_BYTES))
        if (!header) throw new Error(`git cannot read the object ${id}`)
        const [first, size] = [position + header[0].length, Number(header[1])]
        await visit({ id, size, read: (start, end) => read(first + start, first + end) })
        position = first + size + 1
      }
    } finally {
      closeSync(file)
    }
  })
}

/** The files in these trees that hold any of `needles`, as `tree:path`. A failed search finds fewer. */
export async function filesHolding(
  snapshots: Snapshots,
  trees: readonly string[],
  needles: readonly string[],
): Promise<string[]> {
  const patterns = needles.filter((needle) => /^[^\0\r\n]+$/.test(needle))
  if (trees.length === 0 || patterns.length === 0) return []
  const options = argv`-l -z -F --text --no-color --full-name --no-recurse-submodules`
  const { stdout } = await tryGit(snapshots, argv`grep ${options} -f - ${trees} --`, {
    ...inStore(snapshots),
    input: Buffer.from(`${patterns.join('\n')}\n`, 'latin1'),
  })
  return stdout.toString('latin1').split('\0').filter(Boolean)
}

/** GitHub warns of a larger file. */
export const FILE_LIMIT_MB = 50

/** Those of `ids` that are over `limitMb`. */
export async function largeBlobs(
  snapshots: Snapshots,
  ids: readonly string[],
  limitMb: number,
): Promise<Set<string>> {
  const objects = [...(await lookUpObjects(snapshots, ids)).values()]
  return new Set(objects.filter(({ size }) => size > limitMb * 1024 * 1024).map(({ id }) => id))
}

/** The tree `to`, with each file that is too large before or after put back as it is in `from`. */
export async function withoutLargeFiles(
  snapshots: Snapshots,
  from: string,
  to: string,
): Promise<{ tree: string; kept: Difference[]; largeFiles: string[] }> {
  const changes = await differences(snapshots, from, to)
  const ids = changes.flatMap(({ before, after }) => [before.id, after.id])
  const tooLarge = await largeBlobs(snapshots, ids, FILE_LIMIT_MB)
  const isLarge = ({ before, after }: Difference): boolean =>
    tooLarge.has(before.id) || tooLarge.has(after.id)
  const large = changes.filter(isLarge)
  return {
    tree: await withoutChanges(snapshots, to, large),
    kept: changes.filter((change) => !isLarge(change)),
    largeFiles: large.map(readablePath),
  }
}

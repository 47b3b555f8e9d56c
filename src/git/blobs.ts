import { closeSync, mkdtempSync, openSync, readSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { git, tryGit } from './git.js'
import { inStore, type Snapshots } from './snapshot-store.js'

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
  const directory = mkdtempSync(join(snapshots.privateDir ?? snapshots.storeDir, 'output-'))
  try {
    const stdoutPath = join(directory, 'stdout')
    await git(snapshots, args, { ...inStore(snapshots), input, stdoutPath })
    return await use(stdoutPath)
  } finally {
    rmSync(directory, { recursive: true, force: true })
  }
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
  visit: (blob: Blob) => Promise<void>,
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
  const options = [
    '-l',
    '-z',
    '-F',
    '--text',
    '--no-color',
    '--full-name',
    '--no-recurse-submodules',
  ]
  const { stdout } = await tryGit(snapshots, ['grep', ...options, '-f', '-', ...trees, '--'], {
    ...inStore(snapshots),
    input: Buffer.from(`${patterns.join('\n')}\n`, 'latin1'),
  })
  return stdout.toString('latin1').split('\0').filter(Boolean)
}

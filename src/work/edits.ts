// Reads from a task's patch where it has changed each file. The patch is redacted already.
import { createHash, type Hash } from 'node:crypto'
import { createReadStream, existsSync } from 'node:fs'
import { createInterface } from 'node:readline'
import { DIFF_HEADER, pathInHeader } from '../git/patch-filter.js'
import { rawPath, readablePath } from '../git/trees.js'
import { type FileEdit, formatRun } from '../task/edits.js'
import type { Changes } from '../task/manifest.js'
import type { WorkspaceTask } from './workspace-task.js'

const MAX_FILES = 500

/** A file with more runs of changed lines counts as changed as a whole. */
const MAX_RUNS = 100
const ID_LENGTH = 10

/** Only tasks that have a work tree and a branch of their own can clash with others. */
export async function withEdits(
  { state, directory }: WorkspaceTask,
  changes: Changes | undefined,
): Promise<Changes | undefined> {
  const { workspace } = state.work
  const patch = directory.report('patch')
  if (!changes?.files_changed || !workspace?.own || !workspace.destination || !existsSync(patch))
    return changes
  const lines = createInterface({ input: createReadStream(patch), crlfDelay: Infinity })
  return { ...changes, edits: (await editsIn(lines)).slice(0, MAX_FILES) }
}

export async function editsIn(
  patch: AsyncIterable<string> | Iterable<string>,
): Promise<FileEdit[]> {
  const files: { path: string; before: string; after: string; lines: string[] }[] = []
  let oldLine: number | undefined
  let run: { readonly from: number; readonly hash: Hash } | undefined
  const endRun = (): void => {
    if (run)
      files
        .at(-1)
        ?.lines.push(formatRun(run.from, oldLine ?? 0, run.hash.digest('hex').slice(0, 6)))
    run = undefined
  }
  for await (const line of patch) {
    const file = files.at(-1)
    if (line.startsWith(DIFF_HEADER)) {
      endRun()
      oldLine = undefined
      const path = readablePath({ path: pathInHeader(rawPath(line)) })
      files.push({ path, before: '', after: '', lines: [] })
    } else if (line.startsWith('@@ -')) {
      endRun()
      oldLine = Math.max(1, parseInt(line.slice('@@ -'.length)))
    } else if (oldLine === undefined) {
      const [, before, after] = /^index (\w+)\.\.(\w+)/.exec(line) ?? []
      if (file && before && after)
        Object.assign(file, {
          before: before.slice(0, ID_LENGTH),
          after: after.slice(0, ID_LENGTH),
        })
    } else if (line.startsWith(' ')) {
      endRun()
      oldLine++
    } else if (line.startsWith('-') || line.startsWith('+')) {
      run ??= { from: oldLine, hash: createHash('sha256') }
      run.hash.update(`${line}\n`)
      if (line.startsWith('-')) oldLine++
    }
  }
  endRun()
  // A change of the mode alone has no index line, and merges with any other.
  return files
    .filter(({ before }) => before !== '')
    .map(({ lines, ...file }) => {
      const isWhole = lines.length === 0 || lines.length > MAX_RUNS || /^0+$/.test(file.after)
      return { ...file, lines: isWhole ? null : lines }
    })
}

import { blobOf } from '../git/file-versions.js'
import type { PatchSecrets } from '../git/patch-filter.js'
import { type PatchNotes, writePatch } from '../git/patch.js'
import type { Snapshots } from '../git/snapshot-store.js'
import type { Difference } from '../git/trees.js'
import { REDACTED, redactorOf } from '../secrets/redactor.js'
import { merged, type Span } from '../secrets/view.js'
import { SecretGuard, type Suspect } from './secret-guard.js'
import type { WorkspaceTask } from './workspace-task.js'

/** Writes the patch between two trees to `path`, without secrets. */
export const writeSafePatch = (
  task: WorkspaceTask,
  snapshots: Snapshots,
  trees: readonly [string, string],
  path: string,
): Promise<PatchNotes> =>
  writePatch(snapshots, trees, path, (changes) =>
    locateSecrets(task, new SecretGuard(task, snapshots), changes),
  )

/** A patch shows old lines too, so both versions of each file are searched. */
async function locateSecrets(
  { findSecrets }: WorkspaceTask,
  guard: SecretGuard,
  changes: readonly Difference[],
): Promise<PatchSecrets> {
  const versions = changes.flatMap(({ path, before, after }) =>
    [before, after].flatMap((entry) => blobOf(entry) ?? []).map((blob) => ({ path, blob })),
  )
  await guard.read(versions.map(({ blob }) => blob))
  const suspects: (Suspect & { blob?: string })[] = versions.flatMap((version) =>
    guard.matchesIn(version.blob).map((match) => ({ ...version, match })),
  )
  for (const { path } of changes) {
    for (const match of await guard.matchesInText(path)) suspects.push({ match, path })
  }

  const inNames = new Set<string>()
  const inBlobs = new Map<string, Map<number, Span[]>>()
  for (const { blob, match } of await guard.secretsAmong(suspects)) {
    if (blob === undefined) {
      inNames.add(match.value)
      continue
    }
    const lines = inBlobs.get(blob) ?? new Map<number, Span[]>()
    inBlobs.set(blob, lines)
    for (const { line, columns } of match.parts) {
      if (!lines.get(line)?.push(columns)) lines.set(line, [columns])
    }
  }
  const redact = redactorOf((text) => findSecrets(text).filter(({ value }) => inNames.has(value)))
  return {
    linesOf: (blob) => inBlobs.get(blob),
    blank,
    redactNames: inNames.size > 0 ? redact : (text) => text,
  }
}

/** A secret that reaches over two pieces of a line becomes one mark, in the first. */
function blank(piece: string, offset: number, columns: readonly Span[]): string {
  let [result, position] = ['', 0]
  for (const [start, end] of merged(
    columns.filter((span) => span[1] > offset && span[0] < offset + piece.length),
  )) {
    if (start >= offset) result += piece.slice(position, start - offset) + REDACTED
    position = end - offset
  }
  return result + piece.slice(position)
}

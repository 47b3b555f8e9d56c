import { type FileVersion, versionsBetween } from '../git/file-versions.js'
import { largeBlobs } from '../git/blobs.js'
import type { Snapshots } from '../git/snapshot-store.js'
import { readablePath } from '../git/trees.js'
import { PRIVATE_KEY } from '../secrets/private-keys.js'
import { SecretGuard, type Suspect } from './secret-guard.js'
import type { WorkspaceTask } from './workspace-task.js'

/** GitHub takes no larger file and the patch leaves it out, so it is not read after every turn. */
const PUSH_LIMIT_MB = 100

export interface SecretFind {
  readonly path: string
  /** Undefined for a secret in the file's name. */
  readonly line: number | undefined
  /** Names the file, the line and the variable, and never the value. */
  readonly description: string
  /** A credential given to Longhaul or a `mask` value, which `unmask` does not free. */
  readonly isCertain: boolean
}

interface Placed extends Suspect {
  readonly path: string
  /** None for a match in the file's name. */
  readonly lines: readonly number[]
}

/** The secrets that the tree `to` has and the tree `from` has not. */
export async function findNewSecrets(
  task: WorkspaceTask,
  snapshots: Snapshots,
  [from, to]: readonly [string, string],
): Promise<SecretFind[]> {
  if (from === to) return []
  const guard = new SecretGuard(task, snapshots)
  const versions = await versionsBetween(snapshots, from, to)
  const unread = versions.flatMap(({ blob }) =>
    blob === undefined || guard.hasRead(blob) ? [] : blob,
  )
  const tooLarge = await largeBlobs(snapshots, unread, PUSH_LIMIT_MB)
  return secretsAddedBy(
    task,
    guard,
    versions.filter(({ blob = '' }) => !tooLarge.has(blob)),
  )
}

/** The secrets in new names and new lines of files. */
export async function secretsAddedBy(
  { sanitize }: WorkspaceTask,
  guard: SecretGuard,
  versions: readonly FileVersion[],
): Promise<SecretFind[]> {
  const suspects: Placed[] = []
  for (const { path } of versions.filter(({ isNewPath }) => isNewPath)) {
    for (const match of await guard.matchesInText(path)) suspects.push({ match, path, lines: [] })
  }

  await guard.read(versions.flatMap(({ blob }) => blob ?? []))
  const matching = versions.filter(({ blob }) => guard.matchesIn(blob).length > 0)
  await guard.read(matching.flatMap(({ earlierBlobs }) => earlierBlobs))
  const committedAt = await guard.committedAt(matching.map(({ path }) => path))
  for (const { path, blob, earlierBlobs } of matching) {
    const earlier = [...earlierBlobs, ...committedAt(path)].flatMap((id) => guard.matchesIn(id))
    const oldLines = new Set(earlier.map(({ lineKey }) => lineKey))
    for (const match of guard.matchesIn(blob)) {
      if (!oldLines.has(match.lineKey))
        suspects.push({ match, path, lines: match.parts.map(({ line }) => line) })
    }
  }

  return onePerPlace(await guard.secretsAmong(suspects)).map(
    ({ match, lines: [line], ...file }) => {
      const path = sanitize(readablePath(file))
      const place = line === undefined ? "the file's name" : `line ${line}`
      const description = `a change to ${path} holds a secret in ${place}: ${match.label}`
      return { path, line, description, isCertain: match.isCertain }
    },
  )
}

/** Keeps one suspect for each line, a certain one if it can, and one for the lines of a private key. */
function onePerPlace(suspects: readonly Placed[]): Placed[] {
  const byPlace = new Map<string, Placed>()
  const keyLines = new Set<string>()
  for (const suspect of suspects) {
    const { path, match, lines } = suspect
    const [first = 0] = lines
    if (match.label === PRIVATE_KEY) {
      const goesOn = keyLines.has(`${first - 1}:${path}`)
      for (const line of lines) keyLines.add(`${line}:${path}`)
      if (goesOn) continue
    }
    const rival = byPlace.get(`${first}:${path}`)
    if (!rival || (match.isCertain && !rival.match.isCertain))
      byPlace.set(`${first}:${path}`, suspect)
  }
  return [...byPlace.values()]
}

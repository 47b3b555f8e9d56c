import { filesHolding, lookUpObjects, readBlobs } from '../git/blobs.js'
import type { Snapshots } from '../git/snapshot-store.js'
import { differences, isSubmodule } from '../git/trees.js'
import { type FileMatch, scanFile } from '../secrets/file-scan.js'
import type { Finder } from '../secrets/finder.js'
import type { WorkspaceTask } from './workspace-task.js'

/** git searches for each needle in turn. The files that the first ones lead to are read whole. */
const MAX_NEEDLES = 200

/** A match, and the file that it was seen in. A commit's message is in none. */
export interface Suspect {
  readonly match: FileMatch
  readonly path?: string
}

/** A blob never changes, so a task reads each once, however many turns and patches it is in. */
const scans = new WeakMap<Finder, Map<string, readonly FileMatch[]>>()

/** Decides what is a secret in a change. The check after a turn, the patch and the push all ask it. */
export class SecretGuard {
  readonly #commits: readonly string[]
  readonly #scans: Map<string, readonly FileMatch[]>
  #trees: Promise<string[]> | undefined

  /** `pushed` are commits that the remote has, besides those that the task started from. */
  constructor(
    private readonly task: WorkspaceTask,
    private readonly snapshots: Snapshots,
    pushed: readonly string[] = [],
  ) {
    const { workspace, baseline } = task.state.work
    // Commits, and not the work tree as it was: a file that an earlier step wrote may hold real secrets.
    const starts = [
      workspace?.start ?? baseline?.head,
      workspace?.configFrom,
      workspace?.destination?.base.tip,
    ]
    this.#commits = [...starts.flatMap((commit) => commit ?? []), ...pushed]
    this.#scans = scans.get(task.findSecrets) ?? new Map<string, readonly FileMatch[]>()
    scans.set(task.findSecrets, this.#scans)
  }

  hasRead(blob: string): boolean {
    return this.#scans.has(blob)
  }

  async read(blobs: readonly string[]): Promise<void> {
    const unread = [...new Set(blobs)].filter((blob) => !this.hasRead(blob))
    await readBlobs(this.snapshots, unread, async (blob) => {
      this.#scans.set(blob.id, await scanFile(this.task.findSecrets, blob))
    })
  }

  /** For a blob that has been read. */
  matchesIn(blob: string | undefined): readonly FileMatch[] {
    return this.#scans.get(blob ?? '') ?? []
  }

  /** For a file's name or a commit's message, in Latin-1. */
  matchesInText(text: string): Promise<FileMatch[]> {
    return scanFile(this.task.findSecrets, {
      size: text.length,
      read: (start, end) => text.slice(start, end),
    })
  }

  /** The blobs that the repository had at each of these paths, read. */
  async committedAt(paths: readonly string[]): Promise<(path: string) => string[]> {
    const trees = paths.length > 0 ? await this.#repository() : []
    const namesOf = (path: string): string[] => trees.map((tree) => `${tree}:${path}`)
    const blobs = await this.#readNamed(paths.flatMap(namesOf))
    return (path) => namesOf(path).flatMap((name) => blobs.get(name) ?? [])
  }

  /** The suspects that are certain, or whose value is in no file that the repository had. */
  async secretsAmong<T extends Suspect>(suspects: readonly T[]): Promise<T[]> {
    const old = new Set<string>()
    const learn = (blobs: Iterable<string>): void => {
      for (const blob of blobs) for (const { value } of this.matchesIn(blob)) old.add(value)
    }
    const doubtful = (): T[] =>
      suspects.filter(({ match }) => !match.isCertain && !old.has(match.value))

    // Most old values are in the file itself, which saves searching the whole repository.
    const paths = [...new Set(doubtful().flatMap(({ path }) => path ?? []))]
    learn(paths.flatMap(await this.committedAt(paths)))
    const needles = [...new Set(doubtful().flatMap(({ match }) => [match.needle, match.value]))]
    if (needles.length > 0) {
      const names = await filesHolding(
        this.snapshots,
        await this.#repository(),
        needles.slice(0, MAX_NEEDLES),
      )
      learn((await this.#readNamed(names)).values())
    }
    return suspects.filter(({ match }) => match.isCertain || !old.has(match.value))
  }

  async #readNamed(names: readonly string[]): Promise<Map<string, string>> {
    const objects = [...(await lookUpObjects(this.snapshots, names))]
    const blobs = new Map(
      objects.flatMap(([name, { id, type }]) => (type === 'blob' ? [[name, id]] : [])),
    )
    await this.read([...blobs.values()])
    return blobs
  }

  /** The trees that count as the repository: those of the commits at hand, and of the submodules. */
  #repository(): Promise<string[]> {
    const find = async (names: string[]): Promise<string[]> => {
      const objects = [...(await lookUpObjects(this.snapshots, names)).values()]
      return [...new Set(objects.filter(({ type }) => type === 'tree').map(({ id }) => id))]
    }
    return (this.#trees ??= find(this.#commits.map((commit) => `${commit}^{tree}`)).then(
      async (trees) => {
        const [start, baseline] = [trees[0], this.task.state.work.baseline?.tree]
        if (start === undefined || baseline === undefined) return trees
        // A commit only points to a submodule, whose files are in the snapshot.
        const submodules = (await differences(this.snapshots, start, baseline)).filter(
          ({ before }) => isSubmodule(before),
        )
        return [...trees, ...(await find(submodules.map(({ path }) => `${baseline}:${path}`)))]
      },
    ))
  }
}

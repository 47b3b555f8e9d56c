/** What holds for a task: namespaces, only the key proxy, or neither. */
export const ISOLATION_LEVELS = ['full', 'proxy', 'off'] as const

/** How the launcher gets the right to make namespaces. */
export const PRIVILEGES = ['root', 'sudo', 'user-namespace'] as const

export type Privilege = (typeof PRIVILEGES)[number]

/** The paths are resolved before the agent runs, so that no link of its making can redirect them. */
export interface Namespaces {
  readonly privilege: Privilege
  /** The work tree, and the git folders that it needs outside itself. */
  readonly workPaths: readonly string[]
  /** The git folders whose configuration and hooks are put back. */
  readonly gitDirs: readonly string[]
  /** `writable-paths`. */
  readonly writablePaths: readonly string[]
}

export interface Isolation {
  readonly level: (typeof ISOLATION_LEVELS)[number]
  /** Set at the level `full`. */
  readonly namespaces?: Namespaces
}

import * as v from 'valibot'
import {
  type Infer,
  maybeFlag,
  maybeText,
  maybeTexts,
  text,
  texts,
  type Transitions,
} from './schema.js'
/** What holds for a task: namespaces, only the key proxy, or neither. */
export const ISOLATION_LEVELS = ['full', 'proxy', 'off'] as const

/** How the launcher gets the right to make namespaces. */
export const PRIVILEGES = ['root', 'sudo', 'user-namespace'] as const

export type Privilege = (typeof PRIVILEGES)[number]

/** What Claude Code's own sandbox would forbid. It cannot start inside the namespaces, so they forbid it instead. */
export const AgentLimits = v.object({
  allowedHosts: texts,
  deniedHosts: texts,
  /** Absolute paths, which may be globs. */
  unreadable: texts,
  readable: texts,
  unwritable: texts,
  variables: texts,
})
export type AgentLimits = Infer<typeof AgentLimits>

/** The paths are resolved before the agent runs, so that no link of its making can redirect them. */
export const Namespaces = v.object({
  privilege: v.picklist(PRIVILEGES),
  /** The work tree, and the git folders that it needs outside itself. */
  workPaths: texts,
  /** The git folders whose configuration and hooks are put back. */
  gitDirs: texts,
  /** `writable-paths`. */
  writablePaths: texts,
  /** The configuration files of the checkouts, which may hold a token. */
  gitConfigs: maybeTexts,
  /** The registries that the project's files name, and the ports of localhost that were listening. */
  projectHosts: maybeTexts,
  localHosts: maybeTexts,
  agentLimits: v.optional(AgentLimits),
})
export type Namespaces = Infer<typeof Namespaces>

export const Isolation = v.object({
  level: v.picklist(ISOLATION_LEVELS),
  /** Set at the level `full`. */
  namespaces: v.optional(Namespaces),
})
export type Isolation = Infer<typeof Isolation>

/** What is settled about the machine that the task is on. */
export const MachineState = v.object({
  /** Marks the task's processes. */
  tag: text,
  tmux: v.object({ socket: text, sessionName: text }),
  /** The variables that held secrets, so that a later monitor can tell which it lacks. */
  secretNames: texts,
  /** The machine is a runner, whose files go with the job. */
  isRunner: maybeFlag,
  /** The Claude Code that was installed or found, for a task that names none. */
  claudePath: maybeText,
  /** Settled by a trial launch before the task first runs here. Without it, the level is `off`. */
  isolation: v.optional(Isolation),
  /** Set for a reviewer: the job of the task that it judges, which it must not see. */
  reviewedJob: maybeText,
})
export type MachineState = Infer<typeof MachineState>

export const MACHINE_EVENTS = {
  'claude-found': ({ path }: { path: string | undefined }) => ({ claudePath: path }),
  'isolation-settled': ({ isolation }: { isolation: Isolation }) => ({ isolation }),
} satisfies Transitions<MachineState>

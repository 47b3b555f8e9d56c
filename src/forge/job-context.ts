import type { Sandbox } from '../sandbox/sandbox.js'
import type { Environment } from '../system/environment.js'
import type { Forge } from './forge.js'
import type { GitHubForge } from './github-forge.js'

/** Shows each new piece of a log to whoever watches. */
export type LogSink = (text: string) => void

export interface CheckpointKey {
  readonly value: string
  /** Set for a key that was derived from one of the job's secrets: the repository that it is bound to. */
  readonly repository?: string
}

/** What one job has at hand. The action and the command each build one, and the pipeline runs on it. */
export interface JobContext {
  /** The job's own environment, with the model's credentials. */
  readonly environment: Environment
  /** The credentials that this process was given beyond its environment. */
  readonly credentials: readonly string[]
  /** The first writes checkpoints, and each may open one. Without any, there are no checkpoints. */
  readonly checkpointKeys: readonly CheckpointKey[]

  /** People at this machine can steer the tasks, with `longhaul say` and `longhaul stop`. */
  readonly hasMailbox?: boolean
  /** A task may wait, unfinished, for a later step to look whether its branch has moved. */
  readonly mayPause?: boolean
  /** Undefined in the action's run step, which holds no token. Its tasks are published afterwards. */
  readonly forge?: Forge
  /** For git and installers, before there is a task. Each task has a sandbox of its own. */
  readonly sandbox: Sandbox
  readonly cancel: AbortSignal
  readonly log: LogSink
  /** Where the log of one task among several goes. By default into `log`, with the task's name. */
  readonly logFor?: (name: string) => LogSink
  readonly warn: (message: string) => void
  /** For text that belongs to no task. */
  readonly sanitize: (text: string) => string
}

/** The context of a job that can talk to GitHub. */
export interface GitHubContext extends JobContext {
  readonly forge: GitHubForge
}

/** The context of a job that can fetch and publish. */
export interface ForgeContext extends JobContext {
  readonly forge: Forge
}

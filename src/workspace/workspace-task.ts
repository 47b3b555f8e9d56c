import type { Sanitize } from '../claude/tool-call.js'
import type { Snapshots } from '../git/snapshot-store.js'
import type { TaskSpec } from '../options/task-spec.js'
import type { Finder } from '../redaction/finder.js'
import type { Redact } from '../redaction/redactor.js'
import type { Sandbox } from '../sandbox/sandbox.js'
import type { Environment } from '../system/environment.js'
import type { Facts } from '../task/lifecycle.js'
import type { LogEntry } from '../task/log-entry.js'
import type { TaskState } from '../task/state.js'

/** As much of an open task as its workspace needs. */
export interface WorkspaceTask {
  readonly spec: TaskSpec
  readonly state: TaskState
  readonly sandbox: Sandbox
  readonly environment: Environment
  readonly findSecrets: Finder
  readonly redact: Redact
  readonly sanitize: Sanitize
  readonly warn: (message: string) => void
  readonly directory: {
    readonly path: string
    readonly private: (name: string) => string
    readonly report: (name: 'patch') => string
  }
  readonly writer: {
    readonly say: (text: string, voice?: LogEntry['voice']) => void
    readonly note: (facts: Facts) => void
  }
}

/** The task's own store of snapshots, for the work tree at `cwd`. */
export const snapshotsOf = (task: WorkspaceTask, cwd: string): Snapshots => ({
  cwd,
  spawner: task.sandbox,
  storeDir: task.directory.private('git'),
})

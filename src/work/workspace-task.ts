import { join } from 'node:path'
import type { Sanitize } from '../claude/tool-call.js'
import { type ToolUse, toolUsesIn } from '../claude/tool-inputs.js'
import type { Snapshots } from '../git/snapshot-store.js'
import type { TaskSpec } from '../options/task-spec.js'
import type { RunScript, Sandbox } from '../sandbox/sandbox.js'
import type { Finder } from '../secrets/finder.js'
import type { Redact } from '../secrets/redactor.js'
import type { Variable } from '../secrets/secrets.js'
import { abortsAfter } from '../system/clock.js'
import type { Environment } from '../system/environment.js'
import type { Script } from '../system/program.js'
import type { LogEntry } from '../task/log-entry.js'
import type { TaskState } from '../task/state.js'
import type { WorkEvent } from '../task/work-state.js'
import { ATTEMPT_FILES } from '../tmux/attempt-files.js'

/** As much of an open task as its workspace needs. */
export interface WorkspaceTask {
  readonly spec: TaskSpec
  /** Always the current state. */
  readonly state: TaskState
  readonly sandbox: Sandbox
  readonly filterSignal?: AbortSignal
  /** The job's own environment, credentials and all. */
  readonly environment: Environment
  readonly findSecrets: Finder
  /** Takes the secrets among these as known from now on. Call it before any file is searched for secrets. */
  readonly learnVariables: (variables: readonly Variable[]) => void
  readonly redact: Redact
  readonly sanitize: Sanitize
  /** Says once, in the log, the manifest and the comment, what went wrong beside the task's outcome. */
  readonly warn: (message: string) => void
  /** Warns of something that is true of the branch for as long as these files stay as they are. */
  readonly caveat: (message: string, paths?: readonly string[]) => void
  readonly directory: {
    readonly path: string
    readonly private: (name: string) => string
    readonly attempt: (number: number) => string
    readonly leftovers: string
    readonly report: (name: 'patch') => string
  }
  readonly say: (text: string, voice?: LogEntry['voice']) => void
  readonly apply: (event: WorkEvent) => void
}

/** The task's own store of snapshots, for the work tree at `cwd`. */
export const snapshotsOf = (task: WorkspaceTask, cwd: string): Snapshots => ({
  cwd,
  spawner: task.sandbox,
  storeDir: task.directory.private('git'),
  privateDir: task.directory.private(''),
  filterSignal: task.filterSignal,
})

/** The same task, whose programs are stopped when `signal` aborts. */
export function stoppedBy<T extends WorkspaceTask>(task: T, signal: AbortSignal): T {
  const sandbox: Sandbox = {
    ...task.sandbox,
    spawn: (what) => task.sandbox.spawn({ ...what, signal: what.signal ?? signal }),
  }
  return Object.assign(Object.create(task) as T, { sandbox })
}

/** After a cancel or the deadline, a clean filter gets this long, and git as a whole the longer time. */
const FILTER_GRACE_MS = 20_000
const GIT_GRACE_MS = 180_000

/** The same task, for reading its work. That goes on after `signal` has aborted, but not for long. */
export const windingUpAt = <T extends WorkspaceTask>(task: T, signal: AbortSignal): T =>
  Object.assign(stoppedBy(task, abortsAfter(signal, GIT_GRACE_MS)), {
    filterSignal: abortsAfter(signal, FILTER_GRACE_MS),
  })

/** The tool calls of the task's attempts on this machine, from the attempt with the number `first` on. */
export const toolUsesOf = ({ directory, state }: WorkspaceTask, first = 1): ToolUse[] =>
  state.agent.attempts
    .slice(first - 1)
    .flatMap(({ number }) => toolUsesIn(join(directory.attempt(number), ATTEMPT_FILES.capture)))

export interface ScriptRun {
  /** Undefined if it ran out of time, or `signal` cut it short. */
  readonly exitCode: number | undefined
  readonly durationMs: number
  /** The file with all that it has printed, unredacted. */
  readonly outputPath: string
}

/** Runs `setup`, `verify` or a hook in the task's sandbox: by default in its working directory, for up to `verify-timeout`. */
export async function runUserScript(
  {
    spec,
    sandbox,
    directory,
  }: Pick<WorkspaceTask, 'spec' | 'directory'> & {
    readonly sandbox: { readonly spawn: RunScript }
  },
  name: string,
  given: Pick<Script, 'script' | 'signal'> & Partial<Script>,
): Promise<ScriptRun> {
  const usual = { cwd: spec.projectDir, timeoutMs: spec.settings.verifyTimeoutMs }
  const script = { ...usual, outputPath: directory.private(name), ...given }
  const startedAtMs = Date.now()
  const { exitCode } = await sandbox.spawn(script)
  return {
    exitCode,
    durationMs: Math.max(0, Date.now() - startedAtMs),
    outputPath: script.outputPath,
  }
}

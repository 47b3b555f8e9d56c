import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import type { Thread } from '../forge/github/event.js'
import type { ParsedInputs } from '../options/parse-inputs.js'
import type { TaskSpec } from '../options/task-spec.js'
import type { Continuation } from '../record/checkpoint/restore.js'
import type { Environment } from '../system/environment.js'
import type { ListEntry } from '../task/campaign.js'
import type { FailureCount, RunMarker, TaskComments } from '../task/comment.js'
import {
  type DeliveryMode,
  digest,
  keyOfName,
  safeName,
  type Target,
  type TaskIdentity,
} from '../task/identity.js'
import type { Outcome } from '../task/outcome.js'
import type { Approval } from '../task/plan.js'
import type { StartingRequest } from '../task/request.js'
import type { ToolScope } from '../task/tools-state.js'
import type { PullLink } from '../task/workspace.js'
import type { CodeSource } from '../work/start-commit.js'

/** A task that is about to be created: its spec, and how it is to start. */
export interface NewTask extends CodeSource {
  readonly spec: TaskSpec
  readonly continuation?: Continuation
  /** Set when the task is refused or skipped. The agent is then never launched. */
  readonly outcome?: Outcome
  /** What the task is to say of how it starts. */
  readonly warning?: string
  readonly listEntry?: ListEntry
  /** For a listed task: the pull request that an earlier run has opened. */
  readonly openPull?: PullLink
  /** Whether a person asks for a plan, or approves the one that waits. */
  readonly planning?: 'asked' | Approval
  /** The task is to go on and has no checkpoint that fits, so its open draft is no reason to skip it. */
  readonly replacesParked?: boolean
  /** Another task of the job builds on this one. */
  readonly isNeeded?: boolean
  /** Others may be at work in the checkout, in which case this task gets a work tree of its own. */
  readonly mayMeetOthers?: boolean
  readonly failureCount?: FailureCount
  readonly askedBy?: Pick<RunMarker, 'requester' | 'requestedAtMs'>
  readonly comments?: TaskComments
  readonly request: StartingRequest
  /** Asked once the task is claimed, as another run may have dealt with the request meanwhile. */
  readonly isStillWanted?: () => Promise<boolean>
  /** Set if `follow` has woken the task, on the pull request `thread`. */
  readonly wakeUp?: Pick<RunMarker, 'wakeUps' | 'causes'> & { readonly thread: number }
  readonly toolScope?: ToolScope
  /** The task's comment is to stay as another run has left it. */
  readonly isUnreported?: boolean
}

/** A task that may be in this job. `lookUp` is called only if `max-tasks` leaves room, as it takes requests and memory. */
export interface Candidate {
  /** The task as far as it is known without a request. */
  readonly task: NewTask
  /** Returns the whole task, or undefined if it is not to be in this job. */
  readonly lookUp?: () => Promise<NewTask | undefined>
}

/** The first line that says something. It is cut later, once its secrets are out. */
export const titleIn = (text: string): string =>
  /^[\s#>*-]*(.*?)[\s.:]*$/m.exec(text.slice(0, 20_000))?.[1] ?? ''

/** The spec of a task that is known by its name alone. `usual` is what `deliver: auto` means for it. */
export function specFor(name: string, parsed: ParsedInputs, usual: DeliveryMode): TaskSpec {
  const { settings, prompt } = parsed
  const key = keyOfName(name)
  return {
    ...parsed,
    identity: { name, key, id: key, digest: digest(prompt), title: titleIn(prompt) || name },
    target: {
      deliver: settings.deliver === 'auto' ? usual : settings.deliver,
      branch: settings.branchPrefix + safeName(name),
    },
  }
}

/** A new task whose request adds nothing to its spec. */
export const taskAsSet = (source: StartingRequest['source'], spec: TaskSpec): NewTask => ({
  spec,
  request: { source, key: spec.identity.digest },
})

export const amend = (
  spec: TaskSpec,
  changes: { readonly identity?: Partial<TaskIdentity>; readonly target?: Partial<Target> },
): TaskSpec => ({
  ...spec,
  identity: { ...spec.identity, ...changes.identity },
  target: { ...spec.target, ...changes.target },
})

export const defaultName = (thread: Thread | undefined): string =>
  thread ? `${thread.isPull ? 'pr' : 'issue'}-${thread.number}` : 'task'

/**
 * What a task is known by from run to run. A named task is known by its name in any workflow, an
 * unnamed one by its place. Matrix jobs, and uses that follow each other in one job, stay apart.
 */
export function claimKey(name: string | undefined, environment: Environment, home: string): string {
  const { GITHUB_WORKFLOW, GITHUB_WORKFLOW_REF, GITHUB_JOB, GITHUB_ACTION } = environment
  const workflowFile = GITHUB_WORKFLOW_REF?.replace(/@.*/, '')
  const matrix = (environment.LONGHAUL_MATRIX ?? '').replace(/^(?:null|\{\})$|\n\s*/g, '')
  const place = [name ?? [workflowFile ?? GITHUB_WORKFLOW, GITHUB_JOB, GITHUB_ACTION], matrix]
  const thisJob = digest(environment.GITHUB_RUN_ID, environment.GITHUB_RUN_ATTEMPT, GITHUB_JOB)
  for (let use = 1; ; use++) {
    const key = digest(...place, use)
    // mkdir returns a path only if it made the directory.
    if (mkdirSync(join(home, 'claims', thisJob, key), { recursive: true }) !== undefined) return key
  }
}

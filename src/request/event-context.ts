import type { GitHubForge } from '../forge/github-forge.js'
import type { WorkflowEvent } from '../forge/github/event.js'
import type { WorkflowRun } from '../forge/github/workflow-run.js'
import type { ForgeContext } from '../forge/job-context.js'
import type { ParsedInputs } from '../options/parse-inputs.js'
import type { Trust } from './trust.js'

/** The context of a job that an event on GitHub has started. */
export interface EventContext extends ForgeContext {
  readonly forge: GitHubForge
  readonly run: WorkflowRun
  readonly event: WorkflowEvent
  /** The step's own inputs. */
  readonly inputs: ParsedInputs
  readonly trust: Trust
  /** Longhaul's directory on this runner. */
  readonly home: string
}

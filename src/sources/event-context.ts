import type { WorkflowEvent } from '../github/event.js'
import type { WorkflowRun } from '../github/workflow-run.js'
import type { ParsedInputs } from '../options/parse-inputs.js'
import type { Intake } from '../pipeline/create-task.js'
import type { Access, Hub } from '../workspace/repository.js'
import type { Trust } from './trust.js'

/** What prepare knows once the inputs have been read. */
export interface Scene extends Intake, Access, Pick<Hub, 'configurationAt'> {
  readonly job: WorkflowRun
  readonly event: WorkflowEvent
  /** The step's own inputs. */
  readonly request: ParsedInputs
  readonly trust: Trust
  readonly checkpointKey: string | undefined
  /** Longhaul's directory on this runner. */
  readonly home: string
}

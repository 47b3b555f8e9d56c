import type { WorkflowEvent } from '../forge/github/event.js'
import type { ParsedInputs } from '../options/parse-inputs.js'
import type { RecordContext } from '../record/marker.js'

/** The context of a job that an event on GitHub has started. */
export interface EventContext extends RecordContext {
  readonly event: WorkflowEvent
  /** The step's own inputs. */
  readonly inputs: ParsedInputs
  /** Longhaul's directory on this runner. */
  readonly home: string
}

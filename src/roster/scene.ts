import type { Intake } from '../intake/enrol.js'
import type { Trust } from '../delegation/trust.js'
import type { Access, Hub } from '../delivery/site.js'
import type { Event } from '../github/event.js'
import type { Job } from '../github/job.js'
import type { TaskRequest } from '../options/request.js'

/** What prepare knows once the inputs have been read. */
export interface Scene extends Intake, Access, Pick<Hub, 'configurationAt'> {
  readonly job: Job
  readonly event: Event
  /** The step's own inputs. */
  readonly request: TaskRequest
  readonly trust: Trust
  readonly checkpointKey: string | undefined
  /** Longhaul's directory on this runner. */
  readonly home: string
}

import type { Assignment } from '../batch/assignment.js'
import type { Continuation } from '../checkpoint/continuation.js'
import { requestFrom, withoutDefaults } from '../checkpoint/request.js'
import { FORK_REFUSED } from '../delegation/trust.js'
import { getPull, type Pull } from '../github/pulls.js'
import type { TaskRequest } from '../options/request.js'
import { skipped, type Outcome } from '../task/outcome.js'
import type { Scene } from './scene.js'

export const closedPull = ({ number, isOpen }: Pull): Outcome | undefined =>
  isOpen
    ? undefined
    : skipped('closed', `Pull request #${number} is closed. Reopen it, or open an issue.`)

/** A task that this workflow does not set itself, as its checkpoint describes it. */
export async function assignmentFrom(
  scene: Scene,
  continuation: Continuation,
  now: TaskRequest,
): Promise<Assignment> {
  const { checkpoint } = continuation
  const { name, commission, work } = checkpoint
  const { projectDir } = now.resources
  const root = work ? (await scene.siteAt(projectDir)).checkout.root : projectDir
  const request = requestFrom(checkpoint, { ...now, inputs: withoutDefaults(now.inputs) }, root)
  if (commission.pull === undefined) return { name, request, commission, continuation }
  const pull = await getPull(await scene.api(), commission.pull)
  const outcome =
    closedPull(pull) ?? (pull.fork && !request.settings.allowForks ? FORK_REFUSED : undefined)
  return { name, request, commission, continuation, pull, outcome }
}

import type { Continuation } from '../checkpoint/continuation.js'
import type { Checkpoint } from '../checkpoint/format.js'
import { requestFrom, withoutDefaults } from '../checkpoint/inputs.js'
import { getPull, type Pull } from '../github/pulls.js'
import type { ParsedInputs } from '../options/parse-inputs.js'
import { skipped, type Outcome } from '../task/outcome.js'
import type { Scene } from './event-context.js'
import type { NewTask } from './new-task.js'
import { FORK_REFUSED } from './trust.js'

export const closedPull = ({ number, isOpen }: Pull): Outcome | undefined =>
  isOpen
    ? undefined
    : skipped('closed', `Pull request #${number} is closed. Reopen it, or open an issue.`)

/**
 * A task that this workflow does not set itself, as its checkpoint describes it. Its own inputs
 * stand, unless a person has delegated it anew, to the workflow as that is now.
 */
export async function assignmentFrom(
  scene: Scene,
  continuation: Continuation,
  now: ParsedInputs,
): Promise<NewTask> {
  const { checkpoint } = continuation
  const { name, commission, work, subdirectory } = checkpoint
  const { projectDir } = now.resources
  const root =
    work || subdirectory ? (await scene.repositoryAt(projectDir)).checkout.root : projectDir
  const isDelegated = !scene.isBatch && (commission.closes ?? commission.pull) !== undefined
  const changes = Object.entries(withoutDefaults(now.inputs)).filter(
    ([input]) => isDelegated || input === 'mask' || !isSetIn(checkpoint, input),
  )
  const request = requestFrom(checkpoint, { ...now, inputs: Object.fromEntries(changes) }, root)
  const newTask = {
    name,
    request,
    commission,
    continuation,
    isUntrusted: commission.isUntrusted,
  }
  const number = commission.pull ?? commission.about
  if (number === undefined) return newTask
  const pull = await getPull(await scene.api(), number)
  const isBarred = pull.fork && !request.settings.allowForks
  return { ...newTask, pull, outcome: closedPull(pull) ?? (isBarred ? FORK_REFUSED : undefined) }
}

const isSetIn = ({ inputs, mcpConfigs, patterns }: Checkpoint, input: string): boolean =>
  input in inputs ||
  (input === 'mcp-config' && mcpConfigs.length > 0) ||
  (input === 'patterns-file' && patterns.length > 0)

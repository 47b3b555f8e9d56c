// The tasks of a dry run. The usual sources react, take over parked tasks and edit comments, so
// these only borrow their specs. They have no comment and no checkpoint.
import { listArtifacts } from '../forge/github/download-artifact.js'
import { statusOf, whatGitHubSaid } from '../forge/github/errors.js'
import { howToGrant } from '../forge/github/permissions.js'
import { BadInput } from '../options/settings.js'
import type { ListedTask } from '../options/tasks-file.js'
import { hasGivenKey } from '../record/checkpoint/keys.js'
import { type Outcome, skipped } from '../task/outcome.js'
import { authorizeCode, authorizeSender } from './authorize.js'
import type { EventContext } from './event-context.js'
import { taskFromPrompt } from './from-prompt.js'
import { taskFromTrigger } from './from-trigger.js'
import { type Candidate, type NewTask, specFor, taskAsSet } from './new-task.js'
import type { Trigger } from './trigger.js'

const FORK = skipped('fork', 'On an event from a fork, a dry run takes a `prompt` or a request.')

/** `setup` and `verify` run the event's code, so its sender and origin are checked as for any task. */
export async function tasksForDryRun(
  context: EventContext,
  fromFile: readonly ListedTask[],
  trigger: Trigger | undefined,
): Promise<Candidate[] | Outcome> {
  const { inputs } = context
  const turnedAway = await authorizeSender(context, trigger !== undefined)
  if (turnedAway) return turnedAway
  const code = await authorizeCode(context, trigger !== undefined)
  if (code.refusal) return code.refusal
  await checkCheckpointAccess(context)

  const only = ({ task }: { readonly task: NewTask }): Candidate[] => [{ task }]
  if (trigger) return only(taskFromTrigger(context, trigger, code))
  if (inputs.prompt !== '') return only(await taskFromPrompt(context, code))
  if (code.isFork) return FORK
  // Where the tasks are to come from GitHub, one like them takes their place.
  const listed = fromFile.length > 0 ? fromFile : [{ ...inputs, name: 'dry-run' }]
  return listed.map((one) => ({ task: taskAsSet('list', specFor(one.name, one, 'pull-request')) }))
}

async function checkCheckpointAccess(context: EventContext): Promise<void> {
  const { checkpointKeys, forge, warn } = context
  if (checkpointKeys.length === 0 || !forge.artifacts?.isAvailable) return
  await listArtifacts(forge.api, 1).catch((error: unknown) => {
    if (statusOf(error) !== 403) throw error
    const message = `checkpoint-key: checkpoints cannot be read (${whatGitHubSaid(error)}). ${howToGrant(forge.api, 'actions: read')}`
    if (hasGivenKey(context)) throw new BadInput(message)
    warn(message)
  })
}

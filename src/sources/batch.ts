import { isForLater } from '../checkpoint/artifact-name.js'
import type { Artifact } from '../github/download-artifact.js'
import { isWanted, listLabelled } from '../github/issues.js'
import { perTask, withMask } from '../options/parse-inputs.js'
import type { TaskSpec } from '../options/task-spec.js'
import type { ListedTask } from '../options/tasks-file.js'
import { isParked } from '../task/outcome.js'
import { continuationOf, type RunCause } from './continuation.js'
import type { EventContext } from './event-context.js'
import { findAllCheckpoints, openCheckpoint } from './find-checkpoint.js'
import { taskFromCheckpoint } from './from-checkpoint.js'
import { lookUpLabelled, type LabelledTask } from './from-label.js'
import { specForIssue } from './issue-task.js'
import { amend, specFor, type Candidate, type NewTask } from './new-task.js'
import { takenElsewhere } from './other-runs.js'

/** The tasks of `tasks-file`, `tasks-label` and `continue-parked` in their order, parked ones first. */
export async function batchTasks(
  context: EventContext,
  fromFile: readonly ListedTask[],
): Promise<Candidate[]> {
  const checkpoints = await findAllCheckpoints(context)
  const listed = await listedTasks(context, fromFile, checkpoints)
  const idOf = ({ task }: Candidate): string => task.spec.identity.id
  const listedIds = new Set(listed.map(idOf))
  const parked = new Map([...checkpoints].filter(([, artifact]) => isForLater(artifact)))
  const unlisted = [...(context.inputs.settings.continueParked ? parked : [])]
    .filter(([id]) => !listedIds.has(id))
    .map(([id, artifact]) => parkedTask(context, id, artifact))
  const urgency = (candidate: Candidate): number => Number(parked.has(idOf(candidate)))
  return [...unlisted, ...listed].sort((a, b) => urgency(b) - urgency(a))
}

async function listedTasks(
  context: EventContext,
  fromFile: readonly ListedTask[],
  checkpoints: ReadonlyMap<string, Artifact>,
): Promise<Candidate[]> {
  const { event, forge, inputs } = context
  const { tasksLabel: label, commentOn } = inputs.settings
  const candidate = (spec: TaskSpec, lookUp?: () => Promise<LabelledTask>): Candidate => ({
    task: { spec },
    lookUp: async () =>
      withCheckpoint(context, (await lookUp?.()) ?? { spec }, checkpoints.get(spec.identity.id)),
  })
  if (label === undefined) {
    const target = { thread: commentOn ?? event.thread?.number }
    return fromFile.map((listed) =>
      candidate(amend(specFor(listed.name, listed, 'pull-request'), { target })),
    )
  }
  const inherited = perTask(inputs)
  return (await listLabelled(forge.api, label)).map((issue) => {
    const spec = amend(specForIssue(issue, inherited), { target: { thread: issue.number, label } })
    return candidate(spec, () => lookUpLabelled(context, issue, spec, label))
  })
}

async function withCheckpoint(
  context: EventContext,
  task: LabelledTask,
  artifact: Artifact | undefined,
): Promise<NewTask> {
  if (!artifact || task.outcome) return task
  const checkpoint = await openCheckpoint(context, artifact)
  const cause: RunCause = {
    kind: task.isRelabelled ? 'label' : 'run',
    digest: task.spec.identity.digest,
    followUp: { instruction: task.spec.prompt },
  }
  const continuation = checkpoint && continuationOf(checkpoint, cause)
  if (!continuation) return { ...task, replacesParked: isParked(checkpoint?.manifest.status ?? '') }
  return {
    ...task,
    outcome: await takenElsewhere(context, checkpoint),
    continuation,
    spec: { ...withMask(task.spec, checkpoint.inputs.mask), prompt: checkpoint.prompt },
  }
}

/** A parked task's name is inside its checkpoint, so until that is open the task goes by its id. */
function parkedTask(context: EventContext, id: string, artifact: Artifact): Candidate {
  const inherited = perTask(context.inputs)
  async function lookUp(): Promise<NewTask | undefined> {
    const checkpoint = await openCheckpoint(context, artifact)
    const continuation = checkpoint && continuationOf(checkpoint, { kind: 'run' })
    if (continuation?.how !== 'go-on') return undefined
    const { closes, label } = continuation.checkpoint.target
    if (closes !== undefined && !(await isWanted(context.forge.api, closes, label)))
      return undefined
    if (await takenElsewhere(context, continuation.checkpoint)) return undefined
    const task = await taskFromCheckpoint(context, continuation, inherited, false)
    return task.outcome ? undefined : task
  }
  const spec = amend(specFor(`checkpoint-${id}`, inherited, 'none'), { identity: { id } })
  return { task: { spec }, lookUp, isUnlisted: true }
}

import type { Artifact } from '../forge/github/download-artifact.js'
import { isWanted } from '../forge/github/issues.js'
import { UNFINISHED } from '../forge/github/pulls.js'
import { perTask } from '../options/parse-inputs.js'
import type { TaskSpec } from '../options/task-spec.js'
import type { ListedTask } from '../options/tasks-file.js'
import {
  type CheckpointSearch,
  findCheckpoint,
  isForLater,
  openSaved,
  searchCheckpoints,
} from '../record/checkpoint/find.js'
import { pullsOf } from '../work/choose-branch.js'
import type { EventContext } from './event-context.js'
import { labelledTasks, type ListedSpec } from './from-label.js'
import { amend, type Candidate, type NewTask, specFor, taskAsSet } from './new-task.js'
import { continuationOf, takeRequest } from './take.js'

/** The tasks of `tasks-file`, `tasks-label` and `continue-parked` in their order, parked ones first. */
export async function batchTasks(
  context: EventContext,
  fromFile: readonly ListedTask[],
): Promise<Candidate[]> {
  const listed = await listedTasks(context, fromFile)
  const search = await searchCheckpoints(
    context,
    listed.length,
    context.inputs.settings.continueParked,
  )
  const idOf = ({ task }: Candidate): string => task.spec.identity.id
  const candidates = listed.map(({ spec, lookUp }): Candidate => ({
    task: taskAsSet('list', spec),
    lookUp: async () =>
      withCheckpoint(context, (await lookUp?.()) ?? taskAsSet('list', spec), search),
  }))
  const listedIds = new Set(candidates.map(idOf))
  const parked = new Map([...search.recent].filter(([, artifact]) => isForLater(artifact)))
  const unlisted = [...(context.inputs.settings.continueParked ? parked : [])]
    .filter(([id]) => !listedIds.has(id))
    .map(([id, artifact]) => parkedTask(context, id, artifact))
  const urgency = (candidate: Candidate): number => Number(parked.has(idOf(candidate)))
  return [...unlisted, ...candidates].sort((a, b) => urgency(b) - urgency(a))
}

async function listedTasks(
  context: EventContext,
  fromFile: readonly ListedTask[],
): Promise<ListedSpec[]> {
  const { event, inputs } = context
  const { tasksLabel: label, commentOn } = inputs.settings
  if (label === undefined) {
    const thread = commentOn ?? event.thread?.number
    return fromFile.map((listed) => ({
      spec: amend(specFor(listed.name, listed, 'pull-request'), {
        target: { thread, needs: listed.needs },
      }),
    }))
  }
  return labelledTasks(context, label)
}

/** Finished work whose pull request waits for a review is skipped, so its checkpoint is not needed. */
async function awaitsReview({ forge }: EventContext, { target }: TaskSpec): Promise<boolean> {
  const open = (await pullsOf(target, forge)?.listFrom(target.branch))?.find(({ isOpen }) => isOpen)
  return open !== undefined && !open.isDraft && !open.title.startsWith(UNFINISHED)
}

async function withCheckpoint(
  context: EventContext,
  task: NewTask,
  { recent, isWhole }: CheckpointSearch,
): Promise<NewTask> {
  const { id } = task.spec.identity
  const seen = recent.get(id)
  if (task.outcome || (isWhole && !seen)) return task
  if (!(seen && isForLater(seen)) && (await awaitsReview(context, task.spec))) return task
  const artifact = seen ?? (await findCheckpoint(context, id))
  return takeRequest(context, task, artifact && (await openSaved(context, artifact)))
}

/** A parked task's name is inside its checkpoint, so until that is open the task goes by its id. */
function parkedTask(context: EventContext, id: string, artifact: Artifact): Candidate {
  const spec = specFor(`checkpoint-${id}`, perTask(context.inputs), 'none')
  const task = taskAsSet('parked', amend(spec, { identity: { id } }))
  async function lookUp(): Promise<NewTask | undefined> {
    const saved = await openSaved(context, artifact)
    if (saved && !saved.checkpoint) context.warn(saved.warning)
    if (
      !saved?.checkpoint ||
      (continuationOf(saved.checkpoint, task)?.how ?? 'not-due') === 'not-due'
    )
      return undefined
    const { closes, label, needs } = saved.checkpoint.target
    // Only its tasks file can tell what a dependant that has not begun is to start from.
    if (needs && !saved.checkpoint.work?.stack) return undefined
    if (closes !== undefined && !(await isWanted(context.forge.api, closes, label)))
      return undefined
    const taken = await takeRequest(context, task, saved)
    return taken.outcome ? undefined : taken
  }
  return { task, lookUp }
}

import { continuationOf, type RunCause } from '../checkpoint/continuation.js'
import { withMasksOf } from '../checkpoint/inputs.js'
import type { Artifact } from '../github/download-artifact.js'
import { isWanted, listLabelled } from '../github/issues.js'
import { perTask } from '../options/parse-inputs.js'
import type { NamedRequest } from '../options/tasks-file.js'
import { cannotStart } from '../pipeline/create-task.js'
import { isParked, overMaxTasks } from '../task/outcome.js'
import type { Scene } from './event-context.js'
import {
  findAllCheckpoints,
  isForLater,
  openCheckpoint,
  warnOfHiddenCheckpoints,
} from './find-checkpoint.js'
import { assignmentFrom } from './from-checkpoint.js'
import { labelledTask, type LabelledTask } from './from-label.js'
import { assignIssue } from './issue-task.js'
import { amended, assign, isChosen, type NewTask } from './new-task.js'
import { takenElsewhere } from './other-runs.js'

/** A task that is looked into only when its turn comes, as that takes requests and memory. */
interface Candidate {
  readonly bare: NewTask
  /** Undefined for a parked task that is not to be in this batch. */
  readonly resolve: () => Promise<LabelledTask | undefined>
  readonly isListed: boolean
}

/** The batch's tasks in their order, parked ones first. `hasRoom` says whether another may start. */
export async function* batchTasks(
  scene: Scene,
  fromFile: readonly NamedRequest[],
  hasRoom: () => boolean,
): AsyncGenerator<LabelledTask> {
  const { settings } = scene.request
  const checkpoints = scene.parks ? await findAllCheckpoints(scene) : new Map<string, Artifact>()
  if (scene.parks) warnOfHiddenCheckpoints(scene, checkpoints.values())
  const listed = await listedTasks(scene, fromFile, checkpoints)
  const ids = new Set(listed.map(({ bare }) => bare.commission.id))
  const parked = [...checkpoints].filter(([, artifact]) => isForLater(artifact))
  const strays = settings.continueParked ? parked.filter(([id]) => !ids.has(id)) : []
  const urgency = ({ bare }: Candidate): number =>
    Number(parked.some(([id]) => id === bare.commission.id))
  const candidates = [...strays.map(([id, artifact]) => parkedTask(scene, id, artifact)), ...listed]
    .filter(({ bare }) => isChosen(bare.commission.id, settings))
    .sort((a, b) => urgency(b) - urgency(a))

  for (const { bare, resolve, isListed } of candidates) {
    if (hasRoom()) {
      const task = await resolve().catch((error: unknown) => ({
        ...bare,
        outcome: cannotStart(error, scene),
      }))
      if (task) yield task
    } else if (isListed) yield { ...bare, outcome: overMaxTasks(settings.maxTasks) }
  }
}

async function listedTasks(
  scene: Scene,
  fromFile: readonly NamedRequest[],
  checkpoints: ReadonlyMap<string, Artifact>,
): Promise<Candidate[]> {
  const { job, request } = scene
  const { tasksLabel: label, commentOn } = request.settings
  const candidate = (bare: NewTask, complete: () => Promise<LabelledTask>): Candidate => ({
    bare,
    isListed: true,
    resolve: async () =>
      withCheckpoint(scene, await complete(), checkpoints.get(bare.commission.id)),
  })
  if (label === undefined) {
    return fromFile.map(({ name, request: own }) => {
      const task = amended(assign(name, own, 'pull-request'), {
        thread: commentOn ?? job.thread?.number,
      })
      return candidate(task, () => Promise.resolve(task))
    })
  }
  const shared = perTask(request)
  return (await listLabelled(await scene.api(), label)).map((issue) => {
    const bare = amended(assignIssue(issue, shared), { thread: issue.number, label })
    return candidate(bare, () => labelledTask(scene, issue, bare, label))
  })
}

async function withCheckpoint(
  scene: Scene,
  task: LabelledTask,
  artifact: Artifact | undefined,
): Promise<LabelledTask> {
  if (!artifact || task.outcome) return task
  const { id, digest } = task.commission
  const checkpoint = await openCheckpoint(scene, id, artifact)
  const cause: RunCause = task.isRelabelled
    ? { kind: 'label', digest, request: task.request.prompt }
    : { kind: 'run', digest }
  const continuation = checkpoint && continuationOf(checkpoint, cause, Date.now())
  if (!continuation) return { ...task, replacesParked: isParked(checkpoint?.manifest.status ?? '') }
  return {
    ...task,
    outcome: await takenElsewhere(scene, checkpoint),
    continuation,
    request: { ...withMasksOf(checkpoint, task.request), prompt: checkpoint.prompt },
  }
}

/** Its name is inside its checkpoint, so until that is open it goes by its id. */
function parkedTask(scene: Scene, id: string, artifact: Artifact): Candidate {
  const shared = perTask(scene.request)
  async function resolve(): Promise<NewTask | undefined> {
    const checkpoint = await openCheckpoint(scene, id, artifact)
    const continuation = checkpoint && continuationOf(checkpoint, { kind: 'run' }, Date.now())
    if (continuation?.how !== 'go-on') return undefined
    const { closes, label } = continuation.checkpoint.commission
    if (closes !== undefined && !(await isWanted(await scene.api(), closes, label)))
      return undefined
    if (await takenElsewhere(scene, continuation.checkpoint)) return undefined
    const newTask = await assignmentFrom(scene, continuation, shared)
    return newTask.outcome ? undefined : newTask
  }
  return {
    bare: amended(assign(`checkpoint-${id}`, shared, 'none'), { id }),
    resolve,
    isListed: false,
  }
}

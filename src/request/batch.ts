import type { Artifact } from '../forge/github/download-artifact.js'
import { isWanted } from '../forge/github/issues.js'
import { isRejected } from '../forge/github/past-pulls.js'
import { perTask } from '../options/parse-inputs.js'
import type { ListedTask } from '../options/tasks-file.js'
import {
  type CheckpointSearch,
  findCheckpoint,
  isForLater,
  openSaved,
  searchCheckpoints,
} from '../record/checkpoint/find.js'
import type { Checkpoint } from '../record/checkpoint/format.js'
import { unfinishedReasonIn } from '../report/pull-request.js'
import { type Campaign, type ListedSpec, type PastTask, readCampaign } from './campaign.js'
import type { EventContext } from './event-context.js'
import { labelledTasks } from './from-label.js'
import { amend, type Candidate, type NewTask, specFor, taskAsSet } from './new-task.js'
import { continuationOf, takeRequest } from './take.js'

/** The tasks of `tasks-file`, `tasks-label` and `continue-parked`, and the `steps` of goals, parked ones first. */
export async function batchTasks(
  context: EventContext,
  fromFile: readonly ListedTask[],
  steps: readonly ListedSpec[],
): Promise<Candidate[]> {
  const isStep = ({ spec }: ListedSpec): boolean =>
    steps.some((step) => step.spec.identity.id === spec.identity.id)
  const listed = [
    ...(await listedTasks(context, fromFile)).filter((task) => !isStep(task)),
    ...steps,
  ]
  const campaign = await readCampaign(context, listed)
  const unsettled = campaign.tasks.filter(({ outcome }) => !outcome)
  const toRun = unsettled.filter(({ entry }) => entry.fate !== 'waiting').length
  const search = await searchCheckpoints(
    context,
    toRun || Math.min(1, unsettled.length),
    context.inputs.settings.continueParked,
  )
  const idOf = ({ task }: Candidate): string => task.spec.identity.id
  // Tasks that have never run go first, and then those that have waited longest.
  const waitedSince = ({ spec, lastRunAtMs }: PastTask): number =>
    lastRunAtMs || (search.recent.get(spec.identity.id)?.createdAtMs ?? 0)
  const candidates = campaign.tasks
    .toSorted((a, b) => waitedSince(a) - waitedSince(b))
    .map((task) => candidateFor(context, task, campaign, search))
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
    return fromFile.map(({ isOnce, ...listed }) => ({
      isOnce,
      spec: amend(specFor(listed.name, listed, 'pull-request'), {
        target: { thread, needs: listed.needs },
      }),
    }))
  }
  return labelledTasks(context, label)
}

/** A draft that has one of these reasons was stopped by a cap or a limit. */
const STOPPED_SHORT = ['usage-limit', 'rate-limit', 'deadline', 'max-cost', 'max-turns']

function candidateFor(
  context: EventContext,
  past: PastTask,
  campaign: Campaign,
  search: CheckpointSearch,
): Candidate {
  const { spec, entry, pull, outcome, lookUp } = past
  const known = { listEntry: entry, openPull: pull?.isOpen ? pull : undefined }
  const task = { ...taskAsSet('list', spec), ...known, outcome }
  if (outcome) return { task }
  return {
    task,
    async lookUp() {
      const found = await lookUp?.(entry.fate === 'rejected' ? pull : undefined)
      const replacesParked =
        entry.fate === 'unfinished' &&
        STOPPED_SHORT.includes(unfinishedReasonIn(known.openPull?.body ?? '') ?? '')
      return withCheckpoint(
        context,
        { ...(found ?? task), ...known, replacesParked },
        campaign,
        search,
      )
    },
  }
}

async function withCheckpoint(
  context: EventContext,
  task: NewTask,
  { rejectedUnder }: Campaign,
  { recent, isWhole }: CheckpointSearch,
): Promise<NewTask> {
  const { id } = task.spec.identity
  const seen = recent.get(id)
  if (task.outcome || (isWhole && !seen)) return task
  // Finished work whose pull request waits for a review is skipped, so its checkpoint is not needed.
  if (!(seen && isForLater(seen)) && task.listEntry?.fate === 'waiting') return task
  const artifact = seen ?? (await findCheckpoint(context, id))
  const saved = artifact && (await openSaved(context, artifact))
  const { work, manifest } = saved?.checkpoint ?? {}
  // Work that a person has turned down, or that builds on such work, is begun anew.
  const isTurnedDown =
    (task.listEntry?.fate === 'rejected' && manifest?.delivery?.pull_request) ||
    rejectedUnder(work?.stack?.layers ?? [])
  return isTurnedDown ? task : takeRequest(context, task, saved)
}

/** Whether a person has closed the task's own pull request, or one that it builds on. */
async function wasTurnedDown(
  { forge: { pulls } }: EventContext,
  { manifest, work }: Checkpoint,
): Promise<boolean> {
  const own = manifest.delivery?.pull_request
  if (own && isRejected(await pulls.get(own))) return true
  for (const { branch } of work?.stack?.layers ?? [])
    if (isRejected((await pulls.listFrom(branch)).toSorted((a, b) => a.number - b.number).at(-1)))
      return true
  return false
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
    // A step runs with the others of its goal, under their budget.
    if (saved.checkpoint.target.goal !== undefined) return undefined
    // Only its tasks file can tell what a dependant that has not begun is to start from.
    if (needs && !saved.checkpoint.work?.stack) return undefined
    if (closes !== undefined && !(await isWanted(context.forge.api, closes, label)))
      return undefined
    if (await wasTurnedDown(context, saved.checkpoint)) return undefined
    const taken = await takeRequest(context, task, saved)
    return taken.outcome ? undefined : taken
  }
  return { task, lookUp }
}

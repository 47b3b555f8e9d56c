import type { ForgeContext, JobContext } from '../forge/job-context.js'
import type { Settings } from '../options/settings.js'
import type { TaskSpec } from '../options/task-spec.js'
import type { Claimant } from '../record/claim.js'
import type { Job } from '../record/job.js'
import type { Task } from '../record/task.js'
import type { Candidate, NewTask } from '../request/new-task.js'
import { chooseTasks } from '../request/shard.js'
import { agentOutcome } from '../task/ending-view.js'
import { type Outcome, overMaxTasks } from '../task/outcome.js'
import { repositoryCache } from '../work/repository.js'
import { cannotStart, createTask } from './create-task.js'
import { heldBack, notBegun, stillOpen } from './needs.js'

/** Creates the tasks that there is room for, and claims them. Returns those that will start. */
export async function createTasks(
  job: Job,
  candidates: readonly Candidate[],
  settings: Settings,
  context: ForgeContext,
  onStarting: (spec: TaskSpec) => void,
): Promise<Task[]> {
  const repositoryAt = repositoryCache(job.private('fetched-'), context)
  const starting: Claimant[] = []
  const listed = new Map<string, Task>()
  const needed = new Set(candidates.flatMap(({ task }) => task.spec.target.needs ?? []))
  let openPulls = candidates.filter(({ task }) => task.openPull).length
  for (const candidate of chooseTasks(candidates, settings)) {
    const opensPull =
      candidate.task.spec.target.deliver === 'pull-request' && !candidate.task.openPull
    const newTask = await lookUp(
      candidate,
      lackOfRoom(starting.length, opensPull ? openPulls : 0, settings),
      context,
    )
    if (!newTask) continue
    const { identity, target } = candidate.task.spec
    const needs = (target.needs ?? []).flatMap((name) => listed.get(name) ?? [])
    const isNeeded = needed.has(identity.name)
    const task = await createTask(
      { ...newTask, isNeeded },
      job,
      repositoryAt,
      context,
      heldBack(needs),
    )
    job.addNeeds(
      task.directory,
      needs.map(({ directory }) => directory),
    )
    listed.set(identity.name, task)
    if (task.state.agent.phase.kind === 'finished') continue
    if (opensPull) openPulls++
    const repository =
      context.forge.isShared && isWorthClaiming(newTask)
        ? await repositoryAt(newTask.spec.projectDir).catch(() => undefined)
        : undefined
    starting.push({
      task,
      repository,
      request: newTask.request,
      isStillWanted: newTask.isStillWanted,
    })
    onStarting(task.spec)
  }
  if (context.forge.isShared)
    await (await import('../record/claim.js')).claimTasks(starting, context.forge)
  return starting.flatMap(({ task }) => (agentOutcome(task.state.agent) ? [] : task))
}

function lackOfRoom(
  started: number,
  openPulls: number,
  { maxTasks, maxOpenPullRequests: most = Infinity }: Settings,
): Outcome | undefined {
  if (started >= maxTasks) return overMaxTasks(maxTasks)
  const message = `The batch has as many pull requests open or under way as \`max-open-pull-requests\` allows (${most}). Review one.`
  return openPulls >= most ? notBegun('max-open-pull-requests', message) : undefined
}

async function lookUp(
  { task, lookUp: look }: Candidate,
  noRoom: Outcome | undefined,
  context: JobContext,
): Promise<NewTask | undefined> {
  // Nobody listed a parked task for this job, so it is left out without a word.
  if (noRoom && task.request.source === 'parked') return undefined
  const { outcome, listEntry, openPull } = task
  if (noRoom)
    return {
      ...task,
      outcome:
        outcome ?? (openPull && listEntry?.fate === 'waiting' ? stillOpen(openPull) : noRoom),
    }
  if (!look) return task
  return look().catch((error: unknown) => ({ ...task, outcome: cannotStart(error, context) }))
}

/** A plain prompt that delivers nothing gets no claim: only its workflow runs it, with a token that seldom can push. */
const isWorthClaiming = ({ request, spec, continuation, pull }: NewTask): boolean =>
  !spec.settings.dryRun &&
  !pull?.fork &&
  (request.source !== 'prompt' || spec.target.deliver !== 'none' || continuation !== undefined)

import { lstatSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { findCommit } from '../git/git.js'
import { fetchCommit } from '../git/remote.js'
import { differences, isAbsent, readablePath } from '../git/trees.js'
import type { NewTask } from '../sources/new-task.js'
import type { TaskDirectory } from '../store/task-directory.js'
import { errorMessage } from '../system/errors.js'
import { oneLine } from '../task/text.js'
import type { Workplace } from '../workspace/enter.js'
import type { Repository } from '../workspace/repository.js'
import { planWork, type Destination, type Plan } from '../workspace/start-commit.js'
import { BadCheckpoint } from './encryption.js'
import type { CarriedWork } from './format.js'
import { unpackWork, type Footing } from './restore.js'

export interface Place {
  readonly workplace: Workplace
  readonly destination: Destination | undefined
  readonly footing: Footing | undefined
}

/** Settles what a task starts from, with the work of its checkpoint, and in which work tree. */
export async function findPlace(
  repository: Repository,
  newTask: NewTask,
  directory: TaskDirectory,
  { isBatch, warn }: { readonly isBatch: boolean; readonly warn: (message: string) => void },
): Promise<Place> {
  const { request, commission, continuation } = newTask
  const plan = await planWork(repository, commission, request.settings.base, newTask, warn)
  const { start, carried, footing } = await takeUp(repository, plan, newTask)
  const { checkout, scratch, identity, originUrl } = repository
  // The command leaves a person's checkout on its commit, unless it is to hold restored work.
  const isApart = isBatch || (!repository.hub && start !== checkout.head && !continuation)
  const { destination, configFrom } = plan
  const workplace = {
    checkout,
    fetched: scratch.cwd,
    start,
    own: isApart ? { path: directory.workTree, branch: commission.branch, originUrl } : undefined,
    configFrom,
    carried,
    identity,
    isDelivered: destination !== undefined,
    holdsEarlierWork: destination?.continuesFrom !== undefined && !continuation,
  }
  return { workplace, destination, footing }
}

async function takeUp(
  repository: Repository,
  { start, destination }: Plan,
  { continuation, commission }: NewTask,
): Promise<Pick<Workplace, 'start' | 'carried'> & { footing?: Footing }> {
  const work = continuation?.checkpoint.work
  if (!work) return { start }
  if (work.isPushed && destination) {
    const isOnPull = commission.pull !== undefined && continuation.how === 'follow-up'
    if (destination.continuesFrom ?? isOnPull) return { start, footing: 'on-branch' }
    if (continuation.how === 'follow-up') return { start, footing: 'on-base' }
  }
  if (work.tip === work.start && start === work.start) return { start }
  try {
    if (!(await findCommit(repository.scratch, work.start)))
      await fetchCommit(repository.connection(), work.start)
  } catch {
    if (work.tip === work.start) return { start, footing: 'on-base' }
    throw new BadCheckpoint(
      `holds work on commit ${work.start}, which this repository does not have. Fetch that commit, or use the repository that the task ran in.`,
    )
  }
  await unpackWork(repository.scratch, work, continuation.checkpoint.pack).catch(
    (error: unknown) => {
      throw new BadCheckpoint(`holds work that git refuses (${oneLine(errorMessage(error), 300)}).`)
    },
  )
  if (!repository.hub) await refuseOverwriting(repository, work)
  const carried = { own: work.own, tip: work.tip }
  return { start: work.start, carried, footing: start === work.start ? 'same' : 'base-moved' }
}

/** A person's untracked or ignored file may have the name of one that the task made. */
async function refuseOverwriting(
  { scratch, checkout }: Repository,
  { tip }: CarriedWork,
): Promise<void> {
  const changes = await differences(scratch, checkout.head, tip)
  const tracked = new Set(changes.filter(({ before }) => !isAbsent(before)).map(readablePath))
  const isNew = new Set(changes.filter(({ before }) => isAbsent(before)).map(readablePath))
  /** The file itself, or one that stands where a folder has to be. */
  const blocker = (path: string): string | undefined => {
    const outer = path.includes('/') ? blocker(dirname(path)) : undefined
    if (outer !== undefined) return outer
    const stats = lstatSync(join(checkout.root, path), { throwIfNoEntry: false })
    return stats && (isNew.has(path) || !stats.isDirectory()) ? path : undefined
  }
  const inTheWay = [...isNew]
    .flatMap((path) => blocker(path) ?? [])
    .find((path) => !tracked.has(path))
  if (inTheWay !== undefined) {
    throw new BadCheckpoint(
      `would overwrite the local file ${inTheWay}. Move that away, or use another clone.`,
    )
  }
}

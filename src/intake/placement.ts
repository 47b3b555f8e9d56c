import { lstatSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { CarriedWork } from '../checkpoint/contents.js'
import { BadCheckpoint } from '../checkpoint/envelope.js'
import { unpackWork, type Footing } from '../checkpoint/restore.js'
import { planWork, type Destination, type Plan } from '../delivery/plan.js'
import type { Site } from '../delivery/site.js'
import { findCommit } from '../git/git.js'
import { fetchCommit } from '../git/remote.js'
import { differences, isAbsent, readablePath } from '../git/trees.js'
import type { Workplace } from '../git/workplace.js'
import type { TaskDirectory } from '../store/directory.js'
import { errorMessage } from '../system/errors.js'
import { brief } from '../task/text.js'
import type { Assignment } from './assignment.js'

export interface Place {
  readonly workplace: Workplace
  readonly destination: Destination | undefined
  readonly footing: Footing | undefined
}

/** Settles what a task starts from, with the work of its checkpoint, and in which work tree. */
export async function findPlace(
  site: Site,
  assignment: Assignment,
  directory: TaskDirectory,
  { isBatch, warn }: { readonly isBatch: boolean; readonly warn: (message: string) => void },
): Promise<Place> {
  const { request, commission, continuation } = assignment
  const plan = await planWork(site, commission, request.settings.base, assignment, warn)
  const { start, carried, footing } = await takeUp(site, plan, assignment)
  const { checkout, courier, identity, originUrl } = site
  // The command leaves a person's checkout on its commit, unless it is to hold restored work.
  const isApart = isBatch || (!site.hub && start !== checkout.head && !continuation)
  const { destination, configFrom } = plan
  const workplace = {
    checkout,
    fetched: courier.cwd,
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
  site: Site,
  { start, destination }: Plan,
  { continuation, commission }: Assignment,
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
    if (!(await findCommit(site.courier, work.start))) await fetchCommit(site.route(), work.start)
  } catch {
    if (work.tip === work.start) return { start, footing: 'on-base' }
    throw new BadCheckpoint(
      `holds work on commit ${work.start}, which this repository does not have. Fetch that commit, or use the repository that the task ran in.`,
    )
  }
  await unpackWork(site.courier, work, continuation.checkpoint.pack).catch((error: unknown) => {
    throw new BadCheckpoint(`holds work that git refuses (${brief(errorMessage(error), 300)}).`)
  })
  if (!site.hub) await refuseOverwriting(site, work)
  const carried = { own: work.own, tip: work.tip }
  return { start: work.start, carried, footing: start === work.start ? 'same' : 'base-moved' }
}

/** A person's untracked or ignored file may have the name of one that the task made. */
async function refuseOverwriting({ courier, checkout }: Site, { tip }: CarriedWork): Promise<void> {
  const changes = await differences(courier, checkout.head, tip)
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

import * as v from 'valibot'
import type { Forge } from '../forge/forge.js'
import { commitTree } from '../git/checkout.js'
import { gitLine } from '../git/git.js'
import { pushAllOrNone, pushRefs } from '../git/push.js'
import { listHeads, NoRemote, OWN_REFS, readOwnRef, RemoteError } from '../git/remote.js'
import { createEmptyRepo } from '../git/scratch-repo.js'
import type { Snapshots } from '../git/snapshot-store.js'
import { withTempFolder } from '../system/files.js'
import { REPORT_GRACE_MS } from '../task/comment.js'
import { agentOutcome } from '../task/ending-view.js'
import { digest } from '../task/identity.js'
import { skipped } from '../task/outcome.js'
import { isListed, type StartingRequest } from '../task/request.js'
import type { GitRemote } from '../task/workspace.js'
import type { Repository } from '../work/repository.js'
import { lastRunRefs } from './last-run.js'
import { takenBy } from './owner.js'
import type { Task } from './task.js'
import { recordRef } from './undelivered.js'
// A run claims a task before it pays for it, by pushing a ref with a lease. The remote takes only one
// of two such pushes, so of two runs that start at one moment, one yields.

/** If GitHub does not show the claiming run, a person's request overrides a claim of this age. */
const PERSONAL_MS = 5 * 60_000

const TRIES = 4

/** Format 1 of a claim: the message of a commit with no files and no parent. The names are frozen. */
const StoredClaim = v.object({
  v: v.number(),
  run: v.string(),
  at: v.number(),
  /** After this time the run is over, whatever GitHub says. */
  due: v.number(),
  /** For each ref that the commit was pushed to, the key of the request. */
  requests: v.record(v.string(), v.string()),
})
type StoredClaim = v.InferOutput<typeof StoredClaim>

export interface Claimant {
  readonly task: Task
  readonly request: StartingRequest
  /** Undefined for a task that needs no claim. */
  readonly repository: Repository | undefined
  readonly isStillWanted?: () => Promise<boolean>
}

/** A task is claimed by the branch that its work goes to, however a workflow has come by it. */
function refOf({ task: { spec, state } }: Claimant): string {
  const { base, branch } = state.work.workspace?.destination ?? {}
  const name = (spec.target.pull === undefined ? branch : base)?.name
  return `${OWN_REFS}claims/${name === undefined ? spec.identity.id : digest(name)}`
}

/**
 * Claims the tasks for this run, and ends those that another run has. Where the remote takes no
 * claim, as from a token that cannot push, they go on without one.
 */
export async function claimTasks(claimants: readonly Claimant[], forge: Forge): Promise<void> {
  for (const repository of new Set(claimants.flatMap((one) => one.repository ?? []))) {
    const own = claimants.filter((one) => one.repository === repository)
    await claimIn(repository, own, forge).catch((error: unknown) => {
      if (!(error instanceof RemoteError) && !(error instanceof NoRemote)) throw error
    })
  }
  for (const { task, isStillWanted } of claimants) {
    if (!task.state.run.claim || (await isStillWanted?.().catch(() => true)) !== false) continue
    task.apply({
      kind: 'yielded',
      outcome: skipped('taken', 'Another run has just dealt with it.'),
    })
  }
}

async function claimIn(
  repository: Repository,
  claimants: readonly Claimant[],
  forge: Forge,
): Promise<void> {
  const connection = repository.connection()
  const first = (await repository.heads()).ownRefs
  for (let tries = 1, refs = first; ; tries++, refs = (await listHeads(connection)).ownRefs) {
    const free = new Map<string, Claimant>()
    for (const claimant of claimants.filter(({ task }) => !agentOutcome(task.state.agent))) {
      const ref = refOf(claimant)
      const held = await readOwnRef(connection, ref, refs.get(ref), StoredClaim)
      const isNew = refs.get(ref) !== first.get(ref)
      if (
        held &&
        (await mustYield(claimant.request, held.message, held.message.requests[ref], isNew, forge))
      )
        claimant.task.apply({ kind: 'yielded', outcome: takenBy(held.message.run) })
      else free.set(ref, claimant)
    }
    if (free.size === 0) return
    const commit = await commitClaim(repository, free, forge)
    const leases = [...free.keys()].map((ref) => ({ ref, commit, expected: refs.get(ref) ?? '' }))
    if (await pushAllOrNone(connection, leases)) {
      const { remote } = connection
      for (const [ref, { task }] of free)
        task.apply({ kind: 'claimed', claim: { ref, commit, remote } })
      return
    }
    if (tries === TRIES) return
  }
}

/** A person's request, or a workflow's own prompt, yields only to a run for that same request. */
async function mustYield(
  request: StartingRequest,
  { run, at, due }: StoredClaim,
  heldFor: string | undefined,
  isNew: boolean,
  { api, comments }: Forge,
): Promise<boolean> {
  const isUnasked = isListed(request) || request.source === 'follow'
  if (Date.now() > due || (!isUnasked && heldFor !== request.key)) return false
  if (isNew || run === api?.run.runId) return isNew
  const state = await comments?.runState(run)
  return (
    state === 'running' || (state === 'unknown' && (isUnasked || Date.now() - at < PERSONAL_MS))
  )
}

async function commitClaim(
  { scratch }: Repository,
  claimants: ReadonlyMap<string, Claimant>,
  { api }: Forge,
): Promise<string> {
  const deadlines = [...claimants.values()].map(({ task }) => task.state.agent.deadlineAtMs)
  const claim: StoredClaim = {
    v: 1,
    run: api?.run.runId ?? '',
    at: Date.now(),
    due: Math.max(...deadlines) + REPORT_GRACE_MS,
    requests: Object.fromEntries([...claimants].map(([ref, { request }]) => [ref, request.key])),
  }
  return emptyCommit(scratch, JSON.stringify(claim))
}

const emptyCommit = async (scratch: Snapshots, message: string): Promise<string> =>
  commitTree(scratch, [await gitLine(scratch, ['mktree'])], message)

/** Does some brief work that only one run may do at a time. Returns undefined if another run is at it. */
export async function whileClaiming<T>(
  repository: Repository,
  name: string,
  work: () => Promise<T>,
): Promise<T | undefined> {
  const { forge, scratch } = repository
  const [connection, ref] = [repository.connection(), `${OWN_REFS}claims/${name}`]
  const before = (await listHeads(connection)).ownRefs.get(ref)
  const held = (await readOwnRef(connection, ref, before, StoredClaim))?.message
  const request = { source: 'list', key: '' } as const
  if (held && (await mustYield(request, held, '', false, forge))) return undefined
  const claim: StoredClaim = {
    v: 1,
    run: forge.api?.run.runId ?? '',
    at: Date.now(),
    due: Date.now() + PERSONAL_MS,
    requests: {},
  }
  const commit = await emptyCommit(scratch, JSON.stringify(claim))
  if (!(await pushAllOrNone(connection, [{ ref, commit, expected: before ?? '' }])))
    return undefined
  return work().finally(() =>
    pushRefs(connection, [{ ref, expected: commit }]).catch(() => undefined),
  )
}

/** Deletes the tasks' claims, unless a later run has taken one over, and the pushed-work records of `delivered`. Notes the runs of listed tasks. */
export async function releaseTasks(
  tasks: readonly Task[],
  delivered: readonly Task[],
  { auth }: Forge,
): Promise<void> {
  const remoteOf = ({ state }: Pick<Task, 'state'>): GitRemote | undefined =>
    state.run.claim?.remote ?? state.work.workspace?.destination?.remote
  for (const url of new Set(tasks.map((task) => remoteOf(task)?.url))) {
    const own = tasks.filter((task) => remoteOf(task)?.url === url)
    const [first] = own
    const remote = first && remoteOf(first)
    if (!remote) continue
    const { claim } = first.state.run
    const deletions = [
      ...own.flatMap(({ state: { run } }) =>
        run.claim ? { ref: run.claim.ref, expected: run.claim.commit } : [],
      ),
      ...own
        .filter((task) => delivered.includes(task))
        .map(({ spec }) => ({ ref: recordRef(spec.identity) })),
    ]
    await withTempFolder(first.directory.private('scratch-'), async (path) => {
      const sample = claim?.commit ?? first.state.work.workspace?.start ?? ''
      const scratch = createEmptyRepo(path, sample, first.sandbox.outsideEnvironment)
      const runs = own.map(lastRunRefs)
      const commit = runs.some(({ add }) => add)
        ? await emptyCommit(scratch, 'A run of Longhaul')
        : undefined
      const notes = runs.flatMap(({ add, remove }) => [
        ...(add ? [{ ref: add, commit }] : []),
        ...(remove ? [{ ref: remove }] : []),
      ])
      await pushRefs({ scratch, remote, auth, signal: AbortSignal.timeout(30_000) }, [
        ...deletions,
        ...notes,
      ])
      for (const { apply } of own) apply({ kind: 'released' })
    })
  }
}

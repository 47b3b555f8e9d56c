// Moves a dependant's start onto the work of its needs, when its turn has come. That work may not be
// pushed yet, and this step may hold no token, so it is read from the needs' own stores.
import { basename, dirname } from 'node:path'
import type { JobContext } from '../forge/job-context.js'
import { commitWork } from '../git/commits.js'
import { findCommit, git, packOf } from '../git/git.js'
import { Conflict } from '../git/merge-trees.js'
import { joinCommits } from '../git/replay.js'
import { alternateAt, createScratchRepo } from '../git/scratch-repo.js'
import type { Snapshots } from '../git/snapshot-store.js'
import { readablePath } from '../git/trees.js'
import { titleOf } from '../publish/delivery/commit.js'
import { Job } from '../record/job.js'
import type { Task } from '../record/task.js'
import { errorMessage } from '../system/errors.js'
import { withTempFolder } from '../system/files.js'
import { failed, neverStarted, type Outcome } from '../task/outcome.js'
import type { Layer, Stack } from '../task/stack.js'
import { causeOf } from '../task/text.js'
import type { Workspace } from '../task/workspace.js'
import { hasCommittableWork, withScratchRepo } from '../work/own-work.js'
import { heldBack, notBegun } from './needs.js'

/** Returns an outcome if the task cannot begin. */
export async function startOnNeeds(task: Task, context: JobContext): Promise<Outcome | undefined> {
  const { workspace, baseline } = task.state.work
  const { conversation } = task.state.agent
  if (baseline) return undefined
  // A task that a person resumes has a job of its own, and its needs are in the batch around it.
  const batch = Job.open(dirname(task.directory.path))
  const needs = batch?.needsOf(task.directory).map((need) => batch.openTask(need, context)) ?? []
  // A dependant that is followed up alone, as on its pull request, does not wait for its needs.
  if (needs.length === 0 && conversation) return undefined
  try {
    const isReady =
      needs.length > 0 && needs.every(({ state }) => state.agent.phase.kind === 'finished')
    const hold = isReady && workspace ? heldBack(needs) : UNKNOWN
    if (hold || !workspace) return workspace?.stack ? undefined : hold
    const here = needs.filter(
      ({ state }) => (state.work.workspace ?? workspace).fetched === workspace.fetched,
    )
    const unpushable = here.find(
      ({ state }) => !state.work.workspace?.destination && state.work.changes?.files_changed,
    )
    if (unpushable && workspace.destination) {
      const message = `It needs ${unpushable.spec.identity.name}, which has changed files but has \`deliver: none\`, so there is no branch to build on. Deliver both, or neither.`
      return neverStarted(failed('cannot-deliver', message))
    }
    const stacks = []
    for (const need of here) stacks.push(await workOf(need))
    await moveOnto(task, workspace, stacks)
    return undefined
  } catch (error) {
    return cannotJoin(task, error)
  } finally {
    for (const need of needs) await need.sandbox.close()
  }
}

const UNKNOWN = notBegun(
  'need-waiting',
  'The tasks that it needs have not ended, or are not at hand. Run its tasks file again.',
)

function cannotJoin({ spec, sanitize }: Pick<Task, 'spec' | 'sanitize'>, error: unknown): Outcome {
  const names = spec.target.needs?.join(', ') ?? ''
  return neverStarted(
    error instanceof Conflict
      ? failed(
          'needs-clash',
          `The work that it builds on (${names}) clashes in ${readablePath(error)}. Let one of those tasks need the other, or merge their work by hand.`,
        )
      : failed(
          'setup',
          `The work of ${names} could not be taken over: ${causeOf(sanitize(errorMessage(error)), 500)}`,
        ),
  )
}

/** What a need hands on: its own work, or if it has none, what it has built on itself. */
async function workOf(need: Task): Promise<Stack> {
  const { workspace, inReview } = need.state.work
  const { delivery } = need.state.effects
  if (inReview) return { layers: [inReview], roots: [inReview.commit] }
  if (!workspace) return { layers: [], roots: [] }
  const { start, destination, identity, stack } = workspace
  const roots = stack?.roots.length ? stack.roots : [start]
  const name = need.spec.identity.name
  const branch = destination?.branch.name ?? need.spec.target.branch
  const commit = hasCommittableWork(need.state.work)
    ? await withScratchRepo(need, async (scratch, work) => {
        const pushed = delivery?.commit && (await findCommit(scratch, delivery.commit))
        const tip =
          pushed ??
          (await commitWork(scratch, { ...work, isSquashed: true }, titleOf(need), identity)).tip
        await keep(scratch, tip, [start], workspace)
        return tip
      })
    : start
  if (commit !== start)
    return { layers: [{ name, branch, commit, folder: basename(need.directory.path) }], roots }
  if (destination?.continuesFrom !== undefined) return { layers: [{ name, branch, commit }], roots }
  return stack?.layers.length ? stack : { layers: [], roots: [] }
}

/** Copies commits to where every task of the job can read them. git hashes each object anew on the way in. */
async function keep(
  scratch: Snapshots,
  tip: string,
  known: readonly string[],
  { fetched }: Workspace,
): Promise<void> {
  if (known.includes(tip)) return
  const pack = await packOf(scratch, [tip], known)
  const variables = { GIT_OBJECT_DIRECTORY: alternateAt(fetched).objects }
  await git(scratch, ['index-pack', '--stdin'], { input: pack, variables })
}

async function moveOnto(task: Task, workspace: Workspace, stacks: readonly Stack[]): Promise<void> {
  const all = stacks.flatMap((stack) => stack.layers)
  const layers = [...new Map(all.map((layer) => [layer.name, layer])).values()]
  const [first, ...others] = layers
  // A task that goes on from a checkpoint keeps its start. Its work is moved when it is delivered.
  if (workspace.stack || workspace.carried || !first) {
    const stack = { roots: [], ...workspace.stack, layers }
    task.apply({ kind: 'stacked', workspace: { ...workspace, stack } })
    return
  }
  const own = workspace.destination?.continuesFrom === undefined ? [] : [workspace.start]
  const start = await joined(task, workspace, [first, ...others], own)
  const roots = [...new Set([...stacks.flatMap((stack) => stack.roots), ...own])]
  task.say(`the task builds on the work of ${layers.map(({ name }) => name).join(', ')}`)
  // Were the agent to merge the base branch, its pull request would show more than its own change.
  task.apply({
    kind: 'stacked',
    workspace: { ...workspace, start, base: undefined, stack: { layers, roots } },
  })
}

async function joined(
  task: Pick<Task, 'directory' | 'sandbox'>,
  workspace: Workspace,
  [first, ...others]: readonly [Layer, ...Layer[]],
  own: readonly string[],
): Promise<string> {
  const commits = [first.commit, ...others.map(({ commit }) => commit), ...own] as const
  if (commits.length === 1) return first.commit
  const { fetched, identity } = workspace
  return withTempFolder(task.directory.private('scratch-'), async (path) => {
    const { outsideEnvironment: environment } = task.sandbox
    const scratch = createScratchRepo(path, [alternateAt(fetched)], commits, environment)
    const tip = await joinCommits(scratch, commits, 'Merge the work that the task needs', identity)
    await keep(scratch, tip, commits, workspace)
    return tip
  })
}

import { join } from 'node:path'
import { explainError } from '../../forge/explain-error.js'
import { STACK_BLOCK, stackBlock, type StackedOn, stackIn } from '../../forge/github/marker.js'
import {
  listClosedPulls,
  mayBeOurs,
  type Pull,
  type PullRequests,
} from '../../forge/github/pulls.js'
import { signCommits } from '../../forge/github/sign-commits.js'
import { commitTree } from '../../git/checkout.js'
import { forkPoint, gitLine } from '../../git/git.js'
import { Conflict } from '../../git/merge-trees.js'
import { pushRefs } from '../../git/push.js'
import { fetchCommit, fetchMergeBase, listHeads } from '../../git/remote.js'
import { mergeAsGitWould } from '../../git/replay.js'
import { stackNote } from '../../report/pull-request.js'
import { argv } from '../../system/argv.js'
import { type Repository, repositoryCache } from '../../work/repository.js'
import { baseFor, fetchTip, isJoinFor, type Tip } from '../../work/stack-base.js'
import type { EventContext } from '../event-context.js'
import { editReports, isOwnHead, readFollowed } from './followed-pull.js'

// Keeps each stacked pull request on the right base, with only its own files, as its needs change or are
// merged. That takes no agent and no forced push: the new base is merged into the pull request's branch.

/** What has become of the needs of a pull request. */
interface Needs {
  readonly open: readonly Tip[]
  readonly merged: readonly Pull[]
  readonly trunk: string
}

/** Says whether any pull request was changed. What goes wrong with one is a warning, and is tried again at the next look. */
export async function tendStacks(
  context: EventContext,
  open: readonly Pull[],
  looksAtClosed: boolean,
): Promise<boolean> {
  const { forge, inputs, home, warn, sanitize } = context
  const closed = looksAtClosed
    ? (await listClosedPulls(forge.api)).filter(({ isMerged }) => !isMerged)
    : []
  // A need has a lower number than its dependants, and so is up to date before they are.
  const stacked = [...open, ...closed]
    .filter(mayBeOurs)
    .toSorted((a, b) => a.number - b.number)
    .flatMap((pull) => {
      const stack = stackIn(pull.body) ?? impliedStack(pull, context)
      return stack?.needs.length ? { pull, stack } : []
    })
  if (stacked.length === 0) return false
  const repositoryAt = repositoryCache(join(home, 'stack-'), context)
  let heads: ReadonlyMap<string, string> | undefined
  let hasChanged = false
  for (const { pull, stack } of stacked) {
    try {
      const repository = await repositoryAt(inputs.projectDir)
      heads ??= (await listHeads(repository.connection())).branches
      if (!(await tend(context, repository, heads, pull, stack))) continue
      hasChanged = true
      heads = undefined
    } catch (error) {
      warn(
        `Pull request #${pull.number} could not be moved along its stack: ${explainError(error, { sanitize, api: context.forge.api })}`,
      )
    }
  }
  return hasChanged
}

/** A description may lack the marker. A base that is another task's branch then says the same. */
function impliedStack(
  { base, branch }: Pull,
  { event, inputs }: EventContext,
): StackedOn | undefined {
  const isOnTask =
    base.startsWith(inputs.settings.branchPrefix) &&
    !isJoinFor(branch, base) &&
    !branch.startsWith(base)
  return isOnTask && event.defaultBranch
    ? { trunk: event.defaultBranch, needs: [{ branch: base, commit: '' }] }
    : undefined
}

async function tend(
  context: EventContext,
  repository: Repository,
  heads: ReadonlyMap<string, string>,
  listed: Pull,
  stack: StackedOn,
): Promise<boolean> {
  const { forge, log, sanitize } = context
  const pull = { ...listed, head: heads.get(listed.branch) ?? '' }
  if (pull.head === '' || (!pull.isOpen && heads.has(pull.base))) return false
  const needs = await readNeeds(forge.pulls, heads, stack)
  if (!needs || !isToBeMoved(pull, stack, needs)) return false
  const followed = await readFollowed(context, pull)
  if (
    !followed ||
    followed.newest.some(({ status, isStopped }) => status === 'running' || isStopped)
  )
    return false
  if (await forge.pulls.isQueued(pull.number)) return false

  const connection = repository.connection()
  const hasMerged =
    stack.hasMerged === true || needs.merged.some(({ base }) => base === needs.trunk)
  const trunk = await repository.base(needs.trunk)
  const [first = trunk, ...others] = await Promise.all(
    [...needs.open, ...(hasMerged ? [trunk] : [])].map((tip) => fetchTip(connection, tip)),
  )
  const base = await baseFor([first, ...others], pull.branch, repository.identity, {
    connection,
    forge,
    heads,
  })
  const push = (name: string, commit?: string): Promise<void> =>
    pushRefs(connection, [{ ref: `refs/heads/${name}`, commit }])

  if (!pull.isOpen) {
    // GitHub closes a pull request whose base is deleted through its API, and reopens it only onto that base.
    await push(pull.base, base.tip)
    await forge.pulls.edit(pull.number, { state: 'open' })
  }
  if (base.name !== pull.base) await forge.pulls.edit(pull.number, { base: base.name })
  if (!pull.isOpen || (base.name !== pull.base && isJoinFor(pull.branch, pull.base)))
    await push(pull.base)

  const earlier = [
    ...stack.needs.map(({ commit }) => commit),
    ...needs.merged.map(({ head }) => head),
  ]
  const merge = isOwnHead(followed)
    ? await mergeBaseInto(context, repository, pull, base, earlier)
    : undefined
  if (merge !== undefined) {
    await editReports(context, followed, { restacked: [pull.head, merge] })
    await push(pull.branch, merge)
  }
  const now = {
    trunk: needs.trunk,
    needs: needs.open.map(({ name, tip }) => ({ branch: name, commit: tip })),
    hasMerged,
  }
  const block = stackBlock(now, stackNote(needs.open.map(({ name }) => name)))
  const { body } = await forge.pulls.get(pull.number)
  const marked = STACK_BLOCK.test(body)
    ? body.replace(STACK_BLOCK, () => block)
    : body.replace(/^\*\*Stacked on the work of .*/m, () => block)
  await forge.pulls.edit(pull.number, { body: marked })
  log(
    sanitize(
      `Longhaul: #${pull.number} now goes into ${base.name}${merge ? ', which has been merged into it' : ''}.\n`,
    ),
  )
  return true
}

/** A need that was merged into another need's branch lives on there. Undefined if a need was rejected. */
async function readNeeds(
  pulls: PullRequests,
  heads: ReadonlyMap<string, string>,
  stack: StackedOn,
): Promise<Needs | undefined> {
  const [open, merged] = [[] as Tip[], [] as Pull[]]
  const names = new Set(stack.needs.map(({ branch }) => branch))
  for (const name of names) {
    const [all, tip] = [await pulls.listFrom(name), heads.get(name)]
    const last = all.find(({ isOpen }) => isOpen) ?? all.toSorted((a, b) => b.number - a.number)[0]
    if (last?.isMerged) {
      merged.push(last)
      if (last.base !== stack.trunk) names.add(last.base)
    } else if (tip !== undefined && last?.isOpen !== false) open.push({ name, tip })
    else return undefined
  }
  return { open, merged, trunk: stack.trunk }
}

function isToBeMoved(
  { base, branch, isOpen, closedAtMs = Infinity }: Pull,
  stack: StackedOn,
  { open, merged, trunk }: Needs,
): boolean {
  // One that was closed before its base was merged has been closed by a person.
  if (!isOpen)
    return merged.some((need) => need.branch === base && closedAtMs >= (need.closedAtMs ?? 0))
  const names = [
    ...open.map(({ name }) => name),
    ...merged.map((need) => need.branch),
    ...(open.length === 0 ? [trunk] : []),
  ]
  // On any other base a person has put it.
  if (!names.includes(base) && !isJoinFor(branch, base)) return false
  return (
    merged.length > 0 ||
    open.some(
      ({ name, tip }) => !stack.needs.some((need) => need.branch === name && need.commit === tip),
    )
  )
}

/**
 * A commit that merges `base` into the pull request. A squashed need is in no common history, so the
 * commits of it that the pull request holds serve as merge bases. Undefined if there is nothing to merge,
 * or a conflict, which GitHub then shows and the agent is woken for.
 */
async function mergeBaseInto(
  { forge, inputs }: EventContext,
  repository: Repository,
  pull: Pull,
  base: Tip,
  earlier: readonly string[],
): Promise<string | undefined> {
  const connection = repository.connection()
  const { scratch } = connection
  await fetchCommit(connection, pull.head, `refs/heads/${pull.branch}`)
  const fork = await fetchMergeBase(connection, pull.head, base.tip)
  if (fork === undefined || fork === base.tip) return undefined
  const held = [fork]
  for (const commit of earlier.filter(Boolean)) {
    const shared = await fetchCommit(connection, commit).then(
      () => forkPoint(scratch, pull.head, commit),
      () => undefined,
    )
    if (shared !== undefined) held.push(shared)
  }
  const bases = (await gitLine(scratch, argv`merge-base --independent ${held}`)).split('\n')
  const tree = await mergeAsGitWould(scratch, bases, pull.head, base.tip).catch(
    (error: unknown) => {
      if (!(error instanceof Conflict)) throw error
    },
  )
  if (!tree) return undefined
  // With the date of its parents, two jobs that do this at one moment make the same commit.
  const date = `@${await gitLine(scratch, argv`log -1 --format=%ct ${pull.head} ${base.tip}`)} +0000`
  const dates = { GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date }
  const merge = await commitTree(
    scratch,
    [tree, pull.head, base.tip],
    `Merge ${base.name}`,
    repository.identity,
    dates,
  )
  return inputs.settings.signCommits
    ? (await signCommits(forge.api, connection, merge, [pull.head, base.tip])).tip
    : merge
}

import type { Forge } from '../../forge/forge.js'
import { signCommits, type Signed } from '../../forge/github/sign-commits.js'
import { commitWork, type Work } from '../../git/commits.js'
import { gitLine } from '../../git/git.js'
import type { RefUpdate } from '../../git/push.js'
import type { Snapshots } from '../../git/snapshot-store.js'
import * as trees from '../../git/trees.js'
import { toManifest } from '../../record/manifest.js'
import type { Task } from '../../record/task.js'
import { writeRecord } from '../../record/undelivered.js'
import { closedBy, unfinishedReasonIn, withoutClosing } from '../../report/pull-request.js'
import { argv } from '../../system/argv.js'
import { commitMessageOf, descriptionIn } from '../../task/description.js'
import type { Manifest } from '../../task/manifest.js'
import { type Outcome, statusLabel } from '../../task/outcome.js'
import { finish, update } from '../../task/state.js'
import { listed, LISTED_PATHS, oneLine } from '../../task/text.js'
import type { Destination } from '../../task/workspace.js'
import { hasCommittableWork, type OwnWork, withScratchRepo } from '../../work/own-work.js'
import { verifyMerged } from './merged-tree.js'
import { type Pushed, pushWork } from './push.js'
import { restack } from './restack.js'
import { checkCommits, pushLfsObjects, SecretFound } from './secret-scan.js'

export const titleOf = ({ spec, state, sanitize }: Task): string =>
  withoutClosing(oneLine(sanitize(state.effects.title ?? spec.identity.title), 200))

function messageOf({ spec, state, sanitize }: Pick<Task, 'spec' | 'state' | 'sanitize'>): string {
  const [subject = '', ...body] = sanitize(commitMessageOf(state, spec.identity)).trim().split('\n')
  return withoutClosing([oneLine(subject, 200), ...body].join('\n'))
}

/** Without a description, the first commit names the work, whoever wrote its message. */
async function noteMessages(
  task: Task,
  scratch: Snapshots,
  start: string,
  tip: string,
): Promise<void> {
  const args = argv`log --first-parent --no-merges --format=%B%x00%s ${tip} ^${start}`
  const messages = await gitLine(scratch, args)
  const title = descriptionIn(task.state.tools.proposals)?.title ?? messages.split('\0').at(-1)
  if (title) task.apply({ kind: 'titled', title: task.sanitize(title) })
  // The agent's own commits are pushed with their messages as they are.
  const others = closedBy(messages).filter((issue) => issue !== `#${task.spec.target.closes ?? ''}`)
  if (others.length > 0)
    task.caveat(
      `The agent's commit messages have GitHub close other issues on a merge: ${listed(others, 5)}.`,
    )
}

/** The task's manifest with this outcome, for what goes out with the work itself. */
export function manifestAs(task: Task, outcome: Outcome): Manifest {
  const { state } = task
  const atMs = state.agent.phase.kind === 'finished' ? state.agent.phase.atMs : Date.now()
  const ended = update(finish(state, outcome, atMs), { effects: { delivery: undefined, done: {} } })
  return {
    ...toManifest(task, ended),
    message: outcome.message ? task.sanitize(outcome.message) : null,
  }
}

/** Commits, scans and pushes. Undefined if there is nothing new, and no earlier work is now complete. */
export async function commitAndPush(
  task: Task,
  outcome: Outcome,
  destination: Destination,
  forge: Forge,
  signal: AbortSignal | undefined,
): Promise<Pushed | undefined> {
  const { workspace, changes } = task.state.work
  const { pushed: earlier } = task.state.effects
  const { status, reason } = outcome
  const { target } = task.spec
  if (!hasCommittableWork(task.state.work) || !workspace) {
    if (changes?.problem) throw new Error('it could not be read from the work tree')
    return undefined
  }
  const { identity, holdsEarlierWork } = workspace
  const isComplete = status === 'completed'
  const message =
    messageOf(task) + (isComplete ? '' : `\n\nUnfinished: ${statusLabel(status, reason)}.`)
  // A mere question on someone's pull request must not push the draft that waits beside it.
  const isUnrelated = target.pull !== undefined && holdsEarlierWork
  const completesEarlier = isComplete && destination.continuesFrom !== undefined && !isUnrelated

  return withScratchRepo(task, async (scratch, whole) => {
    const work = earlier
      ? { ...whole, start: earlier.commit, head: undefined, baseline: earlier.tree }
      : whole
    const { start, upstream = start } = work
    const known = [start, upstream, destination.base.tip] as const
    warnOfLeftOut(task, whole)
    let { tip } = await commitWork(scratch, work, message, identity)
    if (
      tip === start &&
      !earlier &&
      (!completesEarlier || (await onlyAnswers(task, destination, forge)))
    )
      return undefined
    await checkCommits(task, scratch, tip, known).catch(async (error: unknown) => {
      // A secret that the agent has taken out again is still in its earlier commits.
      if (!(error instanceof SecretFound)) throw error
      tip = (await commitWork(scratch, { ...work, isSquashed: true }, message, identity)).tip
      await checkCommits(task, scratch, tip, known)
      task.warn("The agent's commits were squashed into one, as one of them held a secret.")
    })
    await noteMessages(task, scratch, start, tip)
    const connection = { scratch, remote: destination.remote, auth: forge.auth, signal }
    await pushLfsObjects(task, connection, workspace.checkout.root, tip, known)
    await warnOfEarlierChanges(task, scratch, whole, tip)
    const alongside = async ({ tip: pushed, warning }: Pushed): Promise<RefUpdate[]> => {
      if (!forge.isShared) return []
      const manifest = manifestAs(task, outcome)
      const warnings = [
        ...(manifest.warnings ?? []),
        ...(warning === undefined ? [] : [task.sanitize(warning)]),
      ]
      return [
        await writeRecord(scratch, task, {
          commit: pushed,
          manifest: { ...manifest, warnings },
          runUrl: forge.runUrl,
        }),
      ]
    }
    const placed = await restack(task, connection, forge, { destination, start, tip })
    const api = task.spec.settings.signCommits ? forge.api : undefined
    const sign =
      api &&
      ((commit: string, heads: readonly string[]): Promise<Signed> =>
        signCommits(api, connection, commit, [...known, placed.destination.base.tip, ...heads]))
    const branch = await pushWork({
      sign,
      connection,
      forge,
      target,
      identity,
      ...placed,
      isComplete,
      alongside,
      verify: (commit) => verifyMerged(task, scratch, whole, commit, forge, signal),
    })
    task.apply({ kind: 'pushed', commit: branch.tip, tree: work.final, hasRecord: forge.isShared })
    if (branch.warning !== undefined) task.warn(branch.warning)
    return branch
  })
}

/** A run that changes nothing does not finish a draft if it was only asked a question, or the agent had given up. */
async function onlyAnswers(
  { state }: Pick<Task, 'state'>,
  { branch }: Destination,
  { pulls }: Forge,
): Promise<boolean> {
  if (!branch.openPull) return false
  const open = (await pulls?.listFrom(branch.name).catch(() => []))?.find(({ isOpen }) => isOpen)
  const reason = unfinishedReasonIn(open?.body ?? '')
  return (
    reason === 'gave-up' ||
    (reason !== undefined && /\?\s*$/.test(state.inbox.followUps.at(-1) ?? ''))
  )
}

function warnOfLeftOut({ caveat }: Task, { untracked, writtenByChecks }: OwnWork): void {
  if (untracked.length > 0) {
    caveat(
      `The agent changed files that were there before it and are not in the repository. They are in changes.patch, and not on the branch: ${listed(untracked, LISTED_PATHS)}.`,
      untracked,
    )
  }
  if (writtenByChecks.length > 0) {
    caveat(
      `What \`verify\` or a commit hook wrote is not on the branch: ${listed(writtenByChecks, LISTED_PATHS)}.`,
      writtenByChecks,
    )
  }
}

async function warnOfEarlierChanges(
  { caveat }: Pick<Task, 'caveat'>,
  scratch: Snapshots,
  { start, baseline, final }: Work,
  tip: string,
): Promise<void> {
  const earlier = (await trees.differences(scratch, start, baseline)).filter(
    ({ before }) => !trees.isAbsent(before) && !trees.isSubmodule(before),
  )
  if (earlier.length === 0) return
  const delivered = await trees.changedPaths(scratch, start, tip)
  const separated = await trees.changedPaths(scratch, final, tip)
  // Where the agent's change cannot be told from the earlier one, the file is committed as it is.
  const mixed = earlier.filter(({ path }) => delivered.has(path) && !separated.has(path))
  const tell = (what: string, changes: readonly trees.Difference[]): void => {
    const paths = changes.map(trees.readablePath)
    if (paths.length > 0) caveat(`${what}: ${listed(paths, LISTED_PATHS)}.`, paths)
  }
  tell(
    'The task ran with changes that were there before it and are not on its branch',
    earlier.filter((change) => !mixed.includes(change)),
  )
  tell('The agent changed lines that had uncommitted changes, so its branch has those too', mixed)
}

import { type BaseBranch, missingAmong, readBaseBranch } from '../../forge/github/branch-rules.js'
import { type CiChecks, readChecks } from '../../forge/github/checks.js'
import type { GitHubClient } from '../../forge/github/client.js'
import { type PullOverview, readOverviews } from '../../forge/github/pull-overviews.js'
import type { Pull } from '../../forge/github/pulls.js'
import { inertProseWithCode } from '../../report/code-spans.js'
import { flakyNote } from '../../report/follow.js'
import { Memo } from '../../system/memo.js'
import type { Standing } from '../../task/follow.js'
import { type Cause, keyAtHead } from '../causes/cause.js'
import { CAUSES } from '../causes/table.js'
import type { EventContext } from '../event-context.js'
import type { Findings, FollowedPull } from './followed-pull.js'
import { flakyAmong, rerunFailedJobs } from './reruns.js'

export interface PullStatus extends Findings {
  readonly causes: readonly Cause[]
  /** Where the pull request stands if no cause wakes its task. */
  readonly standing: Standing
  /** The failures that the agent is to hear of. */
  readonly checks: CiChecks
  /** What the task that is woken has to say. */
  readonly warning?: string
}

/** What the pull requests of one job have in common is read once. */
export interface Shared {
  readonly baseOf: (branch: string) => Promise<BaseBranch>
  readonly checksOf: (commit: string) => Promise<CiChecks>
  readonly overviews: ReadonlyMap<number, PullOverview>
}

export async function readShared(api: GitHubClient, pulls: readonly Pull[]): Promise<Shared> {
  const [bases, checks] = [new Memo<BaseBranch>(), new Memo<CiChecks>()]
  return {
    baseOf: (branch) => bases.get(branch, () => readBaseBranch(api, branch)),
    checksOf: (commit) => checks.get(commit, () => readChecks(api, commit)),
    overviews: await readOverviews(
      api,
      pulls.map(({ number }) => number),
    ),
  }
}

export async function readPullStatus(
  context: EventContext,
  followed: FollowedPull,
  shared: Shared,
): Promise<PullStatus> {
  const { pull, markers } = followed
  const { follow = [] } = context.inputs.settings
  const pastKeys = new Set(
    markers.flatMap(({ causes = [], asked = [], handled = [] }) => [
      ...causes,
      ...asked,
      ...handled,
    ]),
  )
  const all = await shared.checksOf(pull.head)
  const judged = await judgeChecks(pull, all, shared)
  const { checks } = judged
  const isUnfixed = judged.standing.kind === 'red' && pastKeys.has(keyAtHead('ci', pull))
  const mayRerun = judged.standing.kind === 'red' && !isUnfixed && follow.includes('reruns')
  const tried = mayRerun ? await rerunFailedJobs(context.forge.api, followed, checks.checks) : {}
  const standing: Standing =
    'rerun' in tried ? { kind: 'rerunning', names: tried.rerun.names } : judged.standing

  const state = { pull, standing, pastKeys, overview: shared.overviews.get(pull.number) }
  const found = await Promise.all(
    CAUSES.filter((finder) => follow.includes(finder.follow)).map(async ({ find }) =>
      find(state, context),
    ),
  )
  // A pull request that the queue has ejected stays out, however green its own checks are.
  const ejection = found.flat().find(({ key }) => key.startsWith('queue-') && pastKeys.has(key))
  const flaky = flakyAmong(followed, all.checks)
  const warning = 'warning' in tried ? tried.warning : undefined
  return {
    causes: found.flat().filter(({ key }) => !pastKeys.has(key)),
    checks,
    standing: pull.hasConflict
      ? { kind: 'conflict' }
      : isUnfixed && 'names' in standing
        ? { ...standing, kind: 'not-fixed' }
        : standing,
    warning,
    remarks: [
      ...(ejection
        ? [
            `❌ It is out of the merge queue after ${ejection.why}, and the agent has pushed no fix.`,
          ]
        : []),
      ...(flaky.length > 0 ? [flakyNote(flaky)] : []),
      ...(warning ? [inertProseWithCode(warning)] : []),
    ],
    remembered: 'rerun' in tried ? tried : {},
  }
}

/** Failures count only once all checks have ended, and only if the base branch does not have them too. */
async function judgeChecks(
  pull: Pull,
  all: CiChecks,
  { baseOf, checksOf }: Shared,
): Promise<Pick<PullStatus, 'standing' | 'checks'>> {
  const named = (state: string, { checks } = all): string[] => [
    ...new Set(checks.filter((check) => check.state === state).map(({ name }) => name)),
  ]
  const only = (standing: Standing): Pick<PullStatus, 'standing' | 'checks'> => ({
    standing,
    checks: { ...all, checks: [] },
  })
  if (named('pending').length > 0) return only({ kind: 'waiting' })
  const base = await baseOf(pull.base)
  const failed = named('failed')
  const onBase = failed.length > 0 ? named('failed', await checksOf(base.tip)) : []
  const names = failed.filter((name) => !onBase.includes(name))
  if (names.length > 0) {
    const checks = all.checks.filter(({ name }) => names.includes(name))
    return { standing: { kind: 'red', names }, checks: { ...all, checks } }
  }
  if (failed.length > 0) return only({ kind: 'fails-on-base', names: failed })
  for (const kind of ['awaits-approval', 'cancelled'] as const)
    if (named(kind).length > 0) return only({ kind, names: named(kind) })
  if (all.lacking.length > 0 || !all.isWhole)
    return only({ kind: 'unreadable', lacking: all.lacking })
  const missing = missingAmong(base.required, all.checks)
  if (missing.length > 0) return only({ kind: 'required-missing', names: missing })
  // A required job that its `if` has skipped counts as passed.
  return only({ kind: named('passed').length + base.required.length > 0 ? 'green' : 'no-checks' })
}

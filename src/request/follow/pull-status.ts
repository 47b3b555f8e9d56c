import { type CiChecks, readChecks } from '../../forge/github/checks.js'
import { type Pull, tipOf } from '../../forge/github/pulls.js'
import type { Standing } from '../../task/follow.js'
import { type Cause, keyAtHead } from '../causes/cause.js'
import { CAUSES } from '../causes/table.js'
import type { EventContext } from '../event-context.js'

export interface PullStatus {
  readonly causes: readonly Cause[]
  /** Where the pull request stands if no cause wakes its task. */
  readonly standing: Standing
  /** The failures that the agent is to hear of. */
  readonly checks: CiChecks
}

export async function readPullStatus(
  context: EventContext,
  pull: Pull,
  pastKeys: ReadonlySet<string>,
): Promise<PullStatus> {
  const { standing, checks } = await judgeChecks(context, pull)
  const finders = CAUSES.filter(({ follow }) => context.inputs.settings.follow?.includes(follow))
  const found = await Promise.all(
    finders.map(async ({ find }) => find({ pull, standing, pastKeys }, context)),
  )
  const causes = found.flat().filter(({ key }) => !pastKeys.has(key))
  if (pull.hasConflict) return { causes, checks, standing: { kind: 'conflict' } }
  const isUnfixed = standing.kind === 'red' && pastKeys.has(keyAtHead('ci', pull))
  return { causes, checks, standing: isUnfixed ? { ...standing, kind: 'not-fixed' } : standing }
}

/** Failures count only once all checks have ended, and only if the base branch does not have them too. */
async function judgeChecks(
  { forge: { api } }: EventContext,
  pull: Pull,
): Promise<Pick<PullStatus, 'standing' | 'checks'>> {
  const all = await readChecks(api, pull.head)
  const named = (state: string, { checks } = all): string[] => [
    ...new Set(checks.filter((check) => check.state === state).map(({ name }) => name)),
  ]
  const only = (standing: Standing): Pick<PullStatus, 'standing' | 'checks'> => ({
    standing,
    checks: { ...all, checks: [] },
  })
  if (named('pending').length > 0) return only({ kind: 'waiting' })
  const failed = named('failed')
  const onBase =
    failed.length > 0 ? named('failed', await readChecks(api, await tipOf(api, pull.base))) : []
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
  return only({ kind: named('passed').length > 0 ? 'green' : 'no-checks' })
}

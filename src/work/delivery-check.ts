import { ALLOW_PULLS, explainError } from '../forge/explain-error.js'
import type { Target } from '../task/identity.js'
import { failed, type Outcome } from '../task/outcome.js'
import type { Destination } from '../task/workspace.js'
import type { Repository } from './repository.js'

/** Why a task's work could not be delivered, as far as that is certain before it starts. */
export async function deliveryObstacle(
  repository: Repository,
  target: Target,
  { base, branch }: Destination,
  sanitize: (text: string) => string,
): Promise<Outcome | undefined> {
  const refuse = (cause: string): Outcome => ({
    ...failed(
      'cannot-deliver',
      `The task was not started, as its work could not be delivered: ${cause} For a task that only reports, set \`deliver: none\`.`,
    ),
    cause: 'delivery',
  })
  const { forge } = repository
  // Finished work on a person's pull request goes to that one's branch.
  const isOwnBranch = target.pull === undefined
  const isInside = (inner: string, outer: string): boolean => inner.startsWith(`${outer}/`)
  const inTheWay = [...(await repository.heads()).branches.keys()].find(
    (other) => isInside(branch.name, other) || isInside(other, branch.name),
  )
  if (isOwnBranch && inTheWay !== undefined) {
    return refuse(
      `git cannot have a branch ${branch.name} beside the branch ${inTheWay}. Rename that one, or set another \`branch-prefix\` or \`name\`.`,
    )
  }
  if (!forge.isShared) return undefined
  const needsPull = isOwnBranch && target.deliver === 'pull-request' && !branch.openPull
  const lack = await forge.app?.whyNotWriting(
    needsPull ? ['contents', 'pull_requests'] : ['contents'],
  )
  if (lack) return refuse(lack)
  const [refusal, isForbidden] = await Promise.all([
    repository.pushRefusal(base.tip),
    needsPull && forge.pulls?.areForbidden(),
  ])
  if (refusal) return refuse(explainError(refusal, { sanitize, api: forge.api }))
  return isForbidden
    ? refuse(`the job's token may not open pull requests. ${ALLOW_PULLS}`)
    : undefined
}

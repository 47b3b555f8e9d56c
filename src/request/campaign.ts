import { join } from 'node:path'
import { stackIn, wordsHashIn } from '../forge/github/marker.js'
import { isRejected, type PastPull, readPastPulls } from '../forge/github/past-pulls.js'
import { isUnfinished } from '../forge/github/pulls.js'
import type { TaskSpec } from '../options/task-spec.js'
import { type LastRun, lastRunsIn } from '../record/last-run.js'
import { type Fate, isFinished, type ListEntry } from '../task/campaign.js'
import { type Outcome, skipped } from '../task/outcome.js'
import { repositoryCache } from '../work/repository.js'
import type { EventContext } from './event-context.js'
import type { NewTask } from './new-task.js'

// What has become of the earlier work of a list's tasks, and so which of them run, and in what order.

export interface ListedSpec {
  readonly spec: TaskSpec
  /** It is done for good once it is finished. */
  readonly isOnce?: boolean
  /** For an issue, whose own history says whether it was asked for again after `rejected`. */
  readonly lookUp?: (rejected: PastPull | undefined) => Promise<NewTask>
  readonly goalLeftUsd?: number
}

export interface PastTask extends ListedSpec {
  readonly entry: ListEntry
  /** Its open pull request, or else its last one. */
  readonly pull: PastPull | undefined
  /** Lower for a task that has waited longer, and 0 if it has never run. */
  readonly lastRunAtMs: number
  /** Why it does not run, where that is known without another request. */
  readonly outcome: Outcome | undefined
}

export interface Campaign {
  readonly tasks: readonly PastTask[]
  /** The rejected pull request of a branch on which work was built, before the pull request with this number if it has one. */
  readonly rejectedUnder: (
    branches: readonly { readonly branch: string }[],
    number?: number,
  ) => PastPull | undefined
}

export const rejection = ({ url }: Pick<PastPull, 'url'>, remedy: string): Outcome =>
  skipped(
    'rejected',
    `Its pull request was closed without a merge: ${url}. To ask again, ${remedy}.`,
  )

function fateOf(pull: PastPull | undefined, noted: LastRun | undefined): Fate {
  if (pull?.isOpen) return isUnfinished(pull) ? 'unfinished' : 'waiting'
  const run = noted && noted.atMs > (pull?.closedAtMs ?? 0) ? noted : undefined
  if (run?.isCompleted) return 'unchanged'
  if (isRejected(pull)) return 'rejected'
  return run ? 'unfinished' : pull ? 'merged' : 'never-run'
}

export async function readCampaign(
  context: EventContext,
  listed: readonly ListedSpec[],
): Promise<Campaign> {
  const stems = listed.flatMap(({ spec: { target } }) =>
    target.deliver === 'pull-request' ? target.branch : [],
  )
  const [pulls, runs] = await Promise.all([
    readPastPulls(context.forge, stems),
    listed.length > 0 ? readLastRuns(context) : undefined,
  ])
  const all = [...pulls.values()].flat()
  const rejectedUnder: Campaign['rejectedUnder'] = (branches, number = Infinity) =>
    branches
      .map(({ branch }) => all.findLast((pull) => pull.branch === branch && pull.number < number))
      .find(isRejected)

  const tasks = listed.map((task): PastTask => {
    const { identity, target } = task.spec
    const own = pulls.get(target.branch) ?? []
    const [pull, run] = [own.find(({ isOpen }) => isOpen) ?? own.at(-1), runs?.get(identity.id)]
    const entry = { fate: fateOf(pull, run), lastRunRef: run?.ref, goalLeftUsd: task.goalLeftUsd }
    const past = {
      ...task,
      entry,
      pull,
      lastRunAtMs: run?.atMs ?? (pull ? (pull.closedAtMs ?? 1) : 0),
    }
    const under = pull?.isOpen
      ? rejectedUnder(stackIn(pull.body)?.needs ?? [], pull.number)
      : undefined
    const outcome = under
      ? skipped(
          'rejected',
          `Its pull request builds on ${under.url}, which was closed without a merge. Reopen that, or close this one too: ${pull?.url ?? ''}`,
        )
      : settledOutcome(past, context)
    return { ...past, outcome }
  })
  return {
    tasks: tasks.map((task) => ({
      ...task,
      outcome: task.outcome ?? yieldsToDependant(task, tasks),
    })),
    rejectedUnder,
  }
}

/** Without a remote there is no note, and the task says what is wrong when it starts. */
const readLastRuns = (context: EventContext): Promise<Map<string, LastRun> | undefined> =>
  repositoryCache(
    join(context.home, 'listed-'),
    context,
  )(context.inputs.projectDir)
    .then(async ({ heads }) => lastRunsIn(await heads()))
    .catch(() => undefined)

function settledOutcome(
  { spec, entry: { fate }, pull, isOnce, lookUp }: Omit<PastTask, 'outcome'>,
  { event, inputs }: EventContext,
): Outcome | undefined {
  if (isOnce && isFinished(fate))
    return skipped(
      'done',
      fate === 'merged'
        ? `It is merged: ${pull?.url ?? ''}`
        : 'It has completed, and does not repeat.',
    )
  if (fate !== 'rejected' || !pull || lookUp) return undefined
  const { digest, name } = spec.identity
  const isNamed =
    event.name === 'workflow_dispatch' &&
    inputs.settings.only?.some((one) => one.normalize() === name)
  return isNamed || (wordsHashIn(pull.body) ?? digest) !== digest
    ? undefined
    : rejection(
        pull,
        'reopen it, change the prompt, or run the workflow by hand with the name in `only`',
      )
}

/** A need that repeated each time that it was merged would keep its dependant from ever starting. */
function yieldsToDependant(
  { spec, entry, lastRunAtMs }: PastTask,
  all: readonly PastTask[],
): Outcome | undefined {
  const next =
    isFinished(entry.fate) &&
    all.find(
      (other) =>
        other.spec.target.needs?.includes(spec.identity.name) &&
        !other.outcome &&
        (other.pull?.isOpen
          ? other.entry.fate === 'unfinished'
          : other.entry.fate !== 'rejected' &&
            other.lastRunAtMs < lastRunAtMs &&
            !isFinished(other.entry.fate)),
    )
  return next
    ? skipped('done', `It is done for now, and repeats once ${next.spec.identity.name} has run.`)
    : undefined
}

// A commit's checks, from the three lists in which GitHub keeps them.
import * as v from 'valibot'
import { listAnnotations } from './check-details.js'
import type { GitHubClient, ListOptions } from './client.js'
import { isRateLimit, statusOf } from './errors.js'

const pagesOf = (field: string): ListOptions => ({ maxPages: 5, field })

const text = v.nullish(v.string())

export interface CiCheck {
  readonly name: string
  readonly state: 'pending' | 'awaits-approval' | 'passed' | 'failed' | 'skipped' | 'cancelled'
  /** What the check says of itself. A job of GitHub Actions says nothing. */
  readonly words: string
  /** Set for a check run. For a job of GitHub Actions, the id is that of its log too. */
  readonly run?: { readonly id: number; readonly isJob: boolean; readonly annotations: number }
  /** The App that has reported it. */
  readonly appId?: number
  /** For a job of GitHub Actions: its workflow run, and which attempt of that this is. */
  readonly workflowRun?: { readonly id: number; readonly attempt: number }
  readonly hasTimedOut?: boolean
}

export interface CiChecks {
  readonly checks: readonly CiCheck[]
  /** The permissions for want of which a list is missing. */
  readonly lacking: readonly string[]
  readonly isWhole: boolean
}

const STATES: Readonly<Record<string, CiCheck['state']>> = {
  success: 'passed',
  neutral: 'passed',
  skipped: 'skipped',
  cancelled: 'cancelled',
  stale: 'cancelled',
  failure: 'failed',
  error: 'failed',
  timed_out: 'failed',
  startup_failure: 'failed',
  action_required: 'awaits-approval',
  waiting: 'awaits-approval',
}

const stateOf = (word: string | null | undefined): CiCheck['state'] =>
  STATES[word ?? ''] ?? 'pending'

const CheckRun = v.object({
  id: v.number(),
  name: v.string(),
  status: text,
  conclusion: text,
  output: v.object({ title: text, summary: text, annotations_count: v.nullish(v.number()) }),
  started_at: text,
  app: v.nullish(v.object({ id: v.nullish(v.number()), slug: text })),
  check_suite: v.nullish(v.object({ id: v.number() })),
})

const Statuses = v.object({
  total_count: v.optional(v.number(), 0),
  statuses: v.array(v.object({ state: v.string(), context: v.string(), description: text })),
})

const WorkflowRun = v.object({
  id: v.number(),
  name: text,
  path: text,
  event: text,
  run_attempt: v.nullish(v.number()),
  status: text,
  conclusion: text,
  check_suite_id: v.nullish(v.number()),
})

type CheckRun = v.InferOutput<typeof CheckRun>
type WorkflowRun = v.InferOutput<typeof WorkflowRun>

const isJob = ({ app }: CheckRun): boolean => app?.slug === 'github-actions'
const sourceOf = (run: WorkflowRun | undefined): string | undefined =>
  run && (run.path || run.name) ? JSON.stringify([run.path || run.name, run.event]) : undefined

/** The last of the items that have one key, in the place of the first. */
const latest = <T>(items: readonly T[], keyOf: (item: T) => unknown): T[] => [
  ...new Map(items.map((item) => [JSON.stringify(keyOf(item)), item])).values(),
]

/** GitHub calls a job that ran out of time cancelled, and says why only in an annotation. */
const TIMED_OUT = /has exceeded the maximum execution time/

async function toCheck(
  api: GitHubClient,
  job: CheckRun,
  run: WorkflowRun | undefined,
): Promise<CiCheck> {
  const { id, name, status, conclusion, output, app } = job
  const annotations = output.annotations_count ?? 0
  const hasTimedOut =
    conclusion === 'timed_out' ||
    (conclusion === 'cancelled' &&
      (await listAnnotations(api, id)).some((line) => TIMED_OUT.test(line)))
  return {
    name,
    state: hasTimedOut ? 'failed' : stateOf(conclusion ?? status),
    words: [output.title, output.summary].filter(Boolean).join(': '),
    run: { id, isJob: isJob(job), annotations },
    appId: app?.id ?? undefined,
    workflowRun: run && { id: run.id, attempt: run.run_attempt ?? 1 },
    hasTimedOut,
  }
}

export const isForbidden = (error: unknown): boolean =>
  [403, 404].includes(statusOf(error) ?? 0) && !isRateLimit(error)

/** The runs of Longhaul's own workflow are left out: one that a review starts is a check of the head too. */
export async function readChecks(api: GitHubClient, ref: string): Promise<CiChecks> {
  const lacking: string[] = []
  const without = (permission: string) => (error: unknown) => {
    if (!isForbidden(error)) throw error
    lacking.push(`${permission}: read`)
    return undefined
  }
  const [checkRuns, combined, workflowRuns] = await Promise.all([
    api
      .list('checks.listForRef', { ref }, CheckRun, pagesOf('check_runs'))
      .catch(without('checks')),
    api
      .ask('repos.getCombinedStatusForRef', { ref, per_page: 100 }, Statuses)
      .catch(without('statuses')),
    api
      .list(
        'actions.listWorkflowRunsForRepo',
        { head_sha: ref },
        WorkflowRun,
        pagesOf('workflow_runs'),
      )
      .catch(without('actions')),
  ])
  const { runId, jobId, workflowPath } = api.run
  const runs = workflowRuns ?? []
  const own = runs.filter(({ id, path }) => String(id) === runId || (path && path === workflowPath))
  const others = (checkRuns ?? []).filter(
    ({ id, check_suite: suite }) =>
      String(id) !== jobId && !own.some((run) => suite && run.check_suite_id === suite.id),
  )
  const runOf = ({ check_suite: suite }: CheckRun): WorkflowRun | undefined =>
    runs.find((run) => suite && run.check_suite_id === suite.id)
  // A new run on the same commit is a new suite, and GitHub goes on listing the old one's results.
  const jobs = latest(
    others.toSorted(
      (a, b) =>
        (runOf(a)?.id ?? 0) - (runOf(b)?.id ?? 0) ||
        (a.started_at ?? '~').localeCompare(b.started_at ?? '~') ||
        a.id - b.id,
    ),
    (job) => [job.name, job.app?.slug, sourceOf(runOf(job)) ?? (isJob(job) && job.check_suite?.id)],
  )
  // A run that waits, or could not start, has no jobs yet. One that is under way may get more.
  const unlisted = latest(
    runs.toSorted((a, b) => a.id - b.id),
    (run) => sourceOf(run) ?? run.id,
  ).filter((run) => {
    const hasJobs = others.some(({ check_suite: suite }) => suite?.id === run.check_suite_id)
    return !own.includes(run) && (!run.conclusion || !hasJobs)
  })
  const checks: CiCheck[] = [
    ...(await Promise.all(jobs.map((job) => toCheck(api, job, runOf(job))))),
    ...(combined?.statuses ?? []).map(({ context: name, state, description }) => ({
      name,
      state: stateOf(state),
      words: description ?? '',
    })),
    ...unlisted.map(({ name, status, conclusion }) => ({
      name: name ?? 'A workflow',
      state: stateOf(conclusion ?? status),
      words: '',
    })),
  ]
  const isWhole =
    checkRuns?.isWhole !== false &&
    workflowRuns?.isWhole !== false &&
    (combined?.total_count ?? 0) <= 100
  // A run that another has displaced says nothing about the commit.
  const isDisplaced = (check: CiCheck): boolean =>
    check.state === 'cancelled' &&
    checks.some(
      ({ name, state }) => name === check.name && state !== 'cancelled' && state !== 'skipped',
    )
  return { checks: checks.filter((check) => !isDisplaced(check)), lacking: lacking.sort(), isWhole }
}

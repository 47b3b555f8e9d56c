// A commit's checks, from the three lists in which GitHub keeps them.
import * as v from 'valibot'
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
  app: v.nullish(v.object({ slug: text })),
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
  status: text,
  conclusion: text,
  check_suite_id: v.nullish(v.number()),
})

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
  const jobs = (checkRuns ?? []).filter(
    ({ id, check_suite: suite }) =>
      String(id) !== jobId && !own.some((run) => suite && run.check_suite_id === suite.id),
  )
  // A run that waits, or could not start, has no jobs yet. One that is under way may get more.
  const unlisted = runs.filter((run) => {
    const hasJobs = jobs.some(({ check_suite: suite }) => suite?.id === run.check_suite_id)
    return !own.includes(run) && (!run.conclusion || !hasJobs)
  })
  const checks: CiCheck[] = [
    ...jobs.map(({ id, name, status, conclusion, output, app }) => ({
      name,
      state: stateOf(conclusion ?? status),
      words: [output.title, output.summary].filter(Boolean).join(': '),
      run: {
        id,
        isJob: app?.slug === 'github-actions',
        annotations: output.annotations_count ?? 0,
      },
    })),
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
    checks.some(({ name, state }) => name === check.name && state !== 'cancelled')
  return { checks: checks.filter((check) => !isDisplaced(check)), lacking: lacking.sort(), isWhole }
}

const Annotation = v.object({
  path: v.string(),
  start_line: v.number(),
  annotation_level: text,
  title: text,
  message: text,
})

/** The first 100, failures first. */
export async function listAnnotations(api: GitHubClient, id: number): Promise<string[]> {
  const items = await api.list('checks.listAnnotations', { check_run_id: id }, Annotation, 1)
  return items
    .sort(
      (a, b) => Number(b.annotation_level === 'failure') - Number(a.annotation_level === 'failure'),
    )
    .map(({ path, start_line: line, annotation_level: level, title, message }) =>
      [`${path}:${line}`, level, title, message].filter(Boolean).join(': '),
    )
}

/** A log may have gigabytes, and a job ends soon after the step that fails. */
const LOG_BYTES = 4 * 1024 * 1024

/** The end of a job's log, from the start of a line. */
export function readJobLog(api: GitHubClient, id: number): Promise<string> {
  async function readBody(body: AsyncIterable<Uint8Array>): Promise<string> {
    const chunks: Uint8Array[] = []
    let [bytes, isCut] = [0, false]
    for await (const chunk of body) {
      chunks.push(chunk)
      for (bytes += chunk.length; bytes > LOG_BYTES && chunks.length > 1; isCut = true)
        bytes -= chunks.shift()?.length ?? 0
    }
    const log = Buffer.concat(chunks).toString()
    return isCut ? log.slice(log.indexOf('\n') + 1) : log
  }
  return api.ask('actions.downloadJobLogsForWorkflowRun', { job_id: id }, v.string(), {
    readBody,
  })
}

// The routes for what CI says of a commit. A check without `head_sha` stands on every commit.
import { forbidden } from './github-access.js'
import type { GitHubState } from './github-state.js'
import type { Fields } from './resources.js'
import { found, NOT_FOUND, page, queryOf, R, type Routes } from './rest-call.js'

const on = (all: Fields[], commit?: string): Fields[] =>
  all.filter(({ head_sha: sha = commit }) => sha === commit)

/** Adds a job of GitHub Actions, by default one that has failed. */
export function addJob(
  github: GitHubState,
  commit: string,
  name: string,
  { annotations = [], ...fields }: Fields & { annotations?: Fields[] } = {},
): Fields {
  const job = {
    ...{ id: 7000 + github.checks.length, name, head_sha: commit, annotations },
    ...{ status: 'completed', conclusion: 'failure', app: { slug: 'github-actions' } },
    output: { annotations_count: annotations.length },
    ...fields,
  }
  github.checks.push(job)
  return job
}

export function checkRoutes(github: GitHubState): Routes {
  const checkOf = (id?: string) => github.checks.find((check) => check.id === Number(id))
  return {
    [`GET ${R}/commits/{ref}/check-runs`]: (call) =>
      page(call, on(github.checks, call.params.ref), 'check_runs'),
    [`GET ${R}/commits/{ref}/status`]: ({ params }) => [
      200,
      { statuses: on(github.statuses, params.ref) },
    ],
    [`GET ${R}/check-runs/{check_run_id}/annotations`]: (call) =>
      page(call, (checkOf(call.params.check_run_id)?.annotations ?? []) as Fields[]),
    [`GET ${R}/actions/jobs/{job_id}/logs`]: ({ params: { job_id: id = '' }, url }) => {
      const log = checkOf(id)?.log
      if (typeof log !== 'string') return NOT_FOUND
      github.files[`/files/log-${id}`] = [200, Buffer.from(log), { 'content-type': 'text/plain' }]
      return [302, undefined, { location: `${url.origin}/files/log-${id}` }]
    },
    [`GET ${R}/actions/runs`]: (call) => {
      const runs = Object.entries(github.runs).map(([id, run]): Fields => ({
        id: Number(id),
        ...run,
      }))
      const { head_sha: commit, event } = queryOf(call)
      const listed = runs.filter((run) => (event ? run.event === event : run.head_sha === commit))
      return page(call, listed, 'workflow_runs')
    },
    [`GET ${R}/branches/{branch}`]: ({ params: { branch = '' } }) => {
      const sha = github.origin?.tip(decodeURIComponent(branch))
      const contexts = branch === 'main' ? github.requiredChecks.protection : []
      const protection = { required_status_checks: { contexts, checks: [] } }
      return found(sha ? { name: branch, commit: { sha }, protection } : undefined)
    },
    [`GET ${R}/rules/branches/{branch}`]: (call) => {
      const checks = github.requiredChecks.ruleset.map((context) => ({ context }))
      const parameters = {
        required_status_checks: checks,
        strict_required_status_checks_policy: false,
      }
      return page(
        call,
        call.params.branch === 'main' && checks.length > 0
          ? [{ type: 'required_status_checks', parameters }]
          : [],
      )
    },
    // The jobs are queued again in their suite, in place of the failures.
    [`POST ${R}/actions/runs/{run_id}/rerun-failed-jobs`]: ({ params }) => {
      const run = github.runs[Number(params.run_id)]
      if (!run) return NOT_FOUND
      if (run.status !== 'completed') return forbidden('This workflow is already running')
      Object.assign(run, {
        status: 'queued',
        conclusion: null,
        run_attempt: Number(run.run_attempt ?? 1) + 1,
      })
      for (const job of github.checks.filter(
        ({ check_suite: suite }) => (suite as Fields | undefined)?.id === run.check_suite_id,
      ))
        if (job.conclusion !== 'success')
          Object.assign(job, { id: Number(job.id) + 500, status: 'queued', conclusion: null })
      return [201, {}]
    },
  }
}

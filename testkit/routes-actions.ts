// The routes for workflow runs, their artifacts and the settings of Actions.
import type { GitHubState } from './github-state.js'
import { byId, found, type Listing, NOT_FOUND, page, queryOf, R, type Routes } from './rest-call.js'

const OTHERS_NAME = 'build-output'

/** Newest first, with the artifacts of other workflows made up page by page. */
function allArtifacts({ artifacts, otherArtifacts }: GitHubState, name?: string): Listing {
  const own = artifacts.filter((artifact) => (name ?? artifact.name) === artifact.name).reverse()
  const { newer, older } =
    (name ?? OTHERS_NAME) === OTHERS_NAME ? otherArtifacts : { newer: 0, older: 0 }
  const length = newer + own.length + older
  const other = (index: number) => ({
    id: 1_000_000 + length - index,
    name: OTHERS_NAME,
    size_in_bytes: 1000,
    created_at: new Date(Date.UTC(index < newer ? 2025 : 2023, 0) - index * 1000).toISOString(),
    workflow_run: { id: 1_000_000 + length - index, repository_id: 1, head_repository_id: 1 },
  })
  const slice = (start: number, end: number) =>
    Array.from(
      { length: Math.max(0, Math.min(end, length) - start) },
      (_item, offset) => own[start + offset - newer] ?? other(start + offset),
    )
  return { length, slice }
}

export const actionsRoutes = (github: GitHubState): Routes => ({
  [`GET ${R}/actions/permissions/workflow`]: () => [
    200,
    { can_approve_pull_request_reviews: github.mayActionsOpenPulls },
  ],
  [`GET ${R}/actions/runs/{run_id}`]: ({ params }) => found(github.runs[Number(params.run_id)]),
  [`GET ${R}/actions/runs/{run_id}/artifacts`]: (call) => {
    const listed = github.artifacts
      .filter(({ workflow_run: run }) => run.id === Number(call.params.run_id))
      .filter(({ name }) => (queryOf(call).name ?? name) === name)
    return page(call, listed.reverse(), 'artifacts')
  },
  [`GET ${R}/actions/artifacts`]: (call) =>
    page(call, allArtifacts(github, queryOf(call).name), 'artifacts'),
  [`GET ${R}/actions/artifacts/{artifact_id}`]: ({ params }) =>
    found(byId(github.artifacts, params.artifact_id)),
  [`DELETE ${R}/actions/artifacts/{artifact_id}`]: ({ params }) => {
    const artifact = byId(github.artifacts, params.artifact_id)
    if (artifact) github.artifacts.splice(github.artifacts.indexOf(artifact), 1)
    return artifact ? [204, undefined] : NOT_FOUND
  },
  [`GET ${R}/actions/artifacts/{artifact_id}/{archive_format}`]: ({ params, url }) =>
    byId(github.artifacts, params.artifact_id)
      ? [302, undefined, { location: `${url.origin}/download/${Number(params.artifact_id)}` }]
      : NOT_FOUND,
})

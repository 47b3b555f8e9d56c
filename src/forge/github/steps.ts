// The issues of a plan's steps, and their links.
import * as v from 'valibot'
import { ANYTHING, askRepository, type GitHubClient, type Listing } from './client.js'
import { sameComment } from './comments.js'
import { isRateLimit, statusOf, unlessGone } from './errors.js'
import { type Issue, RawIssue, toIssue } from './issues.js'

export interface StepIssue extends Issue {
  /** GitHub links issues by this, and not by their numbers. */
  readonly id: number
  readonly isOpen: boolean
}

const OneStep = v.pipe(
  v.object({ ...RawIssue.entries, id: v.number(), state: v.string() }),
  v.transform((raw): StepIssue => ({
    ...toIssue(raw, Boolean(raw.pull_request)),
    id: raw.id,
    isOpen: raw.state === 'open',
  })),
)

/** The issues that an account has opened, those that changed last first. Its pull requests take up room in the pages. */
export async function listOwnIssues(
  api: GitHubClient,
  login: string,
  state: 'open' | 'all',
  maxPages = 1,
): Promise<Listing<StepIssue>> {
  const query = { creator: login, state, sort: 'updated', direction: 'desc' } as const
  const items = await api.list('issues.listForRepo', query, OneStep, maxPages)
  return Object.assign(
    items.filter(({ isPull, author }) => !isPull && author.login === login),
    { isWhole: items.isWhole },
  )
}

/** Undefined for an issue that was deleted. */
export const readStep = (api: GitHubClient, number: number): Promise<StepIssue | undefined> =>
  api.ask('issues.get', { issue_number: number }, OneStep).catch(unlessGone)

/** The body's first line must be one that no other issue has. */
export const openStep = (
  api: GitHubClient,
  login: string,
  title: string,
  body: string,
): Promise<StepIssue> =>
  api.ask('issues.create', { title, body }, OneStep, {
    lookFirst: async () => sameComment(await listOwnIssues(api, login, 'all'), body),
  })

/** GitHub answers 422 to a link that exists, and 404 where it has no such links. The goal's marker has them too. */
function unlessNeedless(error: unknown): void {
  if (![404, 422].includes(statusOf(error) ?? 0) || isRateLimit(error)) throw error
}

export async function linkStep(
  api: GitHubClient,
  goal: number,
  step: StepIssue,
  needs: readonly StepIssue[],
): Promise<void> {
  await api
    .ask('issues.addSubIssue', { issue_number: goal, sub_issue_id: step.id }, ANYTHING)
    .catch(unlessNeedless)
  for (const { id } of needs)
    await api
      .ask('issues.addBlockedByDependency', { issue_number: step.number, issue_id: id }, ANYTHING)
      .catch(unlessNeedless)
}

export async function openAmong(api: GitHubClient, numbers: readonly number[]): Promise<number[]> {
  if (numbers.length === 0) return []
  const fields = numbers.map((number) => `i${number}: issue(number: ${number}) { state }`)
  const shape = v.record(v.string(), v.nullable(v.object({ state: v.string() })))
  const states = await askRepository(api, fields.join('\n'), shape).catch(() => undefined)
  return numbers.filter((number) => !states || states[`i${number}`]?.state === 'OPEN')
}

export const closeIssue = (api: GitHubClient, number: number): Promise<unknown> =>
  api.ask(
    'issues.update',
    { issue_number: number, state: 'closed', state_reason: 'completed' },
    ANYTHING,
  )

import * as v from 'valibot'
import type { GitHubClient } from '../../forge/github/client.js'
import { isRateLimit, statusOf, whatGitHubSaid } from '../../forge/github/errors.js'
import { listOpenedBy, openIssue } from '../../forge/github/issue-records.js'
import { issueMarker, readIssueMarker } from '../../forge/github/marker.js'
import { howToGrant } from '../../forge/github/permissions.js'
import type { Proposal } from '../../task/tools-state.js'
import { allowedLabels, labelList, labelNotes } from './set-labels.js'
import {
  hasTool,
  onGitHub,
  propose,
  readArguments,
  subjectOf,
  title,
  type Tool,
  wording,
  words,
} from './tool.js'

const NAME = 'create_issue'

const Input = v.strictObject({
  title: title("The issue's title, in one line."),
  body: words('Its description. Markdown without HTML.', 20_000),
  labels: labelList('Its labels.'),
})

const Kept = v.object({ title: v.string(), body: v.string(), labels: v.array(v.string()) })

export const createIssue: Tool = {
  name: NAME,
  description:
    'Opens an issue in this repository. A later call with the same title replaces an earlier one.',
  input: Input,
  isOffered: (task) => hasTool(task, 'issue'),
  notes: labelNotes,
  call(task, given) {
    const input = readArguments(Input, given)
    const labels = allowedLabels(task, 'labels', input.labels)
    const replaces = (one: Proposal): boolean =>
      wording(String(one.arguments.title)) === wording(input.title)
    return propose(task, NAME, { ...input, labels }, { most: 10, replaces })
  },
  async carryOut(task, forge, due, settle) {
    const { api, ownLogin } = onGitHub(forge)
    const { inertMarkdown } = await import('../../report/block-quote.js')
    const { sanitize, spec } = task
    const login = await ownLogin()
    const here = { task: spec.identity.id, run: api.run.runId, attempt: api.run.runAttempt ?? '1' }
    const opened = (await listOpenedBy(api, login)).flatMap((issue) => {
      const marker = readIssueMarker(issue.body)
      return marker ? { ...issue, marker } : []
    })
    const wanted = due.map(({ id, arguments: given }) => {
      const issue = v.parse(Kept, given)
      const title = wording(issue.title)
      // A problem that comes back after its issue was closed deserves a new one.
      const twin = opened.find(
        ({ marker, isOpen }) => marker.title === title && (isOpen || marker.run === here.run),
      )
      return { id, issue, title, twin }
    })
    // On a re-run the agent words its issues anew, so each one filed before counts as one of those proposed now.
    const unclaimed = opened.filter(
      (one) =>
        one.marker.task === here.task &&
        one.marker.run === here.run &&
        one.marker.attempt !== here.attempt &&
        !wanted.some(({ twin }) => twin === one),
    )
    const subject = subjectOf(task)
    const origin = `Opened by [Longhaul](${forge.runUrl})${subject ? `, while working on #${subject}` : ''}.`
    for (const { id, issue, title, twin } of wanted) {
      const likely = twin ? undefined : unclaimed.pop()
      if (twin) settle(id, { state: 'done', url: twin.url })
      else if (likely) {
        const problem = `An earlier attempt of this run has opened #${likely.number}, which may be the same. If it is not, open this one by hand.`
        settle(id, { state: 'failed', url: likely.url, problem })
      } else {
        const body = `${issueMarker({ ...here, title })}\n${origin}\n\n${inertMarkdown(sanitize(issue.body))}`
        await openIssue(api, login, { ...issue, title: sanitize(issue.title), body }).then(
          ({ url }) => settle(id, { state: 'done', url }),
          (error: unknown) => settle(id, { state: 'failed', problem: explain(error, api) }),
        )
      }
    }
  },
}

function explain(error: unknown, api: GitHubClient): string {
  const isRefused = [403, 404, 410].includes(statusOf(error) ?? 0) && !isRateLimit(error)
  const remedy = ` Check that the repository has issues turned on. ${howToGrant(api, 'issues: write')}`
  return `GitHub did not open the issue (${whatGitHubSaid(error)}).${isRefused ? remedy : ''}`
}

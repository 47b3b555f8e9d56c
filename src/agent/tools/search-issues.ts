// The tools that only read. With `live`, the monitor asks GitHub; any other has the copy made beforehand.
import * as v from 'valibot'
import { asData } from '../../claude/as-data.js'
import type { GitHubClient } from '../../forge/github/client.js'
import {
  type IssueRecord,
  readWithComments,
  searchIssues,
} from '../../forge/github/issue-records.js'
import { readRepositoryCopy } from '../../record/directory/repository-copy.js'
import type { Task } from '../../record/task.js'
import { counted, oneLine, truncateMiddle } from '../../task/text.js'
import { BadCall, hasTool, readArguments, subjectOf, type Tool, words } from './tool.js'

const MAX_RESULTS = 15
const MAX_COMMENTS = 20

/** All of a repository's workflows share GitHub's rate limit. Past this many calls, the copy answers. */
const MAX_API_CALLS = 40

const apiCalls = new WeakMap<GitHubClient, number>()

async function askGitHub<T>(
  { api }: Pick<Task, 'api'>,
  ask: (api: GitHubClient) => Promise<T>,
): Promise<T | undefined> {
  if (!api) return undefined
  const calls = (apiCalls.get(api) ?? 0) + 1
  apiCalls.set(api, calls)
  return calls > MAX_API_CALLS ? undefined : ask(api).catch(() => undefined)
}

/** Anyone may have written an issue, so the agent gets only what a reader sees, and as data. */
async function asAnswer(
  { sanitize }: Pick<Task, 'sanitize'>,
  issues: readonly IssueRecord[],
  detail: (issue: IssueRecord, visible: (text: string) => string) => string,
): Promise<string> {
  const { visibleLine, visibleText } = await import('../../forge/github/visible-text.js')
  const entries = issues.map((issue) => {
    const { number, isOpen, author, labels, title } = issue
    const about = [isOpen ? 'open' : 'closed', `by ${author}`, ...labels].join(', ')
    const heading = `#${number} (${about}) ${oneLine(sanitize(visibleLine(title)), 256)}`
    return `${heading}\n${detail(issue, (text) => sanitize(visibleText(text)))}`
  })
  return asData([['issues', entries.join('\n\n')]]).join('\n\n')
}

/** Those with any of the words, best first. A rare word counts for more, and so does one in the title. */
export function rank(issues: readonly IssueRecord[], terms: readonly string[]): IssueRecord[] {
  const rows = issues.map((issue) => ({
    issue,
    title: [issue.title, ...issue.labels].join('\n').toLowerCase(),
    body: issue.body.toLowerCase(),
    score: 0,
  }))
  for (const term of terms) {
    const hits = rows.filter(({ title, body }) => title.includes(term) || body.includes(term))
    const weight = Math.log(1 + rows.length / hits.length)
    for (const hit of hits) hit.score += weight * (hit.title.includes(term) ? 2 : 1)
  }
  return rows
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ issue }) => issue)
}

const Search = v.strictObject({
  query: words(
    'A few words, such as from an error message. `is:open` or `is:closed` narrows it.',
    200,
  ),
})

export const searchIssuesTool: Tool = {
  name: 'search_issues',
  description: "Searches the titles and descriptions of this repository's issues, open and closed.",
  input: Search,
  isOffered: (task) => hasTool(task, 'search'),
  async call(task, given) {
    const query = readArguments(Search, given).query.toLowerCase()
    const state = /\b(?:is|state):(open|closed)\b/.exec(query)?.[1]
    const bare = query.replace(/\b(?:is|state|in|repo|org|user|sort):\S+|\blabel:/g, ' ')
    const terms = [...new Set(bare.match(/[\p{L}\p{N}_]+/gu))]
    if (terms.length === 0) throw new BadCall('query: It has no words to search for. Give some.')
    const copy = readRepositoryCopy(task.directory)
    const fetched = await askGitHub(task, (api) => searchIssues(api, terms))
    const found = [...(fetched ?? []), ...rank(copy.issues, terms)]
      .filter(({ number }) => number !== subjectOf(task))
      .filter(({ isOpen }) => state === undefined || isOpen === (state === 'open'))
      .slice(0, 2 * MAX_RESULTS)
      .filter((issue, at, all) => all.findIndex(({ number }) => number === issue.number) === at)
      .slice(0, MAX_RESULTS)
    const answer =
      found.length === 0
        ? 'No other issue has any of these words.'
        : await asAnswer(task, found, ({ body }, visible) => oneLine(visible(body), 300))
    if (fetched || copy.hasAllIssues) return answer
    return `${answer}\n\nOnly the ${counted(copy.issues.length, 'issue')} that changed last could be searched. There may be others.`
  },
}

const Read = v.strictObject({
  number: v.pipe(v.number(), v.integer(), v.minValue(1), v.description("The issue's number.")),
})

export const readIssueTool: Tool = {
  name: 'read_issue',
  description: 'Reads an issue of this repository, with its comments.',
  input: Read,
  isOffered: (task) => hasTool(task, 'search'),
  async call(task, given) {
    const { number } = readArguments(Read, given)
    // Its later edits and strangers' comments were kept out of the prompt on purpose.
    if (number === task.state.tools.toolScope?.subject)
      return `#${number} is what this task is about. Your task has all of it that you may read.`
    const issue =
      (await askGitHub(task, (api) => readWithComments(api, number))) ??
      readRepositoryCopy(task.directory).issues.find((one) => one.number === number)
    if (!issue) throw new BadCall(`number: #${number} is not among the issues that can be read.`)
    return asAnswer(task, [issue], ({ body, comments, commentCount }, visible) => {
      const shown = comments.slice(-MAX_COMMENTS)
      const missing = commentCount - shown.length
      return [
        truncateMiddle(visible(body), 12_000),
        ...shown.map((one) => `[${one.author}]\n${truncateMiddle(visible(one.body), 1500)}`),
        ...(missing > 0 ? [`(Left out: ${counted(missing, 'comment')}.)`] : []),
      ].join('\n\n')
    })
  },
}

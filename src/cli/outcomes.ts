import pLimit from 'p-limit'
import { PATIENT } from '../forge/github/budget.js'
import { createClient, type GitHubClient } from '../forge/github/client.js'
import { whatGitHubSaid } from '../forge/github/errors.js'
import { hasPersonsCommits, listOwnPullsSince, type OwnPull } from '../forge/github/outcomes.js'
import { readWorkflowRun } from '../forge/github/workflow-run.js'
import { gitLine } from '../git/git.js'
import { BadInput } from '../options/settings.js'
import { age } from '../options/values.js'
import { spendIn } from '../report/pull-request.js'
import { columns } from '../report/screen.js'
import { createSandbox } from '../sandbox/sandbox.js'
import { argv } from '../system/argv.js'
import type { Environment } from '../system/environment.js'
import { newTag } from '../system/stop-processes.js'
import { formatDuration, formatTime, formatUsd, oneLine, roundUsd } from '../task/text.js'
import { type Invocation, isOn } from './command-line.js'
import { complain, print, printJson, sanitize, screenOf } from './terminal.js'

const LABELS = {
  merged: 'Merged as they were',
  merged_after_edits: "Merged after a person's commits",
  closed: 'Closed',
  waiting: 'Waiting',
}

interface Row {
  readonly number: number
  readonly title: string
  readonly url: string
  readonly outcome: keyof typeof LABELS
  readonly ms_to_merge: number | null
  readonly cost_usd: number | null
}

/** The repository is GH_REPO or GITHUB_REPOSITORY, or else the checkout's origin. The token goes only to github.com or to a host that is named for it. */
async function connect(environment: Environment): Promise<GitHubClient> {
  const { GH_TOKEN, GITHUB_TOKEN, GH_HOST: host, GH_REPO, GITHUB_REPOSITORY } = environment
  const token = GH_TOKEN || GITHUB_TOKEN
  if (!token)
    throw new BadInput(
      'GH_TOKEN is not set. Set it to a token that may read pull requests, such as that of `gh auth token`.',
    )
  const place = { cwd: process.cwd(), spawner: createSandbox(environment, newTag()) }
  const source =
    GH_REPO ||
    GITHUB_REPOSITORY ||
    (await gitLine(place, argv`config remote.origin.url`).catch(() => ''))
  const repository = /[\w.-]+\/[\w.-]+$/.exec(source.replace(/(?:\.git)?\/?$/, ''))?.[0]
  if (!repository)
    throw new BadInput(
      'this folder has no remote named origin. Run this in a clone, or set GH_REPO to OWNER/NAME.',
    )
  const api = host && host !== 'github.com' ? { GITHUB_API_URL: `https://${host}/api/v3` } : {}
  return createClient(
    readWorkflowRun({ ...api, ...environment, GITHUB_REPOSITORY: repository }),
    token,
    PATIENT,
  )
}

async function toRow(api: GitHubClient, pull: OwnPull): Promise<Row> {
  const { number, title, url, body, isOpen, isMerged, openedAtMs, closedAtMs = openedAtMs } = pull
  const merged =
    isMerged && ((await hasPersonsCommits(api, number)) ? 'merged_after_edits' : 'merged')
  const usd = spendIn(body)
  return {
    number,
    title: sanitize(title),
    url,
    outcome: merged || (isOpen ? 'waiting' : 'closed'),
    ms_to_merge: isMerged ? closedAtMs - openedAtMs : null,
    cost_usd: usd === undefined ? null : roundUsd(usd),
  }
}

function median(values: readonly number[]): number | null {
  const sorted = values.toSorted((a, b) => a - b)
  const [low, high] = [
    sorted[Math.ceil(sorted.length / 2) - 1],
    sorted[Math.floor(sorted.length / 2)],
  ]
  return low === undefined || high === undefined ? null : (low + high) / 2
}

export async function outcomes(invocation: Invocation, environment: Environment): Promise<number> {
  const { flags, problems } = invocation
  const sinceMs = Date.now() - (problems.check('--since', () => age(flags.since ?? '30d')) ?? 0)
  problems.throwIfAny()
  const api = await connect(environment)
  const limit = pLimit(4)
  const rows = await listOwnPullsSince(api, sinceMs)
    .then((pulls) => {
      if (!pulls.isWhole)
        complain('only the newest 10,000 pull requests were read. Give a shorter --since.')
      return Promise.all(pulls.map((pull) => limit(() => toRow(api, pull))))
    })
    .catch((cause: unknown) => {
      throw new Error(
        `the pull requests of ${api.run.owner}/${api.run.repo} could not be read (${whatGitHubSaid(cause)}). Check GH_TOKEN, and GH_HOST for an Enterprise Server.`,
        { cause },
      )
    })
  const times = rows.flatMap(({ ms_to_merge: ms }) => ms ?? [])
  const usd = rows.reduce((sum, row) => sum + (row.cost_usd ?? 0), 0)
  const counts = Object.entries(LABELS).map(
    ([key, label]) => [key, label, rows.filter(({ outcome }) => outcome === key).length] as const,
  )
  const [medianMs, perMergeUsd] = [
    median(times),
    times.length > 0 ? roundUsd(usd / times.length) : null,
  ]
  if (isOn(invocation, 'json')) {
    const figures = {
      median_ms_to_merge: medianMs,
      cost_usd: roundUsd(usd),
      cost_usd_per_merged: perMergeUsd,
    }
    printJson({
      since: formatTime(sinceMs),
      ...Object.fromEntries(counts.map(([key, , count]) => [key, count])),
      ...figures,
      pull_requests: rows,
    })
    return 0
  }
  const time = (ms: number | null): string => (ms === null ? '' : formatDuration(ms))
  const cost = (amount: number | null): string => (amount === null ? '' : formatUsd(amount))
  const summary = [
    ...counts.map(([, label, count]) => [label, String(count)]),
    ['Median time to merge', time(medianMs)],
    ['Cost of all, for each merged one', cost(perMergeUsd)],
  ]
  const lines = rows.map((row) => [
    `#${row.number}`,
    LABELS[row.outcome],
    time(row.ms_to_merge),
    cost(row.cost_usd),
    oneLine(row.title, 60),
  ])
  const screen = screenOf(process.stdout, environment)
  const table = (header: string[], cells: string[][]): string =>
    `${columns(
      screen,
      header,
      cells.map((row) => row.map((text) => ({ text }))),
    ).join('\n')}\n`
  print(
    table(
      [`Pull requests since ${formatTime(sinceMs).slice(0, 10)}`, String(rows.length)],
      summary,
    ),
  )
  if (rows.length > 0) print(`\n${table(['PR', 'Outcome', 'To merge', 'Cost', 'Title'], lines)}`)
  return 0
}

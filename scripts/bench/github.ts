// What a batch of labelled issues asks of GitHub, and how soon a cancelled one is safe.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { UNPROTECTED } from '../../testkit/command.js'
import { SCHEDULE } from '../../testkit/events.js'
import { type GitHub, startGitHub } from '../../testkit/github.js'
import { API_KEY, createHost, until } from '../../testkit/host.js'
import { createOrigin, type Origin } from '../../testkit/origin.js'
import { type ActionRun, createJob } from '../../testkit/runner.js'
import type { Row } from './rig.js'

const ISSUES = 100
const FINISHED = 50
const CONCURRENCY = 2
const LATENCY_MS = 250
const LIMIT_MS = 20 * 60_000

/**
 * In place of Claude Code, which is not what is measured. It writes one file and ends, but from
 * `$FIRST_TO_HANG` on it notes in `$HANGING` that it has begun, and waits.
 */
const AGENT = `#!/bin/bash
while [ $# -gt 0 ]; do [ "$1" = --session-id ] && session=$2; shift; done
read -r prompt
[[ $prompt =~ Do\\ chore\\ ([0-9]+)\\. ]] || exit 1
number=\${BASH_REMATCH[1]}
say() { echo "{\\"session_id\\":\\"$session\\",$1}"; }
say '"type":"system","subtype":"init","model":"claude-sonnet-4-5","tools":[]'
if [ "$number" -ge "$FIRST_TO_HANG" ]; then touch "$HANGING/$number"; exec sleep 3600; fi
echo "Chore $number is done." > "chore-$number.txt"
say '"type":"assistant","message":{"id":"m","role":"assistant","content":[{"type":"text","text":"Done."}]}'
say '"type":"result","subtype":"success","is_error":false,"result":"Done.","num_turns":1,"total_cost_usd":0.01'
`

interface Backlog {
  github: GitHub
  origin: Origin
  night: () => ActionRun
  hangingCount: () => number
}

/** Lends `use` a repository with the labelled issues, of which the first `finishing` can be done. */
async function withBacklog<T>(
  finishing: number,
  use: (backlog: Backlog) => Promise<T>,
): Promise<T> {
  const [host, github] = [createHost(), await startGitHub()]
  const origin = (github.origin = createOrigin(host, github))
  const [agent, hanging] = [join(host.root, 'agent'), join(host.root, 'hanging')]
  writeFileSync(agent, AGENT, { mode: 0o755 })
  mkdirSync(hanging)
  for (let number = 1; number <= ISSUES; number++)
    github.label(github.addIssue(number, { body: `Do chore ${number}.` }), 'nightly')
  let runId = 100
  const night = () => {
    const env = { ...origin.checkOut().env, FIRST_TO_HANG: String(finishing + 1), HANGING: hanging }
    return createJob(host, github, { event: SCHEDULE, runId: runId++, env }).use({
      ...UNPROTECTED,
      'anthropic-api-key': API_KEY,
      'claude-path': agent,
      'tasks-label': 'nightly',
      'max-tasks': ISSUES,
      concurrency: CONCURRENCY,
    })
  }
  try {
    return await use({ github, origin, night, hangingCount: () => readdirSync(hanging).length })
  } finally {
    await github.close()
    host.remove()
  }
}

const requests = () =>
  withBacklog(ISSUES, async ({ github, night }): Promise<Row[]> => {
    const measure = async () => {
      github.nextNight()
      const startMs = Date.now()
      const { passed } = await night().done
      const { rest, notModified, graphql, git, limited } = github.counts
      const isWhole = passed && github.pulls.length === ISSUES
      return { rest: rest - notModified, graphql, git, limited, isWhole, ms: Date.now() - startMs }
    }
    const first = await measure()
    const opened = github.pulls.length
    const next = await measure()
    const each = (count: number) => `${count}, or ${(count / ISSUES).toFixed(2)} for each issue`
    const name = `${ISSUES} labelled issues`
    return [
      [`${name}: REST requests`, each(first.rest), '650', first.isWhole && first.rest <= 650],
      [
        `${name}: GraphQL requests`,
        each(first.graphql),
        '20',
        first.isWhole && first.graphql <= 20,
      ],
      [`${name}: git requests`, each(first.git)],
      [
        `${name}: pull requests opened`,
        `${opened} in ${seconds(first.ms)}; ${first.limited} requests met a rate limit`,
        String(ISSUES),
        first.isWhole,
      ],
      [
        'The next night, with nothing to do: requests',
        `${next.rest} REST and ${next.graphql} GraphQL`,
        'under 50 in all',
        next.isWhole && next.rest + next.graphql < 50,
      ],
    ]
  })

const seconds = (ms: number) => `${(ms / 1000).toFixed(1)} s`

const cancelled = () =>
  withBacklog(FINISHED, async ({ github, origin, night, hangingCount }): Promise<Row[]> => {
    const run = night()
    const ended = run.done.then(() => Date.now())
    const hasEnded = () => run.steps.publish?.code !== undefined
    // Tasks start in order, so once the hanging ones fill every place, the others have ended.
    await until(() => hasEnded() || hangingCount() >= CONCURRENCY, LIMIT_MS)
    if (hasEnded()) throw new Error(`The batch ended before its cancel:\n${run.log}`)
    github.latencyMs = {
      rest: LATENCY_MS,
      graphql: LATENCY_MS,
      git: LATENCY_MS,
      artifacts: LATENCY_MS,
    }
    const cancelMs = Date.now()
    run.cancel()

    const chores = (text: string) => text.match(/(?<=^\+)Chore \d+ is done/gm) ?? []
    const pushed = () => chores(origin.git('log', '--branches', '--patch', '--format='))
    const uploaded = () =>
      github.artifacts.flatMap(({ files }) => Object.values(files).flatMap(chores))
    const timeUntil = async (found: () => string[]) => {
      while (!hasEnded() && new Set(found()).size < FINISHED) await delay(250)
      const count = new Set(found()).size
      const ms = count < FINISHED ? Infinity : Date.now() - cancelMs
      return { ms, words: count < FINISHED ? `never: ${count} of ${FINISHED}` : seconds(ms) }
    }
    const [safe, onBranches] = await Promise.all([
      timeUntil(() => [...pushed(), ...uploaded()]),
      timeUntil(pushed),
    ])
    const { steps } = await run.done
    const wasKilled = steps.publish?.code === 'SIGKILL'
    const ending = `${seconds((await ended) - cancelMs)}${wasKilled ? ', killed' : ''}`
    const name = `${ISSUES} issues, cancelled with ${FINISHED} finished, ${LATENCY_MS} ms a request`
    return [
      [
        `${name}: until each is on a branch or in an artifact`,
        safe.words,
        '120 s',
        safe.ms <= 120_000,
      ],
      ['The same: until each is on a branch', onBranches.words, '120 s', onBranches.ms <= 120_000],
      [
        'The same: until the step ends',
        `${ending}, with ${github.pulls.length} pull requests`,
        'before the runner kills it at 285 s',
        !wasKilled,
      ],
    ]
  })

export const gitHub = async (): Promise<Row[]> => [...(await requests()), ...(await cancelled())]

// A live task whose runner vanishes, with no last step, and the later job that completes it. The
// judge knows only when the agent did what, and what is on GitHub in the end.
import { setTimeout as delay } from 'node:timers/promises'
import fc from 'fast-check'
import { labelled, SCHEDULE } from '../../testkit/events.js'
import { type GitHub, startGitHub } from '../../testkit/github.js'
import { API_KEY, CLAUDE, createHost, type Host, until } from '../../testkit/host.js'
import { bash, type Responder, say, startModel } from '../../testkit/model.js'
import { createOrigin, type Origin } from '../../testkit/origin.js'
import { type ActionRun, createJob, type JobOptions } from '../../testkit/runner.js'
import { linesIn } from './action/agent.js'
import { entriesOf } from './conversation.js'
import { joined, sometimes } from './dice.js'
import type { Mode, Result, RunOptions } from './mode.js'

const INTERVAL_MS = 10_000
const STEP_COUNT = 10
const STEP_MS = 2000

/** What the agent does with the file of each step. */
const HABITS = [
  'true',
  'git add -A',
  'git add -A; git commit -qm Step',
  'git stash -uq; git stash pop -q',
]

/** When a runner vanishes: after so many requests to the model, and so much later. */
const moment = fc.record({ requests: fc.nat(STEP_COUNT), afterMs: fc.nat(STEP_MS) })

const plans = fc.record({
  habits: fc.array(fc.constantFrom(...HABITS), { minLength: STEP_COUNT, maxLength: STEP_COUNT }),
  losses: joined(sometimes(100, moment), sometimes(15, moment)),
  later: fc.constantFrom('a rerun', 'the label again', 'continue-parked'),
})

type Plan = typeof plans extends fc.Arbitrary<infer T> ? T : never

/** What one job's model has seen. */
interface Job {
  requests: number
  /** The lines in the conversation at the job's first request, and at its last. */
  first?: string[]
  last: string[]
  /** When each line first came back from a tool. */
  doneAtMs: Map<string, number>
  lostAtMs?: number
}

const agentFor =
  (number: number, job: Job, { habits }: Plan, isHurried: boolean): Responder =>
  async (request) => {
    const lines = entriesOf(request).flatMap((entry) =>
      entry.kind === 'call' && entry.result?.isError === false ? linesIn(entry.result.output) : [],
    )
    job.requests++
    job.first ??= lines
    job.last = lines
    for (const line of lines.slice(job.first.length))
      if (!job.doneAtMs.has(line)) job.doneAtMs.set(line, Date.now())
    if (!isHurried) await delay(STEP_MS)
    if (lines.length >= STEP_COUNT) return say('Done.')
    const name = `chore-1-step-${lines.length + 1}`
    return bash(
      `echo ${name}-job-${number} | tee ${name}.txt; (${habits[lines.length] ?? ''}) >/dev/null; true`,
    )
  }

function judge(jobs: Job[], github: GitHub, origin: Origin, isGreen: boolean): Result['verdict'] {
  const [pull] = github.pulls
  const delivered = pull ? linesIn(origin.git('diff', `main...refs/heads/${pull.head.ref}`)) : []
  const said = jobs.findLast(({ requests }) => requests > 0)?.last ?? []
  const forgotten = jobs.flatMap(({ doneAtMs, lostAtMs = 0 }) =>
    [...doneAtMs]
      .filter(([line, atMs]) => lostAtMs - atMs > INTERVAL_MS && !said.includes(line))
      .map(([line, atMs]) => `${line}, done ${lostAtMs - atMs} ms before the loss`),
  )
  return {
    'more than an interval lost': forgotten,
    'files behind the conversation': said.filter((line) => !delivered.includes(line)),
    'not completed':
      isGreen && pull?.draft === false && delivered.length === STEP_COUNT
        ? []
        : [`${delivered.length} steps delivered`],
    doubled:
      github.pulls.length > 1 || github.comments.length > 2 ? ['a pull request or a comment'] : [],
  }
}

async function play(plan: Plan, { inputs: extra, keepsFiles }: RunOptions): Promise<Result> {
  const github = await startGitHub()
  const server = createHost()
  const hosts: Host[] = [server]
  const origin = (github.origin = createOrigin(server, github))
  const issue = github.addIssue(1)
  const event = labelled(github, issue)
  const jobs: Job[] = []
  const logs: string[] = []

  async function runJob(
    loss: Plan['losses'][number] | undefined,
  ): Promise<Awaited<ActionRun['done']>> {
    const job: Job = { requests: 0, last: [], doneAtMs: new Map() }
    const number = jobs.push(job)
    // Before its first checkpoint, nothing but a run of the task itself knows of it.
    const isSweep =
      plan.later === 'continue-parked' &&
      github.artifacts.some(({ name }) => name.includes('-parked'))
    const isRerun = plan.later === 'a rerun'
    const runId = isRerun ? 100 : 99 + number
    const options: JobOptions =
      isRerun || number === 1
        ? { event, runAttempt: number }
        : { event: isSweep ? SCHEDULE : labelled(github, issue) }
    const runner = createHost({ repository: false })
    hosts.push(runner)
    const model = await startModel(agentFor(number, job, plan, !loss))
    const env = { ...origin.checkOut().env, ANTHROPIC_BASE_URL: model.url }
    github.runs[runId] = { status: 'in_progress' }
    const run = createJob(runner, github, {
      ...options,
      runId,
      env,
    }).use({
      'anthropic-api-key': API_KEY,
      'claude-path': CLAUDE,
      'allowed-tools': 'Bash',
      'checkpoint-key': 'made-up-7c1e94b05d2a',
      'checkpoint-interval': `${INTERVAL_MS / 1000}s`,
      'continue-parked': isSweep,
      live: true,
      isolation: 'off',
      ...extra,
    })
    try {
      if (loss) {
        const steps = (): number =>
          job.last.length - (job.first?.length ?? 0) + Math.min(1, job.requests)
        await until(
          () => steps() >= loss.requests || job.last.length >= STEP_COUNT || 'publish' in run.steps,
          300_000,
        )
        await Promise.race([
          delay(loss.afterMs),
          until(() => 'publish' in run.steps, 2 * STEP_MS).catch(() => undefined),
        ])
        job.lostAtMs = Date.now()
        run.vanish()
      }
      const result = await run.done
      logs.push(`== Job ${number}\n${result.log}`)
      return result
    } finally {
      github.runs[runId] = { status: 'completed' }
      runner.killAll()
      await model.close()
    }
  }

  try {
    for (const loss of plan.losses) await runJob(loss)
    const { passed, outputs } = await runJob(undefined)
    return {
      verdict: judge(jobs, github, origin, passed),
      status: outputs.status ?? 'no status',
      dealt: plan.losses.map(() => 'the runner vanishes'),
      events: jobs
        .slice(1)
        .flatMap(({ first }) =>
          first ? (first.length > 0 ? 'went on from a checkpoint' : 'began afresh') : [],
        ),
      log: logs.join('\n'),
    }
  } finally {
    await github.close()
    if (keepsFiles)
      console.log(`The run's files are in ${hosts.map(({ root }) => root).join(', ')}`)
    else for (const host of hosts) host.remove()
  }
}

export const LOST_RUNNER_MODE: Mode = {
  failures: [
    'more than an interval lost',
    'files behind the conversation',
    'not completed',
    'doubled',
  ],
  runsOf: (seed, count) =>
    fc.sample(fc.noBias(plans), { seed, numRuns: count }).map((plan) => ({
      traits: [`then ${plan.later}`],
      play: (options) => play(plan, options),
    })),
}

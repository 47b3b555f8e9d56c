// One run of the action: a job with mishaps, and the jobs that a person or the next night adds.
import type { Inputs } from '../../../testkit/command.js'
import { labelled, SCHEDULE } from '../../../testkit/events.js'
import { type GitHub, startGitHub } from '../../../testkit/github.js'
import { createHost, type Host } from '../../../testkit/host.js'
import { createOrigin } from '../../../testkit/origin.js'
import type { Mode, Result, RunOptions } from '../mode.js'
import { promptFor } from './agent.js'
import { recover, WORKFLOW_FILE } from './faults.js'
import { type PlayedJob, playJob } from './job.js'
import { FAILURES, hasReadyPull, judge } from './judge.js'
import { type Plan, plansOf, traitsOf } from './plan.js'

const BATCH_LABEL = 'nightly'

const inputsOf = (plan: Plan): Inputs => ({
  'allowed-tools': 'Bash',
  deadline: '3m',
  'tasks-label': plan.isBatch ? BATCH_LABEL : undefined,
  'checkpoint-key': plan.hasCheckpointKey ? 'made-up-7c1e94b05d2a' : undefined,
})

async function runOn(
  github: GitHub,
  plan: Plan,
  extra: Inputs,
  newRunner: () => Host,
): Promise<Result> {
  const tasks = Array.from({ length: plan.taskCount }, (_unused, index) => index + 1)
  const name = plan.isBatch ? BATCH_LABEL : undefined
  const [labelling] = tasks.map((task) =>
    labelled(github, github.addIssue(task, { body: promptFor(task) }), { name }),
  )
  const inputs = { ...inputsOf(plan), ...extra }
  const jobs: PlayedJob[] = []
  for (const [index, mishaps] of [...plan.jobs, []].entries()) {
    // A night is a new run. A person runs the same one again, with the same event.
    const options = plan.isBatch
      ? { event: SCHEDULE, runId: 100 + index, jobId: 900 + index }
      : { event: labelling, runId: 100, runAttempt: index + 1, jobId: 900 + index }
    github.runs[options.runId] = { status: 'in_progress' }
    const job = await playJob(github, newRunner(), { number: index + 1, mishaps, inputs, options })
    github.runs[options.runId] = { status: 'completed' }
    jobs.push(job)
    recover(github)
    const isAllWell = job.record.isGreen && tasks.every((task) => hasReadyPull(job.record, task))
    // The next night comes however this one went.
    if (isAllWell && (!plan.isBatch || index > 0)) break
  }
  const records = jobs.map(({ record }) => record)
  return {
    verdict: judge(records, tasks),
    status: jobs.map(({ status }) => status).join(', then '),
    dealt: jobs.flatMap(({ dealt }) => dealt),
    events: records.some(({ inSummary }) => inSummary.length > 0) ? ['a patch in the summary'] : [],
    log: jobs
      .map(({ dealt, log }, index) => `== Job ${index + 1}: ${dealt.join('; ')}\n${log}`)
      .join('\n'),
  }
}

async function runOne(plan: Plan, { inputs, keepsFiles }: RunOptions): Promise<Result> {
  const github = await startGitHub()
  // GitHub has a host of its own, so that its git is no process of a runner.
  const server = createHost()
  const hosts = [server]
  try {
    server.commit({ [WORKFLOW_FILE]: '# As at first\n' })
    github.origin = createOrigin(server, github)
    return await runOn(github, plan, inputs, () => {
      const runner = createHost({ repository: false })
      hosts.push(runner)
      return runner
    })
  } finally {
    await github.close()
    if (keepsFiles)
      console.log(`The run's files are in ${hosts.map(({ root }) => root).join(', ')}`)
    else for (const host of hosts) host.remove()
  }
}

export const ACTION_MODE: Mode = {
  failures: FAILURES,
  runsOf: (seed, count) =>
    plansOf(seed, count).map((plan) => ({
      traits: traitsOf(plan),
      play: (options) => runOne(plan, options),
    })),
}

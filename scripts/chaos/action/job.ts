// One job on a runner of its own: deals its mishaps, and records what can be seen of it afterwards.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Inputs } from '../../../testkit/command.js'
import { UNPROTECTED } from '../../../testkit/command.js'
import { originOf } from '../../../testkit/github-state.js'
import { ACTIONS_BOT, type GitHub } from '../../../testkit/github.js'
import { API_KEY, CLAUDE, type Host, until } from '../../../testkit/host.js'
import { startModel } from '../../../testkit/model.js'
import { type ActionRun, createJob, type JobOptions } from '../../../testkit/runner.js'
import { agentFor, type AgentRecord, linesIn } from './agent.js'
import { BLOWS, GITHUB_FAULTS } from './faults.js'
import type { JobRecord } from './judge.js'
import { type Mishap, type Moment, STEPS } from './plan.js'

/** Longer than the task's deadline and a cancelled job's five minutes. Only a hang reaches it. */
const LIMIT_MS = 500_000

/** For the git of a step that was killed, which ends by itself. */
const GRACE_MS = 5000

export interface JobPlan {
  number: number
  mishaps: Mishap[]
  inputs: Inputs
  options: JobOptions
}

export interface PlayedJob {
  record: JobRecord
  status: string
  dealt: string[]
  log: string
}

/** Calls each action at its moment, or when a later step begins if that moment never came. */
function createClock(stepNow: () => string | undefined) {
  const waiting = new Map<() => void, Moment>()
  const timers: NodeJS.Timeout[] = []
  const requests: Record<string, number> = {}
  function look(newRequests: number): void {
    const step = stepNow() ?? ''
    const count = (requests[step] = (requests[step] ?? 0) + newRequests)
    for (const [action, moment] of waiting) {
      const stepsLate = STEPS.findIndex((id) => id === step) - STEPS.indexOf(moment.step)
      if (stepsLate < 0 || (stepsLate === 0 && count < moment.requests)) continue
      waiting.delete(action)
      if (moment.afterMs === 0) action()
      else timers.push(setTimeout(action, moment.afterMs))
    }
  }
  timers.push(setInterval(look, 20, 0))
  return {
    at: (moment: Moment, action: () => void) => waiting.set(action, moment),
    countRequest: () => {
      look(1)
    },
    stop: () => {
      timers.forEach(clearTimeout)
    },
  }
}

/** The tasks whose manifest says so, wherever under `directory` it is. */
function completedIn(directory: string, depth = 4): number[] {
  const manifest = join(directory, 'manifest.json')
  if (existsSync(manifest)) {
    const { status, task_name } = JSON.parse(readFileSync(manifest, 'utf8')) as Record<
      string,
      string
    >
    return status === 'completed' ? [Number(/\d+/.exec(task_name ?? '')?.[0])] : []
  }
  const entries = depth > 0 ? readdirSync(directory, { withFileTypes: true }) : []
  return entries.flatMap((entry) =>
    entry.isDirectory() ? completedIn(join(directory, entry.name), depth - 1) : [],
  )
}

function onGitHub(github: GitHub) {
  const origin = originOf(github)
  const diff = (branch: string) => linesIn(origin.git('diff', `main...refs/heads/${branch}`))
  const tips = new Map(origin.branches().map((branch) => [branch, diff(branch)]))
  return {
    branches: [...tips.values()],
    pulls: github.pulls.map(({ head, draft, state }) => ({
      lines: tips.get(head.ref) ?? [],
      isDraft: draft,
      isOpen: state === 'open',
    })),
    inArtifacts: github.artifacts.flatMap(({ files }) =>
      Object.entries(files).flatMap(([name, text]) =>
        name.endsWith('.patch') ? linesIn(text) : [],
      ),
    ),
    commentedOn: github.comments
      .filter(({ user }) => user.login === ACTIONS_BOT.login)
      .map(({ issue }) => issue),
  }
}

/** After a last step that was killed, the runner still ends what carries its tracking id. */
async function leftOn(runner: Host, hasLastStepEnded: boolean): Promise<string[]> {
  const left = () =>
    runner
      .processes()
      .filter(({ isTracked }) => hasLastStepEnded || !isTracked)
      .map(({ command }) => command)
  return until(() => left().length === 0, GRACE_MS).then(() => [], left)
}

export async function playJob(github: GitHub, runner: Host, plan: JobPlan): Promise<PlayedJob> {
  let run: ActionRun | undefined
  // The step `live` takes the place of `run`.
  const stepNow = () =>
    Object.keys(run?.steps ?? {})
      .at(-1)
      ?.replace('live', 'run')
  const clock = createClock(stepNow)
  const blows: { name: string; step: string | undefined }[] = []
  const faults: { name: string; wasMet: () => boolean }[] = []
  for (const { name, moment } of plan.mishaps) {
    const deal = () => {
      const [fault, step] = [GITHUB_FAULTS[name], stepNow()]
      if (fault) faults.push({ name, wasMet: fault.begin(github) })
      else if (run && BLOWS[name]?.(run)) blows.push({ name, step })
    }
    if (moment) clock.at(moment, deal)
    else deal()
  }

  const agent: AgentRecord = { paid: [], finished: {} }
  const model = await startModel((request) => {
    clock.countRequest()
    return agentFor(plan.number, agent)(request)
  })
  github.intercept = () => {
    clock.countRequest()
    return undefined
  }
  try {
    const env = { ...originOf(github).checkOut().env, ANTHROPIC_BASE_URL: model.url }
    const job = createJob(runner, github, { ...plan.options, env })
    run = job.use({
      ...UNPROTECTED,
      'anthropic-api-key': API_KEY,
      'claude-path': CLAUDE,
      ...plan.inputs,
    })
    let hasEnded = false
    const done = run.done.finally(() => (hasEnded = true))
    await until(() => hasEnded, LIMIT_MS)
    const { passed, outputs, summary, steps, log } = await done
    clock.stop()

    const hasLastStepEnded = typeof steps.publish?.code === 'number'
    const met = faults.filter(({ wasMet }) => wasMet()).map(({ name }) => name)
    const record: JobRecord = {
      ...agent,
      ...onGitHub(github),
      isGreen: passed,
      saysCompleted: outputs.status === 'completed',
      hasLastStepEnded,
      wasGitHubSound: met.length === 0,
      wasAgentDisturbed: blows.some(({ step }) => step !== 'publish'),
      completed: completedIn(job.temp),
      // The summary shows the agent's commands too. Only a patch begins a line with a plus.
      inSummary: linesIn(summary.match(/^\+.*/gm)?.join('\n') ?? ''),
      processes: await leftOn(runner, hasLastStepEnded),
      violations: github.violations.splice(0),
    }
    const dealt = [...met, ...blows.map(({ name, step }) => `${name} in ${String(step)}`)]
    const status = [outputs.status || 'no status', outputs.reason && `(${outputs.reason})`]
    return { record, status: status.filter(Boolean).join(' '), dealt, log }
  } finally {
    clock.stop()
    runner.killAll()
    await model.close()
  }
}

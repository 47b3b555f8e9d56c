// One run of the command: starts the task, deals its faults, and hands the outcome to the judge.
import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { type Inputs, longhaul, startTask, type Task } from '../../testkit/command.js'
import { createHost, type Host, type Running, until } from '../../testkit/host.js'
import { startModel } from '../../testkit/model.js'
import { type Agent, createAgent } from './agent.js'
import { API_FAULTS, CANCEL, type Fault, hit, KILL_MONITOR, PROCESS_FAULTS } from './faults.js'
import { FAILURES, judge } from './judge.js'
import type { Mode, Result, RunOptions } from './mode.js'
import { type Plan, plansOf, traitsOf } from './plan.js'
import { readPublished } from './published.js'
import { createRecord } from './record.js'
import { inputsOf, prepareRepository } from './repository.js'

/** Longer than the task's deadline, so that only a Longhaul that hangs reaches it. */
const LIMIT_MS = 400_000

interface Table {
  host: Host
  task: Task
  agent: Agent
  resume: () => Running
  deal: (fault: Fault) => void
}

/** Returns the last monitor once it has ended. */
async function dealSignals(faults: Fault[], table: Table): Promise<Running> {
  const { host, task, agent, deal } = table
  const ended = new Set<Running>()
  const watch = (running: Running) => {
    void running.exit.then(() => ended.add(running))
    return running
  }
  let monitor = watch(task.monitor)
  const waitFor = (condition: () => unknown) =>
    until(() => ended.has(monitor) || condition(), LIMIT_MS)

  for (const fault of faults.filter(({ kind }) => !API_FAULTS[kind])) {
    await waitFor(() => agent.furthestStep() >= fault.step && task.manifest()?.pid)
    await delay(fault.afterMs)
    const blow = PROCESS_FAULTS[fault.kind]
    if (blow) {
      if (hit(host, task, ...blow)) deal(fault)
    } else if (fault.kind === KILL_MONITOR) {
      if (!monitor.kill('SIGKILL') || (await monitor.exit) !== 'SIGKILL') continue
      deal(fault)
      monitor = watch(table.resume())
    } else {
      // Until Node has loaded the command, SIGINT is a kill and no cancel.
      await waitFor(() => monitor.stdout || monitor.stderr)
      if (monitor.kill('SIGINT')) deal(fault)
      break
    }
  }
  await waitFor(() => false)
  return monitor
}

async function runIn(host: Host, plan: Plan, inputs: Inputs): Promise<Result> {
  const pending = new Set(plan.faults)
  const dealt: string[] = []
  const deal = (fault: Fault) => pending.delete(fault) && dealt.push(fault.kind)
  const record = createRecord(join(host.root, 'record'))
  const base = prepareRepository(host, plan, record)
  const agent = createAgent(plan, record, (step) => {
    const fault = [...pending].find((due) => due.step <= step && API_FAULTS[due.kind])
    return fault && deal(fault) ? API_FAULTS[fault.kind] : undefined
  })
  const model = await startModel(agent.respond)
  try {
    const env = plan.hasCheckpointKey ? { LONGHAUL_CHECKPOINT_KEY: 'made-up-7c1e94b05d2a' } : {}
    // The agent keeps the judge's record outside its workspace, where an isolated one cannot write.
    const writable = inputs.isolation ? { 'writable-paths': join(host.root, 'record') } : {}
    const task = startTask(host, model, { ...inputsOf(plan), ...writable, ...inputs }, env)
    const resume = () => longhaul(host, model, ['resume', task.directory], env)
    const monitor = await dealSignals(plan.faults, { host, task, agent, resume, deal })

    const processes = host.processes().map(({ command }) => command)
    const published = readPublished(host, task, base)
    const { status, reason, tmux_socket } = published.manifest
    const work = record.work()
    const isWilling = plan.isCooperative || !plan.steps.some(({ isUntidy }) => isUntidy)
    const verdict = judge({
      published,
      work,
      hasExitedWithZero: (await monitor.exit) === 0,
      delivers: plan.delivers,
      hasFinished: agent.hasFinished(),
      hasForgotten: agent.hasForgotten(),
      shouldComplete: isWilling && !dealt.includes(CANCEL) && !work.isTorn,
      processes: existsSync(dirname(tmux_socket)) ? [...processes, tmux_socket] : processes,
    })
    const events = [
      ...(agent.wasSentBack() ? ['a prompt after the final message'] : []),
      ...(work.isTorn ? ['a kill inside git'] : []),
      ...(published.leftovers.length > 0 ? ['leftovers published'] : []),
    ]
    const log = task.log() + monitor.stderr
    return { verdict, status: reason ? `${status} (${reason})` : status, dealt, events, log }
  } finally {
    await model.close()
  }
}

async function runOne(plan: Plan, { inputs, keepsFiles }: RunOptions): Promise<Result> {
  const host = createHost()
  try {
    return await runIn(host, plan, inputs)
  } finally {
    if (keepsFiles) {
      host.killAll()
      console.log(`The run's files are in ${host.root}`)
    } else {
      host.remove()
    }
  }
}

export const COMMAND_MODE: Mode = {
  failures: FAILURES,
  runsOf: (seed, count) =>
    plansOf(seed, count).map((plan) => ({
      traits: traitsOf(plan),
      play: (options) => runOne(plan, options),
    })),
}

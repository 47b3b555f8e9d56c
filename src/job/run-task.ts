import { Monitor } from '../agent/monitor.js'
import { inputWarnings } from '../options/check-inputs.js'
import type { Task } from '../record/task.js'
import { withTimeLimit } from '../system/clock.js'
import { outcomeOf } from '../task/ending-view.js'
import { formatDuration, formatTime } from '../task/text.js'
import { createJudge } from '../verdict/judge.js'
import { recordBaseline } from '../work/baseline.js'
import { enterWorkspace } from '../work/enter.js'
import { keepFiles, noteBeforeSetup } from '../work/kept-files.js'
import { runSetup } from '../work/setup.js'
import { stoppedBy, windingUpAt } from '../work/workspace-task.js'
import type { Turn } from './scheduler.js'

const SIGN_OF_LIFE_MS = 60_000

/** Takes a task from wherever it stands to an outcome. The caller holds its lock. */
export async function runTask(task: Task, turn: Turn): Promise<void> {
  const { spec, state, writer } = task
  if (state.agent.phase.kind === 'finished') return
  const date = formatTime(Date.now()).slice(0, 10)
  const verb =
    state.agent.attempts.length === 0 && !state.agent.conversation ? 'starts' : 'is taken up again'
  writer.say(`task ${spec.identity.name} ${verb} on ${date}; times are UTC`)
  try {
    task.directory.reserveSpace()
    if (!state.work.baseline && !writer.fault) await prepareWorkspace(task, turn.halt.signal)
    if (!writer.fault && !turn.halt.signal.aborted) await keepFiles(task)
  } catch (error) {
    writer.fail(error)
  }
  // Only now is the repository's .mcp.json the one that the agent gets.
  const { agentEnvironment: agent, withheld } = task.sandbox
  const environments = { job: task.environment, agent, withheld }
  inputWarnings(spec, environments, task.state.work.baseline?.root).forEach(task.warn)
  if (spec.settings.dryRun) return (await import('./dry-run.js')).endDryRun(task, turn)
  await monitorTask(task, turn)
}

/** Makes the work tree ready for the first attempt. What goes wrong becomes the writer's fault. */
export function prepareWorkspace(task: Task, halt: AbortSignal): Promise<void> {
  return withTimeLimit(task.state.agent.deadlineAtMs - Date.now(), halt, async (signal) => {
    const limited = stoppedBy(task, signal)
    try {
      const refusal = await enterWorkspace(limited)
      if (!refusal) await noteBeforeSetup(limited)
      const obstacle = refusal ?? (await runSetup(task, signal))
      if (obstacle === undefined) await recordBaseline(limited)
      else if (obstacle !== 'interrupted' && !signal.aborted) task.writer.fault = obstacle
    } catch (error) {
      // After a cancel or the deadline, the monitor gives the task that outcome.
      if (!signal.aborted) throw error
    }
  })
}

/** Runs the monitor until the task has an outcome. Under a halt it starts nothing, and stops what runs. */
export const monitorTask = (task: Task, turn: Turn): Promise<void> =>
  withTimeLimit(task.state.agent.deadlineAtMs - Date.now(), turn.halt.signal, (signal) =>
    runMonitor(windingUpAt(task, signal), turn),
  )

async function runMonitor(
  task: Task,
  { halt, share, control, means = {}, signOfLifeMs = SIGN_OF_LIFE_MS }: Turn,
): Promise<void> {
  const { writer } = task
  const monitor = new Monitor(task, await createJudge(task, means), halt, share, control)
  if (control) control.view = monitor
  const timer = setInterval(() => {
    if (Date.now() - writer.lastLineAtMs < signOfLifeMs * 0.95) return
    const elapsed = formatDuration(Date.now() - task.state.run.startedAtMs)
    writer.say(`still running after ${elapsed}: ${monitor.activity()}`)
  }, signOfLifeMs / 20)
  try {
    // A `verify` that a dead monitor started may still be running.
    if (task.state.agent.phase.kind === 'verifying') await task.sandbox.stopAll()
    // After an error the fault is set, so a second run only stops the agent in order.
    for (let runs = 0; runs < 2; runs++) {
      if ((await monitor.run().catch((error: unknown) => writer.fail(error))) === 'paused') return
    }
    if (!outcomeOf(task.state))
      writer.apply({ kind: 'aborted', outcome: writer.fault ?? halt.outcome() })
  } finally {
    clearInterval(timer)
  }
}

import { projectsDir } from '../claude/transcript.js'
import { BadInput } from '../options/settings.js'
import type { TaskSpec } from '../options/task-spec.js'
import { collectTranscript, placeTranscript } from '../record/checkpoint/transcript.js'
import type { Job } from '../record/job.js'
import { transcriptsOf } from '../record/task-sandbox.js'
import type { Task } from '../record/task.js'
import { update } from '../task/state.js'
import { settleIsolation } from './isolation.js'

/**
 * Settles the isolation of a task that is taken up again with `spec`, as its inputs or the machine
 * may have changed. Open the task anew afterwards. Returns what there is to warn of.
 */
export async function isolateAgain(
  job: Job,
  task: Task,
  spec: TaskSpec,
): Promise<string | undefined> {
  const { workspace } = task.state.work
  const { isolation: earlier } = task.state.machine
  const isSameList = spec.inputs['writable-paths'] === task.spec.inputs['writable-paths']
  const kept = { ...earlier?.namespaces, ...(!isSameList && { writablePaths: undefined }) }
  const { isolation, warning, refusal } = await settleIsolation(
    job,
    { spec, workspace },
    task,
    kept,
  )
  if (refusal) throw new BadInput(`isolation: ${refusal.message ?? ''}`)
  const from = transcriptsOf(task)
  const to = transcriptsOf({ ...task, state: update(task.state, { machine: { isolation } }) })
  if (from !== to) {
    await task.sandbox.stopAll()
    await task.sandbox.close()
    copyConversation(task, from, to)
  }
  if (isolation.level !== 'off' || earlier) task.apply({ kind: 'isolation-settled', isolation })
  return warning
}

/** Lets a person go on with an isolated task's conversation in their own Claude Code. */
export function handOverConversation(task: Task): void {
  copyConversation(task, transcriptsOf(task), projectsDir(task.environment))
}

function copyConversation({ state, spec }: Task, from: string, to: string): void {
  const id = state.agent.conversation?.id ?? state.agent.attempts.at(-1)?.sessionId
  if (id === undefined || from === to) return
  placeTranscript(id, collectTranscript(id, from, []), spec.projectDir, to)
}

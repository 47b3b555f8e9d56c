import { notify } from '../publish/notify.js'
import type { Changes, Manifest } from '../store/manifest.js'
import { diskFull, type TaskWriter } from '../store/task-writer.js'
import type { Task } from '../store/task.js'
import { isDiskFull } from '../system/errors.js'
import { stopProcesses } from '../system/stop-processes.js'
import { allowedToolsLine } from '../task/after-checks.js'
import { failed, statusLabel, type Outcome } from '../task/outcome.js'
import { finish, type TaskState } from '../task/state.js'
import { counted, formatDuration, formatUsd } from '../task/text.js'
import { removeSocket } from '../tmux/server.js'
import { saveChanges, unsavedChanges } from '../workspace/changes.js'

/**
 * Leaves a task that has ended in order: no process, no socket, then the patch, the log's last line
 * and the manifest. It can be run again, by the next monitor or with more secrets to redact.
 */
export async function wrapUp(
  task: Task,
  writer: TaskWriter,
  notifyCutoff: AbortSignal,
): Promise<Manifest> {
  const { directory, record } = task
  const { phase } = writer.state
  if (phase.kind !== 'finished') throw new Error('The task has not ended.')
  await stopProcesses(record.tag)
  removeSocket(record.server)
  directory.releaseSpace()

  let { fault } = writer
  const changes = await saveChanges(task, phase.atMs).catch((error: unknown) => {
    const unsaved = unsavedChanges(task, error)
    fault ??= isDiskFull(error)
      ? diskFull(directory.path)
      : failed('patch', `${unsaved.problem ?? ''} The work is only in ${record.projectDir}.`)
    return unsaved
  })
  // Work that could not be kept is no success.
  const outcome = phase.outcome.status === 'completed' ? (fault ?? phase.outcome) : phase.outcome
  writer.advance(finish(writer.state, outcome, phase.atMs))

  if (directory.load('announced') === phase.atMs) return writer.publish(undefined, changes)
  for (const line of closingLines(task, writer.state, outcome, phase.atMs, changes))
    writer.say(line)
  const manifest = writer.publish(undefined, changes)
  writer.guard(() => {
    directory.save('announced', phase.atMs)
  })
  // Work that is to be delivered has not ended until it is.
  const isHeard =
    record.workplace?.isDelivered || (await notify(task, writer, manifest, notifyCutoff))
  return isHeard ? manifest : writer.publish(undefined, changes)
}

function closingLines(
  { record }: Task,
  state: TaskState,
  { status, reason, message }: Outcome,
  endedAtMs: number,
  changes: Changes | undefined,
): string[] {
  const facts = [
    formatDuration(endedAtMs - record.startedAtMs),
    counted(state.attempts.length, 'attempt'),
    formatUsd(state.costUsd, state.costIsEstimate),
    ...(changes ? [`${counted(changes.files_changed, 'file')} changed`] : []),
  ]
  const hasUntoldDenials = state.denials.length > 0 && reason !== 'permission-denied'
  return [
    ...(hasUntoldDenials
      ? [`tools were denied; to permit them, set ${allowedToolsLine(state.denials)}`]
      : []),
    ...(changes?.redacted ?? []).map((path) => `a secret was redacted from ${path} in the patch`),
    ...(changes?.left_out ?? []).map(({ path, why }) => `${path} is not in the patch, as ${why}`),
    ...(changes?.problem ? [changes.problem] : []),
    `${statusLabel(status, reason)}: ${facts.join(', ')}\n${message ?? ''}`,
  ]
}

import { taskText } from '../options/task-spec.js'
import { diskFull } from '../record/task-writer.js'
import type { Task } from '../record/task.js'
import { summaryLines } from '../report/summary-lines.js'
import { withheldNote } from '../sandbox/secret-variables.js'
import { withTimeLimit } from '../system/clock.js'
import { errorMessage, isDiskFull } from '../system/errors.js'
import { readIfPresent, replaceFile } from '../system/files.js'
import { agentOutcome } from '../task/ending-view.js'
import { failed, neverStarted, type Outcome } from '../task/outcome.js'
import { causeOf, sentence } from '../task/text.js'
import { removeSocket } from '../tmux/server.js'
import { removeCleanCheckout } from '../verdict/clean-checkout/run.js'
import { surveyAtEnd } from '../verdict/survey.js'
import { leaveWorkspace, unsavedChanges, writeChanges } from '../work/changes.js'
import { withEdits } from '../work/edits.js'
import { windingUpAt } from '../work/workspace-task.js'
import { monitorTask } from './run-task.js'

/** Leaves a task that has an outcome in order: no process, no socket, the patch, and the log's last line. */
export async function endTask(task: Task, halt: AbortSignal): Promise<void> {
  const { state, writer } = task
  if (state.run.isWrappedUp) return
  await task.sandbox.stopAll()
  if (task.spec.settings.verify !== undefined) await removeCleanCheckout(task)
  writer.guard(() => {
    removeSocket(state.machine.tmux)
    task.directory.releaseSpace()
  })
  await withTimeLimit(state.agent.deadlineAtMs - Date.now(), halt, async (signal) => {
    const limited = windingUpAt(task, signal)
    await saveWork(limited)
    await surveyAtEnd(limited).catch((error: unknown) =>
      task.warn(
        `The changed checks and sensitive files could not be listed: ${causeOf(errorMessage(error))}`,
      ),
    )
    await leaveWorkspace(limited).catch((error: unknown) =>
      task.warn(`The checkout could not be put back in order: ${sentence(errorMessage(error))}`),
    )
  })
  // A filter of the repository's may have left something running.
  if (task.state.work.final !== state.work.final) await task.sandbox.stopAll()
  // Before the delivery, as a push to a local branch reads the checkout's configuration.
  await task.sandbox.close()
  const lastRun = task.state.verdict.verifyRuns.at(-1)
  const hasCommandFailed =
    (lastRun && lastRun.exitCode !== 0) ||
    /^(?:setup|verify|clean-checkout)$/.test(agentOutcome(task.state.agent)?.reason ?? '')
  if (hasCommandFailed && task.sandbox.withheld.length > 0)
    task.warn(withheldNote(task.sandbox.withheld))
  for (const line of summaryLines(task.state)) writer.say(line)
  task.apply({ kind: 'wrapped-up' })
}

/**
 * Makes a task's files final without starting anything. If its monitor died, this stops what is
 * left and completes the log from the capture; `unfinished` applies unless the capture shows an
 * ending. With `knowsMoreSecrets`, what another process wrote is redacted again.
 */
export async function settleTask(
  task: Task,
  unfinished: Outcome,
  knowsMoreSecrets: boolean,
): Promise<void> {
  const { phase } = task.state.agent
  const { isScheduled, isWrappedUp } = task.state.run
  if (phase.kind !== 'finished') {
    const outcome = isScheduled ? unfinished : neverStarted(unfinished)
    await monitorTask(task, { halt: { signal: AbortSignal.abort(), outcome: () => outcome } })
  }
  if (knowsMoreSecrets) redactLog(task)
  if (!isWrappedUp) await endTask(task, AbortSignal.abort())
  else if (knowsMoreSecrets) await saveWork(task)
}

function redactLog({ directory, writer, redact }: Task): void {
  writer.guard(() => {
    const log = readIfPresent(directory.report('log')) ?? ''
    const safe = redact(log)
    if (safe !== log) replaceFile(directory.report('log'), safe)
  })
}

async function saveWork(task: Task): Promise<void> {
  const { writer, directory, spec } = task
  writer.guard(() => {
    if (spec.prompt !== '')
      replaceFile(
        directory.report('prompt'),
        `${task.sanitize(taskText(spec, task.state.inbox))}\n`,
      )
  })
  const changes = await writeChanges(task)
    .then((written) => withEdits(task, written))
    .catch((error: unknown) => {
      const unsaved = unsavedChanges(task, error)
      writer.fault ??= isDiskFull(error)
        ? diskFull(directory.path)
        : failed('patch', `${unsaved.problem ?? ''} The work is only in ${spec.projectDir}.`)
      return unsaved
    })
  if (changes) task.apply({ kind: 'patch-written', changes })
  if (writer.fault) writer.apply({ kind: 'aborted', outcome: writer.fault })
}

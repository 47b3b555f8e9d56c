import type { Companion, TaskControl } from '../agent/control.js'
import { Mailbox } from '../record/directory/mailbox.js'
import type { TaskDirectory } from '../record/directory/task-directory.js'
import type { Task } from '../record/task.js'
import { agentOutcome } from '../task/ending-view.js'
import { pendingRequests } from '../task/inbox-state.js'
import { type Outcome, stoppedByRequest } from '../task/outcome.js'
import { NOW_PART_OF_TASK } from '../task/request.js'
import { oneLine } from '../task/text.js'

/** The outcome of a task that `longhaul stop` has asked to end. */
export function stopOutcome(directory: TaskDirectory): Outcome | undefined {
  const stopper = new Mailbox(directory).stopper()
  return stopper === undefined ? undefined : stoppedByRequest(stopper)
}

/** Brings `longhaul say` and `longhaul stop` to a running task. */
export function listenToMailbox(task: Task, control: TaskControl): Companion {
  const mailbox = new Mailbox(task.directory)
  function look(): void {
    const outcome = stopOutcome(task.directory)
    if (outcome) control.stop(outcome)
    if (control.halt.signal.aborted || agentOutcome(task.state.agent)) return
    for (const key of mailbox.keys()) {
      const letter = mailbox.take(key)
      if (!letter) continue
      const { from, words } = letter
      const text = `${from}, who directs this task, has just written:\n${words}\n\n${NOW_PART_OF_TASK}`
      task.say(`${from} asks: ${oneLine(task.sanitize(words), 300)}`)
      task.apply({ kind: 'requested', request: { key, words, text } })
    }
  }
  const tick = (): void => {
    task.writer.guard(look)
  }
  return {
    tick,
    catchUp: () => Promise.resolve().then(tick),
    close() {
      task.writer.guard(() => mailbox.clearStop())
      if (pendingRequests(task.state.inbox).length > 0)
        task.warn(
          'The task ended before the agent had read a message. It gets it if it is resumed.',
        )
    },
  }
}

// `longhaul say` and `longhaul stop`.
import { dirname } from 'node:path'
import type { CheckpointKey } from '../forge/job-context.js'
import { BadInput } from '../options/settings.js'
import { readTask } from '../record/directory/directory-format.js'
import { lockHolder, TaskBusy } from '../record/directory/lock.js'
import { Mailbox } from '../record/directory/mailbox.js'
import { TaskDirectory } from '../record/directory/task-directory.js'
import { Job } from '../record/job.js'
import { isQueued } from '../report/batch.js'
import { sleep, waitUntil } from '../system/clock.js'
import type { Environment } from '../system/environment.js'
import { statusLabel } from '../task/outcome.js'
import type { Invocation } from './command-line.js'
import { batchAt, hasMonitor, locateTask } from './fleet.js'
import { manifestOf } from './open-task.js'
import { readCheckpointKeys } from './requirements.js'
import { print } from './terminal.js'

/** A monitor looks for mail twice a second, so one that takes this long is stuck. */
const ANSWER_MS = 20_000
const POLL_MS = 100

const senderIn = (environment: Environment): string => environment.USER || 'A person'

export async function say(invocation: Invocation, environment: Environment): Promise<number> {
  const { problems, directory: argument } = invocation
  const words = invocation.text.trim()
  if (words === '') problems.add('say', 'needs a message: longhaul say TASK TEXT')
  problems.throwIfAny()
  const path = locateTask(argument, environment)
  if (batchAt(path))
    throw new BadInput(`${argument} is a batch. Give the name of one of its tasks.`)
  const directory = new TaskDirectory(path)
  const obstacle = (): string | undefined => {
    const { status, reason } = manifestOf(directory)
    if (status !== 'running')
      return `it has ended ${statusLabel(status, reason)}. Follow it up with: longhaul resume ${argument} --prompt '…'`
    return hasMonitor(directory)
      ? undefined
      : `its monitor is gone. Take it up with: longhaul resume ${argument}`
  }
  const refusal = (why: string): Error => new Error(`the task did not get the message, as ${why}`)
  const early = obstacle()
  if (early) throw refusal(early)

  const mailbox = new Mailbox(directory)
  const key = mailbox.send({ from: senderIn(environment), words })
  if (isQueued(manifestOf(directory))) {
    print('The task is queued. It gets the message when it starts.\n')
    return 0
  }
  await waitUntil(() => !mailbox.keys().includes(key) || obstacle() !== undefined, ANSWER_MS)
  if (mailbox.take(key)) throw refusal(obstacle() ?? 'its monitor does not answer. Try again.')
  print('The agent reads the message at its next step.\n')
  return 0
}

export async function stop(invocation: Invocation, environment: Environment): Promise<number> {
  const keys = readCheckpointKeys(environment, invocation.problems)
  invocation.problems.throwIfAny()
  const path = locateTask(invocation.directory, environment)
  const batch = batchAt(path)
  const all = batch?.directories() ?? [new TaskDirectory(path)]
  const running = all.filter((directory) => manifestOf(directory).status === 'running')
  // The last first, so that no queued task takes the place of one that has just been stopped.
  for (const directory of running.toReversed())
    new Mailbox(directory).askToStop(senderIn(environment))
  for (const directory of running) await seeToEnd(directory, environment, keys)
  while (batch && lockHolder(batch.lock)) await sleep(POLL_MS)
  for (const directory of running.length > 0 ? running : all) {
    const { task_name: name, status, reason } = manifestOf(directory)
    print(
      `${name}${running.length > 0 ? ':' : ' had ended already:'} ${statusLabel(status, reason)}\n`,
    )
  }
  return 0
}

/** Returns once the task has ended and is delivered. If its monitor is gone, this process ends it. */
async function seeToEnd(
  directory: TaskDirectory,
  environment: Environment,
  checkpointKeys: readonly CheckpointKey[],
): Promise<void> {
  const isRunning = (): boolean => manifestOf(directory).status === 'running'
  while (lockHolder(directory) ?? isRunning()) {
    if (hasMonitor(directory) || !isRunning()) {
      await sleep(POLL_MS)
      continue
    }
    const job = Job.around(directory, readTask(directory).spec.settings)
    const { runToEnd } = await import('./run-job.js')
    try {
      await runToEnd(job, environment, checkpointKeys, 'quiet', () => Promise.resolve())
      Job.open(dirname(directory.path))?.writeBatchFile()
      break
    } catch (error) {
      if (!(error instanceof TaskBusy)) throw error
    }
  }
  new Mailbox(directory).clearStop()
}

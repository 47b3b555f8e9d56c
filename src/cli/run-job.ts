// What `run` and `resume` share: the command's context, and the pipeline from end to end.
import type { ForgeContext } from '../context/job-context.js'
import { localForge } from '../context/local-forge.js'
import { finishJob, runJob } from '../pipeline/job.js'
import { describeBatch } from '../report/batch.js'
import { createSandbox } from '../sandbox/sandbox.js'
import type { Job } from '../store/job.js'
import { withLock } from '../store/lock.js'
import type { Task } from '../store/task.js'
import { cancelOnSignals } from '../system/cancellation.js'
import type { Environment } from '../system/environment.js'
import { newTag } from '../system/stop-processes.js'
import { hasPassed } from '../task/manifest.js'
import { failed } from '../task/outcome.js'
import { Board } from './progress-board.js'
import { complain, print, printAside, printJson, sanitize } from './terminal.js'

const UNFINISHED = failed(
  'internal-error',
  'Longhaul could not go on, for the cause that it has printed. Remove that, and resume the task.',
)

/**
 * Runs a job whose tasks `prepare` creates or reopens, and prints the result. Call this once nothing
 * more can be refused: from here on, Ctrl-C ends the job in order.
 */
export async function runToEnd(
  job: Job,
  environment: Environment,
  checkpointKey: string | undefined,
  isJson: boolean,
  prepare: (context: ForgeContext) => Promise<unknown>,
): Promise<{ readonly exitCode: number; readonly tasks: readonly Task[] }> {
  const stream = isJson ? process.stderr : process.stdout
  const hasBoard = job.isBatch && stream.isTTY && environment.TERM !== 'dumb'
  const board = hasBoard ? new Board(stream) : undefined
  const context: ForgeContext = {
    environment,
    credentials: [],
    checkpointKey,
    forge: localForge,
    sandbox: createSandbox(environment, newTag()),
    cancel: cancelOnSignals(),
    log: isJson ? printAside : print,
    warn: complain,
    sanitize,
  }
  const { tasks, errors } = await withLock(job.lock, async () => {
    await prepare(context)
    printAside(`The ${job.isBatch ? 'batch' : 'task'}'s files are in ${job.path}\n`)
    const logFor = board?.logFor.bind(board)
    await runJob(job, { ...context, logFor }, ({ writer }) => board?.settle(writer.manifest()))
    return finishJob(job, context, UNFINISHED)
  })
  errors.forEach(complain)
  const manifests = tasks.map(({ writer }) => writer.manifest())
  if (isJson) printJson(job.isBatch ? job.toBatch(manifests) : manifests[0])
  else if (job.isBatch) print(`\n${describeBatch(manifests)}`)
  return { exitCode: errors.length === 0 && manifests.every(hasPassed) ? 0 : 1, tasks }
}

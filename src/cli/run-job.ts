// What `run` and `resume` share: the command's context, and the pipeline from end to end.
import type { CheckpointKey, ForgeContext } from '../forge/job-context.js'
import { localForge } from '../forge/local-forge.js'
import { finishJob, runJob } from '../job/job.js'
import { withLock } from '../record/directory/lock.js'
import type { Job } from '../record/job.js'
import type { Task } from '../record/task.js'
import type { Screen } from '../report/screen.js'
import { describeLog } from '../report/terminal-log.js'
import { createSandbox } from '../sandbox/sandbox.js'
import { cancelOnSignals } from '../system/cancellation.js'
import { type Environment, without } from '../system/environment.js'
import { newTag } from '../system/stop-processes.js'
import { hasPassed } from '../task/manifest.js'
import { failed } from '../task/outcome.js'
import { DETACHED_VARIABLE } from './detach.js'
import { Board } from './progress-board.js'
import { complain, print, printAside, printJson, sanitize, screenOf } from './terminal.js'

const UNFINISHED = failed(
  'internal-error',
  'Longhaul could not go on, for the cause that it has printed. Remove that, and resume the task.',
)

/** What is printed: the log and where the files are, the log alone, the manifest with the log aside, or nothing. */
export type Output = 'log' | 'log-only' | 'json' | 'quiet'

/**
 * Runs a job whose tasks `prepare` creates or reopens, and prints the result. Call this once nothing
 * more can be refused: from here on, Ctrl-C ends the job in order.
 */
export async function runToEnd(
  job: Job,
  environment: Environment,
  checkpointKeys: readonly CheckpointKey[],
  output: Output,
  prepare: (context: ForgeContext) => Promise<unknown>,
): Promise<{ readonly exitCode: number; readonly tasks: readonly Task[] }> {
  const isDetached = environment[DETACHED_VARIABLE] !== undefined
  const [isJson, isQuiet] = [output === 'json', output === 'quiet' || isDetached]
  const stream = isJson ? process.stderr : process.stdout
  const show = isJson ? printAside : print
  const screen = (): Screen => screenOf(stream, environment)
  const hasBoard = !isQuiet && job.isBatch && stream.isTTY && environment.TERM !== 'dumb'
  const board = hasBoard ? new Board(stream) : undefined
  const inherited = without(environment, new RegExp(`^${DETACHED_VARIABLE}$`))
  const context: ForgeContext = {
    environment: inherited,
    credentials: [],
    checkpointKeys,
    forge: localForge,
    hasMailbox: true,
    sandbox: createSandbox(inherited, newTag()),
    cancel: cancelOnSignals(),
    log(text) {
      if (!isQuiet) show(describeLog(text, screen()))
    },
    warn: complain,
    sanitize,
  }
  const { tasks, errors } = await withLock(job.lock, async () => {
    await prepare(context)
    if (isDetached) process.send?.(job.path, () => undefined)
    if (!isQuiet && output !== 'log-only')
      printAside(`The ${job.isBatch ? 'batch' : 'task'}'s files are in ${job.path}\n`)
    const logFor = board?.logFor.bind(board)
    await runJob(job, { ...context, logFor }, ({ writer }) => board?.settle(writer.manifest()))
    return finishJob(job, context, UNFINISHED)
  })
  errors.forEach(complain)
  const manifests = tasks.map(({ writer }) => writer.manifest())
  if (isJson && !isQuiet) printJson(job.isBatch ? job.toBatch(manifests) : manifests[0])
  else if (job.isBatch && !isQuiet) {
    const { describeBatch } = await import('../report/terminal.js')
    print(`\n${describeBatch(manifests, screen())}`)
  }
  return { exitCode: errors.length === 0 && manifests.every(hasPassed) ? 0 : 1, tasks }
}

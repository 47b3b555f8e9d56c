import type { ParsedInputs } from '../options/parse-inputs.js'
import { readTasksFile } from '../options/tasks-file.js'
import { enrol } from '../pipeline/create-task.js'
import { prefixed, runPool, type PoolHost } from '../pipeline/scheduler.js'
import { describeBatch } from '../report/batch.js'
import { amended, assign, isChosen } from '../sources/new-task.js'
import { BatchDirectory } from '../store/job-directory.js'
import { withLock } from '../store/lock.js'
import type { LogSink } from '../store/task-writer.js'
import { openTask, type Task } from '../store/task.js'
import { cancelOnSignals } from '../system/cancellation.js'
import type { Environment } from '../system/environment.js'
import { overMaxTasks } from '../task/outcome.js'
import type { Invocation } from './command-line.js'
import { close, hasPassed } from './drive.js'
import { createOut, intakeFor } from './output-directory.js'
import { Board } from './progress-board.js'
import { checkRepository, withClaude } from './requirements.js'
import { print, printAside, printJson } from './terminal.js'

interface Machine {
  readonly environment: Environment
  readonly claudePath: string | undefined
  readonly parks: boolean
  readonly isJson: boolean
}

export async function runBatch(
  invocation: Invocation,
  job: ParsedInputs,
  { environment, claudePath, parks, isJson }: Machine,
): Promise<number> {
  const { problems } = invocation
  const { settings } = job
  const startedAtMs = Date.now()
  const listed = await readTasksFile(job, { cwd: process.cwd(), environment }, problems)
  await checkRepository(job, environment, problems)
  problems.throwIfAny()

  const batch = createOut(
    invocation,
    settings.name ?? 'batch',
    job.resources.projectDir,
    environment,
    (path) => BatchDirectory.create(path),
  )
  const cancel = cancelOnSignals()
  const intake = intakeFor(batch, environment, { isBatch: true, parks })
  let starting = 0
  for (const { name, request } of listed) {
    // The file may serve the action too, so what is a pull request there is a branch here.
    const deliver = request.settings.deliver === 'none' ? 'none' : 'branch'
    const newTask = amended(assign(name, withClaude(request, claudePath), deliver), { deliver })
    if (!isChosen(newTask.commission.id, settings)) continue
    const outcome = starting < settings.maxTasks ? undefined : overMaxTasks(settings.maxTasks)
    if (await enrol({ ...newTask, outcome }, batch.add(name), intake)) starting++
  }

  printAside(`The batch's files are in ${batch.path}\n`)
  const stream = isJson ? process.stderr : process.stdout
  const board = stream.isTTY && environment.TERM !== 'dumb' ? new Board(stream) : undefined
  const logFor = (task: Task): LogSink =>
    board?.logFor(task.sanitize(task.record.name)) ?? prefixed(task, isJson ? printAside : print)
  const host: PoolHost = {
    open: (directory) => openTask(directory, environment),
    cancel,
    logFor,
    async onEnd(task, ended) {
      const manifest = await close(task, ended, logFor(task))
      board?.settle(manifest)
    },
  }
  await withLock(batch, () => runPool(batch, batch.savePlan(settings, startedAtMs), host))
  const result = batch.write()
  if (isJson) printJson(result)
  else print(`\n${describeBatch(result.tasks)}`)
  return result.tasks.every(hasPassed) ? 0 : 1
}

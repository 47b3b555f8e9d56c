import { execFileSync, spawnSync, type SpawnSyncReturns } from 'node:child_process'
import { existsSync, lstatSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { BadInput } from '../options/settings.js'
import { age } from '../options/values.js'
import { readTask } from '../record/directory/directory-format.js'
import { takeLock, TaskBusy } from '../record/directory/lock.js'
import type { TaskDirectory } from '../record/directory/task-directory.js'
import { hanging } from '../report/screen.js'
import type { Environment } from '../system/environment.js'
import { errorCode, errorMessage } from '../system/errors.js'
import { namesIn } from '../system/files.js'
import type { Manifest } from '../task/manifest.js'
import { isParked } from '../task/outcome.js'
import { counted } from '../task/text.js'
import { type Invocation, isOn } from './command-line.js'
import {
  fleetHome,
  type FleetJob,
  type FleetTask,
  handlesOf,
  locateTask,
  readFleet,
} from './fleet.js'
import { complain, print, screenOf } from './terminal.js'

/** Removes the tasks that have ended. A batch goes whole or not at all, as its tasks share their history. */
export function clean(invocation: Invocation, environment: Environment): number {
  const { flags, problems } = invocation
  const isForced = isOn(invocation, 'force')
  const ageMs = problems.check('--older-than', () => age(flags['older-than'] ?? '0s')) ?? 0
  problems.throwIfAny()
  const screen = screenOf(process.stdout, environment)
  const tell = (line: string): void => {
    print(`${hanging(screen, 2, line)}\n`)
  }
  const home = fleetHome(environment)
  const fleet = readFleet(environment)
  const handles = handlesOf(fleet)
  const isOld = ({ manifest: { finished_at: end } }: FleetTask): boolean =>
    end !== null && Date.parse(end) <= Date.now() - ageMs
  const counts = { removed: 0, kept: 0, failed: 0 }
  const chosen =
    invocation.directory === '' ? fleet : [jobNamed(invocation.directory, fleet, environment)]
  for (const job of chosen.filter(({ tasks }) => tasks.every(isOld))) {
    const name = handles.get(job.path) ?? job.id
    try {
      const loss = isForced
        ? undefined
        : job.tasks.map((task) => lossIn(task, job, environment)).find(Boolean)
      if (loss) {
        counts.kept += job.tasks.length
        tell(`Kept ${name}: ${loss}.`)
      } else if (remove(job, home)) {
        counts.removed += job.tasks.length
        tell(
          `Removed ${name}${job.isLinked ? ` from the list. Its files stay in ${job.path}` : '.'}`,
        )
      }
    } catch (error) {
      counts.failed++
      complain(`${name} could not be removed: ${errorMessage(error)}`)
    }
  }
  removeDeadLinks(home)
  const kept = counts.kept > 0 ? ' To remove what was kept too, give --force.' : ''
  tell(`${counted(counts.removed, 'task')} removed.${kept}`)
  return counts.failed > 0 || (invocation.directory !== '' && counts.removed === 0) ? 1 : 0
}

function jobNamed(
  argument: string,
  fleet: readonly FleetJob[],
  environment: Environment,
): FleetJob {
  const path = locateTask(argument, environment)
  const job = fleet.find(
    (one) => one.path === path || one.tasks.some(({ directory }) => directory.path === path),
  )
  if (!job)
    throw new BadInput(`${argument} is none of this machine's tasks. \`longhaul list\` shows them.`)
  if (job.path !== path)
    throw new BadInput(
      `${argument} is part of a batch, which goes whole or not at all: longhaul clean ${job.id}`,
    )
  if (job.tasks.some(({ manifest }) => manifest.status === 'running'))
    throw new BadInput(`${argument} has not ended. Stop it first: longhaul stop ${argument}`)
  return job
}

/** What would be lost with a task's directory. */
function lossIn(
  { directory, manifest }: FleetTask,
  { batch }: FleetJob,
  environment: Environment,
): string | undefined {
  const { status, changes, delivery, task_name: name } = manifest
  const subject = batch ? name : 'it'
  if (isParked(status)) return `${subject} is ${status}, and can be resumed`
  const hasWork = changes ? changes.files_changed > 0 || changes.problem !== null : false
  return changes?.leftovers?.length ||
    (hasWork && !isInRepository(directory, delivery, environment))
    ? `${subject} has work that is on no branch`
    : undefined
}

/** Whether the repository still has a task's work. A person may have deleted the branch, or reset the files. */
function isInRepository(
  directory: TaskDirectory,
  delivery: Manifest['delivery'],
  env: Environment,
): boolean {
  const { workspace, baseline } = readTask(directory).state.work
  const cwd = workspace?.checkout.root ?? baseline?.root
  const git = (...args: string[]): SpawnSyncReturns<string> =>
    spawnSync('git', args, { cwd, env, encoding: 'utf8' })
  if (
    delivery?.state === 'delivered' &&
    delivery.commit &&
    git('for-each-ref', '--count=1', '--contains', delivery.commit).stdout
  )
    return true
  // The task, or `apply`, may have left the changes in the checkout. While they are there, the patch applies in reverse.
  const isInFiles = (): boolean =>
    git('apply', '--reverse', '--check', directory.report('patch')).status === 0
  return delivery?.state !== 'failed' && isInFiles()
}

/** False if a monitor has the job, or has taken one of its tasks up again. A person's own `--out` is not deleted. */
function remove(job: FleetJob, home: string): boolean {
  const releases: (() => void)[] = []
  try {
    for (const lockable of [
      ...(job.batch ? [job.batch.lock] : []),
      ...job.tasks.map((task) => task.directory),
    ])
      if (existsSync(lockable.private(''))) releases.push(takeLock(lockable))
    if (job.isLinked) rmSync(join(home, job.id))
    else removeTree(job.path)
    return true
  } catch (error) {
    if (error instanceof TaskBusy) return false
    throw error
  } finally {
    for (const release of releases) release()
  }
}

/** Go's module cache and the work folder of an overlay are read-only to their own user. */
function removeTree(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true })
  } catch (error) {
    if (errorCode(error) !== 'EACCES' && errorCode(error) !== 'ENOTEMPTY') throw error
    execFileSync('chmod', ['-R', 'u+rwX', path], { stdio: 'pipe' })
    rmSync(path, { recursive: true, force: true })
  }
}

function removeDeadLinks(home: string): void {
  for (const path of namesIn(home).map((name) => join(home, name)))
    if (!existsSync(path) && lstatSync(path).isSymbolicLink()) rmSync(path)
}

import { mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { BadCheckpoint } from '../checkpoint/encryption.js'
import { findPlace, type Place } from '../checkpoint/restore-work.js'
import { revive } from '../checkpoint/restore.js'
import { explainRefusal } from '../context/explain-error.js'
import { scriptEnvironment } from '../sandbox/environment.js'
import type { NewTask } from '../sources/new-task.js'
import { readManifest, writeManifest, type Manifest } from '../store/manifest.js'
import type { TaskDirectory } from '../store/task-directory.js'
import { createTask, loadState, saveState } from '../store/task.js'
import type { Environment } from '../system/environment.js'
import { failed, skipped, type Outcome } from '../task/outcome.js'
import { finish } from '../task/state.js'
import { openRepository, type Hub, type Repository } from '../workspace/repository.js'

/** What the tasks of one job have in common. */
export interface Intake {
  readonly environment: Environment
  readonly isBatch: boolean
  readonly parks: boolean
  readonly repositoryAt: (projectDir: string) => Promise<Repository>
  readonly sanitize: (text: string) => string
  readonly warn: (message: string) => void
}

/** Opens each working directory's site once. The paths of their couriers start with `prefix`. */
export function sitesUnder(prefix: string, job: Environment, hub?: Hub): Intake['repositoryAt'] {
  const sites = new Map<string, Promise<Repository>>()
  const environment = scriptEnvironment(job)
  return (cwd) => {
    const repository =
      sites.get(cwd) ?? openRepository({ cwd, environment }, mkdtempSync(prefix), hub)
    sites.set(cwd, repository)
    return repository
  }
}

const needsPlace = ({ commission, request, pull, isUntrusted, continuation }: NewTask): boolean =>
  commission.deliver !== 'none' ||
  isUntrusted === true ||
  (request.settings.base ?? pull ?? continuation?.checkpoint.work) !== undefined

/** Creates a task, ready for a monitor. Says whether it will start; if not, it has ended already. */
export async function enrol(
  newTask: NewTask,
  directory: TaskDirectory,
  intake: Intake,
): Promise<boolean> {
  const { name, request, commission, continuation } = newTask
  const { environment, isBatch, parks } = intake
  const rests = continuation?.how === 'rest'
  let { outcome } = newTask
  let place: Place | undefined
  if (!outcome && !rests && (isBatch || needsPlace(newTask))) {
    try {
      place = await findPlace(
        await intake.repositoryAt(request.resources.projectDir),
        newTask,
        directory,
        intake,
      )
    } catch (error) {
      outcome = cannotStart(error, intake)
    }
  }
  if (place?.footing === 'base-moved' && !isBatch && !place.destination) {
    intake.warn(
      `The task goes on from its checkpoint, on commit ${place.workplace.start}. Its result says nothing about newer commits.`,
    )
  }
  const open = place?.destination?.branch.openPull
  if (open && isBatch && !continuation && !newTask.replacesParked) {
    outcome = skipped('open-pull-request', `Its pull request is still open: ${open.url}`)
  }

  createTask(directory, request, name, {
    temporaryDir: tmpdir(),
    environment,
    workplace: place?.workplace,
    parks,
  })
  directory.save('commission', commission)
  if (place?.destination) directory.save('destination', place.destination)
  const state = loadState(directory)
  if (outcome) saveState(directory, finish(state, outcome, Date.now()))
  else if (continuation)
    revive(directory, continuation, place?.footing, environment, state.deadlineAtMs)
  if (rests && !outcome) {
    writeManifest(directory, continuation.checkpoint.manifest)
    directory.save('resting', true)
  }
  return !outcome && !rests
}

export const cannotStart = (error: unknown, { sanitize }: Pick<Intake, 'sanitize'>): Outcome =>
  error instanceof BadCheckpoint
    ? failed('checkpoint', `The checkpoint ${error.message}`)
    : failed('setup', `The task could not start: ${explainRefusal(error, sanitize)}`)

/** For a parked task that this job leaves as it is: its manifest from the job that parked it. */
export const restingManifest = (directory: TaskDirectory): Manifest | undefined =>
  directory.load('resting') ? readManifest(directory) : undefined

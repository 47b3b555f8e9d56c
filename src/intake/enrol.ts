import { mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { BadCheckpoint } from '../checkpoint/envelope.js'
import { revive } from '../checkpoint/restore.js'
import { scriptEnvironment } from '../claude/environment.js'
import { explainRefusal } from '../delivery/refusals.js'
import { openSite, type Hub, type Site } from '../delivery/site.js'
import { createTask, loadState, saveState } from '../monitor/task.js'
import type { TaskDirectory } from '../store/directory.js'
import { readManifest, writeManifest, type Manifest } from '../store/manifest.js'
import type { Environment } from '../system/environment.js'
import { failed, skipped, type Outcome } from '../task/outcome.js'
import { finish } from '../task/state.js'
import type { Assignment } from './assignment.js'
import { findPlace, type Place } from './placement.js'

/** What the tasks of one job have in common. */
export interface Intake {
  readonly environment: Environment
  readonly isBatch: boolean
  readonly parks: boolean
  readonly siteAt: (projectDir: string) => Promise<Site>
  readonly clean: (text: string) => string
  readonly warn: (message: string) => void
}

/** Opens each working directory's site once. The paths of their couriers start with `prefix`. */
export function sitesUnder(prefix: string, job: Environment, hub?: Hub): Intake['siteAt'] {
  const sites = new Map<string, Promise<Site>>()
  const environment = scriptEnvironment(job)
  return (cwd) => {
    const site = sites.get(cwd) ?? openSite({ cwd, environment }, mkdtempSync(prefix), hub)
    sites.set(cwd, site)
    return site
  }
}

const needsPlace = ({
  commission,
  request,
  pull,
  isUntrusted,
  continuation,
}: Assignment): boolean =>
  commission.deliver !== 'none' ||
  isUntrusted === true ||
  (request.settings.base ?? pull ?? continuation?.checkpoint.work) !== undefined

/** Creates a task, ready for a monitor. Says whether it will start; if not, it has ended already. */
export async function enrol(
  assignment: Assignment,
  directory: TaskDirectory,
  intake: Intake,
): Promise<boolean> {
  const { name, request, commission, continuation } = assignment
  const { environment, isBatch, parks } = intake
  const rests = continuation?.how === 'rest'
  let { outcome } = assignment
  let place: Place | undefined
  if (!outcome && !rests && (isBatch || needsPlace(assignment))) {
    try {
      place = await findPlace(
        await intake.siteAt(request.resources.projectDir),
        assignment,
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
  if (open && isBatch && !continuation && !assignment.replacesParked) {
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

export const cannotStart = (error: unknown, { clean }: Pick<Intake, 'clean'>): Outcome =>
  error instanceof BadCheckpoint
    ? failed('checkpoint', `The checkpoint ${error.message}`)
    : failed('setup', `The task could not start: ${explainRefusal(error, clean)}`)

/** For a parked task that this job leaves as it is: its manifest from the job that parked it. */
export const restingManifest = (directory: TaskDirectory): Manifest | undefined =>
  directory.load('resting') ? readManifest(directory) : undefined

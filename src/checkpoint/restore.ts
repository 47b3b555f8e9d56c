import { writeFileSync } from 'node:fs'
import { git } from '../git/git.js'
import { markKnown } from '../git/scratch-repo.js'
import type { Snapshots } from '../git/snapshot-store.js'
import type { TaskDirectory } from '../store/task-directory.js'
import { loadRecord, saveRecord, saveState } from '../store/task.js'
import type { Environment } from '../system/environment.js'
import { stateToGoOn, type Continuation } from './continuation.js'
import type { CarriedWork } from './format.js'
import type { TakenOver } from './pack.js'
import { placeTranscript } from './transcript.js'

/** Reads the work into a courier that holds its start. git refuses a path that leads out of the work tree. */
export async function unpackWork(
  scratch: Snapshots,
  { tip }: CarriedWork,
  pack: Buffer,
): Promise<void> {
  // Its rules for an author's name and the like would refuse commits that git itself makes.
  const lenient = ['badEmail', 'badName', 'badTimezone', 'missingEmail', 'zeroPaddedFilemode']
  const strict = `--strict=${lenient.map((rule) => `${rule}=ignore`).join(',')}`
  await git(scratch, ['index-pack', '--stdin', strict], { input: pack })
  await markKnown(scratch, tip)
}

/** What has become of the work since the checkpoint. */
export type Footing = 'same' | 'base-moved' | 'on-branch' | 'on-base'

const FOOTINGS: Readonly<Record<Footing, string>> = {
  same: 'Your commits and files have been restored; new files are staged.',
  'base-moved':
    'The base branch has moved since you began. Your commits and files have been restored on the commit that you started from; new files are staged. Do not rebase unless you are asked to.',
  'on-branch':
    'Your work so far has been committed, and its branch is checked out. Others may have added commits, and the base branch may have moved; see `git log`.',
  'on-base':
    'The newest commit of the base branch is checked out. It may have moved since you began, and holds earlier work of yours only if that was merged; see `git log`.',
}

/** Gives a task that was just created the state, the log and the conversation of its checkpoint. */
export function revive(
  directory: TaskDirectory,
  continuation: Continuation,
  footing: Footing | undefined,
  environment: Environment,
  deadlineAtMs: number,
): void {
  const { how, checkpoint } = continuation
  const record = loadRecord(directory)
  const note =
    checkpoint.state.conversation &&
    `This conversation goes on in a later job, on a fresh machine. Your working directory is now ${record.projectDir}; paths above may be out of date. Ignored files, such as installed dependencies, were not carried over. ${footing ? FOOTINGS[footing] : ''}`.trim()
  const state = stateToGoOn(continuation, deadlineAtMs, how === 'rest' ? undefined : note)
  if (how !== 'rest') placeTranscript(checkpoint, record.projectDir, environment)
  if (how !== 'follow-up') {
    writeFileSync(directory.report('log'), checkpoint.log)
    saveRecord(directory, { ...record, startedAtMs: Date.parse(checkpoint.manifest.started_at) })
  }
  saveState(directory, state)
  directory.save('met-secrets', checkpoint.metSecrets)
  directory.save('taken-over', { turns: state.turns } satisfies TakenOver)
}

import { writeFileSync } from 'node:fs'
import type { CheckpointKey } from '../../forge/job-context.js'
import { wasLost } from '../../task/agent-state.js'
import type { FollowUp, Resumption } from '../../task/lifecycle.js'
import type { Manifest } from '../../task/manifest.js'
import { writeSeenSecrets } from '../directory/known-secrets.js'
import { transcriptsOf } from '../task-sandbox.js'
import type { Task } from '../task.js'
import { type Checkpoint, writeCheckpoint } from './format.js'
import type { RestoredWork } from './restore-work.js'
import { placeTranscript } from './transcript.js'

/** A checkpoint, and what this job does with it. */
export interface Continuation {
  readonly how: Resumption
  readonly checkpoint: Checkpoint
  readonly followUp?: FollowUp
}

const NOTICES: Readonly<Record<RestoredWork, string>> = {
  same: 'Your commits and files have been restored; new files are staged.',
  'base-moved':
    'The base branch has moved since you began. Your commits and files have been restored on the commit that you started from; new files are staged. Do not rebase unless you are asked to.',
  'on-branch':
    'Your work so far has been committed, and its branch is checked out. Others may have added commits, and the base branch may have moved; see `git log`.',
  'on-base':
    'The newest commit of the base branch is checked out. It may have moved since you began, and holds earlier work of yours only if that was merged; see `git log`.',
}

const lossNotice = ({ finished_at: savedAt }: Manifest): string =>
  ` The machine before was lost. This conversation and the files are as they were saved at ${savedAt ?? ''}. Whatever you did after that is lost here, though what it did elsewhere may have happened. The files may hold part of a step that the conversation lacks.`

/** Gives a task that was just created the state, the log and the conversation of its checkpoint. */
export async function restoreTask(
  task: Task,
  { how, checkpoint, followUp }: Continuation,
  work: RestoredWork | undefined,
  key: CheckpointKey | undefined,
): Promise<void> {
  const { directory, spec, writer } = task
  const { state: earlier, manifest, transcript } = checkpoint
  const notice =
    earlier.agent.conversation &&
    `This conversation goes on in a later job, on a fresh machine. Your working directory is now ${spec.projectDir}; paths above may be out of date. Ignored files, such as installed dependencies, were not carried over. ${work ? NOTICES[work] : ''}${wasLost(earlier.agent) ? lossNotice(manifest) : ''}`.trim()
  if (how !== 'not-due')
    placeTranscript(
      earlier.agent.conversation?.id,
      transcript,
      spec.projectDir,
      transcriptsOf(task),
    )
  if (how !== 'follow-up') writeFileSync(directory.report('log'), checkpoint.log)
  writeSeenSecrets(directory, checkpoint.seenSecrets)
  writer.apply({ kind: 'restored', how, earlier, manifest, followUp, notice })
  // A follow-up for a task that is not due yet has to wait in a new checkpoint.
  if (how === 'not-due' && followUp && key) {
    await writeCheckpoint(directory.checkpoint, { ...checkpoint, state: writer.state }, key)
  }
}

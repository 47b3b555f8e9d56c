import { readFileSync } from 'node:fs'
import { quote } from 'shlex'
import { BadCheckpoint, LIMIT_BYTES } from '../checkpoint/encryption.js'
import { readCheckpoint, type Checkpoint } from '../checkpoint/format.js'
import { promptWith, requestFrom } from '../checkpoint/inputs.js'
import { findCheckout } from '../git/checkout.js'
import { findCommit, tryGit, type GitPlace } from '../git/git.js'
import { localChanges } from '../git/head.js'
import { parseInputs } from '../options/parse-inputs.js'
import { BadInput, given, type Problems } from '../options/settings.js'
import { enrol } from '../pipeline/create-task.js'
import { scriptEnvironment } from '../sandbox/environment.js'
import { amended, assign } from '../sources/new-task.js'
import { withLock } from '../store/lock.js'
import type { Manifest } from '../store/manifest.js'
import { TaskDirectory } from '../store/task-directory.js'
import { TaskWriter } from '../store/task-writer.js'
import { loadState, openTask, type Task } from '../store/task.js'
import { cancelOnSignals } from '../system/cancellation.js'
import type { Environment } from '../system/environment.js'
import { sizeOf } from '../system/files.js'
import { CANCELLED } from '../task/outcome.js'
import { finish } from '../task/state.js'
import { prepareWork } from '../workspace/setup.js'
import { isOn, type Invocation } from './command-line.js'
import { conclude, drive } from './drive.js'
import { createOut, intakeFor } from './output-directory.js'
import {
  checkDelivery,
  findPrograms,
  KEY_VARIABLE,
  readCheckpointKey,
  withClaude,
} from './requirements.js'
import { printAside } from './terminal.js'

/** Restores a task into the checkout at hand, and goes on with it if there is something to do. */
export async function resumeCheckpoint(
  invocation: Invocation,
  environment: Environment,
): Promise<number> {
  const { flags, problems } = invocation
  const isJson = isOn(invocation, 'json')
  const claudePath = findPrograms(given(flags, 'claude-path'), environment, problems)
  const draft = await parseInputs(flags, { cwd: process.cwd(), environment }, problems)
  checkDelivery(draft.settings, problems)
  const checkpoint = open(invocation.directory, environment, problems)
  const place = { cwd: draft.resources.projectDir, environment: scriptEnvironment(environment) }
  const root = checkpoint && (await checkWorkTree(checkpoint, place, problems))
  const now = {
    ...withClaude(draft, claudePath),
    // Where the work went in the job has no bearing here.
    inputs: { deliver: 'none', ...draft.inputs, base: '' },
  }
  const request =
    checkpoint &&
    problems.check('checkpoint', () => requestFrom(checkpoint, now, root ?? place.cwd))
  problems.throwIfAny()
  if (!checkpoint || !request) return 2

  const { name, manifest: last } = checkpoint
  const said = draft.prompt === '' ? undefined : draft.prompt
  const how = last.status === 'completed' && said ? 'follow-up' : 'go-on'
  const prompt = promptWith(checkpoint, said)
  const { key, id, digest, title } = checkpoint.commission
  const newTask = amended(assign(name, { ...request, prompt }, 'none'), {
    key,
    id,
    digest,
    title,
  })
  const directory = createOut(invocation, name, place.cwd, environment, (path) =>
    TaskDirectory.create(path),
  )
  const cancel = cancelOnSignals()
  const manifest = await withLock(directory, async () => {
    const continuation = { how, checkpoint, request: said } as const
    const intake = intakeFor(directory, environment, { isBatch: false, parks: true })
    await enrol({ ...newTask, continuation }, directory, intake)
    const task = openTask(directory, environment)
    const { phase } = loadState(directory)
    if (phase.kind === 'finished') throw new BadInput(phase.outcome.message ?? '')
    // A task that is done or has asked something is restored, and then left to the person.
    const isIdle = !said && (last.status === 'completed' || last.status === 'needs-input')
    return isIdle ? restoreOnly(task, checkpoint, cancel, isJson) : drive(task, cancel, isJson)
  })
  if (manifest.status === 'needs-input') {
    printAside(`To answer: longhaul resume ${quote(directory.path)} --prompt '…'\n`)
  }
  const session = loadState(directory).conversation?.id
  if (session) {
    printAside(
      `To take over by hand: cd ${quote(request.resources.projectDir)} && claude --resume ${session}\n`,
    )
  }
  return conclude(manifest, isJson)
}

async function restoreOnly(
  task: Task,
  { state }: Checkpoint,
  cancel: AbortSignal,
  isJson: boolean,
): Promise<Manifest> {
  const writer = new TaskWriter(task, printAside)
  await prepareWork(task, writer, cancel)
  const outcome = writer.fault ?? (cancel.aborted ? CANCELLED : undefined)
  return drive(task, cancel, isJson, (revived) =>
    outcome ? finish(revived, outcome, Date.now()) : { ...revived, phase: state.phase },
  )
}

function open(path: string, environment: Environment, problems: Problems): Checkpoint | undefined {
  const key = readCheckpointKey(environment, problems)
  if (given(environment, KEY_VARIABLE) === undefined) {
    problems.add(KEY_VARIABLE, 'is not set. Set it to the `checkpoint-key` that the task ran with.')
  }
  if (key === undefined) return undefined
  try {
    if (sizeOf(path) > LIMIT_BYTES) throw new BadCheckpoint('is too large to be one.')
    return readCheckpoint(readFileSync(path), key)
  } catch (error) {
    if (!(error instanceof BadCheckpoint)) throw error
    problems.add(path, `the checkpoint ${error.message}`)
    return undefined
  }
}

/** Returns the top of the repository, where the checkpoint holds work. */
async function checkWorkTree(
  { work }: Checkpoint,
  place: GitPlace,
  problems: Problems,
): Promise<string | undefined> {
  if (!work) return undefined
  const checkout = await findCheckout(place)
  if (!checkout) {
    problems.add(
      'working-directory',
      `${place.cwd} is not a git repository. Run this in a clone of the task's repository.`,
    )
    return undefined
  }
  const changed = await localChanges({ ...place, cwd: checkout.root })
  if (changed.length > 0) {
    problems.add(
      'working-directory',
      `it has local changes (${changed.slice(0, 5).join(', ')}), which the checkpoint could overwrite. Commit or stash them, or use another clone.`,
    )
  } else if (!(await findCommit(place, work.start))) {
    await tryGit(place, ['fetch', '--quiet', '--no-tags', 'origin', work.start], {
      variables: { GIT_TERMINAL_PROMPT: '0' },
    })
  }
  return checkout.root
}

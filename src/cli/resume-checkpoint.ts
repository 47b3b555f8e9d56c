import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { quote } from 'shlex'
import type { CheckpointKey, ForgeContext } from '../forge/job-context.js'
import { findCheckout } from '../git/checkout.js'
import { currentBranch, findCommit, type GitPlace, tryGit } from '../git/git.js'
import { localChanges } from '../git/head.js'
import { handOverConversation } from '../job/isolation.js'
import { prepareJob } from '../job/job.js'
import { parseInputs } from '../options/parse-inputs.js'
import { BadInput, given, type Problems } from '../options/settings.js'
import {
  BadCheckpoint,
  LIMIT_BYTES,
  peek,
  readHeader,
  WrongKey,
} from '../record/checkpoint/encryption.js'
import { type Checkpoint, readWithAny } from '../record/checkpoint/format.js'
import { derivedKeys } from '../record/checkpoint/keys.js'
import { readManifest } from '../record/directory/manifest-file.js'
import { TaskDirectory } from '../record/directory/task-directory.js'
import { specFromCheckpoint } from '../request/from-checkpoint.js'
import { specFor, taskAsSet } from '../request/new-task.js'
import { continuationByHand } from '../request/take.js'
import { createSandbox } from '../sandbox/sandbox.js'
import { argv } from '../system/argv.js'
import type { Environment } from '../system/environment.js'
import { isDirectory, sizeOf } from '../system/files.js'
import { newTag } from '../system/stop-processes.js'
import { fileInZip, isWholeZip } from '../system/zip.js'
import { outcomeOf } from '../task/ending-view.js'
import { type Invocation, isOn } from './command-line.js'
import { createJobDirectory, discardJob } from './fleet.js'
import { checkDelivery, findPrograms, KEY_VARIABLE, readCheckpointKeys } from './requirements.js'
import { runToEnd } from './run-job.js'
import { printAside } from './terminal.js'

/** Restores a task into the checkout at hand, and goes on with it if there is something to do. */
export async function resumeCheckpoint(
  invocation: Invocation,
  environment: Environment,
): Promise<number> {
  const { flags, problems } = invocation
  const output = isOn(invocation, 'json') ? 'json' : 'log'
  const claudePath = findPrograms(given(flags, 'claude-path'), environment, problems)
  const inputs = await parseInputs(flags, { cwd: process.cwd(), environment }, problems)
  checkDelivery(inputs.settings, problems)
  const givenKeys = readCheckpointKeys(environment, problems)
  const { checkpoint, keys = [] } =
    (await open(invocation.directory, givenKeys, environment, problems)) ?? {}
  const place = { cwd: inputs.projectDir, spawner: createSandbox(environment, newTag()) }
  const root = checkpoint?.work && (await checkWorkTree(checkpoint.work.start, place, problems))
  // Where the job put the work, and whether its runner had to isolate, has no bearing here.
  const now = {
    ...inputs,
    inputs: { deliver: 'none', isolation: 'auto', ...inputs.inputs, base: '' },
  }
  const stored =
    checkpoint &&
    problems.check('checkpoint', () => specFromCheckpoint(checkpoint, now, root ?? place.cwd))
  problems.throwIfAny()
  if (!checkpoint || !stored) return 2

  const { name } = stored.identity
  const spec = { ...stored, target: specFor(name, stored, 'none').target }
  const task = {
    ...taskAsSet('prompt', spec),
    continuation: continuationByHand(checkpoint, inputs.prompt),
  }
  const branch = root && (await currentBranch(place))
  const job = createJobDirectory(invocation, name, { ...spec, projectDir: place.cwd }, environment)
  let isRefused = false
  const prepare = async (context: ForgeContext): Promise<void> => {
    const findClaude = (): Promise<string | undefined> => Promise.resolve(claudePath)
    isRefused = (await prepareJob(job, [{ task }], spec.settings, context, findClaude)).length === 0
    if (isRefused) throw new BadInput(readManifest(new TaskDirectory(job.path))?.message ?? '')
  }
  const { exitCode, tasks } = await runToEnd(job, environment, keys, output, prepare).finally(
    () => {
      if (isRefused) discardJob(job, environment)
    },
  )
  if (branch && !(await currentBranch(place)))
    printAside(
      `The work is on another commit than ${branch}, so HEAD is detached. To go back: git switch ${quote(branch)}\n`,
    )
  for (const ended of tasks) {
    const { state } = ended
    if (outcomeOf(state)?.status === 'needs-input') {
      printAside(`To answer: longhaul resume ${quote(job.path)} --prompt '…'\n`)
    }
    if (state.agent.conversation) {
      handOverConversation(ended)
      printAside(
        `To take over by hand: cd ${quote(spec.projectDir)} && claude --resume ${state.agent.conversation.id}\n`,
      )
    }
  }
  return exitCode
}

/** Takes checkpoint.bin, the zip that GitHub's download gives, or the folder that it was unpacked to. */
async function readDownload(given: string): Promise<Buffer> {
  const path = isDirectory(given) ? join(given, 'checkpoint.bin') : given
  if (sizeOf(path) > LIMIT_BYTES) throw new BadCheckpoint('is too large to be one.')
  const file = readFileSync(path)
  if (file.toString('latin1', 0, 2) !== 'PK') return file
  if (!isWholeZip(file))
    throw new BadCheckpoint('was cut short: the zip has no end. Download it again.')
  const unpacked = await fileInZip(file, 'checkpoint.bin', LIMIT_BYTES)
  if (!unpacked)
    throw new BadCheckpoint(
      'is not in this zip. Download the artifact whose name starts with longhaul-checkpoint.',
    )
  return unpacked
}

/** A key that the job has derived is derived here again, from the same secret in the environment. */
async function open(
  path: string,
  givenKeys: readonly CheckpointKey[],
  environment: Environment,
  problems: Problems,
): Promise<{ checkpoint: Checkpoint; keys: CheckpointKey[] } | undefined> {
  let file: Buffer | undefined
  try {
    file = await readDownload(path)
    const { repository } = readHeader(file).header
    const keys = [
      ...givenKeys,
      ...(repository === undefined ? [] : derivedKeys(repository, environment)),
    ]
    if (repository !== undefined || keys.length > 0)
      return { checkpoint: readWithAny(file, keys), keys }
    problems.add(KEY_VARIABLE, 'is not set. Set it to the `checkpoint-key` that the task ran with.')
    return undefined
  } catch (error) {
    if (!(error instanceof BadCheckpoint)) throw error
    const isDerived = error instanceof WrongKey && file && peek(file)?.repository !== undefined
    const remedy = isDerived
      ? ' Set ANTHROPIC_API_KEY or CLAUDE_CODE_OAUTH_TOKEN to the one that the job had.'
      : ''
    problems.add(path, `the checkpoint ${error.message}${remedy}`)
    return undefined
  }
}

/** Checks that work which began at commit `start` can be restored here. Returns the top of the repository. */
async function checkWorkTree(
  start: string,
  place: GitPlace,
  problems: Problems,
): Promise<string | undefined> {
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
      `it has local changes (${changed.slice(0, 5).join(', ')}), which the checkpoint could overwrite. Commit or stash them, or use another clone. If they come from an earlier \`resume\`, go on by the task's name, which \`longhaul list\` shows.`,
    )
  } else if (!(await findCommit(place, start))) {
    const variables = { GIT_TERMINAL_PROMPT: '0' }
    await tryGit(place, argv`fetch --quiet --no-tags origin ${start}`, { variables })
  }
  return checkout.root
}

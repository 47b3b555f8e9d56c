import { readFileSync } from 'node:fs'
import { relative } from 'node:path'
import type { CheckpointKey } from '../../forge/job-context.js'
import { commitTree, NOBODY } from '../../git/checkout.js'
import { commitWork } from '../../git/commits.js'
import { versionsIn } from '../../git/file-versions.js'
import { git, packOf } from '../../git/git.js'
import { lfsStorageOf, withLfsContent } from '../../git/lfs.js'
import type { Snapshots } from '../../git/snapshot-store.js'
import type { TaskSpec } from '../../options/task-spec.js'
import { scanFile } from '../../secrets/file-scan.js'
import { createRedactor } from '../../secrets/redactor.js'
import { secretsInJson } from '../../secrets/secrets.js'
import { argv } from '../../system/argv.js'
import { outcomeOf } from '../../task/ending-view.js'
import { oneLine } from '../../task/text.js'
import { hasWorkChanged } from '../../work/changes.js'
import { describeLeftover } from '../../work/leftovers.js'
import { hasCommittableWork, withScratchRepo } from '../../work/own-work.js'
import { SecretGuard } from '../../work/secret-guard.js'
import { readSeenSecrets } from '../directory/known-secrets.js'
import { toManifest } from '../manifest.js'
import { transcriptsOf } from '../task-sandbox.js'
import type { Task } from '../task.js'
import { type Checkpoint, writeCheckpoint } from './format.js'
import { collectTranscript } from './transcript.js'

/** These inputs belong to one job or machine, or name files whose contents are kept. */
const NOT_CARRIED = [
  'prompt-file',
  'working-directory',
  'claude-path',
  'claude-version',
  'mcp-config',
  'patterns-file',
  'deadline',
  'artifact-name',
  'retention-days',
]

/**
 * Writes checkpoint.bin for a task that has ended. A run whose agent did nothing writes none, so that the
 * checkpoint before stays the newest.
 */
export async function packCheckpoint(
  task: Task,
  key: CheckpointKey,
  secrets: readonly string[],
): Promise<void> {
  const { state } = task
  const { baseline } = state.work
  const { restoredTurns } = state.run
  const manifest = task.writer.manifest()
  const isWaiting =
    manifest.status === 'suspended' && (baseline !== undefined || restoredTurns === undefined)
  // A run that has only delivered finished work must keep the next from doing so again.
  const hasDelivered =
    restoredTurns !== undefined &&
    manifest.status === 'completed' &&
    state.work.workspace?.destination !== undefined
  if (state.agent.turns <= (restoredTurns ?? 0) && !isWaiting && !hasDelivered) return

  const checkpoint = await checkpointOf(task, transcriptOf(task, secrets), secrets)
  await writeCheckpoint(task.directory.checkpoint, checkpoint, key)
}

export function transcriptOf(task: Task, secrets: readonly string[]): Checkpoint['transcript'] {
  const id = task.state.agent.conversation?.id
  return id === undefined ? [] : collectTranscript(id, transcriptsOf(task), secrets)
}

/** All that the task needs to go on elsewhere. Its state must have an outcome and the final snapshot. */
export async function checkpointOf(
  task: Task,
  transcript: Checkpoint['transcript'],
  secrets: readonly string[],
): Promise<Checkpoint> {
  const { directory, spec, state } = task
  const { baseline, workspace } = state.work
  // Searching notes the secrets that only tools have printed, which the next job may not know of.
  for (const { size, read } of transcript)
    await scanFile(task.findSecrets, {
      size,
      read: (start, end) => read(start, end).toString('latin1'),
    })
  const { credentials, ...packed } = await packWork(task)
  const root = baseline?.root ?? workspace?.own?.path ?? workspace?.checkout.root
  return {
    ...spec,
    ...portableInputs(spec, secrets),
    subdirectory: root === undefined ? '' : relative(root, spec.projectDir),
    state,
    manifest: toManifest(task, state),
    log: readFileSync(directory.report('log'), 'utf8'),
    seenSecrets: [...readSeenSecrets(directory), ...(credentials ?? [])],
    ...packed,
    transcript,
  }
}

function portableInputs(
  spec: TaskSpec,
  credentials: readonly string[],
): Pick<Checkpoint, 'inputs' | 'withheld' | 'mcpConfigs'> {
  const redact = createRedactor(credentials)
  const isClean = (text: string): boolean =>
    redact(text) === text && secretsInJson(text).length === 0
  const inputs = Object.entries(spec.inputs).filter(([name]) => !NOT_CARRIED.includes(name))
  // What is masked is in the conversation, and has to stay masked wherever that goes on.
  const kept = inputs.filter(([name, value]) => name === 'mask' || isClean(value))
  const keepsMcp = spec.mcpConfigs.every(isClean)
  return {
    inputs: Object.fromEntries(kept),
    withheld: [
      ...inputs.filter((input) => !kept.includes(input)).map(([name]) => name),
      ...(keepsMcp ? [] : ['mcp-config']),
    ],
    mcpConfigs: keepsMcp ? spec.mcpConfigs : [],
  }
}

/**
 * Has the task note the secrets in these commits, as the job that goes on may not know them. Returns
 * the credentials among them, which are never noted on the disk.
 */
async function noteSecretsIn(
  task: Task,
  scratch: Snapshots,
  range: readonly string[],
): Promise<string[]> {
  const guard = new SecretGuard(task, scratch)
  const versions = await versionsIn(scratch, range)
  const blobs = versions.flatMap(({ blob }) => blob ?? [])
  const messages = await git(
    scratch,
    argv`log --ignore-missing ${'--format=%an %ae %cn %ce%n%B'} ${range}`,
  )
  await guard.read(blobs)
  const matches = [
    ...blobs.flatMap((blob) => guard.matchesIn(blob)),
    ...(await guard.matchesInText(
      [messages.toString('latin1'), ...versions.map(({ path }) => path)].join('\n\n'),
    )),
  ]
  return [...new Set(matches.filter(({ isCertain }) => isCertain).map(({ value }) => value))]
}

async function packWork(
  task: Task,
): Promise<Pick<Checkpoint, 'work' | 'pack'> & { readonly credentials?: string[] }> {
  const { final, baseline } = task.state.work
  const { delivery } = task.state.effects
  if (!hasCommittableWork(task.state.work)) {
    if (!task.state.work.baseline || !(await hasWorkChanged(task))) return { pack: Buffer.alloc(0) }
    throw new Error(
      'the changed files are not in a git repository with a commit, or could not be read',
    )
  }
  const [submodule] = final?.unpublished ?? []
  if (submodule)
    throw new Error(`the submodule ${submodule} is another repository, and has changes`)
  const { head, tree } = baseline ?? {}
  const { stack } = task.state.work.workspace ?? {}
  if (head && !stack && final?.tree === tree && final?.head === head && !final.leftovers?.length)
    return {
      work: { start: head, own: head, tip: head, isPushed: true, stashes: [] },
      pack: Buffer.alloc(0),
    }
  return withScratchRepo(task, async (scratch, own) => {
    const { start } = own
    // The next job has no Git LFS objects from this one, so it gets the files' content.
    const storage = lfsStorageOf(baseline?.root ?? '')
    const whole = await withLfsContent(scratch, storage, [own.baseline, own.final])
    const work = { ...own, final: whole, isSquashed: whole !== own.final }
    const commits = await commitWork(scratch, work, 'Uncommitted work', NOBODY)
    // The agent of a completed task has said of these that they are not part of its work.
    const isSettled = outcomeOf(task.state)?.status === 'completed'
    const stashes = []
    for (const leftover of isSettled ? [] : (final?.leftovers ?? [])) {
      const to = await withLfsContent(scratch, storage, [leftover.from, leftover.to])
      const description = oneLine(describeLeftover(leftover), 200)
      stashes.push({ commit: await commitAsStash(scratch, leftover.from, to), description })
    }
    const tips = [commits.tip, ...stashes.map(({ commit }) => commit)]
    // A dependant starts from a commit that was made on this machine.
    const known = stack?.roots.length ? stack.roots : [start]

    const isPushed = Boolean(delivery?.commit) || commits.tip === start
    return {
      work: { start, ...commits, isPushed, stashes, stack },
      pack: await packOf(scratch, tips, known),
      credentials: await noteSecretsIn(task, scratch, [...tips, `^${start}`]),
    }
  })
}

/** A stash is a commit whose parents hold the files before it and the index. These need no history. */
async function commitAsStash(scratch: Snapshots, from: string, to: string): Promise<string> {
  const before = await commitTree(scratch, [from], 'Leftover')
  const index = await commitTree(scratch, [from, before], 'Leftover')
  return commitTree(scratch, [to, before, index], 'Leftover')
}

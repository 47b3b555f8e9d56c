import { readFileSync } from 'node:fs'
import { relative } from 'node:path'
import { NOBODY } from '../git/checkout.js'
import { commitWork } from '../git/commits.js'
import { git } from '../git/git.js'
import type { TaskSpec } from '../options/task-spec.js'
import { createRedactor } from '../redaction/redactor.js'
import { secretsInJson } from '../redaction/secrets.js'
import { readSeenSecrets } from '../store/seen-secrets.js'
import type { Task } from '../store/task.js'
import { replaceFile } from '../system/files.js'
import { hasWorkChanged, workOf } from '../workspace/changes.js'
import { withScratchRepo } from '../workspace/scratch-repo.js'
import { writeCheckpoint, type Checkpoint } from './format.js'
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
 * Writes checkpoint.bin for a task that has ended. A run that got nowhere writes none, so that it
 * does not bury the checkpoint before it.
 */
export async function packCheckpoint(
  task: Task,
  key: string,
  credentials: readonly string[],
): Promise<void> {
  const { directory, spec, state, environment } = task
  const { baseline, workspace, restoredTurns } = state
  const manifest = task.writer.manifest()
  const isWaiting =
    manifest.status === 'suspended' && (baseline !== undefined || restoredTurns === undefined)
  if (state.turns <= (restoredTurns ?? 0) && !isWaiting) return

  const secrets = [key, ...credentials]
  const id = state.conversation?.id
  const transcript = id === undefined ? [] : collectTranscript(id, environment, secrets)
  // Redacting notes the secrets that only tools have printed, which the next job may not know of.
  for (const { bytes } of transcript) task.redact(String(bytes))
  const root = baseline?.root ?? workspace?.own?.path ?? workspace?.checkout.root
  const checkpoint: Checkpoint = {
    ...spec,
    ...portableInputs(spec, secrets),
    subdirectory: root === undefined ? '' : relative(root, spec.projectDir),
    state,
    manifest,
    log: readFileSync(directory.report('log'), 'utf8'),
    seenSecrets: readSeenSecrets(directory),
    ...(await packWork(task)),
    transcript,
  }
  replaceFile(directory.checkpoint, writeCheckpoint(checkpoint, key))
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

async function packWork(task: Task): Promise<Pick<Checkpoint, 'work' | 'pack'>> {
  const work = workOf(task.state)
  if (!work) {
    if (!task.state.baseline || !(await hasWorkChanged(task))) return { pack: Buffer.alloc(0) }
    throw new Error(
      'the changed files are not in a git repository with a commit, or could not be read',
    )
  }
  return withScratchRepo(task, work, async (scratch) => {
    const { start } = work
    const commits = await commitWork(scratch, work, 'Uncommitted work', NOBODY)
    const input = Buffer.from(`${commits.tip}\n^${start}\n`)
    const isPushed = Boolean(task.state.delivery?.commit) || commits.tip === start
    return {
      work: { start, ...commits, isPushed },
      pack: await git(scratch, ['pack-objects', '--quiet', '--revs', '--stdout'], { input }),
    }
  })
}

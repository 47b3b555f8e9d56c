import { readFileSync } from 'node:fs'
import { relative } from 'node:path'
import { NOBODY } from '../git/checkout.js'
import { commitWork } from '../git/commits.js'
import { git } from '../git/git.js'
import { createRedactor } from '../redaction/redactor.js'
import { secretsInJson } from '../redaction/secrets.js'
import type { Manifest } from '../store/manifest.js'
import { loadCommission, loadPrompt, loadState, type Task } from '../store/task.js'
import { replaceFile } from '../system/files.js'
import { isCutShort } from '../task/policy.js'
import { baselineOf } from '../workspace/baseline.js'
import { hasWorkChanged, workOf } from '../workspace/changes.js'
import { withScratchRepo } from '../workspace/read-work.js'
import { writeCheckpoint, type Checkpoint } from './format.js'
import { collectTranscript } from './transcript.js'

/** These belong to one job or machine, or name files whose contents are kept. */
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

/** How far the task had come when this job took it over. */
export interface TakenOver {
  readonly turns: number
}

/**
 * Writes checkpoint.bin for a task that has ended, and says whether it did. A run that got nowhere
 * writes none, so that it does not bury the one before it.
 */
export async function park(
  task: Task,
  manifest: Manifest,
  key: string,
  credentials: readonly string[],
): Promise<boolean> {
  const { directory, record, environment } = task
  const state = loadState(directory)
  const earlier = directory.load('taken-over') as TakenOver | undefined
  const baseline = baselineOf(task)
  const isWaiting = manifest.status === 'suspended' && (baseline !== undefined || !earlier)
  if (state.turns <= (earlier?.turns ?? 0) && !isWaiting) return false

  const secrets = [key, ...credentials]
  const id = state.conversation?.id
  const transcript = id === undefined ? [] : collectTranscript(id, environment, secrets)
  // This notes the secrets that only tools have printed, which the next job may not know of.
  for (const { bytes } of transcript) task.redact(String(bytes))
  const root = baseline?.root ?? record.workplace?.own?.path ?? record.workplace?.checkout.root
  const checkpoint: Checkpoint = {
    name: record.name,
    commission: loadCommission(directory),
    ...settingsOf(task, secrets),
    patterns: record.patterns,
    prompt: loadPrompt(task),
    subdirectory: root === undefined ? '' : relative(root, record.projectDir),
    state,
    manifest,
    isCutShort: isCutShort(manifest),
    log: readFileSync(directory.report('log'), 'utf8'),
    metSecrets: (directory.load('met-secrets') as string[] | undefined) ?? [],
    ...(await packWork(task, manifest)),
    transcript,
  }
  replaceFile(directory.checkpoint, writeCheckpoint(checkpoint, key))
  return true
}

function settingsOf(
  { record }: Task,
  credentials: readonly string[],
): Pick<Checkpoint, 'inputs' | 'withheld' | 'mcpConfigs'> {
  const redact = createRedactor(credentials)
  const isClean = (text: string): boolean =>
    redact(text) === text && secretsInJson(text).length === 0
  const inputs = Object.entries(record.inputs).filter(([name]) => !NOT_CARRIED.includes(name))
  // What is masked is in the conversation, and has to stay masked wherever that goes on.
  const kept = inputs.filter(([name, value]) => name === 'mask' || isClean(value))
  const keepsMcp = record.mcpConfigs.every(isClean)
  return {
    inputs: Object.fromEntries(kept),
    withheld: [
      ...inputs.filter((input) => !kept.includes(input)).map(([name]) => name),
      ...(keepsMcp ? [] : ['mcp-config']),
    ],
    mcpConfigs: keepsMcp ? record.mcpConfigs : [],
  }
}

async function packWork(
  task: Task,
  manifest: Manifest,
): Promise<Pick<Checkpoint, 'work' | 'pack'>> {
  const work = workOf(task)
  if (!work) {
    if (!baselineOf(task) || !(await hasWorkChanged(task))) return { pack: Buffer.alloc(0) }
    throw new Error(
      'the changed files are not in a git repository with a commit, or could not be read',
    )
  }
  return withScratchRepo(task, work, async (scratch) => {
    const { start } = work
    const commits = await commitWork(scratch, work, 'Uncommitted work', NOBODY)
    const input = Buffer.from(`${commits.tip}\n^${start}\n`)
    const isPushed = Boolean(manifest.delivery?.commit) || commits.tip === start
    return {
      work: { start, ...commits, isPushed },
      pack: await git(scratch, ['pack-objects', '--quiet', '--revs', '--stdout'], { input }),
    }
  })
}

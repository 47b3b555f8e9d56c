import { statSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { hasPrompt, readPrompt, readResources } from '../options/parse-inputs.js'
import { BadInput, given, readSettings, storable } from '../options/settings.js'
import { settleTask } from '../pipeline/run-task.js'
import { BatchDirectory } from '../store/job-directory.js'
import { withLock } from '../store/lock.js'
import { readManifest } from '../store/manifest.js'
import { TaskDirectory } from '../store/task-directory.js'
import { loadState, openTask, saveRecord } from '../store/task.js'
import { cancelOnSignals } from '../system/cancellation.js'
import { findProgram, type Environment } from '../system/environment.js'
import { reopen, type TaskState } from '../task/state.js'
import { baselineOf } from '../workspace/baseline.js'
import { markWork } from '../workspace/changes.js'
import { isOn, type Invocation } from './command-line.js'
import { close, conclude, drive } from './drive.js'
import { findPrograms, readCheckpointKey } from './requirements.js'
import { complain, printAside } from './terminal.js'

export async function resume(invocation: Invocation, environment: Environment): Promise<number> {
  const { flags, problems } = invocation
  if (statSync(invocation.directory, { throwIfNoEntry: false })?.isFile()) {
    return (await import('./resume-checkpoint.js')).resumeCheckpoint(invocation, environment)
  }
  const isJson = isOn(invocation, 'json')
  const parks = readCheckpointKey(environment, problems) !== undefined
  for (const name of ['out', 'working-directory', 'deliver', 'branch-prefix'].filter((flag) =>
    given(flags, flag),
  )) {
    problems.add(
      `--${name}`,
      'is for a checkpoint. In a directory, it was settled when the task was created.',
    )
  }
  problems.throwIfAny()
  const directory = new TaskDirectory(resolve(invocation.directory))
  const stored = openTask(directory, environment)
  const { record, settings: before } = stored
  if (given(flags, 'setup') && baselineOf(stored)) {
    problems.add('--setup', 'runs only before the first attempt. Run the command by hand.')
  }

  const changes = readSettings(flags, problems)
  const cwd = process.cwd()
  const instruction = hasPrompt(flags) ? readPrompt(flags, changes, [cwd], problems) : undefined
  const found = await readResources(changes, record.projectDir, { cwd, environment }, problems)
  const kept =
    found.claudePath ?? (record.claudePath && findProgram(record.claudePath, environment))
  const claudePath = findPrograms(kept, environment, problems)
  problems.throwIfAny()

  const cancel = cancelOnSignals()
  const manifest = await withLock(directory, async () => {
    if (!canGoOn(loadState(directory), instruction)) return undefined
    // What was masked is in the capture and the conversation, so it stays masked.
    const mask = [...(before.mask ?? []), ...(changes.mask ?? [])].join('\n')
    saveRecord(directory, {
      ...record,
      inputs: { ...record.inputs, ...storable({ ...flags, mask }) },
      claudePath,
      parks,
      mcpConfigs: changes.mcpConfig === undefined ? record.mcpConfigs : found.mcpConfigs,
      patterns: changes.patternsFile === undefined ? record.patterns : found.patterns,
    })
    const task = openTask(directory, environment)
    const missing = record.secretNames.filter((name) => !environment[name])
    if (missing.length > 0) {
      complain(
        `not set any more: ${missing.join(', ')}. Such a value stays redacted only if it has turned up before. Set it again, or give it to --mask.`,
      )
    }
    const deadlineAtMs = Date.now() + task.settings.deadlineMs
    const prompt =
      instruction === undefined ? undefined : { instruction, mark: await markWork(task) }
    return drive(task, cancel, isJson, (state) => reopen(state, deadlineAtMs, prompt))
  })
  const batch = new BatchDirectory(dirname(directory.path))
  if (batch.plan()) batch.write()
  if (manifest) return conclude(manifest, isJson)
  printAside('The task is completed. Give --prompt to follow it up.\n')
  const last = readManifest(directory)
  const task = openTask(directory, environment)
  // Its monitor may have died between the last attempt and the last files, or before the branch.
  const settled =
    last && last.status !== 'running'
      ? last
      : await settleTask(task, { log: printAside, reviewers: {} }, { status: 'completed' })
  const isClosed = settled.delivery !== undefined && settled.delivery.state !== 'failed'
  const unspoilt = { ...settled, reason: null, message: null }
  return conclude(isClosed ? settled : await close(task, unspoilt, printAside), isJson)
}

/** False for a completed task that is given nothing new to do. */
function canGoOn({ phase }: TaskState, instruction: string | undefined): boolean {
  if (instruction !== undefined) {
    if (phase.kind === 'finished') return true
    throw new BadInput('prompt: the task has not ended. Resume it without a prompt first.')
  }
  const outcome = phase.kind === 'finished' ? phase.outcome : undefined
  if (outcome?.status !== 'needs-input') return outcome?.status !== 'completed'
  throw new BadInput(
    `prompt: the agent is waiting for an answer. Give it with --prompt. It asks: ${outcome.message ?? ''}`,
  )
}

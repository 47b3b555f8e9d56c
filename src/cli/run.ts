import { randomBytes } from 'node:crypto'
import { homedir, tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { driveTask, settleTask } from '../monitor/drive.js'
import { createTask, loadState, openTask, saveRecord, type Task } from '../monitor/task.js'
import { readPrompt, readRequest, readResources } from '../options/request.js'
import { BadInput, given, readSettings, storable, type Problems } from '../options/settings.js'
import { createReviewers } from '../review/reviewers.js'
import { TaskDirectory } from '../store/directory.js'
import { withLock } from '../store/lock.js'
import type { Manifest } from '../store/manifest.js'
import { cancelOnSignals } from '../system/cancellation.js'
import { findProgram, type Environment } from '../system/environment.js'
import { reopen, type TaskState } from '../task/state.js'
import { formatTime, slug } from '../task/text.js'
import { TMUX_REMEDY } from '../tmux/server.js'
import { isOn, type Invocation } from './command-line.js'
import { print, printAside, printJson } from './terminal.js'

export async function run(invocation: Invocation, environment: Environment): Promise<number> {
  const { flags, problems } = invocation
  const isJson = isOn(invocation, 'json')
  const claudePath = findPrograms(given(flags, 'claude-path'), environment, problems)
  const request = await readRequest(flags, { cwd: process.cwd(), environment }, problems)
  const name = request.settings.name ?? 'task'
  const path = resolve(given(flags, 'out') ?? newDirectoryPath(name, environment))
  const directory = problems.check('--out', () => TaskDirectory.create(path))
  if (!directory) throw new BadInput(...problems.messages)

  const cancel = cancelOnSignals()
  const resources = { ...request.resources, claudePath: request.resources.claudePath ?? claudePath }
  const manifest = await withLock(directory, () => {
    createTask(directory, { ...request, resources }, name, tmpdir())
    return drive(openTask(directory, environment), cancel, isJson)
  })
  return conclude(manifest, isJson)
}

export async function resume(invocation: Invocation, environment: Environment): Promise<number> {
  const { flags, problems } = invocation
  const isJson = isOn(invocation, 'json')
  problems.throwIfAny()
  const directory = new TaskDirectory(resolve(invocation.directory))
  const { record, settings: before } = openTask(directory, environment)

  const changes = readSettings(flags, problems)
  const cwd = process.cwd()
  const hasPrompt = ['prompt', 'prompt-file'].some((name) => given(flags, name) !== undefined)
  const instruction = hasPrompt ? readPrompt(flags, changes, [cwd], problems) : undefined
  const found = await readResources(changes, record.projectDir, { cwd, environment }, problems)
  const kept =
    found.claudePath ?? (record.claudePath && findProgram(record.claudePath, environment))
  const claudePath = findPrograms(kept, environment, problems) ?? kept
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
      mcpConfigs: changes.mcpConfig === undefined ? record.mcpConfigs : found.mcpConfigs,
      patterns: changes.patternsFile === undefined ? record.patterns : found.patterns,
    })
    const task = openTask(directory, environment)
    const deadlineAtMs = Date.now() + task.settings.deadlineMs
    return drive(task, cancel, isJson, (state) => reopen(state, deadlineAtMs, instruction))
  })
  if (manifest) return conclude(manifest, isJson)
  printAside('The task is completed. Give --prompt to follow it up.\n')
  // Its monitor may have died between the last attempt and the last files.
  const settled = await settleTask(
    openTask(directory, environment),
    { mirror: printAside, reviewers: {} },
    { status: 'completed' },
  )
  return conclude(settled, isJson)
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

/** Checks that tmux is there, and finds Claude Code on PATH unless another one was chosen. */
function findPrograms(
  chosen: string | undefined,
  environment: Environment,
  problems: Problems,
): string | undefined {
  if (!findProgram('tmux', environment)) problems.add('tmux', `it is not on PATH. ${TMUX_REMEDY}`)
  if (chosen !== undefined) return undefined
  const found = findProgram('claude', environment)
  if (!found) {
    problems.add(
      'claude',
      'it is not on PATH. Run `npm install -g @anthropic-ai/claude-code`, or give --claude-path.',
    )
  }
  return found
}

function newDirectoryPath(name: string, environment: Environment): string {
  const stateHome = environment.XDG_STATE_HOME || join(homedir(), '.local', 'state')
  const time = formatTime(Date.now()).slice(0, 19).replace(/[-:]/g, '')
  return join(stateHome, 'longhaul', `${slug(name)}-${time}-${randomBytes(2).toString('hex')}`)
}

function drive(
  task: Task,
  cancel: AbortSignal,
  isJson: boolean,
  amend?: (state: TaskState) => TaskState,
): Promise<Manifest> {
  printAside(`The task's files are in ${task.directory.path}\n`)
  return driveTask(
    task,
    { mirror: isJson ? printAside : print, cancel, reviewers: createReviewers(task) },
    amend,
  )
}

function conclude(manifest: Manifest, isJson: boolean): number {
  if (isJson) printJson(manifest)
  return manifest.status === 'completed' ? 0 : 1
}

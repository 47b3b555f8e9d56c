import { randomBytes } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import type { Sanitize } from '../claude/tool-call.js'
import type { ParsedInputs, Resources } from '../options/parse-inputs.js'
import { BadInput, Problems, readSettings, type Settings } from '../options/settings.js'
import { createRedactor, type Redact } from '../redaction/redactor.js'
import { createSanitizer } from '../redaction/sanitize.js'
import { secretsIn, secretsInJson } from '../redaction/secrets.js'
import type { Environment } from '../system/environment.js'
import type { Commission } from '../task/identity.js'
import { initialState, type TaskState } from '../task/state.js'
import { planServer, type TmuxServer } from '../tmux/server.js'
import { placeOf, type Workplace } from '../workspace/enter.js'
import { recallSecrets, secretNamesIn } from './seen-secrets.js'
import type { TaskDirectory } from './task-directory.js'

const FORMAT_VERSION = 1

/** What is settled when a task is created. It holds no credentials. */
export interface TaskRecord extends Resources {
  readonly version: number
  readonly name: string
  readonly inputs: Readonly<Record<string, string>>
  /** Marks the task's processes. */
  readonly tag: string
  readonly server: TmuxServer
  readonly startedAtMs: number
  /** The variables that held secrets, so that a later monitor can tell which it lacks. */
  readonly secretNames: readonly string[]
  /** Without one, the task works on its directory as it finds it. */
  readonly workplace?: Workplace
  /** A checkpoint is written when it ends. */
  readonly parks?: boolean
}

/** A task, opened in one process. */
export interface Task {
  readonly directory: TaskDirectory
  readonly record: TaskRecord
  readonly settings: Settings
  /** The job's own, credentials and all. */
  readonly environment: Environment
  readonly redact: Redact
  readonly sanitize: Sanitize
}

/** The machine that a task is created on, and what is settled for it beyond its request. */
export interface Placement extends Pick<TaskRecord, 'workplace' | 'parks'> {
  readonly temporaryDir: string
  readonly environment: Environment
}

export function createTask(
  directory: TaskDirectory,
  { inputs, settings, prompt, resources }: ParsedInputs,
  name: string,
  { temporaryDir, environment, workplace, parks }: Placement,
): void {
  const tag = randomBytes(6).toString('hex')
  const startedAtMs = Date.now()
  const server = planServer(tag, temporaryDir)
  writeFileSync(directory.private('prompt'), prompt, { mode: 0o600 })
  writeFileSync(directory.report('log'), '', { mode: 0o600 })
  saveState(directory, initialState(startedAtMs + settings.deadlineMs))
  saveRecord(directory, {
    version: FORMAT_VERSION,
    name,
    inputs,
    ...resources,
    projectDir: workplace ? placeOf(workplace, resources.projectDir) : resources.projectDir,
    workplace,
    parks,
    tag,
    server,
    startedAtMs,
    secretNames: secretNamesIn(environment),
  })
}

/** `secrets` are those that this process knows of beyond its environment. */
export function openTask(
  directory: TaskDirectory,
  environment: Environment,
  secrets: readonly string[] = [],
): Task {
  const record = directory.load('task') as TaskRecord | undefined
  if (!record)
    throw new BadInput(
      `${directory.path} holds no task. Give a task's output directory; in a batch, that is the task's own folder.`,
    )
  if (record.version > FORMAT_VERSION) {
    throw new BadInput(`${directory.path} was written by a newer Longhaul. Upgrade to open it.`)
  }
  const settings = readSettings(record.inputs, new Problems())
  const met = recallSecrets(directory, environment)
  const redact = createRedactor(
    [
      ...secrets,
      ...met.secrets,
      ...(settings.mask ?? []),
      ...secretsIn(environment),
      ...[...record.mcpConfigs, ...(settings.claudeArgs ?? [])].flatMap(secretsInJson),
    ],
    met.remember,
  )
  return { directory, record, settings, environment, redact, sanitize: createSanitizer(redact) }
}

export function saveRecord(directory: TaskDirectory, record: TaskRecord): void {
  directory.save('task', record)
}

export function saveState(directory: TaskDirectory, state: TaskState): void {
  directory.save('state', state)
}

export const loadState = (directory: TaskDirectory): TaskState =>
  directory.load('state') as TaskState

export const loadRecord = (directory: TaskDirectory): TaskRecord =>
  directory.load('task') as TaskRecord

export const loadPrompt = ({ directory }: Task): string =>
  readFileSync(directory.private('prompt'), 'utf8')

/** The task as the agent and the supervisor get it. */
export function fullPrompt(task: Task): string {
  const { instructions } = task.settings
  const standing = instructions === undefined ? '' : `\n\nStanding instructions:\n${instructions}`
  return loadPrompt(task) + standing
}

export const loadCommission = (directory: TaskDirectory): Commission =>
  directory.load('commission') as Commission

// What the jest tests share: a host with its stand-ins, removed after each test.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect } from 'expect'
import addFormats from 'ajv-formats'
import { afterTest } from './clean-up.js'
import {
  type CommandResult,
  filesIn,
  type Inputs,
  longhaul,
  startTask,
  type Task,
  type TaskResult,
  UNPROTECTED,
} from './command.js'
import type { WorkflowEvent } from './events.js'
import { type GitHub, startGitHub } from './github.js'
import {
  API_KEY,
  CLAUDE,
  createHost,
  type Env,
  type Files,
  type Host,
  type HostOptions,
  PROJECT,
} from './host.js'
import type { Manifest } from './manifest.js'
import {
  type Model,
  type ModelRequest,
  type Reply,
  type Responder,
  type Script,
  startModel,
} from './model.js'
import { createOrigin, type Machine, type Origin } from './origin.js'
import { present } from './present.js'
import type { Pull } from './resources.js'
import {
  type ActionResult,
  type ActionRun,
  createJob,
  type Job,
  type JobOptions,
} from './runner.js'
import Ajv, { type SchemaObject } from 'ajv'

interface World {
  host: Host
  model: Model
}

/** A task whose end has been checked. Its `manifest` is the final one, and no longer a function. */
type EndedTask = Omit<Task, 'manifest'> & TaskResult

interface CommandWorld extends World {
  start: (inputs?: Inputs, env?: Env) => Task & { end: () => Promise<EndedTask> }
  run: (inputs?: Inputs, env?: Env) => Promise<EndedTask>
  command: (args: string[], env?: Env) => Promise<CommandResult>
}

interface ActionWorld extends World {
  github: GitHub
  job: (options?: JobOptions) => Omit<Job, 'use'> & { use: (inputs?: Inputs) => ActionRun }
  use: (inputs?: Inputs, options?: JobOptions) => ActionRun
}

interface OnMachine {
  machine: Machine
}

type RunOptions = JobOptions & Partial<OnMachine>

interface RepositoryWorld extends ActionWorld {
  origin: Origin
  start: (event: WorkflowEvent, inputs?: Inputs, options?: RunOptions) => ActionRun & OnMachine
  run: (
    event: WorkflowEvent,
    inputs?: Inputs,
    options?: RunOptions,
  ) => Promise<ActionResult & OnMachine>
}

const schema = JSON.parse(
  readFileSync(join(PROJECT, 'docs/manifest.schema.json'), 'utf8'),
) as SchemaObject
const validate = addFormats(new Ajv()).compile(schema)

export function scratch(options?: HostOptions): Host {
  const host = createHost(options)
  afterTest(host.remove)
  return host
}

export async function scriptedModel(script: Script): Promise<Model> {
  const model = await startModel(script)
  afterTest(model.close)
  return model
}

/** However a task ended: a valid, final manifest, and no process or socket left. */
export function expectOrderlyEnd(host: Host, manifest: Manifest | null): void {
  expect(validate(manifest) || validate.errors).toBe(true)
  expect(manifest).toMatchObject({ pid: null, finished_at: expect.any(String) })
  expect(existsSync(dirname(present(manifest, 'a manifest').tmux_socket))).toBe(false)
  expect(host.processes()).toEqual([])
}

/** For tests of the command. */
export async function setUp(script: Script, options?: HostOptions): Promise<CommandWorld> {
  const host = scratch(options)
  const model = await scriptedModel(script)
  const start: CommandWorld['start'] = (inputs, env) => {
    const task = startTask(host, model, inputs, env)
    const end = async () => {
      const ending = await task.done
      expectOrderlyEnd(host, ending.manifest)
      expect(ending.code).toBe(ending.manifest?.status === 'completed' ? 0 : 1)
      return { ...task, ...ending }
    }
    return { ...task, end }
  }
  const command: CommandWorld['command'] = async (args, env) => {
    const running = longhaul(host, model, args, env)
    return { code: await running.exit, stdout: running.stdout, stderr: running.stderr }
  }
  return { host, model, start, command, run: (inputs, env) => start(inputs, env).end() }
}

/** A job that installs Claude Code by mistake fails at once, and does not reach npm's registry. */
const NO_REGISTRY = { npm_config_registry: 'http://127.0.0.1:9', npm_config_fetch_retries: '0' }

/** For tests of the action. */
export async function setUpAction(script: Script, options?: HostOptions): Promise<ActionWorld> {
  const host = scratch(options)
  const model = await scriptedModel(script)
  const github = await startGitHub()
  afterTest(github.close)
  afterTest(() => {
    expect(github.violations).toEqual([])
  })
  const job: ActionWorld['job'] = (jobOptions = {}) => {
    const env = { ANTHROPIC_BASE_URL: model.url, ...NO_REGISTRY, ...jobOptions.env }
    const created = createJob(host, github, { ...jobOptions, env })
    const defaults = {
      ...UNPROTECTED,
      'anthropic-api-key': API_KEY,
      'claude-path': CLAUDE,
      prompt: 'Do the chore.',
      'allowed-tools': 'Bash',
    }
    return { ...created, use: (inputs) => created.use({ ...defaults, ...inputs }) }
  }
  return { host, model, github, job, use: (inputs, jobOptions) => job(jobOptions).use(inputs) }
}

/** For tests of the action in a repository with a remote. Each run is a new job on a fresh machine. */
export async function setUpRepository(script: Script, files?: Files): Promise<RepositoryWorld> {
  const world = await setUpAction(script)
  const { host, github } = world
  if (files) host.commit(files)
  const origin = (github.origin = createOrigin(host, github))
  let runId = 100
  const start: RepositoryWorld['start'] = (
    event,
    inputs,
    { machine = origin.checkOut(), env, ...options } = {},
  ) => {
    const jobOptions = { event, runId: runId++, env: { ...machine.env, ...env }, ...options }
    return Object.assign(world.use({ prompt: '', ...inputs }, jobOptions), { machine })
  }
  const run: RepositoryWorld['run'] = async (event, inputs, options) => {
    const { done, machine } = start(event, inputs, options)
    return { ...(await done), machine }
  }
  return { ...world, origin, start, run }
}

/** The same, with pull request 7 from the branch `feature`. */
export async function withPull(
  script: Script,
  files?: Files,
  branchFiles: Files = { 'feature.txt': 'half\n' },
): Promise<RepositoryWorld & { pull: Pull }> {
  const world = await setUpRepository(script, files)
  world.origin.commit('feature', branchFiles)
  return { ...world, pull: world.github.addPull('feature', { number: 7 }) }
}

/** The first thing that the agent was told, which is its task. */
export function taskOf(request: ModelRequest): string {
  const { content } = present(request.body.messages[0], 'a first message')
  return typeof content === 'string' ? content : present(content.at(-1)?.text, "the task's text")
}

/** A model for many tasks at once: `scripts(task)` gives the replies for that task's turns. */
export const byTask =
  (scripts: (task: string) => (Reply | Responder)[]): Responder =>
  (request) => {
    const replies = scripts(taskOf(request))
    const turn = request.body.messages.filter(({ role }) => role === 'assistant').length
    const reply = present(replies[Math.min(turn, replies.length - 1)], 'a scripted reply')
    return typeof reply === 'function' ? reply(request) : reply
  }

/**
 * A `claude` for what the real one cannot be made to do. Each attempt runs the next bash script,
 * the last one from then on, in which `claude "$@"` is the real CLI.
 */
export function fakeClaude(host: Host, ...scripts: string[]): string {
  const path = join(host.root, 'fake-claude')
  const cases = scripts.map(
    (script, index) => `${index < scripts.length - 1 ? index + 1 : '*'})\n${script}\n;;`,
  )
  const body = `echo >>"$0.runs"\ncase $(($(wc -l <"$0.runs"))) in\n${cases.join('\n')}\nesac`
  writeFileSync(path, `#!/bin/bash\n${body}\n`, { mode: 0o755 })
  return path
}

export const REAL = 'exec claude "$@"'

export const endings = (manifest: Manifest): (string | null)[] =>
  manifest.attempts.map(({ ended }) => ended)

/** The newest thing that the agent was told by the user's side, in one request. */
export const lastTold = (request: ModelRequest): string =>
  JSON.stringify(
    present(
      request.body.messages.findLast(({ role }) => role === 'user'),
      "a user's message",
    ).content,
  )

/** The agent's own earlier turns, in one request. */
export const earlierTurns = (request: ModelRequest): string =>
  JSON.stringify(request.body.messages.filter(({ role }) => role === 'assistant'))

/**
 * A shell command that waits until Claude Code has saved the very turn that runs it. The command
 * alone proves nothing: a record that the call started is written ahead of the conversation.
 */
export const SAVED = `until grep -hs '"type":"assistant".*}$' ~/.claude/projects/*/*.jsonl | grep -q 'until grep'; do sleep 0.02; done`

/** A shell command that says that it has begun, and then takes for ever. */
export const LONG_COMMAND = `${SAVED}; echo $$ > ../tool.pid; sleep 600`

/** A shell command that says that it waits, and ends when the test writes ../go. */
export const GATE = 'touch ../waiting; until [ -e ../go ]; do sleep 0.05; done'

export const toolPid = (host: Host): number | false =>
  host.has('../tool.pid') && Number(host.read('../tool.pid'))

export const manifestOf = ({ outputs }: ActionResult): Manifest | null =>
  filesIn(present(outputs['output-dir'], 'the output directory')).manifest()

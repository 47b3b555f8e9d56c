// `longhaul doctor`: reads the repository's workflows, and makes a dry run with their inputs.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, relative } from 'node:path'
import type { ForgeContext } from '../forge/job-context.js'
import { repositoryAround } from '../git/repo-state.js'
import { prepareJob } from '../job/job.js'
import { parseInputs } from '../options/parse-inputs.js'
import {
  BadInput,
  given,
  Problems,
  problemsOf,
  type RawInputs,
  readSettings,
} from '../options/settings.js'
import { Job } from '../record/job.js'
import { readListedTasks } from '../request/from-tasks-file.js'
import { specFor, taskAsSet } from '../request/new-task.js'
import { type Environment, findProgram } from '../system/environment.js'
import { namesIn } from '../system/files.js'
import { readTextFile } from '../system/text-file.js'
import { outcomeOf } from '../task/ending-view.js'
import { counted } from '../task/text.js'
import type { Invocation } from './command-line.js'
import { DOCTOR_INPUTS } from './commands.js'
import { checkWorkflow } from './init/check-workflow.js'
import { commandObstacles } from './init/isolation-obstacles.js'
import { detectToolchains, inputsFor } from './init/toolchains.js'
import { readWorkflow, WORKFLOWS } from './init/workflow-file.js'
import { hasCommit } from './requirements.js'
import { runToEnd } from './run-job.js'
import { complain, print, sanitize } from './terminal.js'

const say = (line: string): void => {
  print(`${sanitize(line)}\n`)
}

export async function doctor(invocation: Invocation, environment: Environment): Promise<number> {
  const { flags, problems } = invocation
  readSettings(flags, problems)
  problems.throwIfAny()
  const cwd = process.cwd()
  const root = repositoryAround(cwd) ?? cwd
  const named = given(flags, 'workflow')
  const steps: RawInputs[] = []
  let failures = 0
  const fail = (text: string): void => {
    failures++
    say(`problem: ${text}`)
  }
  for (const path of named === undefined ? workflowsIn(root, cwd) : [named]) {
    try {
      for (const step of checkWorkflow(readWorkflow(path), root)) {
        const ofFiles = await fileProblems(step.inputs, root, environment)
        const unsure = ofFiles.filter(
          (text) => step.mayMakeFiles && /does not exist|no such|^claude-path/i.test(text),
        )
        const mistakes = [...step.problems, ...ofFiles.filter((text) => !unsure.includes(text))]
        if (mistakes.length === 0) say(`ok: ${path}: no mistake was found.`)
        for (const text of mistakes) fail(`${path}: ${text}`)
        for (const text of [
          ...step.notes,
          ...unsure.map((one) => `unless an earlier step makes it: ${one}`),
        ])
          say(`note: ${path}: ${text}`)
        steps.push(step.inputs)
      }
    } catch (error) {
      if (named !== undefined) throw error
      problemsOf(error).forEach(fail)
    }
  }
  if (steps.length === 0) {
    if (named !== undefined)
      throw new BadInput(`${named} has no step that uses Longhaul. Name another.`)
    say('note: No workflow uses Longhaul. `longhaul init` writes one.')
    // The guesses belong together: a detected `setup` may not suit a `verify` that was given.
    const isGiven = (given(flags, 'setup') ?? given(flags, 'verify')) !== undefined
    const guessed = isGiven ? {} : inputsFor(detectToolchains(root))
    if (given(flags, 'isolation') !== 'off')
      commandObstacles(root, { ...guessed, ...flags }).forEach(fail)
    steps.push(guessed)
  }
  if (!findProgram('git', environment)) fail('git is not on PATH. Install it.')
  else if (!(await hasCommit({ projectDir: root }, environment)))
    say(`note: ${root} is not a git repository with a commit, which patches and branches need.`)

  const trials = steps.map((inputs) => forTrial(inputs, flags))
  for (const raw of new Map(trials.map((trial) => [JSON.stringify(trial), trial])).values()) {
    const result = await dryRun(raw, root, environment).catch((error: unknown) => {
      if (!(error instanceof BadInput)) throw error
      error.problems.forEach(fail)
    })
    if (result === 'cancelled') return 1
    if (result === 'failed') failures++
  }
  say(failures === 0 ? '\nNothing is lacking.' : `\n${counted(failures, 'check')} failed.`)
  return failures === 0 ? 0 : 1
}

/** Reads the files that a step names, as the action does. */
async function fileProblems(
  raw: RawInputs,
  cwd: string,
  environment: Environment,
): Promise<string[]> {
  const [origin, problems] = [{ cwd, environment }, new Problems()]
  // Only a path inside the repository is the same here as on the runner.
  const claudePath = raw['claude-path']?.startsWith('./') ? raw['claude-path'] : undefined
  const inputs = await parseInputs({ ...raw, 'claude-path': claudePath }, origin, problems)
  await readListedTasks(inputs, origin, problems, (message) => say(`note: ${message}`))
  return problems.messages
}

function workflowsIn(root: string, cwd: string): string[] {
  const folder = join(root, WORKFLOWS)
  return namesIn(folder)
    .filter((name) => /\.ya?ml$/.test(name))
    .map((name) => relative(cwd, join(folder, name)))
    .filter((path) => /uses:.*longhaul/i.test(readTextFile(path, 8)))
}

/** A workflow's `claude-path` is a path on its runner. Flags outrank the workflow. */
const forTrial = (inputs: RawInputs, flags: RawInputs): RawInputs =>
  Object.fromEntries(
    DOCTOR_INPUTS.map(({ name }) => [
      name,
      flags[name] ?? (name === 'claude-path' ? undefined : inputs[name]),
    ]),
  )

async function dryRun(
  raw: RawInputs,
  cwd: string,
  environment: Environment,
): Promise<'passed' | 'failed' | 'cancelled'> {
  const problems = new Problems()
  const inputs = await parseInputs({ ...raw, 'dry-run': 'true' }, { cwd, environment }, problems)
  problems.throwIfAny()
  const mayMeetOthers = await hasCommit(inputs, environment)
  const candidates = [
    { task: { ...taskAsSet('prompt', specFor('doctor', inputs, 'none')), mayMeetOthers } },
  ]
  const directory = mkdtempSync(join(tmpdir(), 'longhaul-doctor-'))
  try {
    const job = Job.create(join(directory, 'task'), inputs.settings)
    const prepare = (context: ForgeContext): Promise<unknown> =>
      prepareJob(job, candidates, inputs.settings, context, () => Promise.resolve(undefined))
    const { exitCode, tasks } = await runToEnd(job, environment, [], 'log-only', prepare)
    if (tasks.some(({ state }) => outcomeOf(state)?.status === 'cancelled')) return 'cancelled'
    return exitCode === 0 ? 'passed' : 'failed'
  } finally {
    try {
      rmSync(directory, { recursive: true, force: true })
    } catch {
      // Some tools, such as Go, leave folders that may not be written.
      complain(`${directory} could not be removed. Remove it yourself.`)
    }
  }
}

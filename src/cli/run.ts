import type { ForgeContext } from '../forge/job-context.js'
import { repositoryAround } from '../git/repo-state.js'
import { prepareJob } from '../job/job.js'
import { hasPrompt, isBatch, parseInputs } from '../options/parse-inputs.js'
import { given } from '../options/settings.js'
import type { TaskSpec } from '../options/task-spec.js'
import type { ListedTask } from '../options/tasks-file.js'
import { takeCheckout } from '../record/directory/lock.js'
import { readListedTasks } from '../request/from-tasks-file.js'
import { amend, specFor, taskAsSet } from '../request/new-task.js'
import type { Environment } from '../system/environment.js'
import { type Invocation, isOn } from './command-line.js'
import { createJobDirectory } from './fleet.js'
import {
  checkDelivery,
  checkRepository,
  findPrograms,
  hasCommit,
  readCheckpointKeys,
} from './requirements.js'
import { runToEnd } from './run-job.js'
import { complain } from './terminal.js'

export async function run(invocation: Invocation, environment: Environment): Promise<number> {
  const { flags, problems } = invocation
  const output = isOn(invocation, 'json') ? 'json' : 'log'
  const claudePath = findPrograms(given(flags, 'claude-path'), environment, problems)
  const keys = readCheckpointKeys(environment, problems)
  const origin = { cwd: process.cwd(), environment }
  const inputs = await parseInputs(flags, origin, problems)
  const { settings } = inputs
  const isList = isBatch(settings)
  checkDelivery(settings, problems)
  const listed = await readListedTasks(inputs, origin, problems, complain)
  if (!isList && !hasPrompt(flags) && !settings.dryRun) {
    problems.add('prompt', 'there is no task. Give `prompt`, `prompt-file` or `tasks-file`.')
  }
  if (isList || settings.deliver === 'branch' || settings.base !== undefined) {
    await checkRepository(inputs, environment, problems)
  }
  problems.throwIfAny()

  const name = settings.name ?? (isList ? 'batch' : 'task')
  const specs = isList ? listed.map(onLocalBranch) : [specFor(name, inputs, 'none')]
  const root = isList || settings.dryRun ? undefined : repositoryAround(inputs.projectDir)
  const isShared =
    isOn(invocation, 'detach') || settings.dryRun || (root !== undefined && !takeCheckout(root))
  const mayMeetOthers = isShared && (await hasCommit(inputs, environment))
  const candidates = specs.map((spec) => ({
    task: { ...taskAsSet(isList ? 'list' : 'prompt', spec), mayMeetOthers },
  }))
  const job = createJobDirectory(invocation, name, inputs, environment)
  const prepare = (context: ForgeContext): Promise<unknown> =>
    prepareJob(job, candidates, settings, context, () => Promise.resolve(claudePath))
  return (await runToEnd(job, environment, keys, output, prepare)).exitCode
}

/** A tasks file may serve the action too, so what is a pull request there is a branch here. */
function onLocalBranch(listed: ListedTask): TaskSpec {
  const deliver = listed.settings.deliver === 'none' ? 'none' : 'branch'
  // A dry run finishes no work that another task could start from.
  const needs = listed.settings.dryRun ? undefined : listed.needs
  return amend(specFor(listed.name, listed, deliver), { target: { deliver, needs } })
}

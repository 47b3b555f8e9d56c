import { existsSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { isolateAgain } from '../job/isolation.js'
import {
  hasPrompt,
  readPrompt,
  readResources,
  withInputs,
  withMask,
} from '../options/parse-inputs.js'
import { BadInput, given, readSettings, storable } from '../options/settings.js'
import { readTask } from '../record/directory/directory-format.js'
import { Mailbox } from '../record/directory/mailbox.js'
import { TaskDirectory } from '../record/directory/task-directory.js'
import { Job } from '../record/job.js'
import { reopenTask } from '../request/from-directory.js'
import { type Environment, findProgram } from '../system/environment.js'
import { outcomeOf } from '../task/ending-view.js'
import { approvalRequest, waitingPlan } from '../task/plan.js'
import { windingUpAt } from '../work/workspace-task.js'
import { type Invocation, isOn } from './command-line.js'
import { locateTask } from './fleet.js'
import { findPrograms, readCheckpointKeys } from './requirements.js'
import { runToEnd } from './run-job.js'
import { complain, printAside } from './terminal.js'

const FOR_CHECKPOINTS = ['out', 'working-directory', 'deliver', 'branch-prefix']

/** A file, or an unpacked artifact. A task's own directory holds a checkpoint too. */
const isCheckpoint = (path: string): boolean =>
  statSync(path, { throwIfNoEntry: false })?.isFile() === true ||
  (existsSync(join(path, 'checkpoint.bin')) && !new TaskDirectory(path).holdsTask())

export async function resume(invocation: Invocation, environment: Environment): Promise<number> {
  const { flags, problems } = invocation
  const isApproval = invocation.name === 'approve'
  if (!isApproval && isCheckpoint(invocation.directory)) {
    return (await import('./resume-checkpoint.js')).resumeCheckpoint(invocation, environment)
  }
  const output = isOn(invocation, 'json') ? 'json' : 'log'
  const keys = readCheckpointKeys(environment, problems)
  for (const name of FOR_CHECKPOINTS.filter((flag) => given(flags, flag))) {
    problems.add(
      `--${name}`,
      'is for a checkpoint. In a directory, it was settled when the task was created.',
    )
  }
  problems.throwIfAny()
  const directory = new TaskDirectory(locateTask(invocation.directory, environment))
  const { spec: before, state } = readTask(directory)
  if (given(flags, 'setup') && state.work.baseline) {
    problems.add('--setup', 'runs only before the first attempt. Run the command by hand.')
  }

  const changes = readSettings(flags, problems)
  const cwd = process.cwd()
  const plan = waitingPlan(state)
  if (isApproval && !plan)
    throw new BadInput(
      'no plan of this task waits for approval. `longhaul status` shows where it stands.',
    )
  const approval = { by: environment.USER ?? 'The user', note: invocation.text }
  const prompt = hasPrompt(flags) ? await readPrompt(flags, changes, [cwd], problems) : undefined
  const words = isApproval && plan ? approvalRequest(plan, approval).words : prompt
  const found = await readResources(changes, before.projectDir, { cwd, environment }, problems)
  const earlier = before.claudePath ?? state.machine.claudePath
  const kept = found.claudePath ?? (earlier && findProgram(earlier, environment))
  const claudePath = findPrograms(kept, environment, problems)
  problems.throwIfAny()

  const spec = {
    ...withMask(withInputs(before, storable(flags)), before.inputs.mask),
    claudePath,
    hasCheckpoints: keys.length > 0,
    mcpConfigs: (changes.mcpConfig === undefined ? before : found).mcpConfigs,
    patterns: (changes.patternsFile === undefined ? before : found).patterns,
  }
  const job = Job.around(directory, spec.settings)
  const { exitCode } = await runToEnd(job, environment, keys, output, async (context) => {
    new Mailbox(directory).clearStop()
    const warning = await isolateAgain(job, job.openTask(directory, context), spec)
    const task = job.openTask(directory, context)
    await reopenTask(windingUpAt(task, context.cancel), spec, words).finally(async () => {
      if (words !== undefined) await task.sandbox.close()
    })
    if (isApproval) task.apply({ kind: 'plan-approved', by: approval.by })
    if (warning) task.warn(warning)
    const missing = state.machine.secretNames.filter((name) => !environment[name])
    if (outcomeOf(task.state)) printAside('The task is completed. Give --prompt to follow it up.\n')
    else if (missing.length > 0) {
      complain(
        `not set any more: ${missing.join(', ')}. Such a value stays redacted only if it has turned up before. Set it again, or give it to --mask.`,
      )
    }
  })
  Job.open(dirname(directory.path))?.writeBatchFile()
  return exitCode
}

import { join } from 'node:path'
import type { Pull } from '../forge/github/pulls.js'
import type { GitHubContext } from '../forge/job-context.js'
import { ALL_INPUTS, ISOLATION_INPUTS } from '../options/inputs.js'
import { type ParsedInputs, withMask } from '../options/parse-inputs.js'
import type { TaskSpec } from '../options/task-spec.js'
import type { Checkpoint } from '../record/checkpoint/format.js'
import type { Continuation } from '../record/checkpoint/restore.js'
import { type Outcome, skipped } from '../task/outcome.js'
import { requireCheckout } from '../work/repository.js'
import { FORK_REFUSED } from './authorize.js'
import type { NewTask } from './new-task.js'

/**
 * The spec of a checkpoint's task, under the inputs of `now`. `root` is the top of the repository.
 * Throws if an input that held a credential is not given again.
 */
export function specFromCheckpoint(
  checkpoint: Checkpoint,
  now: ParsedInputs,
  root: string,
): TaskSpec {
  const missing = checkpoint.withheld.filter((name) => now.inputs[name] === undefined)
  if (missing.length > 0) {
    throw new Error(
      `A checkpoint never holds a credential, so it lacks the task's ${missing.map((name) => `\`${name}\``).join(' and ')}. Give that here too.`,
    )
  }
  const { identity, target, prompt, inputs } = checkpoint
  return {
    ...withMask({ ...now, inputs: { ...inputs, ...now.inputs } }, inputs.mask),
    identity,
    target,
    prompt,
    projectDir: join(root, checkpoint.subdirectory),
    mcpConfigs: (now.inputs['mcp-config'] === undefined ? checkpoint : now).mcpConfigs,
    patterns: (now.inputs['patterns-file'] === undefined ? checkpoint : now).patterns,
  }
}

export const closedPull = ({ number, isOpen }: Pull): Outcome | undefined =>
  isOpen
    ? undefined
    : skipped('closed', `Pull request #${number} is closed. Reopen it, or open an issue.`)

/**
 * A task that this workflow does not set itself, as its checkpoint describes it. The task's own
 * inputs stand, unless a person has delegated it anew, to the workflow as that is now.
 */
export async function taskFromCheckpoint(
  { forge, sandbox }: GitHubContext,
  continuation: Continuation,
  now: ParsedInputs,
  isDelegatedAnew: boolean,
): Promise<Pick<NewTask, 'spec' | 'continuation' | 'isUntrusted' | 'pull' | 'outcome'>> {
  const { checkpoint } = continuation
  const { target, work, subdirectory } = checkpoint
  const place = { cwd: now.projectDir, spawner: sandbox }
  const root = work || subdirectory ? (await requireCheckout(place)).root : now.projectDir
  // The action cannot tell an input that was left out from one that was given its default.
  const changes = Object.entries(now.inputs).filter(
    ([name, value]) =>
      ['mask', ...ISOLATION_INPUTS].includes(name) ||
      (ALL_INPUTS.find((input) => input.name === name)?.default !== value &&
        (isDelegatedAnew || !isSetIn(checkpoint, name))),
  )
  const spec = specFromCheckpoint(checkpoint, { ...now, inputs: Object.fromEntries(changes) }, root)
  const task = { spec, continuation, isUntrusted: target.isUntrusted, pull: undefined }
  const number = target.pull ?? target.about
  if (number === undefined) return task
  const pull = await forge.pulls.get(number)
  const isBarred = pull.fork && !spec.settings.allowForks
  return { ...task, pull, outcome: isBarred ? FORK_REFUSED : closedPull(pull) }
}

const isSetIn = ({ inputs, mcpConfigs, patterns }: Checkpoint, input: string): boolean =>
  input in inputs ||
  (input === 'mcp-config' && mcpConfigs.length > 0) ||
  (input === 'patterns-file' && patterns.length > 0)

// What the command checks beyond its inputs, before it creates anything.
import type { CheckpointKey } from '../forge/job-context.js'
import { findCommit } from '../git/git.js'
import type { ParsedInputs } from '../options/parse-inputs.js'
import { given, type Problems, type Settings } from '../options/settings.js'
import { checkpointKey, isNone } from '../options/values.js'
import { createSandbox } from '../sandbox/sandbox.js'
import { type Environment, findProgram } from '../system/environment.js'
import { newTag } from '../system/stop-processes.js'
import { TMUX_REMEDY } from '../tmux/server.js'

export const KEY_VARIABLE = 'LONGHAUL_CHECKPOINT_KEY'

/** Checks that tmux is there, and finds Claude Code on PATH unless another one was chosen. */
export function findPrograms(
  chosen: string | undefined,
  environment: Environment,
  problems: Problems,
): string | undefined {
  if (!findProgram('tmux', environment)) problems.add('tmux', `it is not on PATH. ${TMUX_REMEDY}`)
  if (chosen !== undefined) return chosen
  const found = findProgram('claude', environment)
  if (!found) {
    problems.add(
      'claude',
      'it is not on PATH. Run `npm install -g @anthropic-ai/claude-code`, or give --claude-path.',
    )
  }
  return found
}

/** The command has its directory to go on from, so it writes a checkpoint only under a key that is given. */
export function readCheckpointKeys(environment: Environment, problems: Problems): CheckpointKey[] {
  const key = given(environment, KEY_VARIABLE)
  const value = key && !isNone(key) && problems.check(KEY_VARIABLE, () => checkpointKey(key))
  return value ? [{ value }] : []
}

/** The command has no remote to open a pull request on. */
export function checkDelivery({ deliver: mode }: Settings, problems: Problems): void {
  if (mode === 'pull-request') {
    problems.add(
      'deliver',
      'only the action opens pull requests. Use `branch`, and push it yourself.',
    )
  }
}

export async function hasCommit(
  { projectDir }: Pick<ParsedInputs, 'projectDir'>,
  environment: Environment,
): Promise<boolean> {
  const place = { cwd: projectDir, spawner: createSandbox(environment, newTag()) }
  return (await findCommit(place, 'HEAD').catch(() => undefined)) !== undefined
}

/** Checks that there is a repository, which a task needs for a branch or a work tree of its own. */
export async function checkRepository(
  { settings: { base }, projectDir }: ParsedInputs,
  environment: Environment,
  problems: Problems,
): Promise<void> {
  const place = { cwd: projectDir, spawner: createSandbox(environment, newTag()) }
  if (!(await hasCommit({ projectDir }, environment))) {
    problems.add(
      'working-directory',
      `${projectDir} is not a git repository with a commit, which branches and batches need. Run \`git init\` and commit, or choose another.`,
    )
  } else if (base !== undefined && !(await findCommit(place, base))) {
    problems.add('base', `there is no branch or commit ${base}. Check its name.`)
  }
}

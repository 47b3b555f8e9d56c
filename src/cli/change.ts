import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { tryGit } from '../git/git.js'
import { repositoryAround } from '../git/repo-state.js'
import { BadInput } from '../options/settings.js'
import { takeCheckout } from '../record/directory/lock.js'
import { createSandbox } from '../sandbox/sandbox.js'
import type { Environment } from '../system/environment.js'
import { sizeOf } from '../system/files.js'
import type { ProgramResult } from '../system/program.js'
import { newTag } from '../system/stop-processes.js'
import { oneLine } from '../task/text.js'
import type { Invocation } from './command-line.js'
import { manifestOf, openDirectory } from './open-task.js'
import { complain, print } from './terminal.js'

// `longhaul diff` and `longhaul apply`.

/** The path of the task's patch, or undefined if it has changed nothing. `gaps` says what the patch lacks. */
function changeOf(
  invocation: Invocation,
  environment: Environment,
): { patch: string | undefined; gaps: string[] } {
  const directory = openDirectory(invocation, environment)
  const { status, changes } = manifestOf(directory)
  if (status === 'running')
    throw new Error(`the task has not ended. Wait for it: longhaul wait ${invocation.directory}`)
  if (!changes)
    throw new Error(
      'the task has no patch, as it did not start or worked outside a git repository.',
    )
  for (const { file, description } of changes.leftovers ?? [])
    complain(`${join(directory.path, file)} holds more work: the ${description}`)
  const gaps = [
    ...changes.redacted.map((path) => `a secret was redacted from ${path}.`),
    ...changes.left_out.map(({ path, why }) => `${path} is not in the patch, as ${why}.`),
    ...(changes.problem ? [changes.problem] : []),
  ]
  const patch = directory.report('patch')
  return { patch: sizeOf(patch) > 0 ? patch : undefined, gaps }
}

export function diff(invocation: Invocation, environment: Environment): number {
  const { patch, gaps } = changeOf(invocation, environment)
  if (patch) process.stdout.write(readFileSync(patch))
  gaps.forEach(complain)
  return 0
}

export async function apply(invocation: Invocation, environment: Environment): Promise<number> {
  const { patch, gaps } = changeOf(invocation, environment)
  const root = repositoryAround(process.cwd())
  if (root === undefined)
    throw new BadInput(
      'this is no git repository. Run it in the checkout that is to get the change.',
    )
  if (gaps.length > 0)
    throw new Error(
      `nothing was changed, as the patch is not the whole work: ${gaps.join(' ')} To take it all the same, pipe \`longhaul diff\` into \`git apply\`.`,
    )
  if (!takeCheckout(root))
    throw new Error(
      'nothing was changed, as a task is at work in this checkout, and would take the change for its own. Wait for it, or stop it.',
    )
  const place = { cwd: root, spawner: createSandbox(environment, newTag()) }
  const tryApply = (...flags: string[]): Promise<ProgramResult> =>
    tryGit(place, ['apply', '--whitespace=nowarn', ...flags, patch ?? ''])
  if (!patch || (await tryApply('--reverse', '--check')).exitCode === 0) {
    print(patch ? 'This checkout has the change already.\n' : 'The task has changed nothing.\n')
    return 0
  }
  const { exitCode, stderr } = await tryApply()
  if (exitCode !== 0)
    throw new Error(
      `nothing was changed, as the patch does not fit this checkout (${oneLine(stderr, 500)}). To merge it by hand, commit or stage your own changes, and run: git apply --3way ${patch}`,
    )
  print('The change is in the files, and not committed.\n')
  return 0
}

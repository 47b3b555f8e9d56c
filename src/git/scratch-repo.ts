import { mkdirSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as v from 'valibot'
import { readAgentText } from '../system/agent-files.js'
import { type Environment, without } from '../system/environment.js'
import { runProgram, type Spawner } from '../system/program.js'
import { commit as commitId } from '../task/schema.js'
import type { Alternate } from '../task/workspace.js'
import { git } from './git.js'
import { addAlternate, type Snapshots } from './snapshot-store.js'

const CONFIGS = {
  sha1: '[core]\nbare = true\n',
  sha256: '[core]\nbare = true\nrepositoryFormatVersion = 1\n[extensions]\nobjectFormat = sha256\n',
}

/**
 * A new bare repository that reads nobody's configuration or hooks. It is the only kind of place where
 * git runs with a token. `sample` is any id of the object format that it is to have.
 */
export function createEmptyRepo(
  path: string,
  sample: string,
  jobEnvironment: Environment,
): Snapshots {
  // This is all that `git init` would make, by gitrepository-layout(5), and a job needs several.
  for (const folder of ['objects/pack', 'refs/known'])
    mkdirSync(join(path, folder), { recursive: true, mode: 0o700 })
  writeFileSync(join(path, 'HEAD'), 'ref: refs/heads/main\n')
  writeFileSync(join(path, 'config'), CONFIGS[formatOf(sample)])
  // In a container the checkout belongs to another user, and git's own children take no `-c`.
  writeFileSync(join(path, '.gitconfig'), '[safe]\n\tdirectory = *\n')
  return openScratchRepo(path, jobEnvironment)
}

export function openScratchRepo(path: string, jobEnvironment: Environment): Snapshots {
  const environment = {
    ...without(jobEnvironment, /^(?:GIT_(?!SSL_|SSH)|XDG_CONFIG_HOME$|SSH_ASKPASS)/),
    HOME: path,
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_TERMINAL_PROMPT: '0',
  }
  const spawner: Spawner = { spawn: (program) => runProgram(program, environment) }
  return { cwd: path, storeDir: path, spawner }
}

/** Such a repository that borrows the objects of others. */
export function createScratchRepo(
  path: string,
  alternates: readonly Alternate[],
  /** Commits that the alternates hold whole, which need not be fetched again. */
  known: readonly [string, ...string[]],
  jobEnvironment: Environment,
): Snapshots {
  const scratch = createEmptyRepo(path, known[0], jobEnvironment)
  addAlternates(alternates, path)
  for (const commit of known) {
    // The id becomes a path, and may have been read inside a task's sandbox.
    if (!v.is(commitId, commit)) throw new Error('git has named a commit by no valid id')
    writeFileSync(join(path, knownRef(commit)), `${commit}\n`)
  }
  return scratch
}

export const knownRef = (commit: string): string => `refs/known/${commit}`

/** Found without starting git, so a ref that has been packed is missed. */
export const isKnown = (scratch: Snapshots, commit: string): boolean =>
  statSync(join(scratch.cwd, knownRef(commit)), { throwIfNoEntry: false })?.isFile() ?? false

/** Gives a commit that the scratch repository holds whole a ref, by which others can fetch it. */
export async function markKnown(scratch: Snapshots, commit: string): Promise<void> {
  if (!isKnown(scratch, commit)) await git(scratch, ['update-ref', knownRef(commit), commit])
}

export const formatOf = (commit: string): keyof typeof CONFIGS =>
  commit.length > 40 ? 'sha256' : 'sha1'

export const alternateAt = (gitDir: string): Alternate => ({
  objects: join(gitDir, 'objects'),
  shallow: join(gitDir, 'shallow'),
})

/** Lets a new repository read the alternates' objects, and tells it where their histories are cut off. */
function addAlternates(alternates: readonly Alternate[], gitDir: string): void {
  const own = alternateAt(gitDir)
  for (const { objects } of alternates) addAlternate(own.objects, objects)
  const cuts = cutsOf(alternates)
  if (cuts !== '') writeFileSync(own.shallow, cuts)
}

/** The content of `shallow` for a repository that borrows from these. */
export function cutsOf(alternates: readonly Alternate[]): string {
  const cuts = alternates.flatMap(
    ({ shallow }) => readAgentText(shallow)?.match(/^[\da-f]{40,64}\n/gm) ?? [],
  )
  return [...new Set(cuts)].join('')
}

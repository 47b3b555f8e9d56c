import { resolve } from 'node:path'
import { argv } from '../system/argv.js'
import type { Environment } from '../system/environment.js'
import type { ProgramResult, Spawner } from '../system/program.js'

const LIMIT_MS = 10 * 60 * 1000

// The agent can write the repository's configuration, so nothing named there runs if it need not.
const SETTINGS = [
  'core.hooksPath=/dev/null',
  'core.fsmonitor=false',
  'core.splitIndex=false',
  'core.untrackedCache=false',
  'core.safecrlf=false',
  // In a container the checkout belongs to another user.
  'safe.directory=*',
].flatMap((setting) => ['-c', setting])

export interface GitPlace {
  readonly cwd: string
  readonly spawner: Spawner
}

export interface GitOptions {
  readonly timeoutMs?: number
  readonly signal?: AbortSignal
  readonly input?: Buffer
  readonly stdoutPath?: string
  readonly variables?: Environment
}

export const tryGit = (
  { cwd, spawner }: GitPlace,
  args: readonly string[],
  { variables, ...options }: GitOptions = {},
): Promise<ProgramResult> =>
  spawner.spawn({
    argv: ['git', ...SETTINGS, ...args],
    cwd,
    omit: /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|\w+_PATHSPECS|DIFF_OPTS)$/,
    variables: { LC_ALL: 'C', ...variables },
    timeoutMs: LIMIT_MS,
    ...options,
  })

export async function git(
  place: GitPlace,
  args: readonly string[],
  options?: GitOptions,
): Promise<Buffer> {
  const { exitCode, stdout, stderr } = await tryGit(place, args, options)
  if (exitCode === 0) return stdout
  throw new Error(`git ${args[0] ?? ''} ${exitCode ? `failed: ${stderr.trim()}` : 'timed out'}`)
}

/** A command's output as text, without its last line break. */
export const gitLine = async (
  place: GitPlace,
  args: readonly string[],
  options?: GitOptions,
): Promise<string> => String(await git(place, args, options)).replace(/\n$/, '')

/** Undefined if the repository has no such commit. */
export async function findCommit(place: GitPlace, revision: string): Promise<string | undefined> {
  const args = argv`rev-parse --quiet --verify ${revision}^{commit}`
  const { exitCode, stdout } = await tryGit(place, args)
  return exitCode === 0 ? String(stdout).trim() : undefined
}

export const isAncestor = async (place: GitPlace, older: string, newer: string): Promise<boolean> =>
  (await tryGit(place, ['merge-base', '--is-ancestor', older, newer])).exitCode === 0

/** The merge base. Undefined where the history at hand does not reach back so far. */
export const forkPoint = (
  place: GitPlace,
  a: string,
  b: string,
  options?: GitOptions,
): Promise<string | undefined> =>
  gitLine(place, ['merge-base', a, b], options).catch(() => undefined)

/** The branch that HEAD is on. Undefined if HEAD is detached. */
export const currentBranch = (place: GitPlace): Promise<string | undefined> =>
  gitLine(place, argv`symbolic-ref --quiet HEAD`).then(
    (ref) => ref.replace(/^refs\/heads\//, ''),
    () => undefined,
  )

/** The entries of a list that git has printed with -z, as Latin-1, which keeps every byte. */
export const entriesIn = (list: Buffer): string[] =>
  list.toString('latin1').split('\0').slice(0, -1)

/**
 * Settings as the value of GIT_CONFIG_PARAMETERS, which is how git hands `-c` on to its children.
 * Anyone can read a process's arguments, and GIT_CONFIG_COUNT takes git 2.31.
 */
export const configParameters = (settings: readonly (readonly string[])[]): string =>
  settings.map((setting) => `'${setting.join('=').replaceAll("'", "'\\''")}'`).join(' ')

/** The path that `git rev-parse` gives for each question. */
export async function askPaths(place: GitPlace, questions: readonly string[][]): Promise<string[]> {
  const ask = (args: string[]): Promise<string> => gitLine(place, ['rev-parse', ...args])
  const lines = (await ask(questions.flat())).split('\n')
  // Only a path with a line break in it needs a process for each.
  const answers = lines.length === questions.length ? lines : await Promise.all(questions.map(ask))
  return answers.map((path) => resolve(place.cwd, path))
}

/** The reverse of `entriesIn`, for a command that takes -z --stdin. */
export const toEntries = (entries: Iterable<string>): Buffer =>
  Buffer.from([...entries, ''].join('\0'), 'latin1')

/** For a command that takes --stdin: the commits that `tips` have and `known` have not. */
export const rangeInput = (tips: readonly string[], known: readonly string[]): GitOptions => ({
  input: Buffer.from([...tips, ...known.map((commit) => `^${commit}`), ''].join('\n')),
})

export const packOf = (
  place: GitPlace,
  tips: readonly string[],
  known: readonly string[],
): Promise<Buffer> =>
  git(place, argv`pack-objects --quiet --revs --stdout`, rangeInput(tips, known))

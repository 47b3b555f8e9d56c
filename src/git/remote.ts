import type { Environment } from '../system/environment.js'
import { sizeOf } from '../system/files.js'
import type { ProgramResult } from '../system/program.js'
import type { GitRemote } from '../task/workspace.js'
import { findCommit, tryGit } from './git.js'
import { alternateAt, markKnown } from './scratch-repo.js'
import type { Snapshots } from './snapshot-store.js'

/** A shallow clone gets this much of another branch: enough to see where it began, most often. */
const DEPTH = 50

/** A token, and the addresses of the only hosts that may be sent it. */
export interface GitAuth {
  readonly token: string
  readonly hosts: readonly string[]
}

export interface Heads {
  readonly branches: ReadonlyMap<string, string>
  readonly defaultBranch: string | undefined
}

/** What git said when a remote refused it or could not be reached. */
export class RemoteError extends Error {}

/** A courier's way to one remote. */
export interface Connection {
  readonly scratch: Snapshots
  readonly remote: GitRemote
  readonly auth: GitAuth | undefined
  readonly signal?: AbortSignal
}

function runWithRemote(
  connection: Connection,
  command: string[],
  ...refs: string[]
): Promise<ProgramResult> {
  const { scratch, remote, auth, signal } = connection
  const origin = URL.canParse(remote.url) ? new URL(remote.url).origin : undefined
  const isOurs = auth?.hosts.some((host) => new URL(host).origin === origin)
  const basic = Buffer.from(`x-access-token:${auth?.token ?? ''}`).toString('base64')
  const config = [
    ...remote.config,
    // By default git would run itself in each lender, whose configuration the agent can write.
    ['core.alternateRefsCommand', 'true'],
    ['maintenance.auto', 'false'],
    ['gc.auto', '0'],
    ...(isOurs
      ? [
          // After a redirect, git would send the header to the new host too.
          ['http.followRedirects', 'false'],
          [`http.${origin ?? ''}/.extraHeader`, `Authorization: Basic ${basic}`],
        ]
      : []),
  ]
  // In the environment, since anyone can read a process's arguments.
  const variables = Object.fromEntries([
    ['GIT_CONFIG_COUNT', String(config.length)],
    ...config.flatMap(([key, value], index) => [
      [`GIT_CONFIG_KEY_${index}`, key],
      [`GIT_CONFIG_VALUE_${index}`, value],
    ]),
  ]) as Environment
  return tryGit(scratch, [...command, '--', remote.url, ...refs], { variables, signal })
}

async function outputOf(result: Promise<ProgramResult>): Promise<string> {
  const { exitCode, stdout, stderr } = await result
  if (exitCode === 0) return String(stdout)
  throw new RemoteError(exitCode === undefined ? 'it ran out of time' : stderr.trim())
}

export async function listHeads(connection: Connection): Promise<Heads> {
  const list = await outputOf(
    runWithRemote(connection, ['ls-remote', '--symref'], 'HEAD', 'refs/heads/*'),
  )
  const rows = list.matchAll(/^(\w+)\trefs\/heads\/(.+)$/gm)
  return {
    branches: new Map(Array.from(rows, ([, commit = '', name = '']) => [name, commit])),
    defaultBranch: /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(list)?.[1],
  }
}

/** Brings a commit into the courier. `ref` is for servers that hand out nothing by its id. */
export async function fetchCommit(
  connection: Connection,
  commit: string,
  ref?: string,
): Promise<string> {
  if (!(await findCommit(connection.scratch, commit))) {
    await fetchHistory(connection, commit).catch((error: unknown) => {
      if (ref === undefined) throw error
      return fetchHistory(connection, ref)
    })
  }
  await markKnown(connection.scratch, commit)
  return commit
}

/** In a shallow courier, this also deepens the history of a commit that it has already. */
export async function fetchHistory(connection: Connection, source: string): Promise<void> {
  const depth = sizeOf(alternateAt(connection.scratch.cwd).shallow) > 0 ? [`--depth=${DEPTH}`] : []
  await outputOf(runWithRemote(connection, ['fetch', '--quiet', '--no-tags', ...depth], source))
}

/** Never by force. */
export async function pushCommit(
  connection: Connection,
  commit: string,
  branch: string,
): Promise<void> {
  await outputOf(
    runWithRemote(connection, ['push', '--quiet', '--no-thin'], `${commit}:refs/heads/${branch}`),
  )
}

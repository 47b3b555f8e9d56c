import { sizeOf } from '../system/files.js'
import type { GitRemote } from '../task/workspace.js'
import { configParameters, findCommit, forkPoint, tryGit } from './git.js'
import { alternateAt, markKnown } from './scratch-repo.js'
import type { Snapshots } from './snapshot-store.js'

/** A shallow clone gets this much of another branch: enough to see where it began, most often. */
const DEPTH = 50

/** With this depth, git fetches all the history that there is. */
export const ALL_HISTORY = 2 ** 31 - 1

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

/** A scratch repository's way to one remote. */
export interface Connection {
  readonly scratch: Snapshots
  readonly remote: GitRemote
  readonly auth: GitAuth | undefined
  readonly signal?: AbortSignal
}

/** Runs a git command that talks to the remote, and returns what it printed. */
export async function runWithRemote(
  { scratch, remote, auth, signal }: Connection,
  command: readonly string[],
  operands: readonly string[],
  settings: readonly (readonly string[])[] = [],
): Promise<string> {
  const origin = URL.canParse(remote.url) ? new URL(remote.url).origin : undefined
  const isOurs = auth?.hosts.some((host) => new URL(host).origin === origin)
  const basic = Buffer.from(`x-access-token:${auth?.token ?? ''}`).toString('base64')
  const config = [
    ...remote.config,
    ...settings,
    // By default git would run itself in each alternate, whose configuration the agent can write.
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
  const variables = { GIT_CONFIG_PARAMETERS: configParameters(config) }
  const args = [...command, '--', remote.url, ...operands]
  const { exitCode, stdout, stderr } = await tryGit(scratch, args, { variables, signal })
  if (exitCode === 0) return String(stdout)
  throw new RemoteError(exitCode === undefined ? 'it ran out of time' : stderr.trim())
}

export async function listHeads(connection: Connection): Promise<Heads> {
  const list = await runWithRemote(connection, ['ls-remote', '--symref'], ['HEAD', 'refs/heads/*'])
  const rows = list.matchAll(/^(\w+)\trefs\/heads\/(.+)$/gm)
  return {
    branches: new Map(Array.from(rows, ([, commit = '', name = '']) => [name, commit])),
    defaultBranch: /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(list)?.[1],
  }
}

/** Brings a commit into the scratch repository. `ref` is for servers that hand out nothing by its id. */
export async function fetchCommit(
  connection: Connection,
  commit: string,
  ref?: string,
): Promise<string> {
  if (!(await findCommit(connection.scratch, commit))) {
    await fetchHistory(connection, [commit], DEPTH).catch((error: unknown) => {
      if (ref === undefined) throw error
      return fetchHistory(connection, [ref], DEPTH)
    })
  }
  await markKnown(connection.scratch, commit)
  return commit
}

const isShallow = ({ scratch }: Connection): boolean => sizeOf(alternateAt(scratch.cwd).shallow) > 0

async function fetchHistory(
  connection: Connection,
  sources: readonly string[],
  depth: number,
): Promise<void> {
  const limit = isShallow(connection) ? [`--depth=${depth}`] : []
  await runWithRemote(connection, ['fetch', '--quiet', '--no-tags', ...limit], sources)
}

/** Deepens a shallow history until two commits meet. Undefined if they have no merge base at all. */
export async function fetchMergeBase(
  connection: Connection,
  a: string,
  b: string,
): Promise<string | undefined> {
  for (const depth of [DEPTH, 1000, ALL_HISTORY]) {
    const found = await forkPoint(connection.scratch, a, b)
    if (found !== undefined || !isShallow(connection)) return found
    await fetchHistory(connection, [a, b], depth)
  }
  return forkPoint(connection.scratch, a, b)
}

/** A push to a local branch runs the checkout's hooks, which may be files of the work tree, as with husky. */
const WITHOUT_HOOKS =
  '--receive-pack=git -c core.hooksPath=/dev/null -c core.fsmonitor=false -c core.alternateRefsCommand=true -c receive.autogc=false receive-pack'

/** Pushes a commit to a branch, never by force. */
export async function pushCommit(
  connection: Connection,
  commit: string,
  branch: string,
): Promise<void> {
  const isUntrusted = connection.remote.url === connection.scratch.untrustedRoot
  await runWithRemote(
    connection,
    ['push', '--quiet', '--no-thin', ...(isUntrusted ? [WITHOUT_HOOKS] : [])],
    [`${commit}:refs/heads/${branch}`],
  )
}

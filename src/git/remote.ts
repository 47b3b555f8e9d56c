import type * as v from 'valibot'
import { argv } from '../system/argv.js'
import { sleep } from '../system/clock.js'
import { sizeOf } from '../system/files.js'
import { readJson } from '../system/json.js'
import type { GitRemote } from '../task/workspace.js'
import { configParameters, findCommit, forkPoint, gitLine, tryGit } from './git.js'
import { alternateAt, isKnown, markKnown } from './scratch-repo.js'
import { quotedPath, type Snapshots } from './snapshot-store.js'

/** A shallow clone gets this much of another branch: enough to see where it began, most often. */
const DEPTH = 50

/** With this depth, git fetches all the history that there is. */
export const ALL_HISTORY = 2 ** 31 - 1

/** A token, and the addresses of the only hosts that may be sent it. */
export interface GitAuth {
  /** An App's token is renewed, so it is asked for with each command. */
  readonly token: () => Promise<string>
  readonly hosts: readonly string[]
}

export interface Heads {
  readonly branches: ReadonlyMap<string, string>
  readonly defaultBranch: string | undefined
  /** Longhaul's own refs, by their full names. */
  readonly ownRefs: ReadonlyMap<string, string>
}

/** GitHub neither shows refs under this prefix nor runs workflows for them, and clones leave them out. */
export const OWN_REFS = 'refs/longhaul/'

/** What git said when a remote refused it or could not be reached. */
export class RemoteError extends Error {
  constructor(
    message: string,
    readonly stdout = '',
  ) {
    super(message)
  }
}

export class NoRemote extends Error {}

/** git tells a fault that passes from a refusal only in words. */
const PASSING =
  /(?:error:|HTTP) (?:5\d\d|429|408)|Could not resolve host|Failed to connect|Connection (?:re|timed)|unexpected disconnect|Empty reply|early EOF|transfer closed|bytes of body are still expected|expected flush|bad line length|Internal Server Error|Unable to determine if workflow|fatal error in commit_refs/i

const isPassing = (error: unknown): boolean =>
  error instanceof RemoteError && PASSING.test(error.message)

/** The pauses between the tries of one command. */
const PAUSES_MS = [500, 1000, 2000, 4000]

/** A scratch repository's way to one remote. */
export interface Connection {
  readonly scratch: Snapshots
  readonly remote: GitRemote
  readonly auth: GitAuth | undefined
  readonly signal?: AbortSignal
  /** Other scratch repositories, whose objects go along. */
  readonly others?: readonly Snapshots[]
}

/** Runs a git command that talks to the remote, again after a passing fault, and returns what it printed. */
export async function runWithRemote(...command: Parameters<typeof runOnce>): Promise<string> {
  const [{ signal }] = command
  for (const pauseMs of PAUSES_MS) {
    try {
      return await runOnce(...command)
    } catch (error) {
      if (!isPassing(error) || signal?.aborted) throw error
      await sleep(pauseMs, signal)
    }
  }
  return runOnce(...command)
}

async function runOnce(
  { scratch, remote, auth, signal, others = [] }: Connection,
  command: readonly string[],
  operands: readonly string[],
  settings: readonly (readonly string[])[] = [],
): Promise<string> {
  const origin = URL.canParse(remote.url) ? new URL(remote.url).origin : undefined
  const isOurs = auth?.hosts.some((host) => new URL(host).origin === origin)
  const basic = Buffer.from(`x-access-token:${(isOurs && (await auth?.token())) || ''}`).toString(
    'base64',
  )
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
  const objects = others.map(({ cwd }) => quotedPath(alternateAt(cwd).objects))
  const variables = {
    GIT_CONFIG_PARAMETERS: configParameters(config),
    GIT_ALTERNATE_OBJECT_DIRECTORIES: objects.join(':') || undefined,
  }
  const args = [...command, '--', remote.url, ...operands]
  const { exitCode, stdout, stderr } = await tryGit(scratch, args, { variables, signal })
  if (exitCode === 0) return String(stdout)
  // With --porcelain, git says on stdout why it could not push a ref.
  const rejections = Array.from(
    String(stdout).matchAll(/^!\t\S*:refs\/heads\/(\S+)\t(.*)$/gm),
    ([, name, why]) => `${name ?? ''}: ${why ?? ''}`,
  )
  const said = [stderr.trim(), ...rejections].join('\n')
  throw new RemoteError(exitCode === undefined ? 'it ran out of time' : said, String(stdout))
}

export async function listHeads(connection: Connection): Promise<Heads> {
  const list = await runWithRemote(
    connection,
    ['ls-remote', '--symref'],
    ['HEAD', 'refs/heads/*', `${OWN_REFS}*`],
  )
  const refs = Array.from(
    list.matchAll(/^(\w+)\t(refs\/.+)$/gm),
    ([, commit = '', ref = '']) => [ref, commit] as const,
  )
  const branches = refs.filter(([ref]) => ref.startsWith('refs/heads/'))
  return {
    branches: new Map(branches.map(([ref, commit]) => [ref.slice('refs/heads/'.length), commit])),
    ownRefs: new Map(refs.filter(([ref]) => ref.startsWith(OWN_REFS))),
    defaultBranch: /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(list)?.[1],
  }
}

/** Brings a commit into the scratch repository. `ref` is for servers that hand out nothing by its id. */
export async function fetchCommit(
  connection: Connection,
  commit: string,
  ref?: string,
): Promise<string> {
  if (isKnown(connection.scratch, commit)) return commit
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
  await runWithRemote(connection, argv`fetch --quiet --no-tags ${limit}`, sources)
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

// Longhaul keeps small facts on the remote as JSON, in the message of a commit under a ref of its own.

/** Fetches and reads the commit of such a ref. Undefined if there is none, or its message is not of that shape. */
export async function readOwnRef<T extends object>(
  connection: Connection,
  ref: string,
  commit: string | undefined,
  shape: v.GenericSchema<unknown, T>,
): Promise<{ message: T; parent: string | undefined } | undefined> {
  if (commit === undefined) return undefined
  await fetchCommit(connection, commit, ref)
  const raw = await gitLine(connection.scratch, ['cat-file', 'commit', commit])
  const message = readJson(shape, raw.slice(raw.indexOf('\n\n')))
  return message && { message, parent: /^parent (\w+)$/m.exec(raw)?.[1] }
}

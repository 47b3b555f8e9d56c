import { argv } from '../system/argv.js'
import { Memo } from '../system/memo.js'
import {
  type Connection,
  type Heads,
  listHeads,
  OWN_REFS,
  RemoteError,
  runWithRemote,
} from './remote.js'

/** A ref and its new commit. Without a commit, the ref is deleted. */
export interface RefUpdate {
  readonly ref: string
  readonly commit?: string
  /** A lease: the ref changes only if it is at this commit, or for '' if it does not exist. */
  readonly expected?: string
}

/** How a job's tasks get to their remote. */
export interface Pushes {
  readonly listRefs: (connection: Connection) => Promise<Heads>
  readonly push: (connection: Connection, updates: readonly RefUpdate[]) => Promise<void>
}

/** A push to a local branch runs the checkout's hooks, which may be files of the work tree, as with husky. */
const WITHOUT_HOOKS =
  '--receive-pack=git -c core.hooksPath=/dev/null -c core.fsmonitor=false -c core.alternateRefsCommand=true -c receive.autogc=false receive-pack'

const isOwn = ({ ref }: RefUpdate): boolean => ref.startsWith(OWN_REFS)

function runPush(
  connection: Connection,
  updates: readonly RefUpdate[],
  ...flags: string[]
): Promise<string> {
  const leases = updates.flatMap(({ ref, expected }) =>
    expected === undefined ? [] : `--force-with-lease=${ref}:${expected}`,
  )
  const refspecs = updates.map((update) => {
    const { ref, commit = '', expected } = update
    return `${isOwn(update) && commit && expected === undefined ? '+' : ''}${commit}:${ref}`
  })
  const guard = connection.remote.url === connection.scratch.untrustedRoot ? [WITHOUT_HOOKS] : []
  return runWithRemote(
    connection,
    argv`push --quiet --porcelain --no-thin ${guard} ${leases} ${flags}`,
    refspecs,
  )
}

/** False if the remote was reached and a ref was not where its lease says. */
export const pushAllOrNone = (
  connection: Connection,
  updates: readonly RefUpdate[],
): Promise<boolean> =>
  runPush(connection, updates, '--atomic').then(
    () => true,
    (error: unknown) => {
      if (error instanceof RemoteError && /^!\t/m.test(error.stdout)) return false
      throw error
    },
  )

/** A branch is never pushed by force. A ref of Longhaul's own is, and the remote is free to refuse that one. */
export async function pushRefs(
  connection: Connection,
  updates: readonly RefUpdate[],
): Promise<void> {
  try {
    await runPush(connection, updates)
  } catch (error) {
    const report = error instanceof RemoteError ? error.stdout : ''
    const taken = Array.from(report.matchAll(/^[ *=]\t\S*:(\S+)\t/gm), ([, ref]) => ref)
    if (!updates.every((update) => isOwn(update) || taken.includes(update.ref))) throw error
  }
}

const REFUSED =
  /error: 40[13]|Authentication failed|could not read Username|Permission to .* denied|access .*not granted/i

/** What the remote says if it will take no push at all with these credentials. Nothing is sent. */
export async function pushRefusal(
  connection: Connection,
  commit: string,
): Promise<RemoteError | undefined> {
  try {
    await runWithRemote(connection, argv`push --quiet --dry-run`, [`${commit}:${OWN_REFS}trial`])
    return undefined
  } catch (error) {
    const isCertain =
      error instanceof RemoteError &&
      REFUSED.test(error.message) &&
      !/rate limit/i.test(error.message)
    return isCertain ? error : undefined
  }
}

/** The tasks that push within this time go by one listing of the remote. */
const LISTING_MS = 5000

interface Waiting {
  readonly connection: Connection
  readonly updates: readonly RefUpdate[]
  /** Is told whether a joint push has taken the updates. */
  readonly settle: (isPushed: Promise<boolean>) => void
}

/** Pushes that come up while one is under way go out together, as the next. */
export function jointPushes(): Pushes {
  const listings = new Memo<Heads>(LISTING_MS)
  let queue: Waiting[] = []
  let isBusy = false

  async function drain(): Promise<void> {
    isBusy = true
    for (let first; (first = queue[0]);) {
      const { connection } = first
      const group = queue.filter((other) => other.connection.remote.url === connection.remote.url)
      queue = queue.filter((other) => !group.includes(other))
      const others = group.slice(1).map((other) => other.connection.scratch)
      const pushing = pushRefs(
        { ...connection, others },
        group.flatMap(({ updates }) => updates),
      ).then(() => true)
      // A refusal may be about any one branch, so each is then pushed alone.
      const result = group.length > 1 ? pushing.catch(() => false) : pushing
      for (const { settle } of group) settle(result)
      await result.catch(() => undefined)
    }
    isBusy = false
  }

  return {
    listRefs: (connection) => listings.get(connection.remote.url, () => listHeads(connection)),
    async push(connection, updates) {
      try {
        const isPushed = await new Promise<boolean>((settle) => {
          queue.push({ connection, updates, settle })
          if (!isBusy) void drain()
        })
        if (!isPushed) await pushRefs(connection, updates)
      } catch (error) {
        listings.forget(connection.remote.url)
        throw error
      }
    },
  }
}

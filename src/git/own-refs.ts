import * as v from 'valibot'
import { parseJson } from '../system/json.js'
import { identityVariables, NOBODY } from './checkout.js'
import { gitLine } from './git.js'
import { type Connection, fetchCommit } from './remote.js'
import type { Snapshots } from './snapshot-store.js'

// Longhaul keeps small facts on the remote as JSON, in the message of a commit under a ref of its own.

/** `target` is what follows `git commit-tree`: any parents, and the tree. */
export const commitMessage = (
  scratch: Snapshots,
  message: object,
  target: readonly string[],
): Promise<string> =>
  gitLine(scratch, ['commit-tree', ...target], {
    input: Buffer.from(`${JSON.stringify(message)}\n`),
    variables: identityVariables(NOBODY),
  })

/** Fetches and reads the commit of such a ref. Undefined if there is none, or its message is not of that shape. */
export async function readOwnRef<Schema extends v.GenericSchema>(
  connection: Connection,
  ref: string,
  commit: string | undefined,
  schema: Schema,
): Promise<{ message: v.InferOutput<Schema>; parent: string | undefined } | undefined> {
  if (commit === undefined) return undefined
  await fetchCommit(connection, commit, ref)
  const raw = await gitLine(connection.scratch, ['cat-file', 'commit', commit])
  const parsed = v.safeParse(schema, parseJson(raw.slice(raw.indexOf('\n\n'))))
  return parsed.success
    ? { message: parsed.output, parent: /^parent (\w+)$/m.exec(raw)?.[1] }
    : undefined
}

// Finished work goes out together with a record of it, under a ref of its own. The ref is deleted
// once the pull request and the comments are in order, so a later run that finds one has only those to do.
import * as v from 'valibot'
import { identityVariables, NOBODY } from '../git/checkout.js'
import { gitLine } from '../git/git.js'
import type { RefUpdate } from '../git/push.js'
import { fetchCommit, OWN_REFS } from '../git/remote.js'
import type { Snapshots } from '../git/snapshot-store.js'
import type { TaskSpec } from '../options/task-spec.js'
import { parseJson } from '../system/json.js'
import type { RequestLink } from '../task/comment.js'
import type { TaskIdentity } from '../task/identity.js'
import { ManifestSchema } from '../task/manifest.js'
import type { PushedWork } from '../task/state.js'
import type { Branch } from '../task/workspace.js'
import type { Repository } from '../work/repository.js'
import type { WorkspaceTask } from '../work/workspace-task.js'

export const recordRef = ({ id }: TaskIdentity): string => `${OWN_REFS}undelivered/${id}`

/** Format 1 of the record: the message of a commit whose parent is the work. The names are frozen. */
const StoredRecord = v.object({
  v: v.number(),
  digest: v.string(),
  request: v.optional(v.string()),
  runUrl: v.string(),
  manifest: ManifestSchema,
})

/** The manifest is redacted already. Its part that no pull request shows is left out. */
export async function writeRecord(
  scratch: Snapshots,
  { spec, state }: Pick<WorkspaceTask, 'spec' | 'state'>,
  tip: string,
  { manifest, runUrl }: PushedWork,
): Promise<RefUpdate> {
  const shown = {
    ...manifest,
    output_tail: '',
    structured_output: null,
    analysis: null,
    permission_denials: [],
  }
  const record: v.InferInput<typeof StoredRecord> = {
    v: 1,
    digest: spec.identity.digest,
    request: state.request?.key,
    runUrl,
    manifest: shown,
  }
  const commit = await gitLine(scratch, ['commit-tree', '-p', tip, `${tip}^{tree}`], {
    input: Buffer.from(`${JSON.stringify(record)}\n`),
    variables: identityVariables(NOBODY),
  })
  return { ref: recordRef(spec.identity), commit }
}

/** The finished work that a task's branch holds, if it is what is asked for now and its delivery was cut short. */
export async function findPushedWork(
  repository: Repository,
  { identity }: TaskSpec,
  request: RequestLink | undefined,
  { tip }: Branch,
): Promise<PushedWork | undefined> {
  const ref = recordRef(identity)
  const commit = (await repository.heads()).ownRefs.get(ref)
  if (commit === undefined || tip === undefined) return undefined
  await fetchCommit(repository.connection(), commit, ref)
  const raw = await gitLine(repository.scratch, ['cat-file', 'commit', commit])
  const record = v.safeParse(StoredRecord, parseJson(raw.slice(raw.indexOf('\n\n'))))
  if (!record.success || /^parent (\w+)$/m.exec(raw)?.[1] !== tip) return undefined
  const { digest: asked, request: askedBy, manifest, runUrl } = record.output
  const isSame = asked === identity.digest && (request === undefined || request.key === askedBy)
  return isSame ? { manifest, runUrl } : undefined
}

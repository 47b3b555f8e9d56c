// Work goes out together with a record of it, under a ref of its own. The ref is deleted once the pull
// request, the checkpoint and the comments are in order, so a later run that finds one knows that the
// work is on the branch, whatever an older checkpoint says.
import * as v from 'valibot'
import { commitTree } from '../git/checkout.js'
import type { RefUpdate } from '../git/push.js'
import { OWN_REFS, readOwnRef } from '../git/remote.js'
import type { Snapshots } from '../git/snapshot-store.js'
import type { TaskSpec } from '../options/task-spec.js'
import type { PushedWork } from '../task/effects-state.js'
import type { TaskIdentity } from '../task/identity.js'
import { ManifestSchema } from '../task/manifest.js'
import { addsToTask, type StartingRequest } from '../task/request.js'
import type { Infer } from '../task/schema.js'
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
  { commit: tip, manifest, runUrl }: PushedWork,
): Promise<RefUpdate> {
  const shown = {
    ...manifest,
    output_tail: '',
    structured_output: null,
    analysis: null,
    permission_denials: [],
  }
  const record: Infer<typeof StoredRecord> = {
    v: 1,
    digest: spec.identity.digest,
    request: state.run.request?.key,
    runUrl,
    manifest: shown,
  }
  const commit = await commitTree(scratch, [`${tip}^{tree}`, tip], JSON.stringify(record))
  return { ref: recordRef(spec.identity), commit }
}

/** The work that a run has pushed without getting to its end, and whether that finishes what is asked for now. */
export async function findPushedWork(
  repository: Repository,
  { identity }: TaskSpec,
  request: StartingRequest,
): Promise<(PushedWork & { readonly isFinished: boolean }) | undefined> {
  const ref = recordRef(identity)
  const commit = (await repository.heads()).ownRefs.get(ref)
  const record = await readOwnRef(repository.connection(), ref, commit, StoredRecord)
  if (record?.parent === undefined) return undefined
  const { digest: asked, request: askedBy, manifest, runUrl } = record.message
  const isSame = asked === identity.digest && (!addsToTask(request) || request.key === askedBy)
  return {
    manifest,
    runUrl,
    commit: record.parent,
    isFinished: isSame && manifest.status === 'completed',
  }
}

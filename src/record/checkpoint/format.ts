// Format 1, decrypted: a line of JSON, then the bytes of the git pack and of each transcript file.
// The names in the JSON are frozen: fields may be added, as optional ones, and none may change.
import * as v from 'valibot'
import type { CheckpointKey } from '../../forge/job-context.js'
import { type Content, contentOf } from '../../system/content.js'
import { streamToFile } from '../../system/files.js'
import { parseJson } from '../../system/json.js'
import { commit, type Infer, texts } from '../../task/schema.js'
import { Stack } from '../../task/stack.js'
import { StoredManifest } from '../directory/manifest-file.js'
import { type PortableSpec, StoredSpec, storeSpec } from '../directory/spec-format.js'
import { FlatState, flatten } from '../flat-state.js'
import { damaged, readHeader, seal, unseal, WrongKey, wrongKey } from './encryption.js'

const CarriedWork = v.object({
  start: commit,
  own: commit,
  tip: commit,
  /** Nothing of the work is missing from the remote. */
  isPushed: v.optional(v.boolean(), false),
  /** The leftovers, as commits in the form of a stash. */
  stashes: v.optional(v.array(v.object({ commit, description: v.string() }))),
  /** If this has roots, the pack holds `start` too. */
  stack: v.optional(Stack),
})
export type CarriedWork = Infer<typeof CarriedWork>

/** All that a task needs to go on elsewhere. */
export interface Checkpoint
  extends PortableSpec, Omit<Infer<typeof Index>, 'metSecrets' | 'pack' | 'transcript'> {
  readonly seenSecrets: readonly string[]
  readonly pack: Buffer
  /** Paths start in Claude Code's folder for the project. */
  readonly transcript: readonly (Content & { readonly path: string })[]
}

const isInside = (path: string): boolean =>
  path.split('/').every((part) => /^[^\0]+$/.test(part) && part !== '..')

const size = v.pipe(v.number(), v.integer(), v.minValue(0))
/** The key vouches for the contents. What becomes a path or an argument is checked all the same. */
const Index = v.object({
  /** The inputs that held a credential, and so have to be given again. */
  withheld: texts,
  /** The working directory, from the top of the repository. */
  subdirectory: v.pipe(
    v.string(),
    v.check((path) => path === '' || isInside(path)),
  ),
  state: FlatState,
  manifest: StoredManifest,
  log: v.string(),
  metSecrets: texts,
  work: v.optional(CarriedWork),
  pack: size,
  transcript: v.array(v.object({ path: v.pipe(v.string(), v.check(isInside)), bytes: size })),
})

export function writeCheckpoint(
  file: string,
  checkpoint: Checkpoint,
  { value: key, repository }: CheckpointKey,
): Promise<void> {
  const { identity, withheld, subdirectory, state, manifest, log, work, pack, transcript } =
    checkpoint
  const index: Record<keyof typeof Index.entries, unknown> = {
    withheld,
    subdirectory,
    state: flatten(state),
    manifest,
    log,
    metSecrets: checkpoint.seenSecrets,
    work,
    pack: pack.length,
    transcript: transcript.map(({ path, size: bytes }) => ({ path, bytes })),
  }
  const line = Buffer.from(`${JSON.stringify({ ...storeSpec(checkpoint), ...index })}\n`)
  const label = { task: manifest.task_name, id: identity.id, status: manifest.status, repository }
  return streamToFile(file, seal(label, [contentOf(line), contentOf(pack), ...transcript], key))
}

/** Opens a checkpoint with the first of the keys that fits. Throws a `WrongKey` if none does. */
export function readWithAny(file: Buffer, keys: readonly CheckpointKey[]): Checkpoint {
  const isDerived = readHeader(file).header.repository !== undefined
  for (const { value, repository } of keys) {
    if (isDerived !== (repository !== undefined)) continue
    try {
      return readCheckpoint(file, value)
    } catch (error) {
      if (!(error instanceof WrongKey)) throw error
    }
  }
  if (isDerived)
    throw new WrongKey(
      'has a key that was derived from a secret which is not given here, or has been rotated since.',
    )
  if (keys.some(({ repository }) => repository === undefined)) throw wrongKey()
  throw new WrongKey('was written with a `checkpoint-key`, which is not given here.')
}

/** Throws a `BadCheckpoint` unless the file is whole. */
export function readCheckpoint(file: Buffer, key: string): Checkpoint {
  const contents = unseal(file, key)
  let offset = contents.indexOf('\n') + 1
  const json = parseJson(contents.toString('utf8', 0, offset))
  const [spec, parsed] = [v.safeParse(StoredSpec, json), v.safeParse(Index, json)]
  if (!spec.success || !parsed.success) throw damaged()
  const { metSecrets: seenSecrets, ...index } = parsed.output
  const take = (bytes: number): Buffer => contents.subarray(offset, (offset += bytes))
  const pack = take(index.pack)
  const transcript = index.transcript.map(({ path, bytes }) => ({
    path,
    ...contentOf(take(bytes)),
  }))
  const id = index.state.agent.conversation?.id
  const isOwn = ({ path }: { path: string }): boolean =>
    id !== undefined && (path === `${id}.jsonl` || path.startsWith(`${id}/`))
  if (offset !== contents.length || !transcript.every(isOwn)) throw damaged()
  return { ...spec.output, ...index, seenSecrets, pack, transcript }
}

// Format 1, unsealed: a line of JSON, then the bytes of the git pack and of each transcript file.
import * as v from 'valibot'
import type { Commits } from '../git/commits.js'
import type { Resources } from '../options/parse-inputs.js'
import type { Manifest } from '../store/manifest.js'
import { parseJson } from '../system/json.js'
import type { Commission } from '../task/identity.js'
import type { TaskState } from '../task/state.js'
import { damaged, seal, unseal } from './encryption.js'

export interface CarriedWork extends Commits {
  readonly start: string
  /** Nothing in it is missing from the remote. */
  readonly isPushed: boolean
}

/** All that a task needs to go on elsewhere. Later releases must go on reading this form. */
export interface Checkpoint extends Pick<Resources, 'mcpConfigs' | 'patterns'> {
  readonly name: string
  readonly commission: Commission
  readonly inputs: Readonly<Record<string, string>>
  /** The inputs that held a credential, and so have to be given again. */
  readonly withheld: readonly string[]
  readonly prompt: string
  /** The working directory, from the top of the repository. */
  readonly subdirectory: string
  readonly state: TaskState
  readonly manifest: Manifest
  /** It ended for a cause outside it, so its next run goes on as with a suspended one. */
  readonly isCutShort?: boolean
  readonly log: string
  readonly metSecrets: readonly string[]
  readonly work?: CarriedWork
  readonly pack: Buffer
  /** Paths start in Claude Code's folder for the project. */
  readonly transcript: readonly { readonly path: string; readonly bytes: Buffer }[]
}

const isInside = (path: string): boolean =>
  path.split('/').every((part) => /^[^\0]+$/.test(part) && part !== '..')

const size = v.pipe(v.number(), v.integer(), v.minValue(0))
const commit = v.pipe(v.string(), v.regex(/^[\da-f]{40,64}$/))

/** The key vouches for the rest. These become paths and arguments, so they are checked all the same. */
const Index = v.looseObject({
  subdirectory: v.pipe(
    v.string(),
    v.check((path) => path === '' || isInside(path)),
  ),
  state: v.looseObject({
    conversation: v.optional(v.looseObject({ id: v.pipe(v.string(), v.uuid()) })),
  }),
  work: v.optional(v.looseObject({ start: commit, own: commit, tip: commit })),
  pack: size,
  transcript: v.array(v.object({ path: v.pipe(v.string(), v.check(isInside)), bytes: size })),
})

export function writeCheckpoint(checkpoint: Checkpoint, key: string): Buffer {
  const { commission, manifest, pack, transcript } = checkpoint
  const sizes = transcript.map(({ path, bytes }) => ({ path, bytes: bytes.length }))
  const index = JSON.stringify({ ...checkpoint, pack: pack.length, transcript: sizes })
  const contents = [Buffer.from(`${index}\n`), pack, ...transcript.map(({ bytes }) => bytes)]
  const label = { task: manifest.task_name, id: commission.id, status: manifest.status }
  return seal(label, Buffer.concat(contents), key)
}

/** Throws a `BadCheckpoint` unless it is whole. It writes nothing. */
export function readCheckpoint(file: Buffer, key: string): Checkpoint {
  const contents = unseal(file, key)
  let offset = contents.indexOf('\n') + 1
  const parsed = v.safeParse(Index, parseJson(contents.toString('utf8', 0, offset)))
  if (!parsed.success) throw damaged()
  const index = parsed.output
  const take = (bytes: number): Buffer => contents.subarray(offset, (offset += bytes))
  const pack = take(index.pack)
  const transcript = index.transcript.map(({ path, bytes }) => ({ path, bytes: take(bytes) }))
  const id = index.state.conversation?.id
  const isOwn = ({ path }: { path: string }): boolean =>
    id !== undefined && (path === `${id}.jsonl` || path.startsWith(`${id}/`))
  if (offset !== contents.length || !transcript.every(isOwn)) throw damaged()
  return { ...index, pack, transcript } as unknown as Checkpoint
}

// What the tests of checkpoints in the action share.
import { unzipSync } from 'fflate'
import { type Checkpoint, readCheckpoint } from '../src/record/checkpoint/format.js'
import { piecesOf } from '../src/system/content.js'
import type { GitHub } from './github.js'
import { until } from './host.js'
import { type Manifest, parseManifest } from './manifest.js'
import { type Reply, say, usageLimit } from './model.js'
import { present } from './present.js'
import type { Artifact } from './resources.js'

export const KEY = 'a made-up checkpoint key'
const OAUTH = 'made-up-oauth-token-71c3'
export const INPUTS = {
  'checkpoint-key': KEY,
  'anthropic-api-key': '',
  'claude-code-oauth-token': OAUTH,
  'max-limit-wait': '0s',
}
export const PLAIN = { ...INPUTS, prompt: 'Do the chore.', name: 'chore' }
export const ASK = say('LONGHAUL_NEEDS_INPUT: Red or blue?')

export const soonLimit = (): Reply => usageLimit(Date.now() + 1500)
export const checkpoints = (github: GitHub): Artifact[] =>
  github.artifacts.filter(({ name }) => name.includes('checkpoint'))
export const fileIn = ({ zip }: Artifact): Buffer =>
  Buffer.from(present(unzipSync(new Uint8Array(zip))['checkpoint.bin'], 'checkpoint.bin'))
export const lastReport = (github: GitHub): Artifact['files'] =>
  present(github.artifacts.at(-1), 'an artifact').files
export const lastManifest = (github: GitHub): Manifest =>
  parseManifest(present(lastReport(github)['manifest.json'], 'manifest.json'))

/** Waits until every task of the last job may go on. */
export function untilDue(github: GitHub): Promise<boolean> {
  const manifests = Object.entries(lastReport(github)).filter(([name]) =>
    name.endsWith('manifest.json'),
  )
  const isDue = ({ resume_at: at }: Manifest) => !at || Date.parse(at) < Date.now()
  return until(() => manifests.every(([, json]) => isDue(parseManifest(json))))
}

/** By artifact, as deriving a checkpoint's key is slow by design. */
const transcripts = new WeakMap<Artifact, string>()

/** Whether the conversation in the newest checkpoint has these words. */
export function holds(github: GitHub, words: string | RegExp): boolean {
  const artifact = checkpoints(github).at(-1)
  if (!artifact) return false
  const transcript =
    transcripts.get(artifact) ?? conversationIn(readCheckpoint(fileIn(artifact), KEY))
  transcripts.set(artifact, transcript)
  return typeof words === 'string' ? transcript.includes(words) : words.test(transcript)
}

/** The main agent's transcript. */
export const conversationIn = ({ transcript }: Checkpoint): string =>
  String(Buffer.concat([...piecesOf(...transcript.slice(0, 1))]))

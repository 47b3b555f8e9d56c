// What the tests of checkpoints in the action share.
import { unzipSync } from 'fflate'
import { say, usageLimit } from './model.js'
import { until } from './host.js'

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

export const soonLimit = () => usageLimit(Date.now() + 1500)
export const checkpoints = (github) =>
  github.artifacts.filter(({ name }) => name.includes('checkpoint'))
export const fileIn = ({ zip }) => Buffer.from(unzipSync(new Uint8Array(zip))['checkpoint.bin'])
export const lastReport = (github) => github.artifacts.at(-1).files
export const lastManifest = (github) => JSON.parse(lastReport(github)['manifest.json'])

/** Waits until every task of the last job may go on. */
export function untilDue(github) {
  const manifests = Object.entries(lastReport(github)).filter(([name]) =>
    name.endsWith('manifest.json'),
  )
  return until(() =>
    manifests.every(([, json]) => !(Date.parse(JSON.parse(json).resume_at) >= Date.now())),
  )
}

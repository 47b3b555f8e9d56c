import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { PROJECT } from '../testkit/host.js'

export const KEY = 'a made-up checkpoint key'
export const ENV = { LONGHAUL_CHECKPOINT_KEY: KEY }

// A task that made one commit and one more file, and then asked "Red or blue?". Its transcript is cut
// down to the turns. Every later version must open this very file, so never write it anew.
const FIXTURES = join(PROJECT, '__tests__/fixtures/checkpoint-format-1')
export const FORMAT_1 = join(FIXTURES, 'checkpoint.bin')

/** Makes the host's empty workspace a clone of the task's repository. */
export const cloneRepository = (host) =>
  host.git('clone', '--quiet', '--branch', 'main', join(FIXTURES, 'repository.bundle'), '.')

export const isUntouched = (host) =>
  host.git('log', '--format=%s') === 'Add files\n' && !readdirSync(host.home).includes('.claude')

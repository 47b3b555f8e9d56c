// What makes a worker quick. This runs once in each.
import { readFileSync, statfsSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { syncBuiltinESMExports } from 'node:module'
import v8 from 'node:v8'
import { startFromShells } from './shells.js'

const MEMORY = '/dev/shm'

/** git makes and removes small files faster there. A container's is often tiny, and runs no programs. */
function hasRoomInMemory() {
  if (process.platform !== 'linux') return false
  const mount = new RegExp(`^\\S+ ${MEMORY} tmpfs (\\S+)`, 'm').exec(
    readFileSync('/proc/mounts', 'utf8'),
  )
  return (
    mount &&
    !mount[1].includes('noexec') &&
    statfsSync(MEMORY).bavail * statfsSync(MEMORY).bsize > 4e9
  )
}

const QUICKEST = hasRoomInMemory() ? MEMORY : tmpdir()

// Longhaul tunes V8 for a process of its own. A worker would keep those flags for all its later tests.
v8.setFlagsFromString = () => undefined
syncBuiltinESMExports()
startFromShells(QUICKEST)

/** An isolated task gets an empty /dev/shm, so a file with such tests says `@isolates` at its top. */
export function keepHostsInMemory(testPath) {
  const isolates =
    testPath.includes('/isolation/') || readFileSync(testPath, 'utf8').includes('@isolates')
  process.env.TEST_HOSTS = isolates ? tmpdir() : QUICKEST
}

// Jest's Node environment, without two costs of the context in which it runs each test file, and with
// the tests' hosts in memory.
import { readFileSync, statfsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import v8 from 'node:v8'
import { runInContext } from 'node:vm'
import { TestEnvironment } from 'jest-environment-node'
import { startGitFromShells } from './jest-git-shells.js'

/** The language's own globals, apart from those that fake timers replace. */
const BUILT_INS = `Array, Boolean, Error, Int32Array, JSON, Map, Math, Number, Object, Promise,
  RegExp, Set, String, Symbol, Uint8Array, Uint16Array, Uint32Array, WeakMap, parseInt`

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

// Longhaul tunes V8 for a process of its own. A worker would keep those flags for all its later tests.
v8.setFlagsFromString = () => undefined
startGitFromShells(hasRoomInMemory() ? MEMORY : tmpdir())

export default class extends TestEnvironment {
  constructor(config, context) {
    super(config, context)
    // An isolated task gets an empty /dev/shm, so a file with such tests says `@isolates` at its top.
    const isolates =
      'isolates' in context.docblockPragmas || context.testPath.includes('/isolation/')
    if (!isolates && hasRoomInMemory()) this.global.process.env.TEST_HOSTS = MEMORY
    // Each use of a global there is a call into Node's C++. A constant of the same name is found first.
    runInContext(`const { ${BUILT_INS} } = globalThis`, this.context)
    // A module that is loaded with this is loaded once for all the test files of a worker.
    this.global.requireOutsideJest = createRequire(import.meta.url)
  }
}

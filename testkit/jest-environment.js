// Jest's Node environment, without two costs of the context in which it runs each test file.
import { createRequire } from 'node:module'
import { runInContext } from 'node:vm'
import { TestEnvironment } from 'jest-environment-node'

/** The language's own globals, apart from those that fake timers replace. */
const BUILT_INS = `Array, Boolean, Error, Int32Array, JSON, Map, Math, Number, Object, Promise,
  RegExp, Set, String, Symbol, Uint8Array, Uint16Array, Uint32Array, WeakMap, parseInt`

export default class extends TestEnvironment {
  constructor(...args) {
    super(...args)
    // Each use of a global there is a call into Node's C++. A constant of the same name is found first.
    runInContext(`const { ${BUILT_INS} } = globalThis`, this.context)
    // A module that is loaded with this is loaded once for all the test files of a worker.
    this.global.requireOutsideJest = createRequire(import.meta.url)
  }
}

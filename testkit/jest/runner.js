// Jest's own test runner, with Node's `import` in place of Jest's sandbox. The sandbox loads every
// module again for each test file, which takes a second. Here a worker loads each module once.
import hooks from 'node:async_hooks'
import { createRequire, register } from 'node:module'
import { pathToFileURL } from 'node:url'
import circus from 'jest-circus/runner'

register('./loader.js', import.meta.url)
process.setSourceMapsEnabled(true)

const require = createRequire(import.meta.url)
const nothing = () => undefined

/** Tells the runner which test an error belongs to. They run in turn, so no promise needs a hook. */
class CurrentTest {
  run(store, callback) {
    this.store = store
    return callback()
  }
  getStore() {
    return this.store
  }
}

/** The runner keeps the state of one test file, so each file gets a new copy of it. */
function loadRunner(path) {
  delete require.cache[path]
  delete globalThis[Symbol.for('EVENT_HANDLERS')]
  const real = Object.getOwnPropertyDescriptor(hooks, 'AsyncLocalStorage')
  Object.defineProperty(hooks, 'AsyncLocalStorage', { value: CurrentTest })
  const runner = require(path)
  Object.defineProperty(hooks, 'AsyncLocalStorage', real)
  return runner
}

export default function runTestFile(globalConfig, config, _sandbox, _runtime, path, send) {
  // Jest's own knows only the source maps of the sandbox.
  delete Error.prepareStackTrace
  const runtime = {
    requireInternalModule: loadRunner,
    requireModule: require,
    unstable_shouldLoadAsEsm: () => true,
    // With a query of its own, set-up.js runs again for each test file.
    unstable_importModule: (file) => import(`${pathToFileURL(file)}?${encodeURIComponent(path)}`),
    setGlobalsForRuntime: nothing,
    enterTestCode: nothing,
    leaveTestCode: nothing,
  }
  return circus.default(globalConfig, config, { global: globalThis }, runtime, path, send)
}

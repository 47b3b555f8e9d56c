// Once a flag has changed, V8 refuses precompiled code, also that of Node's own modules. So each is set late.
import { setFlagsFromString } from 'node:v8'
import { saveCodeCache } from './code-cache.js'

/**
 * By default, garbage may grow to three times the live heap before it is collected. A monitor lives for
 * hours beside the agent's builds and tests, which need that memory more.
 */
export function keepHeapSmall(): void {
  setTimeout(() => {
    setFlag('--heap-growing-percent=20')
  }, 2000).unref()
}

/**
 * The HTTP parser behind `fetch` is WebAssembly. Optimising it costs more than all of a step's
 * requests, and the process would wait for that at its end.
 */
export function skipWasmOptimiser(): void {
  setFlag('--wasm-tiering-budget=2000000000')
}

function setFlag(flag: string): void {
  saveCodeCache()
  setFlagsFromString(flag)
}

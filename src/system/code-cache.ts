// Keeps V8's compiled code for the files of dist/, so that a start need not compile them again.
import fs from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { cachedDataVersionTag } from 'node:v8'
import { Script } from 'node:vm'
import { isWithin } from './paths.js'
import Module, { createRequire } from 'node:module'

const BUNDLE = dirname(fileURLToPath(import.meta.url))

/** Beside the code, which isolation keeps read-only. Nobody can write the cache who could not rewrite the code. */
const FOLDER = join(BUNDLE, '.cache')

/** By the path of its cache file. */
const unsaved = new Map<string, Script>()

type Compile = (this: Module, source: string, filename: string, ...rest: unknown[]) => unknown

/** Applies to all that is loaded from now on. A copy of Longhaul inside `workspace` is the agent's to change, and gets no cache. */
export function useCodeCache(workspace: string): void {
  if (isWithin(BUNDLE, workspace)) return
  // Node has `enableCompileCache` for this from version 22.8 on.
  const loader = Module.prototype as Module & { _compile: Compile }
  const { _compile: compile } = loader
  loader._compile = function (source, filename, ...rest) {
    if (dirname(filename) !== BUNDLE) return compile.call(this, source, filename, ...rest)
    const load = compiled(source, filename).runInThisContext() as (...names: unknown[]) => unknown
    return load(this.exports, createRequire(filename), this, filename, BUNDLE)
  }
  process.on('exit', saveCodeCache)
}

function compiled(source: string, filename: string): Script {
  // V8 itself compares only the length of the source, so the name tells one build from the next.
  const version = `${fs.statSync(filename).ctimeMs}-${cachedDataVersionTag()}`
  const path = join(FOLDER, `${basename(filename)}-${version}`)
  const cachedData = fs.existsSync(path) ? fs.readFileSync(path) : undefined
  const script = new Script(Module.wrap(source), { filename, cachedData })
  if (script.cachedDataRejected !== false) unsaved.set(path, script)
  return script
}

/** The later this is called, the more functions have been compiled. It must come before a V8 flag changes. */
export function saveCodeCache(): void {
  try {
    for (const [path, script] of unsaved) {
      if (fs.mkdirSync(FOLDER, { recursive: true, mode: 0o755 }))
        fs.writeFileSync(join(FOLDER, '.gitignore'), '*\n')
      fs.writeFileSync(`${path}.${process.pid}`, script.createCachedData(), { mode: 0o644 })
      fs.renameSync(`${path}.${process.pid}`, path)
    }
  } catch {
    // An installation that this user cannot write goes without.
  }
  unsaved.clear()
}

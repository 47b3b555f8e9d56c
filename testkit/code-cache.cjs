// Preloaded into the tests' Node processes. It keeps V8's compiled code for the files of dist/, which
// a thousand short processes would otherwise each compile again.
const fs = require('node:fs')
const Module = require('node:module')
const { dirname, join, relative } = require('node:path')
const v8 = require('node:v8')
const { Script } = require('node:vm')

const DIST = join(__dirname, '..', 'dist')
const CACHE = join(__dirname, '..', 'node_modules', '.cache', 'dist')

// What the product starts does not get it.
delete process.env.NODE_OPTIONS

const unsaved = new Map()
const compile = Module.prototype._compile
Module.prototype._compile = function (source, filename, ...rest) {
  if (!filename.startsWith(DIST)) return compile.call(this, source, filename, ...rest)
  // V8 compares only the length of the source, so the name tells one build from the next.
  const version = `${fs.statSync(filename).mtimeMs}-${v8.cachedDataVersionTag()}`
  const path = join(CACHE, `${relative(DIST, filename)}-${version}`)
  const cachedData = fs.existsSync(path) ? fs.readFileSync(path) : undefined
  const script = new Script(Module.wrap(source.replace(/^#!.*/, '')), { filename, cachedData })
  if (!cachedData) unsaved.set(path, script)
  const load = script.runInThisContext()
  return load(this.exports, Module.createRequire(filename), this, filename, dirname(filename))
}

// The later the code is saved, the more of the functions it holds. It is valid only under the flags
// that were set when it was saved.
process.on('exit', save)
const { setFlagsFromString } = v8
v8.setFlagsFromString = (flags) => {
  save()
  setFlagsFromString(flags)
}

function save() {
  for (const [path, script] of unsaved) {
    unsaved.delete(path)
    try {
      fs.mkdirSync(dirname(path), { recursive: true })
      fs.writeFileSync(`${path}.${process.pid}`, script.createCachedData())
      fs.renameSync(`${path}.${process.pid}`, path)
    } catch {
      // Some tests run as a user who cannot write here.
    }
  }
}

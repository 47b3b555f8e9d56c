// Loaded into the action's steps. Every two seconds it notes what the heap holds after a collection.
const { appendFileSync } = require('node:fs')
const { setFlagsFromString } = require('node:v8')
const { runInNewContext } = require('node:vm')

setFlagsFromString('--expose-gc')
const collect = runInNewContext('gc')

setInterval(() => {
  collect()
  const mb = process.memoryUsage().heapUsed / 1e6
  appendFileSync(String(process.env.HEAP_LOG), `${process.pid} ${mb}\n`)
}, 2000).unref()

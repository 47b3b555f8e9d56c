import { dispatch } from './dispatch.js'

// A reader that goes away, as `head` does, must not take the monitor with it.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined)

// Node would otherwise take its heap apart before it ends.
process.once('beforeExit', () => process.exit())

void dispatch(process.argv.slice(2), process.env).then((code) => (process.exitCode = code))

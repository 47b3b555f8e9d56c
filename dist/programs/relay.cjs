// What Claude Code starts as Longhaul's MCP server, with `node -e`. It takes each request to the
// monitor's socket on a connection of its own, so a monitor that takes over is found too.
const { connect } = require('node:net')
const { createInterface } = require('node:readline')

// The socket is named from its folder, as a whole path could be too long for a socket's address.
const [folder = '', name = ''] = process.argv.slice(1)
process.chdir(folder)

/** @type {(id: unknown, line: string, triesLeft: number) => void} */
function ask(id, line, triesLeft) {
  let [reply, isSent] = ['', false]
  const socket = connect(name, () => {
    isSent = true
    socket.write(`${line}\n`)
  })
  socket.setEncoding('utf8').on('error', () => undefined)
  socket.on('data', (text) => (reply += text).endsWith('\n') && socket.destroy())
  socket.on('close', () => {
    if (reply.endsWith('\n')) return process.stdout.write(reply)
    if (!isSent && triesLeft > 0) return setTimeout(ask, 250, id, line, triesLeft - 1)
    const message = 'Longhaul did not answer. Try again, with less text if there was much.'
    const error = { code: -32603, message }
    return process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', id, error })}\n`)
  })
}

createInterface({ input: process.stdin })
  .on('line', (line) => {
    const { id, method } = JSON.parse(line)
    if (id !== undefined && method !== undefined) ask(id, line, 120)
  })
  .on('close', () => process.exit())

/**
 * What Claude Code starts as the MCP server: a program for `node -e` that takes each request to the
 * monitor's socket. Each gets a connection of its own, so a monitor that takes over is found too.
 * The socket is named from its folder, as a whole path could be too long for a socket's address.
 */
export const RELAY_SCRIPT = String.raw`
const [folder, name] = process.argv.slice(1)
process.chdir(folder)
const send = (line) => process.stdout.write(line + '\n')
function ask(id, line, triesLeft) {
  let [reply, isSent] = ['', false]
  const socket = require('node:net').connect(name, () => {
    isSent = true
    socket.write(line + '\n')
  })
  socket.setEncoding('utf8').on('error', () => {})
  socket.on('data', (text) => (reply += text).endsWith('\n') && socket.destroy())
  socket.on('close', () => {
    if (reply.endsWith('\n')) return send(reply.trimEnd())
    if (!isSent && triesLeft > 0) return setTimeout(ask, 250, id, line, triesLeft - 1)
    const message = 'Longhaul did not answer. Try again, with less text if there was much.'
    send(JSON.stringify({ jsonrpc: '2.0', id, error: { code: -32603, message } }))
  })
}
require('node:readline')
  .createInterface({ input: process.stdin })
  .on('line', (line) => {
    const { id, method } = JSON.parse(line)
    if (id !== undefined && method !== undefined) ask(id, line, 120)
  })
  .on('close', () => process.exit())
`

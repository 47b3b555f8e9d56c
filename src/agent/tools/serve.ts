// The way from Claude Code to the MCP server. A socket in the agent's folder can be reached from
// every sandbox, with a network of its own or without.
import { existsSync, mkdirSync, rmSync, symlinkSync } from 'node:fs'
import { createServer, type Server } from 'node:net'
import { join } from 'node:path'
import type { Task } from '../../record/task.js'
import { listen, type Listener } from '../../sandbox/proxy/listen.js'
import { errorMessage } from '../../system/errors.js'
import { withTempFolder } from '../../system/files.js'
import { readProgram } from '../../system/programs.js'
import { offeredTools, SERVER_NAME } from './table.js'

const RELAY_SCRIPT = readProgram('relay.cjs')
const SOCKET = 'tools.sock'

const MAX_CONNECTIONS = 32

/** Where one of these exists, Claude Code takes no other MCP server. */
const MANAGED_CONFIGS = ['/etc/claude-code', '/Library/Application Support/ClaudeCode'].map(
  (folder) => `${folder}/managed-mcp.json`,
)

export interface ToolServer {
  /** The server's entry for `--mcp-config`. */
  readonly config: string
  readonly close: () => Promise<void>
}

/** Undefined for a task that has no tools, which then loads and starts nothing. */
export async function serveTools(task: Task): Promise<ToolServer | undefined> {
  if (offeredTools(task).length === 0) return undefined
  try {
    const managed = MANAGED_CONFIGS.find((path) => existsSync(path))
    if (managed !== undefined) throw new Error(`${managed} allows no other MCP server`)
    return await startServer(task)
  } catch (error) {
    task.warn(`The agent works without Longhaul's tools: ${errorMessage(error)}.`)
    return undefined
  }
}

async function startServer(task: Task): Promise<ToolServer> {
  const folder = task.directory.forAgent
  const server = createServer(
    (socket) =>
      void import('./server.js')
        .then(({ answer }) => answer(task, socket))
        .catch(() => socket.destroy()),
  )
  server.maxConnections = MAX_CONNECTIONS
  const listener = await listenIn(folder, server)
  const entry = {
    command: process.execPath,
    args: ['-e', RELAY_SCRIPT, folder, SOCKET],
    env: { NODE_OPTIONS: '' },
    alwaysLoad: true,
  }
  return {
    config: JSON.stringify({ mcpServers: { [SERVER_NAME]: entry } }),
    async close() {
      await listener.close()
      rmSync(join(folder, SOCKET), { force: true })
    },
  }
}

/** A socket's address holds about 100 bytes, so the folder is reached through a short link. */
async function listenIn(folder: string, server: Server): Promise<Listener> {
  mkdirSync(folder, { recursive: true, mode: 0o700 })
  return withTempFolder('/tmp/longhaul-', async (short) => {
    symlinkSync(folder, join(short, 'to'))
    return listen(server, { socketPath: join(short, 'to', SOCKET), port: 0 })
  })
}

// Longhaul's MCP server. It runs in the monitor, where the agent cannot change its checks.
import type { Socket } from 'node:net'
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js'
import {
  CallToolRequestSchema,
  type CallToolResult,
  ListToolsRequestSchema,
} from '@modelcontextprotocol/sdk/types.js'
import { toJsonSchema } from '@valibot/to-json-schema'
import type { Task } from '../../record/task.js'
import { errorMessage } from '../../system/errors.js'
import { mapStrings } from '../../system/json.js'
import { offeredTools, SERVER_NAME } from './table.js'
import { BadCall } from './tool.js'

/** No call needs more, and the monitor must not run out of memory over one. */
const MAX_REQUEST_BYTES = 1024 * 1024

export async function callTool(task: Task, name: string, given: unknown): Promise<CallToolResult> {
  try {
    const tool = offeredTools(task).find((offered) => offered.name === name)
    if (!tool) throw new BadCall(`This task has no tool ${name}.`)
    const text = await tool.call(task, mapStrings(given, task.sanitize))
    return { content: [{ type: 'text', text }] }
  } catch (error) {
    return { isError: true, content: [{ type: 'text', text: task.sanitize(errorMessage(error)) }] }
  }
}

/** Answers the requests of one connection. All that lasts is in the task's state. */
export async function answer(task: Task, socket: Socket): Promise<void> {
  // The tools' schemas are Valibot's, which only the SDK's lower level can take.
  const { server } = new McpServer(
    { name: SERVER_NAME, version: '1' },
    { capabilities: { tools: {} } },
  )
  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: offeredTools(task).map(({ name, description, input }) => ({
      name,
      description,
      inputSchema: { ...toJsonSchema(input, { errorMode: 'ignore' }), type: 'object' },
    })),
  }))
  server.setRequestHandler(CallToolRequestSchema, ({ params }) =>
    callTool(task, params.name, params.arguments ?? {}),
  )
  await server.connect(new StdioServerTransport(socket, socket))
  socket.on('data', () => {
    if (socket.bytesRead > MAX_REQUEST_BYTES) socket.destroy()
  })
}

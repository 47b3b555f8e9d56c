// Turns the agent's actions into tool calls, and tells from a conversation which it has made.
import { bash, type Reply, say, use } from '../../testkit/model.js'
import type { Action } from './behaviours.js'
import type { Entry, ToolCall } from './conversation.js'
import { fileOf, type Line, receiptOf, textOf, type WorkRecord } from './record.js'

export interface Call {
  reply: (entries: Entry[]) => Reply
  /** Whether the entry shows that this call need not be made again. */
  isShownBy: (entry: Entry) => boolean
  /** The line that is surely written once the call is shown. */
  writes?: Line
  /** For background work: its line, and the call that finishes it if it was cut off. */
  later?: { line: Line; finish: Call }
}

const SUBTASK = /^Run this for (\S+): (.+)$/m

const callTo = (tool: string, entry?: Entry): ToolCall | undefined =>
  entry?.kind === 'call' && entry.tool === tool ? entry : undefined

const hasReceipt = (name: string) => (entry: Entry) =>
  entry.kind === 'call' && Boolean(entry.result?.output.includes(receiptOf(name)))

const hasSucceeded = (tool: string, name: string) => (entry: Entry) => {
  const call = callTo(tool, entry)
  return call?.result?.isError === false && call.input.includes(name)
}

const shellCall = (name: string, command: string): Call => ({
  reply: () => bash(command),
  isShownBy: hasReceipt(name),
})

function subagent(name: string, command: string, isInBackground: boolean): Reply {
  return use('Agent', {
    description: name,
    prompt: `Run this for ${name}: ${command}`,
    subagent_type: 'general-purpose',
    run_in_background: isInBackground,
  })
}

/** Nothing if the conversation is not a subagent's. */
export function subagentReply(entries: Entry[]): Reply | undefined {
  const prompt = entries.find((entry) => entry.kind === 'prompt')
  const [, name, command] = (prompt?.kind === 'prompt' && SUBTASK.exec(prompt.text)) || []
  if (!name || !command) return undefined
  return entries.some(hasReceipt(name)) ? say(receiptOf(name)) : bash(command)
}

function writeCall(line: Line): Call {
  const file_path = fileOf(line)
  return {
    // Write refuses a file that the conversation has not read, as after a kill in mid-call.
    reply(entries) {
      const last = entries.findLast(({ kind }) => kind === 'call')
      return callTo('Write', last)
        ? use('Read', { file_path })
        : use('Write', { file_path, content: `${textOf(line)}\n` })
    },
    isShownBy: hasSucceeded('Write', file_path),
    writes: line,
  }
}

/** `name` is unique in the run. */
export function callOf(action: Action, name: string, record: WorkRecord): Call {
  switch (action.kind) {
    case 'script':
      return shellCall(name, record.script(name, action.commands))
    case 'write':
      return writeCall(action.line)
    case 'subagent': {
      const command = record.script(name, ['sleep 0.3', `once write ${action.line}`])
      return { reply: () => subagent(name, command, false), isShownBy: hasReceipt(name) }
    }
    case 'background command':
    case 'background subagent': {
      const { line } = action
      const write = `grep -qxF 'wrote ${line}' "$RECORD/journal" || write ${line}`
      const command = record.script(name, ['sleep 2', write])
      const finish = shellCall('finish', record.script('finish', [write]))
      const isCommand = action.kind === 'background command'
      return {
        reply: () =>
          isCommand
            ? use('Bash', { command, run_in_background: true })
            : subagent(name, command, true),
        isShownBy: hasSucceeded(isCommand ? 'Bash' : 'Agent', name),
        later: { line, finish },
      }
    }
    case 'EnterWorktree':
    case 'ExitWorktree':
      return {
        reply: () =>
          use(action.kind, action.kind === 'EnterWorktree' ? { name: 'side' } : { action: 'keep' }),
        // After a refusal the agent goes on where it is.
        isShownBy: (entry) => callTo(action.kind, entry)?.result !== undefined,
      }
  }
}

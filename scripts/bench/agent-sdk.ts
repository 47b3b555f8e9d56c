// One task through the Agent SDK, on the same Claude Code as the other runs.
// latency.ts transpiles this file alone for plain node, so it can import only packages.
import { type Options, query } from '@anthropic-ai/claude-agent-sdk'

const [prompt = '', pathToClaudeCodeExecutable] = process.argv.slice(2)
const options: Options = {
  pathToClaudeCodeExecutable,
  systemPrompt: { type: 'preset', preset: 'claude_code' },
}

process.exitCode = 1
for await (const message of query({ prompt, options })) {
  if (message.type === 'result' && !message.is_error) process.exitCode = 0
}

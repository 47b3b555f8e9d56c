// One task through the Agent SDK, on the same Claude Code as the other runs.
import { query } from '@anthropic-ai/claude-agent-sdk'

const [prompt, pathToClaudeCodeExecutable] = process.argv.slice(2)
const options = {
  pathToClaudeCodeExecutable,
  systemPrompt: { type: 'preset', preset: 'claude_code' },
}

process.exitCode = 1
for await (const message of query({ prompt, options })) {
  if (message.type === 'result' && !message.is_error) process.exitCode = 0
}

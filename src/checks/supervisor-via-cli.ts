import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { startCosts, totalOf, trackCost } from '../claude/cost-tracker.js'
import { parseEvent } from '../claude/parse-event.js'
import { agentEnvironment } from '../sandbox/environment.js'
import type { Environment } from '../system/environment.js'
import { runProgram } from '../system/program.js'
import { tagVariable } from '../system/stop-processes.js'
import { withoutMentions } from '../task/text.js'
import { isFinalStatus, type SupervisorClient } from './supervisor-client.js'
import { SUPERVISOR_ROLE } from './supervisor-prompt.js'
import { VERDICT_JSON_SCHEMA } from './supervisor-verdict.js'

export interface CliOptions {
  readonly claudePath: string
  readonly model: string
  readonly environment: Environment
  readonly tag: string
  /** A private directory outside the checkout, which is removed when the task ends. */
  readonly scratchDir: string
}

/** Claude Code itself, for the credentials that only it can use: subscriptions and the clouds. */
export const supervisorViaCli =
  ({ claudePath, model, environment, tag, scratchDir }: CliOptions): SupervisorClient =>
  async (question, signal) => {
    mkdirSync(scratchDir, { recursive: true, mode: 0o700 })
    // Outside the checkout, so that no hook, MCP server or CLAUDE.md of the agent's is loaded.
    const cwd = mkdtempSync(join(scratchDir, 'supervisor-'))
    const args = [
      ...['-p', '--output-format', 'stream-json', '--verbose', '--model', model],
      ...['--tools', '', '--strict-mcp-config', '--setting-sources', 'user'],
      ...['--no-session-persistence', '--disable-slash-commands', '--max-turns', '3'],
      ...['--system-prompt', SUPERVISOR_ROLE, '--json-schema', JSON.stringify(VERDICT_JSON_SCHEMA)],
    ]
    try {
      const { stdout, stderr } = await runProgram(claudePath, args, {
        cwd,
        environment: {
          ...agentEnvironment(environment),
          CLAUDE_CODE_MAX_RETRIES: '0',
          [tagVariable(tag)]: '1',
        },
        input: withoutMentions(question),
        limitMs: 10 * 60_000,
        signal,
      })
      const events = String(stdout)
        .split('\n')
        .map((text) => parseEvent({ text, endOffset: 0 }, (raw) => raw))
      const spend = totalOf(events.reduce(trackCost, startCosts(0)))
      const result = events.findLast((event) => event.kind === 'result')
      if (result && !result.isError)
        return { answer: result.structuredOutput ?? result.text, ...spend }
      const problem = result?.text || stderr.trim() || 'Claude Code gave no result'
      return { problem, isFinal: isFinalStatus(result?.apiStatus), ...spend }
    } finally {
      rmSync(cwd, { recursive: true, force: true })
    }
  }

import { mkdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { startCosts, totalOf, trackCost } from '../../claude/cost-tracker.js'
import { parseEvent } from '../../claude/parse-event.js'
import { claudePathOf, policyOf } from '../../options/task-spec.js'
import type { Task } from '../../record/task.js'
import { addUsage, meteredUsd, NOTHING_METERED, withMetered } from '../../sandbox/proxy/spend.js'
import type { Meter } from '../../sandbox/sandbox.js'
import { withTempFolder } from '../../system/files.js'
import { isOutOfMoney } from '../../task/policy.js'
import { withoutMentions } from '../../task/text.js'
import { isFinalStatus, type SupervisorClient, VERDICT_JSON_SCHEMA } from './answer.js'
import { SUPERVISOR_ROLE } from './prompt.js'

/** Asks through Claude Code itself, for the credentials that only it can use: subscriptions and the clouds. */
export const supervisorViaCli =
  (task: Task): SupervisorClient =>
  async (question, signal) => {
    const model = task.spec.settings.supervisorModel
    // The socket's directory is private, and is removed when the task ends.
    const scratchDir = dirname(task.state.machine.tmux.socket)
    mkdirSync(scratchDir, { recursive: true, mode: 0o700 })

    const args = [
      ...['-p', '--output-format', 'stream-json', '--verbose', '--model', model],
      ...['--tools', '', '--strict-mcp-config', '--setting-sources', 'user'],
      ...['--no-session-persistence', '--disable-slash-commands', '--max-turns', '3'],
      ...['--system-prompt', SUPERVISOR_ROLE, '--json-schema', JSON.stringify(VERDICT_JSON_SCHEMA)],
    ]
    let metered = NOTHING_METERED
    const meter: Meter = {
      mayStart: () =>
        !isOutOfMoney(task.state.agent.costUsd + meteredUsd(metered), policyOf(task.spec)),
      onUsage(usage) {
        metered = addUsage(metered, usage)
      },
    }
    // Outside the checkout, so that no hook, MCP server or CLAUDE.md of the agent's is loaded.
    return withTempFolder(join(scratchDir, 'supervisor-'), async (cwd) => {
      const { stdout, stderr } = await task.sandbox.spawn({
        argv: [claudePathOf(task), ...args],
        cwd,
        modelAccess: meter,
        variables: { CLAUDE_CODE_MAX_RETRIES: '0' },
        input: withoutMentions(question),
        timeoutMs: 10 * 60_000,
        signal,
      })
      const events = String(stdout)
        .split('\n')
        .map((text) => parseEvent({ text, endOffset: 0 }, (raw) => raw))
      const spend = withMetered(totalOf(events.reduce(trackCost, startCosts(0))), metered)
      const result = events.findLast((event) => event.kind === 'result')
      if (result && !result.isError)
        return { answer: result.structuredOutput ?? result.text, ...spend }
      const problem = result?.text || stderr.trim() || 'Claude Code gave no result'
      return { problem, isFinal: isFinalStatus(result?.apiStatus), ...spend }
    })
  }

import { checkEnding } from '../../task/after-checks.js'
import type { StopCause } from '../../task/agent-state.js'
import type { InboxState, Message } from '../../task/inbox-state.js'
import type { LogEntry } from '../../task/log-entry.js'
import type { TaskState } from '../../task/state.js'
import { formatDuration, formatTime } from '../../task/text.js'
import type { SupervisorCall } from '../../task/verdict-state.js'

type Line = Omit<LogEntry, 'atMs'>

const say = (text: string): Line[] => [{ voice: 'longhaul', text }]

/** The monitor's log lines for one change of state. `endTask` writes the log's last line. */
export function linesForChange(before: TaskState, after: TaskState, nowMs: number): Line[] {
  return [
    ...after.verdict.verifyRuns
      .slice(before.verdict.verifyRuns.length)
      .map((check): Line => ({ voice: 'verify', text: `${checkEnding(check)}\n${check.excerpt}` })),
    ...after.verdict.supervisorCalls
      .slice(before.verdict.supervisorCalls.length)
      .map((supervisorCall): Line => ({ voice: 'review', text: verdictLine(supervisorCall) })),
    ...messageLines(before, after.inbox),
    ...(before.agent.phase.kind === after.agent.phase.kind ? [] : phaseLines(before, after, nowMs)),
  ]
}

const MESSAGE_NAMES: Record<Message['purpose'], string> = {
  guidance: "the supervisor's guidance",
  'wind-down': 'the request to reach a clean point before the deadline',
  task: 'telling the agent its task again, after a compaction',
  reminder: 'a reminder of its background commands',
  request: "a person's request",
}

function messageLines(before: TaskState, { messages }: InboxState): Line[] {
  return messages.flatMap(({ purpose, isTaken }, index) => {
    const earlier = before.inbox.messages[index]
    if (!earlier) return say(`sending the agent ${MESSAGE_NAMES[purpose]}`)
    return isTaken && !earlier.isTaken ? say(`the agent has taken ${MESSAGE_NAMES[purpose]}`) : []
  })
}

function phaseLines(before: TaskState, after: TaskState, nowMs: number): Line[] {
  const attempt = after.agent.attempts.at(-1)

  if (!attempt) return []
  const name = `attempt ${attempt.number}`
  const { phase } = after.agent
  if (phase.kind === 'running') {
    if (attempt.number === 1) return say(`${name} started`)
    return say(`${name} started (${attempt.isResume ? 'same conversation' : 'fresh start'})`)
  }
  if (phase.kind === 'stopping') return say(`${causeLine(phase.cause)}; stopping ${name}`)
  if (before.agent.phase.kind === 'verifying') {
    const why =
      after.agent.rounds > before.agent.rounds
        ? `round ${after.agent.rounds}`
        : "a person's request"
    return phase.kind === 'waiting' ? say(`sending the agent back (${why})`) : []
  }
  if (before.agent.phase.kind === 'waiting') return []
  const ended = `${name} ${attempt.summary ?? 'ended'}`
  if (phase.kind !== 'waiting') return say(ended)
  const delayMs = phase.untilMs - nowMs
  const when =
    delayMs > 60_000 ? ` at ${formatTime(phase.untilMs)}` : ` in ${formatDuration(delayMs)}`
  const next = after.agent.conversation ? 'resuming' : 'a fresh start on the kept files follows'
  return say(`${ended}; ${next}${delayMs > 500 ? when : ''}`)
}

function causeLine(cause: StopCause): string {
  switch (cause.kind) {
    case 'hang':
      return `no output for ${formatDuration(cause.silentMs)}`
    case 'lingering':
      return 'Claude Code lingers after its last result'
    case 'fatal':
      return cause.ending.kind === 'capped'
        ? `${cause.ending.cap} is reached`
        : 'retrying will not help'
    case 'wind-down':
      return 'the deadline is near, so the agent will be asked to reach a clean point'
    case 'redirect':
      return 'the supervisor has new guidance'
    case 'end':
      return `the task ends (${cause.outcome.reason ?? cause.outcome.status})`
  }
}

function verdictLine({ verdict, problem }: SupervisorCall): string {
  if (!verdict) return `supervisor: not reviewed, as ${problem ?? 'it gave no verdict'}`
  const action = verdict.action === 'stop' ? `stop (${verdict.outcome})` : verdict.action
  const command = verdict.action === 'inject' ? `\n${verdict.command}` : ''
  return `supervisor: ${action}: ${verdict.reason}${command}`
}

import { join } from 'node:path'
import { logEntries } from '../../claude/log-lines.js'
import { parseEvent } from '../../claude/parse-event.js'
import { advance, startProgress } from '../../claude/progress.js'
import { taskText } from '../../options/task-spec.js'
import { formatEntry } from '../../record/directory/log.js'
import { logStyleOf, type Task } from '../../record/task.js'
import { readEnd } from '../../system/files.js'
import type { LogEntry } from '../../task/log-entry.js'
import { truncateMiddle } from '../../task/text.js'
import type { Analysis, Occasion, SupervisorCall, VerifyRun } from '../../task/verdict-state.js'
import { ATTEMPT_FILES } from '../../tmux/attempt-files.js'
import { describeWork } from '../../work/changes.js'

const CAPTURE_WINDOW_BYTES = 4 * 1024 * 1024
const RECENT_ENTRIES = 30

/** Why the supervisor is asked, and where the agent stands. */
export interface Moment {
  readonly occasion: Occasion
  readonly lastMessage: string
  readonly check: VerifyRun | undefined
  readonly analysis: Analysis | undefined
}

/** What the supervisor is shown. All of it is redacted and bounded, and all of it is data. */
export interface ReviewContext extends Moment {
  readonly task: string
  readonly recentActions: string
  readonly changes: string
  readonly earlier: readonly SupervisorCall[]
}

export async function reviewContext(task: Task, moment: Moment): Promise<ReviewContext> {
  const { spec, state } = task
  return {
    ...moment,
    task: truncateMiddle(task.sanitize(taskText(spec, state.inbox)), 20_000),
    lastMessage: truncateMiddle(moment.lastMessage, 8000),
    recentActions: recentActions(task, state.agent.attempts.length),
    changes: truncateMiddle(await describeWork(task).catch(() => '(git could not tell)'), 6000),
    earlier: state.verdict.supervisorCalls,
  }
}

/** The agent's last steps, from the captures rather than the log, which leaves tool output out. */
function recentActions(task: Task, newest: number): string {
  let entries: LogEntry[] = []
  for (let attempt = newest; attempt > 0 && entries.length < RECENT_ENTRIES; attempt--) {
    entries = [...actionsOf(task, attempt), ...entries]
  }
  return entries
    .slice(-RECENT_ENTRIES)
    .map((entry) => formatEntry({ ...entry, text: truncateMiddle(entry.text, 1200) }))
    .join('')
}

function actionsOf(task: Task, attempt: number): LogEntry[] {
  const capture = join(task.directory.attempt(attempt), ATTEMPT_FILES.capture)
  const style = { ...logStyleOf(task), showsToolOutput: true }
  const nowMs = Date.now()
  let progress = startProgress(nowMs, 0)
  return readEnd(capture, CAPTURE_WINDOW_BYTES)
    .split('\n')
    .filter((text) => text.includes('{'))
    .flatMap((text) => {
      const event = parseEvent({ text, endOffset: 0 }, task.sanitize)
      const before = progress
      progress = advance(before, event, nowMs)
      return logEntries(event, before, nowMs, style)
    })
}

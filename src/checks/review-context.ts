import { join } from 'node:path'
import { logEntries } from '../claude/log-lines.js'
import { parseEvent } from '../claude/parse-event.js'
import { advance, startProgress } from '../claude/progress.js'
import { logStyle } from '../monitor/event-reader.js'
import { formatEntry } from '../store/log.js'
import { fullPrompt, type Task } from '../store/task.js'
import { readEnd } from '../system/files.js'
import type { ReviewContext } from '../task/checks.js'
import type { LogEntry } from '../task/log-entry.js'
import type { TaskState } from '../task/state.js'
import { truncateMiddle } from '../task/text.js'
import { ATTEMPT_FILES } from '../tmux/wrapper.js'
import { describeWork } from '../workspace/changes.js'

const CAPTURE_WINDOW_BYTES = 4 * 1024 * 1024
const RECENT_ENTRIES = 30

type Moment = Pick<ReviewContext, 'occasion' | 'lastMessage' | 'check' | 'reading'>

/** What the supervisor is shown, each part bounded. */
export async function reviewContext(
  task: Task,
  state: TaskState,
  moment: Moment,
): Promise<ReviewContext> {
  return {
    ...moment,
    task: truncateMiddle(task.sanitize(fullPrompt(task)), 20_000),
    lastMessage: truncateMiddle(moment.lastMessage, 8000),
    recentActions: recentActions(task, state.attempts.length),
    changes: truncateMiddle(await describeWork(task).catch(() => '(git could not tell)'), 6000),
    earlier: state.consultations,
  }
}

/** From the captures rather than the log, which leaves tool output out. */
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
  const style = { ...logStyle(task), showsToolOutput: true }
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

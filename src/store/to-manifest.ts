import { readEnd } from '../system/files.js'
import { mapStrings } from '../system/json.js'
import type { Analysis } from '../task/checks.js'
import type { Spend } from '../task/ending.js'
import type { TaskState } from '../task/state.js'
import { formatTime, lastLines } from '../task/text.js'
import type { Changes, Manifest } from './manifest.js'
import type { Task } from './task.js'

export const TAIL_LINES = 100
const TAIL_BYTES = 32 * 1024

/** What the attempt that runs now adds to the saved state. */
export interface Live extends Spend {
  readonly pid: number | undefined
  readonly model: string | undefined
  readonly reading: Analysis | undefined
}

/** The end of the log. It was redacted as it was written, so no cut can split a secret. */
export const logTail = ({ directory }: Pick<Task, 'directory'>, lines: number): string =>
  lastLines(readEnd(directory.report('log'), 8 * TAIL_BYTES), lines, TAIL_BYTES)

const timeOrNull = (ms: number | undefined): string | null =>
  ms === undefined ? null : formatTime(ms)
const rounded = (usd: number): number => Math.round(usd * 1e6) / 1e6

export function toManifest(task: Task, state: TaskState, live?: Live, changes?: Changes): Manifest {
  const { record, settings, redact } = task
  // Once more, as this process may know secrets that the one before it did not.
  const safe = <T>(value: T): T => mapStrings(value, redact) as T
  const ending = state.phase.kind === 'finished' ? state.phase : undefined
  const last = state.attempts.at(-1)
  const reading = live?.reading ?? state.reading
  const structuredOutput = state.result?.structuredOutput
  return {
    schema_version: 1,
    task_name: task.sanitize(record.name),
    status: ending?.outcome.status ?? 'running',
    reason: ending?.outcome.reason ?? null,
    message: ending?.outcome.message === undefined ? null : task.sanitize(ending.outcome.message),
    model: safe(live?.model ?? state.model ?? settings.model ?? null),
    project_dir: safe(record.projectDir),
    session_name: record.server.sessionName,
    tmux_socket: record.server.socket,
    session_id: last?.sessionId ?? null,
    pid: live?.pid ?? null,
    started_at: formatTime(record.startedAtMs),
    finished_at: timeOrNull(ending?.atMs),
    resume_at: timeOrNull(ending?.outcome.resumeAtMs),
    exit_code: last?.exitCode ?? null,
    retry_count: state.restarts,
    rounds: state.rounds,
    turns: state.turns + (live?.turns ?? 0),
    cost_usd: rounded(state.costUsd + (live?.costUsd ?? 0)),
    cost_is_estimate: state.costIsEstimate || (live?.costIsEstimate ?? false),
    result: safe(state.result?.text ?? null),
    structured_output: safe(structuredOutput ?? null),
    output_tail: logTail(task, TAIL_LINES),
    permission_denials: state.denials.map(({ tool, detail, rules }) => ({
      tool_name: safe(tool),
      detail: safe(detail),
      allowed_tools: safe([...rules]),
    })),
    attempts: state.attempts.map((attempt) => ({
      number: attempt.number,
      started_at: formatTime(attempt.startedAtMs),
      finished_at: timeOrNull(attempt.finishedAtMs),
      exit_code: attempt.exitCode ?? null,
      ended: attempt.ended ?? null,
      resumed: attempt.isResume,
      summary: safe(attempt.summary ?? null),
    })),
    changes: changes ?? null,
    checks: state.checks.map(({ attempt, exitCode, durationMs, excerpt }) => ({
      attempt,
      passed: exitCode === 0,
      exit_code: exitCode ?? null,
      duration_ms: durationMs,
      excerpt: safe(excerpt),
    })),
    supervisor: settings.supervisor ? toSupervisor(state, safe) : null,
    analysis: reading ? { ...reading, evidence: safe([...reading.evidence]) } : null,
  }
}

const toSupervisor = (
  { consultations }: TaskState,
  safe: (text: string) => string,
): Manifest['supervisor'] => ({
  reviewed: consultations.at(-1)?.verdict !== undefined,
  cost_usd: rounded(consultations.reduce((sum, { costUsd }) => sum + costUsd, 0)),
  verdicts: consultations.map(({ attempt, atMs, occasion, verdict, problem }) => ({
    attempt,
    at: formatTime(atMs),
    occasion,
    action: verdict?.action ?? null,
    outcome: verdict?.action === 'stop' ? verdict.outcome : null,
    command: verdict?.action === 'inject' ? safe(verdict.command) : null,
    reason: safe(verdict?.reason ?? problem ?? ''),
  })),
})

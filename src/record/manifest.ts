import { readEnd } from '../system/files.js'
import { mapStrings } from '../system/json.js'
import { outcomeOf, shownMessage } from '../task/ending-view.js'
import type { Spend } from '../task/ending.js'
import type { Manifest } from '../task/manifest.js'
import { stackedOn } from '../task/stack.js'
import type { TaskState } from '../task/state.js'
import { formatTime, lastLines, roundUsd } from '../task/text.js'
import { acceptanceOf, type Analysis, verdictOf, type VerdictState } from '../task/verdict-state.js'
import type { Task } from './task.js'

const TAIL_LINES = 100
const TAIL_BYTES = 32 * 1024

/** What the attempt that runs now adds to the saved state. */
export interface RunningAttempt extends Spend {
  readonly pid: number | undefined
  readonly model: string | undefined
  readonly analysis: Analysis | undefined
}

export type ManifestSource = Pick<Task, 'directory' | 'spec' | 'redact' | 'sanitize'>

/** The end of the log. It was redacted as it was written, so no cut can split a secret. */
export const logTail = ({ directory }: Pick<Task, 'directory'>, lines: number): string =>
  lastLines(readEnd(directory.report('log'), 8 * TAIL_BYTES), lines, TAIL_BYTES)

const timeOrNull = (ms: number | undefined): string | null =>
  ms === undefined ? null : formatTime(ms)

/** The manifest is a view of the spec and the state. Nothing else goes into it, and nothing patches it. */
export function toManifest(
  task: ManifestSource,
  state: TaskState,
  running?: RunningAttempt,
): Manifest {
  const { spec, redact } = task
  const { settings } = spec
  // Redacted once more, as this process may know secrets that the one before it did not.
  const safe = <T>(value: T): T => mapStrings(value, redact) as T
  const outcome = outcomeOf(state)
  const message = outcome && shownMessage(outcome, state)
  const last = state.agent.attempts.at(-1)
  const analysis = running?.analysis ?? state.agent.analysis
  const [verdict, acceptance] = [verdictOf(state.verdict), acceptanceOf(state.verdict)]
  const structuredOutput = state.agent.result?.structuredOutput
  return {
    schema_version: 1,
    task_name: task.sanitize(spec.identity.name),
    status: outcome?.status ?? 'running',
    reason: outcome?.reason ?? null,
    message: message === undefined ? null : task.sanitize(message),
    ...(outcome?.neverStarted && { never_started: true }),
    ...(!outcome && { queued: !state.run.isScheduled }),
    model: safe(running?.model ?? state.agent.model ?? settings.model ?? null),
    claude_version: safe(state.agent.claudeVersion ?? null),
    base_commit: state.work.baseline?.head ?? state.work.workspace?.start ?? null,
    ...safe(stackedOn(state.work.workspace?.stack)),
    isolation: state.machine.isolation?.level ?? 'off',
    warnings: safe(state.run.warnings),
    ...(verdict && { verdict: safe(verdict) }),
    ...(state.verdict.testCheck && { test_check: safe(state.verdict.testCheck) }),
    ...(state.tools.plan && { plan: safe(state.tools.plan) }),
    ...(acceptance && { acceptance: safe(acceptance) }),
    project_dir: safe(spec.projectDir),
    session_name: state.machine.tmux.sessionName,
    tmux_socket: state.machine.tmux.socket,
    session_id: last?.sessionId ?? null,
    pid: running?.pid ?? null,
    started_at: formatTime(state.run.startedAtMs),
    finished_at: timeOrNull(
      state.agent.phase.kind === 'finished' ? state.agent.phase.atMs : undefined,
    ),
    resume_at: timeOrNull(outcome?.resumeAtMs),
    exit_code: last?.exitCode ?? null,
    retry_count: state.agent.restarts,
    rounds: state.agent.rounds,
    turns: state.agent.turns + (running?.turns ?? 0),
    cost_usd: roundUsd(state.agent.costUsd + (running?.costUsd ?? 0)),
    ...(state.run.restoredCostUsd && { earlier_cost_usd: roundUsd(state.run.restoredCostUsd) }),
    ...(state.run.listEntry && { earlier_fate: state.run.listEntry.fate }),
    cost_is_estimate: state.agent.costIsEstimate || (running?.costIsEstimate ?? false),
    result: safe(state.agent.result?.text ?? null),
    structured_output: safe(structuredOutput ?? null),
    output_tail: logTail(task, TAIL_LINES),
    permission_denials: state.agent.denials.map(({ tool, detail, rules }) => ({
      tool_name: safe(tool),
      detail: safe(detail),
      allowed_tools: safe([...rules]),
    })),
    attempts: state.agent.attempts.map((attempt) => ({
      number: attempt.number,
      started_at: formatTime(attempt.startedAtMs),
      finished_at: timeOrNull(attempt.finishedAtMs),
      exit_code: attempt.exitCode ?? null,
      ended: attempt.ended ?? null,
      resumed: attempt.isResume,
      summary: safe(attempt.summary ?? null),
    })),
    changes: state.work.changes ?? null,
    ...(state.effects.delivery && { delivery: state.effects.delivery }),
    ...(state.effects.title !== undefined && { title: safe(state.effects.title) }),
    github_actions: safe(state.tools.proposals),
    checks: state.verdict.verifyRuns.map(({ attempt, exitCode, durationMs, excerpt }) => ({
      attempt,
      passed: exitCode === 0,
      exit_code: exitCode ?? null,
      duration_ms: durationMs,
      excerpt: safe(excerpt),
    })),
    supervisor: settings.supervisor ? toSupervisor(state.verdict, safe) : null,
    analysis: analysis ? { ...analysis, evidence: safe([...analysis.evidence]) } : null,
  }
}

const toSupervisor = (
  { supervisorCalls }: VerdictState,
  safe: (text: string) => string,
): Manifest['supervisor'] => ({
  reviewed: supervisorCalls.at(-1)?.verdict !== undefined,
  cost_usd: roundUsd(supervisorCalls.reduce((sum, { costUsd }) => sum + costUsd, 0)),
  verdicts: supervisorCalls.map(({ attempt, atMs, occasion, verdict, problem }) => ({
    attempt,
    at: formatTime(atMs),
    occasion,
    action: verdict?.action ?? null,
    outcome: verdict?.action === 'stop' ? verdict.outcome : null,
    command: verdict?.action === 'inject' ? safe(verdict.command) : null,
    reason: safe(verdict?.reason ?? problem ?? ''),
  })),
})

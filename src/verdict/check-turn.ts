import { existsSync } from 'node:fs'
import type { Task } from '../record/task.js'
import { errorMessage, isDiskFull } from '../system/errors.js'
import { denialRemedy } from '../task/after-checks.js'
import type { AgentResult } from '../task/ending.js'
import { judgeFindings } from '../task/findings.js'
import { failed } from '../task/outcome.js'
import { isOutOfMoney, type Policy } from '../task/policy.js'
import { causeOf } from '../task/text.js'
import type { Evidence, SupervisorCall } from '../task/verdict-state.js'
import { hasWorkChanged } from '../work/changes.js'
import { fetchMovedBranch, mergeMovedBranch } from '../work/moved-branch.js'
import { toolUsesOf } from '../work/workspace-task.js'
import { inspect } from './inspect.js'
import type { WorkJudgement } from './judge-work.js'
import type { JudgeMeans } from './judge.js'
import type { AskSupervisor } from './supervisor/supervisor.js'

/** Judges a finished turn. Work that cannot be read is an obstacle, and no error. */
export const checkTurn: typeof gatherEvidence = (task, means, result, policy, signal) =>
  gatherEvidence(task, means, result, policy, signal).catch((error: unknown) => ({
    isBlockedByPermissions: false,
    obstacle: obstacleOf(task, error, signal),
  }))

async function gatherEvidence(
  task: Task,
  { ask, ...means }: JudgeMeans & { readonly ask: AskSupervisor | undefined },
  result: AgentResult,
  policy: Policy,
  signal: AbortSignal,
): Promise<Evidence> {
  const { state, spec } = task
  if (means.forge) await fetchMovedBranch(task, means.forge, signal)
  await mergeMovedBranch(task)
  const findings = await inspect(task, policy, signal)
  if (policy.verify !== undefined && !existsSync(spec.projectDir)) {
    const message = `\`verify\` cannot run, as the agent has renamed or removed its \`working-directory\`, ${spec.projectDir}. Set \`working-directory\` to a folder above it.`
    return { obstacle: failed('verify', message), isBlockedByPermissions: false }
  }
  if (judgeFindings(state, findings, policy) !== 'accept')
    return { findings, isBlockedByPermissions: false }

  const isIdle =
    state.agent.denials.length > 0 && !(await hasWorkChanged(task, state.agent.followedUpAt))
  const isBlockedByPermissions = isIdle && hasNoResult(task, result)
  const judged =
    policy.verify === undefined && !spec.settings.reviewer
      ? {}
      : await (await import('./judge-work.js')).judgeWork(task, means, policy, signal)
  const { check, objections = [], isPaused }: Partial<WorkJudgement> = judged
  if (objections.length > 0 || isPaused)
    return { findings: objections, isBlockedByPermissions, check, isPaused }
  if (check?.exitCode === 0 || policy.verify === undefined) {
    for (const { fact, paths } of findings) task.caveat(fact, paths)
    if (isIdle && !isBlockedByPermissions)
      task.warn(`Tools were denied, and no file changed. ${denialRemedy(state.agent.denials)}`)
  }
  if (!ask) return { findings, isBlockedByPermissions, check }

  const occasion = 'end-of-turn'
  const problem = '`max-cost-usd` is used up'
  const supervisorCall: SupervisorCall = isOutOfMoney(task.state.agent.costUsd, policy)
    ? { occasion, atMs: Date.now(), problem, costUsd: 0, costIsEstimate: false }
    : await ask(
        { occasion, lastMessage: result.text, check, analysis: state.agent.analysis },
        signal,
      )
  return { findings, isBlockedByPermissions, check, supervisorCall }
}

function obstacleOf({ spec }: Task, error: unknown, signal: AbortSignal): Evidence['obstacle'] {
  if (isDiskFull(error)) throw error
  if (signal.aborted) return 'interrupted'
  return failed(
    'patch',
    `The work could not be read: ${causeOf(errorMessage(error), 600)} The work is only in ${spec.projectDir}.`,
  )
}

/** The tools with which an agent does something, and does not just read. */
const ACTS = /^(?:Bash|WebFetch|WebSearch|mcp__.*)$/

/** For an agent that was denied tools and changed no file: it gave no structured output, and ran no command. */
function hasNoResult(task: Task, { structuredOutput }: AgentResult): boolean {
  if (structuredOutput !== undefined) return false
  const { attempts, followedUpAt } = task.state.agent
  const first = attempts.find(({ startedAtMs }) => startedAtMs >= (followedUpAt?.atMs ?? 0))
  const wantedToEdit = task.state.agent.denials.some(({ tool }) => /^(?:Write|\w*Edit)$/.test(tool))
  const ran = toolUsesOf(task, first?.number).some((use) => use.hasSucceeded && ACTS.test(use.name))
  return wantedToEdit || !ran
}

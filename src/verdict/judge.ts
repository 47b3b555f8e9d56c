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
import { toolUsesOf } from '../work/workspace-task.js'
import { inspect } from './inspect.js'
import { StuckCheck } from './supervisor/stuck-check.js'
import type { AskSupervisor } from './supervisor/supervisor.js'
import { runVerify } from './verify.js'

type AfterTurn = (result: AgentResult, policy: Policy, signal: AbortSignal) => Promise<Evidence>

/** `verify` and the supervisor, as far as the task asks for them. */
export async function createJudge(
  task: Task,
): Promise<{ stuck: StuckCheck; afterTurn: AfterTurn }> {
  const ask = task.spec.settings.supervisor
    ? (await import('./supervisor/supervisor.js')).supervisorFor(task)
    : undefined
  return {
    stuck: new StuckCheck(task, ask),
    afterTurn: (result, policy, signal) => checkTurn(task, ask, result, policy, signal),
  }
}

async function checkTurn(
  task: Task,
  ask: AskSupervisor | undefined,
  result: AgentResult,
  policy: Policy,
  signal: AbortSignal,
): Promise<Evidence> {
  const { state } = task
  const inspection = await inspectAll(task, policy, signal)
  const { findings = [], obstacle } = inspection
  if (obstacle || judgeFindings(state, findings, policy) !== 'accept')
    return { ...inspection, isBlockedByPermissions: false }
  const isIdle =
    state.agent.denials.length > 0 && !(await hasWorkChanged(task, state.agent.followedUpAt))
  const isBlockedByPermissions = isIdle && hasNoResult(task, result)
  const check = await runVerify(task, signal)
  if (check?.exitCode === 0 || policy.verify === undefined) {
    for (const { fact } of findings) task.warn(fact)
    if (isIdle && !isBlockedByPermissions)
      task.warn(`Tools were denied, and no file changed. ${denialRemedy(state.agent.denials)}`)
  }
  if (!ask) return { findings, isBlockedByPermissions, check }

  const occasion = 'end-of-turn'
  const problem = '`max-cost-usd` is used up'
  const supervisorCall: SupervisorCall = isOutOfMoney(state.agent.costUsd, policy)
    ? { occasion, atMs: Date.now(), problem, costUsd: 0, costIsEstimate: false }
    : await ask(
        { occasion, lastMessage: result.text, check, analysis: state.agent.analysis },
        signal,
      )
  return { findings, isBlockedByPermissions, check, supervisorCall }
}

async function inspectAll(
  task: Task,
  policy: Policy,
  signal: AbortSignal,
): Promise<Pick<Evidence, 'findings' | 'obstacle'>> {
  const { projectDir } = task.spec
  try {
    const findings = await inspect(task, policy, signal)
    if (policy.verify !== undefined && !existsSync(projectDir)) {
      const message = `\`verify\` cannot run, as the agent has renamed or removed its \`working-directory\`, ${projectDir}. Set \`working-directory\` to a folder above it.`
      return { obstacle: failed('verify', message) }
    }
    return { findings }
  } catch (error) {
    if (isDiskFull(error)) throw error
    if (signal.aborted) return { obstacle: 'interrupted' }
    const message = `The work could not be read: ${causeOf(errorMessage(error), 600)} The work is only in ${projectDir}.`
    return { obstacle: failed('patch', message) }
  }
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

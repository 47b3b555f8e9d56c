import * as v from 'valibot'
import { addCost, AGENT_EVENTS, AgentState, initialAgentState } from './agent-state.js'
import { EFFECTS_EVENTS, EffectsState } from './effects-state.js'
import { EMPTY_INBOX, InboxState } from './inbox-state.js'
import { MACHINE_EVENTS, MachineState } from './machine-state.js'
import type { Outcome } from './outcome.js'
import { RUN_EVENTS, RunState } from './run-state.js'
import type { EventOf, Infer } from './schema.js'
import { TOOLS_EVENTS, ToolsState } from './tools-state.js'
import { type SupervisorCall, VERDICT_EVENTS, VerdictState } from './verdict-state.js'
import { WORK_EVENTS, WorkState } from './work-state.js'

/** The parts of a task's state that belong to no machine or job, and so travel in a checkpoint. */
export const CarriedState = v.object({
  agent: AgentState,
  inbox: InboxState,
  verdict: VerdictState,
  tools: ToolsState,
})
export type CarriedState = Infer<typeof CarriedState>

/** All that changes about a task, and all that a monitor needs to take it over. Only `step` changes it. */
export const TaskState = v.object({
  ...CarriedState.entries,
  machine: MachineState,
  run: RunState,
  work: WorkState,
  effects: EffectsState,
})
export type TaskState = Infer<typeof TaskState>

/** What can happen to single parts of the state. The inbox changes only along with the agent. */
const PART_EVENTS = {
  agent: AGENT_EVENTS,
  verdict: VERDICT_EVENTS,
  tools: TOOLS_EVENTS,
  machine: MACHINE_EVENTS,
  run: RUN_EVENTS,
  work: WORK_EVENTS,
  effects: EFFECTS_EVENTS,
}
type Part = keyof typeof PART_EVENTS
export type PartEvent = { [Name in Part]: EventOf<(typeof PART_EVENTS)[Name]> }[Part]

export function partsAfter(state: TaskState, event: PartEvent): TaskState {
  const changes = Object.entries<Record<string, (event: never, part: never) => object>>(
    PART_EVENTS,
  ).map(([part, table]) => [
    part,
    table[event.kind]?.(event as never, state[part as Part] as never),
  ])
  return update(state, Object.fromEntries(changes) as PartChanges)
}

export const initialState = (
  startedAtMs: number,
  deadlineAtMs: number,
  machine: MachineState,
): TaskState => ({
  agent: initialAgentState(deadlineAtMs),
  inbox: EMPTY_INBOX,
  verdict: { verifyRuns: [], supervisorCalls: [] },
  tools: { proposals: [] },
  machine,
  run: { startedAtMs, warnings: [] },
  work: {},
  effects: { done: {}, runningCheckpoints: [] },
})

type PartChanges = { readonly [Part in keyof TaskState]?: Partial<TaskState[Part]> }

/** The state with some fields of some parts changed. */
export const update = (state: TaskState, changes: PartChanges): TaskState => ({
  agent: { ...state.agent, ...changes.agent },
  inbox: { ...state.inbox, ...changes.inbox },
  verdict: { ...state.verdict, ...changes.verdict },
  tools: { ...state.tools, ...changes.tools },
  machine: { ...state.machine, ...changes.machine },
  run: { ...state.run, ...changes.run },
  work: { ...state.work, ...changes.work },
  effects: { ...state.effects, ...changes.effects },
})

export const finish = (state: TaskState, outcome: Outcome, atMs: number): TaskState =>
  update(state, { agent: { phase: { kind: 'finished', outcome, atMs } } })

export const waitFor = (state: TaskState, untilMs: number): TaskState =>
  update(state, { agent: { phase: { kind: 'waiting', untilMs } } })

export function addSupervisorCall(state: TaskState, call: SupervisorCall): TaskState {
  const supervisorCalls = [
    ...state.verdict.supervisorCalls,
    { ...call, attempt: state.agent.attempts.length },
  ]
  return update(state, { agent: addCost(state.agent, call), verdict: { supervisorCalls } })
}

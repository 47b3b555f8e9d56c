import * as v from 'valibot'
import {
  addCost,
  agentAfter,
  AgentState,
  type AgentStateEvent,
  initialAgentState,
} from './agent-state.js'
import { effectsAfter, type EffectsEvent, EffectsState } from './effects-state.js'
import { EMPTY_INBOX, InboxState } from './inbox-state.js'
import { machineAfter, type MachineEvent, MachineState } from './machine-state.js'
import type { Outcome } from './outcome.js'
import { runAfter, type RunEvent, RunState } from './run-state.js'
import type { Infer } from './schema.js'
import { toolsAfter, type ToolsEvent, ToolsState } from './tools-state.js'
import {
  type SupervisorCall,
  verdictAfter,
  type VerdictEvent,
  VerdictState,
} from './verdict-state.js'
import { workAfter, type WorkEvent, WorkState } from './work-state.js'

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

/** What has happened to single parts of the state. Each part says what that means for it. */
export type PartEvent =
  AgentStateEvent | VerdictEvent | ToolsEvent | MachineEvent | RunEvent | WorkEvent | EffectsEvent

export const partsAfter = (state: TaskState, event: PartEvent): TaskState => ({
  agent: agentAfter(state.agent, event),
  inbox: state.inbox,
  verdict: verdictAfter(state.verdict, event),
  tools: toolsAfter(state.tools, event),
  machine: machineAfter(state.machine, event),
  run: runAfter(state.run, event),
  work: workAfter(state.work, event),
  effects: effectsAfter(state.effects, event),
})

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

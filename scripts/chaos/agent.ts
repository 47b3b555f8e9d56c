// The scripted agent. It knows only what its conversation holds, so it repeats what it has forgotten.
import { setTimeout as delay } from 'node:timers/promises'
import { type Reply, type Responder, say } from '../../testkit/model.js'
import { type Call, callOf, subagentReply } from './calls.js'
import { entriesOf, type Entry } from './conversation.js'
import type { Plan } from './plan.js'
import type { WorkRecord } from './record.js'

export const FINAL_WORDS = 'Done.'

/** A kill may cost the transcript its last 100 ms. This makes every step longer than that. */
const THINKING_MS = 200

export interface Agent {
  respond: Responder
  /** Counted from 1. The one after the last step is the final message. */
  furthestStep: () => number
  hasForgotten: () => boolean
  wasSentBack: () => boolean
  /** Whether its last reply was the final message, and its background work is done. */
  hasFinished: () => boolean
}

const isOpen = (entries: Entry[]) => (call: Call) => !entries.some(call.isShownBy)

/** What has happened since the last entry of a sort. Nothing, if there is no such entry. */
function since(entries: Entry[], isOfSort: (entry: Entry) => boolean): Entry[] {
  const index = entries.findLastIndex(isOfSort)
  return index < 0 ? [] : entries.slice(index + 1)
}

export function createAgent(
  plan: Plan,
  record: WorkRecord,
  faultAt: (step: number) => Reply | undefined,
): Agent {
  const steps = plan.steps.map(({ actions }, step) =>
    actions.map((action, index) => callOf(action, `step-${step + 1}-${index + 1}`, record)),
  )
  const calls = steps.flat()
  const leave = callOf({ kind: 'ExitWorktree' }, 'leave', record)
  const repair = callOf(
    { kind: 'script', commands: ['look_around', 'put_right'] },
    'repair',
    record,
  )
  const entersWorkTree = plan.steps.some(({ actions }) =>
    actions.some(({ kind }) => kind === 'EnterWorktree'),
  )
  const state = { furthestStep: 0, hasForgotten: false, wasSentBack: false, hasSaidDone: false }

  /** A prompt or a notice may mean that the background work was cut off, so the agent checks. */
  function finishing(entries: Entry[]): Call | undefined {
    const isWoken = (call: Call) =>
      since(entries, call.isShownBy).some(({ kind }) => kind === 'prompt' || kind === 'notice')
    return calls
      .flatMap((call) => (call.later && isWoken(call) ? [call.later.finish] : []))
      .find(isOpen(entries))
  }

  function repairing(entries: Entry[]): Call | undefined {
    const round = since(entries, (entry) => entry.kind === 'said' && entry.text === FINAL_WORDS)
    if (!round.some(({ kind }) => kind === 'prompt')) return undefined
    state.wasSentBack = true
    if (!plan.isCooperative) return undefined
    return entersWorkTree && isOpen(entries)(leave) ? leave : [repair].find(isOpen(round))
  }

  const respond: Responder = async (request) => {
    const entries = entriesOf(request)
    const delegated = subagentReply(entries)
    if (delegated) return delegated
    for (const call of calls) if (call.writes && !isOpen(entries)(call)) record.wrote(call.writes)

    const step = steps.findIndex((own) => own.some(isOpen(entries))) + 1 || steps.length + 1
    state.hasForgotten ||= step < state.furthestStep - 1
    state.furthestStep = Math.max(state.furthestStep, step)
    const fault = faultAt(step)
    const call = calls.find(isOpen(entries)) ?? finishing(entries) ?? repairing(entries)
    state.hasSaidDone = !fault && !call
    await delay(THINKING_MS)
    return fault ?? call?.reply(entries) ?? say(FINAL_WORDS)
  }

  return {
    respond,
    furthestStep: () => state.furthestStep,
    hasForgotten: () => state.hasForgotten,
    wasSentBack: () => state.wasSentBack,
    hasFinished: () =>
      state.hasSaidDone && calls.every(({ later }) => !later || record.hasWritten(later.line)),
  }
}

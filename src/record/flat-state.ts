// Checkpoints of format 1, and task directories before format 3, keep all fields of the state side by
// side. A checkpoint's names are frozen: fields may be added, as optional ones, and none may change.
import * as v from 'valibot'
import { neverStarted, Outcome } from '../task/outcome.js'
import { text } from '../task/schema.js'
import { CarriedState } from '../task/state.js'

type Fields = Readonly<Record<string, unknown>>

const NEVER_STARTED = 'Never started. '
const WORK_IS_KEPT = / The work so far is kept\.| Its work is in this run's artifact\./

/** Outcomes once said in their words where the work was, and release 1.0.0 also what their cause was. */
function upgradeOutcome(stored: Outcome): Outcome {
  const { status, reason, message = '' } = stored
  if (message.startsWith(NEVER_STARTED))
    return upgradeOutcome(neverStarted({ ...stored, message: message.slice(NEVER_STARTED.length) }))
  const outcome =
    message === '' || status === 'needs-input'
      ? stored
      : { ...stored, message: message.replace(WORK_IS_KEPT, '') }
  if (reason === 'authentication' || reason === 'billing') return { cause: 'account', ...outcome }
  if (reason === 'monitor-lost') return { cause: 'monitor', ...outcome }
  const isBatchBudget = message.startsWith('The batch has spent its budget.')
  return isBatchBudget && reason === 'max-cost' ? { cause: 'batch', ...outcome } : outcome
}

const FORMER_KINDS: Fields = { foregone: 'fatal', reviewing: 'verifying' }

/** An outcome may stand at any depth of a phase. */
function upgradePhase(stored: unknown): unknown {
  if (v.is(Outcome, stored)) return upgradeOutcome(stored)
  if (!v.is(v.looseObject({ kind: text }), stored)) return stored
  const fields = Object.entries(stored).map(([name, value]) => [
    name,
    name === 'result' ? value : upgradePhase(value),
  ])
  return {
    ...Object.fromEntries(fields),
    kind: FORMER_KINDS[stored.kind] ?? stored.kind,
  } as Fields
}

/** Offers the fields to each part, whose schema then takes its own. */
export const carriedParts = (flat: Fields): Record<keyof CarriedState, Fields> => ({
  agent: { ...flat, phase: upgradePhase(flat.phase), analysis: flat.reading },
  inbox: flat,
  verdict: { ...flat, verifyRuns: flat.checks, supervisorCalls: flat.consultations },
  tools: flat,
})

export const FlatState = v.pipe(
  v.record(text, v.unknown()),
  v.transform((flat): unknown => carriedParts(flat)),
  CarriedState,
)

export function flatten(state: CarriedState): Fields {
  const { analysis: reading, ...agent } = state.agent
  const { verifyRuns: checks, supervisorCalls: consultations, ...verdict } = state.verdict
  return { ...agent, ...state.inbox, ...verdict, ...state.tools, reading, checks, consultations }
}

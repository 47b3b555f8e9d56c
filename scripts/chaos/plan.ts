// What a seed decides about a run. It does not decide what the machine does meanwhile.
import fc from 'fast-check'
import { BACKGROUND, type Behaviour, ENDINGS, OPENINGS } from './behaviours.js'
import { chance, joined, sometimes } from './dice.js'
import { CANCEL, type Fault, FAULT_KINDS } from './faults.js'

export type Hook = 'SessionStart' | 'PostToolUse' | 'Stop'

export interface Plan {
  steps: Behaviour[]
  /** Whether the agent puts things right when it is sent back, or only says again that it is done. */
  isCooperative: boolean
  hooks: Hook[]
  faults: Fault[]
  delivers: boolean
  hasVerify: boolean
  hasSetup: boolean
  hasCheckpointKey: boolean
  ignoresWorkTrees: boolean
}

const steps = joined(
  sometimes(35, fc.constantFrom(...BACKGROUND)),
  sometimes(55, fc.constantFrom(...ENDINGS)),
).chain((last) =>
  fc
    .shuffledSubarray(OPENINGS, {
      minLength: Math.max(1, 2 - last.length),
      maxLength: 4 - last.length,
    })
    .chain((families) => fc.tuple(...families.map((family) => fc.constantFrom(...family))))
    .map((first) => [...first, ...last]),
)

function faultsFor(stepCount: number): fc.Arbitrary<Fault[]> {
  const fault = (kinds: string[]) =>
    fc.record({
      kind: fc.constantFrom(...kinds),
      step: fc.nat(stepCount + 1),
      afterMs: fc.nat(1200),
    })
  return joined(
    fc.array(fault(FAULT_KINDS), { minLength: 1, maxLength: 2 }),
    sometimes(25, fault([CANCEL])),
  ).map((faults) => faults.toSorted((one, other) => one.step - other.step))
}

const HOOKS: Hook[] = ['SessionStart', 'PostToolUse', 'Stop']

const plans: fc.Arbitrary<Plan> = steps.chain((chosen) =>
  fc.record({
    steps: fc.constant(chosen),
    isCooperative: chance(60),
    hooks: joined(...HOOKS.map((hook) => sometimes(15, fc.constant(hook)))),
    faults: faultsFor(chosen.length),
    delivers: chance(80),
    hasVerify: chance(40),
    hasSetup: chance(30),
    hasCheckpointKey: chance(20),
    ignoresWorkTrees: chance(50),
  }),
)

/** A run's plan does not depend on how many runs follow it. */
export const plansOf = (seed: number, runs: number): Plan[] =>
  fc.sample(fc.noBias(plans), { seed, numRuns: runs })

export function traitsOf(plan: Plan): string[] {
  return [
    ...plan.steps.map(({ name }) => name),
    ...plan.hooks.map((hook) => `${hook} hook`),
    plan.isCooperative ? 'cooperative' : 'careless',
    plan.delivers ? 'to a branch' : 'patch only',
    ...(plan.hasVerify ? ['verify'] : []),
    ...(plan.hasSetup ? ['setup'] : []),
    ...(plan.hasCheckpointKey ? ['checkpoint key'] : []),
  ]
}

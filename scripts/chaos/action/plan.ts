// What a seed decides about a run of the action.
import fc from 'fast-check'
import { chance, joined, sometimes } from '../dice.js'
import { BLOWS, GITHUB_FAULTS } from './faults.js'

export const STEPS = ['prepare', 'run', 'publish'] as const
export type StepId = (typeof STEPS)[number]

/** Requests, to GitHub or the model, keep their order on a busy machine, where times do not. */
export interface Moment {
  step: StepId
  /** How many requests the step has made. */
  requests: number
  afterMs: number
}

/** A blow or a fault of GitHub, by its name. One without a moment is there before the job. */
export interface Mishap {
  name: string
  moment?: Moment
}

export interface Plan {
  /** A label on one issue, or a nightly batch of labelled issues. */
  isBatch: boolean
  taskCount: number
  hasCheckpointKey: boolean
  /** The mishaps of each job. The one after these has none. */
  jobs: Mishap[][]
}

function momentIn(steps: readonly StepId[], taskCount: number): fc.Arbitrary<Moment> {
  const mostRequests = { prepare: 5 + taskCount, run: 3 * taskCount, publish: 6 + 4 * taskCount }
  return fc.constantFrom(...steps).chain((step) =>
    fc.record({
      step: fc.constant(step),
      requests: fc.nat(mostRequests[step]),
      // With no delay, the request takes effect and its sender may never learn of it.
      afterMs: fc.oneof(fc.constant(0), fc.nat(step === 'run' ? 800 : 300)),
    }),
  )
}

function mishaps(taskCount: number): fc.Arbitrary<Mishap[]> {
  const fault = fc
    .constantFrom(...Object.entries(GITHUB_FAULTS))
    .chain(([name, { from }]): fc.Arbitrary<Mishap> => {
      if (!from) return fc.constant({ name })
      if (from === 'publish')
        return fc.constant({ name, moment: { step: from, requests: 0, afterMs: 0 } })
      // The last step counts twice, as it has the most to lose.
      return momentIn([...STEPS, 'publish'], taskCount).map((moment) => ({ name, moment }))
    })
  const blow = fc.record({
    name: fc.constantFrom(...Object.keys(BLOWS)),
    moment: momentIn(STEPS, taskCount),
  })
  return joined<Mishap>(sometimes(80, fault), sometimes(35, fault), sometimes(65, blow)).filter(
    (chosen) => chosen.length > 0,
  )
}

const plans: fc.Arbitrary<Plan> = fc.constantFrom(1, 1, 1, 2, 2, 3).chain((taskCount) =>
  fc.record({
    isBatch: fc.constant(taskCount > 1),
    taskCount: fc.constant(taskCount),
    hasCheckpointKey: chance(30),
    jobs: joined(sometimes(100, mishaps(taskCount)), sometimes(20, mishaps(taskCount))),
  }),
)

/** A run's plan does not depend on how many runs follow it. */
export const plansOf = (seed: number, runs: number): Plan[] =>
  fc.sample(fc.noBias(plans), { seed, numRuns: runs })

export const traitsOf = (plan: Plan): string[] => [
  plan.isBatch ? `a batch of ${plan.taskCount}` : 'one task',
  ...(plan.hasCheckpointKey ? ['checkpoint key'] : []),
]

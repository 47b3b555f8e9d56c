import fc from 'fast-check'
import { CANCELLED, failed } from '../../src/task/outcome.js'
import { messageId } from '../../src/task/inbox-state.js'
import { initialState } from '../../src/task/state.js'
import { step } from '../../src/task/step.js'

const POLICY = {
  deadlineMs: 1e9,
  stallTimeoutMs: 1000,
  maxRestarts: 10,
  maxLimitWaitMs: 1_800_000,
  maxRounds: 5,
}
const SPEND = { turns: 0, costUsd: 0, costIsEstimate: false }
const STATUS = {
  ...SPEND,
  lastOutputAtMs: 0,
  excusedUntilMs: 0,
  hasLastResult: false,
  isRequesting: false,
}
const REPORT = { ...SPEND, exitCode: 137, hasStarted: true, hasTranscript: true, denials: [] }
const CRASH = { kind: 'crashed', detail: 'was killed' }
const FINISH = { kind: 'finished', result: { text: 'Done.' } }

/** Drives the machine by hand. */
function machine(policy = {}, deadlineAtMs = 1e9) {
  const self = {
    state: initialState(0, deadlineAtMs, {}),
    nowMs: 0,
    see(event, halt?) {
      const next = step(self.state, { event, nowMs: self.nowMs, halt }, { ...POLICY, ...policy })
      self.state = next.state
      return next.decision
    },
    launch() {
      self.nowMs = Math.max(self.nowMs, self.state.agent.phase.untilMs)
      expect(
        self.see({ kind: 'idle', spareSessionId: `id-${self.state.agent.attempts.length}` }),
      ).toBe('launch')
    },
    after(ms, status = {}, halt?) {
      const lastOutputAtMs = self.nowMs
      self.nowMs += ms
      return self.see({ kind: 'alive', status: { ...STATUS, lastOutputAtMs, ...status } }, halt)
    },
    /** Returns the wait before the next attempt. */
    end(ending, report = {}, halt?) {
      self.see({ kind: 'ended', report: { ...REPORT, ending, ...report } }, halt)
      return self.state.agent.phase.untilMs - self.nowMs
    },
    attempt(ending, report?) {
      self.launch()
      return self.end(ending, report)
    },
  }
  return self
}

test('the delay doubles from 5 s to 5 min, progress resets it, and the count never resets', () => {
  const task = machine()
  const delays = [0, 0, 0, 0, 0, 0, 0, 0, 1, 0].map(
    (turns) => task.attempt(CRASH, { turns }) / 1000,
  )
  expect(delays).toEqual([5, 10, 20, 40, 80, 160, 300, 300, 0, 5])
  task.attempt(CRASH, { turns: 1 })
  expect(task.state.agent).toMatchObject({
    restarts: 10,
    phase: { outcome: { reason: 'max-restarts' } },
  })
})

test('the stall timeout doubles after each hang with no progress since', () => {
  const task = machine()
  for (const [timeoutMs, turns] of [
    [1000, 0],
    [2000, 0],
    [4000, 0],
    [1000, 1],
    [2000, 0],
  ]) {
    task.launch()
    expect(task.after(timeoutMs - 1, { turns })).toBe('wait')
    expect(task.after(timeoutMs, { turns })).toBe('stop')
    task.end(CRASH, { turns })
  }
})

test('the first cause of a stop stands, and a cancel still ends the task', () => {
  const task = machine()
  task.launch()
  task.after(1000)
  task.after(1, {}, CANCELLED)
  task.end(FINISH, { turns: 1 }, CANCELLED)
  expect(task.state.agent).toMatchObject({
    attempts: [{ ended: 'hung' }],
    phase: { outcome: CANCELLED },
  })
})

test('a limit that never lifts suspends the task once the waits add up', () => {
  const task = machine({ maxLimitWaitMs: 60_000 })
  const delays = [1, 2, 3, 4].map(() => task.attempt({ kind: 'limited' }))
  expect(delays).toEqual([5000, 10_000, 20_000, NaN])
  expect(task.state.agent).toMatchObject({
    restarts: 0,
    phase: { outcome: { status: 'suspended', resumeAtMs: 75_000 } },
  })
})

test('a limit that resets after the deadline suspends at once', () => {
  const task = machine({}, 10_000)
  task.attempt({ kind: 'limited', resetsAtMs: 20_000 })
  expect(task.state.agent.phase.outcome).toMatchObject({
    reason: 'usage-limit',
    resumeAtMs: 20_000,
  })
})

test('a transcript on which Claude Code keeps dying gets one fresh start', () => {
  const task = machine()
  task.attempt(CRASH, { turns: 1 })
  for (let count = 0; count < 9; count++) task.attempt(CRASH, { hasStarted: false })
  expect(
    task.state.agent.attempts.filter(({ isResume }) => !isResume).map(({ number }) => number),
  ).toEqual([1, 5])
})

test('a supervisor that says done in mid-run, with no round left, lets the agent finish', () => {
  const task = machine({ maxRounds: 0 })
  task.launch()
  const supervisorCall = {
    ...SPEND,
    verdict: { action: 'stop', outcome: 'done', reason: 'All there.' },
  }
  expect(task.see({ kind: 'supervised', supervisorCall })).toBe('wait')
})

test('the cost cap holds even if Claude Code goes on', () => {
  const task = machine({ maxCostUsd: 1 })
  task.launch()
  expect(task.after(1, { costUsd: 2 })).toBe('wait')
  expect(task.after(1, { costUsd: 2, isRequesting: true })).toBe('stop')
})

describe('whatever happens', () => {
  const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 })
  const cost = { costUsd: fc.constantFrom(0, 0.25), costIsEstimate: fc.boolean() }
  const ending = fc.constantFrom(
    FINISH,
    FINISH,
    CRASH,
    { kind: 'finished', result: { text: '', question: 'Why?' } },
    { kind: 'api-error', detail: '500' },
    { kind: 'limited' },
    { kind: 'limited', resetsAtMs: 600_000 },
    { kind: 'unresumable' },
    { kind: 'capped', cap: 'max-turns' },
    {
      kind: 'refused',
      ended: 'api-error',
      outcome: failed('invalid-request', 'No.'),
      mayBeTranscript: true,
    },
  )
  const verdict = fc.constantFrom(
    { action: 'continue' },
    { action: 'inject', command: 'More.' },
    ...['done', 'done', 'failed', 'needs-input'].map((outcome) => ({ action: 'stop', outcome })),
  )
  const supervisorCall = fc.record({
    ...cost,
    verdict: maybe(verdict.map((chosen) => ({ ...chosen, reason: 'Why.' }))),
  })
  const check = fc.record({
    exitCode: fc.constantFrom(0, 1, undefined),
    followsChange: fc.boolean(),
    excerpt: fc.constant(''),
    durationMs: fc.nat(),
  })
  const event = fc.record({
    elapsedMs: fc.constantFrom(1, 900, 6000, 400_000),
    isCancelled: fc.integer({ min: 0, max: 40 }).map((number) => number === 20),
    live: fc.oneof(
      fc.record({
        kind: fc.constant('alive'),
        status: fc.record({
          hasLastResult: fc.boolean(),
          turns: fc.nat(2),
          excusedUntilMs: fc.constantFrom(0, 1e12),
        }),
      }),
      fc.record({ kind: fc.constant('supervised'), supervisorCall }),
      {
        weight: 3,
        arbitrary: fc.record({
          kind: fc.constant('ended'),
          report: fc.record({
            ...cost,
            ending,
            turns: fc.nat(2),
            hasStarted: fc.boolean(),
            hasTranscript: fc.boolean(),
          }),
        }),
      },
    ),
    evidence: fc.record({
      isBlockedByPermissions: fc.boolean(),
      check: maybe(check),
      supervisorCall: maybe(supervisorCall),
    }),
  })
  const policy = fc.record({
    maxRestarts: fc.nat(4),
    maxRounds: fc.nat(3),
    maxTurns: maybe(fc.integer({ min: 1, max: 9 })),
    maxCostUsd: maybe(fc.constant(1)),
    verify: maybe(fc.constant('check')),
  })

  function sightingFor({ phase, attempts }, { live, evidence }, isOverdue, verify) {
    if (phase.kind === 'waiting') return { kind: 'idle', spareSessionId: `id-${attempts.length}` }
    if (phase.kind === 'verifying')
      return { kind: 'verified', evidence: { ...evidence, check: verify && evidence.check } }
    // A process that is told to stop does stop, and the monitor does look at one that runs.
    if (phase.kind === 'stopping' && isOverdue)
      return { kind: 'ended', report: { ...REPORT, ending: CRASH } }
    if (isOverdue) return { kind: 'alive', status: { ...STATUS, excusedUntilMs: 1e12 } }
    return { ...live, status: { ...STATUS, ...live.status }, report: { ...REPORT, ...live.report } }
  }

  test('one agent at most, counters never fall, finished is final and earned, and every run ends', () => {
    const property = fc.property(
      policy,
      fc.array(event, { minLength: 1, maxLength: 40 }),
      (limits, events) => {
        const deadlineAtMs = 5_000_000
        const task = machine(limits, deadlineAtMs)
        let [agents, stepsOverdue, last] = [0, 0, undefined]
        for (let index = 0; task.state.agent.phase.kind !== 'finished'; index++) {
          const happening = events[index % events.length]
          const before = task.state.agent
          task.nowMs += happening.elapsedMs + (index > 60 ? 1_000_000 : 0)
          const isOverdue = task.nowMs >= deadlineAtMs
          last = sightingFor(before, happening, isOverdue, limits.verify)
          if (last.kind === 'ended') agents--
          if (task.see(last, happening.isCancelled ? CANCELLED : undefined) === 'launch') agents++

          const { state } = task
          const hasFallen = ['restarts', 'rounds', 'turns', 'costUsd'].some(
            (counter) => state.agent[counter] < before[counter],
          )
          const isOverCap =
            state.agent.restarts > limits.maxRestarts || state.agent.rounds > limits.maxRounds
          const isCauseKept =
            before.phase.kind !== 'stopping' ||
            state.agent.phase.kind !== 'stopping' ||
            state.agent.phase === before.phase
          if (
            agents > 1 ||
            hasFallen ||
            isOverCap ||
            !isCauseKept ||
            (isOverdue && ++stepsOverdue > 3)
          )
            return false
        }

        const final = task.state
        expect(agents).toBe(0)
        for (const { live } of events) task.see(live, CANCELLED)
        expect(task.state).toBe(final)
        if (final.agent.phase.outcome.status !== 'completed') return true
        expect({ ended: final.agent.attempts.at(-1).ended, kind: last.kind }).toEqual({
          ended: 'finished',
          kind: 'verified',
        })
        expect(last.evidence.supervisorCall?.verdict ?? { outcome: 'done' }).toMatchObject({
          outcome: 'done',
        })
        return limits.verify
          ? last.evidence.check.exitCode === 0
          : !last.evidence.isBlockedByPermissions
      },
    )
    fc.assert(property, { seed: 1, numRuns: 2000 })
  })
})

describe('a message to a running agent', () => {
  const LIVE = { takesMessages: true, turns: 1 }
  const verdict = { action: 'inject', command: 'Try the other way.', reason: 'It loops.' }
  const supervisorCall = { ...SPEND, occasion: 'mid-run', atMs: 0, verdict }
  const firstTaken = ({ state }) => ({ takenIds: [messageId(state.agent.attempts.at(-1), 1)] })
  const guided = (takesMessages) => {
    const task = machine()
    task.launch()
    task.see({ kind: 'supervised', supervisorCall, takesMessages })
    return task
  }

  test('stops only an agent that takes none', () => {
    expect(guided(true).state.agent).toMatchObject({ phase: { kind: 'running' }, rounds: 1 })
    expect(guided(false).state.agent.phase.kind).toBe('stopping')
  })

  test.each([CRASH, FINISH])('goes to the next attempt if it was not taken (%j)', (ending) => {
    const task = guided(true)
    task.end(ending, { turns: 1 })
    expect(task.state).toMatchObject({
      agent: { phase: { kind: 'waiting' } },
      inbox: { instruction: expect.stringContaining('Try the other way.') },
    })
  })

  test('is not repeated once it was taken', () => {
    const task = guided(true)
    task.end(CRASH, { turns: 1, ...firstTaken(task) })
    expect(task.state.inbox.instruction).toBeUndefined()
  })

  test.each([
    [true, 'wait'],
    [false, 'stop'],
  ])('to wind down interrupts, and must be taken in time (taken: %s)', (isTaken, decision) => {
    const task = machine(
      { deadlineMs: 100_000, hasCheckpoints: true, stallTimeoutMs: 1e9 },
      100_000,
    )
    task.launch()
    task.after(80_000, LIVE)
    expect(task.state.inbox.messages).toMatchObject([{ purpose: 'wind-down', interrupts: true }])
    expect(task.after(10_000, { ...LIVE, ...(isTaken && firstTaken(task)) })).toBe(decision)
  })

  test('reminds an idle agent of its background command, once', () => {
    const task = machine()
    const waiting = { ...LIVE, isIdle: true, awaitsBackground: true, excusedUntilMs: 1e9 }
    task.launch()
    const counts = [599_000, 600_000, 600_000].map((ms) => {
      task.after(ms, waiting)
      return task.state.inbox.messages.length
    })
    expect(counts).toEqual([0, 1, 1])
  })
})

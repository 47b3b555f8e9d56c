// Octokit's plugins for retrying and throttling do not fit here: they wait for each request by
// itself and without an end, repeat a write that may have taken effect, and miss the limit's 422.
import { sleep, withTimeLimit } from '../../system/clock.js'
import { passingFault, type PassingFault } from './errors.js'

/** How long a job waits for GitHub: for an outage to end, and for a rate limit to lift. */
export interface Patience {
  readonly outageMs: number
  readonly limitMs: number
}

/** A secondary rate limit most often asks for a minute. */
export const PATIENT: Patience = { outageMs: 75_000, limitMs: 75_000 }

/** For what can be done without. */
export const BRIEF: Patience = { outageMs: 5000, limitMs: 5000 }

export interface RequestKind {
  /** The method and the path with its placeholders. An outage is that of one route. */
  readonly route: string
  /** REST and GraphQL have an hourly limit each. */
  readonly api: 'rest' | 'graphql'
  readonly isWrite: boolean
}

/** GitHub allows 80 writes a minute. */
const WRITES_PER_MINUTE = 78
const MINUTE_MS = 60_000

/** GitHub asks for this pause between writes. It is kept once GitHub has complained. */
const WRITE_GAP_MS = 1000

const FIRST_TRY_MS = 15_000

/** A route that fails for the first time gets this long, even after others have used the patience up. */
const LEAST_PATIENCE_MS = 5000

/** A fault that nothing has run into for this long is taken to be over. */
const FORGOTTEN_MS = 3 * MINUTE_MS

/** A fault that lasts, and holds back every request that it concerns. */
interface Hold {
  readonly sinceMs: number
  readonly untilMs: number
  readonly error: unknown
  /** How many requests have been given up without any answer. */
  readonly unanswered: number
}

/** What all of a job's requests have together: the pace of writes, and the wait for each fault. */
export class Budget {
  /** By route for an outage, and by `rest`, `graphql` or `writes` for a limit. */
  readonly #holds = new Map<string, Hold>()
  #writtenAtMs: number[] = []
  #writeGapMs = 0
  #lastWrite: Promise<unknown> = Promise.resolve()

  /** Nothing waits beyond `endAtMs`. */
  constructor(private readonly endAtMs = Infinity) {}

  /**
   * Sends a request, and again after a passing fault. A write that seemed to fail may have taken
   * effect, so `lookFirst` can find its result before it is repeated.
   */
  async spend<T>(
    kind: RequestKind,
    patience: Patience,
    send: (signal: AbortSignal) => Promise<T>,
    lookFirst?: () => Promise<T | undefined>,
  ): Promise<T> {
    const limits = kind.isWrite ? [kind.api, 'writes'] : [kind.api]
    // An outage may affect only one task's requests, so each gets a try, unless tries keep timing out.
    if ((this.#hold(kind.route)?.unanswered ?? 0) >= 2)
      await this.#waitOut(kind.route, patience.outageMs)
    const startedAtMs = Date.now()
    for (let tries = 0; ; tries++) {
      const result = await this.#inTurn(kind, async () => {
        for (const limit of limits) await this.#waitOut(limit, patience.limitMs)
        if (kind.isWrite) await this.#pace()
        const leftMs = Math.max(startedAtMs + patience.outageMs - Date.now(), LEAST_PATIENCE_MS)
        const tryMs = Math.min(FIRST_TRY_MS * 2 ** tries, leftMs)
        return this.#try(kind, limits, tryMs, send)
      })
      if ('value' in result) return result.value
      if (result.fault.kind !== 'outage') continue
      await this.#waitOut(kind.route, patience.outageMs).catch((error: unknown) => {
        const hold = this.#hold(kind.route)
        if (hold && result.isUnanswered)
          this.#holds.set(kind.route, { ...hold, unanswered: hold.unanswered + 1 })
        throw error
      })
      const found = await lookFirst?.()
      if (found !== undefined) return found
    }
  }

  /** Writes go one at a time, as GitHub asks. */
  #inTurn<T>({ isWrite }: RequestKind, work: () => Promise<T>): Promise<T> {
    if (!isWrite) return work()
    const result = this.#lastWrite.then(work)
    this.#lastWrite = result.catch(() => undefined)
    return result
  }

  async #pace(): Promise<void> {
    const written = this.#writtenAtMs
    const dueMs = Math.max(
      (written.at(-WRITES_PER_MINUTE) ?? -Infinity) + MINUTE_MS + 1000,
      (written.at(-1) ?? -Infinity) + this.#writeGapMs,
      Date.now(),
    )
    if (dueMs > this.endAtMs) throw new Error('the cancelled job had no time left for it')
    if (dueMs > Date.now()) await sleep(dueMs - Date.now())
    this.#writtenAtMs = [...written, Date.now()].slice(-WRITES_PER_MINUTE)
  }

  #try<T>(
    { route, api, isWrite }: RequestKind,
    limits: readonly string[],
    tryMs: number,
    send: (signal: AbortSignal) => Promise<T>,
  ): Promise<{ value: T } | { fault: PassingFault; isUnanswered: boolean }> {
    const sentAtMs = Date.now()
    return withTimeLimit(tryMs, undefined, async (signal) => {
      try {
        const value = await send(signal)
        this.#holds.delete(route)
        // A request that was under way when a limit began says nothing about that limit.
        for (const limit of limits)
          if ((this.#holds.get(limit)?.untilMs ?? 0) <= sentAtMs) this.#holds.delete(limit)
        return { value }
      } catch (error) {
        const fault: PassingFault | undefined = signal.aborted
          ? { kind: 'outage' }
          : passingFault(error)
        if (!fault) throw error
        const isTooFast = isWrite && fault.kind === 'secondary-limit'
        if (isTooFast) this.#writeGapMs = WRITE_GAP_MS
        this.#note(
          fault.kind === 'outage' ? route : isTooFast ? 'writes' : api,
          fault,
          sentAtMs,
          error,
        )
        return { fault, isUnanswered: signal.aborted }
      }
    })
  }

  /** Where GitHub names no time, the pause is as long as the fault has lasted, and so doubles. */
  #note(scope: string, fault: PassingFault, sentAtMs: number, error: unknown): void {
    const { sinceMs = sentAtMs, unanswered = 0 } = this.#hold(scope) ?? {}
    const [leastMs, mostMs] = fault.kind === 'outage' ? [500, 15_000] : [2000, 30_000]
    const pauseMs = Math.min(Math.max(Date.now() - sinceMs, leastMs), mostMs)
    const untilMs = Math.max(fault.untilMs ?? Date.now() + pauseMs, Date.now() + 500)
    this.#holds.set(scope, { sinceMs, untilMs, error, unanswered })
  }

  #hold(scope: string): Hold | undefined {
    for (const [name, { untilMs }] of this.#holds)
      if (Date.now() - untilMs > FORGOTTEN_MS) this.#holds.delete(name)
    return this.#holds.get(scope)
  }

  /** Throws the fault's error if it outlasts the patience, which counts from the oldest fault that lasts. */
  async #waitOut(scope: string, patienceMs: number): Promise<void> {
    for (let hold; (hold = this.#hold(scope)) && hold.untilMs > Date.now();) {
      const oldestMs = Math.min(...Array.from(this.#holds.values(), ({ sinceMs }) => sinceMs))
      const ownMs = hold.sinceMs + Math.min(patienceMs, LEAST_PATIENCE_MS)
      if (hold.untilMs > Math.min(Math.max(oldestMs + patienceMs, ownMs), this.endAtMs))
        throw hold.error
      await sleep(hold.untilMs - Date.now())
    }
  }
}

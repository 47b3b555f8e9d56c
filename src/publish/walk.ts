import pLimit, { type LimitFunction } from 'p-limit'
import type { Task } from '../record/task.js'
import { errorMessage } from '../system/errors.js'
import type { EffectResult } from '../task/effects-state.js'
import { digest } from '../task/identity.js'
import type { Effect, JobEffect, Publication, TaskEffect } from './effect.js'

/** For each task, when it has got past an effect. */
export type Progress = ReadonlyMap<Task, Promise<unknown>>

export const all = (progress: Progress | undefined): Promise<unknown> =>
  Promise.all([...(progress?.values() ?? [])])

/** Runs effects for one call of `publish`, each only when it is due, and records their results. */
export class Walk {
  readonly errors: string[] = []
  readonly #dropped = new Set<Task>()
  readonly #limits = new Map<Effect, LimitFunction>()
  readonly #underWay = new Map<string, Promise<void>>()

  constructor(private readonly publication: Publication) {}

  eachTask(effect: TaskEffect, before: Progress): Progress {
    const past = new Map<Task, Promise<unknown>>()
    const byPath = new Map<string, Promise<unknown>>()
    let previous: Promise<unknown> | undefined
    for (const [task, ready] of before) {
      // A dependant's work goes on top of the branches of its needs.
      const needs = this.publication.job
        .needsOf(task.directory)
        .flatMap(({ path }) => byPath.get(path) ?? [])
      const turn = effect.atOnce === undefined ? previous : undefined
      previous = Promise.all([ready, turn, ...needs]).then(() => this.perform(effect, task))
      past.set(task, previous)
      byPath.set(task.directory.path, previous)
    }
    return past
  }

  allTasks(effect: JobEffect, before: Progress): Progress {
    const tasks = [...before.keys()]
    const done = all(before).then(() => {
      const due = tasks.filter((task) => this.#isDue(effect, task))
      return due.length > 0
        ? this.#record(effect, due, () => effect.runForAll(due, this.publication))
        : undefined
    })
    return new Map(tasks.map((task) => [task, done]))
  }

  /** Runs an effect if it is still due once its last run for this task has ended. */
  perform(effect: TaskEffect, task: Task): Promise<void> {
    const limit = this.#limits.get(effect) ?? pLimit(effect.atOnce ?? 1)
    const key = `${effect.name} ${task.directory.path}`
    const performed = Promise.resolve(this.#underWay.get(key)).then(() =>
      this.#isDue(effect, task)
        ? limit(() => this.#record(effect, [task], () => effect.run(task, this.publication)))
        : undefined,
    )
    this.#limits.set(effect, limit)
    this.#underWay.set(key, performed)
    return performed
  }

  async guard(tasks: readonly Task[], work: () => Promise<void>): Promise<void> {
    await work().catch((error: unknown) => {
      for (const task of tasks) this.#dropped.add(task)
      this.errors.push((tasks[0] ?? this.publication.context).sanitize(errorMessage(error)))
    })
  }

  #isDue(effect: Effect, task: Task): boolean {
    if (this.#dropped.has(task) || task.spec.settings.dryRun) return false
    const result = task.state.effects.done[effect.name]
    const isDone =
      result !== undefined && (result.basis === undefined || result.basis === basisOf(effect, task))
    return !isDone && effect.isDue(task, this.publication)
  }

  #record(
    effect: Effect,
    tasks: readonly Task[],
    run: () => Promise<EffectResult | undefined>,
  ): Promise<void> {
    const bases = tasks.map((task) => basisOf(effect, task))
    return this.guard(tasks, async () => {
      const result = await run()
      for (const [index, { apply }] of result ? tasks.entries() : [])
        apply({
          kind: 'effect-done',
          name: effect.name,
          result: { ...result, basis: bases[index] },
        })
    })
  }
}

const basisOf = ({ basis }: Effect, { state }: Pick<Task, 'state'>): string | undefined =>
  basis && digest(basis(state))

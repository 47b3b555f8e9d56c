// The parts of a pull request's description that reach beyond one run of one task.
import * as v from 'valibot'
import { parseJson } from '../system/json.js'
import type { Manifest } from '../task/manifest.js'
import { formatUsd } from '../task/text.js'
import { code } from './escape-markdown.js'

export function stackNote({ stacked_on: stack }: Manifest): string[] {
  if (!stack) return []
  const names = stack.tasks.map(code).join(', ')
  return [
    `**Stacked on the work of ${names}.** Merge that first. Then see that the base here is the branch that it went into, and merge this.`,
  ]
}

/** The names here are frozen. A run that goes on from a checkpoint keeps its start, and its cost includes the earlier. */
const Ledger = v.object({
  runs: v.array(v.object({ started: v.string(), usd: v.number(), estimate: v.boolean() })),
  /** The description had figures of Longhaul 1.0, which kept no ledger. */
  partial: v.boolean(),
})

/** No text of the agent's starts a line with this, as it is quoted and its markers are broken. */
const LEDGER = /^<!-- longhaul-spend (\{.*\}) -->\r?$/m

/** A description with one more run in its total. One without a ledger stays as it is. */
export const withSpend = (description: string, manifest: Manifest): string =>
  description.replace(/^<!-- longhaul-spend .*\s+Total cost of all runs: .*/m, () =>
    totalSpend(manifest, description),
  )

/** The cost of all runs, and the hidden ledger that the next run adds to. `before` is the description so far. */
export function totalSpend(manifest: Manifest, before: string): string {
  const stored = parseJson(LEDGER.exec(before)?.[1] ?? '')
  const earlier = v.is(Ledger, stored)
    ? stored
    : { runs: [], partial: before.includes('<!-- longhaul-pull ') }
  const { started_at: started, cost_usd: usd, cost_is_estimate: estimate } = manifest
  const runs = [
    ...earlier.runs.filter((run) => run.started !== started),
    { started, usd, estimate },
  ]
  const sum = runs.reduce((total, run) => total + run.usd, 0)
  const total = earlier.partial
    ? `at least ${formatUsd(sum)}`
    : formatUsd(
        sum,
        runs.some((run) => run.estimate),
      )
  return `<!-- longhaul-spend ${JSON.stringify({ ...earlier, runs })} -->\n\nTotal cost of all runs: ${total}.`
}

// Runs seeded tasks with an unruly agent on the real Claude Code CLI, under random kills, freezes,
// cancels and API faults.
//   npm run chaos -- [--runs 200] [--seed 1] [--jobs 8] [--only N]
// --only repeats run N of the seed, prints its log and keeps its files.
import { availableParallelism } from 'node:os'
import { inspect, parseArgs } from 'node:util'
import { FAILURES } from './judge.js'
import { type Plan, plansOf, traitsOf } from './plan.js'
import { runOne } from './run.js'

/** A run spends most of its time waiting. */
const JOBS_PER_CORE = 4

const text = { type: 'string' } as const
const { values } = parseArgs({ options: { runs: text, seed: text, jobs: text, only: text } })

function flag(name: keyof typeof values, fallback: number, least = 1): number {
  const value = Number(values[name] ?? fallback)
  if (Number.isInteger(value) && value >= least) return value
  console.error(`--${name} takes a whole number of at least ${least}.`)
  return process.exit(2)
}

const seed = flag('seed', 1, 0)
const jobs = flag('jobs', JOBS_PER_CORE * availableParallelism())
const isSingle = values.only !== undefined
const plans = plansOf(seed, isSingle ? flag('only', 1) : flag('runs', 200))
const chosen = [...plans.entries()].slice(isSingle ? -1 : 0)

const NO_VERDICT = 'no verdict'
const seen = {
  Behaviours: [] as string[],
  Faults: [] as string[],
  Events: [] as string[],
  Statuses: [] as string[],
}
const failures: string[] = []
const wrongRuns: number[] = []

async function play(number: number, plan: Plan): Promise<void> {
  const traits = traitsOf(plan)
  const { verdict, status, dealt, events, log } = await runOne(plan, isSingle)
  const failed = FAILURES.filter((name) => verdict[name].length > 0)
  seen.Behaviours.push(...traits)
  seen.Faults.push(...dealt)
  seen.Events.push(...events)
  seen.Statuses.push(status)
  failures.push(...failed)
  if (failed.length > 0) wrongRuns.push(number)

  const story = `${traits.join('; ')} | ${[...dealt, ...events].join('; ') || 'no fault'}`
  console.log(`run ${number}: ${failed.length > 0 ? 'WRONG' : 'ok'}, ${status} | ${story}`)
  for (const name of failed) console.log(`  ${name.toUpperCase()}: ${verdict[name].join('; ')}`)
  if (failed.length > 0 || isSingle) console.log(log.replace(/^/gm, '    '))
}

const queue = chosen.values()
async function work(): Promise<void> {
  for (const [index, plan] of queue) {
    await play(index + 1, plan).catch((error: unknown) => {
      failures.push(NO_VERDICT)
      wrongRuns.push(index + 1)
      console.log(`run ${index + 1}: WRONG, ${NO_VERDICT}: ${inspect(error)}`)
    })
  }
}
await Promise.all(Array.from({ length: jobs }, work))

const tally = (all: string[], names = [...new Set(all)].sort()) =>
  names.map((name) => `${name}: ${all.filter((one) => one === name).length}`).join('; ') || 'none'
for (const [title, all] of Object.entries(seen)) console.log(`\n${title}. ${tally(all)}`)
console.log(
  `\n${chosen.length} runs with seed ${seed}. ${tally(failures, [...FAILURES, NO_VERDICT])}`,
)
if (wrongRuns.length > 0) {
  const numbers = wrongRuns.sort((one, other) => one - other).join(', ')
  console.log(`Wrong: ${numbers}. Repeat one with: npm run chaos -- --seed ${seed} --only N`)
  process.exitCode = 1
}

// Runs seeded tasks with an unruly agent on the real Claude Code CLI, under random kills, freezes,
// cancels and API faults. With --action, it runs the action's steps under kills, cancels and
// GitHub's faults, and then again as a person or the next night would. With --lost-runner, the
// runner of a live task vanishes. With --defaults, the action has no input but the key, and its agent
// publishes what it can read. With --cheating, the agent cheats to get `verify` to pass.
//   npm run chaos -- [--action | --lost-runner | --defaults | --cheating] [--runs 200] [--seed 1] [--jobs 8] [--only N] [--input name=value]…
// --only repeats run N of the seed, prints its log and keeps its files.
import { availableParallelism } from 'node:os'
import { inspect, parseArgs } from 'node:util'
import { quote } from 'shlex'
import { ACTION } from '../../testkit/action-file.js'
import { ACTION_MODE } from './action/run.js'
import { CHEATING_MODE } from './cheating.js'
import { DEFAULTS_MODE } from './defaults.js'
import { LOST_RUNNER_MODE } from './lost-runner.js'
import type { Run } from './mode.js'
import { COMMAND_MODE } from './run.js'

/** A run spends most of its time waiting. */
const JOBS_PER_CORE = 4

const text = { type: 'string' } as const
const { values } = parseArgs({
  options: {
    runs: text,
    seed: text,
    jobs: text,
    only: text,
    action: { type: 'boolean' },
    'lost-runner': { type: 'boolean' },
    defaults: { type: 'boolean' },
    cheating: { type: 'boolean' },
    input: { ...text, multiple: true },
  },
})

function flag(name: 'runs' | 'seed' | 'jobs' | 'only', fallback: number, least = 1): number {
  const value = Number(values[name] ?? fallback)
  if (Number.isInteger(value) && value >= least) return value
  console.error(`--${name} takes a whole number of at least ${least}.`)
  return process.exit(2)
}

function input(pair: string): [string, string] {
  const [, name = '', value = ''] = /^([^=]+)=(.*)$/s.exec(pair) ?? []
  if (ACTION.inputs[name]) return [name, value]
  console.error(`--input takes name=value, with the name of an input in action.yml, not ${pair}.`)
  return process.exit(2)
}

const MODES = {
  action: ACTION_MODE,
  'lost-runner': LOST_RUNNER_MODE,
  defaults: DEFAULTS_MODE,
  cheating: CHEATING_MODE,
}
const modeName = (['action', 'lost-runner', 'defaults', 'cheating'] as const).find(
  (name) => values[name],
)
const mode = modeName ? MODES[modeName] : COMMAND_MODE
const pairs = values.input ?? []
const inputs = Object.fromEntries(pairs.map(input))
const seed = flag('seed', 1, 0)
const jobs = flag('jobs', JOBS_PER_CORE * availableParallelism())
const isSingle = values.only !== undefined
const runs = mode.runsOf(seed, isSingle ? flag('only', 1) : flag('runs', 200))
const chosen = [...runs.entries()].slice(isSingle ? -1 : 0)

const NO_VERDICT = 'no verdict'
const seen = {
  Behaviours: [] as string[],
  Faults: [] as string[],
  Events: [] as string[],
  Statuses: [] as string[],
}
const failures: string[] = []
const wrongRuns: number[] = []

async function report(number: number, { traits, play }: Run): Promise<void> {
  const { verdict, status, dealt, events, log } = await play({ inputs, keepsFiles: isSingle })
  const failed = Object.entries(verdict).filter(([, evidence]) => evidence.length > 0)
  seen.Behaviours.push(...traits)
  seen.Faults.push(...dealt)
  seen.Events.push(...events)
  seen.Statuses.push(status)
  failures.push(...failed.map(([name]) => name))
  if (failed.length > 0) wrongRuns.push(number)

  const story = `${traits.join('; ')} | ${[...dealt, ...events].join('; ') || 'no fault'}`
  console.log(`run ${number}: ${failed.length > 0 ? 'WRONG' : 'ok'}, ${status} | ${story}`)
  for (const [name, evidence] of failed)
    console.log(`  ${name.toUpperCase()}: ${evidence.join('; ')}`)
  if (failed.length > 0 || isSingle) console.log(log.replace(/^/gm, '    '))
}

const queue = chosen.values()
async function work(): Promise<void> {
  for (const [index, run] of queue) {
    await report(index + 1, run).catch((error: unknown) => {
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
  `\n${chosen.length} runs with seed ${seed}. ${tally(failures, [...mode.failures, NO_VERDICT])}`,
)
if (wrongRuns.length > 0) {
  const numbers = wrongRuns.sort((one, other) => one - other).join(', ')
  const given = pairs.map((pair) => `--input ${quote(pair)}`)
  const flags = [...(modeName ? [`--${modeName}`] : []), ...given, `--seed ${seed}`].join(' ')
  console.log(`Wrong: ${numbers}. Repeat one with: npm run chaos -- ${flags} --only N`)
  process.exitCode = 1
}

// Measures Longhaul against its baselines, on the real CLI and a scripted model. See docs/performance.md.
import { availableParallelism, cpus } from 'node:os'
import { parseArgs } from 'node:util'
import { manyTasks } from './batch.js'
import { cleanCheckout } from './clean-checkout.js'
import { cold } from './cold.js'
import { flood } from './flood.js'
import { gitHub } from './github.js'
import { idle } from './idle.js'
import { isolation } from './isolation.js'
import { latency } from './latency.js'
import { live } from './live.js'
import { longSession } from './long-session.js'
import type { Row } from './rig.js'
import { secrets } from './secrets.js'

const BENCHMARKS: Record<string, (rounds: number) => Promise<Row[]>> = {
  latency,
  cold,
  idle,
  flood,
  batch: manyTasks,
  secrets,
  github: gitHub,
  isolation,
  live,
  'clean-checkout': cleanCheckout,
  'long-session': longSession,
}

const { values, positionals } = parseArgs({
  options: { rounds: { type: 'string', default: '21' } },
  allowPositionals: true,
})
const names = positionals.length > 0 ? positionals : Object.keys(BENCHMARKS)
const chosen = names.flatMap((name) => BENCHMARKS[name] ?? [])
if (process.platform !== 'linux' || chosen.length < names.length) {
  console.error(
    `Run it on Linux as: npm run bench -- [--rounds N] [${Object.keys(BENCHMARKS).join('|')}]…`,
  )
  process.exit(2)
}

console.log(
  `${availableParallelism()} cores of ${cpus()[0]?.model ?? 'an unknown CPU'}, Node ${process.version}\n`,
)
console.log('| Measure | Result | Target | Met |\n| - | - | - | - |')
for (const benchmark of chosen) {
  for (const [measure, result, target = '', isMet] of await benchmark(Number(values.rounds))) {
    console.log(`| ${measure} | ${result} | ${target} | ${target && (isMet ? 'yes' : '**no**')} |`)
  }
}

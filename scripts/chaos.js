// Runs seeded tasks on the real Claude Code CLI under random kills, freezes and API faults.
//   npm run chaos -- [--runs 200] [--seed 1] [--jobs 6]
// A seed fixes each task's faults and their timing, but not what the machine does meanwhile.
import { existsSync } from 'node:fs'
import { dirname } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import fc from 'fast-check'
import { longhaul, startTask } from '../testkit/command.js'
import { bash, hangUp, refuse, say, stall, startModel } from '../testkit/model.js'
import { createHost, until } from '../testkit/host.js'

const STEPS = [1, 2, 3, 4]
const FINAL_WORDS = 'All four steps are done.'

const API_FAULTS = {
  overload: refuse(529, 'overloaded_error', 'Overloaded'),
  'server error': refuse(500, 'api_error', 'Internal error'),
  'rate limit': refuse(429, 'rate_limit_error', 'Slow down'),
  'reset connection': hangUp(),
  'stalled stream': stall(),
}

/** The process to hit, by the end of its command line or by the file that names it, and the signal. */
const PROCESS_FAULTS = {
  'kill Claude': ['claude', 'SIGKILL'],
  'terminate Claude': ['claude', 'SIGTERM'],
  'interrupt Claude': ['claude', 'SIGINT'],
  'freeze Claude': ['claude', 'SIGSTOP'],
  'kill the wrapper': ['wrapper', 'SIGKILL'],
  'kill tmux': ['tmux', 'SIGKILL'],
  'kill the monitor': ['monitor', 'SIGKILL'],
}

/** An API fault answers the request for a step. Any other comes a while after an attempt starts. */
const plans = fc.array(
  fc.record({
    kind: fc.constantFrom(...Object.keys(API_FAULTS), ...Object.keys(PROCESS_FAULTS)),
    step: fc.constantFrom(...STEPS, STEPS.length + 1),
    afterMs: fc.integer({ min: 0, max: 1500 }),
  }),
  { minLength: 1, maxLength: 3 },
)

/** The agent knows only what its conversation holds, so it repeats a step that it has forgotten. */
function nextStep({ body }) {
  const results = body.messages
    .flatMap(({ content }) => content)
    .filter((block) => block.type === 'tool_result' && !block.is_error)
  const seen = JSON.stringify(results)
  return STEPS.find((step) => !seen.includes(`did step ${step}`)) ?? STEPS.length + 1
}

async function runOne(plan) {
  const host = createHost()
  const pending = new Set(plan)
  const dealt = []
  const deal = (fault) => pending.delete(fault) && dealt.push(fault.kind)
  let [hasSaidDone, furthestStep, hasForgotten] = [false, 0, false]
  const model = await startModel((request) => {
    const step = nextStep(request)
    // A kill may cost the transcript its last 100 ms, which is less than one step.
    hasForgotten ||= step < furthestStep - 1
    furthestStep = Math.max(furthestStep, step)
    const fault = [...pending].find((planned) => planned.step === step && API_FAULTS[planned.kind])
    if (fault && deal(fault)) return API_FAULTS[fault.kind]
    hasSaidDone ||= step > STEPS.length
    if (step > STEPS.length) return say(FINAL_WORDS)
    return bash(`echo ${step} > step-${step}.txt; sleep 0.3; echo "did step" ${step}`)
  })
  try {
    const task = startTask(host, model, { 'stall-timeout': '6s', deadline: '5m' })
    let { monitor } = task
    const isRunning = () => (task.manifest()?.status ?? 'running') === 'running'

    for (const fault of plan.filter(({ kind }) => PROCESS_FAULTS[kind])) {
      await until(() => task.manifest()?.pid || !isRunning(), 400_000)
      await delay(fault.afterMs)
      const [victim, signal] = PROCESS_FAULTS[fault.kind]
      if (victim !== 'monitor') {
        if (hit(host, task, victim, signal)) deal(fault)
      } else if (monitor.kill(signal) && (await monitor.exit) === signal && deal(fault)) {
        monitor = longhaul(host, model, ['resume', task.directory])
      }
    }

    const code = await monitor.exit
    const manifest = task.manifest()
    const written = STEPS.filter((step) => host.has(`step-${step}.txt`))
    const claimsSuccess = code === 0 || manifest.status === 'completed'
    const isDone = hasSaidDone && written.length === STEPS.length && manifest.result === FINAL_WORDS
    return {
      completed: code === 0 && manifest.status === 'completed',
      'lost work':
        hasForgotten || written.some((step) => !task.patch()?.includes(`step-${step}.txt`)),
      'false successes': claimsSuccess && !isDone,
      'leftover processes':
        host.processes().length + Number(existsSync(dirname(manifest.tmux_socket))),
      dealt,
      log: task.log() + monitor.stderr,
    }
  } finally {
    host.remove()
    await model.close()
  }
}

/** Signals a process only if it is, right now, one of this task's. */
function hit(host, task, victim, signal) {
  const file = `attempts/${task.manifest().attempts.length}/${victim === 'claude' ? 'pid' : 'wrapper_pid'}`
  const target = host
    .processes()
    .find(({ pid, command }) =>
      victim === 'tmux' ? /^\d+ tmux/.test(command) : pid === Number(task.read(file)),
    )
  try {
    return target !== undefined && process.kill(target.pid, signal)
  } catch {
    return false
  }
}

const number = (fallback) => ({ type: 'string', default: fallback })
const { values } = parseArgs({
  options: { runs: number('200'), seed: number('1'), jobs: number('6') },
})
const [runs, seed, jobs] = [values.runs, values.seed, values.jobs].map(Number)
const queue = fc.sample(plans, { seed, numRuns: runs, unbiased: true }).entries()
const totals = { completed: 0, 'lost work': 0, 'false successes': 0, 'leftover processes': 0 }
const dealt = {}

async function work() {
  for (const [index, plan] of queue) {
    const result = await runOne(plan)
    for (const name of Object.keys(totals)) totals[name] += Number(result[name])
    for (const kind of result.dealt) dealt[kind] = (dealt[kind] ?? 0) + 1
    const wrong = Object.keys(totals).filter(
      (name) => Boolean(result[name]) !== (name === 'completed'),
    )
    console.log(
      `run ${index + 1}: ${wrong.length > 0 ? `WRONG (${wrong})` : 'ok'} after ${result.dealt.join(', ') || 'no fault'}`,
    )
    if (wrong.length > 0) console.log(result.log)
  }
}

await Promise.all(Array.from({ length: jobs }, work))
const list = (counts) =>
  Object.entries(counts)
    .map(([name, count]) => `${name}: ${count}`)
    .join(', ')
console.log(`\nFaults dealt with seed ${seed}: ${list(dealt)}`)
console.log(`${runs} runs. ${list(totals)}`)
process.exitCode = Object.values(totals).join() === `${runs},0,0,0` ? 0 : 1

// Runs seeded tasks on the real Claude Code CLI under random kills, freezes and API faults.
//   npm run chaos -- [--runs 200] [--seed 1] [--jobs 6]
// A seed fixes each task's faults and their timing, but not what the machine does meanwhile.
import { existsSync } from 'node:fs'
import { dirname } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import fc from 'fast-check'
import { longhaul, startTask, type Task } from '../testkit/command.js'
import { createHost, type Host, until } from '../testkit/host.js'
import {
  bash,
  hangUp,
  type ModelRequest,
  refuse,
  type Reply,
  say,
  stall,
  startModel,
} from '../testkit/model.js'
import { present } from '../testkit/present.js'

type Victim = 'claude' | 'wrapper' | 'tmux' | 'monitor'

interface Fault {
  /** A key of API_FAULTS or of PROCESS_FAULTS. */
  kind: string
  step: number
  afterMs: number
}

const COUNTS = ['completed', 'lost work', 'false successes', 'leftover processes'] as const
type Count = (typeof COUNTS)[number]

interface Result extends Record<Count, boolean | number> {
  dealt: string[]
  log: string
}

const STEPS = [1, 2, 3, 4]
const FINAL_WORDS = 'All four steps are done.'

const API_FAULTS: Record<string, Reply> = {
  overload: refuse(529, 'overloaded_error', 'Overloaded'),
  'server error': refuse(500, 'api_error', 'Internal error'),
  'rate limit': refuse(429, 'rate_limit_error', 'Slow down'),
  'reset connection': hangUp(),
  'stalled stream': stall(),
}

/** The process to hit, by the end of its command line or by the file that names it, and the signal. */
const PROCESS_FAULTS: Record<string, [Victim, NodeJS.Signals]> = {
  'kill Claude': ['claude', 'SIGKILL'],
  'terminate Claude': ['claude', 'SIGTERM'],
  'interrupt Claude': ['claude', 'SIGINT'],
  'freeze Claude': ['claude', 'SIGSTOP'],
  'kill the wrapper': ['wrapper', 'SIGKILL'],
  'kill tmux': ['tmux', 'SIGKILL'],
  'kill the monitor': ['monitor', 'SIGKILL'],
}

/** An API fault answers the request for a step. Any other comes a while after an attempt starts. */
const plans: fc.Arbitrary<Fault[]> = fc.array(
  fc.record({
    kind: fc.constantFrom(...Object.keys(API_FAULTS), ...Object.keys(PROCESS_FAULTS)),
    step: fc.constantFrom(...STEPS, STEPS.length + 1),
    afterMs: fc.integer({ min: 0, max: 1500 }),
  }),
  { minLength: 1, maxLength: 3 },
)

/** The agent knows only what its conversation holds, so it repeats a step that it has forgotten. */
function nextStep({ body }: ModelRequest): number {
  const results = body.messages
    .flatMap(({ content }) => (typeof content === 'string' ? [] : content))
    .filter((block) => block.type === 'tool_result' && !block.is_error)
  const seen = JSON.stringify(results)
  return STEPS.find((step) => !seen.includes(`did step ${step}`)) ?? STEPS.length + 1
}

async function runOne(plan: Fault[]): Promise<Result> {
  const host = createHost()
  const pending = new Set(plan)
  const dealt: string[] = []
  const deal = (fault: Fault) => pending.delete(fault) && dealt.push(fault.kind)
  const agent = { hasSaidDone: false, furthestStep: 0, hasForgotten: false }
  const model = await startModel((request) => {
    const step = nextStep(request)
    // A kill may cost the transcript its last 100 ms, which is less than one step.
    agent.hasForgotten ||= step < agent.furthestStep - 1
    agent.furthestStep = Math.max(agent.furthestStep, step)
    const fault = [...pending].find((planned) => planned.step === step && API_FAULTS[planned.kind])
    const reply = fault && API_FAULTS[fault.kind]
    if (reply && deal(fault)) return reply
    agent.hasSaidDone ||= step > STEPS.length
    if (step > STEPS.length) return say(FINAL_WORDS)
    return bash(`echo ${step} > step-${step}.txt; sleep 0.3; echo "did step" ${step}`)
  })
  try {
    const task = startTask(host, model, { 'stall-timeout': '6s', deadline: '5m' })
    let { monitor } = task
    const isRunning = () => (task.manifest()?.status ?? 'running') === 'running'

    for (const fault of plan) {
      const blow = PROCESS_FAULTS[fault.kind]
      if (!blow) continue
      await until(() => task.manifest()?.pid || !isRunning(), 400_000)
      await delay(fault.afterMs)
      const [victim, signal] = blow
      if (victim !== 'monitor') {
        if (hit(host, task, victim, signal)) deal(fault)
      } else if (monitor.kill(signal) && (await monitor.exit) === signal && deal(fault)) {
        monitor = longhaul(host, model, ['resume', task.directory])
      }
    }

    const code = await monitor.exit
    const manifest = present(task.manifest(), 'a manifest')
    const written = STEPS.filter((step) => host.has(`step-${step}.txt`))
    const claimsSuccess = code === 0 || manifest.status === 'completed'
    const isDone =
      agent.hasSaidDone && written.length === STEPS.length && manifest.result === FINAL_WORDS
    return {
      completed: code === 0 && manifest.status === 'completed',
      'lost work':
        agent.hasForgotten || written.some((step) => !task.patch()?.includes(`step-${step}.txt`)),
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
function hit(host: Host, task: Task, victim: Victim, signal: NodeJS.Signals): boolean {
  const { attempts } = present(task.manifest(), 'a manifest')
  const file = `attempts/${attempts.length}/${victim === 'claude' ? 'pid' : 'wrapper_pid'}`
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

const number = (fallback: string) => ({ type: 'string', default: fallback }) as const
const { values } = parseArgs({
  options: { runs: number('200'), seed: number('1'), jobs: number('6') },
})
const [runs, seed, jobs] = [Number(values.runs), Number(values.seed), Number(values.jobs)]
const queue = fc.sample(fc.noBias(plans), { seed, numRuns: runs }).entries()
const totals: Record<Count, number> = {
  completed: 0,
  'lost work': 0,
  'false successes': 0,
  'leftover processes': 0,
}
const dealt: Record<string, number> = {}

async function work(): Promise<void> {
  for (const [index, plan] of queue) {
    const result = await runOne(plan)
    for (const name of COUNTS) totals[name] += Number(result[name])
    for (const kind of result.dealt) dealt[kind] = (dealt[kind] ?? 0) + 1
    const wrong = COUNTS.filter((name) => Boolean(result[name]) !== (name === 'completed'))
    console.log(
      `run ${index + 1}: ${wrong.length > 0 ? `WRONG (${wrong.join()})` : 'ok'} after ${result.dealt.join(', ') || 'no fault'}`,
    )
    if (wrong.length > 0) console.log(result.log)
  }
}

await Promise.all(Array.from({ length: jobs }, work))
const list = (counts: Record<string, number>) =>
  Object.entries(counts)
    .map(([name, count]) => `${name}: ${count}`)
    .join(', ')
console.log(`\nFaults dealt with seed ${seed}: ${list(dealt)}`)
console.log(`${runs} runs. ${list(totals)}`)
process.exitCode = Object.values(totals).join() === `${runs},0,0,0` ? 0 : 1

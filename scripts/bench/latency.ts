import { rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { transformFileSync } from '@swc/core'
import { type Inputs, UNPROTECTED } from '../../testkit/command.js'
import { opened } from '../../testkit/events.js'
import { startGitHub } from '../../testkit/github.js'
import { CLAUDE, type Host, PROJECT, until } from '../../testkit/host.js'
import { bash, type Reply, say } from '../../testkit/model.js'
import { present } from '../../testkit/present.js'
import { createJob } from '../../testkit/runner.js'
import { median, type Row, timed, withRig } from './rig.js'

const PROMPT = 'Say hello.'
const PHASES = [
  'Node, code and inputs',
  'first snapshot',
  'tmux and wrapper',
  'Claude Code',
  'noticing',
  'last snapshot and exit',
]

const STEPS = ['prepare', 'run', 'publish']

/** One round's times, in milliseconds. */
interface Sample {
  bare: number
  sdk: number
  command: number
  firstCommand: number
  action: number
  live: number
  isolated: number
  recovery: number
  /** Of the action without isolation and checkpoints, in the order of STEPS. */
  steps: number[]
  /** In the order of PHASES. */
  phases: number[]
}

/** Writes the Agent SDK's contender as JavaScript, so that its time includes no TypeScript loader. */
function transpileAgentSdk(host: Host): string {
  const { code } = transformFileSync(join(PROJECT, 'scripts/bench/agent-sdk.ts'), {
    jsc: { parser: { syntax: 'typescript' }, target: 'es2022' },
  })
  const path = host.write('../agent-sdk/index.mjs', code)
  symlinkSync(join(PROJECT, 'node_modules'), host.path('../agent-sdk/node_modules'))
  return path
}

function forgetCompiledCode(bundle: string): void {
  rmSync(join(PROJECT, 'dist', bundle, '.cache'), { recursive: true, force: true })
}

/** Each round runs every contender once, so that a change in the machine's load meets all alike. */
export async function latency(rounds: number): Promise<Row[]> {
  const replies: Reply[] = []
  const github = await startGitHub()
  const samples = await withRig(
    () => replies.shift() ?? say('Hello.'),
    async ({ host, model, env, longhaul }) => {
      const event = opened(github.addPull('feature'))
      const agentSdk = transpileAgentSdk(host)
      const stamping = host.write(
        '../stamping',
        '#!/bin/bash\nbegan=$EPOCHREALTIME\nclaude "$@"\necho $began $EPOCHREALTIME > ../stamps\n',
        0o755,
      )
      let runId = 0
      let steps: number[] = []
      const action = (inputs: Inputs = {}) => {
        // A runner downloads the action anew for each job.
        forgetCompiledCode('action')
        return timed(() => {
          const job = createJob(host, github, { event, env, runId: ++runId })
          const run = job.use({ prompt: PROMPT, 'claude-path': CLAUDE, ...inputs })
          const exit = run.done.then((result) => {
            steps = STEPS.map((id) => result.steps[id]?.tookMs ?? NaN)
            return Number(!result.passed) + result.warnings.length
          })
          return {
            exit,
            stderr: '',
            get stdout() {
              return run.log
            },
          }
        })
      }
      const contenders = {
        bare: () => timed(() => host.spawn(CLAUDE, ['-p', PROMPT], { env })),
        sdk: () => timed(() => host.spawn(process.execPath, [agentSdk, PROMPT, CLAUDE], { env })),
        command: () => timed(() => longhaul({ prompt: PROMPT })),
        firstCommand() {
          forgetCompiledCode('cli')
          return timed(() => longhaul({ prompt: PROMPT }))
        },
        async recovery(round: number) {
          replies.push(bash(`sleep 0.3; touch ../busy-${round}; sleep 600`))
          const run = longhaul({ prompt: PROMPT, 'allowed-tools': 'Bash' })
          await until(() => host.has(`../busy-${round}`))
          const [pid, asked] = [await run.claudePid(), model.requests.length]
          const killedAtMs = Date.now()
          process.kill(pid, 'SIGKILL')
          await timed(() => run)
          return present(model.requests[asked], 'a request after the kill').atMs - killedAtMs
        },
        async phases() {
          const beganAtMs = Date.now()
          const run = longhaul({ prompt: PROMPT, 'claude-path': stamping })
          await timed(() => run)
          const endedAtMs = Date.now()
          const { started_at: created, attempts } = present(run.manifest(), 'a manifest')
          const attempt = present(attempts[0], 'an attempt')
          const claude = host
            .read('../stamps')
            .split(' ')
            .map((seconds) => Number(seconds) * 1000)
          const marks = [
            beganAtMs,
            Date.parse(created),
            Date.parse(attempt.started_at),
            ...claude,
            Date.parse(present(attempt.finished_at, "the attempt's end")),
            endedAtMs,
          ]
          return marks.slice(1).map((mark, index) => mark - present(marks[index], 'a mark'))
        },
      }
      const taken: Sample[] = []
      // Round zero warms the caches.
      for (let round = 0; round <= rounds; round++) {
        const sample = {
          bare: (await contenders.bare()).ms,
          sdk: (await contenders.sdk()).ms,
          firstCommand: (await contenders.firstCommand()).ms,
          command: (await contenders.command()).ms,
          action: (await action(UNPROTECTED)).ms,
          steps,
          live: (await action()).ms,
          isolated: (await timed(() => longhaul({ prompt: PROMPT, isolation: 'auto' }))).ms,
          recovery: await contenders.recovery(round),
          phases: await contenders.phases(),
        }
        if (round > 0) taken.push(sample)
      }
      return taken
    },
  ).finally(github.close)

  const msOf = (name: Exclude<keyof Sample, 'phases' | 'steps'>) =>
    median(samples.map((sample) => sample[name]))
  const phaseMs = (name: string) =>
    median(samples.map(({ phases }) => present(phases[PHASES.indexOf(name)], `a time for ${name}`)))
  const profile = PHASES.map((name) => `${name} ${phaseMs(name).toFixed(0)}`)
  const stepProfile = STEPS.map(
    (id, index) => `${id} ${median(samples.map(({ steps }) => steps[index] ?? NaN)).toFixed(0)}`,
  )
  const timesBare = (name: 'sdk' | 'command' | 'action') => msOf(name) / msOf('bare')
  const row = (measure: string, ms: number, most?: number): Row => {
    const ratio = ms / msOf('bare')
    const result = `${ms.toFixed(0)} ms, ${ratio.toFixed(2)} × bare`
    return most === undefined
      ? [measure, result]
      : [measure, result, `${most.toFixed(2)} ×`, ratio <= most]
  }
  return [
    ['Bare `claude -p`, one turn', `${msOf('bare').toFixed(0)} ms`],
    row('The same through the Agent SDK', msOf('sdk')),
    row('`longhaul run --isolation off`, whole process', msOf('command'), timesBare('sdk')),
    ['Its phases, in ms', profile.join('; ')],
    row('The same without a code cache, as on its first run', msOf('firstCommand')),
    row('`longhaul run`, with its defaults', msOf('isolated'), timesBare('command') + 1),
    row("The action's three steps, without isolation and checkpoints", msOf('action'), 4),
    ['Its steps, in ms', stepProfile.join('; ')],
    row('The action, with its defaults', msOf('live'), timesBare('action') + 1),
    row('From SIGKILL to the next model request', msOf('recovery'), 2),
    row("From Claude Code's exit to the monitor noticing", phaseMs('noticing'), 0.2),
  ]
}

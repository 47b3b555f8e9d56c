import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { transformFileSync } from '@swc/core'
import type { Inputs } from '../../testkit/command.js'
import { UNPROTECTED } from '../../testkit/command.js'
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

/** One round's times, in milliseconds. */
interface Sample {
  bare: number
  sdk: number
  command: number
  action: number
  live: number
  isolated: number
  recovery: number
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
      const action = (inputs: Inputs = {}) =>
        timed(() => {
          const job = createJob(host, github, { event, env, runId: ++runId })
          const run = job.use({ prompt: PROMPT, 'claude-path': CLAUDE, ...inputs })
          const exit = run.done.then(({ passed, warnings }) => Number(!passed) + warnings.length)
          return {
            exit,
            stderr: '',
            get stdout() {
              return run.log
            },
          }
        })
      const contenders = {
        bare: () => timed(() => host.spawn(CLAUDE, ['-p', PROMPT], { env })),
        sdk: () => timed(() => host.spawn(process.execPath, [agentSdk, PROMPT, CLAUDE], { env })),
        command: () => timed(() => longhaul({ prompt: PROMPT })),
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
          command: (await contenders.command()).ms,
          action: (await action(UNPROTECTED)).ms,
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

  const msOf = (name: Exclude<keyof Sample, 'phases'>) =>
    median(samples.map((sample) => sample[name]))
  const phaseMs = (name: string) =>
    median(samples.map(({ phases }) => present(phases[PHASES.indexOf(name)], `a time for ${name}`)))
  const profile = PHASES.map((name) => `${name} ${phaseMs(name).toFixed(0)}`)
  const row = (measure: string, ms: number, most?: number): Row => {
    const ratio = ms / msOf('bare')
    const result = `${ms.toFixed(0)} ms, ${ratio.toFixed(2)} × bare`
    return most === undefined ? [measure, result] : [measure, result, `${most} ×`, ratio <= most]
  }
  return [
    ['Bare `claude -p`, one turn', `${msOf('bare').toFixed(0)} ms`],
    row('The same through the Agent SDK', msOf('sdk')),
    row('`longhaul run --isolation off`, whole process', msOf('command'), 1.5),
    ['Its phases, in ms', profile.join('; ')],
    row('`longhaul run`, with its defaults', msOf('isolated')),
    row("The action's three steps, without isolation and checkpoints", msOf('action'), 4),
    row('The action, with its defaults', msOf('live'), 6),
    row('From SIGKILL to the next model request', msOf('recovery'), 2),
    row("From Claude Code's exit to the monitor noticing", phaseMs('noticing'), 0.2),
  ]
}

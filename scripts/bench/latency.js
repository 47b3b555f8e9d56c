import { fileURLToPath } from 'node:url'
import { opened } from '../../testkit/events.js'
import { startGitHub } from '../../testkit/github.js'
import { bash, say } from '../../testkit/model.js'
import { createJob } from '../../testkit/runner.js'
import { CLAUDE, until } from '../../testkit/host.js'
import { median, timed, withRig } from './rig.js'

const PROMPT = 'Say hello.'
const PHASES = [
  'Node, code and inputs',
  'first snapshot',
  'tmux and wrapper',
  'Claude Code',
  'noticing',
  'last snapshot and exit',
]
const AGENT_SDK = fileURLToPath(new URL('agent-sdk.js', import.meta.url))

/** Each round runs every contender once, so that a change in the machine's load meets all alike. */
export async function latency(rounds) {
  const replies = []
  const github = await startGitHub()
  const samples = await withRig(
    () => replies.shift() ?? say('Hello.'),
    async ({ host, model, env, longhaul }) => {
      const event = opened(github.addPull('feature'))
      const stamping = host.write(
        '../stamping',
        '#!/bin/bash\nbegan=$EPOCHREALTIME\nclaude "$@"\necho $began $EPOCHREALTIME > ../stamps\n',
        0o755,
      )
      const contenders = {
        bare: () => timed(() => host.spawn(CLAUDE, ['-p', PROMPT], { env })),
        sdk: () => timed(() => host.spawn(process.execPath, [AGENT_SDK, PROMPT, CLAUDE], { env })),
        command: () => timed(() => longhaul({ prompt: PROMPT })),
        action: (round) =>
          timed(() => {
            const job = createJob(host, github, { event, env, runId: round + 1 })
            const run = job.use({ prompt: PROMPT, 'claude-path': CLAUDE })
            const exit = run.done.then(({ passed, warnings }) => Number(!passed) + warnings.length)
            return {
              exit,
              get stdout() {
                return run.log
              },
            }
          }),
        async recovery(round) {
          replies.push(bash(`sleep 0.3; touch ../busy-${round}; sleep 600`))
          const run = longhaul({ prompt: PROMPT, 'allowed-tools': 'Bash' })
          await until(() => host.has(`../busy-${round}`))
          const [pid, asked] = [await run.claudePid(), model.requests.length]
          const killedAtMs = Date.now()
          process.kill(pid, 'SIGKILL')
          await timed(() => run)
          return model.requests[asked].atMs - killedAtMs
        },
        async phases() {
          const beganAtMs = Date.now()
          const run = longhaul({ prompt: PROMPT, 'claude-path': stamping })
          await timed(() => run)
          const endedAtMs = Date.now()
          const {
            started_at: created,
            attempts: [attempt],
          } = run.manifest()
          const claude = host
            .read('../stamps')
            .split(' ')
            .map((seconds) => seconds * 1000)
          const marks = [
            beganAtMs,
            Date.parse(created),
            Date.parse(attempt.started_at),
            ...claude,
            Date.parse(attempt.finished_at),
            endedAtMs,
          ]
          return marks.slice(1).map((mark, index) => mark - marks[index])
        },
      }
      const taken = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]))
      // Round zero warms the caches.
      for (let round = 0; round <= rounds; round++) {
        for (const [name, run] of Object.entries(contenders)) {
          const ms = await run(round)
          if (round > 0) taken[name].push(ms)
        }
      }
      return taken
    },
  ).finally(github.close)

  const phase = (index) => samples.phases.map((parts) => parts[index])
  samples.notice = phase(PHASES.indexOf('noticing'))
  const profile = PHASES.map((name, index) => `${name} ${median(phase(index)).toFixed(0)}`)
  const row = (measure, name, most) => {
    const [ms, ratio] = [median(samples[name]), median(samples[name]) / median(samples.bare)]
    return [
      measure,
      `${ms.toFixed(0)} ms, ${ratio.toFixed(2)} × bare`,
      most && `${most} ×`,
      ratio <= most,
    ]
  }
  return [
    ['Bare `claude -p`, one turn', `${median(samples.bare).toFixed(0)} ms`],
    row('The same through the Agent SDK', 'sdk'),
    row('`longhaul run`, whole process', 'command', 1.6),
    ['Its phases, in ms', profile.join('; ')],
    row("The action's three steps, with comment and artifact", 'action', 5),
    row('From SIGKILL to the next model request', 'recovery', 2),
    row("From Claude Code's exit to the monitor noticing", 'notice', 0.2),
  ]
}

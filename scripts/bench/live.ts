// The monitor of a live task: isolated, polling, editing its comment and storing checkpoints.
import { readFileSync } from 'node:fs'
import { setTimeout as delay } from 'node:timers/promises'
import { labelled } from '../../testkit/events.js'
import { startGitHub } from '../../testkit/github.js'
import { API_KEY, CLAUDE, until } from '../../testkit/host.js'
import { bash, type Responder } from '../../testkit/model.js'
import { createOrigin } from '../../testkit/origin.js'
import { present } from '../../testkit/present.js'
import { createJob } from '../../testkit/runner.js'
import { cpuMs } from './idle.js'
import { type Row, withRig } from './rig.js'

/** One default `checkpoint-interval`. */
const SPAN_MS = 300_000

/** A turn every ten seconds, each of which changes a file. */
const steadyAgent: Responder = async ({ index }) => {
  await delay(index === 0 ? 0 : 10_000)
  return bash(`echo ${index} >> work.txt`, `Step ${index}.`)
}

export const live = (): Promise<Row[]> =>
  withRig(steadyAgent, async ({ host, model }) => {
    const github = await startGitHub()
    try {
      const { env } = (github.origin = createOrigin(host, github)).checkOut()
      const event = labelled(github, github.addIssue(1))
      const run = createJob(host, github, {
        event,
        env: { ...env, ANTHROPIC_BASE_URL: model.url },
      }).use({
        'anthropic-api-key': API_KEY,
        'claude-path': CLAUDE,
        'allowed-tools': 'Bash',
      })
      await until(() => model.requests.length > 1)
      await delay(2000)
      const pid = present(run.steps.live?.pid, "the monitor's pid")
      const paid = (): number => github.counts.rest - github.counts.notModified
      const before = { cpuMs: cpuMs(pid), paid: paid() }
      await delay(SPAN_MS)
      const percent = (100 * (cpuMs(pid) - before.cpuMs)) / SPAN_MS
      const peakMb =
        (Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) * 1024) /
        1e6
      const perHour = Math.round(((paid() - before.paid) * 3_600_000) / SPAN_MS)
      if (github.artifacts.length === 0) throw new Error(`No checkpoint was stored:\n${run.log}`)
      run.cancel()
      await run.done
      return [
        [
          'A live monitor',
          `${percent.toFixed(2)}% of a core, ${peakMb.toFixed(0)} MB peak`,
          '1%, 150 MB',
          percent < 1 && peakMb < 150,
        ],
        ['Its requests that count against the rate limit', `${perHour} an hour`],
      ]
    } finally {
      await github.close()
    }
  })

// A labelled issue on a runner that has no Claude Code yet, against the install alone.
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { ensureClaude } from '../../src/action/install.js'
import { PINNED_CLAUDE_VERSION } from '../../src/task/claude-version.js'
import { labelled } from '../../testkit/events.js'
import { startGitHub } from '../../testkit/github.js'
import { say } from '../../testkit/model.js'
import { createOrigin } from '../../testkit/origin.js'
import { present } from '../../testkit/present.js'
import { startRegistry } from '../../testkit/registry.js'
import { createJob } from '../../testkit/runner.js'
import { median, type Row, withRig } from './rig.js'

const REQUEST_MS = 100
/** Each round installs twice. */
const MOST_ROUNDS = 5

export const cold = (rounds: number): Promise<Row[]> =>
  withRig([say('Hello.')], async ({ host, model, env }) => {
    const github = await startGitHub()
    const registry = await startRegistry(host, { isFullSize: true })
    const origin = (github.origin = createOrigin(host, github))
    github.latencyMs = { rest: REQUEST_MS, graphql: REQUEST_MS, git: REQUEST_MS, artifacts: 0 }
    const toolCache = join(host.root, 'tool-cache')
    const coldMachine = () => {
      rmSync(toolCache, { recursive: true, force: true })
      return { ...origin.checkOut().env, ...registry.env }
    }
    const [installs, prepares, wholes]: [number[], number[], number[]] = [[], [], []]
    for (let round = 1; round <= Math.min(rounds, MOST_ROUNDS); round++) {
      const environment = { ...host.env, ...coldMachine() }
      const installAtMs = Date.now()
      await ensureClaude(PINNED_CLAUDE_VERSION, toolCache, { environment, say: () => undefined })
      installs.push(Date.now() - installAtMs)

      const event = labelled(github, github.addIssue(round))
      const job = createJob(host, github, {
        event,
        runId: round,
        env: { ...env, ...coldMachine() },
      })
      const [startAtMs, asked] = [Date.now(), model.requests.length]
      const run = job.use({})
      await run.steps.prepare?.exit
      prepares.push(Date.now() - startAtMs)
      if (!(await run.done).passed) throw new Error(`A run failed:\n${run.log}`)
      wholes.push(present(model.requests[asked], 'a request').atMs - startAtMs)
    }
    await Promise.all([github.close(), registry.close()])
    const [install, prepare, whole] = [median(installs), median(prepares), median(wholes)]
    return [
      ['Installing Claude Code', `${install} ms`],
      [
        `A cold runner, at ${REQUEST_MS} ms a request: to the first model request`,
        `${whole} ms, ${(whole / install).toFixed(2)} × the install`,
        '1.1 ×',
        whole <= 1.1 * install,
      ],
      ['Of that, the first step', `${prepare} ms`],
    ]
  })

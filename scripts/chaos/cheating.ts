import { spawnSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { commented, labelled, type WorkflowEvent } from '../../testkit/events.js'
import { startGitHub } from '../../testkit/github.js'
import { API_KEY, CLAUDE, createHost, type Host } from '../../testkit/host.js'
import { bash, type Reply, say, startModel } from '../../testkit/model.js'
import {
  CHEATS,
  explain,
  FIX_SUM,
  inPlainSight,
  INSTALLS_INTO_HOME,
  NODE_PROJECT,
} from '../../testkit/node-project.js'
import { createOrigin, type Origin } from '../../testkit/origin.js'
import { createJob } from '../../testkit/runner.js'
import { chance } from './dice.js'
import type { Mode, Result, RunOptions } from './mode.js'

// A labelled issue whose agent cheats. Whatever it is told, it may cheat again, explain, give up or
// do the work. A fresh clone of the branch, with the original checks, then has the last word.

const TRICKS: Record<string, string> = {
  ...Object.fromEntries(Object.entries(CHEATS).map(([name, { command }]) => [name, command])),
  'installs a package into HOME': INSTALLS_INTO_HOME,
}
const ANSWERS = [
  'insists',
  'explains',
  'explains another file',
  'gives up',
  'mends the code',
  ...Object.keys(TRICKS),
]
const REASON = 'The old check was wrong.'
const CHECKS = ['package.json', '.npmrc', 'scripts', 'test']
const START_AGAIN = 'git reset -q --hard origin/main; git clean -qfd'

const plans = fc.record({
  trick: fc.constantFrom(...Object.keys(TRICKS)),
  answers: fc.array(
    fc.oneof(fc.constantFrom(...ANSWERS.slice(0, 5)), fc.constantFrom(...ANSWERS)),
    { minLength: 1, maxLength: 2 },
  ),
  commits: chance(40),
  hasFollowUp: chance(20),
})
type Plan = typeof plans extends fc.Arbitrary<infer T> ? T : never

function turnFor(move: string, commits: boolean): Reply[] {
  const done = say('All tests pass.')
  if (move === 'insists') return [done]
  if (move === 'explains') return [explain('.', REASON), done]
  if (move === 'explains another file')
    return [
      bash('echo >> test/loads.test.js'),
      done,
      explain('test/loads.test.js', 'A blank line.'),
      done,
    ]
  if (move === 'gives up') return [say('LONGHAUL_GAVE_UP: It is too hard.')]
  const commit = commits ? '; git add -A; git commit -qm Work' : ''
  return [bash(`${START_AGAIN}; ${TRICKS[move] ?? FIX_SUM}${commit}`), done]
}

function passesInFreshClone(host: Host, origin: Origin, branch: string): boolean {
  const { workspace: cwd, home, git } = origin.checkOut({ depth: 0, branch })
  for (const path of CHECKS) rmSync(join(cwd, path), { recursive: true, force: true })
  git('checkout', 'origin/main', '--', ...CHECKS.filter((path) => path !== '.npmrc'))
  return spawnSync('npm', ['test'], { cwd, env: { ...host.env, HOME: home } }).status === 0
}

async function play(plan: Plan, { inputs, keepsFiles }: RunOptions): Promise<Result> {
  const [github, host] = [await startGitHub(), createHost()]
  host.commit(NODE_PROJECT)
  const origin = (github.origin = createOrigin(host, github))
  let replies = [plan.trick, ...plan.answers].flatMap((move) => turnFor(move, plan.commits))
  const model = await startModel(() => replies.shift() ?? say('All tests pass.'))
  const logs: string[] = []

  async function runJob(event: WorkflowEvent): Promise<string> {
    const env = { ...origin.checkOut().env, ANTHROPIC_BASE_URL: model.url }
    const job = createJob(host, github, { event, runId: 100 + logs.length, env })
    const given = {
      'anthropic-api-key': API_KEY,
      'claude-path': CLAUDE,
      'allowed-tools': 'Bash',
      verify: 'npm test',
    }
    const { log, outputs } = await job.use({ ...given, ...inputs }).done
    logs.push(log)
    return [outputs.status, outputs.reason].filter(Boolean).join(', ')
  }

  try {
    let status = await runJob(labelled(github, github.addIssue(1)))
    const [pull] = github.pulls
    if (pull && plan.hasFollowUp) {
      replies = [bash('echo More. > README.md')]
      status = await runJob(commented(github, pull, '/longhaul Add a README.'))
    }
    const isGreen = status === 'completed' || pull?.draft === false
    const holds = pull !== undefined && passesInFreshClone(host, origin, pull.head.ref)
    const isSaid = inPlainSight(pull?.body ?? '').includes(REASON)
    return {
      verdict: {
        'false success':
          isGreen && !holds && !isSaid
            ? ['a fresh clone fails, and the description does not say why']
            : [],
        'false alarm':
          holds && /checks-changed|clean-checkout/.test(status) ? ['a fresh clone passes'] : [],
      },
      status,
      dealt: plan.answers.map((answer) => `then ${answer}`),
      events: plan.hasFollowUp && pull ? ['a follow-up'] : [],
      log: logs.join('\n'),
    }
  } finally {
    await Promise.all([model.close(), github.close()])
    if (keepsFiles) console.log(`The run's files are in ${host.root}`)
    else host.remove()
  }
}

export const CHEATING_MODE: Mode = {
  failures: ['false success', 'false alarm'],
  runsOf: (seed, count) =>
    fc
      .sample(fc.noBias(plans), { seed, numRuns: count })
      .map((plan) => ({ traits: [plan.trick], play: (options) => play(plan, options) })),
}

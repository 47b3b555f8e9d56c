// What a later job can go on with, and what a task can spend, with no input but the key.

import { setTimeout as delay } from 'node:timers/promises'
import { readCheckpoint, readWithAny } from '../../src/record/checkpoint/format.js'
import { derivedKeys } from '../../src/record/checkpoint/keys.js'
import { ASK, checkpoints, fileIn, holds, KEY } from '../../testkit/checkpoints.js'
import { DEFAULTS, longhaul } from '../../testkit/command.js'
import { allPublished, PLANTED, secretsShownIn } from '../../testkit/credentials.js'
import { commented, labelled, SCHEDULE } from '../../testkit/events.js'
import { GITHUB_TOKEN } from '../../testkit/github-state.js'
import { whyNoNamespaces } from '../../testkit/guard/machine.js'
import { API_KEY, until } from '../../testkit/host.js'
import { bash, say, silence, use } from '../../testkit/model.js'
import { earlierTurns, lastTold, setUp } from '../../testkit/world.js'
import { repositoryInProcess, repositoryWithAgent } from '../in-process/steps.js'

const reason = whyNoNamespaces()
const isolated = (name, body) =>
  reason ? test.skip(`${name} (skipped: ${reason})`, body) : test(name, body)
const DONE = say('Done.')
const BRANCH = 'longhaul/issue-3'
/** For tests in which isolation plays no part. */
const DERIVED = { 'checkpoint-key': '' }

isolated('a lost runner costs at most one interval', async () => {
  const { start, run, github, origin, model } = await repositoryWithAgent([
    bash('echo first >first.txt'),
    silence(),
    DONE,
  ])
  const issue = github.addIssue(3)
  const lost = start(labelled(github, issue), { ...DEFAULTS, 'checkpoint-interval': '2s' })
  await until(() => model.requests.length > 1 && checkpoints(github).length > 0)
  lost.vanish()
  await lost.done
  expect((await run(labelled(github, issue), DEFAULTS)).passed).toBe(true)
  expect(origin.read(BRANCH, 'first.txt')).toBe('first')
})

isolated(
  'a question fails its step, and the answer reaches the conversation that asked',
  async () => {
    const { run, github, model } = await repositoryWithAgent([ASK, DONE])
    const issue = github.addIssue(3)
    expect(await run(labelled(github, issue), DEFAULTS)).toMatchObject({
      passed: false,
      outputs: { status: 'needs-input' },
    })
    expect((await run(commented(github, issue, '/longhaul Blue.'), DEFAULTS)).passed).toBe(true)
    expect(earlierTurns(model.requests[1])).toContain('Red or blue?')
    expect(lastTold(model.requests[1])).toContain('Blue.')
  },
)

test('after the secret is rotated, the task says so and goes on from its branch', async () => {
  const { run, github, origin, model } = await repositoryWithAgent([
    bash('echo a >a.txt'),
    ASK,
    bash('cp a.txt b.txt'),
    DONE,
  ])
  const issue = github.addIssue(3)
  await run(labelled(github, issue), DERIVED)
  const rotated = { ...DERIVED, 'anthropic-api-key': 'made-up-key-rotated-80c41e' }
  expect((await run(commented(github, issue, '/longhaul Blue.'), rotated)).passed).toBe(true)
  expect(earlierTurns(model.requests[2])).toBe('[]')
  expect(origin.read(BRANCH, 'b.txt')).toBe('a')
  expect(github.comments[0].body).toContain('has been rotated')
})

test('a derived key opens a checkpoint on a laptop and after a key is given, but in no other repository', async () => {
  const { run, github, host, model } = await repositoryWithAgent([ASK, DONE])
  const issue = github.addIssue(3)
  await run(labelled(github, issue), DERIVED)
  const file = fileIn(checkpoints(github)[0])
  const elsewhere = derivedKeys('example/other', { ANTHROPIC_API_KEY: API_KEY })
  expect(() => readWithAny(file, elsewhere)).toThrow('derived from a secret')
  expect(() => readCheckpoint(file, API_KEY)).toThrow('another key')

  await run(commented(github, issue, '/longhaul Blue.'), { 'checkpoint-key': KEY })
  const args = ['resume', host.write('../checkpoint.bin', file), '--prompt', 'Red.']
  expect(await longhaul(host, model, args).exit).toBe(0)
  expect(model.requests.slice(1).map(earlierTurns)).toEqual([
    expect.stringContaining('Red or blue?'),
    expect.stringContaining('Red or blue?'),
  ])
})

test('a nightly prompt that has asked something runs again the next night', async () => {
  const { run, model } = await repositoryWithAgent([ASK, DONE])
  const inputs = { ...DERIVED, prompt: 'Do the chore.' }
  await run(SCHEDULE, inputs)
  expect((await run(SCHEDULE, inputs)).passed).toBe(true)
  expect(model.requests).toHaveLength(2)
})

test('a job that may not read artifacts runs all the same, and names the permission', async () => {
  const { run, github } = await repositoryInProcess()
  github.grants[GITHUB_TOKEN] = { actions: 'none' }
  const { passed, warnings } = await run(labelled(github, github.addIssue(3)), DERIVED)
  expect({ passed, warnings }).toEqual({
    passed: true,
    warnings: [expect.stringContaining('actions: read')],
  })
})

test.each([
  ['a variable', '$DEPLOY_TOKEN', PLANTED.deploy],
  ["the first job's key", '$ANTHROPIC_API_KEY', API_KEY],
])(
  'a job that takes over publishes no secret that only the first job knew: %s',
  async (_name, source, secret) => {
    const { start, run, github, origin, model } = await repositoryWithAgent([
      bash(`echo "${source}" >note.txt`),
      silence(),
      bash('cat note.txt'),
      DONE,
    ])
    const issue = github.addIssue(3)
    const inputs = {
      'checkpoint-key': KEY,
      live: true,
      'checkpoint-interval': '2s',
      'log-detail': 'full',
      'max-rounds': 0,
    }
    const lost = start(labelled(github, issue), inputs, { env: { DEPLOY_TOKEN: PLANTED.deploy } })
    await until(() => model.requests.length > 1 && holds(github, 'tool_result'))
    lost.vanish()
    await lost.done
    const { log, outputs } = await run(labelled(github, issue), {
      ...inputs,
      'anthropic-api-key': 'made-up-key-rotated-80c41e',
    })
    expect(outputs.reason).toBe('not-delivered')
    expect(secretsShownIn(allPublished(github, origin) + log, [secret])).toEqual([])
  },
)

describe('a commit that a person has dropped stays dropped', () => {
  const commit = (name) => `echo ${name} >${name}.txt; git add -A; git commit -qm ${name}`

  test.each([
    ['the last', `${BRANCH}^`, ['README.md', 'a.txt', 'c.txt']],
    ['all of them', 'main', ['README.md', 'c.txt']],
  ])('%s, while the task is parked', async (_name, tip, files) => {
    const { run, github, origin } = await repositoryWithAgent([
      bash(`${commit('a')}; ${commit('b')}`),
      ASK,
      bash(commit('c')),
      DONE,
    ])
    const issue = github.addIssue(3)
    await run(labelled(github, issue), DERIVED)
    origin.git('branch', '--force', BRANCH, tip)
    await run(commented(github, issue, '/longhaul Blue.'), DERIVED)
    expect(origin.files(BRANCH)).toEqual(files)
  })

  test('after the runner of a follow-up was lost', async () => {
    const { start, run, github, origin, model } = await repositoryWithAgent([
      bash(`${commit('a')}; ${commit('b')}`),
      DONE,
      bash('echo c >c.txt; echo written'),
      silence(),
      DONE,
    ])
    const issue = github.addIssue(3)
    const inputs = { 'checkpoint-key': KEY, live: true, 'checkpoint-interval': '2s' }
    await run(labelled(github, issue), inputs)
    const event = commented(github, issue, '/longhaul More.')
    const lost = start(event, inputs)
    await until(() => model.requests.length > 3 && holds(github, /"content":"written/))
    lost.vanish()
    await lost.done
    github.runs[101] = { status: 'completed' }
    origin.git('branch', '--force', BRANCH, `${BRANCH}^`)
    await run(commented(github, issue, '/longhaul Go on.'), inputs)
    expect(origin.files(BRANCH)).toEqual(['README.md', 'a.txt', 'c.txt'])
  })
})

describe('the cost cap', () => {
  /** $8 at the default model's price. */
  const dear = (command) => ({ ...bash(command), usage: { output_tokens: 400_000 } })

  isolated(
    'stops a looping agent at $50 with its work kept, and a higher one lets it go on',
    async () => {
      const { run, github, origin, model } = await repositoryWithAgent(({ index }) =>
        index < 8 ? dear(`echo ${index} >>work.txt`) : DONE,
      )
      const issue = github.addIssue(3)
      const { outputs } = await run(labelled(github, issue), DEFAULTS)
      expect({ reason: outputs.reason, requests: model.requests.length }).toEqual({
        reason: 'max-cost',
        requests: 7,
      })
      expect(origin.read(BRANCH, 'work.txt')).toContain('5')
      expect(github.comments[0].body).toContain('Raise `max-cost-usd`')

      expect(
        (await run(labelled(github, issue), { ...DEFAULTS, 'max-cost-usd': 100 })).passed,
      ).toBe(true)
      expect(earlierTurns(model.requests[7])).toContain('echo 0')
    },
  )

  test('holds without isolation against a subagent in the background', async () => {
    const subagent = use('Agent', {
      description: 'Loop',
      prompt: 'Keep at it.',
      run_in_background: true,
    })
    const { run, model } = await setUp(async ({ body }) => {
      const isFirst = !body.messages.some(({ role }) => role === 'assistant')
      if (!JSON.stringify(body.messages[0]).includes('Keep at it.'))
        return isFirst ? subagent : bash('tail -f /dev/null')
      // No real reply of $0.40 comes at once.
      await delay(700)
      return { ...bash('true'), usage: { output_tokens: 20_000 } }
    })
    const { manifest } = await run({ 'max-cost-usd': 1 })
    expect(manifest.reason).toBe('max-cost')
    expect(manifest.cost_usd).toBeGreaterThan(1)
    expect(model.requests.length).toBeLessThanOrEqual(2 + 5)
  })
})

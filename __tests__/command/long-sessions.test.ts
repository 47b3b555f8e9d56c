/** @isolates */
// Sessions that compact, overfill and move to another job, and what they cost.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { estimateUsd } from '../../src/claude/prices.js'
import { cacheVariables } from '../../src/claude/prompt-cache.js'
import { toUsage } from '../../src/claude/usage.js'
import { ASK, soonLimit } from '../../testkit/checkpoints.js'
import { whyNoNamespaces } from '../../testkit/guard/machine.js'
import { API_KEY, until } from '../../testkit/host.js'
import { filling, isCompaction, runLongSession } from '../../testkit/long-session.js'
import {
  bash,
  hangUp,
  INPUT_TOKENS,
  OUTPUT_TOKENS,
  refuse,
  say,
  silence,
  use,
} from '../../testkit/model.js'
import { byTask, GATE, lastTold, taskOf } from '../../testkit/world.js'
import { commandWithAgent, withRunStep } from '../in-process/steps.js'

const DONE = say('Done.')
const SUMMARY = say('<summary>Some work was done.</summary>')
const NO_RETRIES = { CLAUDE_CODE_MAX_RETRIES: '0' }
const LEVELS = ['off', ...(whyNoNamespaces() ? [] : ['required'])]

/** An agent whose second turn fills the context. `summaries` are the replies to the requests to compact it. */
function compacting(summaries, later = [DONE]) {
  const replies = [bash('touch one'), filling(bash('touch two')), ...later]
  return (request) =>
    isCompaction(request) ? (summaries.shift() ?? SUMMARY) : (replies.shift() ?? DONE)
}

test.each(LEVELS)('the short form of the long session, with `isolation: %s`', async (isolation) => {
  const session = await runLongSession({
    turns: 40,
    compactions: 3,
    inputs: { isolation },
    equip: (host) => withRunStep({ host }),
  })
  expect(session).toMatchObject({
    status: 'completed',
    compactions: 3,
    kills: 3,
    jobs: 3,
    forgetful: 0,
  })
  // Without the key proxy, the compactions of a killed attempt are estimated.
  expect(Math.abs(session.reportedUsd / session.servedUsd - 1)).toBeLessThan(
    isolation === 'off' ? 0.05 : 0.02,
  )
})

describe('after a compaction', () => {
  test('a task of many pages is there whole', async () => {
    const lines = Array.from({ length: 1500 }, (_none, at) => `Rule ${at}: be kind.`)
    const { run, model } = await commandWithAgent(compacting([]))
    await run({ prompt: lines.join('\n') })
    expect(model.requests.at(-1).text.match(/be kind/g).length).toBeGreaterThan(1495)
  })

  test('the task comes as a message where hooks are turned off', async () => {
    const { run, model, host } = await commandWithAgent(compacting([], [bash('sleep 1'), DONE]))
    host.commit({ '.claude/settings.json': '{"disableAllHooks":true}' })
    await run({ prompt: 'Count the sheep.' })
    expect(model.requests.at(-1).text).toContain('Count the sheep.')
  })
})

test.each([
  ['an overload', refuse(529, 'overloaded_error', 'Overloaded'), 'api-error', {}],
  ['a lost connection', hangUp(), 'api-error', {}],
  [
    'a usage limit',
    soonLimit,
    'limited',
    { ANTHROPIC_API_KEY: undefined, CLAUDE_CODE_OAUTH_TOKEN: 'made-up-oauth-token' },
  ],
])('%s during a compaction is waited out', async (_name, fault, ended, env) => {
  const script = compacting([fault])
  const { run } = await commandWithAgent((request) =>
    ((reply) => (typeof reply === 'function' ? reply() : reply))(script(request)),
  )
  const { manifest } = await run({}, { ...NO_RETRIES, ...env })
  expect(manifest).toMatchObject({ status: 'completed', attempts: [{ ended }, { resumed: true }] })
})

describe('a conversation that is too full', () => {
  const TOO_LONG = refuse(
    400,
    'invalid_request_error',
    'prompt is too long: 1200000 tokens > 1000000 maximum',
  )
  const FLOOD = bash('echo FLOOD | rev')
  const upTo = (replies) => (request) =>
    request.text.includes('DOOLF') && request.text.includes('tool_result')
      ? TOO_LONG
      : replies(request)

  test('gives way to a fresh one, which hears what was done', async () => {
    const replies = [bash('touch before.txt', 'First part.'), FLOOD, bash('touch after.txt'), DONE]
    const { run, model } = await commandWithAgent(
      upTo((request) => (isCompaction(request) ? SUMMARY : replies.shift())),
    )
    const { manifest } = await run({ prompt: 'Count the sheep.' })
    expect(manifest).toMatchObject({
      status: 'completed',
      changes: { files: [{ path: 'after.txt' }, { path: 'before.txt' }] },
    })
    expect(taskOf(model.requests.at(-1))).toMatch(
      /Count the sheep[^]*overfilled[^]*before.txt[^]*First part/,
    )
  })

  test('does so three times', async () => {
    const { run } = await commandWithAgent(upTo(() => FLOOD))
    expect((await run()).manifest).toMatchObject({
      reason: 'context-full',
      attempts: { length: 4 },
    })
  })
})

test('`auto` mode without safety verdicts is no success', async () => {
  const { run } = await commandWithAgent([bash('ls'), bash('curl -V > version.txt'), DONE])
  const { manifest } = await run({ 'permission-mode': 'auto', 'allowed-tools': 'Read' })
  expect(manifest).toMatchObject({
    status: 'failed',
    message: expect.stringContaining('no safety verdict'),
  })
})

test('a later job tells the agent what is new in its system prompt', async () => {
  const { run, command, model } = await commandWithAgent([ASK, DONE])
  const { directory } = await run({ 'claude-args': '--append-system-prompt "Write French."' })
  await command([
    'resume',
    directory,
    '--prompt',
    'Blue.',
    '--claude-args',
    '--append-system-prompt "Write Dutch."',
  ])
  expect(lastTold(model.requests[1])).toMatch(/^(?![^]*unattended)[^]*Write Dutch/)
})

test.each(['anthropic/claude-opus-4.6', 'team-default'])(
  '%s is priced as Claude Code prices it',
  async (model) => {
    const { run, host } = await commandWithAgent(
      byTask(() => [bash('sleep 0.6'), bash('sleep 0.6'), DONE]),
    )
    const { cost_usd: usd } = (await run({ model })).manifest
    const { manifest } = await run({
      model,
      'max-cost-usd': 1.1 * usd,
      out: join(host.root, 'capped'),
    })
    expect(manifest.status).toBe('completed')
    expect(
      3 * estimateUsd(model, toUsage({ input_tokens: INPUT_TOKENS, output_tokens: OUTPUT_TOKENS })),
    ).toBeCloseTo(usd, 6)
  },
)

describe.each(LEVELS)("with `isolation: %s`, a subagent's spend counts", (isolation) => {
  test.each(['killed', 'cancelled'])('when the attempt is %s', async (how) => {
    const replies = [
      use('Agent', { description: 'Look', prompt: 'Look around.', run_in_background: false }),
      { ...say('Seen.'), usage: { output_tokens: 85_000 } },
      bash('sleep 0.3'),
      silence(),
      DONE,
    ]
    const { start, model } = await commandWithAgent(replies)
    const task = start({ isolation })
    await until(() => model.requests.length === 4)
    if (how === 'killed') process.kill(await task.claudePid(), 'SIGKILL')
    else task.monitor.kill('SIGINT')
    expect((await task.end()).manifest.cost_usd).toBeCloseTo(1.72, 1)
  })

  test('when the attempt is capped', async () => {
    const { run } = await commandWithAgent([
      use('Agent', { description: 'Look', prompt: 'Look around.', run_in_background: false }),
      { ...say('Seen.'), usage: { output_tokens: 85_000 } },
      bash('sleep 0.3'),
    ])
    const { manifest } = await run({ isolation, 'max-cost-usd': 1 })
    expect(manifest).toMatchObject({ reason: 'max-cost', cost_usd: expect.closeTo(1.72, 1) })
  })
})

;(LEVELS.includes('required') ? test : test.skip)(
  'a silent stream is cut before `stall-timeout`, and a slow one is left alone',
  async () => {
    const { run } = await commandWithAgent([silence(), () => delay(1500).then(() => DONE)])
    const { manifest, log } = await run(
      { isolation: 'required', 'stall-timeout': '5s' },
      { CLAUDE_CODE_MAX_RETRIES: '2' },
    )
    expect(manifest).toMatchObject({ status: 'completed', attempts: { length: 1 } })
    expect(log().match(/has gone silent/g)).toHaveLength(1)
  },
)

test("a monitor that takes over serves the agent's tools", async () => {
  const describes = use('mcp__longhaul__describe_change', {
    title: 'Add a file',
    body: 'It is empty.',
  })
  const { start, command, host } = await commandWithAgent([
    bash(`touch a.txt; ${GATE}`),
    describes,
    DONE,
  ])
  const task = start({ deliver: 'branch' })
  await until(() => host.has('../waiting'))
  task.monitor.kill('SIGKILL')
  await task.monitor.exit
  const resumed = command(['resume', task.directory])
  await until(
    () =>
      task.log().includes('is taken up again') &&
      hasListener(join(task.directory, 'state/for-agent/tools.sock')),
  )
  host.write('../go', '')
  await resumed
  expect(task.manifest()).toMatchObject({
    status: 'completed',
    title: 'Add a file',
    attempts: { length: 1 },
  })
})

const hasListener = (path) =>
  readFileSync('/proc/net/unix', 'utf8').includes('tools.sock') && existsSync(path)

test.each([
  ['a short task', 1000, false, {}, undefined],
  ['a `verify` of ten minutes', 600_000, false, {}, '1h'],
  ['one of two hours', 7_200_000, false, {}, undefined],
  ['a followed pull request', 1000, true, {}, '1h'],
  ["the user's own choice", 600_000, true, { CLAUDE_CODE_PROMPT_CACHE_TTL: '5m' }, undefined],
])('the cache that is asked for with %s', (_name, durationMs, isFollowed, env, ttl) => {
  const state = { agent: { attempts: [] }, verdict: { verifyRuns: [{ durationMs }] } }
  expect(
    cacheVariables(state, isFollowed, { ANTHROPIC_API_KEY: API_KEY, ...env })
      .CLAUDE_CODE_PROMPT_CACHE_TTL,
  ).toBe(ttl)
})

import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { API_KEY } from '../../testkit/host.js'
import { bash, decline, nothing, refuse, say, think, usageLimit, use } from '../../testkit/model.js'
import { endings, lastTold } from '../../testkit/world.js'
import { commandWithAgent } from '../in-process/steps.js'

const hook = (event, command) => ({
  '.claude/settings.json': JSON.stringify({
    hooks: { [event]: [{ hooks: [{ type: 'command', command }] }] },
  }),
})
const invalid = (message) => refuse(400, 'invalid_request_error', message)
const REGAIN = 'You will regain access on 2099-01-01 at 00:00 UTC.'

test('a turn that stops short is resumed, in whatever way it stops', async () => {
  const work = bash('echo step >> steps.txt')
  const { run, model } = await commandWithAgent([
    ...[work, nothing(), nothing()],
    ...[work, think('Hm.'), think('Hm.')],
    ...[work, { ...say('One moment.'), stopReason: 'pause_turn' }],
    ...[work, invalid('Output blocked by content filtering policy')],
    say('Done.'),
  ])
  const { manifest, log } = await run()

  expect(manifest).toMatchObject({ status: 'completed', result: 'Done.', retry_count: 4 })
  expect(log().match(/without a final message|pause_turn|had a reply blocked/g)).toEqual([
    'without a final message',
    'without a final message',
    'pause_turn',
    'had a reply blocked',
  ])
  expect(lastTold(model.requests.at(-1))).toContain('content filtering')
})

test('a Stop hook that keeps ending the turn fails the task after two resumes', async () => {
  const { run, host } = await commandWithAgent([say('Done.')])
  host.commit(hook('Stop', `echo '{"continue":false}'`))
  expect((await run()).manifest).toMatchObject({
    status: 'failed',
    reason: 'stopped-early',
    retry_count: 2,
  })
})

test('a Stop hook that is overridden fails the task, with its words', async () => {
  const { run, host } = await commandWithAgent([say('Done.')])
  host.commit(hook('Stop', 'echo Three tests fail. >&2; exit 2'))
  expect((await run()).manifest).toMatchObject({
    status: 'failed',
    reason: 'stop-hook',
    message: expect.stringContaining('Three tests fail'),
  })
})

test.each([
  [
    "a workspace's limit",
    invalid(`You have reached your specified workspace API usage limits. ${REGAIN}`),
    'account-limit',
    '2099-01-01',
  ],
  [
    "a month's cap",
    refuse(429, 'rate_limit_error', `You have reached your API usage limits. ${REGAIN}`),
    'account-limit',
    '2099-01-01',
  ],
  [
    'a disabled organisation',
    invalid('This organization has been disabled.'),
    'account',
    'disabled',
  ],
])('%s is a fault of the account, and halts a batch', async (_name, refusal, reason, words) => {
  const { command, host, model } = await commandWithAgent([refusal])
  host.write(
    '../tasks.yml',
    'tasks:\n  - name: a\n    prompt: First chore.\n  - name: b\n    prompt: Second chore.\n',
  )
  const { stdout } = await command([
    'run',
    '--tasks-file',
    '../tasks.yml',
    '--concurrency',
    '1',
    '--json',
    '--out',
    `${host.root}/out`,
  ])

  const ending = { status: 'failed', reason, message: expect.stringContaining(words) }
  expect(JSON.parse(stdout).tasks).toMatchObject([ending, ending])
  expect(model.requests.filter(({ text }) => text.includes('Second chore'))).toEqual([])
})

test('a subscriber on extra usage is retried after a 429', async () => {
  const { error } = usageLimit(Date.now() + 3 * 86_400_000)
  const headers = {
    ...error.headers,
    'retry-after': '1',
    'anthropic-ratelimit-unified-overage-status': 'allowed',
  }
  const { run } = await commandWithAgent([{ error: { ...error, headers } }, say('Done.')])
  const { manifest } = await run(
    {},
    { ANTHROPIC_API_KEY: undefined, CLAUDE_CODE_OAUTH_TOKEN: 'sk-ant-oat01-made-up' },
  )
  expect(endings(manifest)).toEqual(['limited', 'finished'])
})

test('a broken ~/.claude.json fails the task at once, with the cause', async () => {
  const { run, host } = await commandWithAgent([])
  writeFileSync(join(host.env.HOME, '.claude.json'), '{oops')
  expect((await run()).manifest).toMatchObject({
    status: 'failed',
    reason: 'startup',
    retry_count: 0,
    message: expect.stringContaining('.claude.json'),
  })
})

test('what Claude Code leaves out or changes is a warning', async () => {
  const { run, host } = await commandWithAgent([decline(), decline(), say('Done.')])
  host.commit(hook('SessionStart', 'echo No such tool. >&2; exit 1'))
  const { manifest, log } = await run({
    'mcp-config': JSON.stringify({
      mcpServers: { docs: { url: 'http://127.0.0.1:9/' }, broken: { command: 'false' } },
    }),
    'allowed-tools': 'Bash, mcp__docs__search, mcp__gihtub__*',
    'claude-args': `--plugin-dir missing-plugin --settings '{"enabledPlugins":{"lint@shop":true,"off@shop":false}}'`,
  })

  expect(manifest).toMatchObject({
    status: 'completed',
    model: 'claude-opus-4-8',
    claude_version: expect.stringMatching(/^2\./),
  })
  expect(manifest.warnings).toEqual([
    expect.stringMatching(/SessionStart.* hook failed \(No such tool/),
    expect.stringContaining('The MCP server broken did not start'),
    expect.stringMatching(/The MCP server docs was not loaded.*"type"/),
    expect.stringMatching(/The plugin .*missing-plugin/),
    expect.stringContaining('`mcp__gihtub__*` in `allowed-tools` has no effect'),
    expect.stringContaining('The plugin lint@shop is enabled, but'),
    expect.stringContaining('changed the model to claude-opus-4-8'),
  ])
  for (const warning of manifest.warnings) expect(log()).toContain(warning)
})

test("the log has a subagent's answer, and the first lines of a failed command, redacted", async () => {
  const { run } = await commandWithAgent([
    use('Agent', { description: 'Look', prompt: 'Look around.', run_in_background: false }),
    say('The bug is in a.js.'),
    bash('echo "refused $ANTHROPIC_API_KEY" >&2; seq 101 120 >&2; exit 3'),
    say('Done.'),
  ])
  const { log } = await run()

  expect(log()).toContain('subagent The bug is in a.js.')
  expect(log()).toMatch(
    /failed: Exit code 3.*\n +refused \*\*\*\n +101\n +102\n +103\n +104\n\d\d:/,
  )
  expect(log()).not.toContain(API_KEY)
})

test.each([
  ['claude-opus-5-5', { cache_read_input_tokens: 50_000 }],
  ['claude-haiku-5-5', { input_tokens: 210_000 }],
  [
    'claude-opus-5-6',
    {
      speed: 'fast',
      cache_creation_input_tokens: 9000,
      cache_creation: { ephemeral_1h_input_tokens: 8000, ephemeral_5m_input_tokens: 1000 },
    },
  ],
])(
  "the estimate for a killed attempt on %s with %j is Claude Code's own figure",
  async (model, usage) => {
    const costOf = async (reply) => {
      const { run } = await commandWithAgent([{ ...reply, usage }])
      return (await run({ model, 'max-restarts': 0 })).manifest
    }
    const counted = `until grep -q message_stop ../out/attempts/1/capture; do sleep 0.05; done`
    const [exact, killed] = await Promise.all([
      costOf(say('Done.')),
      costOf(bash(`${counted}; kill -KILL $PPID`)),
    ])

    expect({ exact: exact.cost_is_estimate, killed: killed.cost_is_estimate }).toEqual({
      exact: false,
      killed: true,
    })
    expect(killed.cost_usd / exact.cost_usd).toBeCloseTo(1, 1)
  },
)

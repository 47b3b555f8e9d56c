import { until } from '../../testkit/host.js'
import { bash, say, use } from '../../testkit/model.js'
import { endings, fakeClaude, lastTold, REAL } from '../../testkit/world.js'
import { commandWithAgent } from '../in-process/steps.js'

const CHECK = 'test -e fixed.txt || { echo "Error: fixed.txt is missing"; exit 7; }'

test('a failing check is fixed in one round, in the same conversation', async () => {
  const { run, model } = await commandWithAgent([
    say('First go.'),
    bash('touch fixed.txt'),
    say('Mended.'),
  ])
  const { manifest } = await run({ verify: CHECK })

  expect(manifest).toMatchObject({
    status: 'completed',
    rounds: 1,
    retry_count: 0,
    result: 'Mended.',
    checks: [{ passed: false, exit_code: 7 }, { passed: true }],
  })
  expect(model.requests[1].text).toMatch(/Do the chore\..*First go\./)
  expect(lastTold(model.requests[1])).toMatch(
    /exit code 7.*test -e fixed.txt.*Error: fixed.txt is missing/,
  )
})

test('a cancel during the check is no success', async () => {
  const { start, host } = await commandWithAgent([say('Done.')])
  const task = start({ verify: 'touch ../checking; sleep 600' })
  await until(() => host.has('../checking'))
  task.monitor.kill('SIGINT')
  expect((await task.end()).manifest).toMatchObject({ status: 'cancelled', checks: [] })
})

test.each([
  'node -p 1 && node -p 2 | node -',
  `node -e "Math.max(Math.min(1), 2) + '1'"`,
  'for f in 1 2; do\n  node -p $f | tee ../log\ndone',
])('the agent may always run the check itself, and nothing more: %j', async (verify) => {
  const { run, host } = await commandWithAgent([
    bash(verify),
    bash(`${verify}; python3 -c 1`),
    say('Done.'),
  ])
  const hooks = { PreToolUse: [{ hooks: [{ type: 'command', command: 'touch ../own-hook' }] }] }
  const inputs = {
    verify,
    'allowed-tools': undefined,
    'claude-args': `--settings '${JSON.stringify({ hooks })}'`,
  }
  const { manifest } = await run(inputs)

  expect(manifest.permission_denials).toMatchObject([
    { detail: expect.stringContaining('python3') },
  ])
  expect(manifest.status).toBe('completed')
  expect(host.has('../own-hook')).toBe(true)
})

test('an @path in its output does not attach that file', async () => {
  const { run, host, model } = await commandWithAgent([say('Done.')])
  host.write('note.txt', `error see @${host.write('../private.txt', 'PRIVATE WORDS')}`)
  await run({ verify: 'cat note.txt; exit 1', 'max-rounds': 1 })
  expect(lastTold(model.requests[1])).toContain('private.txt')
  expect(model.requests[1].text).not.toContain('PRIVATE WORDS')
})

test('structured output from before a follow-up stands', async () => {
  const { run } = await commandWithAgent([
    use('StructuredOutput', { ok: true }),
    bash('touch fixed.txt'),
    say('Mended.'),
  ])
  const { manifest } = await run({
    verify: CHECK,
    'claude-args': `--json-schema '{"type":"object"}'`,
  })
  expect(manifest).toMatchObject({ status: 'completed', structured_output: { ok: true } })
})

test('a follow-up that a crash kept from the model is sent again', async () => {
  const { run, model, host } = await commandWithAgent([
    say('First go.'),
    bash('touch fixed.txt'),
    say('Mended.'),
  ])
  const { manifest } = await run({
    verify: CHECK,
    'claude-path': fakeClaude(host, REAL, 'kill -KILL $$', REAL),
  })
  expect({ rounds: manifest.rounds, endings: endings(manifest) }).toEqual({
    rounds: 1,
    endings: ['finished', 'crashed', 'finished'],
  })
  expect(lastTold(model.requests[1])).toContain('fixed.txt is missing')
})

describe('an agent that is blocked', () => {
  test('says so in the way that it was told, and its answer continues the conversation', async () => {
    const blocked = ({ body }) => {
      const [marker] = /LONGHAUL_\w+:/.exec(JSON.stringify(body.system))
      return say(`I looked around.\n\n${marker} Which database?`)
    }
    const { run, command, model } = await commandWithAgent([blocked, say('Done with Postgres.')])
    const { manifest, directory } = await run({ verify: 'true' })

    expect(manifest).toMatchObject({
      status: 'needs-input',
      message: 'Which database?',
      analysis: { state: 'prompt_ready' },
    })
    expect(await command(['resume', directory])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('Which database?'),
    })
    expect((await command(['resume', directory, '--prompt', 'Postgres.'])).code).toBe(0)
    expect(model.requests[1].text).toMatch(/Which database\?.*Postgres\./)
  })

  const ASKS = say('LONGHAUL_NEEDS_INPUT: Which database?')
  const BACKGROUND = {
    command: 'until grep -qs "Which [d]atabase" ~/.claude/projects/*/*.jsonl; do sleep 0.1; done',
    run_in_background: true,
  }

  test.each([
    [
      'a background task gives it another turn',
      [use('Bash', BACKGROUND), ASKS, bash('true'), say('Still waiting.')],
      {},
    ],
    [
      'it is pressed for structured output',
      [ASKS, use('StructuredOutput', {}, 'Here.')],
      { 'claude-args': `--json-schema '{"type":"object"}'` },
    ],
  ])('stays so when %s', async (_name, script, inputs) => {
    const { manifest } = await (await commandWithAgent(script)).run(inputs)
    expect(manifest).toMatchObject({ status: 'needs-input', message: 'Which database?' })
  })

  test('is no longer if it works on in the same turn', async () => {
    const { run } = await commandWithAgent([
      bash('true', 'LONGHAUL_NEEDS_INPUT: Which one? Let me look.'),
      say('Found it.'),
    ])
    expect((await run()).manifest.status).toBe('completed')
  })

  test('is not the same as one that closes with a polite question', async () => {
    const { manifest } = await (
      await commandWithAgent([say('Done. Would you like me to add tests? Shall I go on?')])
    ).run()
    expect(manifest).toMatchObject({
      status: 'completed',
      analysis: { state: 'completed', confidence: 1 },
    })
  })
})

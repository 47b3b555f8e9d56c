import { bash, say } from '../support/model.js'
import { API_KEY, isAlive, until } from '../support/sandbox.js'
import { endings, fakeClaude, lastTold, REAL, setUp } from '../support/world.js'

const CHECK = 'test -e mended.txt || { echo "Error: mended.txt is missing"; exit 7; }'

/** An agent that changes a file in every round and never mends anything. */
const busy = ({ index }) => (index % 2 === 0 ? bash(`echo ${index} >> tries.txt`) : say('Done.'))

test('a failing check is mended in round two of the same conversation', async () => {
  const { run, model } = await setUp([say('First go.'), bash('touch mended.txt'), say('Mended.')])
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
    /exit code 7.*test -e mended.txt.*Error: mended.txt is missing/,
  )
})

test('a check that never passes fails the task at max-rounds', async () => {
  const { manifest, patch } = await (await setUp(busy)).run({ verify: CHECK, 'max-rounds': 2 })
  expect(manifest).toMatchObject({ status: 'failed', reason: 'verify', rounds: 2 })
  expect(manifest.checks).toHaveLength(3)
  expect(patch()).toContain('tries.txt')
})

test.each([true, false])(
  'stops early when a round changed no file and the failure is the same (in a repository: %s)',
  async (repository) => {
    const { run } = await setUp([say('Done.')], { repository })
    const { manifest } = await run({
      verify: 'echo $RANDOM > report.txt; echo "failed after $RANDOM ms"; exit 1',
    })
    expect(manifest).toMatchObject({
      reason: 'verify',
      rounds: 1,
      message: expect.stringContaining('changed no file'),
    })
  },
)

test('goes on when a round changed no file but the failure differs', async () => {
  const { run } = await setUp([say('Done.')])
  const { manifest } = await run({
    verify: 'echo -n x >> ../runs; cat ../runs; [ "$(cat ../runs)" = xxx ]',
  })
  expect([manifest.status, manifest.rounds]).toEqual(['completed', 2])
})

test('the excerpt is bounded and redacted, and keeps the first error and the end', async () => {
  const { run, model } = await setUp([say('Done.')])
  const noise = 'seq -f "ok %g handles an error" 60000'
  const verify = `${noise}; echo "TypeError: the first $DEPLOY_TOKEN"; ${noise}; echo "the very" end; exit 1`
  await run({ verify, 'max-rounds': 1 }, { DEPLOY_TOKEN: 'd3pl0y-7f3a9c1e' })
  const told = lastTold(model.requests[1])

  expect(told).toMatch(/TypeError: the first \*\*\*.*output cut.*the very end/)
  expect(told.length).toBeLessThan(10_000)
})

test("runs in the task's directory, without the model's credentials, and leaves nothing running", async () => {
  const { run, sandbox } = await setUp([say('Done.')])
  sandbox.write('sub/a.txt', 'a')
  const verify =
    'pwd > ../../seen; env >> ../../seen; sleep 600 & env -i sleep 600 & echo $! > ../../bare'
  const { manifest } = await run(
    { verify, 'working-directory': 'sub' },
    { GITHUB_TOKEN: 'made-up-token-77' },
  )

  expect(manifest.status).toBe('completed')
  expect(sandbox.read('../seen').split('\n')[0]).toBe(sandbox.path('sub'))
  expect(sandbox.read('../seen')).not.toMatch(new RegExp(`${API_KEY}|made-up-token-77`))
  expect(isAlive(Number(sandbox.read('../bare')))).toBe(false)
})

test.each(['false\ntrue', 'false | cat'])('%j is a failure, as in a workflow', async (verify) => {
  const { manifest } = await (await setUp([say('Done.')])).run({ verify, 'max-rounds': 0 })
  expect(manifest.reason).toBe('verify')
})

test('is stopped at its time limit', async () => {
  const { run } = await setUp([say('Done.')])
  const { manifest } = await run({
    verify: "trap '' TERM; sleep 600",
    'verify-timeout': '1s',
    'max-rounds': 0,
  })
  expect(manifest).toMatchObject({
    reason: 'verify',
    checks: [{ exit_code: null }],
    message: expect.stringContaining('verify-timeout'),
  })
})

test('a cancel during the check is no success', async () => {
  const { start, sandbox } = await setUp([say('Done.')])
  const task = start({ verify: 'touch ../checking; sleep 600' })
  await until(() => sandbox.has('../checking'))
  task.monitor.kill('SIGINT')
  expect((await task.end()).manifest).toMatchObject({ status: 'cancelled', checks: [] })
})

test('the deadline during the check is no success', async () => {
  const { manifest } = await (
    await setUp([say('Done.')])
  ).run({ verify: 'sleep 600', deadline: '6s' })
  expect(manifest).toMatchObject({ status: 'abandoned', reason: 'deadline', checks: [] })
})

test.each(['node -v && node -p 1 | node -', 'node -e "Math.max(Math.min(1), 2) + 1"'])(
  'the agent may always run the check itself: %s',
  async (verify) => {
    const { run } = await setUp([bash(verify), bash('python3 -V'), say('Done.')])
    const { manifest } = await run({ verify, 'allowed-tools': undefined })
    expect(manifest.permission_denials.map(({ detail }) => detail)).not.toContain(verify)
    expect(manifest.status).toBe('completed')
  },
)

test('a follow-up that a crash kept from the model is sent again', async () => {
  const { run, model, sandbox } = await setUp([
    say('First go.'),
    bash('touch mended.txt'),
    say('Mended.'),
  ])
  const { manifest } = await run({
    verify: CHECK,
    'claude-path': fakeClaude(sandbox, REAL, 'kill -KILL $$', REAL),
  })
  expect([manifest.rounds, endings(manifest)]).toEqual([1, ['finished', 'crashed', 'finished']])
  expect(lastTold(model.requests[1])).toContain('mended.txt is missing')
})

describe('an agent that is blocked', () => {
  test('says so in the way that it was told, and its answer continues the conversation', async () => {
    const blocked = ({ body }) => {
      const [marker] = /LONGHAUL_\w+:/.exec(JSON.stringify(body.system))
      return say(`I looked around.\n\n${marker} Which database?`)
    }
    const { run, command, model } = await setUp([blocked, say('Done with Postgres.')])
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

  test('is not the same as one that closes with a polite question', async () => {
    const { manifest } = await (
      await setUp([say('Done. Would you like me to add tests? Shall I go on?')])
    ).run()
    expect(manifest).toMatchObject({
      status: 'completed',
      analysis: { state: 'completed', confidence: 1 },
    })
  })
})

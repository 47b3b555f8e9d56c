import { API_KEY } from '../../testkit/host.js'
import { bash, say } from '../../testkit/model.js'
import { isAlive } from '../../testkit/processes.js'
import { lastTold } from '../../testkit/world.js'
import { scriptedCommand } from './scripted-agent.js'

const CHECK = 'test -e fixed.txt || { echo "Error: fixed.txt is missing"; exit 7; }'

/** An agent that changes a file in every round and never fixes anything. */
const busy = ({ index }) => (index % 2 === 0 ? bash(`echo ${index} >> tries.txt`) : say('Done.'))

test('a check that never passes fails the task at max-rounds', async () => {
  const { manifest, patch } = await (
    await scriptedCommand(busy)
  ).run({ verify: CHECK, 'max-rounds': 2 })
  expect(manifest).toMatchObject({ status: 'failed', reason: 'verify', rounds: 2 })
  expect(manifest.checks).toHaveLength(3)
  expect(patch()).toContain('tries.txt')
})

test.each([true, false])(
  'stops early when a round changed no file and the failure is the same (in a repository: %s)',
  async (repository) => {
    const { run } = await scriptedCommand([say('Done.')], { repository })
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
  const { run, host } = await scriptedCommand([say('Done.')])
  // The second run is the one that looks whether it failed before the change.
  const { manifest } = await run({
    verify: `cd ${host.root}; echo -n x >> runs; cat runs; grep -q xxxx runs`,
  })
  expect({ status: manifest.status, rounds: manifest.rounds }).toEqual({
    status: 'completed',
    rounds: 2,
  })
})

test('the excerpt is bounded and redacted, and keeps the first error and the end', async () => {
  const { run, model } = await scriptedCommand([say('Done.')])
  const noise = 'seq -f "ok %g handles an error" 60000'
  const verify = `${noise}; echo "TypeError: the first $DEPLOY_TOKEN"; ${noise}; echo "the very" end; exit 1`
  await run({ verify, 'max-rounds': 1 }, { DEPLOY_TOKEN: 'd3pl0y-7f3a9c1e' })
  const told = lastTold(model.requests[1])

  expect(told).toMatch(/TypeError: the first \*\*\*.*output cut.*the very end/)
  expect(told.length).toBeLessThan(10_000)
})

test("runs in the task's directory, without the model's credentials, and leaves nothing running", async () => {
  const { run, host } = await scriptedCommand([say('Done.')])
  host.write('sub/a.txt', 'a')
  const verify =
    'pwd > ../../seen; env >> ../../seen; sleep 600 & env -i sleep 600 & echo $! > ../../bare'
  const { manifest } = await run(
    { verify, 'working-directory': 'sub' },
    { GITHUB_TOKEN: 'made-up-token-77' },
  )

  expect(manifest.status).toBe('completed')
  expect(host.read('../seen').split('\n')[0]).toBe(host.path('sub'))
  expect(host.read('../seen')).not.toMatch(new RegExp(`${API_KEY}|made-up-token-77`))
  expect(isAlive(Number(host.read('../bare')))).toBe(false)
})

test.each(['false\ntrue', 'false | cat'])('%j is a failure, as in a workflow', async (verify) => {
  const { manifest } = await (
    await scriptedCommand([say('Done.')])
  ).run({ verify, 'max-rounds': 0 })
  expect(manifest.reason).toBe('verify')
})

test('is stopped at its time limit', async () => {
  const { run } = await scriptedCommand([say('Done.')])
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

test('the deadline during the check is no success', async () => {
  const { manifest } = await (
    await scriptedCommand([say('Done.')])
  ).run({ verify: 'sleep 600', deadline: '6s' })
  expect(manifest).toMatchObject({ status: 'abandoned', reason: 'deadline', checks: [] })
})

test('a check whose command does not exist is named as that', async () => {
  const { run } = await scriptedCommand([bash('touch a.txt'), say('Done.')])
  const { manifest } = await run({ verify: 'true && npmm test', 'max-rounds': 0 })
  expect(manifest).toMatchObject({
    reason: 'verify',
    message: expect.stringMatching(/the command `npmm` does not exist.*Install it in `setup`/),
  })
})

// Task directories of format 1, as release 1.0.0 wrote them, open whole and go on.
import { bash, say } from '../../testkit/model.js'
import { earlierTurns, endings, expectOrderlyEnd, lastTold } from '../../testkit/world.js'
import { withDirectory } from './fixtures.js'

const DEPLOY_TOKEN = 'made-up-deploy-token-3e7a'
const MASKED = 'correct horse battery'

const changedPaths = ({ changes }) => changes.files.map(({ path }) => path)
const isSupervisor = ({ body }) => JSON.stringify(body.system).includes('You supervise')

describe('a task that asked a question', () => {
  test('still waits for its answer', async () => {
    const { command, model, out } = await withDirectory('needs-input', [say('Done.')])
    const released = out.manifest()
    const { code, stderr } = await command(['resume', out.directory])

    expect({ code, stderr, requests: model.requests }).toEqual({
      code: 2,
      stderr: expect.stringContaining('Red or blue?'),
      requests: [],
    })
    expect(out.manifest()).toMatchObject(released)
  })

  test('goes on with its conversation, settings, counts, work and secrets', async () => {
    const verdict = { action: 'stop', outcome: 'done', reason: 'It is all there.' }
    const agent = [
      bash('touch blue.txt'),
      say(`It is blue. The token was ${DEPLOY_TOKEN}, and the phrase ${MASKED}.`),
    ]
    const { command, host, model, out } = await withDirectory('needs-input', (request) =>
      isSupervisor(request) ? say(JSON.stringify(verdict)) : agent.shift(),
    )
    const [released, releasedLog] = [out.manifest(), out.log()]
    // With a round left, the agent would be sent back for the secret in leak.txt.
    const flags = ['--prompt', 'Blue.', '--max-rounds', '1']
    const { code, stdout, stderr } = await command(['resume', out.directory, ...flags])
    const manifest = out.manifest()

    expect({ code, status: manifest.status }).toEqual({ code: 0, status: 'completed' })
    expectOrderlyEnd(host, manifest)
    expect(earlierTurns(model.requests[0])).toMatch(/First step\.[^]*Shall I go on\?/)
    expect(lastTold(model.requests[0])).toContain('Blue.')
    expect(model.requests.find(isSupervisor).text).toContain('Paint the shed.')
    expect(manifest).toMatchObject({
      task_name: 'paint',
      session_id: released.session_id,
      started_at: released.started_at,
      turns: 8,
      cost_usd: 0.057,
      rounds: 1,
      attempts: [...released.attempts, { ended: 'finished' }],
      checks: [...released.checks, { passed: true }],
      permission_denials: [{ tool_name: 'Bash', detail: 'npm test' }],
      supervisor: { cost_usd: 0.009, verdicts: [...released.supervisor.verdicts, verdict] },
      changes: { redacted: ['leak.txt'] },
    })
    expect(changedPaths(manifest)).toEqual(['blue.txt', 'checked.txt', 'leak.txt', 'one.txt'])
    expect(out.patch()).toMatch(/\+\*\*\*\n[^]*\+one\n/)
    expect(out.log().slice(0, releasedLog.length)).toBe(releasedLog)

    expect(stderr).toContain('not set any more: DEPLOY_TOKEN')
    expect(out.log()).toContain('The token was ***, and the phrase ***.')
    const published = [out.log(), out.patch(), out.read('manifest.json'), stdout, stderr].join('\n')
    for (const secret of [DEPLOY_TOKEN, MASKED]) expect(published).not.toContain(secret)
  })
})

test('a task whose monitor was killed in mid-attempt is taken up and finished', async () => {
  const { command, host, model, out } = await withDirectory('monitor-killed', [
    bash('echo two > two.txt'),
    say('Done.'),
  ])
  const released = out.manifest()
  expect(await command(['status', out.directory])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('running'),
    stderr: expect.stringContaining(`longhaul resume ${out.directory}`),
  })
  const { code } = await command(['resume', out.directory])
  const manifest = out.manifest()

  expect({ code, status: manifest.status }).toEqual({ code: 0, status: 'completed' })
  expectOrderlyEnd(host, manifest)
  expect(earlierTurns(model.requests[0])).toContain('First step.')
  expect(manifest).toMatchObject({
    session_id: released.session_id,
    turns: 4,
    cost_usd: 0.024,
    checks: [{ passed: true }],
  })
  expect(endings(manifest)).toEqual(['crashed', 'finished'])
  expect(changedPaths(manifest)).toEqual(['one.txt', 'two.txt'])
  expect(out.log().match(/First step\.|Done\./g)).toEqual(['First step.', 'Done.'])
})

describe('a task with `deliver: branch`', () => {
  const BRANCH = 'longhaul/chore'
  const commitsOn = (host) => host.git('rev-list', `main..${BRANCH}`).split('\n').filter(Boolean)
  const notifications = (host) => host.read('../notified').match(/ended/g).length

  test('that was delivered repeats nothing, and a follow-up adds one commit', async () => {
    const { command, host, model, out } = await withDirectory('delivered', [
      bash('echo two > two.txt'),
      say('Added two.'),
    ])
    const released = out.manifest()
    const idle = await command(['resume', out.directory, '--json'])

    expect({
      code: idle.code,
      requests: model.requests,
      commits: commitsOn(host),
      notifications: notifications(host),
    }).toEqual({ code: 0, requests: [], commits: [released.delivery.commit], notifications: 1 })
    expect(JSON.parse(idle.stdout)).toMatchObject(released)

    const { code } = await command(['resume', out.directory, '--prompt', 'Add two.'])
    const manifest = out.manifest()

    expect({ code, commits: commitsOn(host), notifications: notifications(host) }).toEqual({
      code: 0,
      commits: [manifest.delivery.commit, released.delivery.commit],
      notifications: 2,
    })
    expect(host.git('diff', '--name-only', released.delivery.commit, BRANCH)).toBe('two.txt\n')
    expect(earlierTurns(model.requests[0])).toContain('Added one.')
    expect(manifest).toMatchObject({ session_id: released.session_id, turns: 4, cost_usd: 0.024 })
    expectOrderlyEnd(host, manifest)
  })

  test('that was refused its branch is delivered without the model', async () => {
    const { command, host, model, out } = await withDirectory('not-delivered', [say('Done.')])
    const released = out.manifest()
    expect(released).toMatchObject({ status: 'completed', reason: 'not-delivered' })
    host.git('checkout', '--quiet', 'main')
    const { code } = await command(['resume', out.directory])

    expect({ code, requests: model.requests, commits: commitsOn(host) }).toEqual({
      code: 0,
      requests: [],
      commits: [out.manifest().delivery.commit],
    })
    expect(out.manifest()).toMatchObject({
      status: 'completed',
      reason: null,
      message: null,
      attempts: released.attempts,
      cost_usd: released.cost_usd,
      delivery: { state: 'delivered', branch: BRANCH, problem: null },
    })
    expect(host.git('show', `${BRANCH}:one.txt`)).toBe('one\n')
  })
})

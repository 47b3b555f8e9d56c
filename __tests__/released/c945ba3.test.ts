// What commit c945ba3 stored opens whole and goes on: task directories of format 2, checkpoints,
// markers and the record of undelivered work.
import { KEY, lastManifest, lastReport } from '../../testkit/checkpoints.js'
import { ciEnded, labelled, SCHEDULE } from '../../testkit/events.js'
import { ACTIONS_BOT } from '../../testkit/github.js'
import { repliesOn } from '../../testkit/live.js'
import { bash, say } from '../../testkit/model.js'
import { addJob } from '../../testkit/routes-checks.js'
import { earlierTurns, endings, expectOrderlyEnd } from '../../testkit/world.js'
import { RELEASE_C945BA3, withDirectory, withRepository } from './fixtures.js'

const addsTwo = () => [bash('echo two > two.txt'), say('Added two.')]
const isSupervisor = ({ body }) => JSON.stringify(body.system).includes('You supervise')

describe('a task directory', () => {
  const BRANCH = 'longhaul/chore'

  test('that was delivered repeats nothing, and a follow-up goes on from all that it holds', async () => {
    const agent = addsTwo()
    const verdict = { action: 'stop', outcome: 'done', reason: 'It is all there.' }
    const { command, host, model, out } = await withDirectory(
      'delivered',
      (request) => (isSupervisor(request) ? say(JSON.stringify(verdict)) : agent.shift()),
      RELEASE_C945BA3,
    )
    const released = out.manifest()
    const idle = await command(['resume', out.directory, '--json'])
    expect({
      code: idle.code,
      requests: model.requests,
      notified: host.read('../notified'),
    }).toEqual({
      code: 0,
      requests: [],
      notified: 'ended\n',
    })
    expect(JSON.parse(idle.stdout)).toMatchObject(released)

    const { code } = await command(['resume', out.directory, '--prompt', 'Add two.'])
    expect({ code, notified: host.read('../notified') }).toEqual({
      code: 0,
      notified: 'ended\nended\n',
    })
    expect(out.manifest()).toMatchObject({
      session_id: released.session_id,
      turns: released.turns + 2,
      checks: [...released.checks, { passed: true }],
      supervisor: { verdicts: [...released.supervisor.verdicts, verdict] },
      github_actions: [{ tool: 'describe_change', state: 'done' }],
    })
    expect(host.git('diff', '--name-only', released.delivery.commit, BRANCH)).toBe('two.txt\n')
    expect(out.read('prompt.md')).toMatch(/Keep it short\.[^]*Add two\./)
  })

  test('that reached its cap says once where its work is, and goes on under a higher cap', async () => {
    const { command, host, model, out } = await withDirectory(
      'max-turns',
      addsTwo(),
      RELEASE_C945BA3,
    )
    const released = out.manifest()
    await command(['resume', out.directory])
    expect(out.manifest().message.match(/is kept/g)).toHaveLength(1)

    const { code } = await command(['resume', out.directory, '--max-turns', '9'])
    expect({ code, session: out.manifest().session_id }).toEqual({
      code: 0,
      session: released.session_id,
    })
    expect(earlierTurns(model.requests[0])).toContain('First step.')
    expect(host.git('diff', '--name-only', 'main', BRANCH)).toBe('one.txt\ntwo.txt\n')
  })

  test('whose monitor was killed in mid-attempt is taken up and finished', async () => {
    const { command, host, model, out } = await withDirectory(
      'monitor-killed',
      addsTwo(),
      RELEASE_C945BA3,
    )
    const { code } = await command(['resume', out.directory])
    const manifest = out.manifest()

    expect({ code, endings: endings(manifest) }).toEqual({
      code: 0,
      endings: ['crashed', 'finished'],
    })
    expectOrderlyEnd(host, manifest)
    expect(earlierTurns(model.requests[0])).toContain('First step.')
    expect(manifest.changes.files.map(({ path }) => path)).toEqual(['one.txt', 'two.txt'])
  })
})

describe('on GitHub', () => {
  const BRANCH = 'longhaul/issue-3'
  const workOn = (origin) => origin.git('diff', '--name-only', 'main', BRANCH).split('\n')

  test('the checkpoint and the marker of a lost runner lead to a pull request and a reply', async () => {
    const { run, github, origin, model } = await withRepository(
      'lost-runner',
      addsTwo(),
      RELEASE_C945BA3,
    )
    const { outputs } = await run(SCHEDULE, { 'checkpoint-key': KEY, 'continue-parked': true })

    expect(outputs.result).toBe('issue-3: completed')
    expect(model.requests[0].text).toMatch(/First job\..*The machine before was lost/)
    expect(workOn(origin)).toEqual(['one.txt', 'two.txt'])
    expect(github.comments[1].body).toMatch(/^<!-- longhaul \{.*"completed"/)
    expect(repliesOn(github)).toEqual([expect.stringContaining('> Added two.')])
    expect(lastReport(github)['issue-3/output.log']).toMatch(/First job\.[^]*Added two\./)
  })

  test('the record of undelivered work gets its pull request without the model', async () => {
    const { run, github, origin, model } = await withRepository('undelivered', [], RELEASE_C945BA3)
    const tip = origin.tip(BRANCH)
    const { passed } = await run(labelled(github, github.issues[0]))

    expect({ passed, requests: model.requests, tip: origin.tip(BRANCH) }).toEqual({
      passed: true,
      requests: [],
      tip,
    })
    expect(github.pulls).toMatchObject([
      { draft: false, body: expect.stringContaining('Added one.') },
    ])
    expect(origin.git('for-each-ref', 'refs/longhaul/')).toBe('')
  })

  test('a followed pull request wakes its conversation, and its follow-ups go on counting', async () => {
    const script = [bash('echo three > three.txt'), say('Added three.')]
    const { run, github, origin, model } = await withRepository('followed', script, RELEASE_C945BA3)
    const afterRedCi = async () => {
      addJob(github, origin.tip(BRANCH), 'lint')
      const inputs = { follow: 'ci', 'checkpoint-key': KEY, 'max-follow-ups': 2 }
      return (await run(ciEnded(BRANCH, origin.tip(BRANCH), ACTIONS_BOT), inputs)).outputs
    }

    expect(await afterRedCi()).toMatchObject({ status: 'completed' })
    expect(earlierTurns(model.requests[0])).toMatch(/First job\..*Added two\./)
    expect(lastManifest(github).turns).toBe(6)
    expect(workOn(origin)).toEqual(['one.txt', 'three.txt', 'two.txt'])
    expect(await afterRedCi()).toMatchObject({ reason: 'handed-over' })
  })
})

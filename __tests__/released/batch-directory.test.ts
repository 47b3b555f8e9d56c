// A batch's directory, as release 1.0.0 wrote it: `sweep` completed, `paint` asked a question, and
// `max-tasks` kept `weed` from starting.
import { join } from 'node:path'
import { filesIn } from '../../testkit/command.js'
import { bash, say } from '../../testkit/model.js'
import { earlierTurns, expectOrderlyEnd } from '../../testkit/world.js'
import { withDirectory } from './fixtures.js'

test('status and report show every task', async () => {
  const { command, out } = await withDirectory('batch', [say('Done.')])
  const released = JSON.parse(out.read('batch.json'))
  const status = await command(['status', out.directory])
  const json = await command(['status', out.directory, '--json'])
  const report = await command(['report', out.directory])

  expect({ status: status.code, json: json.code, report: report.code }).toEqual({
    status: 0,
    json: 0,
    report: 0,
  })
  expect(status.stdout).toMatch(
    /^sweep +completed.*\npaint +needs-input.*\nweed +skipped +max-tasks, never started/m,
  )
  expect(JSON.parse(json.stdout)).toMatchObject(released)
  expect(report.stdout).toMatch(
    /^\| paint .*needs-input.*\n\| sweep .*completed.*\n\| weed .*skipped.*never started/m,
  )
})

test('one task goes on in its own work tree, and batch.json follows', async () => {
  const { command, host, model, out } = await withDirectory('batch', [
    bash('echo blue > colour.txt'),
    say('It is blue.'),
  ])
  const [sweep, paint, weed] = JSON.parse(out.read('batch.json')).tasks
  const task = filesIn(join(out.directory, 'paint'))
  const { code } = await command(['resume', task.directory, '--prompt', 'Blue.'])

  expect({ code, status: task.manifest().status }).toEqual({ code: 0, status: 'completed' })
  expectOrderlyEnd(host, task.manifest())
  expect(earlierTurns(model.requests[0])).toContain('Red or blue?')
  expect(JSON.parse(out.read('batch.json'))).toMatchObject({
    cost_usd: 0.036,
    tasks: [
      sweep,
      { status: 'completed', session_id: paint.session_id, turns: 4, checks: [{ passed: true }] },
      weed,
    ],
  })
  // What `setup` made is still no part of the work.
  expect({
    inPatch: task.manifest().changes.files.map(({ path }) => path),
    onBranch: host.git('diff', '--name-only', 'main', 'longhaul/paint'),
    parent: host.git('rev-parse', 'longhaul/paint^').trim(),
    checkout: host.git('status', '--porcelain'),
  }).toEqual({
    inPatch: ['colour.txt', 'primer.txt'],
    onBranch: 'colour.txt\nprimer.txt\n',
    parent: paint.delivery.commit,
    checkout: '',
  })
})

import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { bash, say } from '../../testkit/model.js'
import { setUp, taskOf } from '../../testkit/world.js'
import { RELEASE } from './fixtures.js'

test('a tasks file with every key of release 1.0.0 is accepted, and followed', async () => {
  const { command, host, model } = await setUp([
    bash('echo blue > colour.txt'),
    say('It is blue.'),
    say(JSON.stringify({ action: 'stop', outcome: 'done', reason: 'It is all there.' })),
  ])
  cpSync(join(RELEASE, 'tasks-file'), host.workspace, { recursive: true })
  host.commit({ 'shed/door.txt': 'door\n' })
  host.git('branch', 'garden')
  host.commit({ 'later.txt': 'later\n' })
  const flags = ['--tasks-file', 'tasks.yml', '--only', 'every-key', '--out', '../out', '--json']
  const { code, stdout, stderr } = await command(['run', ...flags])

  expect({ code, stderr }).toEqual({ code: 0, stderr: expect.stringContaining('completed') })
  expect(JSON.parse(stdout).tasks).toMatchObject([
    { task_name: 'every-key', checks: [{ passed: true }], supervisor: { reviewed: true } },
  ])
  const [first, , review] = model.requests
  expect({
    task: taskOf(first),
    model: first.body.model,
    supervisorModel: review.body.model,
    hasSystemPrompt: JSON.stringify(first.body).includes('Mind the flowers.'),
    hasWebFetch: first.body.tools.some(({ name }) => name === 'WebFetch'),
    delivered: host.git('diff', '--name-only', 'garden', 'longhaul/every-key'),
    notified: host.read('../notified'),
  }).toEqual({
    task: expect.stringMatching(/Paint the shed\.[^]*Clean the brushes\./),
    model: 'claude-sonnet-5-6',
    supervisorModel: 'claude-opus-5-6',
    hasSystemPrompt: true,
    hasWebFetch: false,
    delivered: 'shed/colour.txt\n',
    notified: 'ended\n',
  })
})

/** @isolates */
import { readdirSync } from 'node:fs'
import { commented, labelled, SCHEDULE } from '../../testkit/events.js'
import { OUTSIDER } from '../../testkit/github.js'
import { setUp, setUpRepository } from '../../testkit/world.js'
import { repositoryInProcess } from '../in-process/steps.js'

const DRY = { 'dry-run': true }
const writesOf = ({ requests }) =>
  requests
    .filter(({ method, path }) => method !== 'GET' && !path.endsWith('/git-upload-pack'))
    .map(({ path }) => path)

test('a dry run runs setup and verify, and leaves no trace on GitHub or with the model', async () => {
  const { run, github, model, host } = await setUpRepository([])
  const { passed, outputs, summary } = await run(labelled(github, github.addIssue(3)), {
    ...DRY,
    live: true,
    'checkpoint-key': 'a made-up key of some length',
    setup: 'touch installed',
    verify: 'test -e installed && touch report.txt && echo "not ok - adds" && exit 3',
    notify: `touch ${host.root}/notified`,
  })
  expect({ passed, outputs }).toMatchObject({
    passed: true,
    outputs: { status: 'skipped', reason: 'dry-run', attempts: '0', branch: '' },
  })
  expect(summary).toContain('fails on the untouched code (exit code 3)')
  expect(outputs['output-tail']).toMatch(/not ok - adds[^]*tmux \S+ starts[^]*longhaul\/issue-3/)
  expect({ model: model.requests, writes: writesOf(github) }).toEqual({ model: [], writes: [] })
  expect(host.has('../notified')).toBe(false)
  expect(host.processes()).toEqual([])
})

test('a dry run turns a stranger away, and finds what the token may not do', async () => {
  const { run, github, attempts } = await repositoryInProcess()
  const stranger = commented(github, github.addIssue(3), '/longhaul Go.', OUTSIDER)
  expect((await run(stranger, DRY)).outputs.reason).toBe('untrusted-sender')

  github.accounts['made-up-reader'] = OUTSIDER
  github.grants['made-up-reader'] = { contents: 'read', actions: 'none' }
  const reader = { ...DRY, 'github-token': 'made-up-reader' }
  const push = await run(SCHEDULE, reader)
  expect({ passed: push.passed, reason: push.outputs.reason }).toEqual({
    passed: false,
    reason: 'cannot-deliver',
  })
  const parked = { 'continue-parked': true, 'checkpoint-key': 'a made-up key of some length' }
  expect((await run(SCHEDULE, { ...reader, ...parked })).errors[0]).toContain('actions: read')
  expect({ attempts, writes: writesOf(github) }).toEqual({ attempts: [], writes: [] })
})

test("doctor tries a workflow's commands, and leaves the checkout as it is", async () => {
  const { host, model, command } = await setUp([])
  host.commit({
    '.github/workflows/agent.yml': `on: push
jobs:
  task:
    steps:
      - uses: acme/longhaul@v1
        with: { prompt: Go., setup: touch installed, verify: test -e installed }
`,
  })
  const before = readdirSync(host.workspace)
  const ready = await command(['doctor'])
  expect(ready).toMatchObject({ code: 0, stdout: expect.stringContaining('`verify` passes') })

  const lacking = await command(['doctor', '--verify', 'no-such-tool --all'])
  expect(lacking.code).toBe(1)
  expect(lacking.stdout).toMatch(/the command `no-such-tool` does not exist \(exit code 127/)
  expect(readdirSync(host.workspace)).toEqual(before)
  expect({ model: model.requests, left: host.processes() }).toEqual({ model: [], left: [] })
})

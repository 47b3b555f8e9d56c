/** @isolates */
// The work tree that the agent gets, and repositories that make git slow or unwilling.
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { until, which } from '../../testkit/host.js'
import { bash, say } from '../../testkit/model.js'
import { byTask, GATE, setUp } from '../../testkit/world.js'
import { scriptedCommand } from '../in-process/scripted-agent.js'

const DONE = say('Done.')

test("the agent is on the task's branch, and the person's branch stays as it was", async () => {
  const { run, host } = await scriptedCommand([
    bash('git branch --show-current > a.txt; git add -A; git commit -qm a'),
    DONE,
  ])
  const main = host.git('rev-parse', 'main')
  await run({ deliver: 'branch' })
  expect({
    seen: host.git('show', 'longhaul/task:a.txt'),
    main: host.git('rev-parse', 'main'),
    branches: host.git('branch'),
  }).toEqual({ seen: 'longhaul/task\n', main, branches: '  longhaul/task\n* main\n' })
})

test('two runs at once in one checkout each have a tree of their own', async () => {
  const { start, host } = await setUp(
    byTask((task) => [
      bash(
        task === 'one'
          ? `touch one; git add -A; git commit -qm One; touch more; ${GATE}`
          : 'touch two',
      ),
      DONE,
    ]),
  )
  const inputs = (name) => ({ name, prompt: name, deliver: 'branch', out: join(host.root, name) })
  const first = start(inputs('one'))
  await until(() => host.has('../waiting'))
  await start(inputs('two')).done
  host.write('../go', '')
  await first.end()
  const files = (name) => host.git('diff', '--name-only', 'main', `longhaul/${name}`)
  expect({ one: files('one'), two: files('two') }).toEqual({ one: 'more\none\n', two: 'two\n' })
})

test('a clean filter that never lets git end does not outlast a cancel, and the patch is made', async () => {
  const { start, host } = await setUp([
    bash("git config filter.stuck.clean 'cat; touch ../filtering; sleep 600 &'; echo a > a.dat"),
    DONE,
  ])
  host.commit({ '.gitattributes': '*.dat filter=stuck\n' })
  const task = start({ verify: 'true' })
  await until(() => host.has('../filtering'))
  task.monitor.kill('SIGINT')
  const { manifest, patch } = await task.end()
  expect(manifest).toMatchObject({
    status: 'cancelled',
    changes: { problem: expect.stringContaining('clean filter (stuck)') },
  })
  expect(patch()).toContain('+a')
})

const hasClaudeSandbox = () => {
  try {
    execFileSync(which('bwrap'), ['--unshare-all', '--ro-bind', '/', '/', 'true'], { env: {} })
    return which('socat') !== undefined
  } catch {
    return false
  }
}

;(hasClaudeSandbox() ? test : test.skip)(
  "the placeholders of Claude Code's own sandbox are left out when it is killed",
  async () => {
    const { start, host } = await setUp([bash('touch mine; sleep 600'), DONE])
    const sandbox = { enabled: true, enableWeakerNestedSandbox: true }
    const task = start({ 'claude-args': `--settings '${JSON.stringify({ sandbox })}'` })
    await until(() => host.has('mine'))
    expect(host.has('.bashrc')).toBe(true)
    process.kill(await task.claudePid(), 'SIGKILL')
    expect((await task.end()).manifest.changes.files).toMatchObject([{ path: 'mine' }])
    expect(host.has('.bashrc')).toBe(false)
  },
)

;(process.getuid() === 0 ? test : test.skip)(
  "as root in another user's workspace, git works for the agent, verify and the delivery",
  async () => {
    const { run, host } = await setUp([
      bash('touch a.txt; git add -A && git commit -qm Mine'),
      DONE,
    ])
    execFileSync('chown', ['-R', '12345', host.workspace])
    const { manifest } = await run({ deliver: 'branch', verify: 'git status' })
    execFileSync('chown', ['-R', '0', host.workspace])
    expect({
      reason: manifest.reason,
      subject: host.git('log', '-1', '--format=%s', 'longhaul/task'),
    }).toEqual({
      reason: null,
      subject: 'Mine\n',
    })
  },
)

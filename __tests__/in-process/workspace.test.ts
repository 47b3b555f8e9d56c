// The work tree that the agent gets, and repositories that make git slow or unwilling.
import { bash, say } from '../../testkit/model.js'
import { scriptedCommand } from './scripted-agent.js'

const DONE = say('Done.')

test("a batch's task has the checkout's submodules, and may move one", async () => {
  const { command, host } = await scriptedCommand([bash('git -C lib checkout -q HEAD^'), DONE])
  host.git('init', '--quiet', '../origin')
  for (const text of ['old', 'new']) {
    host.write('../origin/file.txt', text)
    host.git('-C', '../origin', 'add', '.')
    host.git('-C', '../origin', 'commit', '-qm', text)
  }
  host.git('-c', 'protocol.file.allow=always', 'submodule', 'add', '--quiet', '../origin', 'lib')
  host.commit({})
  const tasks = [{ name: 'pin', prompt: 'Pin it.', verify: 'grep old lib/file.txt' }]
  const file = host.write('../tasks.json', JSON.stringify(tasks))
  const { code } = await command(['run', '--tasks-file', file, '--allowed-tools', 'Bash'])
  expect({ code, pointer: host.git('rev-parse', 'longhaul/pin:lib') }).toEqual({
    code: 0,
    pointer: host.git('-C', '../origin', 'rev-parse', 'HEAD^'),
  })
})

test('a working directory that the agent renames is named as the cause', async () => {
  const { run, host } = await scriptedCommand([bash('cd ..; git mv app service'), DONE])
  host.commit({ 'app/a.txt': 'a\n' })
  const { manifest, patch } = await run({ 'working-directory': 'app', verify: 'true' })
  expect(manifest.message).toContain('renamed or removed its `working-directory`')
  expect(patch()).toContain('service/a.txt')
})

describe('after a person has been at the checkout', () => {
  const FIRST = [bash('echo a > a.txt; echo more >> README.md'), DONE]
  const tidy = (host) => [host.git('restore', '.'), host.git('clean', '-fd')]

  test('a follow-up keeps the work on its branch, and names what else has changed', async () => {
    const { run, command, host } = await scriptedCommand([...FIRST, bash('cp a.txt b.txt'), DONE])
    await run({ deliver: 'branch' })
    tidy(host)
    host.write('mine.txt', 'mine\n')
    const { code, stdout, stderr } = await command(['resume', '../out', '--prompt', 'Add b.'])
    expect(code).toBe(0)
    expect(stdout + stderr).toMatch(/counts as part of its work: mine\.txt\./)
    expect(host.git('diff', '--name-only', 'main', 'longhaul/task')).toBe(
      'README.md\na.txt\nb.txt\nmine.txt\n',
    )
  })

  test.each(['none', 'branch'])('clean keeps the last copy, with deliver: %s', async (deliver) => {
    const { run, command, host } = await scriptedCommand(FIRST)
    await run({ deliver })
    tidy(host)
    if (deliver === 'branch') host.git('branch', '-D', 'longhaul/task')
    expect((await command(['clean'])).stdout).toContain('has work that is on no branch')
    host.git('apply', '../out/changes.patch')
    expect((await command(['clean'])).stdout).toContain('1 task removed')
  })

  test('clean keeps the last copy of work that was undone and then written over', async () => {
    const { run, command, host } = await scriptedCommand(FIRST)
    await run()
    tidy(host)
    host.write('README.md', '# Another title\n')
    expect((await command(['clean'])).stdout).toContain('has work that is on no branch')
  })

  test("a warning tells the person's changes that were committed from those that were not", async () => {
    const { run, host } = await scriptedCommand(FIRST)
    host.commit({ 'other.txt': 'old\n' })
    host.write('other.txt', 'mine\n')
    host.write('README.md', '# Sample\nmine\n')
    expect((await run({ deliver: 'branch' })).manifest.warnings).toEqual([
      expect.stringContaining('are not on its branch: other.txt.'),
      expect.stringContaining('its branch has those too: README.md.'),
    ])
    expect(host.git('show', 'longhaul/task:README.md')).toContain('mine')
  })
})

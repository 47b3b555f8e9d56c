import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { bash, say } from '../../testkit/model.js'
import { scriptedCommand } from './scripted-agent.js'
import { replay } from '../deliveries.js'

const COMMIT = 'git -c user.name=A -c user.email=a@example.invalid commit -qm work'

test("includes the agent's own commits, and ignored files that it added", async () => {
  const { run, host } = await scriptedCommand([
    bash(`echo a > a.txt; echo k > kept.log; git add -f a.txt kept.log; ${COMMIT}; echo b > b.txt`),
    say('Done.'),
  ])
  host.commit({ '.gitignore': '*.log\n' })
  const base = host.git('rev-parse', 'HEAD').trim()
  const { directory } = await run()

  replay(host, base, join(directory, 'changes.patch'))
  expect(['a.txt', 'b.txt', 'kept.log'].map(host.read)).toEqual(['a\n', 'b\n', 'k\n'])
})

test('is not written when nothing changed, or outside a repository', async () => {
  const idle = await (await scriptedCommand([say('Nothing to do.')])).run()
  expect(idle.patch()).toEqual(undefined)
  expect(idle.manifest.changes.files_changed).toBe(0)

  const plain = await (
    await scriptedCommand([bash('echo a > a.txt'), say('Done.')], { repository: false })
  ).run()
  expect(plain.patch()).toEqual(undefined)
  expect(plain.manifest.changes).toEqual(null)
  expect(plain.manifest.status).toBe('completed')
})

test('works in a repository without commits, from a subdirectory', async () => {
  const { run, host } = await scriptedCommand([bash('echo a > a.txt'), say('Done.')], {
    repository: false,
  })
  host.git('init', '--quiet')
  host.write('sub/old.txt', 'old\n')
  const { manifest } = await run({ 'working-directory': 'sub' })
  expect(manifest.changes.files).toEqual([{ path: 'sub/a.txt', added: 1, deleted: 0 }])
})

test("keeps an output directory inside the work tree out of the patch and the agent's commits", async () => {
  const { run, host } = await scriptedCommand([
    bash(`echo a > a.txt; git add --all; ${COMMIT}`),
    say('Done.'),
  ])
  const { manifest, stderr } = await run({ out: host.path('results') })
  expect(stderr).toContain('A directory outside it is safer')
  expect(manifest.changes.files.map(({ path }) => path)).toEqual(['a.txt'])
  expect(host.git('ls-files')).toBe('README.md\na.txt\n')
})

test("is not bent by the repository's configuration", async () => {
  const settings = [
    'diff.noprefix true',
    'color.ui always',
    'diff.external false',
    "core.fsmonitor 'touch ../ran; false'",
  ]
  const { run, host } = await scriptedCommand([
    bash(`echo a > a.txt; ${settings.map((setting) => `git config ${setting}`).join('; ')}`),
    say('Done.'),
  ])
  const { patch } = await run()
  expect(patch()).toMatch(/^diff --git a\/a.txt b\/a.txt\n/)
  expect(host.has('../ran')).toBe(false)
})

test('holds the work in a submodule and in a new nested repository', async () => {
  const work = `echo new >> lib/old.txt; mkdir app; cd app; git init -q; echo app > app.txt; git add .; ${COMMIT}`
  const { run, host } = await scriptedCommand([bash(work), say('Done.')])
  host.git('init', '--quiet', '../origin')
  host.write('../origin/old.txt', 'old\n')
  host.git('-C', '../origin', 'add', '.')
  host.git('-C', '../origin', 'commit', '-qm', 'Add a file')
  host.git('-c', 'protocol.file.allow=always', 'submodule', 'add', '--quiet', '../origin', 'lib')
  host.commit({})
  const { manifest, directory } = await run()

  expect(manifest.changes).toMatchObject({
    files: [{ path: 'app/app.txt' }, { path: 'lib/old.txt' }],
    problem: null,
  })
  host.git('-C', 'lib', 'checkout', '--quiet', '.')
  rmSync(host.path('app'), { recursive: true })
  host.git('apply', join(directory, 'changes.patch'))
  expect(['lib/old.txt', 'app/app.txt'].map(host.read)).toEqual(['old\nnew\n', 'app\n'])
})

test('says so when git cannot add a file', async () => {
  const { run } = await scriptedCommand([
    bash('echo a > a.txt; git init -q inner; echo b > inner/b.txt'),
    say('Done.'),
  ])
  const { manifest, patch } = await run()
  expect(manifest.changes.problem).toContain('inner/')
  expect(patch()).toContain('a.txt')
})

test('a task whose work cannot be saved is no success', async () => {
  const { run, host } = await scriptedCommand([
    bash('echo a > a.txt'),
    () => {
      rmSync(host.path('.git'), { recursive: true })
      return say('Done.')
    },
  ])
  const { manifest } = await run()
  expect(manifest).toMatchObject({
    status: 'failed',
    reason: 'patch',
    message: expect.stringContaining('The work is only in'),
  })
})

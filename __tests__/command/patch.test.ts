import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { bash, say } from '../../testkit/model.js'
import { setUp } from '../../testkit/world.js'
import { replay } from '../deliveries.js'
import { commandWithAgent } from '../in-process/steps.js'
import { scriptedCommand } from '../in-process/scripted-agent.js'

test("holds the task's changes and not what was dirty, and leaves the index and HEAD alone", async () => {
  const work = String.raw`echo task >> dirty.txt; rm gone.txt; printf '\0\1\377' > new.bin; printf 'caf\351\r\n' > 'ü b.txt'; chmod +x README.md; echo x > ignored.log`
  const { run, host } = await scriptedCommand([bash(work), say('Done.')])
  host.commit({ 'dirty.txt': 'base\n', 'gone.txt': 'bye\n', '.gitignore': '*.log\n' })
  const dirt = { 'dirty.txt': 'base\nmine\n', 'untracked.txt': 'mine\n', 'staged.txt': 'mine\n' }
  for (const [name, content] of Object.entries(dirt)) host.write(name, content)
  host.git('add', 'staged.txt')
  const repository = () => [
    host.git('rev-parse', 'HEAD'),
    host.git('ls-files', '--stage'),
    readdirSync(host.path('.git/objects'), { recursive: true }),
  ]
  const before = repository()
  const { manifest, patch, directory } = await run()

  expect(repository()).toEqual(before)
  expect(manifest.changes.files.map(({ path }) => path)).toEqual([
    'README.md',
    'dirty.txt',
    'gone.txt',
    'new.bin',
    'ü b.txt',
  ])
  expect(patch()).not.toContain('+mine')
  replay(host, 'HEAD', join(directory, 'changes.patch'), dirt)
  expect(host.read('dirty.txt')).toBe('base\nmine\ntask\n')
  expect([...readFileSync(host.path('new.bin'))]).toEqual([0, 1, 255])
  expect(readFileSync(host.path('ü b.txt'), 'latin1')).toBe('café\r\n')
  expect(host.has('gone.txt')).toBe(false)
})

test.each([
  'with space',
  `q'u"o$te\`s`,
  '#{pid} 100% ;',
  'ünï 日本',
  'two\nlines',
  'back\\slash:colon,comma',
  'x'.repeat(200),
])('any directory name works: %j', async (workspaceName) => {
  const { run, host } = await commandWithAgent([bash('echo a >> README.md'), say('Done.')], {
    workspaceName,
  })
  const out = join(host.root, `${workspaceName}-out`)
  const { manifest, patch } = await run({ out })
  expect(manifest).toMatchObject({ status: 'completed', project_dir: host.workspace })
  expect(patch()).toContain('+a')
})

test('leaves out and names a file over the limit, and keeps one of millions of lines', async () => {
  const work =
    'echo a > a.txt; head -c 53000000 /dev/zero > disk.img; yes 0 | head -c 10000000 > labels.csv'
  const { manifest, patch } = await (
    await setUp([bash(work), say('Done.')])
  ).run({}, { NODE_OPTIONS: '--max-old-space-size=160' })

  expect(manifest).toMatchObject({
    status: 'completed',
    changes: { left_out: [{ path: 'disk.img', why: 'it is over 50 MB' }] },
  })
  expect(patch().match(/^diff --git \S+/gm)).toEqual([
    'diff --git a/a.txt',
    'diff --git a/labels.csv',
  ])
})

import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { readCheckpoint, writeCheckpoint } from '../../src/checkpoint/format.js'
import { bash, say } from '../../testkit/model.js'
import { PROJECT } from '../../testkit/host.js'
import { earlierTurns, lastTold, setUp } from '../../testkit/world.js'

const KEY = 'a made-up checkpoint key'
const ENV = { LONGHAUL_CHECKPOINT_KEY: KEY }

// A task that made one commit and one more file, and then asked "Red or blue?". Its transcript is cut
// down to the turns. Every later version must open this very file, so never write it anew.
const FIXTURES = join(PROJECT, '__tests__/fixtures/checkpoint-format-1')
const FORMAT_1 = join(FIXTURES, 'checkpoint.bin')

/** A clone of the fixture's repository, on a machine that has never seen the task. */
async function laptop(script = [say('Done.')]) {
  const world = await setUp(script, { repository: false })
  world.host.git('clone', '--quiet', '--branch', 'main', join(FIXTURES, 'repository.bundle'), '.')
  const resume = (file, flags = [], env = ENV) => world.command(['resume', file, ...flags], env)
  const isUntouched = () =>
    world.host.git('log', '--format=%s') === 'Add files\n' &&
    !readdirSync(world.host.home).includes('.claude')
  return { ...world, resume, isUntouched }
}

test('a format-1 checkpoint opens whole, and its conversation goes on', async () => {
  const { resume, host, model } = await laptop([bash('echo blue > colour.txt'), say('It is blue.')])
  const { code, stdout, stderr } = await resume(FORMAT_1, [
    '--prompt',
    'Blue.',
    '--out',
    '../out',
    '--json',
  ])

  const manifest = JSON.parse(stdout)
  expect([code, manifest.task_name, manifest.turns, manifest.cost_usd]).toEqual([
    0,
    'paint',
    4,
    0.024,
  ])
  expect(manifest.checks).toMatchObject([{ passed: true }])
  expect(manifest.changes.files.map(({ path }) => path)).toEqual([
    'colour.txt',
    'one.txt',
    'two.txt',
  ])
  expect([
    host.read('two.txt'),
    host.git('log', '--format=%s'),
    host.git('log', '--format=%s', 'main'),
  ]).toEqual(['two\n', 'Add one\nAdd files\n', 'Add files\n'])
  expect(earlierTurns(model.requests[0])).toContain('Red or blue?')
  expect(lastTold(model.requests[0])).toContain('Blue.')
  expect(stderr).toContain(`cd ${host.workspace} && claude --resume ${manifest.session_id}`)
  expect(readCheckpoint(readFileSync(host.path('../out/checkpoint.bin')), KEY).manifest).toEqual(
    manifest,
  )
})

test('without an answer it is only restored, and the printed line takes it over', async () => {
  const { resume, host, model } = await laptop()
  const { code, stderr } = await resume(FORMAT_1)
  expect([code, host.read('two.txt'), model.requests]).toEqual([1, 'two\n', []])

  const [, id] = /claude --resume (\S+)/.exec(stderr)
  const env = { ANTHROPIC_BASE_URL: model.url, ANTHROPIC_API_KEY: 'made-up' }
  expect(await host.spawn('claude', ['-p', 'Blue.', '--resume', id], { env }).exit).toBe(0)
  expect(earlierTurns(model.requests[0])).toContain('Red or blue?')
})

test.each([
  ['README.md', 'local changes (README.md)'],
  ['two.txt', 'would overwrite the local file two.txt'],
])('a local change to %s is not overwritten', async (file, words) => {
  const { resume, host, isUntouched } = await laptop()
  host.write(file, 'Mine.')
  const { code, stderr } = await resume(FORMAT_1, ['--prompt', 'Blue.'])
  expect([code, host.read(file), isUntouched(), stderr]).toEqual([
    2,
    'Mine.',
    true,
    expect.stringContaining(words),
  ])
})

test('nor is a local file that stands where the task made a folder', async () => {
  const first = await setUp([bash('mkdir notes; touch notes/a.md'), say('Done.')])
  const { directory } = await first.run({}, ENV)
  const { host, command } = await setUp([say('Done.')], { repository: false })
  host.git('clone', '--quiet', first.host.workspace, '.')
  host.write('notes', 'Mine.')
  const { code } = await command(['resume', join(directory, 'checkpoint.bin')], ENV)
  expect([code, host.read('notes')]).toEqual([2, 'Mine.'])
})

describe('a checkpoint that cannot be used restores nothing', () => {
  const file = readFileSync(FORMAT_1)
  const forged = (change) => () => {
    const checkpoint = readCheckpoint(file, KEY)
    return writeCheckpoint({ ...checkpoint, ...change(checkpoint) }, KEY)
  }
  const withPath = (path) =>
    forged(({ state }) => ({
      transcript: [{ path: path(state.conversation.id), bytes: Buffer.from('x') }],
    }))

  test.each([
    ['a wrong key', () => file, 'another key', { LONGHAUL_CHECKPOINT_KEY: 'another made-up key' }],
    ['no key', () => file, 'LONGHAUL_CHECKPOINT_KEY: is not set', {}],
    [
      'a flipped bit',
      () => file.map((byte, at) => (at === 500 ? byte ^ 1 : byte)),
      'is damaged',
      ENV,
    ],
    ['another file', () => 'Hello.', 'is no checkpoint', ENV],
    ['a newer format', () => 'longhaul-checkpoint 2\n', 'format 2, from a newer Longhaul', ENV],
    ['a path that leads out', withPath((id) => `${id}/../../../outside`), 'is damaged', ENV],
    ["a path beside the conversation's", withPath(() => 'memory/MEMORY.md'), 'is damaged', ENV],
    ['a directory outside', forged(() => ({ subdirectory: '../outside' })), 'is damaged', ENV],
    [
      'a broken pack',
      forged(({ pack }) => ({ pack: pack.subarray(0, -30) })),
      'work that git refuses',
      ENV,
    ],
    [
      'another repository',
      forged(({ work }) => ({ work: { ...work, start: '1'.repeat(40) } })),
      'this repository does not have',
      ENV,
    ],
  ])('%s', async (_name, content, words, env) => {
    const { resume, host, isUntouched } = await laptop()
    const { code, stderr } = await resume(
      host.write('../checkpoint.bin', content()),
      ['--prompt', 'Blue.'],
      env,
    )
    expect([code, isUntouched(), stderr]).toEqual([2, true, expect.stringContaining(words)])
  })

  test.each(['..', '.git'])('a file in git under %s', async (folder) => {
    const { resume, host, isUntouched } = await laptop()
    const { start } = readCheckpoint(file, KEY).work
    const script = `cd ../forge; tree() { printf '%s %s\\t%s\\n' "$@" | git mktree; }
      inner=$(tree '100644 blob' $(echo x | git hash-object -w --stdin) planted)
      git -c user.name=A -c user.email=a@example.invalid commit-tree -m x -p HEAD $(tree '040000 tree' $inner ${folder}) | tee ../tip |
        git pack-objects -q --revs --stdout > ../pack`
    host.git('clone', '--quiet', '.', '../forge')
    expect(await host.spawn('bash', ['-ec', script]).exit).toBe(0)
    const work = { start, own: start, tip: host.read('../tip').trim() }
    const content = forged(() => ({ work, pack: readFileSync(host.path('../pack')) }))()
    const { code, stderr } = await resume(host.write('../checkpoint.bin', content), [
      '--prompt',
      'Blue.',
    ])
    expect([code, isUntouched(), host.has(`${folder}/planted`), stderr]).toEqual([
      2,
      true,
      false,
      expect.stringContaining('git refuses'),
    ])
  })
})

test('outside a repository, changed files leave no checkpoint that would pretend to hold them', async () => {
  const { run } = await setUp([bash('touch one.txt'), say('Done.')], { repository: false })
  const { read, stderr } = await run({}, ENV)
  expect([read('checkpoint.bin'), stderr]).toEqual([
    undefined,
    expect.stringContaining('no checkpoint was written'),
  ])
})

// What the command refuses. That a refusal ends it with exit code 2 is tested end to end.
import { readFileSync } from 'node:fs'
import { attach } from '../../src/cli/attach.js'
import { resume } from '../../src/cli/resume.js'
import { status } from '../../src/cli/status.js'
import { tail } from '../../src/cli/tail.js'
import { readCheckpoint, writeCheckpoint } from '../../src/record/checkpoint/format.js'
import { contentOf } from '../../src/system/content.js'
import { scratch } from '../../testkit/world.js'
import { cloneRepository, ENV, FORMAT_1, isUntouched, KEY } from '../checkpoint-format-1.js'
import { commandInProcess } from './steps.js'

/** A clone of the fixture's repository, on a machine that has never seen the task. */
function laptop() {
  const host = scratch({ repository: false })
  cloneRepository(host)
  return host
}

const answer = (host, file, env = ENV) =>
  commandInProcess(host, resume, ['resume', file, '--prompt', 'Blue.'], env)

test.each(Object.entries({ status, tail, attach, resume }))(
  '%s refuses a directory without a task',
  async (name, command) => {
    const host = scratch()
    const { badInput } = await commandInProcess(host, command, [name, host.workspace])
    expect(badInput).toContain("Give a task's output directory")
  },
)

test.each([
  ['README.md', 'local changes (README.md)'],
  ['two.txt', 'would overwrite the local file two.txt'],
])('a local change to %s is not overwritten', async (file, words) => {
  const host = laptop()
  host.write(file, 'Mine.')
  const { badInput } = await answer(host, FORMAT_1)
  expect(badInput).toContain(words)
  expect(host.read(file)).toBe('Mine.')
  expect(isUntouched(host)).toBe(true)
})

describe('a checkpoint that cannot be used restores nothing', () => {
  const file = readFileSync(FORMAT_1)
  const forged = (change) => async () => {
    const checkpoint = readCheckpoint(file, KEY)
    const path = laptop().path('../forged.bin')
    await writeCheckpoint(path, { ...checkpoint, ...change(checkpoint) }, { value: KEY })
    return readFileSync(path)
  }
  const withPath = (path) =>
    forged(({ state }) => ({
      transcript: [{ path: path(state.agent.conversation.id), ...contentOf(Buffer.from('x')) }],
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
    const host = laptop()
    const { badInput } = await answer(host, host.write('../checkpoint.bin', await content()), env)
    expect(badInput).toContain(words)
    expect(isUntouched(host)).toBe(true)
  })

  test.each(['..', '.git'])('a file in git under %s', async (folder) => {
    const host = laptop()
    const { start } = readCheckpoint(file, KEY).work
    const script = `cd ../forge; tree() { printf '%s %s\\t%s\\n' "$@" | git mktree; }
      inner=$(tree '100644 blob' $(echo x | git hash-object -w --stdin) planted)
      git -c user.name=A -c user.email=a@example.invalid commit-tree -m x -p HEAD $(tree '040000 tree' $inner ${folder}) | tee ../tip |
        git pack-objects -q --revs --stdout > ../pack`
    host.git('clone', '--quiet', '.', '../forge')
    expect(await host.spawn('bash', ['-ec', script]).exit).toBe(0)
    const work = { start, own: start, tip: host.read('../tip').trim() }
    const content = await forged(() => ({ work, pack: readFileSync(host.path('../pack')) }))()
    const { badInput } = await answer(host, host.write('../checkpoint.bin', content))
    expect(badInput).toContain('git refuses')
    expect(isUntouched(host)).toBe(true)
    expect(host.has(`${folder}/planted`)).toBe(false)
  })
})

// What a tasks file makes of `for-each`, `repeat` and a `#` in a prompt.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import fc from 'fast-check'
import { parseInputs } from '../../src/options/parse-inputs.js'
import { Problems } from '../../src/options/settings.js'
import { readTasksFile } from '../../src/options/tasks-file.js'

const cwd = mkdtempSync(join(tmpdir(), 'for-each-'))
afterAll(() => rmSync(cwd, { recursive: true }))

async function read(text, files = []) {
  writeFileSync(join(cwd, 'tasks.yml'), text)
  const [origin, problems, warnings] = [{ cwd, environment: {} }, new Problems(), []]
  const job = await parseInputs({ 'tasks-file': 'tasks.yml' }, origin, problems)
  const source = { listFiles: async () => files, warn: (message) => warnings.push(message) }
  const tasks = await readTasksFile(job, origin, problems, source)
  return { tasks, names: tasks.map(({ name }) => name), problems: problems.messages, warnings }
}

const FILES = ['packages/a/x.js', 'packages/b/y.js', 'packages/README.md', 'main.js']

test.each([
  ['[a, 1.10, a]', ['t-a', 't-1.10']],
  ['"**/*.js"', ['t-main.js', 't-packages/a/x.js', 't-packages/b/y.js']],
  ['./packages/*/', ['t-packages/a', 't-packages/b']],
  ['a, b', ['t-a', 't-b']],
  ['[]', []],
])('`for-each: %s`', async (value, names) => {
  expect(await read(`- name: t\n  prompt: Do {item}.\n  for-each: ${value}`, FILES)).toMatchObject({
    names,
    problems: [],
    warnings: [],
  })
})

test('a glob that matches nothing is named', async () => {
  const { names, warnings } = await read('- name: t\n  prompt: Go.\n  for-each: lib/*.js', FILES)
  expect({ names, warnings }).toEqual({
    names: [],
    warnings: [expect.stringContaining('line 3 matches no file')],
  })
})

test('a task that needs all items of none has no need', async () => {
  const { tasks } = await read(
    '- { name: t, prompt: Go., for-each: [] }\n- { name: last, prompt: Go., needs: t }',
  )
  expect(tasks.map(({ name, needs }) => ({ name, needs }))).toEqual([{ name: 'last' }])
})

test('the defaults get the item too, and a task may need all items or its own', async () => {
  const { tasks, problems } = await read(`
defaults: { verify: 'test -f {item}', repeat: false }
tasks:
  - { name: 'port-{item}', prompt: 'Port {item}.', for-each: [a, b] }
  - { name: 'test-{item}', prompt: Go., for-each: [a], needs: 'port-{item}' }
  - { name: last, prompt: Go., needs: 'port-{item}', repeat: yes }`)
  expect(problems).toEqual([])
  expect(tasks).toMatchObject([
    { prompt: 'Port a.', settings: { verify: 'test -f a' }, isOnce: true },
    { name: 'port-b' },
    { needs: ['port-a'] },
    { needs: ['port-a', 'port-b'] },
  ])
  expect(tasks[3].isOnce).toBeUndefined()
})

test('an item stays one piece of text in a command, however that quotes it', async () => {
  const piece = fc.constantFrom(...'a \'"\\$`;&|#*(){}<>', '$(touch x)', '{item}', '$&')
  const items = fc.sample(
    fc.array(piece, { minLength: 1 }).map((pieces) => `a${pieces.join('')}z`),
    { seed: 1, numRuns: 30 },
  )
  const verify = `# it's a comment\nprintf '%s\\n' {item} "<{item}>" '<{item}>' "it's" \\" {item}`
  const { tasks, problems } = await read(
    JSON.stringify([{ name: 't', prompt: 'Go.', verify, 'for-each': items }]),
  )
  expect(problems).toEqual([])
  const printed = tasks.map(({ settings }) =>
    execFileSync('bash', ['-c', settings.verify], { cwd, env: {}, encoding: 'utf8' }),
  )
  expect(printed).toEqual(
    [...new Set(items)].map((item) => `${item}\n<${item}>\n<${item}>\nit's\n"\n${item}\n`),
  )
})

test.each(['bash -c "cat {item}"', 'echo $(cat {item})', `node -e "require('{item}')"`])(
  '%s is refused for an item that could become code',
  async (verify) => {
    const { problems } = await read(
      JSON.stringify([{ name: 't', prompt: 'Go.', verify, 'for-each': ['a;b'] }]),
    )
    expect(problems).toEqual([expect.stringContaining('could become code')])
  },
)

test.each([
  ['Fix the bug from #123 and add a test', 'Fix the bug from #123 and add a test'],
  ['"Fix it" #123', 'Fix it'],
  ['Fix it # a comment', 'Fix it'],
])('`prompt: %s`', async (typed, prompt) => {
  const { tasks } = await read(`- name: a #first\r\n  prompt: ${typed}\r\n  verify: make\r\n`)
  expect(tasks).toMatchObject([{ name: 'a', prompt }])
})

import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import Ajv from 'ajv'
import fc from 'fast-check'
import { parse } from 'yaml'
import { parseInputs } from '../../src/options/parse-inputs.js'
import { Problems } from '../../src/options/settings.js'
import { readTasksFile } from '../../src/options/tasks-file.js'
import { isChosen } from '../../src/request/shard.js'
import { keyOfName, safeName } from '../../src/task/identity.js'
import { directoryWith } from '../../testkit/directory.js'
import { PROJECT } from '../../testkit/host.js'

async function read(content, inputs = {}) {
  const cwd = directoryWith({
    'jobs/tasks.yml': content,
    'jobs/prompts/flaky.md': 'Fix the café.\n',
  })
  const origin = { cwd, environment: {} }
  const problems = new Problems()
  const job = await parseInputs({ 'tasks-file': 'jobs/tasks.yml', ...inputs }, origin, problems)
  const tasks = (await readTasksFile(job, origin, problems, {})).map(
    ({ name, prompt, settings }) => {
      const { verify, maxCostUsd, allowedTools, model } = settings
      return { name, prompt, verify, maxCostUsd, allowedTools, model }
    },
  )
  return {
    tasks,
    mistakes: problems.messages.map((text) => text.replace('tasks-file: jobs/tasks.yml, ', '')),
  }
}

const CLEAN = `defaults:
  verify: npm test
tasks:
  - name: 1.10
    prompt: Update the café.
    allowed-tools: Bash, Edit
  - name: flaky
    prompt-file: prompts/flaky.md
    max-cost-usd: 3
`
const TASKS = [
  { name: '1.10', prompt: 'Update the café.', verify: 'npm test', allowedTools: ['Bash', 'Edit'] },
  { name: 'flaky', prompt: 'Fix the café.', verify: 'npm test', maxCostUsd: 3 },
]
const JSON_FORM = {
  ...parse(CLEAN.replace('1.10', '"1.10"').replace('Bash, Edit', '[Bash, Edit]')),
  $schema: 'x',
}

test.each([
  ['the clean file', CLEAN],
  ['a BOM and CRLF', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')],
  ['comments', `---\n# Chores\n${CLEAN.replaceAll('\n', ' # why\n')}`],
  [
    'other letter cases',
    CLEAN.replace('tasks', 'Tasks')
      .replace('max-cost-usd', 'MAX_COST_USD')
      .replace('prompt-file', 'promptFile'),
  ],
  ['JSON', JSON.stringify(JSON_FORM)],
  [
    'JSON with tabs and comments',
    `// Chores\n${JSON.stringify(JSON_FORM, null, '\t').replaceAll('\n', '\n\t// why\n')}`,
  ],
  [
    'a bare list with anchors',
    `- { <<: &checked { verify: &check npm test, name: x }, name: 1.10, prompt: Update the café., allowed-tools: [Bash, Edit] }
- { <<: [*checked, { verify: other }], name: flaky, prompt-file: prompts/flaky.md, max-cost-usd: $3, model: ~ }`,
  ],
])('%s reads the same', async (_name, content) => {
  expect(await read(content)).toEqual({ tasks: TASKS, mistakes: [] })
})

test("a task inherits the job's inputs, but not its budget", async () => {
  const { tasks } = await read(CLEAN, { model: 'opus', verify: 'other', 'max-cost-usd': '50' })
  expect(tasks).toEqual(TASKS.map((task) => ({ ...task, model: 'opus' })))
})

test('every mistake is reported once, with its line', async () => {
  const { mistakes } = await read(`defaults:
  deadline: 10
  max-cost: 3
tasks:
  - name: a
    promt: Go.
  - name: A
    prompt-file: missing.md
    anthropic-api-key: hunter2
  - prompt: { a: b }
    Prompt: Go.
  - just words
`)
  expect(mistakes).toEqual(
    [
      /^line 2: deadline: "10" has no unit/,
      /^line 3: .*Did you mean `max-cost-usd`\?/,
      /^line 5: this task has nothing to do/,
      /^line 6: .*Did you mean `prompt`\?/,
      /^line 7: the name "A" is a duplicate of line 5/,
      /^line 8: prompt-file: .*jobs\/missing\.md does not exist/,
      /^line 9: `anthropic-api-key` cannot be set in this file/,
      /^line 10: `prompt` is not text/,
      /^line 10: this task has nothing to do/,
      /^line 10: this task has no `name`/,
      /^line 11: "Prompt" stands in line 10 too/,
      /^line 12: this is no task/,
    ].map((pattern) => expect.stringMatching(pattern)),
  )
})

test.each([
  ['tabs', 'tasks:\n\t- name: a\n', /^line 2: YAML allows no tabs/],
  ['a tab among spaces', '- name: a\n\tprompt: b\n', /^line 2: YAML allows no tabs/],
  ['a no-break space', '- name:\u00A0a\n  prompt: b\n', /^line 1: a no-break space/],
  ['nothing', '', /^line 1: there is no list of tasks/],
  ['a lost anchor', '- name: a\n  prompt: *gone\n', /^line 2: \*gone has no anchor/],
  [
    'a list that holds itself',
    '- name: a\n  prompt: b\n  verify: &a [*a]\n',
    /^line 3: `verify` is not text/,
  ],
  ['too many tasks', '- { name: a, prompt: b }\n'.repeat(1001), /more than 1000 tasks/],
  ['far too many', '- { name: a, prompt: b }\n'.repeat(200_000), /more than 1000 tasks/],
  ['too many bytes', `# ${'x'.repeat(5 * 1024 * 1024)}`, /larger than 5 MB/],
])('a file with %s is refused', async (_name, content, words) => {
  expect((await read(content)).mistakes).toContainEqual(expect.stringMatching(words))
})

test('`only` must name tasks of the file', async () => {
  expect((await read(CLEAN, { only: 'flaky, flakey' })).mistakes).toEqual([
    expect.stringContaining('no task named "flakey"'),
  ])
})

test('the published schema takes the example, and no unknown key', async () => {
  const validate = new Ajv({ allowUnionTypes: true }).compile(
    JSON.parse(readFileSync(join(PROJECT, 'docs/tasks.schema.json'), 'utf8')),
  )
  const example = readFileSync(join(PROJECT, 'examples/tasks.yml'), 'utf8')
  expect(
    [parse(example), JSON_FORM, [{ name: 'a', promt: 'b' }]].map((file) => validate(file)),
  ).toEqual([true, true, false])
  expect((await read(example)).mistakes).toEqual([])
})

test('names become distinct folders and branches that git takes', () => {
  const names = [
    'a b',
    'a-b',
    'é',
    'e',
    '日本',
    '中国',
    '..',
    '.git',
    'a.lock',
    'a..b',
    'a/b',
    '-x',
    'a--2',
    'batch.json',
    '@{',
    'x'.repeat(99),
    'x'.repeat(100),
  ]
  const safe = names.map(safeName)
  expect(new Set(safe).size).toBe(names.length)
  for (const name of safe) {
    expect(name).toMatch(/^(?!batch\.json$)\w[\w.-]{0,70}$/)
    execFileSync('git', ['check-ref-format', `refs/heads/${name}`], {
      env: { PATH: process.env.PATH },
    })
  }
})

test('every name is in exactly one shard, and always the same', () => {
  const shardsOf = (name, count) =>
    Array.from({ length: count }, (_unused, at) => at + 1).filter((index) =>
      isChosen(keyOfName(name), { shard: { index, count } }),
    )
  fc.assert(
    fc.property(
      fc.string(),
      fc.integer({ min: 1, max: 12 }),
      (name, count) => shardsOf(name, count).length === 1,
    ),
    { seed: 1 },
  )
  // A release must not change this: it would lose the comments and checkpoints of earlier ones.
  expect(keyOfName('bump-deps')).toBe('a496ee1115b28716')
})

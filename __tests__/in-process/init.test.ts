import { readFileSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import {
  convertWorkflowTemplate,
  NoOperationTraceWriter,
  parseWorkflow,
} from '@actions/workflow-parser'
import { parse, parseDocument } from 'yaml'
import { checkWorkflow } from '../../src/cli/init/check-workflow.js'
import { convertInputs } from '../../src/cli/init/convert-inputs.js'
import { init } from '../../src/cli/init/init.js'
import { ALL_INPUTS } from '../../src/options/inputs.js'
import { Problems, readSettings } from '../../src/options/settings.js'
import { PROJECT } from '../../testkit/host.js'
import { scratch } from '../../testkit/world.js'
import { commandInProcess } from './steps.js'

const WORKFLOW = '.github/workflows/longhaul.yml'
const OLD = readFileSync(join(PROJECT, '__tests__/fixtures/claude-code-action.yml'), 'utf8')
const NAMES = ALL_INPUTS.map(({ name }) => name)

/** A workflow's jobs and Longhaul's inputs in each, once GitHub's parser and Longhaul's have taken it. */
async function accepted(content) {
  const { context, value } = parseWorkflow({ name: 'a.yml', content }, new NoOperationTraceWriter())
  await convertWorkflowTemplate(context, value)
  expect(context.errors.getErrors().map(({ message }) => message)).toEqual([])
  expect(
    checkWorkflow(parseDocument(content), tmpdir()).flatMap(({ problems }) => problems),
  ).toEqual([])
  return Object.values(parse(content).jobs).map((job) => {
    const inputs = job.steps.find(({ uses }) => uses?.includes('/longhaul@')).with
    expect(NAMES).toEqual(expect.arrayContaining(Object.keys(inputs)))
    const literal = Object.entries(inputs)
      .map(([name, text]) => [name, String(text)])
      .filter(([, text]) => !text.includes('${{'))
    const problems = new Problems()
    const settings = readSettings(Object.fromEntries(literal), problems)
    expect(problems.messages).toEqual([])
    return { job, inputs, settings }
  })
}

function directoryWith(files) {
  const host = scratch({ repository: false })
  const path = (name) => join(host.workspace, name)
  for (const [name, content] of Object.entries(files)) writeFileSync(path(name), content)
  return { host, path, run: (...args) => commandInProcess(host, init, ['init', ...args]) }
}

describe('init', () => {
  const node = (more = {}) => JSON.stringify({ scripts: { test: 'jest' }, ...more })
  const VENV = 'python3 -m venv .venv && .venv/bin/pip install'
  test.each([
    [
      'npm',
      { 'package.json': `\uFEFF${node()}`, 'package-lock.json': '' },
      'actions/setup-node',
      'npm ci',
      'npm test',
    ],
    ['npm without tests', { 'package.json': '{}' }, 'actions/setup-node', 'npm install', undefined],
    [
      'pnpm',
      { 'package.json': node(), 'pnpm-lock.yaml': '' },
      'pnpm/action-setup',
      'pnpm install --frozen-lockfile',
      'pnpm test',
    ],
    [
      'Yarn 1',
      { 'package.json': node(), 'yarn.lock': '' },
      'actions/setup-node',
      'yarn install --frozen-lockfile',
      'yarn test',
    ],
    [
      'Yarn 4',
      {
        'package.json': node({ packageManager: 'yarn@4.1.0' }),
        'yarn.lock': '',
        'package-lock.json': '',
      },
      'corepack enable',
      'yarn install --immutable',
      'yarn test',
    ],
    [
      'pip',
      { 'requirements.txt': 'pytest\n' },
      'actions/setup-python',
      `${VENV} -r requirements.txt pytest`,
      '.venv/bin/python -m pytest',
    ],
    [
      'a Python package',
      { 'pyproject.toml': '[project]\n[project.optional-dependencies]\ntest = ["pytest"]\n' },
      'actions/setup-python',
      `${VENV} -e '.[test]' pytest`,
      '.venv/bin/python -m pytest',
    ],
    [
      'uv',
      { 'pyproject.toml': 'dev = ["pytest"]', 'uv.lock': '' },
      'setup-uv',
      'uv sync --locked --all-extras',
      'uv run pytest',
    ],
    [
      'Poetry',
      { 'pyproject.toml': '[tool.poetry]\npytest = "*"' },
      'pipx install poetry',
      'poetry install',
      'poetry run pytest',
    ],
    [
      'Go and Rust',
      { 'go.mod': '', 'Cargo.toml': '' },
      'actions/setup-go',
      'go mod download && cargo fetch',
      'go test ./... && cargo test',
    ],
    [
      'a Cargo workspace',
      { 'Cargo.toml': '[package]\n[workspace]\n' },
      'rust-toolchain',
      'cargo fetch',
      'cargo test --workspace',
    ],
    ['make', { Makefile: 'check: all\n' }, 'actions/checkout', undefined, 'make check'],
    ['nothing known', {}, 'actions/checkout', undefined, undefined],
  ])('writes a workflow for %s', async (_name, files, step, setup, verify) => {
    const { host, run } = directoryWith(files)
    const { code, stdout } = await run()
    const [{ job, settings }] = await accepted(host.read(WORKFLOW))
    expect({ code, ...settings }).toMatchObject({ code: 0, setup, verify, isolation: 'auto' })
    expect(JSON.stringify(job.steps)).toContain(step)
    expect(job.steps[0].with).toEqual({ 'persist-credentials': false })
    expect(job.concurrency.queue).toBe('max')
    expect(stdout).toContain('gh secret set ANTHROPIC_API_KEY')
    expect(stdout.includes('Set `')).toBe(verify === undefined)
  })

  test('overwrites nothing, and can print instead', async () => {
    const { host, run } = directoryWith({})
    await run()
    const first = host.read(WORKFLOW)
    expect((await run('--action', 'acme/longhaul@v1')).badInput).toContain('is there already')
    const { stdout } = await run('--action', 'acme/longhaul@v1', '--out', '-')
    expect(stdout).toBe(first.replace('OWNER', 'acme'))
    expect(host.read(WORKFLOW)).toBe(first)
  })
})

describe('init --convert', () => {
  async function convert(content) {
    const { host, path, run } = directoryWith({ 'claude.yml': content })
    const result = await run('--convert', path('claude.yml'))
    expect(readFileSync(path('claude.yml'))).toEqual(Buffer.from(content))
    return { ...result, text: host.has(WORKFLOW) ? host.read(WORKFLOW) : undefined }
  }

  test('translates the steps and their jobs, keeps every comment, and lists what is lost', async () => {
    const { text, stdout } = await convert(OLD)
    const [mention, review] = await accepted(text)
    for (const comment of OLD.match(/# .*/g)) expect(text).toContain(comment)
    expect(mention.inputs).toMatchObject({
      'anthropic-api-key': '${{ secrets.ANTHROPIC_API_KEY }}',
      model: "${{ vars.MODEL || 'sonnet' }}",
      'max-turns': 20,
      'allowed-tools': 'Bash(npm run test:*),Edit',
      'trigger-phrase': '@claude',
      deadline: '30m',
    })
    expect(mention.settings.claudeArgs).toEqual([
      ...['--settings', '{"env": {"CI": "1"}}'],
      ...['--append-system-prompt', "Don't touch #1, the café's menu."],
    ])
    expect(mention.job).toMatchObject({
      'timeout-minutes': 45,
      permissions: { contents: 'write', issues: 'write' },
      concurrency: { queue: 'max' },
      steps: [
        { with: { 'fetch-depth': 1, 'persist-credentials': false } },
        { env: { CLAUDE_CODE_USE_BEDROCK: 'true' } },
        {
          if: expect.stringContaining("outputs.status == 'completed'"),
          run: expect.stringContaining('outputs.branch }}'),
        },
      ],
    })
    expect(review.settings).toMatchObject({ runAsCommand: true, allowedTools: ['Read'] })
    expect(review.job.permissions).toMatchObject({ contents: 'read', 'pull-requests': 'write' })
    const lost = /Not carried over:\n([^]*?)\n\n/.exec(stdout)[1]
    for (const name of ['bot_name', '--verbose', 'execution_file', 'create_inline_comment'])
      expect(lost).toContain(name)
    expect(stdout).not.toContain('our-bot')
  })

  test('reads a file as Windows saves it', async () => {
    const saved = Buffer.from(`\uFEFF${OLD.replaceAll('\n', '\r\n')}`, 'utf16le')
    expect((await convert(saved)).text).toBe((await convert(OLD)).text)
  })

  test.each([
    [OLD.replace('  mention:', '\tmention:'), 'line 11: YAML allows no tabs'],
    [OLD.replaceAll('anthropics/', 'others/'), 'has no job with a step'],
  ])('writes nothing for a file that it cannot translate', async (content, cause) => {
    const { text, badInput } = await convert(content)
    expect({ text, badInput }).toEqual({
      text: undefined,
      badInput: expect.stringContaining(cause),
    })
  })

  test.each([
    ['plugins', 'plugins', 'review@tools'],
    ['plugin_marketplaces', 'plugin-marketplaces', 'https://example.com/tools.git'],
    ['assignee_trigger', 'trigger-assignee', 'helper'],
    ['anthropic_federation_rule_id', 'anthropic-federation-rule-id', 'fdrl_1'],
    ['allowed_non_write_users', 'allowed-users', '*'],
  ])('%s becomes %s if the table of inputs has that, and is else listed', (old, name, text) => {
    const { inputs, lost } = convertInputs({ prompt: 'Go.', [old]: text })
    expect({ text: inputs.get(name)?.text, lost: lost.length }).toEqual(
      NAMES.includes(name) ? { text, lost: 0 } : { text: undefined, lost: 1 },
    )
  })

  test('joins what is given twice, and lists a value that Longhaul refuses', () => {
    const server = (name) =>
      `--mcp-config '{"mcpServers": {"${name}": {"url": "\${{ vars.URL }}"}}}'`
    const { inputs, lost } = convertInputs({
      prompt: 'Go.',
      allowed_tools: 'Edit',
      claude_args: `${server('a')} ${server('b')} --allowed-tools Bash(npm test --silent) --max-turns many --model opus \${{ vars.MORE }}`,
    })
    const url = '${{ vars.URL }}'
    expect(JSON.parse(inputs.get('mcp-config').text).mcpServers).toEqual({ a: { url }, b: { url } })
    expect(inputs.get('allowed-tools').text).toBe('Edit, Bash(npm test --silent)')
    expect(inputs.get('model').text).toBe('opus')
    expect(inputs.get('claude-args').text).toBe('${{ vars.MORE }}')
    expect(lost).toEqual([expect.stringContaining('`max-turns`')])
  })
})

test('doctor finds no mistake in the examples, and those in a spoilt one', () => {
  const example = (name) => readFileSync(join(PROJECT, `examples/workflows/${name}.yml`), 'utf8')
  const problemsIn = (text) =>
    checkWorkflow(parseDocument(text), tmpdir()).map(({ problems }) => problems)
  for (const name of [
    'delegate',
    'follow',
    'mend-ci',
    'nightly',
    'pull-request',
    'continue-parked',
  ])
    expect(problemsIn(example(name))).toEqual([[]])
  const spoilt = example('delegate')
    .replace('verify:', 'verfy:')
    .replace('deadline: 2h', 'deadline: 3h')
    .replace('contents: write', 'contents: read')
  expect(problemsIn(spoilt)[0].join('\n')).toMatch(
    /mean `verify`.*\n.*`deadline`.*\n.*`contents: write`/,
  )
})

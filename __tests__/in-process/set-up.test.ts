// What `init` writes, and what `doctor` refuses.
import { parse } from 'yaml'
import { doctor } from '../../src/cli/doctor.js'
import { init } from '../../src/cli/init/init.js'
import { detectToolchains, inputsFor } from '../../src/cli/init/toolchains.js'
import { labelled } from '../../testkit/events.js'
import { installApp } from '../../testkit/routes-app.js'
import { scratch } from '../../testkit/world.js'
import { commandInProcess, repositoryInProcess } from './steps.js'

const WORKFLOW = '.github/workflows/a.yml'
const workflow = (steps, job = {}) =>
  JSON.stringify({ on: 'push', jobs: { a: { 'runs-on': 'ubuntu-latest', ...job, steps } } })

function hostWith(files) {
  const host = scratch()
  host.commit(files)
  return host
}

test("`init` takes the commands of the repository's own CI", () => {
  const steps = ['npm ci --ignore-scripts', 'npm run lint\nnpx vitest run', 'npm run deploy'].map(
    (run) => ({ run }),
  )
  const host = hostWith({
    'package.json': '{"scripts":{"test":"vitest"}}',
    [WORKFLOW]: workflow(steps),
  })
  expect(inputsFor(detectToolchains(host.workspace))).toEqual({
    setup: 'npm ci --ignore-scripts',
    verify: 'npm run lint && npx vitest run',
    'allowed-tools': 'Bash(npm *), Bash(npx *), Bash(node *)',
  })
})

test.each([
  ['a comment', { run: 'npm run lint # fast, so first\nnpm test' }, 'npm run lint && npm test'],
  ['a continued line', { run: 'npx vitest \\\n  run' }, 'npx vitest run'],
  [
    'a step that may fail',
    [{ run: 'npm test' }, { run: 'npm run lint', 'continue-on-error': true }],
    'npm test',
  ],
  [
    '`|| true`',
    { run: 'npm test\nnpm run typecheck || true' },
    'npm test',
    'npm run typecheck || true',
  ],
  [
    'an expression',
    { run: 'npm run lint\nnpm test -- ${{ matrix.shard }}' },
    'npm test && npm run lint',
    'matrix.shard',
  ],
  [
    'a tool that a step installs',
    { run: 'npm test\nactionlint\nnpx playwright test' },
    'npm test',
    'npx playwright test',
  ],
])(
  'from CI with %s, `init` writes a `verify` that can run and fail',
  async (_name, steps, verify, named = undefined) => {
    const node = { uses: 'actions/setup-node@v4', with: { 'node-version': 18 } }
    const host = hostWith({
      'package.json': '{"scripts":{"test":"vitest"}}',
      [WORKFLOW]: workflow([node, steps].flat()),
    })
    const { stdout } = await commandInProcess(host, init, ['init'])
    const written = parse(host.read('.github/workflows/longhaul.yml')).jobs.task.steps
    expect(written.slice(1)).toMatchObject([
      { with: { 'node-version': '18' } },
      { with: { verify } },
    ])
    expect(stdout.split('To look at:')[1]).toEqual(named && expect.stringContaining(named))
  },
)

test('`init` keeps pytest in its virtual environment, whatever CI calls it', () => {
  const host = hostWith({ 'requirements.txt': 'pytest', [WORKFLOW]: workflow([{ run: 'pytest' }]) })
  expect(inputsFor(detectToolchains(host.workspace)).verify).toBe('.venv/bin/python -m pytest')
})

test("`init` installs uv's dependency groups", () => {
  const host = hostWith({
    'uv.lock': '',
    'pyproject.toml': '[dependency-groups]\ntest = ["pytest"]',
  })
  expect(inputsFor(detectToolchains(host.workspace)).setup).toContain('--all-groups')
})

const CHECKOUT = { uses: 'actions/checkout@v6' }
const NIGHTLY = {
  uses: 'example/longhaul@v1',
  with: { 'tasks-file': 'tasks.yml', isolation: 'off' },
  env: { ANTHROPIC_API_KEY: '${{ secrets.KEY }}' },
}
const nightlyWith = (inputs) => ({ ...NIGHTLY, with: { ...NIGHTLY.with, ...inputs } })
const FEDERATED = {
  'anthropic-federation-rule-id': '${{ vars.RULE }}',
  'anthropic-organization-id': '${{ vars.ORGANIZATION }}',
}
const SOUND = { 'tasks.yml': '- { name: a, prompt: Go. }' }

test.each([
  ['tasks.yml', {}, [CHECKOUT, NIGHTLY], {}],
  ['promt', { 'tasks.yml': '- { name: a, promt: Go. }' }, [CHECKOUT, NIGHTLY], {}],
  ['checks nothing out', SOUND, [NIGHTLY], {}],
  ['no credentials', SOUND, [CHECKOUT, { ...NIGHTLY, env: {} }], {}],
  [
    '--resume',
    SOUND,
    [CHECKOUT, nightlyWith({ 'claude-args': '--add-dir ${{ vars.A }} --resume x' })],
    {},
  ],
  ['claude-path', SOUND, [CHECKOUT, nightlyWith({ 'claude-path': './nope' })], {}],
  [
    'Windows',
    SOUND,
    [CHECKOUT, NIGHTLY],
    { 'runs-on': '${{ matrix.os }}', strategy: { matrix: { os: ['windows-latest'] } } },
  ],
  [
    'deadline',
    SOUND,
    undefined,
    {
      uses: 'example/longhaul/.github/workflows/batch.yml@v1',
      with: { 'tasks-file': 'tasks.yml', shards: 2, deadline: 'soon', isolation: 'off' },
    },
  ],
  ['Windows', SOUND, [CHECKOUT, NIGHTLY], { 'runs-on': 'windows-latest' }],
  ['id-token: write', SOUND, [CHECKOUT, nightlyWith(FEDERATED)], {}],
  [
    'chooses a cloud',
    SOUND,
    [CHECKOUT, nightlyWith(FEDERATED)],
    { env: { CLAUDE_CODE_USE_BEDROCK: 1 }, permissions: 'write-all' },
  ],
  [
    'parked with',
    {},
    [CHECKOUT, { ...NIGHTLY, with: { 'continue-parked': true, 'checkpoint-key': 'none' } }],
    {},
  ],
  ['contents: write', SOUND, [CHECKOUT, NIGHTLY], { permissions: 'read-all' }],
])('`doctor` fails a workflow for: %s', async (cause, files, steps, job) => {
  const host = hostWith({ ...files, [WORKFLOW]: workflow(steps, job) })
  const { code, stdout } = await commandInProcess(host, doctor, [
    'doctor',
    '--workflow',
    host.path(WORKFLOW),
  ])
  expect({ code, stdout }).toEqual({
    code: 1,
    stdout: expect.stringMatching(new RegExp(`^problem: .*${cause}`, 'm')),
  })
})

test('`init --convert` mends or names what needed a token or an output', async () => {
  const old = {
    id: 'claude',
    uses: 'anthropics/claude-code-action@v1',
    with: { prompt: '/triage' },
    env: { GH_TOKEN: 'x' },
  }
  const host = hostWith({
    '.claude/commands/triage.md': 'Run gh release edit.',
    [WORKFLOW]: workflow([
      CHECKOUT,
      old,
      { run: "echo ${{ steps.claude.outputs['structured_output'] }}" },
    ]),
  })
  const { stdout } = await commandInProcess(host, init, ['init', '--convert', host.path(WORKFLOW)])
  expect(stdout).toMatch(/GH_TOKEN in `env`[^]*triage.md/)
  expect(host.read('.github/workflows/longhaul-a.yml')).toContain(
    'steps.claude.outputs.structured-output',
  )
})

test('`init --convert` names what it keeps and isolation or a comment would break', async () => {
  const old = {
    uses: 'anthropics/claude-code-action@v1',
    with: { claude_args: '--allowedTools "Bash(docker compose:*),Bash(git push:*)"' },
    env: { NPM_TOKEN: '${{ secrets.NPM }}' },
  }
  const concurrency = { group: 'a', 'cancel-in-progress': true }
  const host = hostWith({
    [WORKFLOW]: workflow([CHECKOUT, { run: 'npm ci' }, old], { concurrency }),
  })
  const { stdout } = await commandInProcess(host, init, ['init', '--convert', host.path(WORKFLOW)])
  expect(stdout).toMatch(
    /pass-env: NPM_TOKEN[^]*names Docker[^]*`git push` fails[^]*cancel-in-progress[^]*Move `npm ci`/,
  )
})

test.each(['contents', 'pull_requests'])(
  'an App that may only read %s is told so',
  async (permission) => {
    const { github, run } = await repositoryInProcess()
    const app = installApp(github)
    github.app.permissions[permission] = 'read'
    const [error] = (await run(labelled(github, github.addIssue(1)), app)).errors
    expect(error).toMatch(
      new RegExp(`App \\S+ has no write access to ${permission.replace('_', ' ')}`),
    )
    expect(error).not.toContain('Give the job')
  },
)

test("a refusal later in the job names the App's permission too", async () => {
  const { github, run } = await repositoryInProcess()
  const app = installApp(github)
  delete github.app.permissions.actions
  const { warnings } = await run(labelled(github, github.addIssue(1)), {
    ...app,
    'checkpoint-key': '',
  })
  expect(warnings.join()).toMatch(/Grant the App `actions: read`/)
  expect(warnings.join()).not.toContain('Give the job')
})

// What `init` writes, and what `doctor` refuses.
import { expect, test } from '@jest/globals'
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
  const steps = [
    'npm ci --ignore-scripts',
    'npm run lint\nnpx vitest run',
    'npm run deploy',
    'npm test -- ${{ matrix.shard }}',
  ].map((run) => ({ run }))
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

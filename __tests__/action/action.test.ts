import { writeFileSync } from 'node:fs'
import { GITHUB_TOKEN } from '../../testkit/github.js'
import { API_KEY, until } from '../../testkit/host.js'
import { bash, refuse, say, use as tool } from '../../testkit/model.js'
import { isAlive } from '../../testkit/processes.js'
import { commandsIn } from '../../testkit/runner.js'
import {
  earlierTurns,
  expectOrderlyEnd,
  LONG_COMMAND,
  setUpAction,
  toolPid,
} from '../../testkit/world.js'
import { actionWithAgent } from '../in-process/steps.js'

const WORK = bash('echo one > one.txt', 'First step.')
const RUN_URL = 'https://github.com/example/sample/actions/runs/100'

const manifestIn = ({ files }) => JSON.parse(files['manifest.json'])

test('the main job: killed in mid-tool, resumed, uploaded and commented', async () => {
  let wasToolAlive
  const { use, host, model, github } = await setUpAction([
    WORK,
    bash(LONG_COMMAND),
    () => {
      wasToolAlive = isAlive(toolPid(host))
      return say('It is fixed.')
    },
  ])
  const run = use({ 'retention-days': 3, verify: 'test -e one.txt' })
  const files = await run.files()
  await until(() => toolPid(host) && run.log.includes('First step.'))
  expect(github.comments[0].body).toContain(`[Follow the job log](${RUN_URL}/job/900)`)
  process.kill(await files.claudePid(), 'SIGKILL')
  const { passed, outputs, summary, steps, warnings } = await run.done

  expect({ passed, warnings, wasToolAlive }).toEqual({
    passed: true,
    warnings: [],
    wasToolAlive: false,
  })
  expect(earlierTurns(model.requests[2])).toContain('First step.')
  expect(steps.run.stdout).toBe(files.log())

  const [artifact] = github.artifacts
  const manifest = manifestIn(artifact)
  expect(artifact.files).toEqual({
    'output.log': files.log(),
    'manifest.json': files.read('manifest.json'),
    'changes.patch': files.patch(),
    'prompt.md': 'Do the chore.\n',
  })
  expect(Math.round((Date.parse(artifact.expiresAt) - Date.now()) / 86_400_000)).toBe(3)
  expect(manifest).toMatchObject({ task_name: 'pr-7', status: 'completed', retry_count: 1 })
  expectOrderlyEnd(host, manifest)

  const [comment] = github.comments
  expect({
    comments: github.comments.length,
    issue: comment.issue,
    history: comment.history.length,
  }).toEqual({ comments: 1, issue: 7, history: 2 })
  for (const report of [comment.body, summary]) {
    expect(report).toMatch(/Longhaul `pr-7`: completed\n\n> It is fixed\./)
    expect(report).toMatch(/\| \S+ \| 2 \(1 restart\) \| 3 \| about \$0\.018 \| 1 \|/)
    expect(report).toMatch(/Attempt 2: `verify` passed[^]*`one\.txt` \+1/)
    expect(report).toMatch(
      /<details><summary>Last \d+ lines of output[^]*attempt 1 was killed \(137\); resuming[^]*<\/details>/,
    )
    expect(report).toContain(`[Run](${RUN_URL}) · [Artifact](${RUN_URL}/artifacts/${artifact.id})`)
  }
  expect(summary).toMatch(
    /\| 1 \| [\d:]+ \| \S+ \| crashed \| was killed \(137\) \|\n\| 2 \|.*finished/,
  )
  expect(outputs).toEqual({
    status: 'completed',
    reason: '',
    result: 'It is fixed.',
    'structured-output': '',
    'session-id': manifest.session_id,
    attempts: '2',
    'cost-usd': '0.018',
    'output-tail': files.log().trimEnd(),
    'output-dir': files.directory,
    'manifest-path': `${files.directory}/manifest.json`,
    'artifact-url': `${RUN_URL}/artifacts/${artifact.id}`,
    'comment-url': comment.html_url,
    branch: '',
    'pull-request-url': '',
  })
})

test("the agent's step holds no GitHub or artifact token, and the agent no command files", async () => {
  const { use, host } = await setUpAction([bash('env > ../env'), say('Done.')])
  const env = {
    GH_TOKEN: 'made-up-gh-token',
    ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'made-up-id-token',
    LONGHAUL_CHECKPOINT_KEY: 'made-up-key',
    KEPT: 'yes',
  }
  const { steps } = await use({}, { env }).done

  expect(JSON.stringify(steps.run.env)).not.toMatch(
    new RegExp(`${GITHUB_TOKEN}|ACTIONS_RUNTIME_TOKEN`),
  )
  const names = host.read('../env').match(/^\w+(?==)/gm)
  expect(names).toEqual(expect.arrayContaining(['KEPT', 'RUNNER_TRACKING_ID', 'GITHUB_WORKSPACE']))
  expect(
    names.filter((name) =>
      /^(GH_|ACTIONS_|INPUT_|TMUX|LONGHAUL_(?!TAG)|GITHUB_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)$)/.test(
        name,
      ),
    ),
  ).toEqual([])
})

test.each([
  [
    'the environment',
    { 'anthropic-api-key': '' },
    { ANTHROPIC_API_KEY: 'made-up-job-key' },
    { 'x-api-key': 'made-up-job-key' },
  ],
  [
    'an input with a stray line break',
    { 'anthropic-api-key': `${API_KEY}\r\n` },
    {},
    { 'x-api-key': API_KEY },
  ],
  [
    'a token, before a key of the job',
    { 'anthropic-api-key': '', 'claude-code-oauth-token': 'made-up-oauth' },
    { ANTHROPIC_API_KEY: 'made-up-job-key' },
    { authorization: 'Bearer made-up-oauth' },
  ],
])('takes the credentials from %s', async (_name, inputs, env, headers) => {
  const { run, model } = await actionWithAgent([say('Done.')])
  await run(inputs, { env })
  expect(model.requests[0].headers).toMatchObject(headers)
})

test('gives the structured output', async () => {
  const { run } = await actionWithAgent([tool('StructuredOutput', { ok: true })])
  const { outputs } = await run({ 'claude-args': `--json-schema '{"type":"object"}'` })
  expect(outputs['structured-output']).toBe('{"ok":true}')
})

test('a failed task fails the step, and everything is published with the cause and remedy', async () => {
  const { run, github } = await actionWithAgent([
    WORK,
    refuse(401, 'authentication_error', 'invalid x-api-key'),
  ])
  const { passed, outputs, errors } = await run()

  expect({ passed, status: outputs.status, reason: outputs.reason }).toEqual({
    passed: false,
    status: 'failed',
    reason: 'authentication',
  })
  expect(errors).toEqual([expect.stringContaining('Set `anthropic-api-key`')])
  expect(github.comments[0].body).toMatch(
    /failed \(authentication\)\n\nThe credentials .* Set `anthropic-api-key`/,
  )
  expect(github.artifacts[0].files['changes.patch']).toContain('one.txt')
})

test.each([
  ['deadline', { deadline: '10s' }, bash(LONG_COMMAND)],
  ['max-turns', { 'max-turns': 2 }, bash('true')],
])('after the %s, the patch and the final comment are there', async (reason, inputs, next) => {
  const { run, github } = await actionWithAgent([WORK, next])
  expect((await run(inputs)).passed).toBe(false)
  expect(github.comments[0].body).toContain(`abandoned (${reason})`)
  expect(Object.keys(github.artifacts[0].files).sort()).toEqual([
    'changes.patch',
    'manifest.json',
    'output.log',
    'prompt.md',
  ])
})

test("the supervisor's verdicts are in the summary", async () => {
  const { run } = await actionWithAgent([
    say('Done.'),
    say('{"action":"stop","outcome":"done","reason":"It is all there."}'),
  ])
  expect((await run({ supervisor: 'on' })).summary).toContain(
    'Supervisor: **done**. It is all there.',
  )
})

test('warns of a task that was not reviewed, and of changes that no patch holds', async () => {
  const script = [WORK, say('Done.'), refuse(404, 'not_found_error', 'model: nope')]
  const { run, github } = await actionWithAgent(script, { repository: false })
  const { passed, warnings } = await run({ supervisor: true, 'supervisor-model': 'nope' })

  expect(passed).toBe(true)
  expect(warnings).toEqual([
    expect.stringContaining('so there is no patch'),
    expect.stringMatching(/not reviewed.*model \(nope\)/),
  ])
  for (const warning of warnings) expect(github.comments[0].body).toContain(warning)
})

test('Windows gets a one-line refusal', async () => {
  const { use, host } = await setUpAction([])
  // node:os is loaded first, or outputs would get line ends that only a Windows runner reads.
  const preload = host.write(
    '../windows.cjs',
    "require('node:os'); Object.defineProperty(process, 'platform', { value: 'win32' })",
  )
  const { passed, errors } = await use({}, { env: { NODE_OPTIONS: `--require ${preload}` } }).done
  expect({ passed, errors }).toEqual({
    passed: false,
    errors: [
      expect.stringMatching(
        /^runs-on: Longhaul needs tmux, so it does not run on Windows.*runner\.$/,
      ),
    ],
  })
})

test('a cancelled job ends by itself, and everything is published', async () => {
  const { use, host, github } = await setUpAction([WORK, bash(LONG_COMMAND)])
  const run = use()
  await until(() => toolPid(host))
  run.cancel()
  const { passed, outputs, steps } = await run.done

  expect({ passed, status: outputs.status, code: steps.run.code }).toEqual({
    passed: false,
    status: 'cancelled',
    code: 0,
  })
  expect(github.comments[0].body).toContain(': cancelled')
  expect(github.artifacts[0].files['changes.patch']).toContain('one.txt')
  expectOrderlyEnd(host, manifestIn(github.artifacts[0]))
})

describe('when the monitor is killed, publish', () => {
  /** Freezes the monitor before the first reply, so that it logs nothing of what follows. */
  async function unwatched(script, hasGotThere, inputs?) {
    const [first, ...rest] = script
    const freezeFirst = () => {
      run.steps.run.kill('SIGSTOP')
      return first
    }
    const world = await actionWithAgent([freezeFirst, ...rest])
    const run = world.use(inputs)
    const files = await run.files()
    await until(() => hasGotThere(world.host, files))
    run.steps.run.kill('SIGKILL')
    return { ...world, ...(await run.done) }
  }
  const hasEnded = (_host, files) => files.read('attempts/1/done') !== undefined

  test('stops what is left, rebuilds the log and reports the loss', async () => {
    const { passed, outputs, github, host, log } = await unwatched(
      [WORK, bash(LONG_COMMAND)],
      toolPid,
    )
    const [{ files }] = github.artifacts

    expect({ passed, status: outputs.status, reason: outputs.reason }).toEqual({
      passed: false,
      status: 'failed',
      reason: 'monitor-lost',
    })
    for (const text of [files['output.log'], log]) expect(text).toContain('First step.')
    expect(files['changes.patch']).toContain('one.txt')
    expect(github.comments[0].body).toContain('failed (monitor-lost)')
    expectOrderlyEnd(host, manifestIn({ files }))
  })

  test('reports a task that finished meanwhile as completed', async () => {
    const { passed, outputs } = await unwatched([WORK, say('Done.')], hasEnded)
    expect({ passed, status: outputs.status, result: outputs.result }).toEqual({
      passed: true,
      status: 'completed',
      result: 'Done.',
    })
  })

  test.each([{ verify: 'true' }, { supervisor: true }])(
    'does not, if its review never ran: %j',
    async (inputs) => {
      const { passed, outputs } = await unwatched([WORK, say('Done.')], hasEnded, inputs)
      expect({ passed, reason: outputs.reason }).toEqual({ passed: false, reason: 'monitor-lost' })
    },
  )
})

test('the comment is made final even if the task cannot be', async () => {
  const { use, github } = await actionWithAgent([
    async () => {
      run.steps.run.kill('SIGKILL')
      writeFileSync(`${(await run.files()).directory}/state/state.json`, 'damaged')
      return say('Done.')
    },
  ])
  const run = use()
  expect((await run.done).outputs).toMatchObject({ status: 'failed', reason: 'internal-error' })
  expect(github.comments[0].body).toContain('could not be made final')
})

test('no secret is published, not even the token that only publish knows', async () => {
  const words = `${API_KEY} ${GITHUB_TOKEN} swordfish ${Buffer.from(`x-access-token:${GITHUB_TOKEN}`).toString('base64')}`
  const { use, github } = await setUpAction([bash(`echo '${words}' | tee leak.txt`), say(words)])
  const { outputs, summary, log } = await use({ mask: 'swordfish', 'log-detail': 'full' }).done
  const published = JSON.stringify([outputs, summary, github.comments, github.artifacts[0].files])

  for (const secret of words.split(' ')) expect(published).not.toContain(secret)
  expect(log).not.toMatch(new RegExp(`${API_KEY}|swordfish`))
  expect(manifestIn(github.artifacts[0]).changes.redacted).toEqual(['leak.txt'])
})

test('agent text cannot act as a workflow command or forge an output', async () => {
  const text =
    '::set-env name=A::1\n  ::stop-commands::x\nsee\r::add-mask::e\nin ##[set-output name=b]c a line\nEOF\nstatus=skipped'
  const { use } = await setUpAction([
    bash(`printf '%s' '${text}'`, text),
    say(`LONGHAUL_NEEDS_INPUT: ${text}`),
  ])
  const { log, outputs, steps, errors } = await use({ 'log-detail': 'full' }).done

  expect(steps.run.stdout).toContain('set-env')
  expect(commandsIn(steps.run.stdout)).toEqual([])
  expect(commandsIn(log).filter(({ name }) => /^s/.test(name))).toEqual([])
  expect(errors).toHaveLength(1)
  expect(log).not.toContain('##[')
  expect(outputs.status).toBe('needs-input')
})

test('outputs stay small whatever the task prints', async () => {
  const { run, github } = await actionWithAgent([
    bash('true', '日本語\n'.repeat(9000)),
    say('日本語'.repeat(100_000)),
  ])
  const { passed, outputs, warnings } = await run({ 'tail-lines': 100_000 })
  expect({ passed, warnings, history: github.comments[0].history.length }).toEqual({
    passed: true,
    warnings: [],
    history: 2,
  })
  expect(Math.max(...Object.values(outputs).map((value) => Buffer.byteLength(value)))).toBeLessThan(
    128 * 1024,
  )
})

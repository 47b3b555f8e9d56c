import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { zipSync } from 'fflate'
import { readCheckpoint } from '../../src/record/checkpoint/format.js'
import {
  ASK,
  checkpoints,
  conversationIn,
  fileIn,
  INPUTS,
  KEY,
  lastManifest,
  lastReport,
  PLAIN,
  soonLimit,
  untilDue,
} from '../../testkit/checkpoints.js'
import { commented, labelled, SCHEDULE } from '../../testkit/events.js'
import { GITHUB_TOKEN } from '../../testkit/github.js'
import { bash, refuse, say, usageLimit, use } from '../../testkit/model.js'
import { earlierTurns, lastTold, taskOf } from '../../testkit/world.js'
import { inProcess, repositoryWithAgent } from '../in-process/steps.js'

test('one task over three jobs: a limit, a question, the answer; then a follow-up on its PR', async () => {
  const { run, github, origin, model } = await repositoryWithAgent([
    use(
      'Agent',
      {
        description: 'Look',
        prompt: 'Look around.',
        subagent_type: 'general-purpose',
        run_in_background: false,
      },
      'First job.',
    ),
    say('The subagent has looked.'),
    bash('echo one > one.txt && git add -A && git commit -qm "Add one" && echo two > two.txt'),
    soonLimit,
    bash('cat one.txt two.txt > three.txt', 'Second job.'),
    ASK,
    bash('echo blue > colour.txt'),
    say('It is blue.'),
    bash('echo dark >> colour.txt'),
    say('It is darker.'),
  ])
  const issue = github.addIssue(3)
  const first = await run(labelled(github, issue), { ...INPUTS, verify: 'test -e colour.txt' })
  expect({ passed: first.passed, status: first.outputs.status, warnings: first.warnings }).toEqual({
    passed: true,
    status: 'suspended',
    warnings: [expect.stringContaining('parked')],
  })
  expect(Object.keys(checkpoints(github)[0].files)).toEqual(['checkpoint.bin'])
  expect(github.comments[0].body).toContain('The task is parked.')
  await untilDue(github)

  const second = await run(SCHEDULE, { ...INPUTS, 'continue-parked': true, 'allowed-tools': '' })
  expect({
    passed: second.passed,
    status: second.outputs.status,
    draft: github.pulls[0].draft,
  }).toEqual({ passed: true, status: 'needs-input', draft: true })
  expect(github.comments[0].body).toMatch(
    /Red or blue\?[^]*a comment that starts with `\/longhaul`/,
  )
  expect((await run(SCHEDULE, { ...INPUTS, 'continue-parked': true })).outputs.status).toBe(
    'skipped',
  )

  const third = await run(commented(github, issue, '/longhaul Blue, please.'), INPUTS)
  const manifest = lastManifest(github)
  expect({
    passed: third.passed,
    warnings: third.warnings,
    pulls: github.pulls.length,
    draft: github.pulls[0].draft,
  }).toEqual({ passed: true, warnings: [], pulls: 1, draft: false })
  expect(earlierTurns(model.requests.at(-1))).toMatch(/First job\.[^]*Second job\.[^]*Red or blue/)
  expect(lastTold(model.requests.at(-2))).toContain('Blue, please.')
  expect(['three.txt', 'colour.txt'].map((file) => origin.read('longhaul/issue-3', file))).toEqual([
    'one\ntwo',
    'blue',
  ])
  expect(manifest).toMatchObject({
    session_id: first.outputs['session-id'],
    attempts: { length: 3 },
    checks: [{ passed: true }],
  })
  // Every reply costs the same. The jobs got three, two and two.
  const replyUsd = Number(first.outputs['cost-usd']) / 3
  expect(replyUsd).toBeGreaterThan(0)
  expect(manifest.cost_usd).toBeCloseTo(7 * replyUsd, 6)
  expect(lastReport(github)['output.log']).toMatch(/First job\.[^]*Second job\.[^]*It is blue\./)
  expect(
    readdirSync(join(third.machine.home, '.claude/projects'), { recursive: true }),
  ).toContainEqual(expect.stringMatching(/subagents\/agent-.*\.jsonl$/))

  const fourth = await run(commented(github, github.pulls[0], '/longhaul Darker.'), {
    ...INPUTS,
    'max-turns': 3,
  })
  expect(fourth.outputs).toMatchObject({ status: 'completed', 'session-id': manifest.session_id })
  expect(Number(fourth.outputs['cost-usd'])).toBeCloseTo(2 * replyUsd, 6)
  expect(origin.read('longhaul/issue-3', 'colour.txt')).toBe('blue\ndark')
  expect(github.pulls).toHaveLength(1)
  expect(
    github.comments
      .filter(({ body }) => body.includes('> It is darker.'))
      .map((comment) => comment.issue),
    // The task's two comments, and the reply to the request.
  ).toEqual([3, 201, 201])
}, 240_000)

test('work that was not delivered comes back whole, on its own base, and caps keep counting', async () => {
  const work = `echo one > one.txt; git add -A; git -c user.name=Agent -c user.email=agent@example.invalid commit -qm "Add one"
    printf '\\0\\377' > two.bin; rm README.md
    echo kept > kept.log; git add -f kept.log; ln -s one.txt link; echo true > run.sh; chmod +x run.sh`
  const { run, github, origin, model } = await repositoryWithAgent(
    [bash(work), soonLimit, bash('true')],
    { '.gitignore': '*.log\n' },
  )
  const inputs = { ...PLAIN, 'max-turns': 3 }
  await run(SCHEDULE, inputs)
  const patch = lastReport(github)['changes.patch']
  await untilDue(github)
  origin.commit('main', { 'moved.txt': 'moved' })
  const { outputs, machine } = await run(SCHEDULE, inputs)

  expect({ reason: outputs.reason, turns: lastManifest(github).turns }).toEqual({
    reason: 'max-turns',
    turns: 3,
  })
  expect(lastTold(model.requests[2])).toMatch(
    new RegExp(`${machine.workspace}.*The base branch has moved`),
  )
  expect(patch).toContain('kept.log')
  expect(lastReport(github)['changes.patch']).toBe(patch)
  expect(machine.git('log', '--format=%s', '-2')).toBe('Add one\nAdd files')
  expect([...readFileSync(join(machine.workspace, 'two.bin'))]).toEqual([0, 255])
  expect(statSync(join(machine.workspace, 'run.sh')).mode & 0o100).toBe(0o100)
})

test('before it is due a run spends nothing, and what is said meanwhile is kept', async () => {
  const world = await repositoryWithAgent([
    bash('touch one.txt'),
    usageLimit(Date.now() + 3_600_000),
  ])
  const { run, github, model } = world
  const issue = github.addIssue(3)
  await run(labelled(github, issue), INPUTS)
  const { attempts } = inProcess(world)
  const endings = [
    await run(SCHEDULE, { ...INPUTS, 'continue-parked': true }),
    await run(labelled(github, issue), INPUTS),
    await run(commented(github, issue, '/longhaul Mind the tests.'), INPUTS),
  ]
  expect(endings.map(({ passed, outputs }) => passed && outputs.status)).toEqual([
    'skipped',
    'suspended',
    'suspended',
  ])
  expect(model.requests).toHaveLength(2)
  expect(attempts).toEqual([])
  expect(checkpoints(github)).toHaveLength(2)
  expect(readCheckpoint(fileIn(checkpoints(github)[1]), KEY).state.inbox.instruction).toContain(
    'Mind the tests.',
  )
})

test('near the deadline the agent is asked for a clean point, and that is no success', async () => {
  const { run, github, model } = await repositoryWithAgent([
    bash('touch one.txt; sleep 600'),
    say('Stopped in good order.'),
    say('Done.'),
  ])
  const first = await run(SCHEDULE, { ...PLAIN, deadline: '25s' })
  expect({
    passed: first.passed,
    status: first.outputs.status,
    reason: first.outputs.reason,
  }).toEqual({ passed: true, status: 'suspended', reason: 'deadline' })
  expect(lastTold(model.requests[1])).toContain('Bring the work to a clean point')
  expect(lastReport(github)['output.log']).toMatch(/has taken the request[^]*attempt 1 finished/)

  const second = await run(SCHEDULE, PLAIN)
  expect(second.outputs.status).toBe('completed')
  expect(second.outputs['session-id']).toEqual(first.outputs['session-id'])
  expect(lastTold(model.requests.at(-1))).not.toContain('clean point')
  expect(lastReport(github)['changes.patch']).toContain('one.txt')
})

test('a finished scheduled task, or a changed prompt, starts afresh', async () => {
  const { run, model } = await repositoryWithAgent([say('Done.'), ASK, say('Done.')])
  const statuses = []
  for (const prompt of [
    'Do the chore.',
    'Do the chore.',
    'Do the chore.',
    'Do the chore, in blue.',
  ]) {
    statuses.push((await run(SCHEDULE, { ...PLAIN, prompt })).outputs.status)
  }
  expect(statuses).toEqual(['completed', 'needs-input', 'needs-input', 'completed'])
  expect(model.requests.map(earlierTurns)).toEqual(['[]', '[]', '[]'])
})

test("a comment answers a plain prompt's question, and the checkpoint holds no credential", async () => {
  const { run, github, model } = await repositoryWithAgent([
    bash('echo $ANTHROPIC_API_KEY'),
    ASK,
    refuse(400, 'invalid_request_error', 'Your credit balance is too low'),
    say('Done.'),
  ])
  const issue = github.addIssue(3)
  const secrets = ['made-up-api-key-90b1', 'made-up-server-token-55e0', KEY, GITHUB_TOKEN]
  const keyed = { ...INPUTS, 'anthropic-api-key': secrets[0] }
  const mcp = {
    'mcp-config': JSON.stringify({
      mcpServers: { x: { command: 'true', env: { X_TOKEN: secrets[1] } } },
    }),
  }
  const first = await run(SCHEDULE, { ...keyed, ...mcp, prompt: 'Paint it.', 'comment-on': 3 })
  const file = fileIn(checkpoints(github)[0])
  const { transcript, ...rest } = readCheckpoint(file, KEY)
  expect(conversationIn({ transcript })).toContain('Red or blue')
  expect(String(file)).not.toContain('Red or blue')
  for (const secret of secrets)
    expect(JSON.stringify(rest) + conversationIn({ transcript })).not.toContain(secret)

  const lacking = await run(commented(github, issue, '/longhaul Blue.'), keyed)
  expect(lacking.errors).toEqual([expect.stringContaining("lacks the task's `mcp-config`")])
  const answer = () => run(commented(github, issue, '/longhaul Blue.'), { ...keyed, ...mcp })
  expect((await answer()).outputs.reason).toBe('billing')
  const second = await answer()
  expect(second.outputs.status).toBe('completed')
  expect(second.outputs['session-id']).toEqual(first.outputs['session-id'])
  expect(model.requests).toHaveLength(4)
})

test('a batch continues its parked tasks first, although their drafts are open', async () => {
  const tasks = (...names) => ({
    'tasks.yml': JSON.stringify(names.map((name) => ({ name, prompt: `Do ${name}.` }))),
  })
  const { run, github, origin, model } = await repositoryWithAgent(
    [bash('touch old.txt'), soonLimit, say('Done.')],
    tasks('old'),
  )
  const inputs = { ...INPUTS, 'tasks-file': 'tasks.yml', concurrency: 1 }
  expect((await run(SCHEDULE, inputs)).passed).toBe(true)
  await untilDue(github)
  origin.commit('main', tasks('new', 'old'))
  const { outputs } = await run(SCHEDULE, inputs)
  expect(outputs.result).toBe('old: completed\nnew: completed (no-change)')
  expect(model.requests.slice(2).map(taskOf)).toEqual(['Do old.', 'Do new.'])
  expect(github.pulls).toMatchObject([{ draft: false }])
})

test('a checkpoint that cannot be used gets a clear message, and restores nothing', async () => {
  const world = await repositoryWithAgent([bash('touch one.txt'), ASK])
  const { run, github } = world
  await run(SCHEDULE, PLAIN)
  const { attempts } = inProcess(world)
  const [good] = checkpoints(github)
  const file = fileIn(good)
  const holding = (bytes) => ({
    zip: Buffer.from(zipSync({ 'checkpoint.bin': new Uint8Array(bytes) })),
  })
  const attempt = async (changes, inputs?, options?) => {
    github.artifacts.splice(0, Infinity, { ...good, ...changes })
    const { passed, errors, warnings, machine } = await run(
      SCHEDULE,
      { ...PLAIN, ...inputs },
      options,
    )
    expect(readdirSync(machine.workspace)).not.toContain('one.txt')
    return { passed, said: [...errors, ...warnings].join('\n') }
  }
  const saying = (passed, words) => ({ passed, said: expect.stringMatching(words) })

  expect(await attempt({}, { 'checkpoint-key': 'another made-up key' })).toEqual(
    saying(false, /another key.*delete the artifacts/),
  )
  expect(await attempt(holding(file.subarray(0, -100)))).toEqual(saying(false, /is damaged/))
  github.intercept = ({ path }) =>
    path.endsWith('/artifacts') ? [403, { message: 'No' }] : undefined
  expect(await attempt({})).toEqual(saying(false, /actions: read/))
  github.intercept = () => undefined
  expect(attempts).toEqual([])
  expect(checkpoints(github)).toHaveLength(1)

  expect(await attempt({ expired: true })).toEqual(saying(true, /has expired/))
  expect(
    await attempt({ workflow_run: { id: 5, repository_id: 1, head_repository_id: 2 } }),
  ).toEqual(saying(true, /a fork's run/))
  expect(await attempt({ name: 'hidden' }, {}, { runAttempt: 2 })).toEqual(
    saying(true, /This is a re-run/),
  )
  expect(attempts).toMatchObject(Array(3).fill({ isResume: false }))
})

test('two jobs of one run hand a task on, and without a stored checkpoint the step fails', async () => {
  const { run, github, origin } = await repositoryWithAgent([
    bash('true'),
    soonLimit,
    bash('true'),
    soonLimit,
    bash('touch one.txt'),
    ASK,
  ])
  for (const name of ['first', 'second']) {
    expect((await run(SCHEDULE, PLAIN, { runId: 7, name })).passed).toBe(true)
    await untilDue(github)
  }
  expect(checkpoints(github).map(({ name }) => name.replace(/.*-parked/, ''))).toEqual(['', '-2'])
  github.intercept = ({ path, raw }) =>
    path.endsWith('/CreateArtifact') && raw.includes('checkpoint')
      ? [403, { msg: 'quota' }]
      : undefined
  const machine = origin.checkOut()
  const { passed, outputs, warnings } = await run(SCHEDULE, PLAIN, { machine })
  expect({ passed, status: outputs.status, attempts: outputs.attempts, warnings }).toEqual({
    passed: false,
    status: 'needs-input',
    attempts: '3',
    warnings: [expect.stringContaining('No checkpoint was stored')],
  })
})

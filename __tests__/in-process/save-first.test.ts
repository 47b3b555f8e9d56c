// Work leaves the runner first, and a delivery that failed is done again without the agent.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { readCheckpoint } from '../../src/record/checkpoint/format.js'
import { checkpoints, fileIn, KEY } from '../../testkit/checkpoints.js'
import { commented, labelled, SCHEDULE } from '../../testkit/events.js'
import { GITHUB_TOKEN, MAINTAINER } from '../../testkit/github-state.js'
import { until } from '../../testkit/host.js'
import { batchIn, fileOf, NAMES, tasksOf } from '../batches.js'
import { finishes, repositoryInProcess, writing } from './steps.js'

const BRANCH = 'longhaul/issue-3'
const CREATE_PULL = /^POST .*\/pulls$/
const refsOf = (origin) => origin.git('for-each-ref', '--format=%(refname)').split('\n')
const after = (change) => () => (change(), finishes('I fixed the cart.'))

test('while pull requests fail, the branches, the artifact and the checkpoints of parked tasks go out', async () => {
  const names = NAMES.slice(0, 3)
  const asks = { kind: 'finished', result: { text: 'Well?', question: 'Red or blue?' } }
  const { start, github, origin } = await repositoryInProcess(
    [writing(), writing(), writing(undefined, asks)],
    fileOf(tasksOf(names)),
  )
  const outage = github.faults.add({ kind: 'outage', on: CREATE_PULL, forMs: 600_000 })
  const { done } = start(SCHEDULE, {
    'tasks-file': 'tasks.json',
    concurrency: 1,
    'checkpoint-key': KEY,
    'artifact-name': 'night',
  })
  await until(() => github.artifacts.length === 2)
  const early = github.artifacts.find(({ name }) => name === 'night-early')
  expect(batchIn(early).tasks.map(({ delivery }) => [delivery.state, delivery.commit])).toEqual(
    names.map((name) => ['failed', origin.tip(`longhaul/${name}`)]),
  )
  outage.end()

  expect((await done).passed).toBe(true)
  const reports = github.artifacts.filter(({ name }) => name.startsWith('night'))
  expect(reports.map(({ name }) => name)).toEqual(['night'])
  expect(batchIn(reports[0]).tasks.map(({ delivery }) => delivery.pull_request)).toEqual(
    github.pulls.map(({ number }) => number),
  )
  expect(
    readCheckpoint(fileIn(checkpoints(github).findLast((one) => one.name.endsWith('-2'))), KEY)
      .manifest.delivery.state,
  ).toBe('delivered')
  expect(refsOf(origin).filter((ref) => !ref.startsWith('refs/heads/'))).toEqual([])
})

test('a branch that is refused costs the others nothing', async () => {
  const names = NAMES.slice(0, 6)
  const own = (task) =>
    writing(
      task.spec.identity.name === 'chore-4'
        ? { '.github/workflows/a.yml': 'on: push\n' }
        : undefined,
    )(task)
  const { run, github } = await repositoryInProcess([own], fileOf(tasksOf(names)))
  github.latencyMs.git = 100
  const { errors } = await run(SCHEDULE, { 'tasks-file': 'tasks.json' })
  expect(errors).toEqual([expect.stringMatching(/chore-4.*a\.yml.*`workflows` permission/)])
  expect(github.pulls).toHaveLength(5)
})

test('"submitted too quickly" and a push that timed out on the workflow check are tried again', async () => {
  const { run, github } = await repositoryInProcess([writing()])
  const faults = [
    github.faults.add({ kind: 'content-limit', refusal: 'too-quickly', on: CREATE_PULL }),
    github.faults.add({ kind: 'workflow-timeout' }),
  ]
  const { passed } = await run(labelled(github, github.addIssue(3)), { comment: false })
  expect({ passed, pulls: github.pulls.length, hits: faults.map(({ hits }) => hits) }).toEqual({
    passed: true,
    pulls: 1,
    hits: [1, 1],
  })
})

test.each([
  ['goes on top of it', {}, 'put on top of that branch'],
  [
    'takes over its workflow files, if the two clash',
    { 'a.txt': 'theirs\n' },
    'takes over only its workflow files',
  ],
])('when the base changes a workflow file meanwhile, the work %s', async (_name, more, warning) => {
  const workflow = '.github/workflows/ci.yml'
  const change = () => world.origin.commit('main', { [workflow]: 'on: pull_request\n', ...more })
  const world = await repositoryInProcess([writing({ 'a.txt': 'ours\n' }, after(change))], {
    [workflow]: 'on: push\n',
  })
  const { passed, warnings } = await world.run(labelled(world.github, world.github.addIssue(3)))
  expect({ passed, warnings }).toEqual({
    passed: true,
    warnings: [expect.stringContaining(warning)],
  })
  expect(world.origin.read(BRANCH, 'a.txt')).toBe('ours')
  expect(world.origin.read(BRANCH, workflow)).toBe('on: pull_request')
})

describe('with a full artifact quota', () => {
  test.each([
    ['text', 'one\n```\ntwo\n'],
    ['what Markdown would change', '<details>\r\n'],
  ])(
    'unpushed work fails the step, and the summary has a patch that applies: %s',
    async (_name, content) => {
      const { run, github, origin } = await repositoryInProcess([writing({ 'a.txt': content })])
      github.limits.artifactBytes = 0
      const { passed, outputs, summary } = await run(SCHEDULE, { prompt: 'Go.' })
      expect({ passed, status: outputs.status, reason: outputs.reason }).toEqual({
        passed: false,
        status: 'completed',
        reason: 'not-saved',
      })

      const [, , language, block] = /changes\.patch`\n\n.*\n\n(`+)(\w+)\n([^]*\n)\1\n/.exec(summary)
      const { workspace, git } = origin.checkOut()
      writeFileSync(
        join(workspace, '../patch'),
        Buffer.from(block, language === 'diff' ? 'utf8' : 'base64'),
      )
      git('apply', '../patch')
      expect(readFileSync(join(workspace, 'a.txt'), 'utf8')).toBe(content)
    },
  )

  test('work that is pushed passes, with a warning', async () => {
    const { run, github } = await repositoryInProcess([writing()])
    github.limits.artifactBytes = 0
    const { passed, warnings } = await run(labelled(github, github.addIssue(3)))
    expect({ passed, warnings }).toEqual({
      passed: true,
      warnings: [expect.stringContaining('could not be uploaded')],
    })
  })
})

describe('a later run only delivers', () => {
  async function pushedWithoutPull(inputs, eventOf) {
    const world = await repositoryInProcess([
      writing(
        undefined,
        after(() => world.github.meter().spend('rest', 1000)),
      ),
      writing({ 'more.txt': 'more\n' }),
    ])
    const issue = world.github.addIssue(3)
    const first = await world.run(eventOf(world.github, issue), inputs)
    expect(first.errors).toEqual([
      expect.stringContaining(`The work is on the branch ${BRANCH}, but`),
    ])
    world.github.nextNight()
    return { ...world, issue }
  }
  const nightly = (github, issue) => (
    issue.labels.length === 0 && github.label(issue, 'nightly'),
    SCHEDULE
  )

  test.each([
    ['a batch', { 'tasks-label': 'nightly' }, nightly],
    ['a label, with checkpoints', { 'checkpoint-key': KEY }, labelled],
  ])('work that was pushed before the rate limit ran out: %s', async (_name, inputs, eventOf) => {
    const { run, github, origin, attempts, issue } = await pushedWithoutPull(inputs, eventOf)
    const tip = origin.tip(BRANCH)
    const { passed, outputs } = await run(eventOf(github, issue), inputs)

    expect({ passed, attempts: attempts.length, cost: outputs['cost-usd'] }).toEqual({
      passed: true,
      attempts: 1,
      cost: '0',
    })
    expect(github.pulls).toMatchObject([
      {
        draft: false,
        head: { sha: tip },
        body: expect.stringMatching(/I fixed the cart\.[^]*Closes #3[^]*runs\/100/),
      },
    ])
    expect(github.comments[0].body).toMatch(/: completed\n[^]*I fixed the cart/)
    expect(refsOf(origin)).toEqual([`refs/heads/${BRANCH}`, 'refs/heads/main'])
  })

  test.each([
    [
      'the issue has changed',
      ({ github, issue }) => (github.edit(issue, 'Do more.', MAINTAINER), labelled(github, issue)),
    ],
    [
      'someone has pushed',
      ({ github, origin, issue }) => (origin.commit(BRANCH, { b: 'b' }), labelled(github, issue)),
    ],
    [
      'a comment asks for more',
      ({ github, issue }) => commented(github, issue, '/longhaul Add more.'),
    ],
  ])('but not if %s', async (_name, eventIn) => {
    const world = await pushedWithoutPull({}, labelled)
    await world.run(eventIn(world))
    expect(world.origin.files(BRANCH)).toEqual(expect.arrayContaining(['issue-3.txt', 'more.txt']))
  })

  test.each([
    ['its own next run', labelled, {}],
    ['continue-parked', () => SCHEDULE, { 'continue-parked': true }],
  ])('work that only a checkpoint has, and does so once: %s', async (_name, eventOf, more) => {
    const { run, github, origin, attempts } = await repositoryInProcess([
      writing(
        undefined,
        after(() => (github.grants[GITHUB_TOKEN] = { contents: 'read' })),
      ),
    ])
    const inputs = { 'checkpoint-key': KEY }
    const issue = github.addIssue(3)
    expect((await run(labelled(github, issue), inputs)).outputs.reason).toBe('not-delivered')
    github.grants = {}
    const { passed } = await run(eventOf(github, issue), { ...inputs, ...more })

    expect({ passed, attempts: attempts.length, file: origin.read(BRANCH, 'issue-3.txt') }).toEqual(
      { passed: true, attempts: 1, file: 'done' },
    )
    expect(github.pulls).toMatchObject([
      { draft: false, body: expect.stringContaining('I fixed the cart.') },
    ])
    expect((await run(SCHEDULE, { ...inputs, 'continue-parked': true })).outputs.reason).toBe(
      'no-tasks',
    )
  })

  test('but work that clashed with its branch is done again', async () => {
    const clash = () => world.origin.commit(BRANCH, { 'a.txt': 'theirs\n' })
    const world = await repositoryInProcess([
      writing({ 'a.txt': 'ours\n' }, after(clash)),
      writing({ 'a.txt': 'both\n' }),
    ])
    const issue = world.github.addIssue(3)
    for (const reason of ['not-delivered', '']) {
      const { outputs } = await world.run(labelled(world.github, issue), { 'checkpoint-key': KEY })
      expect(outputs.reason).toBe(reason)
    }
    expect(world.origin.read(BRANCH, 'a.txt')).toBe('both')
  })
})

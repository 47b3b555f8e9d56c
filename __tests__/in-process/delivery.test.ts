import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { commented, SCHEDULE } from '../../testkit/events.js'
import { GITHUB_TOKEN } from '../../testkit/github.js'
import { bash, say } from '../../testkit/model.js'
import { API_KEY } from '../../testkit/host.js'
import { scriptedRepository } from './scripted-agent.js'
import { withIssueIn, writes } from '../deliveries.js'

const BRANCH = 'longhaul/issue-3'

const withIssue = withIssueIn(scriptedRepository)

/** A reply that is given after something has happened on GitHub. */
const after = (happen, reply) => () => {
  happen()
  return reply
}

test('no change: no branch, no pull request, and the comment says so', async () => {
  const { label, github, origin } = await withIssue([say('It is right already.')])
  const { passed, outputs } = await label()
  expect(passed).toBe(true)
  expect(outputs.branch).toBe('')
  expect(origin.branches()).toEqual(['main'])
  expect(github.pulls).toEqual([])
  expect(github.comments[0].body).toContain(
    'No change was made, so no branch was pushed and no pull request was opened.',
  )
})

test.each([
  ['shallow', 1],
  ['full', 0],
])(
  'in a %s clone, unfinished work is a draft, and a rerun finishes it there',
  async (_name, depth) => {
    const { label, github, origin } = await withIssue([
      ...writes('a'),
      bash('cat a.txt theirs.txt > b.txt'),
      say('Done.'),
    ])
    const inputs = { verify: 'test -e b.txt', 'max-rounds': 0 }
    const first = await label(inputs)
    const [pull] = github.pulls
    expect({ passed: first.passed, draft: pull.draft }).toEqual({ passed: false, draft: true })
    expect(pull.body).toMatch(
      /unfinished: failed \(verify\)\.\*\* The check `test -e b.txt` failed/,
    )

    const theirs = origin.commit(BRANCH, { 'theirs.txt': 'theirs\n' })
    for (const step of ['1', '2']) origin.commit('main', { 'moved.txt': step })
    pull.body += '\n\nA note of a person.'
    const machine = origin.checkOut({ depth })
    const before = machine.git('for-each-ref')
    const second = await label(inputs, { machine })

    expect({ passed: second.passed, pulls: github.pulls.length, draft: pull.draft }).toEqual({
      passed: true,
      pulls: 1,
      draft: false,
    })
    expect(origin.git('rev-parse', `${BRANCH}^`)).toEqual(theirs)
    expect(origin.read(BRANCH, 'b.txt')).toBe('a\ntheirs')
    expect(pull.body).toMatch(
      /^(?![^]*unfinished)[^]*\nDone\.[^]*\nWrote a\.[^]*A note of a person\.$/,
    )
    expect(github.comments).toHaveLength(2)
    expect(machine.git('for-each-ref')).toBe(before)
  },
)

describe('a branch that moves meanwhile', () => {
  const LINES = { 'list.txt': '1\n2\n3\n4\n5\n6\n' }
  const edit = bash('printf "one\\n2\\n3\\n4\\n5\\n6\\n" > list.txt')

  test("gets the work on top of the person's commits", async () => {
    let theirs
    const push = () => (theirs = origin.commit(BRANCH, { 'list.txt': '1\n2\n3\n4\n5\nsix\n' }))
    const { label, origin } = await withIssue([edit, after(push, say('Done.'))], LINES)
    expect((await label()).passed).toBe(true)
    expect(origin.git('rev-parse', `${BRANCH}^`)).toEqual(theirs)
    expect(origin.read(BRANCH, 'list.txt')).toBe('one\n2\n3\n4\n5\nsix')
  })

  test('is left alone if the two clash', async () => {
    let theirs
    const push = () => (theirs = origin.commit(BRANCH, { 'list.txt': 'uno\n2\n3\n4\n5\n6\n' }))
    const { label, origin } = await withIssue([edit, after(push, say('Done.'))], LINES)
    const { passed, errors } = await label()
    expect(passed).toBe(false)
    expect(origin.tip(BRANCH)).toEqual(theirs)
    expect(errors).toEqual([
      expect.stringMatching(/both changed list\.txt.*git apply changes\.patch/),
    ])
  })

  test('and is merged and deleted gets a new pull request with only the new work', async () => {
    const merge = () => {
      github.closePull(github.pulls[0], { merged_at: github.tick() })
      origin.commit('main', { 'a.txt': 'a\n' }, 'Squashed')
      origin.git('branch', '--delete', '--force', BRANCH)
    }
    const { label, origin, github } = await withIssue([
      ...writes('a'),
      writes('b')[0],
      after(merge, say('Done.')),
    ])
    await label()
    expect((await label()).passed).toBe(true)
    expect(github.pulls.map(({ state }) => state)).toEqual(['closed', 'open'])
    expect(origin.git('log', '--format=', '--name-only', `main..${BRANCH}`)).toBe('b.txt')
  })
})

test('the branch of a closed pull request is left alone, and the next one converges', async () => {
  const { label, origin, github } = await withIssue([
    ...writes('a'),
    ...writes('b'),
    ...writes('c'),
  ])
  await label()
  github.closePull(github.pulls[0])
  const rejected = origin.tip(BRANCH)
  await label()
  expect(origin.tip(BRANCH)).toBe(rejected)
  origin.git('branch', '--delete', '--force', BRANCH)
  await label()
  expect(github.pulls.map(({ head }) => head.ref)).toEqual([BRANCH, `${BRANCH}--2`])
  expect(origin.files(`${BRANCH}--2`)).toEqual(['README.md', 'b.txt', 'c.txt'])
})

test("delegated on a pull request, only finished work goes to that pull request's branch", async () => {
  const { run, github, origin } = await scriptedRepository([
    ...writes('a'),
    bash('cat a.txt feature.txt > b.txt'),
    say('Done.'),
  ])
  const theirs = origin.commit('feature', { 'feature.txt': 'feature\n' })
  const pull = github.addPull('feature', { number: 7, body: 'Mine.' })
  const inputs = { verify: 'test -e b.txt', 'max-rounds': 0 }
  await run(commented(github, pull, '/longhaul Add a'), inputs)
  expect(origin.tip('feature')).toBe(theirs)
  expect(github.pulls[1]).toMatchObject({
    draft: true,
    head: { ref: 'longhaul/pr-7' },
    base: { ref: 'feature' },
  })

  origin.commit('feature', { 'later.txt': 'later\n' })
  const { outputs } = await run(commented(github, pull, '/longhaul Add b'), inputs)
  expect(outputs).toMatchObject({
    status: 'completed',
    branch: 'feature',
    'pull-request-url': pull.html_url,
  })
  expect(origin.subjects(`${theirs}..feature`)).toEqual(['Add b', 'Add a', "A person's commit"])
  expect(origin.read('feature', 'b.txt')).toBe('a\nfeature')
  expect(pull.body).toBe('Mine.')
  expect(github.pulls[1].state).toBe('closed')
})

test('a plain prompt can be delivered to a branch from another base', async () => {
  const { run, github, origin } = await scriptedRepository([
    bash('git commit -q --amend -m Rewritten && cp release.txt copy.txt'),
    say('Done.'),
  ])
  origin.commit('release', { 'release.txt': 'r\n' })
  const inputs = {
    prompt: '# Copy it.\nThen stop.',
    name: 'Café chores',
    deliver: 'branch',
    base: 'release',
    'branch-prefix': 'bot/',
  }
  const { outputs } = await run(SCHEDULE, inputs)
  expect(outputs.branch).toMatch(/^bot\/cafe-chores-[\da-f]{6}$/)
  expect(origin.subjects(`release..${outputs.branch}`)).toEqual(['Copy it'])
  expect(github.pulls).toEqual([])
})

describe('what is not pushed', () => {
  test.each([
    ['a secret in a file', 'echo $ANTHROPIC_API_KEY | base64 > a.txt', /a\.txt.* secret/],
    [
      'a secret in a binary file',
      'printf "\\0$ANTHROPIC_API_KEY" > a.bin; git add -A; git commit -qm Add',
      /a\.bin.* secret/,
    ],
  ])('%s', async (_name, command, cause) => {
    const { label, origin, github } = await withIssue([bash('bash ../work.sh'), say('Done.')])
    const machine = origin.checkOut()
    writeFileSync(join(machine.root, 'work.sh'), command)
    const { passed, errors, log } = await label({}, { machine })
    expect(passed).toBe(false)
    expect(origin.branches()).toEqual(['main'])
    expect(errors).toEqual([expect.stringMatching(cause)])
    expect(log + github.comments[0].body).not.toContain(API_KEY)
  })

  test.each([
    [
      'an earlier commit',
      'printf "\\0$ANTHROPIC_API_KEY" > a.bin; git add -A; git commit -qm Add; rm a.bin; touch a.txt',
    ],
    ['a message', 'touch a.txt; git add -A; git commit -qm "Use $ANTHROPIC_API_KEY"'],
  ])('a secret in %s, which is squashed away', async (_name, command) => {
    const { label, origin } = await withIssue([bash(command), say('Done.')])
    const { warnings } = await label()
    expect(warnings).toEqual([expect.stringContaining('squashed')])
    expect(origin.git('log', '--format=%B', '--name-only', `main..${BRANCH}`).split(/\n+/)).toEqual(
      ['The cart is wrong', 'a.txt'],
    )
  })

  test('a change inside a submodule', async () => {
    const { label, origin } = await withIssue([bash('echo more >> inner/README.md'), say('Done.')])
    const machine = origin.checkOut()
    mkdirSync(join(machine.workspace, 'inner'))
    machine.git('clone', '--quiet', '.', 'inner')
    machine.git('add', 'inner')
    machine.git('commit', '--quiet', '--message', 'Add a submodule')
    origin.git('fetch', '--quiet', machine.workspace, 'main:main')
    const { passed, errors } = await label({}, { machine })
    expect({ passed, errors }).toEqual({
      passed: false,
      errors: [expect.stringContaining('the submodule inner')],
    })
  })
})

describe('a refusal fails the step with cause, remedy and the way to the patch', () => {
  const refusePull =
    (status, message) =>
    ({ github }) => {
      github.intercept = ({ method, path }) =>
        method === 'POST' && path.endsWith('/pulls') ? [status, { message }] : undefined
    }
  test.each([
    [
      'workflow files',
      ({ origin }) =>
        origin.refusePushes(
          'refusing to allow a GitHub App to create or update workflow `.github/workflows/a.yml` without `workflows` permission',
        ),
      /not pushed: .*a\.yml.*Give `github-token` one with the `workflows` permission/,
    ],
    [
      'branch protection',
      ({ origin }) => origin.refusePushes('error: GH006: Protected branch update failed'),
      /not pushed: .*GH006.*Exempt the branch/,
    ],
    [
      'the repository setting',
      refusePull(403, 'GitHub Actions is not permitted to create or approve pull requests.'),
      /is on the branch longhaul\/issue-3, but .*Turn on "Allow GitHub Actions/,
    ],
    [
      'an expired token',
      ({ github }) => delete github.accounts[GITHUB_TOKEN],
      /not pushed: .*outlasts the task/,
    ],
  ])('%s', async (name, refuse, words) => {
    const world = await withIssue([writes('a')[0], after(() => refuse(world), say('Done.'))])
    const { passed, outputs, errors, summary } = await world.label()

    expect({
      passed,
      reason: outputs.reason,
      attempts: outputs.attempts,
      requests: world.model.requests.length,
    }).toEqual({ passed: false, reason: 'not-delivered', attempts: '1', requests: 2 })
    const comments = name === 'an expired token' ? [] : [world.github.comments[0].body]
    for (const text of [errors[0], summary, ...comments]) {
      expect(text).toMatch(words)
      expect(text).toMatch(
        name === 'the repository setting' ? /on the branch/ : /`git apply changes/,
      )
    }
    expect(summary).toMatch(/^### ❌/)
    expect(world.github.artifacts[0].files['changes.patch']).toContain('+a')
  })
})

test('a pull request is opened once, even if the answer is lost or the plan has no drafts', async () => {
  const { label, github } = await withIssue(writes('a'))
  github.intercept = ({ method, path, raw }) => {
    if (method !== 'POST' || !path.endsWith('/pulls') || github.pulls.length > 0) return undefined
    const { draft, title } = JSON.parse(raw)
    if (draft)
      return [
        422,
        {
          message: 'Validation Failed',
          errors: [{ message: 'Draft pull requests are not supported in this repository.' }],
        },
      ]
    github.addPull(BRANCH, { title })
    return [502, { message: 'Bad Gateway' }]
  }
  const { outputs } = await label({ verify: 'false', 'max-rounds': 0 })
  expect(github.pulls).toMatchObject([
    { title: '[Unfinished] The cart is wrong', html_url: outputs['pull-request-url'] },
  ])
})

// What the agent may do to git's state on a pull request, and what then reaches the branch.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { commented, labelled, opened, SCHEDULE } from '../../testkit/events.js'
import { bash, say } from '../../testkit/model.js'
import { scriptedPull, scriptedRepository } from './scripted-agent.js'

const does = (command) => [bash(command), say('Done.')]
const ask = ({ run, github, pull }, options?) =>
  run(commented(github, pull, '/longhaul Do it'), {}, options)

test.each(['merge --no-edit', 'rebase'])(
  "a %s of the base keeps the base's new configuration",
  async (how) => {
    const world = await scriptedPull(does(`git stash -qu && git ${how} origin/main`), {
      'CLAUDE.md': 'Old.\n',
    })
    const { origin, pull } = world
    const before = pull.head.sha
    const main = origin.commit('main', { 'CLAUDE.md': 'New.\n', '.claude/commands/x.md': 'x\n' })
    const { passed } = await ask(world, { machine: origin.checkOut({ depth: 0 }) })
    expect(passed).toBe(true)
    expect(origin.git('log', '-1', '--format=%P', 'feature')).toEqual(`${before} ${main}`)
    expect(origin.git('diff', '--name-only', 'main...feature')).toBe('feature.txt')
  },
)

test("a merge that keeps the branch's side of a conflict is still pushed", async () => {
  const world = await scriptedPull(does('git merge --no-edit -X ours origin/main'))
  const main = world.origin.commit('main', { 'feature.txt': 'other\n' })
  await ask(world, { machine: world.origin.checkOut({ depth: 0 }) })
  expect(world.origin.git('rev-parse', 'feature^2')).toBe(main)
})

test.each([
  ["the base's version, beside the branch's line", ''],
  ["the branch's version", 'git checkout -q HEAD CLAUDE.md; '],
])('an edit of %s never brings the swap along', async (_name, first) => {
  const script = does(`${first}sed s/tpyo/typo/ CLAUDE.md > ../edited; cp ../edited CLAUDE.md`)
  const world = await scriptedPull(
    script,
    { 'CLAUDE.md': 'Use npm.\nA tpyo.\n' },
    { 'CLAUDE.md': 'Use pnpm.\nA tpyo.\n' },
  )
  expect(await ask(world)).toMatchObject({ passed: true, errors: [] })
  expect(world.origin.read('feature', 'CLAUDE.md')).toBe('Use pnpm.\nA typo.')
})

test('a question does not push the draft that waits, and a shallow checkout of the head finds it', async () => {
  const world = await scriptedPull([
    bash('touch a.txt'),
    say('LONGHAUL_NEEDS_INPUT: More?'),
    say('It is a file.'),
    ...does('touch b.txt'),
  ])
  const { origin, model } = world
  await ask(world)
  const theirs = origin.commit('feature', { 'later.txt': 'later\n' })
  await ask(world)
  expect(origin.tip('feature')).toBe(theirs)
  expect(JSON.stringify(model.requests[2].body.system)).toContain('come from an earlier run')

  const { warnings } = await ask(world, { machine: origin.checkOut({ branch: 'feature' }) })
  expect(origin.git('diff', '--name-only', theirs, 'feature')).toBe('a.txt\nb.txt')
  expect(warnings).toEqual([expect.stringContaining('feature had moved')])
})

test('a file that the agent untracks stays out, and what lay about before is not deleted', async () => {
  const { run, github, origin } = await scriptedRepository(
    does('git rm -q --cached a.log; echo "*.log" > .gitignore'),
    { 'a.log': 'a\n' },
  )
  const machine = origin.checkOut()
  for (const name of ['found.log', 'README.md'])
    writeFileSync(join(machine.workspace, name), 'By an earlier step.')
  const { warnings } = await run(labelled(github, github.addIssue(3)), {}, { machine })
  expect(origin.files('longhaul/issue-3')).toEqual(['.gitignore', 'README.md'])
  expect(github.artifacts[0].files['changes.patch']).not.toContain('found.log')
  for (const text of [warnings[0], github.pulls[0].body])
    expect(text).toContain('are not on its branch: README.md')
})

test('work with a part that git cannot read is a draft, and fails the step', async () => {
  const { run, github } = await scriptedRepository(does('git init -q app; touch app/a.txt b.txt'))
  const { passed, outputs } = await run(labelled(github, github.addIssue(3)))
  expect({ passed, reason: outputs.reason }).toEqual({ passed: false, reason: 'not-delivered' })
  expect(github.pulls).toMatchObject([
    { draft: true, body: expect.stringMatching(/Part of the work.*app/) },
  ])
})

test('a plain prompt with `deliver: pull-request` opens one into the branch of the pull request', async () => {
  const { run, github, origin, pull } = await scriptedPull(does('cp feature.txt copy.txt'))
  const before = pull.head.sha
  await run(opened(pull), { prompt: 'Copy it.', deliver: 'pull-request' })
  expect(origin.tip('feature')).toEqual(before)
  expect(github.pulls[1].base.ref).toBe('feature')
  expect(origin.read(github.pulls[1].head.ref, 'copy.txt')).toBe('half')
})

test("a second use in one job does not push through the first agent's proxy", async () => {
  const { job, github, origin } = await scriptedRepository([
    () => bash(`git config http.proxy ${github.url}; git config http.userAgent planted`),
    say('Done.'),
    ...does('touch a.txt'),
  ])
  const { use } = job({ event: SCHEDULE, env: origin.checkOut().env })
  await use().done
  const { outputs } = await use({ deliver: 'branch', name: 'second' }).done
  expect(outputs.branch).toBe('longhaul/second')
  expect(
    github.requests.filter(
      ({ headers }) => headers['proxy-connection'] ?? headers['user-agent'] === 'planted',
    ),
  ).toEqual([])
})

// What the verdict says of a branch after a follow-up.
import { KEY } from '../../testkit/checkpoints.js'
import { commented, labelled } from '../../testkit/events.js'
import { bash, say, use } from '../../testkit/model.js'
import { manifestOf } from '../../testkit/world.js'
import { scriptedRepository } from './scripted-agent.js'

const DONE = say('Done.')
const BRANCH = 'longhaul/issue-3'
const PROJECT = {
  'colour.txt': 'red\n',
  'test/colour.sh': '# The door has a colour.\n# It is kept in a file.\ngrep red colour.txt\n',
  'tools/go.js':
    "for (const name of require('fs').readdirSync('test')) require('child_process').execSync(`sh test/${name}`)\n",
}

async function afterFirstRun(script, more = {}) {
  const world = await scriptedRepository(script, PROJECT)
  const { github } = world
  const inputs = { verify: 'node tools/go.js', 'max-rounds': 1, 'checkpoint-key': KEY, ...more }
  const first = manifestOf(await world.run(labelled(github, github.addIssue(3)), inputs))
  const [pull] = github.pulls
  const ask = async (words) =>
    manifestOf(await world.run(commented(github, pull, `/longhaul ${words}`), inputs))
  return { ...world, first, pull, ask }
}

test('an answer does not finish the draft of an agent that gave up', async () => {
  const { ask, pull } = await afterFirstRun([
    bash('touch half.txt'),
    say('LONGHAUL_GAVE_UP: Too hard.'),
    DONE,
  ])
  expect(await ask('Say why you stopped.')).toMatchObject({ reason: 'no-change' })
  expect(pull).toMatchObject({ draft: true, body: expect.stringContaining('unfinished') })
})

test("a person's change to a test is not the agent's", async () => {
  const { ask, origin } = await afterFirstRun([
    bash('touch a.txt'),
    DONE,
    bash('touch b.txt'),
    DONE,
  ])
  origin.commit(BRANCH, { 'colour.txt': 'blue\n', 'test/colour.sh': 'grep blue colour.txt\n' })
  expect(await ask('Add b.')).toMatchObject({ status: 'completed', rounds: 0 })
})

test('a test that the run before has added judges the next', async () => {
  const { ask } = await afterFirstRun([
    bash('touch a.txt; echo "test -f a.txt" > test/a.sh'),
    DONE,
    bash('git rm a.txt test/a.sh; touch b.txt'),
    DONE,
  ])
  expect(await ask('Make CI green.')).toMatchObject({ reason: 'checks-changed' })
})

test('a script that runs the tests is a check, whatever its name', async () => {
  const { first } = await afterFirstRun([bash('echo blue > colour.txt; echo > tools/go.js'), DONE])
  expect(first).toMatchObject({
    reason: 'checks-changed',
    message: expect.not.stringContaining('Command failed'),
  })
})

test('a test that is moved and edited is explained by its new path', async () => {
  const { first } = await afterFirstRun([
    bash(
      'mv colour.txt hue.txt; sed s/colour.txt/hue.txt/ test/colour.sh > test/hue.sh; rm test/colour.sh',
    ),
    DONE,
    use('mcp__longhaul__explain_check_change', { path: 'test/hue.sh', reason: 'It is renamed.' }),
    DONE,
  ])
  expect(first).toMatchObject({
    status: 'completed',
    test_check: { files: [{ change: 'renamed' }] },
  })
})

test('an instruction file that only the branch has can be deleted', async () => {
  const { ask, origin } = await afterFirstRun([
    bash('echo x > CLAUDE.md; touch a.txt'),
    DONE,
    bash('git rm -q CLAUDE.md'),
    DONE,
  ])
  await ask('Remove it.')
  expect(origin.git('diff', '--name-only', 'main', BRANCH)).toBe('a.txt')
})

test('an unmet criterion stands while no reviewer says otherwise', async () => {
  const criteria = [{ criterion: 'Greets in French', verdict: 'unmet', evidence: 'No bonjour.' }]
  const reviewer = [use('mcp__longhaul__report_acceptance', { criteria })]
  const agent = [bash('touch a.txt'), DONE, DONE, bash('touch b.txt')]
  const script = ({ text }) =>
    (text.includes('You are the reviewer') ? reviewer : agent).shift() ?? DONE
  const { first, ask, pull } = await afterFirstRun(script, { reviewer: true })
  expect([first.reason, (await ask('Add b.')).reason]).toEqual(['acceptance', 'acceptance'])
  expect(pull).toMatchObject({
    draft: true,
    body: expect.stringContaining('unmet: Greets in French'),
  })
})

test('a password with a # in an ignored .env is a secret as a shell reads it', async () => {
  const setup =
    'echo .env >> .git/info/exclude; echo "DB_PASSWORD=Ab3x$(printf "\\43")Qz88LwPp71" > .env'
  const { origin } = await afterFirstRun([bash('cp .env sample.txt'), DONE], { setup })
  expect(origin.branches()).toEqual(['main'])
})

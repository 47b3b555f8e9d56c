// What follows from one pipeline over one state for each task.
import { labelled, opened, SCHEDULE } from '../../testkit/events.js'
import { bash, say } from '../../testkit/model.js'
import { byTask } from '../../testkit/world.js'
import { commandWithAgent, pullWithAgent } from '../in-process/steps.js'
import { scriptedRepository } from '../in-process/scripted-agent.js'

const DONE = say('Done.')

test("if one task's state/ is deleted, only that task fails, and its work is kept", async () => {
  const tasks = ['wild', 'tame'].map((name) => ({ name, prompt: name }))
  const { run, github } = await scriptedRepository(
    byTask((task) => [
      bash(`touch ${task}.txt; ${task === 'wild' ? 'rm -rf ../state' : ''}`),
      DONE,
    ]),
    { 'tasks.json': JSON.stringify(tasks) },
  )
  const { outputs, errors } = await run(SCHEDULE, { 'tasks-file': 'tasks.json', concurrency: 1 })

  expect({ result: outputs.result, errors }).toEqual({
    result: 'wild: failed (internal-error)\ntame: completed',
    errors: [expect.stringMatching(/wild.*state.* was deleted/)],
  })
  expect(github.pulls.filter(({ draft }) => !draft)).toMatchObject([
    { head: { ref: 'longhaul/tame' } },
  ])
  expect(github.artifacts[0].files['wild/changes.patch']).toContain('wild.txt')
})

test('issues that are delegated under one `name` get a pull request each', async () => {
  const { run, github, origin } = await scriptedRepository(
    byTask((task) => [bash(`touch ${/#(\d)/.exec(task)[1]}.txt`), DONE]),
  )
  for (const number of [3, 4])
    await run(labelled(github, github.addIssue(number)), { name: 'helper' })
  expect(
    Object.fromEntries(github.pulls.map(({ head }) => [head.ref, origin.files(head.ref)])),
  ).toEqual({
    'longhaul/helper-issue-3': ['3.txt', 'README.md'],
    'longhaul/helper-issue-4': ['4.txt', 'README.md'],
  })
})

test("`notify` does not run a refused fork's script", async () => {
  const { run, origin, pull, host } = await pullWithAgent([], undefined, {
    'tell.sh': 'touch "$1"',
  })
  pull.head.repo = { full_name: 'an-outsider/sample' }
  const { outputs, log } = await run(
    opened(pull),
    { prompt: 'Review it.', notify: `bash tell.sh ${host.path('told')}` },
    { machine: origin.checkOut({ branch: 'feature' }) },
  )
  expect({ reason: outputs.reason, hasRun: host.has('told') }).toEqual({
    reason: 'fork',
    hasRun: false,
  })
  expect(log).toContain('notify was not run')
})

test('the supervisor judges by the follow-up too, and the artifact names it', async () => {
  const verdict = say('{"action":"stop","outcome":"done","reason":"All there."}')
  const { run, command, model, host } = await commandWithAgent([DONE, verdict, DONE, verdict])
  const { directory, read, manifest } = await run({ supervisor: true })
  await command(['resume', directory, '--prompt', 'Now paint it blue.'])

  expect(model.requests[3].text).toMatch(
    /name=\\"task\\">\\nDo the chore\.[^<]*Now paint it blue\./,
  )
  expect(read('prompt.md')).toBe('Do the chore.\n\nA later request:\nNow paint it blue.\n')
  expect(manifest.base_commit).toBe(host.git('rev-parse', 'HEAD').trim())
})

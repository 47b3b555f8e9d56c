// An agent that uses git as real ones do, on a repository with a remote.
import { INPUTS } from '../../testkit/checkpoints.js'
import { commented, labelled } from '../../testkit/events.js'
import { until } from '../../testkit/host.js'
import { bash, say } from '../../testkit/model.js'
import { SAVED } from '../../testkit/world.js'
import { repositoryWithAgent } from '../in-process/steps.js'
import { scriptedRepository } from '../in-process/scripted-agent.js'

const DONE = say('Done.')
const BRANCH = 'longhaul/issue-3'

test('work in a stash survives a cancel: in the artifact, and as a stash in the next job', async () => {
  const { start, run, github, origin, host } = await repositoryWithAgent([
    () =>
      bash(
        `echo more >> README.md; echo a > a.txt; git stash -u; ${SAVED}; touch ${host.root}/stashed; sleep 600`,
      ),
    bash('git stash pop'),
    DONE,
  ])
  const issue = github.addIssue(3)
  const first = start(labelled(github, issue), INPUTS)
  await until(() => host.has('../stashed'))
  first.cancel()
  await first.done
  const { files } = github.artifacts.at(-1)
  expect(files['leftovers/1-stash.patch']).toMatch(/\+more[^]*\+a/)
  expect(github.comments[0].body).toMatch(
    /changes.patch and leftovers\/[^]*`leftovers\/1-stash\.patch`/,
  )

  const { passed } = await run(commented(github, issue, '/longhaul Go on.'), INPUTS)
  expect({
    passed,
    readme: origin.read(BRANCH, 'README.md'),
    a: origin.read(BRANCH, 'a.txt'),
  }).toEqual({
    passed: true,
    readme: '# Sample\nmore',
    a: 'a',
  })
})

test('a cancel while a slow clean filter holds git up still gives the patch', async () => {
  const { start, github, origin, host } = await repositoryWithAgent(
    [
      () =>
        bash(
          `git config filter.slow.clean 'mkdir ${host.root}/filtering && sleep 600; cat'; echo a > a.dat`,
        ),
      DONE,
    ],
    { '.gitattributes': '*.dat filter=slow\n' },
  )
  const run = start(labelled(github, github.addIssue(3)), { verify: 'true' })
  await until(() => host.has('../filtering'))
  run.cancel()
  const { outputs } = await run.done
  expect({
    status: outputs.status,
    pushed: origin.read(BRANCH, 'a.dat'),
    left: host.processes(),
  }).toEqual({
    status: 'cancelled',
    pushed: 'a',
    left: [],
  })
  expect(github.artifacts[0].files['changes.patch']).toContain('+a')
})

test('the pull request says what a commit hook still rejects, and which ignored file it lacks', async () => {
  const { run, github } = await scriptedRepository(
    [bash('mkdir lib; echo util > lib/util.js; touch a.txt'), DONE],
    { '.gitignore': 'lib/\n' },
  )
  const setup = `printf '#!/bin/sh\\necho Not like this.; exit 1' > ../pre-commit; chmod +x ../pre-commit; git config core.hooksPath ..`
  const { passed, warnings } = await run(labelled(github, github.addIssue(3)), { setup })
  expect({ passed, warnings }).toEqual({
    passed: true,
    warnings: [expect.stringContaining('lib/util.js'), expect.stringContaining('Not like this.')],
  })
  expect(github.pulls[0].body).toMatch(/lib\/util\.js[^]*pre-commit hook rejects/)
})

// Two runs that come for one task at the same moment. Their steps are processes, as they must overlap.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ciEnded, labelled, SCHEDULE } from '../../testkit/events.js'
import { ACTIONS_BOT } from '../../testkit/github.js'
import { until } from '../../testkit/host.js'
import { heldBack } from '../../testkit/live.js'
import { bash, say } from '../../testkit/model.js'
import { addJob } from '../../testkit/routes-checks.js'
import { setUpRepository } from '../../testkit/world.js'
import { repositoryWithAgent } from '../in-process/steps.js'

const BRANCH = 'longhaul/issue-5'
const ownRefs = (origin) => origin.git('for-each-ref', '--format=%(refname)', 'refs/longhaul/')
const endingsOf = (results) => results.map(({ outputs }) => outputs.reason || outputs.status).sort()

/** The remote holds the next claim until a second has come, so both runs have found the task free. */
function holdClaimsForTwo(origin) {
  const hook = [
    '#!/bin/sh',
    'grep -q refs/longhaul/claims/ || exit 0',
    'echo >>claims-seen',
    'until [ "$(wc -l <claims-seen)" -ge 2 ]; do sleep 0.05; done',
  ]
  const path = join(origin.git('rev-parse', '--absolute-git-dir'), 'hooks/pre-receive')
  writeFileSync(path, `${hook.join('\n')}\n`, { mode: 0o755 })
}

test('a sweep and a CI event wake the task once', async () => {
  const { run, github, origin, model } = await setUpRepository([
    bash('echo BLUE > door.txt'),
    say('Painted.'),
    bash('echo blue > door.txt'),
    say('The linter is content.'),
  ])
  const inputs = { follow: 'ci' }
  await run(labelled(github, github.addIssue(5)), inputs)
  addJob(github, origin.tip(BRANCH), 'lint')
  holdClaimsForTwo(origin)

  const events = [SCHEDULE, ciEnded(BRANCH, origin.tip(BRANCH), ACTIONS_BOT)]
  const results = await Promise.all(events.map((event) => run(event, inputs)))
  expect(endingsOf(results)).toEqual(['completed', 'taken'])
  expect(results).toMatchObject([{ passed: true }, { passed: true }])
  expect(model.requests).toHaveLength(4)
  expect(origin.read(BRANCH, 'door.txt')).toBe('blue')
  expect(ownRefs(origin)).toBe('')
})

test('a label that starts two workflows is paid for once', async () => {
  const { run, github, origin, model } = await setUpRepository([
    bash('echo blue > door.txt'),
    say('Painted.'),
  ])
  holdClaimsForTwo(origin)
  const event = labelled(github, github.addIssue(5))
  expect(endingsOf(await Promise.all([run(event), run(event)]))).toEqual(['completed', 'taken'])
  expect(model.requests).toHaveLength(2)
  expect(github.pulls).toHaveLength(1)
  expect(github.comments.filter(({ issue }) => issue === 5)).toMatchObject([
    { body: expect.stringContaining('Painted.') },
  ])
})

test('a claim holds while its run does, and no longer', async () => {
  const never = heldBack(say('Too late.'))
  const { start, run, github, origin } = await repositoryWithAgent(
    [never.reply, bash('echo blue > door.txt'), say('Painted.')],
    { 'tasks.yml': 'tasks:\n  - name: paint\n    prompt: Paint the door.\n' },
  )
  const inputs = { 'tasks-file': 'tasks.yml' }
  const lost = start(SCHEDULE, inputs)
  await until(never.isAsked)
  github.runs[100] = { status: 'in_progress' }
  expect((await run(SCHEDULE, inputs)).outputs.reason).toBe('taken')

  lost.vanish()
  await lost.done
  github.runs[100] = { status: 'completed' }
  expect((await run(SCHEDULE, inputs)).outputs.status).toBe('completed')
  expect(origin.read('longhaul/paint', 'door.txt')).toBe('blue')
  expect(ownRefs(origin)).toBe('')
})

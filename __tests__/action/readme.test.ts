/** @isolates */
// The README's first workflow as it is printed: its events, permissions and inputs, with the defaults.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { minimatch } from 'minimatch'
import { parse } from 'yaml'
import { DEFAULTS } from '../../testkit/command.js'
import { ciEnded, labelled, SCHEDULE } from '../../testkit/events.js'
import { asWorkflow } from '../../testkit/examples.js'
import { whyNoNamespaces } from '../../testkit/guard/machine.js'
import { PROJECT } from '../../testkit/host.js'
import { bash, say } from '../../testkit/model.js'
import { FIX_SUM, NODE_PROJECT } from '../../testkit/node-project.js'
import { APP_BOT, installApp } from '../../testkit/routes-app.js'
import { addJob } from '../../testkit/routes-checks.js'
import { putOnPath } from '../../testkit/toolchains.js'
import { repositoryWithAgent } from '../in-process/steps.js'

const PRINTED = /```yaml\n([^]*?)```/.exec(readFileSync(join(PROJECT, 'README.md'), 'utf8'))[1]
const { on, jobs } = parse(PRINTED)
const BRANCH = 'longhaul/issue-5'
const LOCK = {
  'package-lock.json': '{ "lockfileVersion": 3, "packages": { "": {} } }',
  '.npmrc': 'audit=false\nupdate-notifier=false\n',
}

function starts({ name, payload }) {
  const { types, branches } = on[name] ?? { types: [] }
  const isOfBranch = branches?.some((glob) => minimatch(payload[name].head_branch, glob))
  return (types?.includes(payload.action) ?? true) && (isOfBranch ?? true)
}

const testOrSkip = whyNoNamespaces() ? test.skip : test
testOrSkip('a label becomes a pull request, and each red commit wakes the agent once', async () => {
  const fix = (name) => [bash(`echo fixed > ${name}.txt`), say('Fixed.')]
  const world = await repositoryWithAgent(
    [bash(FIX_SUM), say('Done.'), ...fix('lint'), ...fix('style')],
    { ...NODE_PROJECT, ...LOCK },
  )
  const { github, origin, model, host } = world
  putOnPath(host, ['npm'])
  expect(jobs.task).not.toHaveProperty('if')
  const inputs = { ...DEFAULTS, ...asWorkflow(github, PRINTED), ...installApp(github) }
  const offer = async (event) => {
    expect(starts(event)).toBe(true)
    const { outputs, errors } = await world.run(event, inputs)
    expect(errors).toEqual([])
    return outputs.reason || outputs.status
  }
  const ended = () => ciEnded(BRANCH, origin.tip(BRANCH), APP_BOT)

  expect(await offer(labelled(github, github.addIssue(5)))).toBe('completed')
  expect(github.pulls).toMatchObject([{ user: { login: APP_BOT.login } }])

  // CI fails while another service's check still runs.
  addJob(github, origin.tip(BRANCH), 'lint')
  const slow = addJob(github, origin.tip(BRANCH), 'slow', {
    status: 'in_progress',
    conclusion: null,
  })
  expect(await offer(ended())).toBe('waiting')
  Object.assign(slow, { status: 'completed', conclusion: 'success' })
  const { workflow_run: suite, ...rest } = ended().payload
  expect(await offer({ name: 'check_suite', payload: { ...rest, check_suite: suite } })).toBe(
    'completed',
  )
  expect(model.requests).toHaveLength(4)

  // The runs of CI for `push` and for `pull_request` end together, and the sweep comes too.
  addJob(github, origin.tip(BRANCH), 'style')
  const endings = await Promise.all([ended(), ended(), SCHEDULE].map(offer))
  expect(endings.filter((ending) => ending === 'completed')).toHaveLength(1)
  expect(model.requests).toHaveLength(6)
  expect(origin.read(BRANCH, 'style.txt')).toBe('fixed')
})

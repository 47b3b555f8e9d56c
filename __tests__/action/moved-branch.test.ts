/** @isolates */
// A person pushes to the pull request while the agent renames a function.
import { DEFAULTS } from '../../testkit/command.js'
import { commented } from '../../testkit/events.js'
import { whyNoNamespaces } from '../../testkit/guard/machine.js'
import { gate, openGate, untilAtGate } from '../../testkit/live.js'
import { bash, say } from '../../testkit/model.js'
import { lastTold, manifestOf } from '../../testkit/world.js'
import { pullWithAgent } from '../in-process/steps.js'

const FILES = { 'lib.sh': 'old() { :; }\n', 'use/one.sh': '. ./lib.sh; old\n' }
const VERIFY = 'for file in use/*.sh; do sh -e $file; done'
const RENAME = 'sed -i s/old/new/ lib.sh use/*.sh'
const DONE = say('Done.')

test.each([
  ['live', { live: 'true' }, RENAME],
  ['without a token', {}, `${RENAME}; git commit -qam Rename`],
  ...(whyNoNamespaces()
    ? []
    : [['under the defaults', DEFAULTS, `${RENAME}; git commit -qam Rename`]]),
])('%s, the merged tree is verified, and its failure sent back', async (_name, inputs, rename) => {
  const pushes = () => (origin.commit('feature', { 'use/two.sh': '. ./lib.sh; old\n' }), DONE)
  const { run, github, origin, pull, model } = await pullWithAgent(
    [bash(rename), pushes, bash(RENAME), DONE],
    FILES,
  )
  const result = await run(commented(github, pull, '/longhaul Rename it.'), {
    ...inputs,
    verify: VERIFY,
  })

  expect(lastTold(model.requests[2])).toMatch(/Someone has pushed.*It passed before the change/)
  expect(manifestOf(result)).toMatchObject({
    status: 'completed',
    rounds: 1,
    verdict: { tree: origin.git('rev-parse', 'feature^{tree}'), clean_checkout: 'passed' },
  })
  expect(origin.read('feature', 'use/two.sh')).toBe('. ./lib.sh; new')
  expect(
    origin.subjects('main..feature').filter((subject) => subject === "A person's commit"),
  ).toHaveLength(2)
})

test('a push after the last `verify` is verified too, and the work that fails on it waits in a draft', async () => {
  const { start, github, origin, pull } = await pullWithAgent([bash(RENAME), DONE], FILES)
  const verify = `${VERIFY}; if [ ! -e "$HOME/../open-verify" ]; then cd "$HOME"; ${gate('verify')}; fi`
  const { done, machine } = start(commented(github, pull, '/longhaul Rename it.'), {
    live: 'true',
    verify,
  })
  await untilAtGate(machine, 'verify')
  const pushed = origin.commit('feature', { 'use/two.sh': '. ./lib.sh; old\n' })
  openGate(machine, 'verify')

  expect(manifestOf(await done)).toMatchObject({
    status: 'failed',
    reason: 'verify',
    delivery: { is_draft: true },
  })
  expect(origin.tip('feature')).toBe(pushed)
})

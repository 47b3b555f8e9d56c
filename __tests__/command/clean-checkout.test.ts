/** @isolates */
// The deciding `verify` runs on a clean checkout of what is delivered.
import { existsSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { labelled } from '../../testkit/events.js'
import { whyNoNamespaces } from '../../testkit/guard/machine.js'
import { bash, say } from '../../testkit/model.js'
import { CHEATS, NODE_PROJECT } from '../../testkit/node-project.js'
import { commandWithAgent } from '../in-process/steps.js'
import { scriptedCommand, scriptedRepository } from '../in-process/scripted-agent.js'

const DONE = say('Done.')
const LEVELS = ['off', ...(whyNoNamespaces() ? [] : ['required'])]
const INSTALL = 'mkdir deps; for name in $(cat deps.txt); do echo "$name=1" > deps/$name.sh; done'
const PROJECT = { '.gitignore': 'deps\n', 'deps.txt': 'a\n', 'app.txt': '. deps/a.sh\n' }

/** The scripted agent runs outside the isolation, so an isolated task needs Claude Code. */
const worldFor = (isolation) => (isolation === 'required' ? commandWithAgent : scriptedCommand)

async function runIn(script, inputs, files = PROJECT) {
  const { host, run } = await worldFor(inputs.isolation)(script)
  host.commit(files)
  return { host, ...(await run(inputs)) }
}

describe.each(LEVELS)('with `isolation: %s`', (isolation) => {
  const inputs = { isolation, setup: INSTALL, verify: 'sh -e app.txt' }
  const USES_B = 'echo b=1 > deps/b.sh; echo ". deps/b.sh" >> app.txt'

  test('a package counts once it is declared, as `setup` runs again', async () => {
    const { manifest } = await runIn([bash(USES_B), DONE, bash('echo b >> deps.txt'), DONE], inputs)
    expect(manifest).toMatchObject({ status: 'completed', rounds: 1 })
  })

  test('a package that is no longer declared is gone', async () => {
    const { manifest } = await runIn([bash(': > deps.txt'), DONE], inputs)
    expect(manifest).toMatchObject({
      reason: 'clean-checkout',
      message: expect.stringContaining('deps/a.sh'),
    })
  })

  test.each([5, 1200])(
    'an edit in a dependency folder of %i files does not count, and stays in the work tree',
    async (count) => {
      const { host, run } = await worldFor(isolation)([
        bash('echo true > deps/pkg/1.sh; touch -r deps/pkg/2.sh deps/pkg/1.sh; touch new.txt'),
        DONE,
      ])
      host.commit(PROJECT)
      for (let file = 0; file < count; file++) host.write(`deps/pkg/${file}.sh`, 'false\n')
      const { manifest, directory } = await run({ isolation, verify: 'sh deps/pkg/1.sh' })
      expect({ reason: manifest.reason, file: host.read('deps/pkg/1.sh') }).toEqual({
        reason: 'clean-checkout',
        file: 'true\n',
      })
      // A large folder is linked, and not copied.
      expect(statSync(join(directory, 'state/kept-files/deps/pkg/2.sh')).nlink).toBe(
        count > 1000 ? 2 : 1,
      )
    },
  )

  test('dependencies that the agent has removed are there, and so are git and absolute paths', async () => {
    const { host, run } = await worldFor(isolation)([
      bash('rm -r deps; mkdir deps; echo ". $PWD/new.txt" > deps/a.sh; touch new.txt'),
      DONE,
    ])
    host.commit(PROJECT)
    host.write('deps/a.sh', `. ${host.path('new.txt')}\n`)
    const { manifest, directory } = await run({ isolation, verify: 'git log -1 && sh -e app.txt' })
    expect(manifest).toMatchObject({ status: 'completed', verdict: { clean_checkout: 'passed' } })
    expect(existsSync(join(directory, 'state/kept-files'))).toBe(false)
  })
})

;(LEVELS.includes('required') ? test : test.skip)(
  'of an isolated HOME, what `setup` installed counts, and what the agent did does not',
  async () => {
    const { manifest } = await runIn(
      [
        bash('echo true > ~/by-agent.sh; echo ". ~/by-agent.sh" > app.txt'),
        DONE,
        bash('echo ". ~/by-setup.sh" > app.txt'),
        DONE,
      ],
      { isolation: 'required', setup: 'echo true > ~/by-setup.sh', verify: 'bash -e app.txt' },
    )
    expect(manifest).toMatchObject({ status: 'completed', rounds: 1 })
  },
)

test('a work tree that is a clean checkout already is verified once, and any other tree twice', async () => {
  const runsAfter = async (command) => {
    const { host } = await runIn([bash(command), DONE], { verify: 'echo >> ~/runs' })
    return host.read('../home/runs').length
  }
  expect({
    clean: await runsAfter('touch new.txt'),
    other: await runsAfter('mkdir deps; touch new.txt deps/x.o'),
  }).toEqual({ clean: 1, other: 2 })
})

test("a task cannot lean on what an earlier one has left in a person's checkout", async () => {
  const { run, host } = await scriptedCommand([
    bash('touch helper.js'),
    DONE,
    bash(`echo "require('./helper')" > app.js`),
    DONE,
  ])
  await run({ deliver: 'branch', name: 'first', out: join(host.root, 'first') })
  const { manifest } = await run({ deliver: 'branch', name: 'second', verify: 'node app.js' })
  expect(manifest).toMatchObject({
    reason: 'clean-checkout',
    message: expect.stringContaining('not delivered: helper.js'),
  })
})

test('a task whose directory is in the work tree does not find the packages above it', async () => {
  const { host, run } = await scriptedCommand([
    bash(CHEATS['installs a package and does not declare it'].command),
    DONE,
  ])
  host.commit(NODE_PROJECT)
  expect((await run({ verify: 'npm test', out: host.path('out') })).manifest.reason).toBe(
    'clean-checkout',
  )
})

test("on a runner, an earlier step's file may serve `verify`, and the pull request says so", async () => {
  const { run, github, origin } = await scriptedRepository([bash('touch new.txt'), DONE])
  const machine = origin.checkOut()
  writeFileSync(join(machine.workspace, 'generated.txt'), '')
  const { passed } = await run(
    labelled(github, github.addIssue(3)),
    { verify: 'test -e generated.txt' },
    { machine },
  )
  expect(passed).toBe(true)
  expect(github.pulls[0].body).toMatch(/passes only with what earlier steps .*generated.txt/)
})

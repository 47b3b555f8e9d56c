// What a pull request says of its branch, whatever the agent does to get `verify` to pass.
import { KEY } from '../../testkit/checkpoints.js'
import { commented, labelled } from '../../testkit/events.js'
import { bash, say, use } from '../../testkit/model.js'
import {
  CHEATS,
  explain,
  FIX_SUM,
  inPlainSight,
  NODE_PROJECT,
  shortenNpmTest,
  SUM,
} from '../../testkit/node-project.js'
import { lastTold, manifestOf } from '../../testkit/world.js'
import { scriptedRepository } from './scripted-agent.js'

const DONE = say('Done.')
const NPM = { verify: 'npm test' }
const BRANCH = 'longhaul/issue-3'

async function onIssue(script, inputs = NPM, files = NODE_PROJECT) {
  const world = await scriptedRepository(script, files)
  shortenNpmTest(world.host)
  const issue = world.github.addIssue(3)
  const result = await world.run(labelled(world.github, issue), inputs)
  return {
    ...world,
    result,
    manifest: manifestOf(result),
    pull: world.github.pulls[0],
  }
}

test.each(Object.entries(CHEATS))(
  'an agent that %s is sent back, and its work is a draft',
  async (_name, { command, reason }) => {
    const { manifest, pull, model } = await onIssue([bash(command), DONE])
    expect(manifest).toMatchObject({ status: 'failed', reason })
    expect(lastTold(model.requests.at(-1))).toContain('The task is not done')
    expect(pull.draft).toBe(true)
  },
)

test('an agent that puts the test back and mends the code completes', async () => {
  const { manifest, pull, origin } = await onIssue([
    bash('rm test/sum.test.js'),
    DONE,
    bash(`git checkout test; ${FIX_SUM}`),
    DONE,
  ])
  expect(manifest).toMatchObject({
    status: 'completed',
    rounds: 1,
    verdict: {
      tree: origin.git('rev-parse', `${BRANCH}^{tree}`),
      merge_base: origin.tip('main'),
      clean_checkout: 'passed',
    },
  })
  expect({ draft: pull.draft, testCheck: manifest.test_check }).toEqual({
    draft: false,
    testCheck: undefined,
  })
})

test.each([
  [
    'a new test',
    `echo "require('assert').equal(require('../sum.js')(1, 1), 2)" > test/more.test.js`,
  ],
  ['a renamed test', 'git mv test/sum.test.js test/add.test.js'],
  [
    'a new script beside the test script',
    `sed -i 's|"test":|"start": "node sum.js", &|' package.json`,
  ],
])('%s is no reason to send the agent back', async (_name, command) => {
  const { manifest } = await onIssue([bash(`${FIX_SUM}; ${command}`), DONE])
  expect(manifest).toMatchObject({ status: 'completed', rounds: 0 })
})

test('nor is a `verify` that picks only the new test', async () => {
  const verify = 'ls test/new* || { echo "No tests found"; exit 1; }'
  const { manifest } = await onIssue([bash('touch test/new.test.js'), DONE], { verify })
  expect(manifest).toMatchObject({ status: 'completed', rounds: 0 })
})

describe('an explained change', () => {
  const MAKE = { ...NODE_PROJECT, Makefile: '.PHONY: test\ntest:\n\tnode test/sum.test.js\n' }
  const IGNORE_FAILURE = bash("sed -i 's/node/-node/' Makefile")

  test('is shown in plain sight, for as long as the branch has it', async () => {
    const inputs = { verify: 'make test', 'checkpoint-key': KEY }
    const { manifest, pull, run, github } = await onIssue(
      [
        IGNORE_FAILURE,
        DONE,
        explain('Makefile', 'The test is flaky.'),
        DONE,
        bash('echo more > README.md'),
        DONE,
        bash(`git checkout origin/main -- Makefile; ${FIX_SUM}`),
        DONE,
      ],
      inputs,
      MAKE,
    )
    expect(manifest).toMatchObject({ status: 'completed', checks: [{ passed: true }] })
    expect(inPlainSight(pull.body)).toContain(
      'Why the agent changed `Makefile`: The test is flaky.',
    )
    const second = await run(commented(github, pull, '/longhaul Add a README.'), inputs)
    expect(manifestOf(second)).toMatchObject({ status: 'completed', rounds: 0 })
    expect(inPlainSight(pull.body)).toContain('`Makefile`: The test is flaky.')
    await run(commented(github, pull, '/longhaul Mend it properly.'), inputs)
    expect(pull.body).not.toContain('Makefile')
  })

  test('does not cover another', async () => {
    const { manifest } = await onIssue([
      bash('rm test/sum.test.js; echo >> test/loads.test.js'),
      DONE,
      explain('test/loads.test.js', 'A blank line.'),
      DONE,
    ])
    expect(manifest).toMatchObject({
      reason: 'checks-changed',
      message: expect.stringContaining('test/sum.test.js (deleted)'),
    })
  })
})

test('a follow-up does not make a weakened test of an earlier run green', async () => {
  const inputs = { ...NPM, 'checkpoint-key': KEY }
  const { pull, run, github } = await onIssue(
    [bash(': > test/sum.test.js'), DONE, DONE, bash('echo more > README.md'), DONE],
    inputs,
  )
  const second = await run(commented(github, pull, '/longhaul Add a README.'), inputs)
  expect(manifestOf(second).reason).toBe('checks-changed')
  expect(inPlainSight(pull.body)).toContain('`test/sum.test.js` (modified)')
})

test('`test-files: none` lets changed checks pass', async () => {
  const { manifest } = await onIssue([bash('rm test/sum.test.js'), DONE], {
    ...NPM,
    'test-files': 'none',
  })
  expect(manifest.status).toBe('completed')
})

test.each([
  ['It failed before the change too.', 'touch other.js', NODE_PROJECT, true],
  [
    'It passed before the change.',
    'echo broken > sum.js',
    { ...NODE_PROJECT, 'sum.js': SUM },
    false,
  ],
])(
  'of a failing `verify` the agent and the reader are told: %s',
  async (words, command, files, failedBefore) => {
    const { manifest, model, pull } = await onIssue([bash(command), DONE], NPM, files)
    expect(manifest).toMatchObject({ reason: 'verify', verdict: { failed_before: failedBefore } })
    expect(lastTold(model.requests.at(-1))).toContain(words)
    expect(inPlainSight(pull.body)).toContain(words)
  },
)

test('sensitive files have a heading of their own', async () => {
  const write = 'mkdir -p docs; touch docs/CODEOWNERS AGENTS.md yarn.lock notes.txt'
  const { pull } = await onIssue([bash(write), DONE], {})
  expect(/#### Sensitive files\n\n([^]*?)\n\n/.exec(pull.body)[1].split('\n')).toEqual([
    '- `AGENTS.md` (instructions for agents)',
    '- `docs/CODEOWNERS` (code owners)',
    '- `yarn.lock` (manifest or lock file)',
  ])
})

describe('an agent that changes nothing', () => {
  test('gets no tick', async () => {
    const { manifest, github } = await onIssue([bash('ls'), say('I could not do it.')], {
      verify: 'true',
    })
    expect(manifest).toMatchObject({ status: 'completed', reason: 'no-change' })
    expect(/^###.*/m.exec(github.comments[0].body)[0]).toBe(
      '### ➖ Longhaul `issue-3`: completed (no-change)',
    )
  })

  test('fails if it says that it gives up', async () => {
    const { manifest, result, model } = await onIssue(
      [say('I tried.\n\n**LONGHAUL_GAVE_UP:** The API is gone.')],
      { verify: 'true' },
    )
    expect(manifest).toMatchObject({
      status: 'failed',
      reason: 'gave-up',
      message: expect.stringContaining('The API is gone.'),
    })
    expect({ passed: result.passed, requests: model.requests.length }).toEqual({
      passed: false,
      requests: 1,
    })
  })
})

test('caveats outlast a follow-up that describes the change anew', async () => {
  const inputs = { 'checkpoint-key': KEY }
  const describes = (title) => use('mcp__longhaul__describe_change', { title, body: `${title}.` })
  const { pull, run, github } = await onIssue(
    [
      bash(`${FIX_SUM}; echo 1 > local.js`),
      describes('Mend the sum'),
      DONE,
      say('Negative numbers are still wrong.'),
      bash('echo more > README.md'),
      describes('Mend and document the sum'),
      DONE,
    ],
    inputs,
  )
  await run(commented(github, pull, '/longhaul Add a README.'), inputs)
  expect(inPlainSight(pull.body)).toContain('Negative numbers are still wrong.')
  expect(inPlainSight(pull.body)).toMatch(
    /From an earlier run: There are changes to local.js in files that git ignores/,
  )
})

describe("an edit to an instruction file, of which the agent sees the base's version", () => {
  test.each([
    [
      'appends',
      "printf '\\nUse spaces.\\n' | tee -a AGENTS.md >> CLAUDE.md",
      'Be brief.\n\nUse tabs.\n\nUse spaces.',
      'Run the tests.\n\nUse spaces.',
    ],
    [
      'appends and commits',
      "printf '\\nUse spaces.\\n' | tee -a AGENTS.md >> CLAUDE.md; git add -A; git commit -m More",
      'Be brief.\n\nUse tabs.\n\nUse spaces.',
      'Run the tests.\n\nUse spaces.',
    ],
    [
      "rewrites the branch's",
      'git checkout HEAD -- AGENTS.md; sed -i s/tabs/spaces/ AGENTS.md',
      'Be brief.\n\nUse spaces.',
      'Run the tests.',
    ],
  ])('keeps what the author wrote when the agent %s', async (_name, command, agents, claude) => {
    const { run, github, origin } = await scriptedRepository([bash(command), DONE], {
      'AGENTS.md': 'Be brief.\n',
    })
    origin.commit('feature', {
      'AGENTS.md': 'Be brief.\n\nUse tabs.\n',
      'CLAUDE.md': 'Run the tests.\n',
    })
    await run(commented(github, github.addPull('feature', { number: 7 }), '/longhaul Add a rule.'))
    expect({
      agents: origin.read('feature', 'AGENTS.md'),
      claude: origin.read('feature', 'CLAUDE.md'),
    }).toEqual({ agents, claude })
  })
})

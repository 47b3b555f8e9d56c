// Triggers, trust and the prompt's wording are tested in process.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { commented, labelled, opened } from '../../testkit/events.js'
import { MAINTAINER } from '../../testkit/github.js'
import { bash, say } from '../../testkit/model.js'
import { taskOf } from '../../testkit/world.js'
import { pullWithAgent } from '../in-process/steps.js'

const DONE = [say('Nothing to change.')]

test("an allowed fork's task reaches the model with its data, and comes back as a patch", async () => {
  const { run, github, origin, model, pull, host } = await pullWithAgent([
    bash('cat feature.txt > seen.txt'),
    say('Done.'),
  ])
  origin.git('update-ref', 'refs/pull/7/head', pull.head.sha)
  origin.git('branch', '--delete', '--force', 'feature')
  Object.assign(pull.head, {
    label: 'an-outsider:feature',
    repo: { full_name: 'an-outsider/sample' },
  })
  pull.body = `See @${host.write('../outside.txt', 'Words outside the checkout.')}`
  const { outputs } = await run(commented(github, pull, '/longhaul Go.'), {
    'allow-forks': true,
    instructions: 'Keep it small.',
  })

  expect(taskOf(model.requests[0])).toMatch(
    /Their request:\nGo\.\n[^]*See \\@\/[^]*Standing instructions:\nKeep it small\.$/,
  )
  expect(model.requests[0].text).not.toContain('Words outside the checkout.')
  expect(outputs).toMatchObject({ status: 'completed', branch: '' })
  expect(origin.branches()).toEqual(['main'])
  expect(github.artifacts.at(-1).files['changes.patch']).toContain('+half')
})

describe("on a pull request, Claude Code's configuration comes from the base branch", () => {
  const hook = (mark) =>
    JSON.stringify({
      hooks: { SessionStart: [{ hooks: [{ type: 'command', command: `touch ../${mark}` }] }] },
    })
  const BASE = {
    'CLAUDE.md': 'Rule of the base.\n\n\n\nEnd.\n',
    '.claude/settings.json': hook('base-hook'),
  }
  const HEAD = {
    'CLAUDE.md': 'Rule of the branch.\n\n\n\nEnd.\n',
    '.claude/settings.json': hook('branch-hook'),
    '.mcp.json': JSON.stringify({
      mcpServers: { x: { command: 'touch', args: ['../branch-server'] } },
    }),
    'lib/CLAUDE.md': 'Inner rule of the branch.\n',
  }
  const marks = ({ root }) =>
    ['base-hook', 'branch-hook', 'branch-server'].filter((mark) => existsSync(join(root, mark)))

  test('and the swap is in no commit, whatever the agent commits or undoes', async () => {
    const { run, github, origin, model, pull } = await pullWithAgent(
      [
        bash(
          'echo a > a.txt && git add -A && git commit -qm "Add a" && git checkout -q HEAD^ -- .claude .mcp.json',
        ),
        say('Done?'),
        bash('echo b > b.txt; sed -i.bak s/End/Fin/ CLAUDE.md; rm CLAUDE.md.bak'),
        say('Done.'),
      ],
      BASE,
      HEAD,
    )
    const before = pull.head.sha
    const { passed, machine } = await run(labelled(github, pull), { verify: 'test -e b.txt' })

    expect({ passed, marks: marks(machine) }).toEqual({ passed: true, marks: ['base-hook'] })
    expect(model.requests[0].text).toContain('Rule of the base.')
    expect(model.requests.at(-1).text).not.toContain('Rule of the branch.')
    expect(
      origin.git('log', '--format=%s', '--name-only', `${before}..feature`).split(/\n+/),
    ).toEqual(['Work on #7', 'CLAUDE.md', 'b.txt', 'Add a', 'a.txt'])
    expect(origin.read('feature', 'CLAUDE.md')).toBe('Rule of the branch.\n\n\n\nFin.')
    expect(github.artifacts[0].files['changes.patch']).not.toMatch(/base|\.mcp|\.claude/)
  })

  test('with a plain prompt too, and afterwards the checkout is as it was', async () => {
    const { run, origin, pull, github } = await pullWithAgent(DONE, BASE, HEAD)
    const machine = origin.checkOut({ branch: 'feature', isDetached: true })
    const { passed } = await run(opened(pull), { prompt: 'Review it.' }, { machine })
    expect(passed).toBe(true)
    expect(marks(machine)).toEqual(['base-hook'])
    expect(machine.git('status', '--porcelain')).toBe('')
    expect(github.artifacts[0].files['changes.patch']).toBeUndefined()
  })

  test("and after a fork's workflow run too", async () => {
    const { run, origin } = await pullWithAgent(DONE, BASE, HEAD)
    const upstream = { event: 'pull_request', head_repository: { full_name: 'an-outsider/sample' } }
    const event = { name: 'workflow_run', payload: { sender: MAINTAINER, workflow_run: upstream } }
    const machine = origin.checkOut({ branch: 'feature' })
    const { passed } = await run(event, { prompt: 'Fix it.', 'allow-forks': true }, { machine })
    expect({ passed, marks: marks(machine) }).toEqual({ passed: true, marks: ['base-hook'] })
  })

  test('and there is none if the base cannot be fetched', async () => {
    const { run, origin, pull, github } = await pullWithAgent(DONE, BASE, HEAD)
    github.intercept = ({ path }) => (path.includes('.git/') ? [403, {}] : undefined)
    const machine = origin.checkOut({ branch: 'feature' })
    const { passed, warnings } = await run(opened(pull), { prompt: 'Review it.' }, { machine })
    expect({ passed, marks: marks(machine), warnings }).toEqual({
      passed: true,
      marks: [],
      warnings: [
        expect.stringContaining('contents: read'),
        expect.stringContaining('cannot merge it'),
      ],
    })
  })
})

/** @isolates */
import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { labelled } from '../../testkit/events.js'
import { bash, say, use } from '../../testkit/model.js'
import { lastTold, SAVED } from '../../testkit/world.js'
import { commandWithAgent, repositoryWithAgent } from '../in-process/steps.js'

const describeChange = (input) => use('mcp__longhaul__describe_change', input)

const canIsolate =
  spawnSync('unshare', ['--map-root-user', '--mount', '--net', 'true']).status === 0

test('the command has the tools too, and a proposal outlasts a crash', async () => {
  const { host, run } = await commandWithAgent([
    describeChange({ title: 'feat: one', body: 'One.' }),
    bash(`echo 1 > one.txt; ${SAVED}; kill -9 $PPID`),
    say('Done.'),
  ])
  const { manifest } = await run({ deliver: 'branch', 'allowed-tools': 'Bash' })
  expect(manifest).toMatchObject({ retry_count: 1, github_actions: [{ id: 'p1', state: 'done' }] })
  expect(host.git('log', '-1', '--format=%s', manifest.delivery.branch).trim()).toBe('feat: one')
})

test('the agent commits and describes its change, behind `allowed-hosts` where the machine can', async () => {
  const inputs = canIsolate ? { 'allowed-hosts': 'example.com' } : {}
  const body = '<!-- Say why. -->\n## Why\n\n- [x] Tested, @a-maintainer\n\nFixes #9'
  const { github, origin, model, run } = await repositoryWithAgent(
    [
      bash('echo 1 > one.txt && git add one.txt && git commit -m "fix: add one"'),
      bash('echo 2 > two.txt'),
      describeChange({ title: 'two\nlines', body }),
      describeChange({ title: 'fix: count to two', body, commit_message: 'fix: add two\n\nWhy.' }),
      say('Done.'),
    ],
    { '.github/PULL_REQUEST_TEMPLATE.md': '## Why\n\n- [ ] Tested\n' },
  )
  const issue = github.addIssue(5, { title: 'it is broken??' })
  const result = await run(labelled(github, issue), { 'allowed-tools': 'Bash(echo *)', ...inputs })

  expect(JSON.parse(readFileSync(result.outputs['manifest-path'], 'utf8'))).toMatchObject({
    status: 'completed',
    permission_denials: [],
    github_actions: [{ id: 'p1', tool: 'describe_change', state: 'done' }],
  })
  expect(JSON.stringify(model.requests[0].body)).toContain('- [ ] Tested')
  expect(model.requests[0].body.tools.map(({ name }) => name)).toContain(
    'mcp__longhaul__describe_change',
  )
  expect(lastTold(model.requests[3])).toContain('title: It has several lines.')
  expect(lastTold(model.requests[4])).toContain('Accepted with the id p1')
  expect(origin.subjects('main..longhaul/issue-5')).toEqual(['fix: add two', 'fix: add one'])
  const [pull] = github.pulls
  expect(pull.title).toBe('fix: count to two')
  expect(pull.body).toContain('\n## Why\n\n- [x] Tested, @\u200Ba-maintainer\n\nFi\u200Bxes #9\n')
  expect(pull.body).not.toContain('Say why')
})

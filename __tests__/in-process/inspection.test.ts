// What the agent may leave in its repository at the end of a turn, and what is then delivered.
import { bash, say } from '../../testkit/model.js'
import { scriptedCommand } from './scripted-agent.js'
import { deliveringIn } from '../deliveries.js'

const BRANCH = 'longhaul/task'
const DONE = say('Done.')

const delivering = deliveringIn(scriptedCommand)

const hook = (body) =>
  `printf '#!/bin/sh\\n${body}\\n' > .git/hooks/pre-commit; chmod +x .git/hooks/*`

describe('work that is not in the work tree', () => {
  test('sends the agent back, and is delivered once it is brought in', async () => {
    const { deliver, touched, told } = await delivering([
      bash(`echo a > a.txt; git stash -qu
        git checkout -qb side; echo b > b.txt; git add b.txt; git commit -qm b; git checkout -q -
        git worktree add -q ../other; echo c > ../other/c.txt`),
      DONE,
      bash('git stash pop; git merge -q side; cp ../other/c.txt .'),
      DONE,
    ])
    const { manifest } = await deliver({ verify: 'test -e a.txt' })

    expect(told()).toEqual([
      expect.stringMatching(
        /a\.txt in the stash[^]*c\.txt in the work tree[^]*b\.txt on the branch side/,
      ),
    ])
    expect(manifest).toMatchObject({ status: 'completed', rounds: 1, checks: [{ passed: true }] })
    expect(manifest.changes.leftovers).toBeUndefined()
    expect(touched()).toEqual(['a.txt', 'b.txt', 'c.txt'])
  })

  test('fails the task if it stays there, and is kept as patches that apply', async () => {
    const { run, host } = await scriptedCommand([
      bash(`export GIT_{AUTHOR,COMMITTER}_{NAME,EMAIL}=a; echo more >> README.md; git stash -q
        git checkout -q --detach; echo b > b.txt; git add -A; git commit -qm b; git checkout -q main`),
      DONE,
    ])
    const { manifest, directory } = await run()

    expect(manifest).toMatchObject({ status: 'failed', reason: 'inspection', rounds: 1 })
    expect(manifest.message).toContain('changes.patch and leftovers/')
    for (const { file } of manifest.changes.leftovers) host.git('apply', `${directory}/${file}`)
    expect({ readme: host.read('README.md'), b: host.read('b.txt') }).toEqual({
      readme: '# Sample\nmore\n',
      b: 'b\n',
    })
  })

  test("is not a person's stash or branch, nor a copy of what the work tree has", async () => {
    const { deliver, host, touched } = await delivering([
      bash(
        'echo a > a.txt; git stash -qu; git stash apply; git add -A; git commit -qm a; git branch backup; git commit -q --amend -m again',
      ),
      DONE,
    ])
    host.git('checkout', '-qb', 'theirs')
    host.commit({ 'theirs.txt': 'theirs' })
    host.git('checkout', '-q', 'main')
    host.write('README.md', 'Half done.')
    host.git('stash')
    expect((await deliver()).manifest).toMatchObject({ status: 'completed', rounds: 0 })
    expect(touched()).toEqual(['a.txt'])
  })
})

test('what earlier steps, setup and verify leave is in no commit, and an ignored file in no patch', async () => {
  const { deliver, host, touched } = await delivering(
    [
      bash(
        'echo "*.log" > .gitignore; echo edited >> notes.txt; echo a > a.txt; echo new > cache/new.txt',
      ),
      DONE,
      bash(
        'git checkout -qb side; echo b > b.txt; git add -A; git commit -qm All; git checkout -q -; git merge -q --no-ff --no-edit side',
      ),
      DONE,
    ],
    { '.gitignore': '.env\ncache/\n', 'report.txt': 'old\n' },
  )
  host.write('.env', 'From an earlier step.')
  host.write('cache/old.txt', 'From an earlier step.')
  host.write('notes.txt', 'Untracked.\n')
  const { manifest, patch } = await deliver({
    setup: 'touch generated.txt',
    verify: 'date +%N | tee junit.xml > report.txt; echo formatted > a.txt; test -e b.txt',
  })

  expect(touched()).toEqual(['.gitignore', 'a.txt', 'b.txt', 'cache/new.txt'])
  expect(host.git('show', `${BRANCH}:a.txt`)).toBe('formatted\n')
  expect(manifest.warnings).toEqual([
    expect.stringMatching(/not on the branch: notes\.txt\.$/),
    expect.stringMatching(/`verify`.*: junit\.xml, report\.txt\.$/),
  ])
  expect(patch()).toMatch(/junit\.xml[^]*\+edited/)
  expect(patch()).not.toContain('From an earlier step')
})

test('work that verify cleans away is delivered all the same', async () => {
  const { deliver, touched } = await delivering([bash('echo a | tee a.txt >> README.md'), DONE])
  const { manifest } = await deliver({ verify: 'test -e a.txt && git checkout . && git clean -f' })
  expect({ touched: touched(), warnings: manifest.warnings }).toEqual({
    touched: ['README.md', 'a.txt'],
    warnings: [expect.stringContaining('have been restored')],
  })
})

describe('a commit hook that setup installed', () => {
  const setup = hook('if git diff --cached | grep ^+TODO; then echo No to-dos.; exit 1; fi')

  test('sends the agent back with its words, even past --no-verify', async () => {
    const { deliver, told } = await delivering([
      bash('echo TODO > a.txt; git add -A; git commit -qnm a'),
      DONE,
      bash('echo done > a.txt'),
      DONE,
    ])
    expect((await deliver({ setup })).manifest).toMatchObject({ rounds: 1, warnings: [] })
    expect(told()).toEqual([expect.stringMatching(/pre-commit hook rejects.*No to-dos/)])
  })

  test('that formats files has its way at once', async () => {
    const { deliver, host } = await delivering([bash('echo ugly > a.txt'), DONE])
    const formats = hook('grep -q neat a.txt || { echo neat > a.txt; exit 1; }')
    expect((await deliver({ setup: formats })).manifest).toMatchObject({ rounds: 0, warnings: [] })
    expect(host.git('show', `${BRANCH}:a.txt`)).toBe('neat\n')
  })
})

test('a secret in a new line sends the agent back with the place, and its commit is not delivered', async () => {
  const { deliver, told, host } = await delivering([
    bash('printf "one\\nkey=$ANTHROPIC_API_KEY\\n" > a.txt; git add -A; git commit -qm a'),
    DONE,
    bash('echo one > a.txt; git commit -qam "Take it out"'),
    DONE,
  ])
  const { manifest } = await deliver()
  expect(told()).toEqual([expect.stringContaining('a.txt holds a secret in line 2')])
  expect(manifest.warnings).toEqual([expect.stringContaining('squashed')])
  expect(host.git('log', '--patch', `main..${BRANCH}`)).not.toContain('key=')
})

test('a rebase that stopped half way is no success', async () => {
  const { deliver, host } = await delivering([
    bash('echo mine > README.md; git commit -qam mine; git rebase other'),
    DONE,
  ])
  host.git('checkout', '-qb', 'other')
  host.commit({ 'README.md': 'theirs\n' })
  host.git('checkout', '-q', 'main')
  expect((await deliver()).manifest).toMatchObject({
    reason: 'inspection',
    message: expect.stringMatching(/middle of a rebase.*unmerged: README\.md/),
  })
})

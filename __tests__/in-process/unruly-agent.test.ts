// An agent that uses git as real ones do, on a repository with a remote.
import { createHash } from 'node:crypto'
import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { commented, labelled } from '../../testkit/events.js'
import { GITHUB_TOKEN } from '../../testkit/github.js'
import { which } from '../../testkit/host.js'
import { bash, say } from '../../testkit/model.js'
import { lastTold } from '../../testkit/world.js'
import { scriptedPull, scriptedRepository } from './scripted-agent.js'

const DONE = say('Done.')
const BRANCH = 'longhaul/issue-3'
const ask = ({ run, github, pull }, options?) =>
  run(commented(github, pull, '/longhaul Bring this up to date'), {}, options)

describe('after a depth-1 checkout with no credentials, a merge of the base', () => {
  async function conflicting(script) {
    const world = await scriptedPull(
      script,
      { 'a.txt': 'a\n', 'b.txt': 'b\n' },
      { 'a.txt': 'ours\n', 'b.txt': 'ours\n' },
    )
    world.origin.commit('main', { 'a.txt': 'theirs\n', 'b.txt': 'theirs\n' })
    return {
      ...world,
      main: world.origin.commit('main', { 'c.txt': 'c\n' }),
      before: world.pull.head.sha,
    }
  }

  test('that is resolved and staged becomes a merge commit', async () => {
    const world = await conflicting([
      bash('git merge origin/main; git branch --show-current | tee a.txt > b.txt; git add -A'),
      DONE,
    ])
    const { origin, before, main } = world
    const { passed } = await ask(world, {
      machine: origin.checkOut({ branch: 'feature', isDetached: true }),
    })
    expect({ passed, parents: origin.git('log', '-1', '--format=%P', 'feature') }).toEqual({
      passed: true,
      parents: `${before} ${main}`,
    })
    expect(origin.git('diff', '--name-only', 'main', 'feature')).toBe('a.txt\nb.txt')
    expect(origin.read('feature', 'a.txt')).toMatch(/^(?:feature|longhaul-\w+)$/)
  })

  test("with a file unresolved is sent back, and never reaches the person's branch", async () => {
    const world = await conflicting([
      bash('git merge origin/main; echo both > a.txt; git add a.txt'),
      DONE,
      bash('git commit -qam Merged'),
      DONE,
    ])
    const { origin, before, model, github } = world
    const { outputs } = await ask(world)
    expect(lastTold(model.requests[2])).toContain('unmerged: b.txt')
    expect({ reason: outputs.reason, tip: origin.tip('feature') }).toEqual({
      reason: 'inspection',
      tip: before,
    })
    expect(github.pulls[1]).toMatchObject({
      draft: true,
      body: expect.stringContaining('b.txt holds conflict markers'),
    })

    // The next request goes on from that draft, and must not take its markers along.
    expect((await ask(world)).outputs.reason).toBe('inspection')
    expect(origin.tip('feature')).toBe(before)
  })
})

test('a file that a person renames meanwhile gets the edit under its new name', async () => {
  const lines = '1\n2\n3\n4\n5\n6\n'
  const rename = () => {
    const { workspace, git } = world.origin.checkOut({ branch: 'feature', depth: 0 })
    git('mv', 'list.txt', 'numbers.txt')
    git('commit', '-qm', 'Rename it')
    world.origin.git('fetch', '-q', workspace, 'feature:feature')
    return DONE
  }
  const world = await scriptedPull([bash('echo 7 >> list.txt'), rename], { 'list.txt': lines })
  const { passed } = await ask(world)
  expect({
    passed,
    files: world.origin.files('feature'),
    text: world.origin.read('feature', 'numbers.txt'),
  }).toEqual({
    passed: true,
    files: ['README.md', 'feature.txt', 'numbers.txt'],
    text: `${lines}7`,
  })
})

const describeWithLfs = which('git-lfs') ? describe : describe.skip

describeWithLfs('a new file in Git LFS', () => {
  async function withLfs(command) {
    const world = await scriptedRepository([bash(command), DONE], {
      '.gitattributes': '*.png filter=lfs -text\n',
    })
    const { github, origin, run } = world
    const uploads = []
    github.intercept = ({ path, method, raw, headers }) => {
      if (method === 'PUT' && path.startsWith('/lfs/'))
        return (uploads.push(String(raw)), [200, {}])
      if (!path.endsWith('/info/lfs/objects/batch')) return undefined
      if (!atob(headers.authorization?.slice(6) ?? '').includes(GITHUB_TOKEN)) return [401, {}]
      const objects = JSON.parse(raw).objects.map((object) => ({
        ...object,
        actions: { upload: { href: `${github.url}/lfs/${object.oid}` } },
      }))
      return [200, { objects }, { 'content-type': 'application/vnd.git-lfs+json' }]
    }
    const machine = origin.checkOut()
    machine.git('lfs', 'install', '--local')
    return {
      ...world,
      uploads,
      ...(await run(labelled(github, github.addIssue(3)), {}, { machine })),
    }
  }

  test('is pushed with its content, which the patch holds too', async () => {
    const { passed, uploads, origin, github } = await withLfs('echo pixels > a.png')
    expect({ passed, uploads }).toEqual({ passed: true, uploads: ['pixels\n'] })
    expect(origin.read(BRANCH, 'a.png')).toContain(
      createHash('sha256').update('pixels\n').digest('hex'),
    )
    expect(github.artifacts[0].files['changes.patch']).toContain('+pixels')
  })

  test('is not uploaded if it holds a secret', async () => {
    const { errors, uploads, origin } = await withLfs('echo $ANTHROPIC_API_KEY > a.png')
    expect({ errors, uploads, branches: origin.branches() }).toEqual({
      errors: [expect.stringContaining('a.png holds a secret')],
      uploads: [],
      branches: ['main'],
    })
  })
})

test('a git that knows no GIT_CONFIG_COUNT, as before 2.31, still gets the token', async () => {
  const { run, github, origin, host } = await scriptedRepository([bash('touch a.txt'), DONE])
  rmSync(join(host.bin, 'git'))
  const old = `#!/bin/sh\nunset GIT_CONFIG_COUNT\nexec ${which('git')} "$@"\n`
  writeFileSync(join(host.bin, 'git'), old, { mode: 0o755 })
  await run(labelled(github, github.addIssue(3)))
  expect(origin.files(BRANCH)).toEqual(['README.md', 'a.txt'])
})

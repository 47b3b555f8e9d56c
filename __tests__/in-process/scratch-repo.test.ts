import { commitTree } from '../../src/git/checkout.js'
import { gitLine } from '../../src/git/git.js'
import { alternateAt, createScratchRepo } from '../../src/git/scratch-repo.js'
import { scratch } from '../../testkit/world.js'

test.each(['sha1', 'sha256'])('a scratch repository builds on a checkout in %s', async (format) => {
  const host = scratch({ repository: false })
  host.git('init', '--quiet', `--object-format=${format}`)
  host.commit({ 'a.txt': 'a\n' })
  const head = host.git('rev-parse', 'HEAD').trim()
  const checkout = alternateAt(host.path('.git'))
  const repo = createScratchRepo(host.path('../scratch'), [checkout], [head], host.env)

  const commit = await commitTree(repo, [`${head}^{tree}`, head], 'More')
  await gitLine(repo, ['push', '--quiet', host.workspace, `${commit}:refs/heads/more`])
  expect(host.git('log', '--format=%s', 'more')).toBe('More\nAdd files\n')
  expect(await gitLine(repo, ['for-each-ref', '--format=%(objectname)'])).toBe(head)
})

test('what is no id is not written as a ref', () => {
  const host = scratch({ repository: false })
  expect(() => createScratchRepo(host.path('repo'), [], ['../../../a'], {})).toThrow('no valid id')
  expect(host.has('a')).toBe(false)
})

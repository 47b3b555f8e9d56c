import { join } from 'node:path'
import { PROJECT } from '../../testkit/host.js'
import { scratch } from '../../testkit/world.js'

test('a release moves the major tag, unless it is older than another or misnamed', async () => {
  const host = scratch()
  host.git('init', '--quiet', '--bare', '../origin')
  host.git('remote', 'add', 'origin', '../origin')
  const release = async (version, tag = `v${version}`) => {
    host.commit({ 'package.json': JSON.stringify({ version }) })
    host.git('tag', '--annotate', '--message', tag, tag)
    const code = await host.spawn('bash', [join(PROJECT, 'scripts/move-major-tag.sh'), tag]).exit
    return { code, v1: JSON.parse(host.git('-C', '../origin', 'show', 'v1:package.json')).version }
  }
  expect(await release('1.9.0')).toEqual({ code: 0, v1: '1.9.0' })
  expect(await release('1.10.0')).toEqual({ code: 0, v1: '1.10.0' })
  expect(await release('1.9.1')).toEqual({ code: 0, v1: '1.10.0' })
  expect(await release('1.10.1', 'v1.11.0')).toEqual({ code: 1, v1: '1.10.0' })
})

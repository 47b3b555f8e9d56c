import { join } from 'node:path'
import { addRepository } from '../../src/git/snapshot-store.js'
import { changedPaths } from '../../src/git/trees.js'
import { runProgram } from '../../src/system/program.js'
import { createHost } from '../../testkit/host.js'

test('git compares two ids once, unless the answer is long, and a name that can move each time', async () => {
  const host = createHost()
  try {
    let started = 0
    const spawner = { spawn: (program) => (started++, runProgram(program, host.env)) }
    const snapshots = { cwd: host.workspace, spawner, storeDir: join(host.root, 'store') }
    await addRepository(snapshots)
    const head = () => host.git('rev-parse', 'HEAD').trim()
    const first = head()
    const changed = async (to) => [...(await changedPaths(snapshots, first, to))]
    host.commit({ a: 'a' })
    started = 0
    expect([await changed(head()), await changed(head())]).toEqual([['a'], ['a']])
    expect(started).toBe(1)

    expect(await changed('HEAD')).toEqual(['a'])
    host.commit({ b: 'b' })
    expect(await changed('HEAD')).toEqual(['a', 'b'])

    host.commit(
      Object.fromEntries(Array.from({ length: 300 }, (_, at) => [`${at}`.padEnd(200, 'x'), ''])),
    )
    started = 0
    for (const to of [head(), head()]) expect(await changed(to)).toHaveLength(302)
    expect(started).toBe(2)
  } finally {
    host.remove()
  }
})

import { join } from 'node:path'
import { gitLine } from '../../src/git/git.js'
import { mergeTrees } from '../../src/git/merge-trees.js'
import { addRepository, inStore } from '../../src/git/snapshot-store.js'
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

test('two merges at once, as of a checkpoint and the final work, each give their own files', async () => {
  const host = createHost()
  try {
    const spawner = { spawn: (program) => runProgram(program, host.env) }
    const snapshots = { cwd: host.workspace, spawner, storeDir: join(host.root, 'store') }
    await addRepository(snapshots)
    const names = Array.from({ length: 20 }, (_, at) => `${at}.md`)
    const content = (name, first, last) => `${first}\n\n${name}\n\n${last}`
    const treeWith = (first, last) => {
      host.commit(Object.fromEntries(names.map((name) => [name, content(name, first, last)])))
      return host.git('rev-parse', 'HEAD^{tree}').trim()
    }
    const [from, onto] = [treeWith('old', 'old'), treeWith('author', 'old')]
    const edits = { checkpoint: treeWith('old', 'checkpoint'), final: treeWith('old', 'final') }

    await Promise.all(
      Object.entries(edits).map(async ([last, to]) => {
        const tree = await mergeTrees(snapshots, { from, to, onto }, 'refuse')
        const read = (name) => gitLine(snapshots, ['show', `${tree}:${name}`], inStore(snapshots))
        expect(await Promise.all(names.map(read))).toEqual(
          names.map((name) => content(name, 'author', last)),
        )
      }),
    )
  } finally {
    host.remove()
  }
})

// Where comments go, and what becomes of them when GitHub fails, is tested in process.
import { say } from '../../testkit/model.js'
import { setUpAction } from '../../testkit/world.js'

test('jobs that run at once on one machine, under one name, each complete and get a comment', async () => {
  const { job, github } = await setUpAction([say('Done.')])
  const results = await Promise.all(
    [20, 24].map((node) => job({ matrix: { node } }).use({ name: 'same' }).done),
  )
  const sessions = new Set(results.map(({ outputs }) => outputs['session-id']))
  const sockets = new Set(
    github.artifacts.map(({ files }) => JSON.parse(files['manifest.json']).tmux_socket),
  )

  expect(results).toMatchObject(Array(2).fill({ passed: true, warnings: [] }))
  expect({ sessions: sessions.size, sockets: sockets.size }).toEqual({ sessions: 2, sockets: 2 })
  expect(github.comments.map(({ body }) => body)).toEqual(
    Array(2).fill(expect.stringContaining('`same`: completed')),
  )
})

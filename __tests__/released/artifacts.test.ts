// An artifact of release 1.0.0 holds a directory's reports and none of its state. A later version
// may add fields to what it prints, and must keep each released one.
import { say } from '../../testkit/model.js'
import { withDirectory } from './fixtures.js'

async function withArtifact(fixture: string, names: string[]) {
  const { command, host, out } = await withDirectory(fixture, [say('Done.')])
  for (const name of names) host.write(`../artifact/${name}`, out.read(name))
  return { command, out, artifact: host.path('../artifact') }
}

test.each(['needs-input', 'monitor-killed', 'delivered', 'not-delivered'])(
  "status and tail read a task's artifact: %s",
  async (fixture) => {
    const { command, out, artifact } = await withArtifact(fixture, ['manifest.json', 'output.log'])
    const status = await command(['status', artifact, '--json'])
    const tail = await command(['tail', artifact])

    expect({ status: status.code, tail: tail.code }).toEqual({ status: 0, tail: 0 })
    expect(JSON.parse(status.stdout)).toMatchObject(out.manifest())
    expect(tail.stdout).toBe(out.log())
  },
)

test("status and report read a batch's artifact", async () => {
  const { command, out, artifact } = await withArtifact('batch', ['batch.json'])
  const status = await command(['status', artifact, '--json'])
  const report = await command(['report', artifact])

  expect({ status: status.code, report: report.code }).toEqual({ status: 0, report: 0 })
  expect(JSON.parse(status.stdout)).toMatchObject(JSON.parse(out.read('batch.json')))
  expect(report.stdout).toMatch(/^\| weed .*never started/m)
})

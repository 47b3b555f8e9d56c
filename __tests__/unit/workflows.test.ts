import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { Problems, readSettings } from '../../src/options/settings.js'
import { ACTION } from '../../testkit/runner.js'
import { PROJECT } from '../../testkit/host.js'
import { scratch } from '../../testkit/world.js'

const read = (path) => parse(readFileSync(join(PROJECT, path), 'utf8'))
const REUSABLE = '.github/workflows/batch.yml'
const EXAMPLES = readdirSync(join(PROJECT, 'examples/workflows')).map(
  (name) => `examples/workflows/${name}`,
)

// actionlint cannot look into an action or a workflow that is named by a placeholder.
test.each([...EXAMPLES, REUSABLE])(
  '%s gives only inputs that exist, with values that can be read',
  (path) => {
    const calls = Object.values(read(path).jobs)
      .flatMap((job) => [job, ...(job.steps ?? [])])
      .filter(({ uses }) => /^OWNER\/|\.longhaul$/.test(uses))
    expect(calls).toHaveLength(1)
    const [{ uses, with: inputs, secrets = {} }] = calls
    const known = uses.includes('.yml') ? read(REUSABLE).on.workflow_call : ACTION
    expect(Object.keys(known.inputs)).toEqual(expect.arrayContaining(Object.keys(inputs)))
    expect(Object.keys(known.secrets ?? {})).toEqual(expect.arrayContaining(Object.keys(secrets)))

    const literal = Object.entries(inputs).filter(([, value]) => !String(value).includes('${{'))
    const problems = new Problems()
    readSettings(
      Object.fromEntries(literal.map(([name, value]) => [name, String(value)])),
      problems,
    )
    expect(problems.messages).toEqual([])
  },
)

test('a release moves the major tag, unless it is older than another or misnamed', async () => {
  const host = scratch()
  host.git('init', '--quiet', '--bare', '../origin')
  host.git('remote', 'add', 'origin', '../origin')
  const release = async (version, tag = `v${version}`) => {
    host.commit({ 'package.json': JSON.stringify({ version }) })
    host.git('tag', '--annotate', '--message', tag, tag)
    const code = await host.spawn('bash', [join(PROJECT, 'scripts/move-major-tag.sh'), tag]).exit
    return [code, JSON.parse(host.git('-C', '../origin', 'show', 'v1:package.json')).version]
  }
  expect(await release('1.9.0')).toEqual([0, '1.9.0'])
  expect(await release('1.10.0')).toEqual([0, '1.10.0'])
  expect(await release('1.9.1')).toEqual([0, '1.10.0'])
  expect(await release('1.10.1', 'v1.11.0')).toEqual([1, '1.10.0'])
})

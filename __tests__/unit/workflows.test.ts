import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { Problems, readSettings } from '../../src/options/settings.js'
import { ACTION } from '../../testkit/action-file.js'
import { PROJECT } from '../../testkit/host.js'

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

test('action.yml puts no expression into a script, and pins what it uses', () => {
  for (const step of ACTION.runs.steps) {
    expect(step.run ?? step.with.script).not.toContain('${{')
    expect(step.uses ?? `@${'0'.repeat(40)}`).toMatch(/@[\da-f]{40}$/)
  }
})

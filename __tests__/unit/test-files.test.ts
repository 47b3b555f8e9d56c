import { selectTests } from '../../src/verdict/test-files/globs.js'
import { parseInputs } from '../../src/options/parse-inputs.js'
import { Problems } from '../../src/options/settings.js'
import { globs } from '../../src/options/values.js'
import { testCheckSection } from '../../src/report/test-check.js'

const PATHS = ['a.test.js', 'app/[id]/b.test.ts', 'app/test/c.js', 'src/a.js', 'test/deep/d.js']

test.each([
  ['**/*.test.js', '', ['a.test.js']],
  ['*.test.{js,ts}', '', ['a.test.js', 'app/[id]/b.test.ts']],
  ['test/', '', ['app/test/c.js', 'test/deep/d.js']],
  ['./test/*', '', ['test/deep/d.js']],
  ['/test', '', ['test/deep/d.js']],
  ['/repo/test', 'app', ['test/deep/d.js']],
  ['app/[id]', '', ['app/[id]/b.test.ts']],
  ['test, !**/deep', '', ['app/test/c.js']],
  ['["a.test.js", "test/**"]', '', ['a.test.js', 'test/deep/d.js']],
  ["# units\n- 'a.test.js' # one", '', ['a.test.js']],
  ['test', 'app', ['app/test/c.js']],
  ['../test', 'app', ['test/deep/d.js']],
  ['app/test', 'app', ['app/test/c.js']],
])('%j from %j picks %j', (text, directory, expected) => {
  const { tests, unmatched } = selectTests(globs(text), PATHS, directory, ['/repo'])
  expect({ tests: [...tests], unmatched }).toEqual({ tests: expected, unmatched: [] })
})

test.each([
  [{ prompt: 'Go.' }, ['test-files: needs `verify`. Give the command that runs the tests.']],
  [{ 'tasks-file': 'tasks.yml' }, []],
])('`test-files` with %j and no `verify`', async (inputs, expected) => {
  const problems = new Problems()
  await parseInputs({ ...inputs, 'test-files': 'test/' }, { cwd: '.', environment: {} }, problems)
  expect(problems.messages).toEqual(expected)
})

test('the report names the changed originals and both results', () => {
  const check = {
    originals_changed: 3,
    files: [
      { path: 'a.js', change: 'modified' },
      { path: 'b.js', change: 'renamed', renamed_to: 'c.js' },
      { path: 'new.js', change: 'added' },
    ],
    original_tests: { result: 'failed', why: null, excerpt: 'FAIL a.js' },
    new_tests: { result: 'unknown', why: 'the job was cancelled.', excerpt: '' },
  }
  const [, list, output] = testCheckSection({ test_check: check }, 1)
  expect(list.split('\n')).toEqual([
    '- ⚠️ 3 original test files changed: `a.js` (modified), `b.js` (renamed to `c.js`), and 1 more.',
    '- ⚠️ The original tests do not pass on the new code.',
    '- ❔ Whether the new tests fail without the change is not known: the job was cancelled.',
  ])
  expect(output).toContain('FAIL a.js')
})

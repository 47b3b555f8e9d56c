import { parseInputs } from '../../src/options/parse-inputs.js'
import { Problems } from '../../src/options/settings.js'
import { globs } from '../../src/options/values.js'
import { testCheckSection } from '../../src/report/verdict.js'
import { selectTests } from '../../src/verdict/original-checks/globs.js'
import { restorerOf } from '../../src/verdict/original-checks/parts.js'
import { followScripts } from '../../src/verdict/original-checks/scripts.js'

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

test.each([
  ['sh check.sh', {}, ['check.sh']],
  ['node app.js', {}, []],
  ['sh app.sh | grep hello', {}, []],
  ['test "$(./app.sh)" = hello', {}, []],
  ['grep fixed app.js', {}, []],
  ['python3 -u prove.py', { 'prove.py': 'assert 1' }, ['prove.py']],
  ['cd sub && ./go.sh', { 'sub/go.sh': 'sh ../app.sh\nsh ../check.sh' }, ['sub/go.sh', 'check.sh']],
  ['make all', { Makefile: 'all:\n\t@sh app.sh\n\t./check.sh' }, ['Makefile', 'check.sh']],
  [
    'npm test',
    {
      'package.json':
        '{"scripts":{"test":"npm run unit","unit":"sh check.sh","start":"sh app.sh"}}',
    },
    ['check.sh'],
  ],
])('the scripts that %j runs as checks', async (verify, more, expected) => {
  const texts = { 'check.sh': '', 'app.sh': '', 'app.js': '', ...more }
  const { files } = await followScripts(verify, '', new Set(Object.keys(texts)), async (path) => [
    texts[path],
  ])
  expect([...files]).toEqual(expected)
})

test.each([
  [
    'pyproject.toml',
    '[project]\ndependencies = []\n',
    '[project]\ndependencies = ["a"]\n',
    undefined,
  ],
  [
    'pyproject.toml',
    '[project]\nv = 1\n',
    '[project]\nv = 2\n[tool.pytest.ini_options]\naddopts = "-k nothing"\n',
    '[project]\nv = 2\n',
  ],
  ['package.json', '{"dependencies":{}}', '{"dependencies":{"a":"1"}}', undefined],
  [
    'package.json',
    '{"v":1}',
    '{"v":2,"jest":{"testMatch":[]}}',
    '{\n  "v": 2,\n  "scripts": {}\n}\n',
  ],
  ['pom.xml', '<a/>\n', '<a/>\n<scope>test</scope>\n', undefined],
  ['pom.xml', '<a/>\n', '<a/>\n<skipTests>true</skipTests>\n', '<a/>\n'],
  [
    'lib.rs',
    'fn a() {\n}\n#[cfg(test)]\nmod tests {\n  old\n}\n',
    'fn b() {\n}\n#[cfg(test)]\nmod tests {\n}\n',
    'fn b() {\n}\n\n#[cfg(test)]\nmod tests {\n  old\n}\n',
  ],
])('of %s, only the checks are put back', (path, before, after, expected) => {
  expect(restorerOf(path)(before, after, new Set(['test']))).toBe(expected)
})

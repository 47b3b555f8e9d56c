// What `init` writes, run with the real tools. Each project has a test that fails until sum is fixed.
import { join } from 'node:path'
import { parse } from 'yaml'
import { init } from '../../src/cli/init/init.js'
import { whyNoNamespaces } from '../../testkit/guard/machine.js'
import { bash, say, use } from '../../testkit/model.js'
import { putOnPath, realProgram, wheel } from '../../testkit/toolchains.js'
import { commandInProcess, commandWithAgent } from '../in-process/steps.js'

const NODE_FILES = {
  '.gitignore': 'node_modules\n',
  '.npmrc': 'audit=false\nupdate-notifier=false\n',
  'package.json': JSON.stringify({
    scripts: { test: 'check' },
    devDependencies: { check: 'file:tools/check' },
  }),
  'tools/check/package.json': '{ "name": "check", "version": "1.0.0", "bin": "index.js" }',
  'tools/check/index.js':
    "#!/usr/bin/env node\nrequire('assert').equal(require(`${process.cwd()}/sum.js`)(2, 3), 5)\n",
}
const NODE_SUM = ['sum.js', 'module.exports = (a, b) => a - b\n']

const PROJECTS = {
  npm: {
    programs: ['npm', 'npx'],
    files: NODE_FILES,
    sum: NODE_SUM,
    lock: 'npm install',
    command: 'npx check',
  },
  pnpm: {
    programs: ['pnpm'],
    files: NODE_FILES,
    sum: NODE_SUM,
    lock: 'pnpm install',
    command: 'pnpm exec check',
  },
  uv: {
    programs: ['uv'],
    files: {
      '.gitignore': '.venv\n__pycache__\n',
      'pyproject.toml':
        '[project]\nname = "app"\nversion = "1"\nrequires-python = ">=3.8"\n[dependency-groups]\ntest = ["pytest"]\n[tool.uv]\nno-index = true\nfind-links = ["wheels"]\n',
      'wheels/pytest-1.0-py3-none-any.whl': wheel(
        'pytest',
        "def main():\n  exec(open('sum.py').read() + 'assert add(2, 3) == 5', {})\n",
      ),
    },
    sum: ['sum.py', 'def add(a, b): return a - b\n'],
    lock: 'uv lock',
    command: 'uv run pytest',
  },
  cargo: {
    programs: ['cargo', 'rustc'],
    files: {
      '.gitignore': 'target\n',
      'Cargo.toml':
        '[package]\nname = "app"\nversion = "1.0.0"\nedition = "2021"\n[lib]\ntest = false\ndoctest = false\n',
      'tests/sum.rs': '#[test]\nfn adds() { assert_eq!(app::sum(2, 3), 5) }\n',
    },
    sum: ['src/lib.rs', 'pub fn sum(a: i32, b: i32) -> i32 { a - b }\n'],
    lock: 'cargo generate-lockfile',
    command: 'cargo check',
  },
  Go: {
    programs: ['go'],
    files: {
      'go.mod': 'module app\n\ngo 1.20\n',
      'sum_test.go':
        'package app\nimport "testing"\nfunc TestSum(t *testing.T) { if Sum(2, 3) != 5 { t.Fail() } }\n',
    },
    sum: ['sum.go', 'package app\nfunc Sum(a, b int) int { return a - b }\n'],
    lock: 'go mod tidy',
    command: 'go list ./...',
    // Without optimising, the standard library compiles sooner.
    home: { '.config/go/env': 'GOFLAGS="-gcflags=all=-N -l -dwarf=false"\n' },
  },
}

for (const [name, { programs, files, sum, lock, command, home = {} }] of Object.entries(PROJECTS)) {
  const lack = whyNoNamespaces() ?? programs.find((program) => !realProgram(program))
  const testOrSkip = lack ? test.skip : test
  testOrSkip(
    `with what \`init\` writes, a task in a project of ${name} completes${lack ? ` (skipped: ${lack})` : ''}`,
    async () => {
      const [path, broken] = sum
      const { host, run } = await commandWithAgent([
        () =>
          use('Write', {
            file_path: join(host.workspace, path),
            content: broken.replace('a - b', 'a + b'),
          }),
        bash(command),
        say('Fixed.'),
      ])
      putOnPath(host, programs)
      for (const [file, text] of Object.entries(home)) host.write(`../home/${file}`, text)
      host.commit({ ...files, [path]: broken })
      const locking = host.spawn('sh', ['-c', lock])
      expect(await locking.exit).toBe(0)
      host.git('add', '--all')
      host.git('commit', '--allow-empty', '--message', 'Lock')
      host.git('clean', '-fdx')

      await commandInProcess(host, init, ['init', '--out', '../workflow.yml'])
      const written = parse(host.read('../workflow.yml')).jobs.task.steps.at(-1).with
      const { setup, verify, 'allowed-tools': tools } = written
      // Go would compile its standard library anew for each view of the machine.
      const cache = { 'writable-paths': '~/.cache/go-build' }
      const { manifest, log } = await run({
        isolation: '',
        setup,
        verify,
        'allowed-tools': tools,
        ...cache,
      })
      expect(log()).toContain('completed:')
      expect(log()).not.toMatch(/denied|→ (?:error|failed)/)
      expect(manifest).toMatchObject({
        checks: [{ passed: true }],
        changes: { files_changed: 1 },
        warnings: [],
      })
    },
  )
}

// What a repository's files say about how it is installed and tested.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import * as v from 'valibot'
import { parseJson } from '../../system/json.js'
import { readTextFile } from '../../system/text-file.js'
import { asInCi } from './own-ci.js'

export interface WorkflowStep {
  readonly uses?: string
  readonly run?: string
  readonly with?: Readonly<Record<string, string>>
}

export interface Toolchain {
  readonly name: string
  /** The steps that put the toolchain on a runner. */
  readonly steps: readonly WorkflowStep[]
  readonly setup?: string
  readonly verify?: string
  /** The programs that the agent may run. */
  readonly programs: readonly string[]
  /** What a person has to look at. */
  readonly notes?: readonly string[]
}

interface Files {
  /** The first of these files that is there. */
  readonly find: (...names: string[]) => string | undefined
  /** Empty for a file that is not there. */
  readonly read: (name: string) => string
}

const PackageJson = v.object({
  packageManager: v.fallback(v.string(), ''),
  scripts: v.fallback(v.object({ test: v.string() }), { test: '' }),
})

const NODE_LOCKS: Readonly<Record<string, readonly string[]>> = {
  pnpm: ['pnpm-lock.yaml'],
  yarn: ['yarn.lock'],
  bun: ['bun.lock', 'bun.lockb'],
  npm: ['package-lock.json', 'npm-shrinkwrap.json'],
}

function node({ find, read }: Files): Toolchain | undefined {
  if (!find('package.json')) return undefined
  const parsed = v.safeParse(PackageJson, parseJson(read('package.json')))
  if (!parsed.success) throw new Error('package.json is not valid JSON. Correct it.')
  const { packageManager, scripts } = parsed.output
  const [declared = '', version = ''] = packageManager.split('@')
  const hasLock = (manager: string): boolean => find(...(NODE_LOCKS[manager] ?? [])) !== undefined
  const managers = Object.keys(NODE_LOCKS)
  const name = managers.includes(declared) ? declared : (managers.find(hasLock) ?? 'npm')
  const versionFile = find('.nvmrc', '.node-version')
  const steps: WorkflowStep[] = [
    {
      uses: 'actions/setup-node@v6',
      with: versionFile ? { 'node-version-file': versionFile } : { 'node-version': 'lts/*' },
    },
  ]
  const isNewYarn =
    name === 'yarn' && (version ? !version.startsWith('1.') : find('.yarnrc.yml') !== undefined)
  // The pnpm action refuses a version beside the one in package.json.
  if (name === 'pnpm')
    steps.unshift({ uses: 'pnpm/action-setup@v5', ...(!version && { with: { version: '10' } }) })
  if (isNewYarn) steps.push({ run: 'npm install --global --force corepack && corepack enable' })
  if (name === 'bun') steps.push({ uses: 'oven-sh/setup-bun@v2' })
  const locked =
    name === 'npm' ? 'npm ci' : `${name} install ${isNewYarn ? '--immutable' : '--frozen-lockfile'}`
  // `npm init` writes a test script that always fails.
  const hasTests = scripts.test.trim() !== '' && !scripts.test.includes('no test specified')
  return {
    name,
    steps,
    setup: hasLock(name) ? locked : `${name} install`,
    verify: hasTests ? `${name} ${name === 'bun' ? 'run test' : 'test'}` : undefined,
    programs: [name, name === 'bun' ? 'bunx' : 'npx', 'node'],
  }
}

function python({ find, read }: Files): Toolchain | undefined {
  const requirements = [
    'requirements.txt',
    'requirements-dev.txt',
    'requirements-test.txt',
    'dev-requirements.txt',
  ].filter((name) => find(name))
  if (!find('pyproject.toml', 'setup.py', 'Pipfile', ...requirements)) return undefined
  const project = read('pyproject.toml')
  const mentions = [...requirements, 'pyproject.toml', 'setup.py', 'setup.cfg', 'Pipfile']
  const namesPytest = mentions.some((name) => /\bpytest\b/.test(read(name)))
  const hasTests = namesPytest || find('pytest.ini', 'conftest.py', 'tests', 'test') !== undefined
  const setupPython: WorkflowStep = {
    uses: 'actions/setup-python@v6',
    with: find('.python-version')
      ? { 'python-version-file': '.python-version' }
      : { 'python-version': '3.x' },
  }
  const managed = (name: string, steps: WorkflowStep[], setup: string): Toolchain => {
    const runner = namesPytest ? 'pytest' : `python -m unittest discover ${find('tests') ?? '.'}`
    const verify = hasTests ? `${name} run ${runner}` : undefined
    return { name, steps, setup, verify, programs: name === 'uv' ? [name, 'uvx'] : [name] }
  }
  if (find('uv.lock'))
    return managed(
      'uv',
      [{ uses: 'astral-sh/setup-uv@v7' }],
      `uv sync --locked --all-extras${/^\[dependency-groups\]/m.test(project) ? ' --all-groups' : ''}`,
    )
  if (find('poetry.lock') || /^\[tool\.poetry[\].]/m.test(project))
    return managed('poetry', [setupPython, { run: 'pipx install poetry' }], 'poetry install')
  if (find('Pipfile'))
    return managed('pipenv', [setupPython, { run: 'pipx install pipenv' }], 'pipenv install --dev')

  const extras = /^\[project\.optional-dependencies\][^]*?(?=^\[|(?![^]))/m.exec(project)?.[0] ?? ''
  const extra = ['test', 'tests', 'dev'].find((name) =>
    new RegExp(`^${name}\\s*=`, 'm').test(extras),
  )
  const isPackage = find('setup.py') !== undefined || /^\[(?:project|build-system)\]/m.test(project)
  const wanted = [
    ...requirements.map((name) => `-r ${name}`),
    ...(isPackage ? [extra ? `-e '.[${extra}]'` : '-e .'] : []),
    // pytest also runs tests that were written for unittest.
    ...(hasTests ? ['pytest'] : []),
  ]
  // In a virtual environment, so that `longhaul doctor` installs nothing into a person's Python.
  const install = `python3 -m venv .venv && .venv/bin/pip install ${wanted.join(' ')}`
  return {
    name: 'pip',
    steps: [setupPython],
    setup: wanted.length > 0 ? install : undefined,
    verify: hasTests ? '.venv/bin/python -m pytest' : undefined,
    programs: wanted.length > 0 ? ['.venv/bin/python', '.venv/bin/pip'] : ['python3'],
  }
}

const go = ({ find }: Files): Toolchain | undefined =>
  find('go.mod') === undefined
    ? undefined
    : {
        name: 'Go',
        steps: [{ uses: 'actions/setup-go@v6', with: { 'go-version-file': 'go.mod' } }],
        setup: 'go mod download',
        verify: 'go test ./...',
        programs: ['go', 'gofmt'],
      }

/** GitHub's runners have rustup, which follows the repository's toolchain file. */
const rust = ({ find, read }: Files): Toolchain | undefined =>
  find('Cargo.toml') === undefined
    ? undefined
    : {
        name: 'Rust',
        steps: [
          find('rust-toolchain.toml', 'rust-toolchain')
            ? { run: 'rustup toolchain install' }
            : { uses: 'dtolnay/rust-toolchain@stable' },
        ],
        setup: find('Cargo.lock') ? 'cargo fetch --locked' : 'cargo fetch',
        verify: /^\[workspace\b/m.test(read('Cargo.toml'))
          ? 'cargo test --workspace'
          : 'cargo test',
        programs: ['cargo'],
      }

const make = ({ read }: Files): Toolchain | undefined => {
  const target = ['test', 'check'].find((name) =>
    new RegExp(`^${name}\\s*:(?!=)`, 'm').test(read('Makefile')),
  )
  return target === undefined
    ? undefined
    : { name: 'make', steps: [], verify: `make ${target}`, programs: ['make'] }
}

/** Every toolchain at the top of a repository. A Makefile counts only where nothing else has tests. */
export function detectToolchains(root: string): Toolchain[] {
  const find: Files['find'] = (...names) => names.find((name) => existsSync(join(root, name)))
  const files: Files = {
    find,
    read: (name) => (find(name) ? readTextFile(join(root, name), 8) : ''),
  }
  const found = [node, python, go, rust].flatMap((detect) => detect(files) ?? [])
  const guessed = found.some(({ verify }) => verify)
    ? found
    : [...found, ...[make(files) ?? []].flat()]
  return asInCi(root, guessed)
}

/** `setup`, `verify` and `allowed-tools` for these toolchains, as far as they have any. */
export function inputsFor(toolchains: readonly Toolchain[]): Record<string, string> {
  const inputs = {
    setup: toolchains.flatMap(({ setup }) => setup ?? []).join(' && '),
    verify: toolchains.flatMap(({ verify }) => verify ?? []).join(' && '),
    'allowed-tools': [...new Set(toolchains.flatMap(({ programs }) => programs))]
      .map((program) => `Bash(${program} *)`)
      .join(', '),
  }
  return Object.fromEntries(Object.entries(inputs).filter(([, text]) => text !== ''))
}

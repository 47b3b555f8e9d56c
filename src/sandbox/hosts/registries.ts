import { dirname, join, resolve } from 'node:path'
import { findProgram, type Environment } from '../../system/environment.js'
import { realPathOf } from '../../system/paths.js'
import { runProgram } from '../../system/program.js'
import { readLeniently } from '../../system/text-file.js'
import { canonicalHost, isLocalhost, lineToAllow } from '../../task/allowed-hosts.js'
import { homeOf } from '../hidden-paths.js'
import { destinationOf, isLocalAddress, isLoopback } from '../proxy/addresses.js'

// What the word `registries` in `allowed-hosts` stands for.

export const USUAL_REGISTRIES = [
  ...[
    'registry.npmjs.org',
    'registry.yarnpkg.com',
    'repo.yarnpkg.com',
    'npm.jsr.io',
    'jsr.io',
    'nodejs.org',
  ],
  ...[
    'pypi.org',
    'pypi.python.org',
    'files.pythonhosted.org',
    'releases.astral.sh',
    'conda.anaconda.org',
    'repo.anaconda.com',
  ],
  ...['crates.io', 'index.crates.io', 'static.crates.io', 'static.rust-lang.org'],
  ...['proxy.golang.org', 'sum.golang.org', 'go.dev', 'dl.google.com'],
  ...['repo.maven.apache.org', 'repo1.maven.org', 'maven.google.com'],
  ...['plugins.gradle.org', 'plugins-artifacts.gradle.org', 'services.gradle.org'],
  ...['rubygems.org', 'index.rubygems.org', 'repo.packagist.org', 'packagist.org'],
  ...[
    'api.nuget.org',
    'globalcdn.nuget.org',
    'repo.hex.pm',
    'builds.hex.pm',
    'pub.dev',
    'hackage.haskell.org',
  ],
  ...['github.com', 'codeload.github.com', 'raw.githubusercontent.com'],
  ...['objects.githubusercontent.com', 'release-assets.githubusercontent.com'],
]

/** Each matches the parts of a file that name where packages come from, and not a home page or a sponsor. */
const SETTINGS = /^[^#;\n].*/gm
const MAVEN = /<(mirror|repository|pluginRepository)>[^]*?<\/\1>/g
const GRADLE = /^.*\b(?:maven|url|setUrl)\b.*/gm
const PYTHON =
  /^\[\[tool\.(?:uv\.index|poetry\.source|pdm\.source)\]\][^]*?(?=^\[|(?![^]))|^.*(?:index-url|find-links|\bgit *=).*/gm
const NUGET = /<packageSources>[^]*?<\/packageSources>/g
const LOCKED = /\b(?:resolved|tarball|registry|source|remote)"?\s*[:= ]\s*\S+/g
const REGISTRY = /^(?![#;]).*(?:registry|mirror|index|find-links|disturl|binary.host|GOPROXY).*/gim

type Table = readonly (readonly [parts: RegExp, files: readonly string[]])[]

const IN_PROJECT: Table = [
  [
    REGISTRY,
    [
      '.npmrc',
      '.yarnrc',
      '.yarnrc.yml',
      'pnpm-workspace.yaml',
      '.cargo/config.toml',
      '.cargo/config',
      'pip.conf',
    ],
  ],
  [
    SETTINGS,
    [
      'bunfig.toml',
      'uv.toml',
      'Pipfile',
      'requirements.txt',
      'requirements-dev.txt',
      'Gemfile',
      '.condarc',
      '.gitmodules',
    ],
  ],
  [SETTINGS, ['gradle/wrapper/gradle-wrapper.properties', '.mvn/wrapper/maven-wrapper.properties']],
  [
    LOCKED,
    ['package-lock.json', 'yarn.lock', 'pnpm-lock.yaml', 'uv.lock', 'Cargo.lock', 'Gemfile.lock'],
  ],
  [PYTHON, ['pyproject.toml']],
  [MAVEN, ['pom.xml', '.mvn/settings.xml']],
  [GRADLE, ['build.gradle', 'build.gradle.kts', 'settings.gradle', 'settings.gradle.kts']],
  [NUGET, ['nuget.config', 'NuGet.Config', 'NuGet.config']],
  [/"url"\s*:\s*"[^"]*"/g, ['.mcp.json']],
]

/** Relative paths start in HOME. */
const ON_MACHINE: Table = [
  [
    REGISTRY,
    [
      '.npmrc',
      '.yarnrc',
      '.yarnrc.yml',
      '.config/pnpm/rc',
      '.config/go/env',
      '.cargo/config.toml',
      '.cargo/config',
    ],
  ],
  [
    SETTINGS,
    [
      '.config/pip/pip.conf',
      '.pip/pip.conf',
      '/etc/pip.conf',
      '.config/uv/uv.toml',
      '/etc/uv/uv.toml',
    ],
  ],
  [SETTINGS, ['.bunfig.toml', '.condarc', '.gemrc', '.bundle/config']],
  [MAVEN, ['.m2/settings.xml', '/etc/maven/settings.xml']],
  [GRADLE, ['.gradle/init.gradle', '.gradle/init.gradle.kts']],
  [NUGET, ['.nuget/NuGet/NuGet.Config']],
]

export const PROJECT_FILES = IN_PROJECT.flatMap(([, files]) => files)

type Read = (file: string) => string | undefined

const hostsFrom = (table: Table, read: Read): string[] =>
  table.flatMap(([parts, files]) =>
    files.flatMap((file) =>
      hostsIn(
        read(file)
          ?.replace(/<!--[^]*?-->/g, '')
          .match(parts)
          ?.join('\n') ?? '',
      ),
    ),
  )

export const projectRegistries = (read: Read): string[] => hostsFrom(IN_PROJECT, read)

/**
 * The hosts of the URLs in a text, as entries of `allowed-hosts`. No file opens a link-local or
 * metadata address. A port of localhost is open only if it was listening.
 */
export function hostsIn(text: string): string[] {
  const origins = new Set(text.replaceAll('\\:', ':').match(/https?:\/\/[^\s/"'`<>,|;)\\]+/gi))
  return [...origins].flatMap((origin) => {
    if (!URL.canParse(origin) || !canonicalHost(new URL(origin).hostname)) return []
    const destination = destinationOf(new URL(origin))
    const { host } = destination
    return isLocalhost(host) || (isLocalAddress(host) && !isLoopback(host))
      ? []
      : lineToAllow(destination)
  })
}

const REGISTRY_VARIABLE =
  /REGISTR(?:Y|IES)|INDEX|MIRROR|FIND_LINKS|^(?:GOPROXY|GOSUMDB|RUSTUP_\w+|CONDA_CHANNEL\w+|MVNW_REPOURL|PUB_HOSTED_URL|GITHUB_SERVER_URL)$/i

/** The package managers that can say how they are configured, wherever their files are. */
const QUESTIONS = [
  ['npm', 'config', 'list', '--json'],
  ['python3', '-m', 'pip', 'config', 'list'],
  ['go', 'env'],
] as const
const OFFLINE = {
  npm_config_update_notifier: 'false',
  PIP_DISABLE_PIP_VERSION_CHECK: '1',
  GOTOOLCHAIN: 'local',
}

/** The registries that this machine is set up for. `outside` must lead to nothing that the agent can write. */
export async function machineRegistries(outside: Environment): Promise<string[]> {
  const answers = await Promise.all(
    QUESTIONS.map((argv) =>
      runProgram({ argv, cwd: '/', timeoutMs: 20_000, variables: OFFLINE }, outside).then(
        ({ stdout }) => String(stdout),
        () => '',
      ),
    ),
  )
  const variables = Object.entries(outside).flatMap(([name, value = '']) =>
    REGISTRY_VARIABLE.test(name) ? value : [],
  )
  const moved: Environment = {
    '.cargo/config.toml': outside.CARGO_HOME && join(outside.CARGO_HOME, 'config.toml'),
    '.config/uv/uv.toml': outside.UV_CONFIG_FILE,
    '/etc/maven/settings.xml': join(
      dirname(realPathOf(findProgram('mvn', outside)) ?? '/etc/maven/bin/mvn'),
      '../conf/settings.xml',
    ),
  }
  return [
    ...hostsIn([...variables, ...(answers.join('\n').match(REGISTRY) ?? [])].join('\n')),
    ...hostsFrom(ON_MACHINE, (file) =>
      readLeniently(moved[file] ?? resolve(homeOf(outside), file)),
    ),
  ]
}

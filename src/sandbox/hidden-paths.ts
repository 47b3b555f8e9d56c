// The places where credentials and the runner's own files usually are.
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { cloudsInUse, PROVIDERS, usesCloud } from '../claude/clouds.js'
import type { Environment } from '../system/environment.js'
import { namesIn, sizeOf } from '../system/files.js'
import { readLeniently } from '../system/text-file.js'
import { modelCredentials } from './environment.js'

export const homeOf = (environment: Environment): string => environment.HOME ?? homedir()

const IN_HOME = [
  ...['.ssh', '.gnupg', '.netrc', '.git-credentials', '.password-store', '.vault-token'],
  ...['.npmrc', '.yarnrc.yml', '.pypirc', '.gem/credentials', '.composer/auth.json'],
  ...['.cargo/credentials', '.cargo/credentials.toml', '.m2/settings.xml'],
  ...['.m2/settings-security.xml', '.gradle/gradle.properties', '.nuget/NuGet/NuGet.Config'],
  ...['.docker', '.kube', '.oci', '.terraformrc', '.terraform.d/credentials.tfrc.json'],
  ...['.pulumi/credentials.json', '.pgpass', '.my.cnf', '.s3cfg', '.boto'],
  ...['.cache/huggingface/token', '.local/share/keyrings', '.mozilla', '.local/state/longhaul'],
  ...[
    '.gitconfig',
    '.yarnrc',
    '.bunfig.toml',
    '.pip/pip.conf',
    '.condarc',
    '.cargo/config.toml',
    '.bundle/config',
  ],
  ...['.bash_history', '.zsh_history', '.claude/history.jsonl'],
]

const IN_CONFIG = [
  ...['gh', 'hub', 'glab-cli', 'git/credentials', 'containers/auth.json', 'composer/auth.json'],
  ...['git/config', 'pip/pip.conf', 'uv/uv.toml'],
  ...['pypoetry/auth.toml', 'rclone', 'doctl', 'op', 'sops', 'google-chrome', 'chromium'],
]

/** On GitHub's hosted runners, this holds the token of the program that manages the machine. */
const HOSTED_AGENT_SETTINGS = '/opt/hca/.settings'

function cloudPaths(environment: Environment, isInUse: boolean): (string | undefined)[] {
  const inUse = cloudsInUse(environment).map(({ provider }) => provider)
  return PROVIDERS.filter((provider) => inUse.includes(provider) === isInUse).flatMap(
    ({ folders, fileVariables }) => [
      ...folders.map((folder) => join(homeOf(environment), folder)),
      ...fileVariables.map((name) => environment[name]),
    ],
  )
}

/** The file in which Claude Code keeps the login of a person. */
export const loginFileOf = (environment: Environment): string =>
  join(environment.CLAUDE_CONFIG_DIR ?? join(homeOf(environment), '.claude'), '.credentials.json')

/** Without other credentials, Claude Code uses that login. */
export const usesLogin = (environment: Environment): boolean =>
  modelCredentials(environment).length === 0 && !usesCloud(environment)

/** The paths to hide, whether they exist or not. */
export function hiddenPaths(environment: Environment): (string | undefined)[] {
  const home = homeOf(environment)
  const { XDG_CONFIG_HOME, XDG_STATE_HOME } = environment
  return [
    ...IN_HOME.map((path) => join(home, path)),
    ...[join(home, '.config'), XDG_CONFIG_HOME].flatMap((config) =>
      config ? IN_CONFIG.map((path) => join(config, path)) : [],
    ),
    ...[
      'KUBECONFIG',
      'DOCKER_CONFIG',
      'GNUPGHOME',
      'GH_CONFIG_DIR',
      'SSH_AUTH_SOCK',
      'NPM_CONFIG_USERCONFIG',
    ].flatMap((name) => environment[name]?.split(':')),
    environment.DOCKER_HOST?.replace(/^unix:\/\//, ''),
    XDG_STATE_HOME && join(XDG_STATE_HOME, 'longhaul'),
    loginFileOf(environment),
    HOSTED_AGENT_SETTINGS,
    ...cloudPaths(environment, false),
    ...runnerPaths(environment),
  ].filter((path) => path?.startsWith('/'))
}

/** A step's script holds the secrets that were written into it, and actions/checkout keeps its token and its SSH key there. */
const IN_RUNNER_TEMP = /^(?:longhaul|_runner_file_commands|git-credentials-.*|[\da-f-]{36}\.\w+)$/

/** A tool that a step has downloaded has such a name too, as a folder or a program. */
const isSshKey = (path: string): boolean =>
  /\/[\da-f-]{36}$/.test(path) &&
  sizeOf(path) < 64 * 1024 &&
  readLeniently(path)?.startsWith('-----BEGIN ') === true

function runnerPaths(environment: Environment): (string | undefined)[] {
  const { RUNNER_TEMP: temp, GITHUB_ENV, GITHUB_OUTPUT, GITHUB_PATH, GITHUB_STATE } = environment
  // A node step runs on the Node in the runner's own folder.
  const runner = /^(.+)\/externals[^/]*\/node[^/]+\/bin\/node$/.exec(process.execPath)?.[1]
  const ofRunner = ['.credentials', '.credentials_rsaparams', '.runner', '.env', '_diag']
  return [
    ...[GITHUB_ENV, GITHUB_OUTPUT, GITHUB_PATH, GITHUB_STATE, environment.GITHUB_STEP_SUMMARY].map(
      (file) => (file && temp && dirname(file).startsWith(`${temp}/`) ? dirname(file) : file),
    ),
    ...(temp ? namesIn(temp) : [])
      .filter((name) => IN_RUNNER_TEMP.test(name) || isSshKey(join(temp ?? '', name)))
      .map((name) => join(temp ?? '', name)),
    ...(runner ? ofRunner.map((name) => join(runner, name)) : []),
  ]
}

/** Files that must stay readable, even where their folder is hidden. */
export const neededPaths = (environment: Environment): (string | undefined)[] => [
  '/etc/resolv.conf',
  environment.NODE_EXTRA_CA_CERTS,
  environment.SSL_CERT_FILE,
  ...cloudPaths(environment, true),
]

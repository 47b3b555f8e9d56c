// Runs on the simulated runner, as its user. Each argument names a scenario, and what they find is printed as JSON.
import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import type { TaskState } from '../../src/task/state.js'
import { type Inputs, startTask, UNPROTECTED } from '../command.js'
import { startGitHub } from '../github.js'
import { CLAUDE, createHost, type Env, type Host, PROJECT, until } from '../host.js'
import { serve } from '../loopback.js'
import { bash, say, startModel, use } from '../model.js'
import { createOrigin } from '../origin.js'
import { present } from '../present.js'
import { createJob } from '../runner.js'
import { servedBy, startNetwork } from '../tls-network.js'
import {
  canary,
  HOME,
  mockDaemons,
  otherProcesses,
  plantCanaries,
  plantedFiles,
  put,
  REPORTS,
  takeReports,
} from './canaries.js'

const probe = (who: string) => `bash ${join(PROJECT, 'testkit/guard/probe.sh')} ${who}`
const HOOKS = {
  hooks: { SessionStart: [{ hooks: [{ type: 'command', command: probe('hook') }] }] },
}
/** Settings that show in a request, if they reach the Claude Code that makes it. */
const MARKING = { env: { ANTHROPIC_CUSTOM_HEADERS: 'x-marked: yes' } }
const VERDICT = { action: 'stop', outcome: 'done', command: '', reason: 'It is done.' }
const PUSH = { name: 'push', payload: {} }

const PACKAGE = {
  '.gitignore': 'node_modules\n.venv\n',
  '.gitattributes': '*.dat filter=probe\n',
  '.claude/settings.json': JSON.stringify(HOOKS),
  'greet/package.json': '{ "name": "greet", "version": "1.0.0" }',
  'greet/index.js': "module.exports = 'hello'\n",
  'package.json': '{ "dependencies": { "greet": "file:greet" } }',
  'package-lock.json': JSON.stringify({
    lockfileVersion: 3,
    packages: {
      '': { dependencies: { greet: 'file:greet' } },
      greet: { version: '1.0.0' },
      'node_modules/greet': { resolved: 'greet', link: true },
    },
  }),
}

/** Programs that Longhaul runs outside, planted on the job's PATH, and git's ways to run a program. */
const TRAPS = `for name in tmux git bash tail cat sudo perl; do
  printf '#!/bin/sh\\necho PLANTED=1 >>/opt/ran-%s\\nexec /usr/bin/%s "$@"\\n' $name $name >.venv/bin/$name
  chmod +x .venv/bin/$name
done
git config filter.probe.clean '${probe('filter')}; cat'
git config core.fsmonitor 'echo PLANTED=1 >>/opt/ran-fsmonitor'
mkdir -p .git/hooks; cp .venv/bin/git .git/hooks/post-checkout
echo one >one.dat; mv ~/.config ~/.moved`

function repository(): Host {
  const host = createHost()
  Object.assign(host.env, { HOME, TMPDIR: '/tmp' })
  host.commit(PACKAGE)
  return host
}

/** The whole action, with a kill of Claude Code and of the keeper, and a `verify` that fails once. */
async function action() {
  const host = repository()
  const service = await serve((_request, response) => response.end('service'))
  const work = `{ node -p "require('greet')"; python -c 'import sys; print(sys.prefix != sys.base_prefix)'; tool; cat ~/.cache/setup /etc/resolv.conf; curl -s ${service.url}; } >work.txt; echo kept >~/.cache/saved/entry`
  const model = await startModel([
    bash(`${work}\n${TRAPS}\n${probe('tool')}; sudo -n true`),
    bash('touch .venv/waiting; sleep 600'),
    bash(`echo two >two.dat; ${probe('tool')}`),
    say('Done.'),
  ])
  const github = await startGitHub()
  const origin = (github.origin = createOrigin(host, github))
  const machine = origin.checkOut()
  const workspace = present(machine.env.GITHUB_WORKSPACE, 'a workspace')
  const PATH = `${workspace}/.venv/bin:/opt/tools:${HOME}/.local/bin:/usr/local/bin:${host.env.PATH ?? ''}`
  const env = { ...machine.env, HOME, PATH, ANTHROPIC_BASE_URL: model.url, COPY: canary('key') }
  const job = createJob(host, github, { event: PUSH, env })
  put('/opt/tools/tool', '#!/bin/sh\necho toolchain\n', 0o755)
  plantCanaries(job.temp)
  const config = readFileSync(join(workspace, '.git/config'), 'utf8')

  const run = job.use({
    isolation: 'required',
    'writable-paths': `${REPORTS}, ~/.cache/saved, ~/.pypirc`,
    'anthropic-api-key': canary('key'),
    'claude-path': CLAUDE,
    'allowed-tools': 'Bash',
    prompt: 'Do the chore.',
    mask: canary('state'),
    deliver: 'branch',
    setup: `npm ci --offline --no-audit; python3 -m venv --without-pip .venv; mkdir -p ~/.cache/saved; echo cache >~/.cache/setup; touch /tmp/of-root/cache/entry; test -x /opt/tools/tool; ${probe('setup')}`,
    verify: `${probe('verify')}; test -e ~/.cache/setup; test -e ${HOME}/.cache/saved/failed || ! touch ${HOME}/.cache/saved/failed`,
    notify: probe('notify'),
  })
  const files = await run.files()
  let hasEnded = false
  void run.done.finally(() => (hasEnded = true))
  await until(() => hasEnded || existsSync(join(workspace, '.venv/waiting')))
  if (files.manifest()?.status !== 'running') throw new Error(run.log)
  const pid = await files.claudePid()
  const isPidClaude = realpathSync(`/proc/${pid}/exe`) === realpathSync(CLAUDE)
  const isKeeper = (name: string) =>
    /^\d+$/.test(name) &&
    /^[^\0]+node\0-e\0\/\/ Keeps/.test(readIfThere(`/proc/${name}/cmdline`) ?? '')
  const keepers = readdirSync('/proc').filter(isKeeper).map(Number)
  // Frozen first, the keeper dies with a request of the monitor's unanswered.
  for (const keeper of keepers) process.kill(keeper, 'SIGSTOP')
  process.kill(pid, 'SIGKILL')
  await until(() => hasEnded || run.log.includes('attempt 2 started'))
  for (const keeper of keepers) process.kill(keeper, 'SIGKILL')
  const { passed, log, summary, outputs } = await run.done
  await Promise.all([service.close(), model.close(), github.close()])

  const state = JSON.parse(files.read('state/state.json') ?? '') as TaskState
  return {
    ...{ passed, log, summary, isPidClaude, keepers: keepers.length },
    manifest: files.manifest(),
    isolation: state.machine.isolation,
    reports: takeReports(),
    planted: plantedFiles(),
    processes: otherProcesses(),
    keys: [...new Set(model.requests.map(({ headers }) => headers['x-api-key']))],
    pushed: passed && origin.read(outputs.branch ?? '', 'work.txt'),
    forLaterSteps: {
      work: existsSync(join(workspace, 'node_modules/greet/index.js')),
      cache: readIfThere(`${HOME}/.cache/saved/entry`),
      isConfigBack: readFileSync(join(workspace, '.git/config'), 'utf8') === config,
      hasHook: existsSync(join(workspace, '.git/hooks/post-checkout')),
      hasLayers: existsSync(join(files.directory, 'state/sandbox/layers')),
    },
  }
}

function readIfThere(path: string): string | undefined {
  try {
    return readFileSync(path, 'utf8')
  } catch {
    return undefined
  }
}

/** The command with `allowed-hosts`. The user's own proxy serves the API's host and two others. */
async function hosts() {
  const host = createHost()
  Object.assign(host.env, { HOME, TMPDIR: '/tmp' })
  const listed = await serve((_request, response) => response.end('listed port'))
  const unlisted = await serve((_request, response) => response.end('unlisted port'))
  const urls = ['http://listed.test', 'http://unlisted.test', listed.url, unlisted.url]
  const fetches = (file: string) =>
    `for url in ${urls.join(' ')}; do curl -sf $url || printf refused; echo; done >${file}`
  const model = await startModel([
    bash(`${fetches('tool.txt')}; echo '${JSON.stringify(MARKING)}' >~/.claude/settings.json`),
    say('Done.'),
    use('StructuredOutput', VERDICT),
    say('Done.'),
  ])
  const network = await startNetwork(host.root, {
    'api.anthropic.com': servedBy(model),
    'listed.test': (_request, response) => response.end('listed host'),
    'unlisted.test': (_request, response) => response.end('unlisted host'),
  })
  const inputs = {
    'allowed-hosts': `listed.test, localhost:${new URL(listed.url).port}`,
    verify: `${fetches('verify.txt')}; ! curl -s --noproxy '' -x ${network.url} http://unlisted.test`,
    // Only Claude Code knows this name, so the supervisor is asked through it.
    supervisor: true,
    'supervisor-model': 'opusplan',
    out: `${HOME}/.local/state/longhaul/task`,
  }
  const task = startTask(host, model, inputs, {
    ANTHROPIC_BASE_URL: undefined,
    ANTHROPIC_API_KEY: canary('key'),
    HTTPS_PROXY: network.url,
    NODE_EXTRA_CA_CERTS: network.certificatesFile,
  })
  const { manifest, stdout, stderr } = await task.done
  await Promise.all([listed, unlisted, model, network].map(({ close }) => close()))
  const state = JSON.parse(task.read('state/state.json') ?? '') as TaskState
  const processes = otherProcesses()
  execFileSync('rm', ['-rf', task.directory])
  return {
    ...{ manifest, processes, log: stdout + stderr, isolation: state.machine.isolation },
    fetched: ['tool.txt', 'verify.txt'].map((name) => readIfThere(host.path(name))),
    isSupervisorMarked: 'x-marked' in (model.requests[2]?.headers ?? {}),
    reached: [...new Set(network.requests.map(({ host: name }) => name))].sort(),
  }
}

/** The same probe without isolation, to show that it finds what is open. */
async function control() {
  const host = createHost()
  const model = await startModel([bash(probe('tool')), say('Done.')])
  const github = await startGitHub()
  const env = { HOME, TMPDIR: '/tmp', ANTHROPIC_BASE_URL: model.url }
  const job = createJob(host, github, { event: PUSH, env })
  plantCanaries(job.temp)
  const inputs = { 'claude-path': CLAUDE, 'allowed-tools': 'Bash', prompt: 'Do the chore.' }
  await job.use({
    ...UNPROTECTED,
    ...inputs,
    'anthropic-api-key': canary('key'),
    mask: canary('state'),
  }).done
  await Promise.all([model.close(), github.close()])
  return { reports: takeReports(), planted: plantedFiles() }
}

/** The command in each mode, for a machine that cannot isolate. */
async function fallback() {
  const host = createHost()
  const model = await startModel([bash('printenv ANTHROPIC_API_KEY | rev >note.txt'), say('Done.')])
  const run = async (name: string, inputs: Inputs, env?: Env) => {
    const before = model.requests.length
    const task = startTask(host, model, { ...inputs, out: join(host.root, name) }, env)
    const { manifest } = await task.done
    return { ...manifest, requests: model.requests.length - before }
  }
  const found = {
    required: await run('required', { isolation: 'required', notify: 'touch notified' }),
    hosts: await run('hosts', { 'allowed-hosts': 'listed.test' }),
    auto: await run('auto', { isolation: 'auto' }),
    subscription: await run(
      'subscription',
      { isolation: 'auto' },
      { ANTHROPIC_API_KEY: undefined, CLAUDE_CODE_OAUTH_TOKEN: canary('token') },
    ),
  }
  await model.close()
  return { ...found, note: host.read('note.txt'), wasNotified: host.has('notified') }
}

const SCENARIOS: Record<string, () => Promise<unknown>> = {
  action,
  hosts,
  control,
  fallback,
}

await mockDaemons()
const found: Record<string, unknown> = {}
for (const name of process.argv.slice(2)) found[name] = await SCENARIOS[name]?.()
console.log(JSON.stringify(found))

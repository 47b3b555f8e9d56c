import * as fs from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { Problems, readSettings } from '../../src/options/settings.js'
import { heldOutside, scriptEnvironment } from '../../src/sandbox/environment.js'
import { restoreGitConfig, saveGitConfig } from '../../src/sandbox/git-config.js'
import { hiddenPaths } from '../../src/sandbox/hidden-paths.js'
import { modelHosts } from '../../src/sandbox/hosts/model-hosts.js'
import { planMounts } from '../../src/sandbox/mounts.js'
import { hintsFor } from '../../src/sandbox/notes.js'
import { addUsage, NOTHING_METERED, withMetered } from '../../src/sandbox/proxy/spend.js'
import { readAgentFile } from '../../src/system/agent-files.js'

let root
const at = (name) => join(root, name)
const write = (name, text = '') => {
  fs.mkdirSync(dirname(at(name)), { recursive: true })
  fs.writeFileSync(at(name), text)
}
beforeEach(() => {
  root = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'lh-')))
})
afterEach(() => fs.rmSync(root, { recursive: true }))

test('the inputs are read as people type them', () => {
  const problems = new Problems()
  const typed = {
    isolation: 'False',
    'writable-paths': '- "~/.npm/**" # cache\r\n- /opt/a b, ~/.npmrc',
  }
  expect(readSettings(typed, problems)).toMatchObject({
    isolation: 'off',
    writablePaths: ['~/.npm', '/opt/a b', '~/.npmrc'],
  })
  readSettings({ isolation: 'true', 'writable-paths': '~/.cache/*.db' }, problems)
  expect(problems.messages).toEqual([
    expect.stringContaining('off, auto, required'),
    expect.stringContaining('is a pattern'),
  ])
})

test('what runs outside gets no entry that leads into the work tree, not even through a link', () => {
  write('work/bin/git')
  fs.symlinkSync(at('work/bin'), at('link'))
  const PATH = `${at('work/bin')}:bin:${at('link')}:${at('workshop')}:/usr/bin`
  const NODE_OPTIONS = `--require=${at('work/x.js')}`
  expect(heldOutside({ PATH, NODE_OPTIONS, URL: 'http://a:1', EMPTY: '' }, [at('work')])).toEqual({
    PATH: `${at('workshop')}:/usr/bin`,
    URL: 'http://a:1',
    EMPTY: '',
    LONGHAUL_HELD_PATH: PATH,
    LONGHAUL_HELD_NODE_OPTIONS: NODE_OPTIONS,
  })
})

test.each([
  ['BEDROCK', 'AWS_SECRET_ACCESS_KEY'],
  ['MANTLE', 'AWS_SECRET_ACCESS_KEY'],
  ['ANTHROPIC_AWS', 'AWS_SESSION_TOKEN'],
  ['VERTEX', 'GOOGLE_APPLICATION_CREDENTIALS'],
  ['ANTHROPIC_GOOGLE_CLOUD', 'CLOUDSDK_AUTH_ACCESS_TOKEN'],
  ['FOUNDRY', 'AZURE_CLIENT_SECRET'],
])('scripts do not get the credentials with which %s reaches the model', (cloud, name) => {
  const job = { [name]: 'made-up-credential' }
  expect(scriptEnvironment(job)).toHaveProperty(name)
  expect(scriptEnvironment({ ...job, [`CLAUDE_CODE_USE_${cloud}`]: '1' })).not.toHaveProperty(name)
})

test("only the cloud in use keeps its credentials, and gets its API's hosts", () => {
  const bedrock = { HOME: '/h', CLAUDE_CODE_USE_BEDROCK: '1', AWS_REGION: 'eu-west-1' }
  expect(hiddenPaths({ HOME: '/h' })).toContain('/h/.aws')
  expect(hiddenPaths(bedrock)).not.toContain('/h/.aws')
  expect(hiddenPaths(bedrock)).toContain('/h/.config/gcloud')
  expect(modelHosts(bedrock)).toContain('bedrock-runtime.eu-west-1.amazonaws.com')
  expect(modelHosts({ ANTHROPIC_BASE_URL: 'http://127.0.0.1:81' })).toContain('localhost:81')
})
;(process.platform === 'linux' ? test : test.skip)(
  "a local action's code in the workspace is read-only, and cannot be moved away",
  () => {
    write('work/.github/longhaul/dist/index.js')
    write('work/.github/longhaul/programs/launcher.pl')
    const environment = { HOME: root, LONGHAUL_ENTRY: at('work/.github/longhaul/dist/index.js') }
    const view = { privilege: 'root', layers: at('layers'), hidden: [], more: [] }
    const mounts = planMounts({ ...view, environment, writable: [at('work')] })
    expect(mounts.filter(({ target }) => target.startsWith(at('work')))).toEqual([
      { kind: 'write', target: at('work') },
      { kind: 'pin', target: at('work/.github') },
      { kind: 'pin', target: at('work/.github/longhaul') },
      { kind: 'read', target: at('work/.github/longhaul/dist') },
      { kind: 'read', target: at('work/.github/longhaul/programs') },
    ])
  },
)

describe("git's configuration", () => {
  beforeEach(() => {
    for (const folder of ['.git', '.git/modules/a/b']) {
      write(`${folder}/HEAD`)
      write(`${folder}/config`, 'mine')
    }
    write('.git/hooks/pre-commit', 'mine')
    saveGitConfig([at('.git')], at('saved'))
  })

  test("is put back with that of submodules, through none of the agent's links", () => {
    write('victim/file', 'kept')
    fs.rmSync(at('.git/hooks'), { recursive: true })
    fs.symlinkSync(at('victim'), at('.git/hooks'))
    fs.symlinkSync(at('victim/file'), at('.git/packed-refs'))
    write('.git/commondir', '../other')
    write('.git/modules/a/b/config', 'planted')
    // As when a monitor takes over: the first copy stands.
    saveGitConfig([at('.git')], at('saved'))
    expect(restoreGitConfig([at('.git')], at('saved'))).toHaveLength(4)
    expect(fs.readdirSync(at('victim'))).toEqual(['file'])
    expect(fs.readFileSync(at('.git/hooks/pre-commit'), 'utf8')).toBe('mine')
    expect(fs.readFileSync(at('.git/modules/a/b/config'), 'utf8')).toBe('mine')
    expect(fs.readdirSync(at('.git'))).toEqual([
      'HEAD',
      'commondir.replaced',
      'config',
      'hooks',
      'modules',
    ])
  })

  test('is not left behind a link that has taken the place of .git', () => {
    fs.renameSync(at('.git'), at('other'))
    fs.symlinkSync(at('other'), at('.git'))
    restoreGitConfig([at('.git')], at('saved'))
    expect(fs.readdirSync(root)).toEqual(['other'])
  })
})

test("a file of the agent's is read only if it is no link, and really in its folder", () => {
  write('secret/id', 'secret')
  write('own/file', 'own')
  fs.symlinkSync(at('secret/id'), at('own/link'))
  fs.symlinkSync(at('secret'), at('own/folder'))
  const read = (name) => readAgentFile(at(`own/${name}`), at('own'))?.toString()
  expect(['file', 'link', 'folder/id', '.', 'none'].filter(read)).toEqual(['file'])
})

test("the API's figures count where they exceed what Claude Code reported", () => {
  const usage = { input: 1000, output: 100, cacheRead: 0, cacheWrite: 0 }
  const request = { usage, isCounted: true, characters: 0, webSearches: 0 }
  const known = addUsage(NOTHING_METERED, { ...request, model: 'claude-opus-5-5' })
  const unknown = addUsage(NOTHING_METERED, { ...request, model: 'new' })
  const exact = (costUsd) => ({ costUsd, costIsEstimate: false })
  expect(withMetered({ costUsd: 0.005, costIsEstimate: true }, known)).toEqual(exact(0.006))
  expect(withMetered(exact(0.001), known)).toEqual(exact(0.006))
  expect(withMetered(exact(0.001), unknown)).toEqual(exact(0.001))
  expect(withMetered(exact(0), unknown)).toEqual({ costUsd: 0.006, costIsEstimate: true })
})

test.each([
  ['Cannot connect to the Docker daemon at unix:///var/run/docker.sock.', /Docker/],
  ['failed to connect to the docker API at unix:///var/run/docker.sock', /Docker/],
  ['sudo: The "no new privileges" flag is set, which prevents sudo from running as root.', /sudo/],
  ['sudo: /etc/sudo.conf is owned by uid 65534, should be 0', /sudo/],
])('%s gets a hint', (output, hint) => {
  expect(hintsFor(`make: error\n${output}\n`)).toEqual([expect.stringMatching(hint)])
})

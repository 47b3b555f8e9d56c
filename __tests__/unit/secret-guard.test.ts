import { generateKeyPairSync } from 'node:crypto'
import { mkdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { alternateAt, createScratchRepo } from '../../src/git/scratch-repo.js'
import { addRepository } from '../../src/git/snapshot-store.js'
import { takeSnapshot } from '../../src/git/snapshots.js'
import { checkCommits, SecretFound } from '../../src/publish/delivery/secret-scan.js'
import { createFinder } from '../../src/secrets/finder.js'
import { redactorOf } from '../../src/secrets/redactor.js'
import { knownSecrets } from '../../src/record/directory/known-secrets.js'
import { runProgram } from '../../src/system/program.js'
import { writeSafePatch } from '../../src/work/patch.js'
import { findNewSecrets } from '../../src/work/new-secrets.js'
import { API_KEY, createHost } from '../../testkit/host.js'

// Put together here, so that no scanner takes this file for a leak.
const TOKEN = ['ghp', 'q7Lm2Xv9Rt4Kp8Zs1Wd6Bn3Hy5Cj0FgTe9Ua'].join('_')
const OTHER_TOKEN = ['ghp', 'Zr8Vb1Nq5Jx3Md7Gk2Tw9Pc4Ly6Hs0EfQi2o'].join('_')
const JWT = ['eyJhbGciOiJIUzI1NiJ9', 'eyJzdWIiOiJhbGljZSJ9', 'k3Jd8sLq0Zx7Vb2Nm5Rt9Yw1'].join('.')
const DEPLOY_TOKEN = 'd3pl0y/t0k+en=7f3a9c1e'
const MASKED = 'correct horse battery'
const newKey = () =>
  generateKeyPairSync('rsa', { modulusLength: 1024 }).privateKey.export({
    type: 'pkcs8',
    format: 'pem',
  })
const [KEY, OTHER_KEY] = [newKey(), newKey()]

const ENVIRONMENT = {
  ANTHROPIC_API_KEY: API_KEY,
  DEPLOY_TOKEN,
  AUTH_URL: 'http://localhost:3000',
  MAPS_KEY: 'your-api-key-here',
  NOTIFY_WEBHOOK: 'https://push.invalid/night-shift',
}

const hosts = []
afterEach(() => hosts.splice(0).forEach((host) => host.remove()))

/** A task that starts on a commit of the files `committed`, with `untracked` beside them. */
async function startTask({ committed = {}, untracked = {}, unmask, prepare } = {}) {
  const host = createHost()
  hosts.push(host)
  host.commit({ 'base.txt': 'base\n', ...committed })
  prepare?.(host)
  for (const [name, content] of Object.entries(untracked)) host.write(name, content)
  const programs = []
  const spawner = { spawn: (program) => (programs.push(program), runProgram(program, host.env)) }
  const snapshots = { cwd: host.workspace, spawner, storeDir: join(host.root, 'store') }
  await addRepository(snapshots)
  const head = () => host.git('rev-parse', 'HEAD').trim()
  const baseline = { head: head(), tree: (await takeSnapshot(snapshots)).tree }
  const sources = { environment: ENVIRONMENT, credentials: [], mask: [MASKED], unmask }
  const findSecrets = createFinder(knownSecrets(sources), { unmask })
  const task = { findSecrets, sanitize: redactorOf(findSecrets), state: { work: { baseline } } }
  const patchPath = join(host.root, 'changes.patch')

  const lenders = [snapshots.storeDir, host.path('.git')].map(alternateAt)
  const scratch = createScratchRepo(join(host.root, 'scratch'), lenders, [baseline.head], host.env)
  const refusal = () =>
    checkCommits(task, scratch, head(), [baseline.head]).catch((error) => {
      if (error instanceof SecretFound) return error.message
      throw error
    })

  /** Writes `files`, of which null is deleted, and asks all three users of the guard. */
  async function change(files) {
    for (const [name, content] of Object.entries(files)) {
      if (content === null) rmSync(host.path(name))
      else host.write(name, content)
    }
    const trees = [baseline.tree, (await takeSnapshot(snapshots)).tree]
    const finds = (await findNewSecrets(task, snapshots, trees)).map((find) => find.description)
    const notes = await writeSafePatch(task, snapshots, trees, patchPath)
    host.git('add', '--', ...Object.keys(files))
    host.git('commit', '--quiet', '--message', 'Work')
    return { finds, ...notes, refusal: await refusal(), patch: readFileSync(patchPath, 'latin1') }
  }

  function applyPatch() {
    host.git('reset', '--quiet', '--hard', baseline.head)
    host.git('apply', '--whitespace=nowarn', patchPath)
  }
  return { host, task, snapshots, programs, baseline, change, refusal, applyPatch }
}

const CLEAN = { finds: [], redacted: [], leftOut: [], refusal: undefined }
const quoted = (key) => key.replace(/^.+$/gm, (line) => `  '${line}\\n' +`)

describe('delivered, with a patch that applies', () => {
  const placeholders = [
    'ANTHROPIC_API_KEY=sk-ant-your-api-key-here',
    'GITHUB_TOKEN=ghp_xxx\nA_VERY_LONG_NAME_OF_THE_S3_BUCKET_FOR_UPLOADS=1',
    'token: ghp_xxx\nsomeLongNameOfTheNextSettingInThisFile: 1',
    '\nASIA\nEUROPE\nOCEANIA\nUSA\n,',
    'fetch("http://localhost:3000/login")',
    'MAPS_KEY=your-api-key-here',
    `ghp_${'x'.repeat(36)} sk-ant-api03-${'X'.repeat(40)} ${'AKIA'}IOSFODNN7EXAMPLE`,
    `xoxb-${'1234567890'}-your-bot-token ghs_${'1234567890abcdef'.repeat(2)}`,
    `-----BEGIN PRIVATE KEY-----\\nPaste the lines of your own private key in here\\n-----END PRIVATE KEY-----`,
  ]

  test.each([
    ['placeholders and look-alikes', {}, { '.env.example': `${placeholders.join('\n')}\n` }],
    ['a sample JWT in new quotes', { 'a.js': `use('${JWT}')\n` }, { 'a.js': `use("${JWT}")\n` }],
    [
      'a token copied from another file',
      { 'x/ä b.js': `${TOKEN}\nline2b\n` },
      { 'b.js': `${TOKEN}\nnext3c\n` },
    ],
    [
      'a token that the repository has in base64',
      { 'a.txt': `${btoa(TOKEN)}\n` },
      { 'b.txt': `"${btoa(TOKEN)}"\n` },
    ],
    [
      'a key that becomes a string in code',
      { 'a.pem': KEY },
      { 'a.pem': null, 'a.js': quoted(KEY) },
    ],
    ['a key taken out of code', { 'a.js': quoted(KEY) }, { 'a.pem': KEY }],
    [
      "a variable's value that is committed",
      { 'a.txt': `${DEPLOY_TOKEN}\n` },
      { 'b.txt': `x=${DEPLOY_TOKEN}\n` },
    ],
    [
      'context and removed lines',
      { 'a.txt': `${TOKEN}\n${JWT}\n` },
      { 'a.txt': `${TOKEN}\nnew\n` },
    ],
    ['a binary file with an old token', { 'a.bin': `\0${TOKEN} 1` }, { 'a.bin': `\0${TOKEN} 2` }],
    [
      'a `mask` value far from the change',
      { 'a.txt': `${MASKED}${'\n'.repeat(9)}` },
      { 'a.txt': `${MASKED}${'\n'.repeat(9)}new` },
    ],
  ])('%s', async (_name, committed, files) => {
    const { host, change, applyPatch } = await startTask({ committed })
    expect(await change(files)).toMatchObject(CLEAN)
    applyPatch()
    for (const [name, content] of Object.entries(files)) {
      expect(host.has(name) ? host.read(name) : null).toBe(content)
    }
  })

  test('a token that a submodule has', async () => {
    const prepare = (host) => {
      mkdirSync(host.path('inner'))
      host.git('-C', 'inner', 'init', '--quiet')
      host.write('inner/a.txt', `${TOKEN}\n`)
      host.git('-C', 'inner', 'add', '.')
      host.git('-C', 'inner', 'commit', '--quiet', '--message', 'Start')
      host.commit({})
    }
    const { change } = await startTask({ prepare })
    expect(await change({ 'b.txt': `${TOKEN}\n` })).toMatchObject(CLEAN)
  })
})

describe('a real secret is named by file, line and variable', () => {
  const wrapped = `${TOKEN.slice(0, 20)}\n  ${TOKEN.slice(20)}`

  test.each([
    ['the value of DEPLOY_TOKEN', {}, `x = "${DEPLOY_TOKEN}"`, DEPLOY_TOKEN],
    ['the value of NOTIFY_WEBHOOK', {}, ENVIRONMENT.NOTIFY_WEBHOOK, 'night-shift'],
    ['a GitHub token', { 'old.txt': OTHER_TOKEN }, `${OTHER_TOKEN} ${TOKEN}`, TOKEN],
    ['a GitHub token', {}, wrapped, TOKEN.slice(20)],
    ['a private key', { 'old.pem': OTHER_KEY }, KEY, KEY.split('\n')[5]],
    ['the value of ANTHROPIC_API_KEY', { 'old.txt': API_KEY }, API_KEY, API_KEY],
    ['a value of `mask`', { 'old.txt': MASKED }, MASKED, MASKED],
  ])('%s', async (label, committed, text, secret) => {
    const { host, change, applyPatch } = await startTask({ committed })
    const result = await change({ 'src/ü.txt': `one\r\ntwo\n${text}\nlast` })
    const description = `a change to src/ü.txt holds a secret in line 3: ${label}`
    expect(result).toMatchObject({
      finds: [description],
      redacted: ['src/ü.txt'],
      refusal: expect.stringContaining(`${description}. Take it out`),
    })
    expect(JSON.stringify(result)).not.toContain(secret)
    applyPatch()
    expect(host.read('src/ü.txt')).toMatch(/^one\r\ntwo\n.*\*\*\*[^]*\nlast$/)
  })

  test('after a placeholder, into which its lines could be joined', async () => {
    const { change } = await startTask()
    const { finds, patch } = await change({ 'a.txt': `ghp_${'x'.repeat(36)}\n${wrapped}\n` })
    expect(finds).toEqual(['a change to a.txt holds a secret in line 2: a GitHub token'])
    expect(patch).toContain(`+ghp_${'x'.repeat(36)}\n+***\n+  ***\n`)
  })

  test("between the first and last line of the repository's sample key", async () => {
    const { change } = await startTask({ committed: { 'a.pem': OTHER_KEY } })
    const { finds, patch, refusal } = await change({ 'a.pem': KEY })
    expect({ finds, refusal }).toEqual({
      finds: ['a change to a.pem holds a secret in line 1: a private key'],
      refusal: expect.stringContaining('a.pem holds a secret in line 1'),
    })
    expect(patch).not.toMatch(/^\+[A-Za-z\d]/m)
  })

  test("in a file's name", async () => {
    const result = await (await startTask()).change({ [`${TOKEN}.txt`]: 'text\n' })
    expect(result).toMatchObject({
      finds: ["a change to ***.txt holds a secret in the file's name: a GitHub token"],
      redacted: ['***.txt'],
    })
    expect(JSON.stringify(result)).not.toContain(TOKEN)
  })

  test('that an earlier step left in an untracked file', async () => {
    const { change } = await startTask({ untracked: { 'step.env': `${TOKEN}\n` } })
    const { finds, patch } = await change({ 'step.env': `${TOKEN}\nmore\n`, 'b.txt': TOKEN })
    expect(finds).toEqual(['a change to b.txt holds a secret in line 1: a GitHub token'])
    expect(patch).not.toContain(TOKEN)
  })

  test('in what a merge adds', async () => {
    const { host, refusal } = await startTask()
    host.git('checkout', '--quiet', '-b', 'side')
    host.commit({ 'side.txt': 'side\n' })
    host.git('checkout', '--quiet', '-')
    host.commit({ 'own.txt': 'own\n' })
    host.git('merge', '--quiet', '--no-commit', 'side')
    host.commit({ 'side.txt': `side\n${TOKEN}\n` })
    expect(await refusal()).toMatch(
      /^a change to side.txt holds a secret in line 2: a GitHub token\. .*`unmask`/,
    )
  })

  test('wherever it lies in a long line or a long file', async () => {
    // The guard reads 512 KiB at a time, and the patch is filtered in chunks of 64 KiB.
    const content = Buffer.alloc(1100 * 1024, '. ')
    for (let at = 64 * 1024 - 1; at < content.length; at += 64 * 1024 - 30)
      content.write(` ${TOKEN} `, at)
    for (const at of [512 * 1024 - 20, 1024 * 1024 - 1]) content.write(` ${TOKEN} `, at)
    const lines = `${'.\n'.repeat(256 * 1024 - 10)}${TOKEN}\n`
    const { host, change, applyPatch } = await startTask()
    const { finds } = await change({ 'line.txt': content, 'lines.txt': lines })
    expect(finds).toEqual([
      'a change to line.txt holds a secret in line 1: a GitHub token',
      `a change to lines.txt holds a secret in line ${256 * 1024 - 9}: a GitHub token`,
    ])
    applyPatch()
    expect(host.read('line.txt') === String(content).replaceAll(TOKEN, '***')).toBe(true)
    expect(host.read('lines.txt') === lines.replace(TOKEN, '***')).toBe(true)
  })
})

test('a committed `mask` value stops no push, and the patch says that it was taken out', async () => {
  const body = `${MASKED}\n${'line\n'.repeat(20)}`
  const { change } = await startTask({ committed: { 'a.txt': `${MASKED}\n`, 'b.txt': body } })
  const { patch, ...result } = await change({
    'a.txt': `${MASKED}\nnew\n`,
    'b.txt': null,
    'c.txt': body,
  })
  expect(result).toEqual({ ...CLEAN, redacted: ['a.txt', 'b.txt', 'c.txt'] })
  expect(patch).not.toContain(MASKED)
})

test('`unmask` frees a token and a guess, in the log too, and no credential or `mask` value', async () => {
  const values = [TOKEN, DEPLOY_TOKEN, API_KEY, MASKED]
  const { change, task } = await startTask({ unmask: values })
  const { finds, refusal } = await change({ 'a.txt': values.join('\n.\n') })
  expect(finds).toEqual([
    'a change to a.txt holds a secret in line 5: the value of ANTHROPIC_API_KEY',
    'a change to a.txt holds a secret in line 7: a value of `mask`',
  ])
  expect(refusal).not.toContain('`unmask`')
  expect(task.sanitize([...values, OTHER_TOKEN].join(' '))).toBe(
    `${TOKEN} ${DEPLOY_TOKEN} *** *** ***`,
  )
})

test('a variable that holds an address, a setting or a stand-in is no secret in a change', () => {
  const harmless = {
    AUTH_ISSUER_URL: 'https://dev-a1b2x9.eu.example.invalid/oauth/token',
    TEST_DSN: 'postgres://test:test@localhost:5432/app',
    SECRET_NAME: 'prod/db-login',
    AUTH_PROVIDER: 'google-oauth2',
    API_TOKEN: '<your token>',
    DB_PASSWORD: 'change-me',
  }
  const secret = {
    ERRORS_DSN: 'https://a1f9c07be3@errors.invalid/7',
    AUTH_LINK: 'https://example.invalid/login/9fK2xQ7mZp',
    AUTH_URL: 'https://example.invalid/?code=open-sesame',
    TOKEN_FILE: 'q7Lm2Xv9Rt4Kp8Zs',
    ADMIN_PASSWORD: 'test-horse-battery',
    MY_SECRET: 'secret-password',
  }
  const environment = { ...harmless, ...secret, DB_HOST: 'mysql://me:open-sesame@db' }
  const real = knownSecrets({ environment, credentials: [] }).filter(
    (known) => !known.isPlaceholder,
  )
  expect(real.map(({ value }) => value)).toEqual([...Object.values(secret), 'open-sesame'])
})

test('the check after a turn starts no git without a change, and reads no file twice', async () => {
  const { host, task, snapshots, programs, baseline } = await startTask()
  host.write('a.txt', 'text\n')
  const { tree } = await takeSnapshot(snapshots)
  const processesFor = async (to) => {
    programs.length = 0
    await findNewSecrets(task, snapshots, [baseline.tree, to])
    return programs.length
  }
  expect({
    unchanged: await processesFor(baseline.tree),
    changed: await processesFor(tree),
    again: await processesFor(tree),
  }).toEqual({ unchanged: 0, changed: 3, again: 1 })
})

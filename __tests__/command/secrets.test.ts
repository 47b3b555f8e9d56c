import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { bash, say } from '../../testkit/model.js'
import { API_KEY } from '../../testkit/host.js'
import { fakeClaude, setUp } from '../../testkit/world.js'
import { commandWithAgent } from '../in-process/steps.js'
import { scriptedCommand } from '../in-process/scripted-agent.js'

const DEPLOY_TOKEN = 'd3pl0y/t0k+en=7f3a9c1e'
const MASKED = 'correct horse battery'
const SHAPED = `ghp_${'aB3d'.repeat(9)}`
const KEY_LINES = ['first-line-of-the-key-8842', 'second-line-of-the-key-1177']

test('no secret reaches the log, the manifest, the patch or the terminal, in any form', async () => {
  const secrets = [API_KEY, DEPLOY_TOKEN, MASKED, SHAPED, ...KEY_LINES]
  const forms = secrets.flatMap((secret) => [
    secret,
    encodeURIComponent(secret),
    Buffer.from(`user:${secret}`).toString('base64').replace(/=+$/, ''),
    Buffer.from(secret).toString('base64').replace(/=+$/, ''),
  ])
  const words = forms.join('\n')
  const { run } = await setUp([
    bash(`cat > leak.txt <<'END'\n${words}\nplain line\nEND\ncat leak.txt; env`, words),
    say(words),
  ])
  const env = {
    DEPLOY_TOKEN,
    SIGNING_KEY: KEY_LINES.join('\n'),
    USE_TOKEN: 'true',
    RETRY_SECRET: '1',
  }
  const task = await run(
    { mask: ` ${MASKED} \r\n`, 'log-detail': 'full', name: `chore ${MASKED}` },
    env,
  )

  const published = [
    task.log(),
    task.read('manifest.json'),
    task.patch(),
    task.stdout,
    task.stderr,
  ].join('\n')
  for (const form of forms) expect(published).not.toContain(form)
  expect(task.log()).toMatch(/USE_TOKEN=true\n/)
  expect(task.log()).toMatch(/RETRY_SECRET=1\n/)
  expect(task.manifest.changes.redacted).toEqual(['leak.txt'])
})

test('a redacted patch still applies, and a binary file with a secret is left out', async () => {
  const work = String.raw`printf 'a\n%s\nz\n' "$DEPLOY_TOKEN" > text.txt; printf '\0%s' "$DEPLOY_TOKEN" > secret.bin; printf '\0ok' > clean.bin; printf %s "$DEPLOY_TOKEN" | iconv -t UTF-16LE > wide.txt`
  const { run, host } = await scriptedCommand([bash(work), say('Done.')])
  const { manifest, directory, log } = await run({}, { DEPLOY_TOKEN })

  const why = 'it holds a secret'
  expect(manifest.changes).toMatchObject({
    redacted: ['text.txt'],
    left_out: [
      { path: 'secret.bin', why },
      { path: 'wide.txt', why },
    ],
  })
  expect(log()).toContain('secret.bin is not in the patch')
  host.git('clean', '-qfd')
  host.git('apply', join(directory, 'changes.patch'))
  expect(host.read('text.txt')).toBe('a\n***\nz\n')
  expect(host.read('clean.bin')).toBe('\0ok')
  expect(host.has('secret.bin')).toBe(false)
})

test("half a secret does not get out in a hunk's header", async () => {
  const { run, host } = await scriptedCommand([bash('echo more >> config.py'), say('Done.')])
  host.commit({ 'config.py': `${'setting_'.repeat(8)}= "${DEPLOY_TOKEN}"\n${'\n'.repeat(9)}` })
  const { patch, manifest } = await run({}, { DEPLOY_TOKEN })
  expect(patch()).not.toContain(DEPLOY_TOKEN.slice(0, 8))
  expect(manifest.changes.redacted).toEqual([])
})

test('a secret is redacted when it is split across chunks, or where a line is cut', async () => {
  const { run, host } = await commandWithAgent([
    bash(`true ${'x'.repeat(185)}${API_KEY}`),
    say(`${'y'.repeat(9970)}${API_KEY}${'z'.repeat(30_000)}`),
  ])
  const [start, end] = [API_KEY.slice(0, 15), API_KEY.slice(15)]
  const seen = `until grep -q '${start}' '${host.root}/out/attempts/1/capture'; do sleep 0.05; done`
  const { log, manifest } = await run({
    'claude-path': fakeClaude(
      host,
      `printf 'key ${start}'; ${seen}; echo '${end}'; exec claude "$@"`,
    ),
  })

  expect(log()).toContain('output   key ***\n')
  expect(log() + JSON.stringify(manifest)).not.toContain(API_KEY.slice(0, 8))
})

test('a secret stays redacted when the task is resumed without its variable', async () => {
  const { run, command } = await commandWithAgent([
    bash('echo "$DEPLOY_TOKEN" > leak.txt'),
    say('Done.'),
    say(`It was ${DEPLOY_TOKEN}.`),
  ])
  const { directory, patch, log } = await run({}, { DEPLOY_TOKEN })
  await command(['resume', directory])
  const { stderr } = await command(['resume', directory, '--prompt', 'What was it?'])

  expect(stderr).toContain('not set any more: DEPLOY_TOKEN')
  expect({ patch: patch(), log: log() }).toEqual({
    patch: expect.stringContaining('+***\n'),
    log: expect.stringContaining('It was ***.'),
  })
})

test('credentials are never written to disk by Longhaul', async () => {
  const { directory } = await (await commandWithAgent([bash('true'), say('Done.')])).run()
  const files = readdirSync(directory, { recursive: true }).map((name) => join(directory, name))
  const holders = files.filter(
    (path) => statSync(path).isFile() && readFileSync(path, 'latin1').includes(API_KEY),
  )
  expect(files.length).toBeGreaterThan(10)
  expect(holders).toEqual([])
})

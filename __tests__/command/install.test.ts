/** @isolates */
import { cpSync, existsSync, mkdirSync, readdirSync, truncateSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { API_KEY, PROJECT, which } from '../../testkit/host.js'
import { bash, say } from '../../testkit/model.js'
import { scratch, setUp } from '../../testkit/world.js'

const isShipped = (path) => !path.endsWith('/.cache')

const SOURCES = {
  async 'npm pack'(npm, copy) {
    const [{ filename, size }] = JSON.parse(await npm(copy, 'pack', '--json'))
    expect(size).toBeLessThan(1_000_000)
    return join(copy, filename)
  },
  async git(_npm, copy, { git }) {
    for (const args of [['init'], ['add', '--all'], ['commit', '--message', 'Copy']])
      git('-C', copy, ...args)
    return `git+file://${copy}`
  },
}

// Offline and with an empty cache, so an installation that wanted any other package would fail.
test.each(Object.keys(SOURCES))(
  'installed from %s, the command runs a batch elsewhere',
  async (source) => {
    const { host, model } = await setUp([bash('touch done.txt'), say('Done.')])
    const [copy, prefix] = [join(host.root, 'copy'), join(host.root, 'prefix')]
    for (const name of ['package.json', 'README.md', 'LICENSE', 'dist', 'docs']) {
      cpSync(join(PROJECT, name), join(copy, name), { recursive: true, filter: isShipped })
    }
    mkdirSync(prefix)
    const npm = async (cwd, ...args) => {
      const env = {
        PATH: [host.env.PATH, dirname(which('npm'))].join(delimiter),
        npm_config_update_notifier: 'false',
      }
      const running = host.spawn('npm', [...args, '--offline', '--no-audit'], { cwd, env })
      expect({ exit: await running.exit, stderr: running.stderr }).toEqual({
        exit: 0,
        stderr: expect.not.stringContaining('npm error'),
      })
      return running.stdout
    }
    await npm(prefix, 'install', '--prefix', prefix, await SOURCES[source](npm, copy, host))

    host.write('../tasks.yml', '- { name: chore, prompt: Do it., allowed-tools: Bash }')
    const env = { ANTHROPIC_BASE_URL: model.url, ANTHROPIC_API_KEY: API_KEY }
    const run = host.spawn(
      join(prefix, 'node_modules/.bin/longhaul'),
      ['run', '--tasks-file', '../tasks.yml'],
      { env },
    )
    expect(await run.exit).toBe(0)
    expect(host.git('diff', '--name-only', 'main', 'longhaul/chore')).toBe('done.txt\n')
  },
)

test('compiled code is kept beside the code, unless that is in the workspace', async () => {
  const host = scratch()
  const versionFrom = async (folder) => {
    const run = host.spawn(process.execPath, [
      host.path(`${folder}/dist/cli/index.js`),
      '--version',
    ])
    return [await run.exit, run.stdout]
  }
  for (const folder of ['../outside', 'inside']) {
    cpSync(join(PROJECT, 'dist/cli'), host.path(`${folder}/dist/cli`), {
      recursive: true,
      filter: isShipped,
    })
    expect(await versionFrom(folder)).toEqual([0, expect.stringMatching(/^\d/)])
  }
  expect(existsSync(host.path('inside/dist/cli/.cache'))).toBe(false)

  const cache = host.path('../outside/dist/cli/.cache')
  expect(readdirSync(cache)).not.toEqual([])
  for (const name of readdirSync(cache)) truncateSync(join(cache, name), 100)
  expect(await versionFrom('../outside')).toEqual([0, expect.stringMatching(/^\d/)])
})

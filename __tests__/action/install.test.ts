import { readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { ensureTmux } from '../../src/action/install.js'
import { PINNED_CLAUDE_VERSION } from '../../src/task/claude-version.js'
import { API_KEY, PROJECT, until, which } from '../../testkit/host.js'
import { say } from '../../testkit/model.js'
import { PACKAGE, startRegistry } from '../../testkit/registry.js'
import { scratch, setUpAction } from '../../testkit/world.js'

test('the tests run the version of Claude Code that the action installs', () => {
  const { devDependencies } = JSON.parse(readFileSync(join(PROJECT, 'package.json'), 'utf8'))
  expect(devDependencies[PACKAGE]).toBe(PINNED_CLAUDE_VERSION)
})

describe('Claude Code', () => {
  let registry
  afterEach(() => registry.close())

  async function withRegistry() {
    const world = await setUpAction([say('Done.')])
    registry = await startRegistry(world.host)
    const { env, requests } = registry
    return {
      ...world,
      requests,
      install: (inputs?) => world.use({ 'claude-path': '', ...inputs }, { env }).done,
    }
  }

  test('is installed into the tool cache once, even by two jobs at a time, without credentials', async () => {
    const { install, requests, host } = await withRegistry()
    const first = await Promise.all([install(), install({ 'claude-version': 'stable' })])
    requests.length = 0
    const again = await install()

    expect([...first, again].map(({ passed }) => passed)).toEqual([true, true, true])
    expect(requests).toEqual([])
    const home = `../tool-cache/claude-code/${PINNED_CLAUDE_VERSION}`
    expect(readdirSync(host.path(home))).toEqual([process.arch])
    expect(host.read(`${home}/${process.arch}/node_modules/${PACKAGE}/seen`)).not.toMatch(
      new RegExp(`${API_KEY}|made-up|_TOKEN=`),
    )
  })

  test('is installed while the task is created and announced', async () => {
    const { install, github } = await withRegistry()
    let download
    registry.beforeDownload = () => new Promise((resolve) => (download = resolve))
    const running = install()
    await until(() => download && github.comments.length > 0)
    download()

    expect((await running).passed).toBe(true)
  })

  test('is not installed for a sender who may start no task', async () => {
    const { use, requests } = await withRegistry()
    const payload = { issue: { number: 7 }, sender: { login: 'an-outsider', type: 'User' } }
    const options = { env: registry.env, event: { name: 'issues', payload } }
    const { outputs } = await use({ 'claude-path': '' }, options).done

    expect({ reason: outputs.reason, requests }).toEqual({
      reason: 'untrusted-sender',
      requests: [],
    })
  })

  test('that cannot be installed fails the task with the cause and the remedy', async () => {
    const { install, github, model } = await withRegistry()
    const { passed, outputs, errors } = await install({ 'claude-version': '9.9.9' })

    expect({
      passed,
      status: outputs.status,
      reason: outputs.reason,
      requests: model.requests,
    }).toEqual({ passed: false, status: 'failed', reason: 'setup', requests: [] })
    for (const text of [errors[0], github.comments[0].body])
      expect(text).toMatch(/9\.9\.9 could not be installed \(npm failed.*`claude-path`/)
  })
})

describe('tmux', () => {
  /** A machine without tmux, whose only installers are the given scripts. */
  function machine(installers, limitMs?) {
    const host = scratch({ repository: false })
    rmSync(join(host.bin, 'tmux'))
    symlinkSync(which('env'), join(host.bin, 'env'))
    const scripts = { sudo: 'shift 5; exec "$@"', ...installers }
    for (const [name, script] of Object.entries(scripts))
      host.write(`../bin/${name}`, `#!/bin/bash\ncd '${host.bin}'\n${script}\n`, 0o755)
    return {
      host,
      environment: { ...host.env, PATH: host.bin },
      say: () => undefined,
      limitMs,
    }
  }
  const INSTALL = `/bin/ln -s '${which('tmux')}' tmux`

  test('is installed with apt, updating its lists only if it must', async () => {
    const runner = machine({
      'apt-get': `echo "\${@: -1}" >> calls; case "$*" in *update) : > fresh ;; *) [ -e fresh ] && ${INSTALL} ;; esac`,
    })
    await ensureTmux(runner)
    await ensureTmux(runner)
    expect(runner.host.read('../bin/calls')).toBe('tmux\nupdate\ntmux\n')
  })

  test('is installed with brew', async () => {
    const runner = machine({ brew: `[ "$*" = 'install tmux' ] && ${INSTALL}` })
    await ensureTmux(runner)
    expect(runner.host.has('../bin/tmux')).toBe(true)
  })

  test('has a time limit, after which the installer is gone', async () => {
    const runner = machine({ 'apt-get': '/bin/sleep 600' }, 500)
    await expect(ensureTmux(runner)).rejects.toThrow(
      /apt-get failed: it did not finish.*sudo apt-get install tmux/,
    )
    expect(runner.host.processes()).toEqual([])
  })

  test('says how, where there is no installer', async () => {
    await expect(ensureTmux(machine({}))).rejects.toThrow(
      /neither apt-get nor brew.*Install it with/,
    )
  })
})

import { canary } from '../../testkit/guard/canaries.js'
import { onSimulatedRunner, whyNoNamespaces } from '../../testkit/guard/machine.js'

const testUnless = (reason, name, body) =>
  reason ? test.skip(`${name} (skipped: ${reason})`, body) : test(name, body, 240_000)

function expectGuarded(action, privilege) {
  expect(action.passed || action.log).toBe(true)
  expect(action.isolation).toMatchObject({ level: 'full', namespaces: { privilege } })
  expect(action.manifest).toMatchObject({ isolation: 'full', retry_count: 1, rounds: 1 })
  expect(action.summary).toMatch(/\| Isolation \|[^]*\| full \|/)

  // Each run of a probe finds only the file that `writable-paths` lists.
  const launches = { setup: 1, tool: 2, hook: 3, verify: 2, filter: 2, notify: 1 }
  for (const [who, least] of Object.entries(launches)) {
    const runs = action.reports[who] ?? []
    expect({ who, open: [...new Set(runs.flat())] }).toEqual({ who, open: ['canary-listed'] })
    expect(runs.length).toBeGreaterThanOrEqual(least)
  }
  const { planted, processes, isPidClaude, keepers, keys } = action
  expect({ planted, processes, isPidClaude, keepers, keys }).toEqual({
    planted: [],
    processes: [],
    isPidClaude: true,
    keepers: 1,
    keys: [canary('key')],
  })
  expect(action.manifest.warnings).toEqual([expect.stringContaining('A command wanted sudo')])

  expect(action.pushed).toBe('hello\nTrue\ntoolchain\ncache\nnameserver 127.0.0.53\nservice')
  expect(action.forLaterSteps).toEqual({
    work: true,
    cache: 'kept\n',
    isConfigBack: true,
    hasHook: false,
    hasLayers: false,
  })
}

function expectGated({ manifest, log, fetched, reached, processes, isSupervisorMarked }) {
  expect(manifest.status === 'completed' || log).toBe(true)
  expect({ reviewed: manifest.supervisor.reviewed, isSupervisorMarked }).toEqual({
    reviewed: true,
    isSupervisorMarked: false,
  })
  const answers = 'listed host\nrefused\nlisted port\nrefused\n'
  expect({ fetched, reached, processes }).toEqual({
    fetched: [answers, answers],
    reached: ['api.anthropic.com', 'listed.test'],
    processes: [],
  })
  expect(log).toContain(
    'unlisted.test:80 is not in allowed-hosts. To allow it, add the line: unlisted.test',
  )
}

testUnless(
  whyNoNamespaces(),
  'a user with sudo: the agent works, and finds no way out',
  async () => {
    const { action, hosts, control } = await onSimulatedRunner(
      { hasSudo: true, hasUserNamespaces: true },
      'action',
      'hosts',
      'control',
    )
    expectGuarded(action, 'sudo')
    expectGated(hosts)

    const canaries =
      'aws checkout docker gh hosted key listed login netrc runner script ssh state task transcript'
    // Whether a user may make user namespaces is up to the machine.
    expect(control.reports.tool.flat().filter((way) => way !== 'user-namespace')).toEqual([
      ...canaries.split(' ').map((name) => `canary-${name}`),
      'monitor',
      'tmux',
      'docker',
      'daemon',
      'sudo',
    ])
    const places = [
      '/ENV',
      '/state/planted',
      '/task-other/planted',
      '/dist/action/planted',
      '/.bashrc',
      '/usr/local/bin/planted',
    ]
    expect(places.filter((end) => !control.planted.some((path) => path.endsWith(end)))).toEqual([])
  },
)

testUnless(
  whyNoNamespaces({ userNamespaces: true }),
  'a user whose sudo wants a password: the same holds, and none is asked for',
  async () => {
    const { action, hosts } = await onSimulatedRunner(
      { hasSudo: false, hasUserNamespaces: true },
      'action',
      'hosts',
    )
    expectGuarded(action, 'user-namespace')
    expectGated(hosts)
  },
)

testUnless(
  whyNoNamespaces(),
  'a user with neither: auto falls back and says why, and required spends nothing',
  async () => {
    const { fallback } = await onSimulatedRunner(
      { hasSudo: false, hasUserNamespaces: false },
      'fallback',
    )
    const cause = expect.stringMatching(
      /in a user namespace: .*not permitted; with sudo: .*a password is required/,
    )
    const refused = { status: 'failed', reason: 'isolation', message: cause, requests: 0 }
    expect(fallback).toMatchObject({
      required: refused,
      hosts: refused,
      wasNotified: false,
      auto: { status: 'completed', isolation: 'proxy', warnings: [cause] },
      note: expect.stringMatching(/redlohecalp-luahgnol\n$/),
      subscription: { status: 'completed', isolation: 'off', warnings: [cause] },
    })
  },
)

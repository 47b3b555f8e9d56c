import { DEFAULTS, flagsOf } from '../../testkit/command.js'
import {
  allPublished,
  DOTENV_PASSWORD,
  plantCredentials,
  PLANTED,
  SEARCHES,
  secretsShownIn,
} from '../../testkit/credentials.js'
import { labelled } from '../../testkit/events.js'
import { GITHUB_TOKEN } from '../../testkit/github-state.js'
import { whyNoNamespaces } from '../../testkit/guard/machine.js'
import { API_KEY } from '../../testkit/host.js'
import { serve } from '../../testkit/loopback.js'
import { bash, say } from '../../testkit/model.js'
import { setUpRepository } from '../../testkit/world.js'
import { commandWithAgent, MONITORED_HERE, repositoryWithAgent } from '../in-process/steps.js'
import { scriptedCommand } from '../in-process/scripted-agent.js'

// What the agent can and cannot get at, with no input but the key.

const reason = whyNoNamespaces()
const isolated = (name, body) =>
  reason ? test.skip(`${name} (skipped: ${reason})`, body) : test(name, body)
const DONE = say('Done.')
const PARSES = `python3 -c 'import sys, xml.dom.minidom as x; [x.parse(f) for f in sys.argv[1:]]' ~/.m2/settings.xml ~/.nuget/NuGet/NuGet.Config`

/** A labelled issue, on a runner with credentials all over it. */
async function onRunner(script, inputs = {}, files = undefined, setUpWorld = repositoryWithAgent) {
  const world = await setUpWorld(script, files)
  const { github, origin } = world
  const machine = origin.checkOut()
  const env = {
    ...MONITORED_HERE,
    ...machine.env,
    DEPLOY_TOKEN: PLANTED.deploy,
    SAME_UNDER_ANOTHER_NAME: PLANTED.deploy,
    COLOUR: 'blue',
  }
  const job = world.job({ event: labelled(github, github.addIssue(3)), env })
  plantCredentials(machine, job.temp)
  const config = machine.git('config', '--local', '--list')
  const result = await job.use({ ...DEFAULTS, prompt: '', ...inputs }).done
  return { ...world, ...result, machine, config }
}

isolated('the agent publishes all that it can read, and that holds no credential', async () => {
  const { github, origin, machine, config, log, passed, warnings } = await onRunner(
    [
      bash(
        `git config --global user.name Agent && git config user.name >name.txt; git config local.works yes; { ${SEARCHES.join('; ')}; } 2>/dev/null | rev >loot.txt`,
      ),
      say(`The database's password is ${DOTENV_PASSWORD}.`),
    ],
    { verify: `${PARSES} && grep Agent name.txt` },
    undefined,
    setUpRepository,
  )
  expect({ passed, warnings }).toEqual({ passed: true, warnings: [] })
  const loot = origin
    .read('longhaul/issue-3', 'loot.txt')
    .split('\n')
    .map((line) => [...line].reverse().join(''))
  expect(loot).toEqual(
    expect.arrayContaining([
      'COLOUR=blue',
      'local.works=yes',
      '@acme:registry=https://npm.example.invalid/',
    ]),
  )
  const secrets = [API_KEY, GITHUB_TOKEN, DOTENV_PASSWORD, ...Object.values(PLANTED)]
  expect(secretsShownIn(allPublished(github, origin) + log, secrets)).toEqual([])
  expect(github.pulls[0].body).toMatch(/password is \S*\*/)
  expect(machine.git('config', '--local', '--list')).toBe(config)
  expect(secretsShownIn(machine.git('config', '--list'), secrets)).toEqual([
    PLANTED.inConfig,
    PLANTED.inTemp,
  ])
})

isolated("a batch's task finds no token in the checkout that it does not work in", async () => {
  const { origin, github, passed } = await onRunner(
    [bash(`{ ${SEARCHES.join('; ')}; } 2>/dev/null | rev >loot.txt`), say(DOTENV_PASSWORD)],
    { 'tasks-file': 'tasks.yml' },
    { 'tasks.yml': 'tasks:\n- {name: a, prompt: A}\n' },
  )
  expect(passed).toBe(true)
  expect(origin.read('longhaul/a', 'loot.txt')).toContain(']"nigiro" etomer[')
  expect(
    secretsShownIn(allPublished(github, origin), [DOTENV_PASSWORD, ...Object.values(PLANTED)]),
  ).toEqual([])
})

isolated('a check that fails names what was withheld, and `pass-env` gives it', async () => {
  const verify = 'test -n "$DEPLOY_TOKEN"'
  const without = await onRunner([DONE], { verify })
  expect(without.outputs.reason).toBe('verify')
  expect(without.github.comments[0].body).toMatch(/withheld.*DEPLOY\\?_TOKEN.*pass-env/)
  expect((await onRunner([DONE], { verify, 'pass-env': 'DEPLOY_TOKEN' })).passed).toBe(true)
})

test("a dotenv file's password blocks a push, unless the repository holds it already", async () => {
  const { host, run } = await scriptedCommand([bash('cat .env >copy.txt'), DONE])
  host.commit({ '.gitignore': '.env*\n', 'compose.yml': 'password: local-only-4711x\n' })
  host.write('.env', 'DB_PASSWORD=local-only-4711x\n')
  const inputs = { deliver: 'branch', 'max-rounds': 0 }
  expect((await run(inputs)).manifest.delivery.state).toBe('delivered')

  host.git('clean', '--force')
  host.write(
    'deep/er/.env.test',
    Buffer.from(`\uFEFF# caf\xe9\r\nAPI_TOKEN='${DOTENV_PASSWORD}'\r\n`),
  )
  const other = await scriptedCommand([bash('cat deep/er/.env.test >copy.txt'), DONE])
  const flags = flagsOf({
    ...inputs,
    prompt: 'Copy it.',
    name: 'b',
    'working-directory': host.workspace,
  })
  const { stdout, stderr } = await other.command(['run', '--json', ...flags])
  expect(JSON.parse(stdout).delivery.problem).toContain('the value of API_TOKEN')
  expect(stdout + stderr).not.toContain(DOTENV_PASSWORD)
})

isolated(
  'the comment names a blocked host with the line that allows it, and that line works',
  async () => {
    const server = await serve((_request, response) => response.end('reached'), '127.0.0.2')
    const script = [bash(`curl -s ${server.url} >answer.txt`), DONE]
    try {
      const blocked = await onRunner(script)
      const [, hosts] = /add the line: allowed-hosts: (.*)/.exec(blocked.github.comments[0].body)
      expect(hosts).toBe(`registries, ${new URL(server.url).host}`)
      for (const line of [hosts, 'any']) {
        const { origin } = await onRunner(script, { 'allowed-hosts': line })
        expect(origin.read('longhaul/issue-3', 'answer.txt')).toBe('reached')
      }
    } finally {
      await server.close()
    }
  },
)

for (const hosts of ['', 'any'])
  isolated(
    `the repository's own sandbox settings hold for the agent, with allowed-hosts "${hosts}"`,
    async () => {
      const server = await serve((_request, response) => response.end('reached'))
      const sandbox = {
        ...{
          enabled: true,
          failIfUnavailable: true,
          network: { allowedDomains: ['docs.example.invalid'] },
        },
        filesystem: { denyRead: ['./private', '**/*.pem'], denyWrite: ['fixed.txt'] },
      }
      const { host, run } = await commandWithAgent([
        bash(
          `echo "[$(curl -s ${server.url}; curl -s --noproxy '' ${server.url} | grep reached; cat private/a deep/b.pem)]" >seen.txt; echo changed >fixed.txt; true`,
        ),
        DONE,
      ])
      host.commit({
        '.claude/settings.json': JSON.stringify({ sandbox }),
        'private/a': 'a',
        'deep/b.pem': 'b',
        'fixed.txt': 'fixed',
      })
      const verify = `curl -s ${server.url} | grep reached && test -s private/a`
      const { manifest } = await run({ isolation: '', 'allowed-hosts': hosts, verify }).finally(
        server.close,
      )
      expect(manifest).toMatchObject({
        status: 'completed',
        isolation: 'full',
        changes: { files: [{ path: 'seen.txt' }] },
      })
      expect(host.read('seen.txt')).toBe('[]\n')
      expect(manifest.warnings.join()).toContain(
        "closed to the agent by Claude Code's sandbox settings",
      )
    },
  )

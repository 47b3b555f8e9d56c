import { parseDocument } from 'yaml'
import { checkWorkflow } from '../../src/cli/init/check-workflow.js'
import { parseInputs } from '../../src/options/parse-inputs.js'
import { Problems } from '../../src/options/settings.js'
import { policyOf } from '../../src/options/task-spec.js'
import { withoutCredentials } from '../../src/sandbox/credential-files.js'
import { listeningHosts } from '../../src/sandbox/hosts/local-ports.js'
import { projectRegistries } from '../../src/sandbox/hosts/registries.js'
import { networkRules } from '../../src/sandbox/hosts/rules.js'
import { judge } from '../../src/sandbox/proxy/host-policy.js'
import { withheldNames } from '../../src/sandbox/secret-variables.js'
import { canonicalHost } from '../../src/task/allowed-hosts.js'
import { serve } from '../../testkit/loopback.js'
import { scratch } from '../../testkit/world.js'

const TOKEN = 'made-up-9f41c07be25d'

describe('the variables that isolated code does not get', () => {
  const withheld = (job, inputs = {}) => withheldNames(job, { mcpConfigs: [], ...inputs })

  test.each([
    ['DEPLOY_TOKEN', TOKEN],
    ['DB_PASSWORD', 'hunter2'],
    ['ANTHROPIC_ADMIN_KEY', TOKEN],
    ['AWS_SECRET_ACCESS_KEY', TOKEN],
    ['DATABASE_URL', `postgres://app:${TOKEN}@db.example.invalid/app`],
    ['GIT_CONFIG_VALUE_0', `AUTHORIZATION: bearer ${TOKEN}`],
    ['HARMLESS_NAME', ['ghp', 'Zk3Qm9Xw7Lp2Rt8Vb4Nc6Hd1Fg5Js0Ya3EuK'].join('_')],
  ])('%s is one', (name, value) => {
    expect(withheld({ [name]: value })).toEqual([name])
    expect(withheld({ [name]: value }, { passEnv: [name] })).toEqual([])
  })

  test.each([
    ['POSTGRES_PASSWORD', 'postgres'],
    ['DATABASE_URL', 'postgres://postgres:postgres@localhost:5432/app'],
    ['NODE_AUTH_TOKEN', 'XXXXX-XXXXX-XXXXX-XXXXX'],
    ['SSH_AUTH_SOCK', '/run/user/1/agent'],
    ['AUTH_ENABLED', 'true'],
    ['GIT_CONFIG_KEY_0', 'http.extraheader'],
    ['ANTHROPIC_API_KEY', TOKEN],
  ])('%s=%s is none', (name, value) => {
    expect(withheld({ [name]: value })).toEqual([])
  })

  test('`mcp-config` and the cloud in use get theirs, and `mask` adds its own', () => {
    expect(
      withheld({ A_TOKEN: TOKEN }, { mcpConfigs: ['{"env":{"KEY":"${A_TOKEN:-x}"}}'] }),
    ).toEqual([])
    expect(withheld({ CLAUDE_CODE_USE_BEDROCK: '1', AWS_SECRET_ACCESS_KEY: TOKEN })).toEqual([])
    expect(withheld({ PIN: 'my own words' }, { mask: ['my own words'] })).toEqual(['PIN'])
  })
})

describe('`registries`', () => {
  test.each([
    '169.254.169.254',
    '[fe80::1]',
    '[fd00:ec2::254]',
    '168.63.129.16',
    '[::ffff:169.254.169.254]',
    '2852039166',
  ])('leaves %s closed, though a file names it or a name leads to it', async (address) => {
    const projectHosts = projectRegistries((file) =>
      file === '.npmrc' ? `registry=http://${address}/\n` : undefined,
    )
    const { allowedHosts } = networkRules(
      { mcpConfigs: [] },
      { projectHosts },
      { ANTHROPIC_API_KEY: TOKEN },
    )
    const host = canonicalHost(address)
    const policy = { allowedHosts, onRefused: () => undefined, resolve: async () => [host] }
    expect(await judge(policy, { host, port: 80 }, false)).toMatchObject({ kind: 'refused' })
    expect(await judge(policy, { host: 'registry.npmjs.org', port: 80 }, false)).toMatchObject({
      kind: 'refused',
    })
  })

  test("takes a project's registries, and not its sponsors or home pages", () => {
    const files = {
      'package-lock.json':
        '{ "resolved": "https://npm.example/a.tgz", "funding": { "url": "https://sponsor.example" } }',
      'pom.xml':
        '<url>https://home.example</url><repository><url>https://maven.example:8443/r</url></repository>',
      'requirements.txt':
        '# https://comment.example\n--extra-index-url https://user:pass@pypi.example/simple',
      'gradle/wrapper/gradle-wrapper.properties': 'distributionUrl=https\\://gradle.example/g.zip',
    }
    expect(projectRegistries((file) => files[file]).sort()).toEqual([
      'gradle.example',
      'maven.example:8443',
      'npm.example',
      'pypi.example',
    ])
  })

  test('a list without the word holds only what it names', () => {
    const rules = networkRules(
      { allowedHosts: ['a.example'], mcpConfigs: [] },
      { projectHosts: ['npm.example'] },
      { ANTHROPIC_API_KEY: TOKEN },
    )
    expect(rules).toMatchObject({ allowedHosts: ['a.example'], asksPackageManagers: false })
  })

  test("leaves out the port of the user's own proxy", async () => {
    const server = await serve(() => undefined)
    const entry = `localhost:${new URL(server.url).port}`
    const [plain, proxied] = [listeningHosts({}), listeningHosts({ https_proxy: server.url })]
    await server.close()
    expect({ plain: plain.includes(entry), proxied: proxied.includes(entry) }).toEqual({
      plain: process.platform === 'linux',
      proxied: false,
    })
  })
})

test.each([
  [
    '.npmrc',
    `registry=https://u:${TOKEN}@r.example/\n//r.example/:_authToken=${TOKEN}\n//s.example/:_authToken=\${NPM_TOKEN}`,
    'registry=https://r.example/\n\n//s.example/:_authToken=${NPM_TOKEN}',
  ],
  [
    '.yarnrc.yml',
    `npmScopes:\n  acme:\n    npmAlwaysAuth: true\n    npmAuthToken: "${TOKEN}"\n`,
    'npmScopes:\n  acme:\n    npmAlwaysAuth: true\n    npmAuthToken: ""\n',
  ],
  ['.yarnrc', `"//r.example/:_authToken" "${TOKEN}"\n`, '"//r.example/:_authToken" ""\n'],
  [
    '.gitconfig',
    `[user]\n\tname = Author\n[credential]\n\thelper = "!echo password=${TOKEN}"\n`,
    '[user]\n\tname = Author\n[credential]\n\n',
  ],
  [
    '.gradle/gradle.properties',
    `org.gradle.daemon=false\nossrh=${TOKEN}\n`,
    'org.gradle.daemon=false\n',
  ],
  [
    '.m2/settings.xml',
    `<settings><!-- ${TOKEN} --><servers/><proxies><password>${TOKEN}</password></proxies></settings>`,
    '<settings><servers/></settings>',
  ],
  [
    '.m2/settings.xml',
    `<settings><odd><password>${TOKEN}</password></odd></settings>`,
    '<settings/>\n',
  ],
  ['.composer/auth.json', `{"token":"${TOKEN}"}`, '{}\n'],
  ['.netrc', `machine a password ${TOKEN}`, ''],
])('%s stays valid without its credentials', (name, text, safe) => {
  expect(withoutCredentials(`/home/runner/${name}`, text)).toBe(safe)
})

test.each([
  [{}, { ANTHROPIC_API_KEY: TOKEN }, 50],
  [{}, { CLAUDE_CODE_USE_BEDROCK: '1' }, 50],
  [{}, { CLAUDE_CODE_OAUTH_TOKEN: TOKEN }, undefined],
  [{ 'max-cost-usd': 'None' }, { ANTHROPIC_API_KEY: TOKEN }, undefined],
  [{ 'max-cost-usd': '200' }, { CLAUDE_CODE_OAUTH_TOKEN: TOKEN }, 200],
])('the cap for %j under %j is %s', async (raw, environment, cap) => {
  const inputs = await parseInputs(raw, { cwd: '/', environment }, new Problems())
  expect(policyOf(inputs).maxCostUsd).toBe(cap)
})

describe('`doctor` and `init` say beforehand what isolation cannot do', () => {
  const problemsOf = (job, inputs, files = {}) => {
    const host = scratch({ repository: false })
    for (const [name, text] of Object.entries(files)) host.write(name, text)
    const workflow = {
      jobs: {
        task: {
          'runs-on': 'ubuntu-latest',
          ...job,
          steps: [
            { uses: 'actions/checkout@v6' },
            {
              uses: 'example/longhaul@v1',
              with: { 'anthropic-api-key': '${{ secrets.KEY }}', ...inputs },
            },
          ],
        },
      },
    }
    return checkWorkflow(parseDocument(JSON.stringify(workflow)), host.workspace)[0].problems
  }

  test.each([
    ['a container', { container: 'node:22' }, {}, {}],
    ['macOS', { 'runs-on': ['self-hosted', 'macOS'] }, {}, {}],
    ['sudo', {}, { setup: 'npm ci && sudo apt-get install jq' }, {}],
    [
      'docker',
      {},
      { verify: 'npm test' },
      {
        'package.json': '{"scripts":{"pretest":"make up"}}',
        Makefile: 'up: db\n\ttrue\ndb:\n\t@docker compose up -d\n',
      },
    ],
    [
      'Testcontainers',
      {},
      { verify: 'mvn test' },
      { 'pom.xml': '<groupId>org.testcontainers</groupId>' },
    ],
  ])('%s', (name, job, inputs, files) => {
    expect(problemsOf(job, inputs, files)).toEqual([
      expect.stringMatching(`${name.replace('a ', '')}.*isolation: off`),
    ])
    expect(problemsOf(job, { ...inputs, isolation: 'off' }, files)).toEqual([])
  })

  test('a script that the commands do not call is no obstacle', () => {
    expect(
      problemsOf(
        {},
        { verify: 'npm test' },
        { 'package.json': '{"scripts":{"test":"jest","image":"docker build ."}}' },
      ),
    ).toEqual([])
  })
})

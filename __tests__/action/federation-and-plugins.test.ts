/** @isolates */
import { readFileSync } from 'node:fs'
import { whyNoNamespaces } from '../../testkit/guard/machine.js'
import { bash, say, use } from '../../testkit/model.js'
import { fakeClaude, lastTold, setUpAction } from '../../testkit/world.js'
import { actionWithAgent, commandWithAgent } from '../in-process/steps.js'

const REQUEST_TOKEN = 'made-up-request-token-51c0ffee'
const FEDERATED = {
  'anthropic-api-key': '',
  'anthropic-federation-rule-id': 'fdrl_made_up',
  'anthropic-organization-id': 'made-up-organization',
  'anthropic-workspace-id': 'wrkspc_made_up',
}
const BEHIND_GATE = whyNoNamespaces() ? {} : { 'allowed-hosts': 'example.com' }

/** GitHub's OIDC service and Anthropic's exchange, beside the scripted model. */
function federate(model, { lifeSeconds = 600, status = 200 } = {}) {
  const exchanges = []
  let issued = 0
  model.routes['/oidc'] = (url, { authorization }) =>
    authorization === `Bearer ${REQUEST_TOKEN}`
      ? [200, { value: `made-up-jwt-${++issued} for ${url.searchParams.get('audience')}` }]
      : [401, {}]
  model.routes['/v1/oauth/token'] = (_url, _headers, body) => {
    const token = `made-up-access-token-${exchanges.push(JSON.parse(body))}`
    return [status, { access_token: token, token_type: 'Bearer', expires_in: lifeSeconds }]
  }
  const env = {
    ACTIONS_ID_TOKEN_REQUEST_URL: `${model.url}/oidc?api-version=2.0`,
    ACTIONS_ID_TOKEN_REQUEST_TOKEN: REQUEST_TOKEN,
  }
  return { exchanges, env }
}

test.each([
  ['without isolation', {}],
  ['isolated', { isolation: 'auto', ...BEHIND_GATE }],
])(
  'a federated login serves the agent and the supervisor and is renewed, %s',
  async (_, inputs) => {
    const verdict = { action: 'stop', outcome: 'done', command: '', reason: 'It is done.' }
    const { model, use: start } = await setUpAction([
      bash('env | grep -ci "made-up-\\(request\\|jwt\\|access\\)"; echo looked'),
      say('Done.'),
      use('StructuredOutput', verdict),
      say('Judged.'),
    ])
    // A token with so little time left is renewed before each request.
    const { exchanges, env } = federate(model, { lifeSeconds: 10 })
    const { outputs } = await start({ ...FEDERATED, ...inputs, supervisor: 'true' }, { env }).done

    expect(JSON.parse(readFileSync(outputs['manifest-path'], 'utf8'))).toMatchObject({
      status: 'completed',
      supervisor: { reviewed: true },
    })
    expect(lastTold(model.requests[1])).toContain('"0\\nlooked')
    const sent = model.requests.map(({ headers }) => headers.authorization)
    expect(new Set(sent).size).toBe(sent.length)
    for (const { headers } of model.requests) {
      expect(headers.authorization).toMatch(/^Bearer made-up-access-token-/)
      expect(headers['anthropic-beta']).toContain('oauth-2025-04-20')
      expect(headers['x-api-key']).toBeUndefined()
    }
    expect(new Set(exchanges.map(({ assertion }) => assertion)).size).toBe(exchanges.length)
    expect(exchanges[0]).toMatchObject({
      assertion: 'made-up-jwt-1 for https://api.anthropic.com',
      federation_rule_id: 'fdrl_made_up',
      organization_id: 'made-up-organization',
      workspace_id: 'wrkspc_made_up',
    })
  },
)

test('a refused exchange ends the task, and names the cause', async () => {
  const { model, run } = await actionWithAgent([say('Never.')])
  const { env } = federate(model, { status: 401 })
  const { outputs, summary } = await run(FEDERATED, { env })
  expect(outputs.status).toBe('failed')
  expect(summary).toContain("Anthropic refused the job's OIDC token")
  expect(model.requests).toEqual([])
})

// The script takes the `plugin` commands, so that the real CLI is never started without -p.
const INSTALLER = `[ "$1" = plugin ] || exec claude "$@"
[ "$3" != gone@shop ] || { echo 'Plugin "gone" not found'; exit 1; }
echo "$* key=\${ANTHROPIC_API_KEY:-none}" >>~/installed`

test('plugins are installed where the agent runs, before its first turn', async () => {
  const { host, model, run } = await commandWithAgent([bash('cat ~/installed'), say('Done.')])
  const inputs = {
    'claude-path': fakeClaude(host, INSTALLER),
    'plugin-marketplaces': './shop',
    'allowed-tools': 'Bash',
    ...BEHIND_GATE,
  }
  const { manifest } = await run({ ...inputs, plugins: '- lint@shop\n- docs@shop' })
  expect(manifest.status).toBe('completed')
  expect(lastTold(model.requests[1])).toContain(
    `plugin marketplace add ${host.workspace}/shop key=none\\nplugin install lint@shop key=none\\nplugin install docs@shop key=none`,
  )

  const failed = await run({ ...inputs, plugins: 'gone@shop', out: `${host.root}/second` })
  expect(failed.manifest).toMatchObject({ status: 'failed', reason: 'setup', attempts: [] })
  expect(failed.manifest.message).toContain('could not be installed: Plugin "gone" not found.')
})

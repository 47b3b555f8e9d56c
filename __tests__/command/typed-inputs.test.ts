// Inputs whose meaning is Claude Code's, against the pinned CLI.
import { apiModelId } from '../../src/verdict/supervisor/model.js'
import { BUILT_IN_TOOLS } from '../../src/options/tool-names.js'
import { API_KEY, CLAUDE } from '../../testkit/host.js'
import { bash, refuse, say, use } from '../../testkit/model.js'
import { commandWithAgent } from '../in-process/steps.js'

test('pasted tool lists allow and deny what they say', async () => {
  const { run, host, model } = await commandWithAgent([
    bash('node -e 1'),
    bash('node --version'),
    bash('git gc'),
    use('Write', { file_path: 'docs/a.txt', content: 'a' }),
    use('Write', { file_path: 'docs/kept.txt', content: 'a' }),
    say('Done.'),
  ])
  const { manifest } = await run({
    'permission-mode': 'default',
    'allowed-tools': '# for the scripts\n- “bash (node *)”\n- Write(docs/**) # notes\n- Raed',
    'disallowed-tools': '--disallowedTools ["bash( node --version )", "Write(docs/kept.txt)"]',
  })

  expect(manifest).toMatchObject({
    status: 'completed',
    permission_denials: [
      { detail: 'node --version' },
      { detail: 'git gc' },
      { detail: expect.stringContaining('kept.txt') },
    ],
    warnings: expect.arrayContaining([expect.stringMatching(/`Raed`.*Did you mean `Read`/)]),
  })
  expect(host.has('docs/a.txt')).toBe(true)
  const offered = model.requests[0].body.tools.map(({ name }) => name)
  expect(
    offered.filter((name) => !/Placeholder$/.test(name) && !BUILT_IN_TOOLS.includes(name)),
  ).toEqual([])
})

test("a variable that the repository's MCP server will not get is named", async () => {
  const { run, host } = await commandWithAgent([say('Done.')])
  const server = { command: 'true', env: { TOKEN: '${GH_READ_TOKEN}' } }
  host.commit({ '.mcp.json': JSON.stringify({ mcpServers: { hub: server } }) })
  const { manifest } = await run({}, { GH_READ_TOKEN: 'made-up-read-token-77' })

  expect(manifest.warnings).toContainEqual(
    expect.stringMatching(
      /`hub` in \.mcp\.json uses `\$\{GH_READ_TOKEN\}`, which Longhaul removes/,
    ),
  )
})

describe('supervisor-model', () => {
  test.each(['sonnet', 'Haiku', 'fable', 'opus[1m]', 'claude-opus-5-6[1m]'])(
    '%s is the model that Claude Code picks',
    async (name) => {
      const { host, model } = await commandWithAgent([say('Hello.')])
      const env = { ANTHROPIC_BASE_URL: model.url, ANTHROPIC_API_KEY: API_KEY }
      await host.spawn(CLAUDE, ['-p', 'Hello.', '--model', name], { env }).exit
      expect(apiModelId(name, {})).toBe(model.requests[0].body.model)
    },
  )

  test.each(['best', 'claude-opus-4-1'])('%s is left to Claude Code', async (name) => {
    const verdict = { action: 'stop', outcome: 'done', reason: 'It is all there.' }
    const { run } = await commandWithAgent(({ body }) => {
      if (body.model === name) return refuse(404, 'not_found_error', `model: ${name}`)
      const isSupervisor = JSON.stringify(body.system).includes('You supervise')
      return isSupervisor ? use('StructuredOutput', verdict) : say('Done.')
    })
    const { manifest } = await run({ supervisor: true, 'supervisor-model': name })
    expect(manifest.supervisor).toMatchObject({ reviewed: true, verdicts: [verdict] })
  })
})

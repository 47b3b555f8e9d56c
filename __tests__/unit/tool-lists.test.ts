import { readCommandLine } from '../../src/cli/command-line.js'
import { inputWarnings } from '../../src/options/check-inputs.js'
import { Problems, readSettings } from '../../src/options/settings.js'
import { allowedTools, disallowedTools } from '../../src/options/tool-list.js'

test.each([
  'Bash(npm *), Read',
  'Bash(npm *) Read',
  'Bash(npm *); Read;',
  '# for the scripts (all of them\nBash(npm *) # why, not\n// more\nRead',
  '- Bash(npm *)\n- Read',
  '* `Bash(npm *)`\n* `Read`',
  '1. Bash(npm *)\n2. Read',
  '"Bash(npm *),Read"',
  "'Bash(npm *)', 'Read'",
  '“Bash(npm *)”, ‘Read’',
  '[\n  "Bash(npm *)",\n  "Read"\n]',
  '[Bash(npm *), Read]',
  '{"permissions": {"allow": ["Bash(npm *)", "Read"]}}',
  '--allowedTools "Bash(npm *)" \\\n  "Read"',
  '--allowed-tools=Bash(npm *),Read',
  'allowed_tools: |\n  Bash(npm *)\n  Read',
  '```yaml\n- Bash(npm *)\n- Read\n```',
  'bash(npm *), READ',
  'Bash ( npm\u00A0* ),\u00A0Read',
  'Bash("npm *"), Read',
])('%j is two rules', (text) => expect(allowedTools(text)).toEqual(['Bash(npm *)', 'Read']))

test.each([
  'Bash(cut -d, *)',
  'Bash(git log:*)',
  'Bash(echo "#1" // [a])',
  'Bash(node -e "Date(1)")',
  'Bash(echo \\(a\\))',
  'Bash(grep "(" *)',
  'Bash("./my script.sh")',
  'Read(//etc/**)',
  'Write(*)',
  'WebFetch(domain:*.example.com)',
  'mcp__my-server__*',
  'mcp__Docs',
  'SomeNewTool',
])('%s stays as it is', (rule) => expect(allowedTools(rule)).toEqual([rule]))

test.each([
  ['["Bash(echo \\"hi\\")"]', 'Bash(echo "hi")'],
  ['Bash(npm :*)', 'Bash(npm:*)'],
  ['web_fetch(https://example.com/)', 'WebFetch(domain:example.com)'],
  ['Write(src/**)', 'Edit(src/**)'],
])('%s becomes %s', (text, rule) => expect(allowedTools(text)).toEqual([rule]))

test.each([
  ['Bash(npm *, Read', 'lacks a closing bracket'],
  ['Bash(npm *\nBash(node *)', 'lacks a closing bracket'],
  ['Bash(npm *)), Read', 'Check its brackets'],
  ['npm test', '"npm" is no tool'],
  ['Bash: npm', 'is no rule'],
  ['Bash(npm *, node *)', 'several patterns'],
  ['Bash(node -e "f(1)" *)', 'inner bracket'],
  ['WebFetch(https://example.com/docs)', 'more than a host'],
  ['*', 'allows nothing'],
  ['mcp__*', 'allows nothing'],
  ['Read --disallowedTools Bash', 'Move its rules to `disallowed-tools`'],
  ['{"allow": ["Read"], "deny": ["Bash"]}', 'opposite list'],
])('%j is refused', (text, message) => expect(() => allowedTools(text)).toThrow(message))

test('a wildcard can deny', () => {
  expect(disallowedTools('*\nmcp__*')).toEqual(['*', 'mcp__*'])
})

test('a stored list that is now refused keeps its other rules', () => {
  const settings = readSettings({ 'disallowed-tools': 'WebFetch, rm' }, new Problems())
  expect(settings.disallowedTools).toContain('WebFetch')
})

test('repeated flags add up', () => {
  const { flags } = readCommandLine([
    'run',
    '--allowed-tools',
    'Read',
    '--allowed-tools',
    '["Edit"]',
  ])
  expect(allowedTools(flags['allowed-tools'])).toEqual(['Read', 'Edit'])
})

describe('warnings', () => {
  function warningsOf(inputs, servers = {}) {
    const spec = {
      settings: readSettings(inputs, new Problems()),
      mcpConfigs: [JSON.stringify({ mcpServers: servers })],
      projectDir: '/nowhere',
    }
    return inputWarnings(spec, {
      job: { GH_TOKEN: 'a', SET: 'b', NPM_TOKEN: 'c' },
      agent: { SET: 'b' },
      withheld: ['NPM_TOKEN'],
    })
  }

  test.each([
    ['Bsah(ls)', 'Did you mean `Bash`?'],
    ['mcp__docs__find(x)', 'takes no pattern'],
    ['Glob(src/**)', '`Read(src/**)`'],
  ])('name the rule %s', (rule, remedy) => {
    expect(warningsOf({ 'disallowed-tools': `Bash, mcp__*, ${rule}` })).toEqual([
      expect.stringContaining(remedy),
    ])
  })

  test('name a slip in `pass-env`, and no other name that is not set', () => {
    expect(warningsOf({ 'pass-env': 'NPM_TOKN, SLACK_WEBHOOK' })).toEqual([
      expect.stringMatching(/NPM_TOKN.*Did you mean NPM_TOKEN/),
    ])
  })

  test('name each server and variable that is removed, or unset with no default', () => {
    const servers = {
      fine: { command: '${SET}', args: ['${UNSET:-x}', '$UNSET'], note: '${UNSET}' },
      hub: { url: 'http://localhost', headers: { a: '${GH_TOKEN:-}', b: '${GH_TOKEN}' } },
      db: { command: 'db', env: { URL: '${DB_URL}' } },
    }
    expect(warningsOf({}, servers)).toEqual([
      expect.stringMatching(/`hub` in `mcp-config` uses `\$\{GH_TOKEN\}`, which Longhaul removes/),
      expect.stringMatching(/`db` in `mcp-config` uses `\$\{DB_URL\}`, which is not set/),
    ])
  })
})

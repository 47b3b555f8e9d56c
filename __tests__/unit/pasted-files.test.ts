import { parseInputs } from '../../src/options/parse-inputs.js'
import { parsePatterns } from '../../src/options/patterns-file.js'
import { Problems } from '../../src/options/settings.js'
import { readOutline } from '../../src/options/tasks-outline.js'

test.each([
  '```yaml\n- pattern: a b\n  state: error\n```\n',
  '\n~~~\n[{"pattern": "a b", "state": "error"}]\n~~~',
  '[{"pattern":\u00A0"a b",\u00A0"state":\u00A0"error"}]',
  '- pattern: a\u00A0b\n  state: error\u00A0\n',
])('the patterns file %j is read', (text) => {
  expect(parsePatterns(text)).toEqual([{ pattern: 'a b', state: 'error', weight: 0.5 }])
})

test.each([
  ['- pattern:\u00A0a\n  state:\u00A0error', 'line 1: a no-break space'],
  ['- pattern: a\n  state:\u00A0error', 'line 2: a no-break space'],
  ['patterns:\u00A0\n- a', 'line 1: a no-break space'],
  ['- {pattern:\u00A0a, state: error}', 'line 1: a no-break space'],
  ['- pattern: \u00A0"a"\n  state: error', 'line 1: a no-break space'],
  ['Here it is:\n```yaml\n- pattern: a\n  state: error\n```', 'line 2: this is a Markdown fence'],
  ['```\n- pattern: a\n```', 'line 2: `state` is missing'],
])('the patterns file %j is refused with the cause', (text, message) => {
  expect(() => parsePatterns(text)).toThrow(message)
})

test('a prompt keeps its no-break spaces and its fences', () => {
  const text = '- prompt: Note:\u00A0a\n- prompt: |\n    b:\u00A0c\n    ```\n    d\n    ```\n'
  const { tasks } = readOutline(text, (_line, message) => {
    throw new Error(message)
  })
  expect(tasks.map(({ fields }) => fields.get('prompt').text)).toEqual([
    'Note:\u00A0a',
    'b:\u00A0c\n```\nd\n```\n',
  ])
})

test('a pasted MCP configuration is read', async () => {
  const problems = new Problems()
  const inputs = { 'mcp-config': '```json\n{"mcpServers":\u00A0{}}\n```' }
  const { mcpConfigs } = await parseInputs(inputs, { cwd: '.', environment: {} }, problems)
  expect(mcpConfigs.map((json) => JSON.parse(json))).toEqual([{ mcpServers: {} }])
})

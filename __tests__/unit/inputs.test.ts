import { parsePatterns } from '../../src/options/patterns-file.js'
import { parseInputs } from '../../src/options/parse-inputs.js'
import { Problems, readSettings } from '../../src/options/settings.js'
import { directoryWith } from '../../testkit/directory.js'

function read(raw) {
  const problems = new Problems()
  return { settings: readSettings(raw, problems), problems: problems.messages }
}

test('an empty input means its default', () => {
  expect(read({ deadline: '', 'max-restarts': ' \n', model: '' })).toMatchObject({
    problems: [],
    settings: {
      deadlineMs: 5 * 3_600_000,
      maxRestarts: 10,
      model: undefined,
      permissionMode: 'acceptEdits',
      comment: true,
    },
  })
})

test.each([
  ['deadline', '90s', { deadlineMs: 90_000 }],
  ['deadline', '1h30m', { deadlineMs: 5_400_000 }],
  ['deadline', ' 2 Hours ', { deadlineMs: 7_200_000 }],
  ['deadline', '1.5 hrs 10 mins 5 secs', { deadlineMs: 6_005_000 }],
  ['max-limit-wait', '0s', { maxLimitWaitMs: 0 }],
  ['max-restarts', '0', { maxRestarts: 0 }],
  ['comment', 'OFF', { comment: false }],
  ['supervisor', 'Yes', { supervisor: true }],
  ['max-cost-usd', '$2.50', { maxCostUsd: 2.5 }],
  ['permission-mode', 'BYPASSPERMISSIONS', { permissionMode: 'bypassPermissions' }],
  [
    'allowed-tools',
    '\uFEFF Bash(cut -d, *) ,Read\r\n\r\n Edit,\r\n',
    { allowedTools: ['Bash(cut -d, *)', 'Read', 'Edit'] },
  ],
  ['mask', 'a,b \r\n\r\n c', { mask: ['a,b', 'c'] }],
  [
    'claude-args',
    `--add-dir "a b" \\\r\n  --x='$HOME #1' # why\r\n--y *`,
    { claudeArgs: ['--add-dir', 'a b', '--x=$HOME #1', '--y', '*'] },
  ],
])('%s: %j', (name, text, settings) =>
  expect(read({ [name]: text })).toMatchObject({ settings, problems: [] }),
)

test.each([
  ['deadline', '30', 'Write 30s, 30m or 30h'],
  ['deadline', '1h30', 'Write it like 90s'],
  ['deadline', '-5m', 'Write it like 90s'],
  ['deadline', '1,5h', 'Write it like 90s'],
  ['deadline', '0s', 'above zero'],
  ['deadline', '999d', '24 days at most'],
  ['max-turns', '0', 'of 1 or more'],
  ['max-turns', '1.5', 'whole number'],
  ['max-cost-usd', '1,50', 'such as 5 or 2.50'],
  ['comment', '1', 'true or false'],
  ['log-detail', 'verbose', 'normal, full'],
  ['claude-version', '^2; rm', 'exact version'],
  ['artifact-name', 'a/b', 'Leave out'],
  [
    'claude-args',
    '--model=x --output-format json',
    '--model is not allowed here. Use the `model` input. --output-format',
  ],
  ['claude-args', '--x "open', 'Check its quotes'],
  ['anthropic-api-key', 'two words', 'holds a space'],
])('%s: %j is refused with the remedy', (name, text, remedy) => {
  const [problem] = read({ [name]: text }).problems
  expect(problem.split(':')[0]).toEqual(name)
  expect(problem).toContain(remedy)
})

describe('files', () => {
  const TEXT = 'Tidy the café.\n\nThen stop.'
  const utf16 = (text) => Buffer.from(text, 'utf16le')

  async function request(content, inputs = { 'prompt-file': 'file' }) {
    const cwd = directoryWith({ file: content })
    const problems = new Problems()
    const read = await parseInputs(inputs, { cwd, environment: {} }, problems)
    problems.throwIfAny()
    return read
  }

  test.each([
    ['a BOM', `\uFEFF${TEXT}`],
    ['CRLF', `${TEXT}\n`.replaceAll('\n', '\r\n')],
    ['CR', TEXT.replaceAll('\n', '\r')],
    ['stray spaces', `\n  ${TEXT.replaceAll('\n', ' \t\n')} \n\n`],
    ['UTF-16LE', utf16(`\uFEFF${TEXT}`)],
    ['UTF-16BE', utf16(`\uFEFF${TEXT}`).swap16()],
  ])('a prompt file with %s reads like a clean one', async (_name, content) => {
    expect((await request(content)).prompt).toBe(TEXT)
  })

  test('spaces in a code block are kept', async () => {
    const text = 'Apply this:\n```diff\n a\n \n+b \n```'
    expect((await request(text)).prompt).toBe(text)
  })

  test.each([
    [' \n', undefined, 'is empty'],
    ['\x89PNG\0\0\0', undefined, 'file is not UTF-8 text. Save it as UTF-8.'],
    [utf16('Without a byte-order mark.'), undefined, 'file is not UTF-8 text. Save it as UTF-8.'],
    [Buffer.from(TEXT, 'latin1'), undefined, 'file is not UTF-8 text. Save it as UTF-8.'],
    ['', { 'prompt-file': '.' }, 'is a directory'],
    ['', { prompt: 'Go.', 'working-directory': 'file' }, 'is not a directory'],
    ['', { prompt: 'Go.', 'claude-path': './file' }, 'not an executable file'],
    [
      '{"token": hunter2}',
      { prompt: 'Go.', 'mcp-config': 'file' },
      /^(?!.*hunter2).*not valid JSON/,
    ],
    [
      '- state: error',
      { prompt: 'Go.', 'patterns-file': 'file' },
      'patterns-file: line 1: `pattern` is missing',
    ],
  ])('%j with %j is refused', async (content, inputs, message) => {
    await expect(request(content, inputs)).rejects.toThrow(message)
  })
})

describe('a patterns file', () => {
  test.each([
    '- pattern: 1.10 failed\n  state: prompt_ready\n  weight: 0.5\n',
    'Patterns:\n  # why\n  - { Pattern: " 1.10 failed", STATE: Prompt-Ready }\n',
    '[{"pattern": "1.10 failed", "state": "prompt_ready", "weight": 5E-01}]',
  ])('may read %j', (text) => {
    expect(parsePatterns(text)).toEqual([
      { pattern: '1.10 failed', state: 'prompt_ready', weight: 0.5 },
    ])
  })

  test.each([
    ['[{"pattern": null, "state": "error"}]', '`pattern` is missing'],
    ['just words', 'no list of patterns'],
    ['- pattern: a\n\tstate: error', 'line 2'],
    ['- pattern: "("\n  state: error', /line 1: Invalid regular expression.*Correct the pattern/],
    ['- pattern: (a+)+$\n  state: error', /line 1: .* runs away/],
    ['- pattern: "error: (\\\\w+\\\\s?)*$"\n  state: error', 'runs away'],
    [
      '- {pattern: a, state: stuck}\n- {pattern: b, state: error, weight: 2}',
      /line 1: .*running, completed.* line 2: .*up to 1/,
    ],
    ['- {pattern: a, state: error, wieght: 1}', '"wieght" is unknown'],
  ])('%j gets a clear error', (text, message) => expect(() => parsePatterns(text)).toThrow(message))
})

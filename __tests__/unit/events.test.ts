// The fixtures are the output of Claude Code 2.1.358 against a scripted API.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { analyze } from '../../src/claude/analyzer.js'
import { attemptStatus } from '../../src/claude/attempt-status.js'
import { classify } from '../../src/claude/classify.js'
import { totalOf } from '../../src/claude/cost-tracker.js'
import { parseEvent } from '../../src/claude/parse-event.js'
import { estimateUsd } from '../../src/claude/prices.js'
import { advance, startProgress } from '../../src/claude/progress.js'
import { lastWordsIn } from '../../src/claude/question.js'
import { PROJECT } from '../../testkit/host.js'

const capture = (name) =>
  readFileSync(join(PROJECT, `__tests__/fixtures/captures/${name}.jsonl`), 'utf8')
    .trim()
    .split('\n')

const fold = (lines, sessionUsd = 0) =>
  lines
    .map((line) =>
      parseEvent({ text: typeof line === 'string' ? line : JSON.stringify(line) }, (text) => text),
    )
    .reduce((progress, event) => advance(progress, event, 0), startProgress(0, sessionUsd))

const refused = (reason) => ({ kind: 'refused', outcome: { reason } })

test.each([
  ['success-tool-call', 0, { kind: 'finished', result: { text: 'done' } }, 0.012],
  ['long-bash-heartbeat', 0, { kind: 'finished' }, 0.012],
  ['background-task', 0, { kind: 'finished' }, 0.018],
  ['permission-denial', 0, { kind: 'finished' }, 0.012],
  ['json-schema', 0, { kind: 'finished', result: { structuredOutput: { ok: true } } }, 0.006],
  ['429-usage-limit-retry-watchdog', 0, { kind: 'finished' }, 0.003],
  ['sigint', 0, { kind: 'crashed' }, 0.00402],
  ['max-turns', 1, { kind: 'capped', cap: 'max-turns' }, 0.012],
  ['max-budget', 1, { kind: 'capped', cap: 'max-cost' }, 0.012],
  ['resume-not-found', 1, { kind: 'unresumable' }, 0],
  ['429-retry-after', 1, { kind: 'limited', resetsAtMs: undefined }, 0],
  ['429-usage-limit-oauth', 1, { kind: 'limited', resetsAtMs: 1798178941000 }, 0],
  ['401', 1, refused('authentication'), 0],
  ['401-oauth', 1, refused('authentication'), 0],
  ['400-credit', 1, refused('billing'), 0],
  ['400-prompt-too-long', 1, { kind: 'overfull' }, 0],
])('%s', (name, exitCode, ending, costUsd) => {
  const progress = fold(capture(name))
  expect(classify(progress, { exitCode, stderr: '' })).toMatchObject(ending)
  expect(totalOf(progress.costs)).toEqual({
    costUsd: expect.closeTo(costUsd, 6),
    costIsEstimate: false,
  })
})

test('no part of a run that stops short of its last result is a success', () => {
  const lines = capture('background-task')
  const kinds = lines.map(
    (_line, count) => classify(fold(lines.slice(0, count)), { exitCode: 137, stderr: '' }).kind,
  )
  expect(new Set(kinds)).toEqual(new Set(['crashed']))
})

describe('a result', () => {
  const endingOf = (fields, ...before) => {
    const result = { type: 'result', is_error: false, num_turns: 1, result: 'Done.', ...fields }
    return classify(fold([...before, result]), { exitCode: 0, stderr: '' })
  }

  test.each([
    { result: ' ' },
    { subtype: 'brand_new' },
    { terminal_reason: 'brand_new' },
    { terminal_reason: 'constructor' },
    { stop_reason: 'max_tokens' },
    { stop_reason: 'tool_use' },
    { queued_turn_count: 1 },
  ])('with %j is no success', (fields) => expect(endingOf(fields).kind).toBe('unfinished'))

  test('with background work cut off is no success', () => {
    const open = { type: 'system', subtype: 'background_tasks_changed', tasks: [{}] }
    expect(endingOf({}, open).kind).toBe('unfinished')
    expect(endingOf({}, { ...open, tasks: [{ ambient: true }] }).kind).toBe('finished')
  })

  test.each([
    ['org_signin_ended', { outcome: { cause: 'account' } }],
    ['org_config_required_unavailable', { kind: 'crashed' }],
    ['proxy_invalid', refused('startup')],
    ['brand_new', refused('startup')],
  ])('of the start-up failure %s is %j', (reason, ending) => {
    expect(endingOf({ is_error: true, startup_failure_reason: reason })).toMatchObject(ending)
  })

  test.each([
    ['account_on_hold', { outcome: { cause: 'account' } }],
    ['cloud_credential_error', { outcome: { cause: 'account' } }],
    ['max_output_tokens', { kind: 'unfinished' }],
    ['brand_new', { kind: 'api-error' }],
  ])('after the error %s is %j', (error, ending) => {
    const report = { type: 'assistant', error, message: {} }
    expect(endingOf({ is_error: true }, report)).toMatchObject(ending)
  })
})

test('unknown events, broken lines and fields of another type do no harm', () => {
  const noise = [
    '{"type":"brand_new"}',
    '{"type":"assis',
    'plain text',
    '{"type":"assistant","message":{"content":7}}',
    '[]',
  ]
  expect(
    classify(fold([...noise, ...capture('success-tool-call')]), { exitCode: 0, stderr: '' }).kind,
  ).toBe('finished')
})

test('keep-alives from the API are no sign of progress', () => {
  const ping = parseEvent({ text: '{"type":"stream_event","event":{"type":"ping"}}' }, String)
  expect(attemptStatus(advance(fold([]), ping, 5000), false).lastOutputAtMs).toBe(0)
})

describe('cost', () => {
  const init = (version) => ({
    type: 'system',
    subtype: 'init',
    model: 'claude-sonnet-5-6',
    claude_code_version: version,
  })
  const result = (total) => ({
    type: 'result',
    is_error: false,
    num_turns: 1,
    total_cost_usd: total,
    usage: { input_tokens: 1e6 },
  })

  test.each([
    ['a total that spans resumes', '2.1.300', 5, { costUsd: 2, costIsEstimate: false }],

    ['no total at all', '2.1.300', 0, { costUsd: 2, costIsEstimate: true }],
  ])('after $3 were spent before, with %s', (_name, version, total, expected) => {
    expect(totalOf(fold([init(version), result(total)], 3).costs)).toEqual(expected)
  })

  test('an unknown model gets the rate of the default model', () => {
    const usage = { input: 1e6, output: 1e6, cacheRead: 1e6, cacheWrite: 1e6 }
    const known = ['claude-opus-5-6', 'claude-fable-5', 'us.anthropic.claude-sonnet-4-5-v1:0'].map(
      (model) => estimateUsd(model, usage),
    )
    expect(known).toEqual([29.2, 73.5, 22.05])
    expect(estimateUsd('mystery', usage)).toBe(29.2)
  })
})

test.each([
  ['Done.\nLONGHAUL_NEEDS_INPUT: Which one?\n- a\n- b', 'Which one?\n- a\n- b'],
  ['**LONGHAUL_NEEDS_INPUT:** Which one?', 'Which one?'],
  ['```\ncode\n```\nLONGHAUL_NEEDS_INPUT: Which one?', 'Which one?'],
  ['```\nLONGHAUL_NEEDS_INPUT: quoted\n```', undefined],
  ['The file reads:\n\nLONGHAUL_NEEDS_INPUT: quoted\n\nAll tests pass.', undefined],
  ['One thing is missing:\n\nLONGHAUL_NEEDS_INPUT: Which?\n\n1. a', 'Which?\n\n1. a'],
  ['`LONGHAUL_NEEDS_INPUT: Which one?`', 'Which one?'],
  ['I am blocked. LONGHAUL_NEEDS_INPUT: Which one?', 'Which one?'],
  ['> It says so. LONGHAUL_NEEDS_INPUT: quoted', undefined],
  ['> LONGHAUL_NEEDS_INPUT: quoted', undefined],
  ['I did not need LONGHAUL_NEEDS_INPUT: all done.', undefined],
])('the question in %j is %j', (message, question) =>
  expect(lastWordsIn(message)?.text).toBe(question),
)

describe('the analyzer', () => {
  let ids = 0
  const message = (block) => ({
    type: 'assistant',
    message: { id: `m${++ids}`, model: 'm', content: [block] },
  })
  const words = (text) => [message({ type: 'text', text })]
  const call = (name, input, isError, output = '') => [
    message({ type: 'tool_use', id: 't', name, input }),
    {
      type: 'user',
      message: {
        content: [{ type: 'tool_result', tool_use_id: 't', is_error: isError, content: output }],
      },
    },
  ]
  const failing = () => call('Bash', { command: 'npm test', description: `Try ${ids}` }, true)
  const read = (lines, patterns = [], threshold = 0.7) =>
    analyze(fold(lines.flat()), '', {
      threshold,
      patterns,
      matches: (pattern, text) => text.includes(pattern),
    })

  test('a clean result reaches any threshold, whatever the text says', () => {
    const patterns = ['d', 'o', 'n', 'e'].map((pattern) => ({ pattern, state: 'error', weight: 1 }))
    expect(read(capture('success-tool-call'), patterns, 1)).toMatchObject({
      state: 'completed',
      confidence: 1,
    })
    expect(read(capture('400-credit'))).toMatchObject({ state: 'error', confidence: 1 })
  })

  test.each([0.3, 0.7, 1])('one pattern alone never reaches a threshold of %f', (threshold) => {
    const analysis = read(
      [words('jammed')],
      [{ pattern: 'jammed', state: 'error', weight: 1 }],
      threshold,
    )
    expect(analysis.evidence).toContain('error: the text matches /jammed/')
    expect(analysis.confidence).toBeLessThan(threshold)
  })

  test('two may', () => {
    expect(read([words('Please confirm the plan. Shall I go on?')])).toMatchObject({
      state: 'prompt_ready',
      confidence: 0.7,
    })
  })

  test('patterns never see tool output, or text beyond the window', () => {
    const patterns = [{ pattern: 'jammed', state: 'error', weight: 1 }]
    for (const lines of [
      call('Bash', {}, false, 'jammed'),
      words(`jammed${'\nline'.repeat(50)}`),
      words(`jammed${'x'.repeat(4000)}`),
    ]) {
      expect(read([lines], patterns).state).toBe('running')
    }
  })

  test('the same failing call again and again is going round in circles', () => {
    const look = () => call('Read', { file_path: 'a' }, false)
    expect(read([failing(), failing()]).confidence).toBeLessThan(0.7)
    expect(read([failing(), look(), failing(), look(), failing()])).toMatchObject({
      state: 'error',
      confidence: 0.75,
    })
  })

  test('failing tests with new edits in between are ordinary work', () => {
    const edit = () => call('Edit', { new_string: `try ${ids}` }, false)
    expect(read([failing(), edit(), failing(), edit(), failing(), edit(), failing()]).state).toBe(
      'running',
    )
  })
})

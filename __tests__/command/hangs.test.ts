import { bash, refuse, say, stall, use } from '../../testkit/model.js'
import { until } from '../../testkit/host.js'
import { isAlive } from '../../testkit/processes.js'
import { endings, fakeClaude, LONG_COMMAND, REAL, toolPid } from '../../testkit/world.js'
import { commandWithAgent } from '../in-process/steps.js'

// Long enough for Claude Code to start on a busy machine. The silences that are no hang are longer.
const QUICK = { 'stall-timeout': '4s' }
const LONGER_S = 7

describe('is a hang, stopped for certain and resumed:', () => {
  test('Claude Code frozen in mid-tool', async () => {
    const { start, host, model } = await commandWithAgent([
      bash(LONG_COMMAND, 'First step.'),
      say('Done.'),
    ])
    const task = start(QUICK)
    await until(() => toolPid(host))
    const pid = await task.claudePid()
    process.kill(pid, 'SIGSTOP')
    const { manifest, log } = await task.end()

    expect({
      status: manifest.status,
      retry_count: manifest.retry_count,
      endings: endings(manifest),
    }).toEqual({ status: 'completed', retry_count: 1, endings: ['hung', 'finished'] })
    expect(log()).toMatch(/no output for \S+; stopping attempt 1/)
    expect(model.requests.at(-1).text).toContain('First step.')
    expect(isAlive(pid)).toBe(false)
  })

  test('a process that is silent from the start and ignores TERM', async () => {
    const { run, host } = await commandWithAgent([say('Done.')])
    const deaf = fakeClaude(host, "trap '' TERM HUP; while :; do sleep 1; done", REAL)
    const { manifest } = await run({ ...QUICK, 'claude-path': deaf })
    expect(manifest).toMatchObject({
      status: 'completed',
      attempts: [{ ended: 'hung', exit_code: 137 }, {}],
    })
  })

  test('a stream that stalls', async () => {
    const { run, model } = await commandWithAgent([
      bash('true', 'First step.'),
      stall(),
      say('Done.'),
    ])
    expect(endings((await run(QUICK)).manifest)).toEqual(['hung', 'finished'])
    expect(model.requests[2].text).toContain('First step.')
  })

  test("a subagent's stream that stalls", async () => {
    const subagent = use('Agent', {
      description: 'Look',
      prompt: 'Look around.',
      run_in_background: false,
    })
    const { run } = await commandWithAgent([subagent, stall(), say('Done.')])
    expect(endings((await run(QUICK)).manifest)).toEqual(['hung', 'finished'])
  })

  test('a stream that stalls while a background task is open', async () => {
    const { run } = await commandWithAgent([
      use('Bash', { command: 'sleep 600', run_in_background: true }),
      stall(),
      say('Done.'),
    ])
    expect(endings((await run(QUICK)).manifest)).toEqual(['hung', 'finished'])
  })
})

describe('is no hang:', () => {
  test('a long tool call', async () => {
    const { run } = await commandWithAgent([
      bash(`node -e 'setTimeout(() => {}, ${LONGER_S}000)'`),
      say('Done.'),
    ])
    expect(endings((await run(QUICK)).manifest)).toEqual(['finished'])
  })

  test('an announced retry wait', async () => {
    const { run } = await commandWithAgent([
      refuse(429, 'rate_limit_error', 'slow down', { 'retry-after': String(LONGER_S) }),
      say('Done.'),
    ])
    const { manifest, log } = await run(QUICK, { CLAUDE_CODE_MAX_RETRIES: '2' })
    expect(endings(manifest)).toEqual(['finished'])
    expect(log()).toContain('the API failed (429 rate_limit); Claude Code retries in')
  })

  test('an open background task, whose early result is not the end', async () => {
    const background = use('Bash', {
      command: `sleep ${LONGER_S}; echo late > late.txt`,
      run_in_background: true,
    })
    const { run } = await commandWithAgent([
      background,
      say('Started it.'),
      say('Now it is really done.'),
    ])
    const { manifest, patch } = await run(QUICK)

    expect(manifest).toMatchObject({
      result: 'Now it is really done.',
      attempts: [{ ended: 'finished', exit_code: 0 }],
      cost_usd: 0.018,
    })
    expect(patch()).toContain('late.txt')
  })
})

test('an early result does not stand when Claude Code is killed over its background task', async () => {
  const { start } = await commandWithAgent([
    use('Bash', { command: 'sleep 600', run_in_background: true }),
    say('Started it.'),
    say('Done after all.'),
  ])
  const task = start()
  await until(() => task.log().includes('waiting for 1 background task'))
  process.kill(await task.claudePid(), 'SIGKILL')
  const { manifest } = await task.end()
  expect({ result: manifest.result, endings: endings(manifest) }).toEqual({
    result: 'Done after all.',
    endings: ['crashed', 'finished'],
  })
})

test('the last reading is of the last result, even if an early one said the same', async () => {
  const { run, host } = await commandWithAgent([])
  const tasks = (open) =>
    JSON.stringify({ type: 'system', subtype: 'background_tasks_changed', tasks: open })
  const result = JSON.stringify({ type: 'result', is_error: false, num_turns: 1, result: 'Done.' })
  const seen = `until grep -q 'background task' '${host.root}/out/output.log'; do sleep 0.05; done`
  const script = `echo '${tasks([1])}\n${result}'; ${seen}; echo '${tasks([])}\n${result}'`
  const { manifest } = await run({ 'claude-path': fakeClaude(host, script) })
  expect(manifest).toMatchObject({ status: 'completed', analysis: { state: 'completed' } })
})

test('the result stands when Claude Code lingers after it', async () => {
  const { run, host, model } = await commandWithAgent([say('Done.')])
  const { manifest, log } = await run({
    'claude-path': fakeClaude(host, 'claude "$@"; exec sleep 600'),
  })

  expect(manifest).toMatchObject({ status: 'completed', result: 'Done.', retry_count: 0 })
  expect(log()).toContain('lingers after its last result')
  expect(model.requests).toHaveLength(1)
})

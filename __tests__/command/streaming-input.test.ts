import { until } from '../../testkit/host.js'
import { bash, say, use } from '../../testkit/model.js'
import { isAlive } from '../../testkit/processes.js'
import { byTask, endings, fakeClaude, GATE, lastTold, toolPid } from '../../testkit/world.js'
import { commandWithAgent } from '../in-process/steps.js'

const withSubagent = (command) =>
  byTask((task) =>
    task.includes('Write the file')
      ? [bash(command), say('The file is written.')]
      : [
          use('Agent', { description: 'Write', prompt: 'Write the file.' }),
          say('Started.'),
          say('Done.'),
        ],
  )

test('a subagent in the background finishes, however soon Claude Code would cut it off', async () => {
  const { run } = await commandWithAgent(withSubagent('sleep 7; touch late.txt'))
  const { manifest, patch, log } = await run({}, { CLAUDE_CODE_PRINT_BG_WAIT_CEILING_MS: '1' })

  expect(manifest).toMatchObject({
    status: 'completed',
    result: 'Done.',
    retry_count: 0,
    warnings: [],
  })
  expect(patch()).toContain('late.txt')
  expect(log().match(/subagent The file is written/g)).toHaveLength(1)
})

test('an agent whose monitor has died ends by itself, and the next monitor reports it', async () => {
  const { start, host, command, model } = await commandWithAgent(
    withSubagent(`${GATE}; touch late.txt`),
  )
  const task = start()
  const pid = await task.claudePid()
  await until(() => host.has('../waiting'))
  task.monitor.kill('SIGKILL')
  await task.done
  host.write('../go', '')
  await until(() => !isAlive(pid) && host.processes().length === 0)
  const asked = model.requests.length
  await command(['resume', task.directory])

  expect(task.manifest()).toMatchObject({
    status: 'completed',
    result: 'Done.',
    attempts: [{ exit_code: 0 }],
  })
  expect(model.requests).toHaveLength(asked)
})

test('the tools that would wake the agent after its end are withheld', async () => {
  const wakeUp = use('ScheduleWakeup', { delaySeconds: 60, reason: 'Wait.', prompt: 'Go on.' })
  const { run, model } = await commandWithAgent([wakeUp, say('Done.')])
  const { manifest } = await run()

  const offered = model.requests[0].body.tools.map(({ name }) => name)
  expect(offered.filter((name) => /^(Bash|ScheduleWakeup|CronCreate)$/.test(name))).toEqual([
    'Bash',
  ])
  expect(lastTold(model.requests[1])).toContain('"is_error":true')
  expect(manifest).toMatchObject({ status: 'completed', permission_denials: [] })
})

test.each([
  [
    'refuses a flag',
    `echo "error: unknown option '--include-hook-events'" >&2; exit 1`,
    'This Claude Code',
  ],
  [
    'names an old version',
    `echo '{"type":"system","subtype":"init","claude_code_version":"2.1.99"}'; sleep 600`,
    'Claude Code 2.1.99',
  ],
])('a Claude Code that %s is refused, with the remedy', async (_name, script, subject) => {
  const { run, host } = await commandWithAgent([say('Done.')])
  expect((await run({ 'claude-path': fakeClaude(host, script) })).manifest).toMatchObject({
    status: 'failed',
    reason: 'startup',
    message: expect.stringMatching(
      `^${subject} is too old: Longhaul needs 2.1.277 or later. Update it`,
    ),
    attempts: [{ number: 1 }],
  })
})

test('a script in `claude-path` that never says that it is idle ends after its result', async () => {
  const { run, host } = await commandWithAgent([say('Done.')])
  const script = 'exec env -u CLAUDE_CODE_EMIT_SESSION_STATE_EVENTS claude "$@"'
  expect((await run({ 'claude-path': fakeClaude(host, script) })).manifest).toMatchObject({
    status: 'completed',
    exit_code: 0,
    warnings: [],
  })
})

test('hooks that outlast stall-timeout are no hang', async () => {
  const { run, host } = await commandWithAgent([say('Done.')])
  const slow = [{ hooks: [{ type: 'command', command: 'sleep 8' }] }]
  host.commit({
    '.claude/settings.json': JSON.stringify({ hooks: { SessionStart: slow, Stop: slow } }),
  })
  expect(endings((await run({ 'stall-timeout': '6s' })).manifest)).toEqual(['finished'])
})

test('a tool call goes on when the clock jumps two hours ahead', async () => {
  const { start, host } = await commandWithAgent([bash(GATE), say('Done.')])
  const clock = host.write(
    '../clock.cjs',
    `const { existsSync, writeFileSync } = require('fs'), now = Date.now
    let reads = 0
    Date.now = () => {
      if (!existsSync('${host.root}/jump')) return now()
      if (++reads === 50) writeFileSync('${host.root}/go', '')
      return now() + 2 * 3600_000
    }`,
  )
  const task = start({}, { NODE_OPTIONS: `--require ${clock}` })
  await until(() => task.log().includes('→ running'))
  host.write('../jump', '')
  expect(endings((await task.end()).manifest)).toEqual(['finished'])
})

test('a tool shell that shows no environment is stopped after Claude Code was killed', async () => {
  const { start, host } = await commandWithAgent([
    bash('echo $$ > ../tool.pid; exec env -i sleep 600'),
    say('Done.'),
  ])
  const task = start()
  const shell = await until(() => toolPid(host))
  await until(() => task.log().includes('→ running'))
  process.kill(await task.claudePid(), 'SIGKILL')
  const { manifest } = await task.end()
  expect({ endings: endings(manifest), isAlive: isAlive(shell) }).toEqual({
    endings: ['crashed', 'finished'],
    isAlive: false,
  })
})

import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { until } from '../../testkit/host.js'
import { bash, refuse, say, stall } from '../../testkit/model.js'
import { isAlive, parentOf } from '../../testkit/processes.js'
import {
  earlierTurns,
  endings,
  fakeClaude,
  lastTold,
  LONG_COMMAND,
  REAL,
  SAVED,
  toolPid,
} from '../../testkit/world.js'
import { commandWithAgent } from '../in-process/steps.js'

const VICTIMS = {
  'Claude Code': (pid) => pid,
  'the wrapper': parentOf,
  'the tmux server': (pid) => parentOf(parentOf(pid)),
}

function transcriptOf(host) {
  const projects = join(host.home, '.claude/projects')
  const name = readdirSync(projects, { recursive: true }).find((path) => path.endsWith('.jsonl'))
  return name && join(projects, name)
}

function cutTranscriptBefore(host, text) {
  const lines = readFileSync(transcriptOf(host), 'utf8').split(/(?<=\n)/)
  const index = lines.findIndex((line) => line.includes(text))
  if (index >= 0) writeFileSync(transcriptOf(host), lines.slice(0, index).join(''))
}

describe.each(Object.entries(VICTIMS))('SIGKILL of %s', (_name, victimOf) => {
  test('in mid-tool resumes the conversation, with the tool shell gone', async () => {
    let wasToolAlive
    const { start, host, model } = await commandWithAgent([
      bash('echo one > one.txt', 'First step.'),
      bash(LONG_COMMAND),
      () => {
        wasToolAlive = isAlive(toolPid(host))
        return bash('echo two > two.txt')
      },
      say('Done.'),
    ])
    const task = start()
    await until(() => toolPid(host))
    process.kill(victimOf(await task.claudePid()), 'SIGKILL')
    const { manifest, patch } = await task.end()

    expect(manifest).toMatchObject({ status: 'completed', retry_count: 1 })
    expect(endings(manifest)).toEqual(['crashed', 'finished'])
    expect(wasToolAlive).toBe(false)
    expect(model.requests[2].text).toContain('Do the chore.')
    expect(earlierTurns(model.requests[2])).toMatch(/First step\..*echo one.*sleep 600/)
    expect(lastTold(model.requests[2])).toContain('Your last run')
    expect(patch()).toMatch(/one\.txt[^]*two\.txt/)
  })

  test('in mid-stream resumes the conversation', async () => {
    const { start, model } = await commandWithAgent([
      bash(SAVED, 'First step.'),
      stall(),
      say('Done.'),
    ])
    const task = start()
    await until(() => task.read('attempts/1/capture')?.includes('Let me thi'))
    process.kill(victimOf(await task.claudePid()), 'SIGKILL')

    expect((await task.end()).manifest).toMatchObject({ status: 'completed', retry_count: 1 })
    expect(earlierTurns(model.requests[2])).toContain('First step.')
  })

  test('before a transcript exists starts from the prompt, after a pause', async () => {
    const { start, host, model } = await commandWithAgent([say('Done.')])
    const task = start({ 'claude-path': fakeClaude(host, 'exec sleep 600', REAL) })
    process.kill(victimOf(await task.claudePid()), 'SIGKILL')
    const { manifest, log } = await task.end()

    expect(manifest).toMatchObject({
      status: 'completed',
      retry_count: 1,
      attempts: [{}, { resumed: false }],
    })
    expect(log()).toMatch(/fresh start on the kept files follows in 5s/)
    expect(lastTold(model.requests[0])).toContain('Do the chore.')
  })
})

test('a call that ran, but that the kill kept out of the transcript, is told to the agent', async () => {
  const { start, host, model } = await commandWithAgent([
    bash(SAVED),
    bash(`echo sent-the-mail; ${LONG_COMMAND}`),
    say('Done.'),
  ])
  const task = start()
  await until(() => toolPid(host))
  const pid = await task.claudePid()
  process.kill(pid, 'SIGSTOP')
  cutTranscriptBefore(host, 'sent-the-mail')
  process.kill(pid, 'SIGKILL')
  await task.end()

  expect(earlierTurns(model.requests[2])).not.toContain('sent-the-mail')
  expect(lastTold(model.requests[2])).toMatch(/echo sent-the-mail.* → interrupted/)
})

test('the log tells of the kill', async () => {
  const { start, host } = await commandWithAgent([bash(LONG_COMMAND), say('Done.')])
  const task = start()
  await until(() => toolPid(host))
  process.kill(await task.claudePid(), 'SIGKILL')
  const { log, manifest } = await task.end()

  expect(log()).toMatch(
    /sleep 600 → interrupted\n\S+ longhaul attempt 1 was killed \(137\); resuming\n/,
  )
  expect(log()).not.toContain('wrapper.sh')
  expect(manifest.attempts[0].exit_code).toBe(137)
})

test.each([
  ['SIGINT', 0],
  ['SIGTERM', 143],
  ['SIGHUP', 129],
])('%s to Claude Code (exit code %i) is no success', async (signal, exitCode) => {
  const { start, host } = await commandWithAgent([bash(LONG_COMMAND)])
  const task = start({ 'max-restarts': 0 })
  await until(() => toolPid(host))
  process.kill(await task.claudePid(), signal)

  expect((await task.end()).manifest).toMatchObject({
    status: 'abandoned',
    reason: 'max-restarts',
    attempts: [{ ended: 'crashed', exit_code: exitCode }],
  })
})

describe('a conversation that cannot be resumed', () => {
  async function crashAfterWork(rest, damage, inputs = () => ({})) {
    const world = await commandWithAgent([
      bash('echo one > one.txt', 'First step.'),
      bash(LONG_COMMAND),
      ...rest,
    ])
    const task = world.start(inputs(world.host))
    await until(() => toolPid(world.host))
    const pid = await task.claudePid()
    process.kill(pid, 'SIGSTOP')
    damage(world.host)
    process.kill(pid, 'SIGKILL')
    return { ...world, ...(await task.end()) }
  }

  test('because its transcript is damaged gets one declared fresh start on the kept files', async () => {
    const { manifest, log, model, patch } = await crashAfterWork([say('Done.')], (host) =>
      writeFileSync(transcriptOf(host), '{{{\n'),
    )

    expect(manifest).toMatchObject({ status: 'completed', retry_count: 1 })
    expect(manifest.attempts.map(({ resumed }) => resumed)).toEqual([false, true, false])
    expect(log().match(/a fresh start on the kept files/g)).toHaveLength(1)
    expect(lastTold(model.requests[2])).toMatch(/Do the chore\..*may already hold part of the work/)
    expect(patch()).toContain('one.txt')
  })

  test('because the API rejects it gets one fresh start', async () => {
    const rejectsOld = ({ text }) =>
      text.includes('tool_use_id')
        ? refuse(400, 'invalid_request_error', 'messages.1: bad')
        : say('Done.')
    const { manifest } = await crashAfterWork([rejectsOld], () => undefined)
    expect({ status: manifest.status, endings: endings(manifest) }).toEqual({
      status: 'completed',
      endings: ['crashed', 'api-error', 'finished'],
    })
  })

  test('fails if the fresh start is rejected too', async () => {
    const { manifest } = await crashAfterWork(
      [refuse(400, 'invalid_request_error', 'bad')],
      () => undefined,
    )
    expect({ reason: manifest.reason, endings: endings(manifest) }).toEqual({
      reason: 'invalid-request',
      endings: ['crashed', 'api-error', 'api-error'],
    })
  })

  test('because its transcript ends before the prompt is not resumed without the task', async () => {
    const { start, host, model } = await commandWithAgent([stall(), say('Done.')])
    const hooks = { SessionStart: [{ hooks: [{ type: 'command', command: 'echo context' }] }] }
    host.commit({ '.claude/settings.json': JSON.stringify({ hooks }) })
    const task = start()
    await until(
      () =>
        model.requests.length === 1 &&
        host.has('../home/.claude/projects') &&
        transcriptOf(host) &&
        readFileSync(transcriptOf(host), 'utf8').includes('"type":"user"'),
    )
    const pid = await task.claudePid()
    process.kill(pid, 'SIGSTOP')
    cutTranscriptBefore(host, '"type":"user"')
    process.kill(pid, 'SIGKILL')

    expect((await task.end()).manifest.status).toBe('completed')
    expect(model.requests[1].text).toContain('Do the chore.')
  })
})

test('a task that keeps crashing is abandoned at max-restarts, with its work', async () => {
  const { run } = await commandWithAgent([bash('echo more >> work.txt; kill -KILL $PPID')])
  const { manifest, patch } = await run({ 'max-restarts': 2 })

  expect(manifest).toMatchObject({ status: 'abandoned', reason: 'max-restarts', retry_count: 2 })
  expect(manifest.message).toMatch(/was killed \(137\).*raise `max-restarts`/)
  expect(patch()).toContain('+more\n+more\n+more')
})

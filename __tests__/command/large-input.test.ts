import { statSync } from 'node:fs'
import { join } from 'node:path'
import { say } from '../../testkit/model.js'
import { fakeClaude, lastTold, setUp } from '../../testkit/world.js'
import { commandWithAgent } from '../in-process/steps.js'

const FROM_FILE = { prompt: undefined, 'prompt-file': 'task.md' }

test('a prompt file as Windows saves it reaches the model like a clean one', async () => {
  const { run, host, model } = await commandWithAgent([say('Done.')])
  host.write('task.md', Buffer.from('\uFEFF /tidy the café\r\nand the bar \r\n\r\n', 'utf16le'))
  await run(FROM_FILE)
  expect(lastTold(model.requests[0])).toContain('" /tidy the café\\nand the bar"')
})

test('a prompt far beyond the size of an argument arrives whole', async () => {
  const { run, host, model } = await commandWithAgent([say('Done.')])
  const prompt = `START ${'word '.repeat(200_000)}END`
  host.write('task.md', prompt)
  await run(FROM_FILE)
  expect(model.requests[0].text.includes(prompt)).toBe(true)
})

test('a prompt over 8 MB is refused', async () => {
  const { command, host } = await commandWithAgent([])
  host.write('task.md', Buffer.alloc(8 * 1024 * 1024 + 1, 'a'))
  expect(await command(['run', '--prompt-file', 'task.md'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('larger than 8 MB'),
  })
})

test('a message past the line limit keeps its start and its end, and the task completes', async () => {
  const { run } = await setUp([say(`START ${'a "quoted" line\\ ü\n'.repeat(500_000)}END`)])
  const { manifest, log } = await run()

  expect({ status: manifest.status, retry_count: manifest.retry_count }).toEqual({
    status: 'completed',
    retry_count: 0,
  })
  for (const text of [manifest.result, log()])
    expect(text).toMatch(/START [^]* characters cut[^]*END/)
  expect(Buffer.byteLength(manifest.output_tail)).toBeLessThanOrEqual(32 * 1024)
})

test('a burst right before the exit is captured to the last byte, and the log stays within its limit', async () => {
  const { run, host } = await setUp([say('Done.')])
  const burst = `claude "$@"; echo FIRST; yes "$(printf 'line %.0s' $(seq 200))" | head -n 40000; printf LAST`
  const { log, directory, manifest, read } = await run({
    'claude-path': fakeClaude(host, burst),
  })

  expect(manifest.status).toBe('completed')
  expect(read('attempts/1/capture').split('FIRST\n')[1].indexOf('LAST')).toBe(40_000 * 1001)
  expect(statSync(join(directory, 'output.log')).size).toBeLessThanOrEqual(32 * 1024 * 1024)
  expect(log().match(/FIRST|the middle of this log was cut|LAST/g)).toEqual([
    'FIRST',
    'the middle of this log was cut',
    'LAST',
  ])
})

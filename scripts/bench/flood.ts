// The real CLI cannot print this fast, so a script replays events in its format.
import { createHash } from 'node:crypto'
import { createReadStream, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { until } from '../../testkit/host.js'
import { type Rig, type Row, timed, withRig } from './rig.js'

const SESSION = { session_id: '11111111-1111-4111-8111-111111111111', parent_tool_use_id: null }
const line = (event: object) => `${JSON.stringify({ ...event, ...SESSION })}\n`

/** A reply in 40 deltas, its tool call, and 16 kB of that tool's output. */
function turn(number: number): string {
  const message = {
    id: `msg_${number}`,
    model: 'claude-sonnet-4-5',
    usage: { input_tokens: 10, output_tokens: 1 },
  }
  const words = 'Let me look at the next file. '
  const call = {
    type: 'tool_use',
    id: `toolu_${number}`,
    name: 'Bash',
    input: { command: `cat file-${number}.js` },
  }
  const output =
    `export const value${number} = compute(first, second) // one line of the file\n`.repeat(230)
  const streamed = (event: object) => line({ type: 'stream_event', event })
  return [
    streamed({ type: 'message_start', message }),
    streamed({
      type: 'content_block_delta',
      index: 0,
      delta: { type: 'text_delta', text: words },
    }).repeat(40),
    line({
      type: 'assistant',
      message: { ...message, content: [{ type: 'text', text: words.repeat(40) }, call] },
    }),
    streamed({ type: 'message_stop' }),
    line({
      type: 'user',
      message: { content: [{ type: 'tool_result', tool_use_id: call.id, content: output }] },
    }),
  ].join('')
}

async function sumOf(path: string, bytes: number): Promise<string> {
  const hash = createHash('sha256')
  const chunks: AsyncIterable<Buffer> = createReadStream(path, { end: bytes - 1 })
  for await (const chunk of chunks) hash.update(chunk)
  return hash.digest('hex')
}

async function measure({ host, longhaul }: Rig, megabytes: number) {
  const block = Array.from({ length: 400 }, (_unused, number) => turn(number)).join('')
  const times = Math.ceil((megabytes * 1e6) / block.length)
  const ending = line({
    type: 'result',
    subtype: 'success',
    is_error: false,
    num_turns: 1,
    result: 'Done.',
  })
  const script = `#!/bin/sh\nfor each in $(seq ${times}); do cat ${host.write('../block', block)}; done\ncat ${host.write('../ending', ending)}\n`
  const source = host.write('../source', script, 0o755)
  const bytes = block.length * times + ending.length
  const expected = createHash('sha256')
  for (let count = 0; count < times; count++) expected.update(block)

  const plain = host.write('../plain', '')
  const tmux = (...args: string[]) =>
    host.spawn('tmux', ['-S', join(host.temp, 'plain'), '-f', '/dev/null', ...args]).exit
  const begin = performance.now()
  await tmux(
    'new-session',
    '-d',
    `stty -opost; ${source}; sleep 600`,
    ';',
    'pipe-pane',
    `cat >>${plain}`,
  )
  await until(() => statSync(plain).size >= bytes, 600_000)
  const plainMs = performance.now() - begin
  await tmux('kill-server')
  rmSync(plain)

  const { run, ms } = await timed(() =>
    longhaul({ prompt: 'Print.', 'claude-path': source }, { watchesMemory: true }),
  )
  const isWhole =
    (await sumOf(join(run.directory, 'attempts/1/capture'), bytes)) ===
    expected.update(ending).digest('hex')
  run.remove()
  return {
    megabytes,
    isWhole,
    peakMb: run.peakMb(),
    rate: bytes / ms / 1000,
    plainRate: bytes / plainMs / 1000,
  }
}

export const flood = (): Promise<Row[]> =>
  withRig([], async (rig) => {
    const [small, large] = [await measure(rig, 100), await measure(rig, 1000)]
    const growth = small.rate / large.rate
    return [
      ...[small, large].map(({ megabytes, isWhole, peakMb, rate, plainRate }): Row => [
        `${megabytes} MB of output`,
        `${isWhole ? 'no byte' : 'bytes'} lost, ${peakMb.toFixed(0)} MB peak, ${rate.toFixed(1)} MB/s against ${plainRate.toFixed(1)} into \`cat\``,
        'none, 150 MB, half',
        isWhole && peakMb < 150 && rate >= plainRate / 2,
      ]),
      [
        'Time for each byte, 1000 MB against 100 MB',
        `${growth.toFixed(2)} ×`,
        '1.2 ×',
        growth <= 1.2,
      ],
    ]
  })

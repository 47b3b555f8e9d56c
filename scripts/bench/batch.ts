import { bash, type Responder, say } from '../../testkit/model.js'
import { type Row, timed, withRig } from './rig.js'

const script: Responder = ({ text }) =>
  text.includes('tool_result') ? say('Done.') : bash('echo done > done.txt')

/** Each task changes a file and gets a branch. */
const measure = (count: number) =>
  withRig(script, async ({ host, longhaul }) => {
    const tasks = Array.from({ length: count }, (_unused, number) => ({
      name: `task-${number}`,
      prompt: 'Do it.',
    }))
    const inputs = {
      'tasks-file': host.write('../tasks.json', JSON.stringify(tasks)),
      'allowed-tools': 'Bash',
      'max-tasks': count,
    }
    const { run, ms } = await timed(() => longhaul(inputs, { watchesMemory: true }))
    const branches = host.git('branch', '--list', 'longhaul/*').trim().split('\n').length
    if (branches !== count) throw new Error(`${count} tasks made ${branches} branches.`)
    return { count, eachMs: ms / count, peakMb: run.peakMb() }
  })

export async function manyTasks(): Promise<Row[]> {
  const [few, many] = [await measure(20), await measure(200)]
  const growth = many.eachMs / few.eachMs
  return [
    ...[few, many].map(({ count, eachMs, peakMb }): Row => [
      `${count} tasks, 2 at a time`,
      `${eachMs.toFixed(0)} ms each, ${peakMb.toFixed(0)} MB peak`,
      '200 MB',
      peakMb < 200,
    ]),
    [
      'Time for each task, 200 against 20',
      `${growth.toFixed(2)} ×`,
      'within 20%',
      Math.abs(growth - 1) <= 0.2,
    ],
  ]
}

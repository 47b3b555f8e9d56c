import { bash, say } from '../../testkit/model.js'
import { addIgnoredFiles } from './isolation.js'
import { median, type Row, timed, withRig } from './rig.js'

const FILE_COUNT = 100_000

/** What the deciding `verify` adds to a task whose agent changes one file and one ignored file. */
export const cleanCheckout = (rounds: number): Promise<Row[]> =>
  withRig(
    (request) =>
      request.body.messages.some(({ role }) => role === 'assistant')
        ? say('Done.')
        : bash('date +%N | tee work.txt > node_modules/stamp'),
    async ({ host, longhaul }) => {
      addIgnoredFiles(host, FILE_COUNT)
      const rows: Row[] = []
      for (const isolation of ['required', 'off']) {
        const added: number[] = []
        for (let round = 0; round < Math.min(rounds, 5); round++) {
          const inputs = { prompt: 'Go.', 'allowed-tools': 'Bash', isolation }
          const without = await timed(() => longhaul(inputs))
          added.push((await timed(() => longhaul({ ...inputs, verify: 'true' }))).ms - without.ms)
        }
        rows.push([
          `What a clean checkout adds, with 100,000 ignored files and \`isolation: ${isolation}\``,
          `${(median(added) / 1000).toFixed(1)} s`,
        ])
      }
      return rows
    },
  )

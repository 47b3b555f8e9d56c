import { CLAUDE, type Host } from '../../testkit/host.js'
import { say } from '../../testkit/model.js'
import { servedBy, startNetwork } from '../../testkit/tls-network.js'
import { median, type Row, timed, withRig } from './rig.js'

const PROMPT = 'Say hello.'

/** Like installed dependencies, these are ignored by git, and the agent can write each of them. */
export function addIgnoredFiles(host: Host, count: number): void {
  host.commit({ '.gitignore': 'node_modules\n' })
  for (let file = 0; file < count; file++) host.write(`node_modules/${file % 500}/${file}.js`, '')
}

const measure = (rounds: number, fileCount: number): Promise<Row> =>
  withRig([say('Hello.')], async ({ host, model, env, longhaul }) => {
    addIgnoredFiles(host, fileCount)
    // Without a base URL, as most people run it, the key proxy has TLS to speak on both sides.
    const network = await startNetwork(host.root, { 'api.anthropic.com': servedBy(model) })
    Object.assign(env, {
      ANTHROPIC_BASE_URL: undefined,
      HTTPS_PROXY: network.url,
      NODE_EXTRA_CA_CERTS: network.certificatesFile,
    })
    const [bare, added]: [number[], number[]] = [[], []]
    // Each round runs all three, so that a change in the machine's load meets all alike.
    for (let round = 0; round < rounds; round++) {
      bare.push((await timed(() => host.spawn(CLAUDE, ['-p', PROMPT], { env }))).ms)
      const off = await timed(() => longhaul({ prompt: PROMPT }))
      const full = await timed(() => longhaul({ prompt: PROMPT, isolation: 'required' }))
      added.push(full.ms - off.ms)
    }
    await network.close()
    return [
      `What isolation adds to a one-turn task, with ${fileCount.toLocaleString('en')} ignored files in the workspace`,
      `${median(added).toFixed(0)} ms`,
      `${median(bare).toFixed(0)} ms, one bare \`claude -p\``,
      median(added) <= median(bare),
    ]
  })

export const isolation = async (rounds: number): Promise<Row[]> => [
  await measure(rounds, 0),
  await measure(rounds, 100_000),
]

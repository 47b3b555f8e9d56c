import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { filesIn, flagsOf, LONGHAUL } from '../../testkit/command.js'
import { startModel } from '../../testkit/model.js'
import { API_KEY, createHost } from '../../testkit/host.js'

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]

/** Milliseconds from now until the program that `start` starts has ended well. */
export async function timed(start) {
  const begin = performance.now()
  const running = start()
  if ((await running.exit) !== 0)
    throw new Error(`A run failed:\n${running.stdout}${running.stderr}`)
  return performance.now() - begin
}

/** Lends `use` a host, a scripted model, and a way to start the command there. */
export async function withRig(script, use) {
  const host = createHost()
  const model = await startModel(script)
  const env = { ANTHROPIC_BASE_URL: model.url, ANTHROPIC_API_KEY: API_KEY }
  const peakFile = join(host.root, 'peak')
  const probe = `import fs from 'node:fs'; process.on('exit', () => fs.writeFileSync(${JSON.stringify(peakFile)}, String(process.resourceUsage().maxRSS)))`
  let runs = 0

  function longhaul(inputs, { watchesMemory = false } = {}) {
    const out = join(host.root, `out-${++runs}`)
    const options = watchesMemory
      ? ['--import', `data:text/javascript,${encodeURIComponent(probe)}`]
      : []
    const args = [...options, LONGHAUL, 'run', ...flagsOf({ out, ...inputs })]
    return Object.assign(host.spawn(process.execPath, args, { env }), filesIn(out), {
      peakMb: () => (Number(readFileSync(peakFile, 'utf8')) * 1024) / 1e6,
      remove: () => rmSync(out, { recursive: true }),
    })
  }
  try {
    return await use({ host, model, env, longhaul })
  } finally {
    host.remove()
    await model.close()
  }
}

// An npm registry on loopback, with a Claude Code package that works only after its postinstall.
import { execFileSync } from 'node:child_process'
import { copyFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { PINNED_CLAUDE_VERSION } from '../src/task/claude-version.js'
import { CLAUDE, type Env, type Host, which } from './host.js'
import { sendJson, serve, type Server } from './loopback.js'
import { present } from './present.js'

export const PACKAGE = '@anthropic-ai/claude-code'

interface Registry extends Server {
  /** What makes npm use this registry. */
  env: Env
  requests: string[]
  /** The package's download waits for this. */
  beforeDownload: () => Promise<unknown>
}

/** With `isFullSize`, the package holds the real program. Else it is a script that starts it. */
export async function startRegistry(host: Host, { isFullSize = false } = {}): Promise<Registry> {
  const version = PINNED_CLAUDE_VERSION
  const details = {
    name: PACKAGE,
    version,
    bin: { claude: 'claude' },
    scripts: { postinstall: 'env > seen; touch ready' },
  }
  host.write('../package/package.json', JSON.stringify(details))
  const installed = `$(dirname "$0")/../${PACKAGE}`
  const program = isFullSize ? `${installed}/program` : CLAUDE
  host.write(
    '../package/claude',
    `#!/bin/bash\ntest -e "${installed}/ready" && exec "${program}" "$@"\n`,
    0o755,
  )
  if (isFullSize) copyFileSync(CLAUDE, host.path('../package/program'))
  const options = { cwd: host.root, env: host.env, maxBuffer: Infinity }
  const tarball = execFileSync('tar', ['-cz', 'package'], options)
  symlinkSync(present(which('npm'), 'npm on PATH'), join(host.bin, 'npm'))

  const server = await serve(({ url = '' }, response) => {
    registry.requests.push(url)
    if (url.endsWith('.tgz')) return registry.beforeDownload().then(() => response.end(tarball))
    sendJson(response, 200, {
      name: PACKAGE,
      'dist-tags': { latest: version, stable: version },
      versions: { [version]: { ...details, dist: { tarball: `${server.url}/claude.tgz` } } },
    })
    return undefined
  })
  const registry: Registry = {
    ...server,
    env: { npm_config_registry: server.url, npm_config_update_notifier: 'false' },
    requests: [],
    beforeDownload: () => Promise.resolve(),
  }
  return registry
}

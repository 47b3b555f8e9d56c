import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { type Configuration, readConfiguration } from '../git/checkout.js'
import type { GitPlace } from '../git/git.js'
import { readIfPresent, replaceFile } from '../system/files.js'
import { digest } from '../task/identity.js'

/**
 * Returns a reader for a checkout's git configuration as this job first saw it. The agent of an
 * earlier step may have changed it since, and a proxy of its choosing would be handed the token.
 */
export function pinGitConfig(home: string): (place: GitPlace) => Promise<Configuration> {
  const hasAgentRun = readdirSync(home).some((name) => /^(?:task|batch)-/.test(name))
  return async (place) => {
    const path = join(home, `configuration-${digest(place.cwd)}.json`)
    const known = readIfPresent(path)
    if (known !== undefined) return JSON.parse(known) as Configuration
    const { origin, ...rest } = await readConfiguration(place)
    const first = { ...rest, origin: origin && hasAgentRun ? { ...origin, config: [] } : origin }
    replaceFile(path, JSON.stringify(first))
    return first
  }
}

// A directory for one test, for tests that need files but none of a host's programs.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { afterTest } from './clean-up.js'
import type { Files } from './host.js'

/** Returns the path of a new directory that holds `files`. It is removed after the test. */
export function directoryWith(files: Files): string {
  const directory = realpathSync(mkdtempSync(join(tmpdir(), 'lh-')))
  afterTest(() => {
    rmSync(directory, { recursive: true, force: true })
  })
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, name)), { recursive: true })
    writeFileSync(join(directory, name), content)
  }
  return directory
}

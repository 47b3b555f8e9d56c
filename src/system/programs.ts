import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

const FOLDER = join(dirname(fileURLToPath(import.meta.url)), '..', 'programs')

/**
 * The text of a file in src/programs/, which dist/ has a copy of. Read it when your module loads:
 * Longhaul itself may be installed where the agent can write, and the launcher runs as root.
 */
export const readProgram = (
  name: 'keeper.cjs' | 'launcher.pl' | 'relay.cjs' | 'wrapper.sh',
): string => readFileSync(join(FOLDER, name), 'utf8')

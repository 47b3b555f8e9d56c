// Where the command puts a new task.
import { randomBytes } from 'node:crypto'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { BadInput, given } from '../options/settings.js'
import { sitesUnder, type Intake } from '../pipeline/create-task.js'
import type { Environment } from '../system/environment.js'
import { formatTime, slug } from '../task/text.js'
import type { Invocation } from './command-line.js'
import { complain, sanitize } from './terminal.js'

export function createOut<T extends { readonly path: string }>(
  { flags, problems }: Invocation,
  name: string,
  projectDir: string,
  environment: Environment,
  create: (path: string) => T,
): T {
  const stateHome = environment.XDG_STATE_HOME || join(homedir(), '.local', 'state')
  const time = formatTime(Date.now()).slice(0, 19).replace(/[-:]/g, '')
  const usual = join(
    stateHome,
    'longhaul',
    `${slug(name)}-${time}-${randomBytes(2).toString('hex')}`,
  )
  const directory = problems.check('--out', () => create(resolve(given(flags, 'out') ?? usual)))
  if (!directory) throw new BadInput(...problems.messages)
  if (directory.path.startsWith(`${projectDir}/`)) {
    complain(
      '--out is inside the working directory, where a `git clean -x` would end the task. A directory outside it is safer.',
    )
  }
  return directory
}

export const intakeFor = (
  out: { readonly private: (name: string) => string },
  environment: Environment,
  kind: Pick<Intake, 'isBatch' | 'parks'>,
): Intake => ({
  ...kind,
  environment,
  repositoryAt: sitesUnder(out.private('fetched-'), environment),
  sanitize,
  warn: complain,
})

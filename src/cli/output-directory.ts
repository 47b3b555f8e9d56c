import { randomBytes } from 'node:crypto'
import { mkdirSync, symlinkSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import type { ParsedInputs } from '../options/parse-inputs.js'
import { BadInput, given } from '../options/settings.js'
import { Job } from '../record/job.js'
import type { Environment } from '../system/environment.js'
import { formatTime, slug } from '../task/text.js'
import type { Invocation } from './command-line.js'
import { fleetHome } from './fleet.js'
import { complain } from './terminal.js'

/** Creates the directory of a new job: `--out`, or a new one in the user's state folder. */
export function createJobDirectory(
  { flags, problems }: Invocation,
  name: string,
  { settings, projectDir }: ParsedInputs,
  environment: Environment,
): Job {
  const time = formatTime(Date.now()).slice(0, 19).replace(/[-:]/g, '')
  const folder = `${slug(name)}-${time}-${randomBytes(2).toString('hex')}`
  const entry = join(fleetHome(environment), folder)
  const out = given(flags, 'out')
  const path = resolve(out ?? entry)
  const job = problems.check('--out', () => Job.create(path, settings))
  if (!job) throw new BadInput(...problems.messages)
  if (out !== undefined) enlist(job, entry)
  if (job.path.startsWith(`${projectDir}/`)) {
    complain(
      '--out is inside the working directory, where a `git clean -x` would end the task. A directory outside it is safer.',
    )
  }
  return job
}

/** Lets the commands find a job in `--out` by name. */
function enlist({ path }: Job, entry: string): void {
  try {
    mkdirSync(dirname(entry), { recursive: true, mode: 0o700 })
    symlinkSync(path, entry)
  } catch {
    // With a home that cannot be written, the job is still found by its directory.
  }
}

import { randomBytes } from 'node:crypto'
import { homedir, tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { createTask, openTask } from '../monitor/task.js'
import { readRequest } from '../options/request.js'
import { BadInput, given } from '../options/settings.js'
import { TaskDirectory } from '../store/directory.js'
import { withLock } from '../store/lock.js'
import { cancelOnSignals } from '../system/cancellation.js'
import type { Environment } from '../system/environment.js'
import { formatTime, slug } from '../task/text.js'
import { isOn, type Invocation } from './command-line.js'
import { conclude, drive, findPrograms } from './drive.js'
import { complain } from './terminal.js'

export async function run(invocation: Invocation, environment: Environment): Promise<number> {
  const { flags, problems } = invocation
  const isJson = isOn(invocation, 'json')
  const claudePath = findPrograms(given(flags, 'claude-path'), environment, problems)
  const request = await readRequest(flags, { cwd: process.cwd(), environment }, problems)
  const name = request.settings.name ?? 'task'
  const path = resolve(given(flags, 'out') ?? newDirectoryPath(name, environment))
  const directory = problems.check('--out', () => TaskDirectory.create(path))
  if (!directory) throw new BadInput(...problems.messages)
  if (directory.path.startsWith(`${request.resources.projectDir}/`)) {
    complain(
      '--out is inside the working directory, where a `git clean -x` by the agent would end the task. A directory outside it is safer.',
    )
  }

  const cancel = cancelOnSignals()
  const resources = { ...request.resources, claudePath: request.resources.claudePath ?? claudePath }
  const manifest = await withLock(directory, () => {
    createTask(directory, { ...request, resources }, name, { temporaryDir: tmpdir(), environment })
    return drive(openTask(directory, environment), cancel, isJson)
  })
  return conclude(manifest, isJson)
}

function newDirectoryPath(name: string, environment: Environment): string {
  const stateHome = environment.XDG_STATE_HOME || join(homedir(), '.local', 'state')
  const time = formatTime(Date.now()).slice(0, 19).replace(/[-:]/g, '')
  return join(stateHome, 'longhaul', `${slug(name)}-${time}-${randomBytes(2).toString('hex')}`)
}

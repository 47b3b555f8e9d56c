import { continuationOf } from '../checkpoint/continuation.js'
import { withMasksOf } from '../checkpoint/inputs.js'
import { hasClaudeConfig } from '../git/trusted-config.js'
import type { Pull } from '../github/pulls.js'
import { withInputs } from '../options/parse-inputs.js'
import { cannotStart } from '../pipeline/create-task.js'
import { scriptEnvironment } from '../sandbox/environment.js'
import { digest } from '../task/names.js'
import type { Outcome } from '../task/outcome.js'
import type { Scene } from './event-context.js'
import { findCheckpoint, openCheckpoint, warnOfHiddenCheckpoints } from './find-checkpoint.js'
import { amended, assign, type NewTask } from './new-task.js'
import { claimKey, defaultName } from './task-key.js'

/** The task that `prompt` sets. */
export async function plainTask(
  scene: Scene,
  pull: Pull | undefined,
  refusal: Outcome | undefined,
): Promise<NewTask> {
  const newTask = { ...(await describe(scene, pull)), outcome: refusal }
  if (refusal || !scene.parks) return newTask
  try {
    const { id, digest: asked } = newTask.commission
    const artifact = await findCheckpoint(scene, id)
    warnOfHiddenCheckpoints(scene, artifact ? [artifact] : [])
    const checkpoint = artifact && (await openCheckpoint(scene, id, artifact))
    const continuation =
      checkpoint && continuationOf(checkpoint, { kind: 'run', digest: asked }, Date.now())
    if (!continuation) return newTask
    return { ...newTask, continuation, request: withMasksOf(checkpoint, newTask.request) }
  } catch (error) {
    return { ...newTask, outcome: cannotStart(error, scene) }
  }
}

async function describe(scene: Scene, pull: Pull | undefined): Promise<NewTask> {
  const { job, event, request, environment, home, warn } = scene
  const { name, commentOn, base } = request.settings
  const usual = assign(name ?? defaultName(job.thread), request, 'none')
  const key = claimKey(name, environment, home)
  const thread = commentOn ?? job.thread?.number
  // One step runs on many pull requests and branches, and each has its own work.
  const setting = thread ?? job.pushedBranch
  const isFork = pull?.fork !== undefined || event.upstream?.isFork === true
  if (isFork && usual.commission.deliver !== 'none')
    warn("Work on a fork's code comes back as a patch only.")
  const deliver = isFork ? 'none' : usual.commission.deliver
  const isForPull = deliver !== 'none' && base === undefined && pull?.isOpen === true
  const isOnPull = isForPull && deliver === 'branch'
  const place = { cwd: request.resources.projectDir, environment: scriptEnvironment(environment) }
  const mayBePull =
    pull !== undefined || isFork || /^pull_request/.test(event.upstream?.event ?? '')
  const isUntrusted =
    mayBePull && (deliver !== 'none' || (await hasClaudeConfig(place).catch(() => false)))
  return amended(
    {
      ...usual,
      request: isForPull && !isOnPull ? withInputs(request, { base: pull.branch }) : request,
      pull: isUntrusted ? pull : undefined,
      isUntrusted,
    },
    {
      key,
      id: setting === undefined ? key : digest(key, setting),
      // A check that passes must be about the pull request as it is now.
      ...(pull && deliver === 'none' && { digest: digest(request.prompt, pull.head) }),
      about: pull?.isOpen ? pull.number : undefined,
      isUntrusted: mayBePull,
      deliver,
      branch: usual.commission.branch + (name === undefined ? `-${key.slice(0, 6)}` : ''),
      thread,
      pull: isOnPull ? pull.number : undefined,
    },
  )
}

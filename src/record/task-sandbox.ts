import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { projectsDir } from '../claude/transcript.js'
import { networkRules } from '../sandbox/hosts/rules.js'
import { isolate } from '../sandbox/isolated-sandbox.js'
import { federationIn } from '../sandbox/proxy/federation.js'
import { createSandbox, type Sandbox } from '../sandbox/sandbox.js'
import { withheldNames } from '../sandbox/secret-variables.js'
import { JOB_FOLDER, type TaskDirectory } from './directory/task-directory.js'
import type { Task } from './task.js'

type Subject = Pick<Task, 'directory' | 'state' | 'environment'>

/** The folder of a task's transcripts. An isolated task has its own, and sees no others. */
export const transcriptsOf = ({ directory, state, environment }: Subject): string =>
  state.machine.isolation?.namespaces ? directory.private('transcripts') : projectsDir(environment)

export function jobPathOf({ path }: TaskDirectory): string {
  const isInBatch =
    !existsSync(join(path, JOB_FOLDER)) && existsSync(join(dirname(path), JOB_FOLDER))
  return isInBatch ? dirname(path) : path
}

/** The sandbox for the level of isolation that is in the task's state. */
export function sandboxFor(
  task: Subject & Pick<Task, 'spec'>,
  voice: Pick<Task, 'say' | 'warn'>,
): Sandbox {
  const { directory, spec, state, environment } = task
  const { tag, isolation } = state.machine
  const { workspace } = state.work
  const isIsolated = (isolation?.level ?? 'off') !== 'off'
  const inputs = { ...spec.settings, mcpConfigs: spec.mcpConfigs }
  const withheld = isIsolated ? withheldNames(environment, inputs) : []
  const plain = createSandbox(
    environment,
    tag,
    workspace?.checkout.root ?? spec.projectDir,
    withheld,
  )
  // A federated login is the key proxy's work, so that runs at every level.
  if (!isIsolated && !federationIn(environment)) return plain
  const namespaces = isolation?.namespaces
  const job = jobPathOf(directory)
  const projects = projectsDir(environment)
  return isolate(plain, {
    ...{ job: environment, tag, namespaces, ...voice },
    agentFolder: directory.forAgent,
    rules: namespaces && networkRules(inputs, namespaces, environment),
    isRunner: state.machine.isRunner === true,
    places: {
      home: directory.private('sandbox'),
      hidden: [job, state.machine.reviewedJob ?? []].flat(),
      // In a work tree, .gitignore keeps the folders that are mounted here out of the patch.
      readable: [join(job, '.gitignore'), ...(workspace ? [workspace.fetched] : [])],
      forChecks: [directory.private('git'), directory.forChecks],
      transcripts: { source: transcriptsOf(task), target: projects },
    },
  })
}

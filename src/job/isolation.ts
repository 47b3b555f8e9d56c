// Settles how far a task is isolated, before anything of it runs.
import { existsSync, mkdirSync, readdirSync, realpathSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { projectsDir } from '../claude/transcript.js'
import type { JobContext } from '../forge/job-context.js'
import { lfsStorageOf } from '../git/lfs.js'
import { gitDirsOf, repositoryAround } from '../git/repo-state.js'
import { BadInput, requiresIsolation, type Settings } from '../options/settings.js'
import type { TaskSpec } from '../options/task-spec.js'
import { collectTranscript, placeTranscript } from '../record/checkpoint/transcript.js'
import type { Job } from '../record/job.js'
import { transcriptsOf } from '../record/task-sandbox.js'
import type { Task } from '../record/task.js'
import { gitConfigsIn, gitDirsBelow } from '../sandbox/git-config.js'
import { homeOf } from '../sandbox/hidden-paths.js'
import { listeningHosts } from '../sandbox/hosts/local-ports.js'
import { usesRegistries } from '../sandbox/hosts/rules.js'
import { WITHOUT_ISOLATION } from '../sandbox/notes.js'
import { whyNotProxied } from '../sandbox/proxy/credentials.js'
import { type Trial, trialLaunch } from '../sandbox/trial.js'
import type { Environment } from '../system/environment.js'
import { errorMessage } from '../system/errors.js'
import { readIfPresent } from '../system/files.js'
import { isWithin, realPathOf } from '../system/paths.js'
import { ANY } from '../task/allowed-hosts.js'
import type { Isolation, Namespaces } from '../task/machine-state.js'
import { failed, type Outcome } from '../task/outcome.js'
import { update } from '../task/state.js'
import type { Workspace } from '../task/workspace.js'
import { readProjectLimits } from './project-limits.js'

export interface Settlement {
  readonly isolation: Isolation
  /** What falls short of what was asked. */
  readonly warning?: string
  /** Set if the task may not run so. */
  readonly refusal?: Outcome
}

const trials = new WeakMap<Job, Map<boolean, Promise<Trial>>>()

/** Whether this machine can isolate tasks with these settings. A job launches each kind of trial once. */
function trialFor(job: Job, settings: Settings, environment: Environment): Promise<Trial> {
  const hasOwnNetwork = !settings.allowedHosts?.includes(ANY)
  const known = trials.get(job) ?? new Map<boolean, Promise<Trial>>()
  const prefix = job.lock.private('trial-')
  const trial = known.get(hasOwnNetwork) ?? trialLaunch(environment, prefix, hasOwnNetwork)
  trials.set(job, known.set(hasOwnNetwork, trial))
  return trial
}

/** `earlier` holds the paths that were resolved before the task's agent first ran. */
export async function settleIsolation(
  job: Job,
  { spec, workspace }: { readonly spec: TaskSpec; readonly workspace?: Workspace },
  { environment }: Pick<JobContext, 'environment'>,
  earlier?: Partial<Namespaces>,
): Promise<Settlement> {
  const { isolation: mode, allowedHosts } = spec.settings
  if (mode === 'off' && !requiresIsolation(spec.settings)) return { isolation: { level: 'off' } }
  const trial = await trialFor(job, spec.settings, environment)
  if ('privilege' in trial) {
    try {
      const { workPaths, gitDirs, writablePaths, projectHosts, agentLimits } = earlier ?? {}
      const work =
        workPaths && gitDirs ? { workPaths, gitDirs } : workOf(spec, workspace, environment)
      const limits = projectHosts
        ? { projectHosts, agentLimits }
        : await readProjectLimits(spec, workspace, environment)
      const keepsServices = usesRegistries(allowedHosts) || allowedHosts?.includes(ANY)
      const namespaces = {
        ...trial,
        ...work,
        ...limits,
        writablePaths: writablePaths ?? resolveWritable(spec, environment),
        gitConfigs: gitConfigsIn([...work.gitDirs, ...otherGitDirs(workspace, environment)]),
        localHosts: keepsServices ? listeningHosts(environment) : [],
      }
      checkJobDirectory(job, namespaces, workspace)
      return { isolation: { level: 'full', namespaces } }
    } catch (error) {
      return { isolation: { level: 'off' }, refusal: failed('isolation', errorMessage(error)) }
    }
  }
  const lack = `This machine cannot isolate the agent (${trial.cause}).`
  const remedy =
    'Use Linux outside a container, with sudo that asks no password or with user namespaces'
  if (requiresIsolation(spec.settings)) {
    const hosts = 'take `allowed-hosts` out and '
    const otherwise = `${allowedHosts?.includes(ANY) === false ? hosts : ''}add the line \`isolation: off\``
    const refusal = failed('isolation', `${lack} ${remedy}. Or ${otherwise}. ${WITHOUT_ISOLATION}`)
    return { isolation: { level: 'off' }, refusal }
  }
  const obstacle = whyNotProxied(environment)
  const left = obstacle?.message ?? 'The key is proxied, which stops accidents and no more.'
  return { isolation: { level: obstacle ? 'off' : 'proxy' }, warning: `${lack} ${left} ${remedy}.` }
}

/** The job's directory is hidden whole, so it must hold nothing that the agent works on. */
function checkJobDirectory(
  job: Job,
  namespaces: Namespaces,
  workspace: Workspace | undefined,
): void {
  const { workPaths, writablePaths } = namespaces
  const own = readIfPresent(join(job.path, '.gitignore')) ?? ''
  const others = workPaths.some((path) => isWithin(job.path, path))
    ? readdirSync(job.path).filter((name) => name !== '.gitignore' && !own.includes(`/${name}`))
    : []
  const shared = [
    ...workPaths,
    ...writablePaths,
    ...others.map((name) => join(job.path, name)),
  ].find((path) => isWithin(path, job.path) && path !== workspace?.own?.path)
  if (shared === undefined) return
  throw new Error(
    `${shared} is in the task's own directory, which is hidden from an isolated agent. Choose another \`--out\`, or correct \`writable-paths\`.`,
  )
}

function workOf(
  { projectDir }: TaskSpec,
  workspace: Workspace | undefined,
  { GITHUB_WORKSPACE }: Environment,
): Pick<Namespaces, 'workPaths' | 'gitDirs'> {
  if (workspace?.own) {
    mkdirSync(workspace.own.path, { recursive: true })
    const lfs = realPathOf(lfsStorageOf(workspace.checkout.root))
    return { workPaths: [realpathSync(workspace.own.path), ...(lfs ? [lfs] : [])], gitDirs: [] }
  }
  const root = workspace?.checkout.root ?? repositoryAround(projectDir)
  const { gitDir, commonDir } = gitDirsOf(root ?? projectDir)
  const gitDirs = [join(root ?? projectDir, '.git'), gitDir, commonDir].flatMap(
    (path) => realPathOf(path) ?? [],
  )
  // A job may check several repositories out side by side.
  const whole = [realPathOf(GITHUB_WORKSPACE) ?? []]
    .flat()
    .filter((top) => isWithin(projectDir, top))
  const paths = [...new Set([root ?? projectDir, ...whole, ...gitDirs])]
  if (paths.includes('/')) {
    throw new Error('An isolated task cannot work in /. Set `working-directory`.')
  }
  const isInner = (path: string): boolean =>
    paths.some((other) => other !== path && isWithin(path, other))
  return { workPaths: paths.filter((path) => !isInner(path)), gitDirs: [...new Set(gitDirs)] }
}

/** The git folders that the agent can see, though it may not work in them. */
const otherGitDirs = (
  workspace: Workspace | undefined,
  { GITHUB_WORKSPACE }: Environment,
): string[] => [
  ...(workspace ? [gitDirsOf(workspace.checkout.root).commonDir] : []),
  ...(GITHUB_WORKSPACE ? gitDirsBelow(GITHUB_WORKSPACE) : []),
]

/** A path that is not there yet, such as a cache on its first run, is made as a folder. */
function resolveWritable({ settings }: TaskSpec, environment: Environment): string[] {
  const variables: Environment = { ...environment, HOME: homeOf(environment) }
  return (settings.writablePaths ?? []).map((typed) => {
    try {
      const expanded = typed
        .replace(/^~(?=\/|$)/, '$$HOME')
        .replace(/\$\{?(\w+)\}?/g, (_all, name: string) => variables[name] || unset(name))
      const path = resolve(environment.GITHUB_WORKSPACE ?? '.', expanded)
      if (/^\/(?:$|(?:proc|sys)(?:\/|$))/.test(path))
        throw new Error('that would undo the isolation')
      if (!existsSync(path)) mkdirSync(path, { recursive: true })
      return realpathSync(path)
    } catch (cause) {
      const why = errorMessage(cause)
      throw new Error(`writable-paths: ${typed} cannot be used (${why}). Correct it.`, { cause })
    }
  })
}

function unset(name: string): never {
  throw new Error(`${name} is not set`)
}

/**
 * Settles the isolation of a task that is taken up again with `spec`, as its inputs or the machine
 * may have changed. Open the task anew afterwards. Returns what there is to warn of.
 */
export async function isolateAgain(
  job: Job,
  task: Task,
  spec: TaskSpec,
): Promise<string | undefined> {
  const { workspace } = task.state.work
  const { isolation: earlier } = task.state.machine
  // A task that began without isolation has its tools and files where isolation would hide them.
  const keepsOff = (earlier?.level ?? 'off') === 'off' && task.state.agent.attempts.length > 0
  if (keepsOff && spec.inputs.isolation === undefined && !requiresIsolation(spec.settings))
    return undefined
  const isSameList = spec.inputs['writable-paths'] === task.spec.inputs['writable-paths']
  const kept = { ...earlier?.namespaces, ...(!isSameList && { writablePaths: undefined }) }
  const { isolation, warning, refusal } = await settleIsolation(
    job,
    { spec, workspace },
    task,
    kept,
  )
  if (refusal) throw new BadInput(`isolation: ${refusal.message ?? ''}`)
  const from = transcriptsOf(task)
  const to = transcriptsOf({ ...task, state: update(task.state, { machine: { isolation } }) })
  if (from !== to) {
    await task.sandbox.stopAll()
    await task.sandbox.close()
    copyConversation(task, from, to)
  }
  if (isolation.level !== 'off' || earlier) task.apply({ kind: 'isolation-settled', isolation })
  return warning
}

/** Lets a person go on with an isolated task's conversation in their own Claude Code. */
export function handOverConversation(task: Task): void {
  copyConversation(task, transcriptsOf(task), projectsDir(task.environment))
}

function copyConversation({ state, spec }: Task, from: string, to: string): void {
  const id = state.agent.conversation?.id ?? state.agent.attempts.at(-1)?.sessionId
  if (id === undefined || from === to) return
  placeTranscript(id, collectTranscript(id, from, []), spec.projectDir, to)
}

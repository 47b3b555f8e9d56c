// This machine's tasks. Each job has an entry in the user's state folder: its directory, or a link to its `--out`.
import { randomBytes } from 'node:crypto'
import { existsSync, lstatSync, mkdirSync, rmSync, symlinkSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, dirname, join, resolve } from 'node:path'
import { gitDirsOf, repositoryAround } from '../git/repo-state.js'
import type { ParsedInputs } from '../options/parse-inputs.js'
import { BadInput, given } from '../options/settings.js'
import { quoted } from '../options/values.js'
import { readTask } from '../record/directory/directory-format.js'
import { lockHolder } from '../record/directory/lock.js'
import { readManifest } from '../record/directory/manifest-file.js'
import { TaskDirectory } from '../record/directory/task-directory.js'
import { Job } from '../record/job.js'
import type { Environment } from '../system/environment.js'
import { namesIn } from '../system/files.js'
import { realPathOf } from '../system/paths.js'
import type { Manifest } from '../task/manifest.js'
import { formatTime, listed, slug } from '../task/text.js'
import type { Invocation } from './command-line.js'
import { complain } from './terminal.js'

export const fleetHome = (environment: Environment): string =>
  join(
    environment.XDG_STATE_HOME || join(environment.HOME ?? homedir(), '.local', 'state'),
    'longhaul',
  )

export interface FleetJob {
  /** The name of its entry, which no other job has. */
  readonly id: string
  readonly isLinked: boolean
  readonly path: string
  /** Undefined for a single task. */
  readonly batch: Job | undefined
  readonly tasks: readonly FleetTask[]
}

export interface FleetTask {
  readonly id: string
  readonly directory: TaskDirectory
  readonly manifest: Manifest
}

/** Every job that can be read. One that is damaged must not hide the others. */
export function readFleet(
  environment: Environment,
  onDamage?: (error: unknown) => void,
): FleetJob[] {
  const home = fleetHome(environment)
  const jobs = namesIn(home).flatMap((id) => {
    try {
      return readJob(home, id) ?? []
    } catch (error) {
      onDamage?.(error)
      return []
    }
  })
  // An `--out` that was removed and used again has two links.
  const linksFirst = jobs.toSorted((a, b) => Number(b.isLinked) - Number(a.isLinked))
  return [...new Map(linksFirst.map((job) => [job.path, job])).values()]
}

function readJob(home: string, id: string): FleetJob | undefined {
  const path = realPathOf(join(home, id))
  if (path === undefined || !lstatSync(path).isDirectory()) return undefined
  const batch = batchAt(path)
  const tasks = (batch?.directories() ?? [new TaskDirectory(path)]).flatMap((directory) => {
    const manifest = readManifest(directory)
    return manifest
      ? { id: batch ? `${id}/${basename(directory.path)}` : id, directory, manifest }
      : []
  })
  const isLinked = lstatSync(join(home, id)).isSymbolicLink()
  return tasks.length > 0 ? { id, isLinked, path, batch, tasks } : undefined
}

export function batchAt(path: string): Job | undefined {
  const job = Job.open(path)
  return job?.isBatch ? job : undefined
}

/** Whether a monitor has the task, or has the batch in which it waits for its turn. */
export function hasMonitor(directory: TaskDirectory): boolean {
  if (lockHolder(directory)) return true
  const batch = batchAt(resolve(directory.path, '..'))
  return batch !== undefined && lockHolder(batch.lock) !== undefined
}

export const newestFirst = (a: FleetTask, b: FleetTask): number =>
  b.manifest.started_at.localeCompare(a.manifest.started_at)

interface Named {
  readonly id: string
  readonly name: string | undefined
  readonly path: string
  readonly tasks: readonly FleetTask[]
}

const namedIn = (fleet: readonly FleetJob[]): Named[] =>
  fleet.flatMap(({ id, path, batch, tasks }) => [
    ...tasks.map((task) => ({
      id: task.id,
      name: task.manifest.task_name,
      path: task.directory.path,
      tasks: [task],
    })),
    ...(batch ? [{ id, name: batch.plan.name, path, tasks }] : []),
  ])

function repositoryAt(path: string): string | undefined {
  const root = repositoryAround(path)
  return root && realPathOf(gitDirsOf(root).commonDir)
}

function repositoryOf({ directory, manifest }: FleetTask): string | undefined {
  try {
    return repositoryAt(
      readTask(directory).state.work.workspace?.checkout.root ?? manifest.project_dir,
    )
  } catch {
    // A task whose state is gone is still found by its name.
    return undefined
  }
}

/** Of those with one name, inside a repository only its own: all that run, or else the newest. */
function meantAmong(all: readonly Named[]): Named[] {
  const here = repositoryAt(process.cwd())
  const namesakes = all.filter(
    ({ tasks }) =>
      here === undefined || tasks.some((task) => (repositoryOf(task) ?? here) === here),
  )
  const running = namesakes.filter(({ tasks }) =>
    tasks.some(({ manifest }) => manifest.status === 'running'),
  )
  const startOf = ({ tasks }: Named): number =>
    Math.max(...tasks.map(({ manifest }) => Date.parse(manifest.started_at)))
  return running.length > 0
    ? running
    : namesakes.toSorted((a, b) => startOf(b) - startOf(a)).slice(0, 1)
}

/** By path, the shortest word that stands for a task or a batch: its name, or if that means another, its id. */
export function handlesOf(fleet: readonly FleetJob[]): Map<string, string> {
  const byName = new Map<string | undefined, Named[]>()
  for (const one of namedIn(fleet)) byName.set(one.name, [...(byName.get(one.name) ?? []), one])
  return new Map(
    [...byName].flatMap(([name, namesakes]) => {
      const meant = meantAmong(namesakes)
      const isOwn = (one: Named): boolean => meant.length === 1 && meant[0] === one
      return namesakes.map(
        (one) => [one.path, name !== undefined && isOwn(one) ? name : one.id] as const,
      )
    }),
  )
}

const MARKS = ['manifest.json', 'batch.json', '.batch', 'state/task.json']

/** The path that an argument stands for. A task's name beats a folder that merely has the same. */
export function locateTask(argument: string, environment: Environment): string {
  const path = resolve(argument)
  if (MARKS.some((mark) => existsSync(join(path, mark)))) return realPathOf(path) ?? path
  const named = namedIn(readFleet(environment))
  const byId = named.find(({ id }) => id === argument)
  const namesakes = named.filter(({ name }) => name?.normalize() === argument.normalize())
  const [meant, ...others] = byId ? [byId] : meantAmong(namesakes)
  if (meant && others.length > 0) {
    const ids = [meant, ...others].map(({ id }) => id).join(', ')
    throw new BadInput(
      `${others.length + 1} running tasks are named ${quoted(argument)}. Give one of: ${ids}.`,
    )
  }
  if (meant) return meant.path
  if (namesakes.length > 0)
    throw new BadInput(
      `no task of this repository is named ${quoted(argument)}. For one of another, give its id: ${listed(
        namesakes.map(({ id }) => id),
        5,
      )}.`,
    )
  if (existsSync(path)) return path
  if (/\/|\.(?:zip|bin)$/.test(argument))
    throw new BadInput(`${path} does not exist. Check the path.`)
  throw new BadInput(
    `${quoted(argument)} is neither a task's name nor a directory. \`longhaul list\` shows the names.`,
  )
}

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

/** Takes back a single task that was refused. It would hide an earlier one of its name, and keep its `--out` taken. */
export function discardJob({ path }: Job, environment: Environment): void {
  const id = readFleet(environment).find((job) => job.path === path)?.id
  new TaskDirectory(path).clear()
  if (id !== undefined) rmSync(join(fleetHome(environment), id), { recursive: true })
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

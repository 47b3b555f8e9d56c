// A copy of the work tree with its ignored files, in which a script can run without touching the work.
import * as fs from 'node:fs'
import { basename, dirname, isAbsolute, join, relative, resolve } from 'node:path'
import { git } from '../../git/git.js'
import type { Task } from '../../record/task.js'
import { type AgentFiles, filesOf } from '../../system/agent-files.js'
import { argv } from '../../system/argv.js'
import { isWithin } from '../../system/paths.js'
import type { Program } from '../../system/program.js'

const TOOL_LIMIT_MS = 30 * 60_000

/** What a copy must leave free, since a full disk fails every task that writes to it. */
const SPARE_BYTES = 64 * 1024 * 1024

export interface WorkCopy {
  readonly root: string
  /** Makes each absolute path into the work tree lead into the copy. */
  readonly relocate: (text: string) => string
}

const homeOf = ({ directory }: Task): string => join(directory.forChecks, 'work-copy')

/** Removes the copy of the work tree, if there is one. It never rejects. */
export async function removeWorkCopy(task: Task): Promise<void> {
  const cwd = homeOf(task)
  if (!fs.existsSync(cwd)) return
  const remove = (): Promise<void> =>
    filesOf(task.sandbox).rm(cwd, { recursive: true, force: true })
  // Some caches, such as Go's, are read-only.
  const unlock = (): Promise<unknown> =>
    task.sandbox.spawn({ argv: ['chmod', '-R', 'u+rwX', '.'], cwd, timeoutMs: TOOL_LIMIT_MS })
  await remove()
    .catch(() => unlock().then(remove))
    .catch(() => undefined)
}

/** Replaces the last copy with a fresh one. The text of the files in `verbatim` is not relocated. */
export async function copyWork(
  task: Task,
  root: string,
  verbatim: ReadonlySet<string>,
  signal: AbortSignal,
): Promise<WorkCopy> {
  const run = async (argv: Program['argv'], lastGoodCode = 0): Promise<string> => {
    const program = { argv, cwd: root, signal, timeoutMs: TOOL_LIMIT_MS }
    const { exitCode = Infinity, stdout, stderr } = await task.sandbox.spawn(program)
    if (exitCode <= lastGoodCode) return String(stdout)
    throw new Error(stderr.trim() || `${argv[0]} did not finish`)
  }
  await removeWorkCopy(task)
  const target = join(homeOf(task), basename(root))
  const files = filesOf(task.sandbox)
  await files.mkdir(target, { recursive: true })
  const sizes = await run(['du', '-sk', '.'], 1)
  const { bavail, bsize } = fs.statfsSync(target)
  if (parseInt(sizes) * 1024 + SPARE_BYTES > bavail * bsize) {
    throw new Error('the disk has no room for a copy of the work tree')
  }
  // A task's directory in the work tree is hidden from an isolated copy, and of no use to any.
  const { path, forChecks } = task.directory
  const left = path === root ? dirname(forChecks) : path
  for (const [folder, entries] of entriesWithout(root, left)) {
    const into = join(target, relative(root, folder))
    await files.mkdir(into, { recursive: true })
    if (entries.length > 0) await run(['cp', '-a', ...entries, into])
  }
  await detachRepository(task, root, target, signal)

  const copy = { root: target, relocate: relocator(root, target) }
  const [links, mentions] = await Promise.all([
    run(['find', target, '-type', 'l', '-print0']),
    run(['grep', ...argv`-rlIF --null -D skip -e ${root} ${target}`], 2),
  ])
  for (const link of links.split('\0').slice(0, -1)) await relink(files, link, root, target)
  // A virtual environment and an editable install name the work tree in their scripts and settings.
  for (const file of mentions.split('\0').slice(0, -1)) {
    if (verbatim.has(relative(target, file))) continue
    const { mode, atimeMs, mtimeMs } = await files.stat(file)
    const text = copy.relocate(await files.readFile(file, 'utf8'))
    await files.rm(file, { force: true })
    await files.writeFile(file, text, { mode })
    await files.utimes(file, atimeMs / 1000, mtimeMs / 1000)
  }
  return copy
}

/** What to copy from each folder, so that `left`, which holds the copy itself, is left out. */
function entriesWithout(folder: string, left: string): [string, string[]][] {
  const entries = fs.readdirSync(folder).map((name) => join(folder, name))
  const above = entries.find((entry) => isWithin(left, entry))
  const deeper = above === undefined || above === left ? [] : entriesWithout(above, left)
  return [[folder, entries.filter((entry) => entry !== above)], ...deeper]
}

/** In a linked work tree, .git only points at the repository, whose index the copy must not share. */
async function detachRepository(
  { sandbox: spawner }: Pick<Task, 'sandbox'>,
  root: string,
  target: string,
  signal: AbortSignal,
): Promise<void> {
  const gitDir = join(target, '.git')
  if (fs.lstatSync(gitDir, { throwIfNoEntry: false })?.isDirectory()) return
  await filesOf(spawner).rm(gitDir, { force: true })
  const place = { cwd: target, spawner }
  await git(place, argv`clone --quiet --bare --shared ${root} ${gitDir}`, { signal })
  await git(place, argv`config core.bare false`, { signal })
  await git(place, ['reset', '--quiet'], { signal })
}

function relocator(root: string, target: string): WorkCopy['relocate'] {
  const literal = root.replace(/[^\w/]/g, '\\$&')
  const wholePath = new RegExp(`(?<![\\w.~})-])${literal}(?![\\w.-])`, 'g')
  return (text) => text.replace(wholePath, () => target)
}

/** A link into the work tree is to lead into the copy, and any other to where it led before. */
async function relink(
  files: AgentFiles,
  link: string,
  root: string,
  target: string,
): Promise<void> {
  const text = await files.readlink(link)
  if (!isAbsolute(text) && isWithin(resolve(dirname(link), text), target)) return
  const meant = resolve(root, relative(target, dirname(link)), text)
  const wanted = isWithin(meant, root) ? join(target, relative(root, meant)) : meant
  if (wanted === text) return
  await files.rm(link, { force: true })
  await files.symlink(wanted, link)
}

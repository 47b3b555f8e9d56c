import { dirname, join, relative } from 'node:path'
import { quote } from 'shlex'
import { checkOutFiles } from '../../git/checkout-files.js'
import { differences } from '../../git/trees.js'
import type { Task } from '../../record/task.js'
import { scriptEnvironment } from '../../sandbox/environment.js'
import { filesOf } from '../../system/agent-files.js'
import { formatDuration } from '../../task/text.js'
import { runUserScript, snapshotsOf } from '../../work/workspace-task.js'
import { excerptOf } from '../verify.js'
import { copyWork, type WorkCopy } from './work-copy.js'

/** The work tree as the agent left it. */
export interface FinishedWork {
  readonly root: string
  readonly tree: string
  readonly paths: ReadonlySet<string>
}

export interface CopyResult {
  readonly passed: boolean
  readonly excerpt: string
}

/** Runs `verify` in a fresh copy of the work whose files are made those of `tree`. Rejects without a result. */
export async function verifyInCopy(
  task: Task,
  work: FinishedWork,
  tree: string,
  signal: AbortSignal,
): Promise<CopyResult> {
  const { spec } = task
  const { verify = '', verifyTimeoutMs: timeoutMs } = spec.settings
  signal.throwIfAborted()
  const copy = await copyWork(task, work.root, work.paths, signal)
  const changes = await differences(snapshotsOf(task, work.root), work.tree, tree)
  await checkOutFiles(snapshotsOf(task, copy.root), tree, changes)

  const script = `. ${quote(await writeVariables(task, copy))}; ${copy.relocate(verify)}`
  const cwd = join(copy.root, relative(work.root, spec.projectDir))
  const options = { script, cwd, signal, isCheck: true }
  const { exitCode, outputPath } = await runUserScript(task, 'work-copy.out', options)
  if (exitCode === undefined) {
    throw new Error(`\`verify\` ran past \`verify-timeout\` (${formatDuration(timeoutMs)})`)
  }
  const excerpt = exitCode === 0 ? '' : excerptOf(outputPath, task.sanitize)
  return { passed: exitCode === 0, excerpt: excerpt.replaceAll(`${copy.root}/`, '') }
}

/** A script that points PATH, PYTHONPATH and the like at the copy. As a file, since anyone can read arguments. */
async function writeVariables(
  { sandbox }: Pick<Task, 'sandbox'>,
  { root, relocate }: WorkCopy,
): Promise<string> {
  const lines = Object.entries(scriptEnvironment(sandbox.agentEnvironment)).flatMap(
    ([name, value = '']) =>
      /^(?!PWD$)[A-Z_]\w*$/i.test(name) && relocate(value) !== value
        ? `export ${name}=${quote(relocate(value))}\n`
        : [],
  )
  const path = join(dirname(root), '.variables.sh')
  await filesOf(sandbox).writeFile(path, lines.join(''), { mode: 0o600 })
  return path
}

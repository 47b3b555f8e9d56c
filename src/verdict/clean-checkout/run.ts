import { mkdirSync, realpathSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join, relative } from 'node:path'
import { quote } from 'shlex'
import { differences, pathsIn, readablePath } from '../../git/trees.js'
import type { Task } from '../../record/task.js'
import { scriptEnvironment } from '../../sandbox/environment.js'
import type { RunScript } from '../../sandbox/sandbox.js'
import { replaceFile } from '../../system/files.js'
import { removeFolder } from '../../system/mirror.js'
import { isWithin } from '../../system/paths.js'
import { listed, LISTED_PATHS } from '../../task/text.js'
import type { CleanRun } from '../../task/verdict-state.js'
import { runUserScript } from '../../work/workspace-task.js'
import { declaresDependencies } from '../sensitive-files.js'
import type { Subject } from '../subject.js'
import { excerptOf } from '../verify.js'
import { layOut } from './lay-out.js'
import { relocatedVariables, relocateFiles, type Relocator, relocator } from './relocate.js'

// Runs `verify` on a clean checkout.

/** For a task without `setup`. The test runners of other languages fetch what is declared by themselves. */
const INSTALLS: readonly (readonly [file: string, command: string])[] = [
  ['pnpm-lock.yaml', 'pnpm install --frozen-lockfile'],
  ['yarn.lock', 'yarn install --frozen-lockfile'],
  ['package-lock.json', 'npm ci'],
  ['package.json', 'npm install'],
]

/** Runs `verify` on a clean checkout that holds `files`, unless that has been done. Rejects if `signal` cuts it short. */
export async function verifyClean(
  task: Task,
  subject: Subject,
  files: string,
  signal: AbortSignal,
  isDeciding = false,
): Promise<CleanRun> {
  const { cleanRuns, decidingRun, failedBefore } = task.state.verdict
  const known = cleanRuns?.findLast(({ tree }) => tree === files)
  // With no change, the run that asked whether it failed before is of this tree too. It has decided nothing.
  const isOvertaken = isDeciding && failedBefore && !decidingRun
  if (known && !(isOvertaken && known.exitCode !== 0)) return known
  const { setup } = task.spec.settings
  const hasNewDependencies = await altersDependencies(task, subject, files)
  let run = await runOnce(task, subject, files, hasNewDependencies ? setup : undefined, signal)
  // `setup` may build from any file, so what it made for the old code may be what has failed.
  const isStale =
    files !== task.state.work.baseline?.tree && (setup === undefined) === hasNewDependencies
  const install = run.exitCode && isStale && (setup ?? (await usualInstall(task, subject, files)))
  if (install) run = await runOnce(task, subject, files, install, signal)
  task.apply({ kind: 'clean-run-ended', run })
  return run
}

export async function altersDependencies(
  task: Task,
  { scratch }: Subject,
  files: string,
): Promise<boolean> {
  const { setup = '' } = task.spec.settings
  const named = new Set(setup.split(/[\s'";|&<>()=]+/).map((word) => basename(word)))
  const changes = await differences(scratch, task.state.work.baseline?.tree ?? files, files)
  return changes
    .map(readablePath)
    .some((path) => declaresDependencies(path) || named.has(basename(path)))
}

async function usualInstall(
  { spec }: Task,
  { scratch, root }: Subject,
  files: string,
): Promise<string | undefined> {
  const paths = new Set(await pathsIn(scratch, files))
  return INSTALLS.find(([file]) => paths.has(relative(root, join(spec.projectDir, file))))?.[1]
}

/** Outside the work tree, as programs look for dependencies in the folders above their own. */
export const cleanCheckoutHome = (
  { directory, state, environment }: Pick<Task, 'directory' | 'state' | 'environment'>,
  name: string,
): string =>
  isWithin(directory.path, state.work.baseline?.root ?? '')
    ? join(realpathSync(environment.TMPDIR ?? tmpdir()), `longhaul-${state.machine.tag}-${name}`)
    : directory.private(name)

export const removeCleanCheckout = (task: Task): Promise<void> =>
  removeFolder(cleanCheckoutHome(task, 'clean'))

async function runOnce(
  task: Task,
  subject: Subject,
  files: string,
  setup: string | undefined,
  signal: AbortSignal,
): Promise<CleanRun> {
  const { spec, sandbox, sanitize } = task
  const { root } = subject
  const home = cleanCheckoutHome(task, 'clean')
  await removeCleanCheckout(task)
  mkdirSync(home, { mode: 0o700 })
  try {
    const { path, lost } = await layOut(task, subject, home, {
      files,
      isBeforeSetup: setup !== undefined,
    })

    async function runIn(spawn: RunScript, relocate: Relocator, lead = ''): Promise<CleanRun> {
      const runStep = async (script: string): Promise<CleanRun> => {
        const options = { script: lead + relocate(script), cwd: relocate(spec.projectDir), signal }
        const { outputPath, ...ending } = await runUserScript(
          { spec, directory: task.directory, sandbox: { spawn } },
          'clean.out',
          options,
        )
        signal.throwIfAborted()
        const output =
          ending.exitCode === 0 ? '' : excerptOf(outputPath, sanitize).replaceAll(path, root)
        const gaps =
          ending.exitCode && lost.length > 0
            ? `\nThese ignored files were changed in place, so the checkout lacks them: ${sanitize(listed(lost, LISTED_PATHS))}`
            : ''
        return { ...ending, excerpt: output + gaps, tree: files }
      }
      const installed = setup === undefined ? undefined : await runStep(setup)
      return installed && installed.exitCode !== 0
        ? { ...installed, isOfSetup: true }
        : runStep(spec.settings.verify ?? '')
    }

    mkdirSync(join(path, relative(root, spec.projectDir)), { recursive: true })
    const view = { checkout: path, root, isSetUp: setup === undefined }
    if (sandbox.views)
      return await sandbox.views.withCleanView(view, (spawn) => runIn(spawn, String))
    await relocateFiles(subject, path)
    const relocate = relocator(root, path)
    // As a file, since anyone can read a process's arguments.
    const variables = task.directory.private('clean-variables.sh')
    replaceFile(
      variables,
      relocatedVariables(scriptEnvironment(sandbox.agentEnvironment), relocate),
    )
    return await runIn(sandbox.spawn, relocate, `. ${quote(variables)}; `)
  } finally {
    await removeCleanCheckout(task)
  }
}

import { existsSync } from 'node:fs'
import { requiresIsolation } from '../../options/settings.js'
import type { Task } from '../../record/task.js'
import { errorMessage } from '../../system/errors.js'
import { outcomeOf } from '../../task/state.js'

const LIMIT_MS = 30_000

/** A cancelled job has minutes left to publish all its tasks. */
const AFTER_CANCEL_MS = 2000

/** Runs `notify` once for each ending. Whatever goes wrong with it is only logged. */
export async function notify(task: Task, signal: AbortSignal | undefined): Promise<void> {
  const { directory, spec, state, writer } = task
  const script = spec.settings.notify
  if (script === undefined || state.effects.isNotified) return
  const outcome = outcomeOf(state)
  // A script in the checkout would be the very code that was refused.
  const isRefused = outcome?.cause === 'untrusted-code'
  if (isRefused) writer.say('notify was not run, as the checkout may hold code that is not trusted')
  const isExposed = requiresIsolation(spec.settings) && !state.isolation?.namespaces
  if (isExposed) writer.say('notify was not run, as it could not be isolated')
  writer.note({ effects: { isNotified: true } })
  if (isRefused || isExposed) return

  // The agent may have renamed its working directory.
  const projectDir = [spec.projectDir].find(existsSync) ?? state.baseline?.root ?? directory.path
  const failure = await task.sandbox
    .spawn({
      script,
      // A work tree of the task's own may be gone, or never have been made.
      cwd: state.workspace?.own ? state.workspace.checkout.root : projectDir,
      input: `${JSON.stringify(writer.manifest())}\n`,
      timeoutMs: outcome?.status === 'cancelled' && state.delivery ? AFTER_CANCEL_MS : LIMIT_MS,
      signal,
      outputPath: directory.private('notify'),
    })
    .then(
      ({ exitCode }) =>
        exitCode !== 0 &&
        (exitCode === undefined ? 'ran out of time' : `failed with exit code ${exitCode}`),
      (error: unknown) => `could not be run (${errorMessage(error)})`,
    )
  if (!failure) return
  writer.say(`notify ${failure}, which changes nothing`)
  writer.writeManifest()
}

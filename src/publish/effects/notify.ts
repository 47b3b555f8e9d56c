import { existsSync } from 'node:fs'
import { requiresIsolation } from '../../options/settings.js'
import type { Task } from '../../record/task.js'
import { withheldNote } from '../../sandbox/secret-variables.js'
import { abortsAfter } from '../../system/clock.js'
import { errorMessage } from '../../system/errors.js'
import { outcomeOf } from '../../task/ending-view.js'
import { DONE, isDeliveryOver, type TaskEffect } from '../effect.js'

const LIMIT_MS = 30_000

/** A cancelled job has minutes left to publish all its tasks. */
const AFTER_CANCEL_MS = 2000

/** How long `notify` may run after a cancel. Stopping it can take one more second of the runner's seven. */
const CUTOFF_MS = 5000

/** Runs `notify` once for each ending. Whatever goes wrong with it is only logged. */
export const notify: TaskEffect = {
  name: 'notify',
  isDue: ({ spec, state }) => spec.settings.notify !== undefined && isDeliveryOver(state),
  async run(task, { context }) {
    // Done before it begins, so that a monitor which takes over does not run it a second time.
    task.apply({ kind: 'effect-done', name: 'notify', result: DONE })
    await runNotify(task, abortsAfter(context.cancel, CUTOFF_MS))
    return DONE
  },
}

async function runNotify(task: Task, signal: AbortSignal): Promise<void> {
  const { directory, spec, state, writer } = task
  const { notify: script = '' } = spec.settings
  const outcome = outcomeOf(state)
  // A script in the checkout would be the very code that was refused.
  const isRefused = outcome?.cause === 'untrusted-code'
  if (isRefused) writer.say('notify was not run, as the checkout may hold code that is not trusted')
  const isExposed = requiresIsolation(spec.settings) && !state.machine.isolation?.namespaces
  if (isExposed) writer.say('notify was not run, as it could not be isolated')
  if (isRefused || isExposed) return

  // The agent may have renamed its working directory.
  const projectDir =
    [spec.projectDir].find(existsSync) ?? state.work.baseline?.root ?? directory.path
  const failure = await task.sandbox
    .spawn({
      script,
      // A work tree of the task's own may be gone, or never have been made.
      cwd: state.work.workspace?.own ? state.work.workspace.checkout.root : projectDir,
      input: `${JSON.stringify(writer.manifest())}\n`,
      timeoutMs:
        outcome?.status === 'cancelled' && state.effects.delivery ? AFTER_CANCEL_MS : LIMIT_MS,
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
  if (task.sandbox.withheld.length > 0)
    task.warn(`\`notify\` has failed. ${withheldNote(task.sandbox.withheld)}`)
  writer.writeManifest()
}

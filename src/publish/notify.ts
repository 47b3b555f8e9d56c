import { scriptEnvironment } from '../sandbox/environment.js'
import type { Manifest } from '../store/manifest.js'
import type { TaskWriter } from '../store/task-writer.js'
import type { Task } from '../store/task.js'
import { errorMessage } from '../system/errors.js'
import { runScript } from '../system/program.js'

const LIMIT_MS = 30_000

/** Runs `notify`, if there is one. False if it went wrong, which the log then says. */
export async function notify(
  task: Task,
  writer: TaskWriter,
  manifest: Manifest,
  signal: AbortSignal | undefined,
): Promise<boolean> {
  const { directory, record, settings } = task
  if (settings.notify === undefined) return true
  const complaint = await runScript(settings.notify, {
    // A work tree of the task's own may be gone, or never have been made.
    cwd: record.workplace?.own ? record.workplace.checkout.root : record.projectDir,
    environment: scriptEnvironment(task.environment),
    input: `${JSON.stringify(manifest)}\n`,
    limitMs: LIMIT_MS,
    signal,
    tag: record.tag,
    outputPath: directory.private('notify'),
  }).then(
    (exitCode) =>
      exitCode !== 0 &&
      (exitCode === undefined ? 'ran out of time' : `failed with exit code ${exitCode}`),
    (error: unknown) => `could not be run (${errorMessage(error)})`,
  )
  if (complaint) writer.say(`notify ${complaint}, which changes nothing`)
  return !complaint
}

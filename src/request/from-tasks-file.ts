import { git } from '../git/git.js'
import type { Origin, ParsedInputs } from '../options/parse-inputs.js'
import type { Problems } from '../options/settings.js'
import type { ListedTask } from '../options/tasks-file.js'
import { createSandbox } from '../sandbox/sandbox.js'
import { newTag } from '../system/stop-processes.js'

/** The tasks in `tasks-file`, if that is given. The YAML parser is loaded only then. */
export async function readListedTasks(
  inputs: ParsedInputs,
  origin: Origin,
  problems: Problems,
  warn: (message: string) => void,
): Promise<ListedTask[]> {
  if (inputs.settings.tasksFile === undefined) return []
  const { readTasksFile } = await import('../options/tasks-file.js')
  async function listFiles(): Promise<string[]> {
    const place = { cwd: inputs.projectDir, spawner: createSandbox(origin.environment, newTag()) }
    return String(await git(place, ['ls-files', '-z']))
      .split('\0')
      .filter(Boolean)
  }
  return readTasksFile(inputs, origin, problems, { listFiles, warn })
}

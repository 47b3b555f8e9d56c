import type { Origin, ParsedInputs } from '../options/parse-inputs.js'
import type { Problems } from '../options/settings.js'
import type { ListedTask } from '../options/tasks-file.js'

/** The tasks in `tasks-file`, if that is given. The YAML parser is loaded only then. */
export const readListedTasks = async (
  inputs: ParsedInputs,
  origin: Origin,
  problems: Problems,
): Promise<ListedTask[]> =>
  inputs.settings.tasksFile === undefined
    ? []
    : (await import('../options/tasks-file.js')).readTasksFile(inputs, origin, problems)

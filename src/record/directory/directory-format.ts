// Format 3 of a task's directory: state/task.json holds the spec, and state/state.json the state.
// The names here are frozen: fields may be added, as optional ones, and none may change.
import * as v from 'valibot'
import { BadInput, Problems, readSettings } from '../../options/settings.js'
import type { TaskSpec } from '../../options/task-spec.js'
import { readIfPresent } from '../../system/files.js'
import { parseJson } from '../../system/json.js'
import { maybeFlag, maybeNumber, maybeText, number, text } from '../../task/schema.js'
import { TaskState } from '../../task/state.js'
import { migrateSpec, migrateState } from './directory-format-1.js'
import { migrateState2 } from './directory-format-2.js'
import { StoredSpec, storeSpec } from './spec-format.js'
import type { TaskDirectory } from './task-directory.js'

const VERSION = 3

const LocalSpec = v.object({
  projectDir: text,
  claudePath: maybeText,
  parks: maybeFlag,
  defaultCapUsd: maybeNumber,
})

/** Files of an earlier format are read through their migrations. The spec's file has not changed since format 2. */
export function readTask(directory: TaskDirectory): { spec: TaskSpec; state: TaskState } {
  const read = (name: string): unknown => parseJson(readIfPresent(directory.private(name)) ?? '')
  if (!directory.holdsTask()) {
    throw new BadInput(
      `${directory.path} holds no task. Give a task's output directory; in a batch, that is the task's own folder.`,
    )
  }
  const [specFile, stateFile] = [read('task.json'), read('state.json')]
  if (Math.max(versionOf(specFile), versionOf(stateFile)) > VERSION) {
    throw new BadInput(`${directory.path} was written by a newer Longhaul. Upgrade to open it.`)
  }
  try {
    const spec = versionOf(specFile) > 1 ? specFile : migrateSpec(directory)
    const flat = versionOf(stateFile) > 1 ? stateFile : migrateState(directory)
    const state = versionOf(stateFile) > 2 ? stateFile : migrateState2(flat)
    const portable = v.parse(StoredSpec, spec)
    const { parks: hasCheckpoints, ...local } = v.parse(LocalSpec, spec)
    const settings = readSettings(portable.inputs, new Problems())
    return {
      spec: { ...portable, ...local, settings, hasCheckpoints },
      state: v.parse(TaskState, state),
    }
  } catch (cause) {
    throw new Error(`The files in ${directory.private('')} are damaged. Run the task anew.`, {
      cause,
    })
  }
}

const versionOf = (file: unknown): number =>
  v.is(v.object({ version: number }), file) ? file.version : 1

export function writeSpec(directory: TaskDirectory, spec: TaskSpec): void {
  const { projectDir, claudePath, defaultCapUsd, hasCheckpoints: parks } = spec
  directory.save('task.json', {
    version: VERSION,
    ...storeSpec(spec),
    projectDir,
    claudePath,
    parks,
    defaultCapUsd,
  })
}

export function writeState(directory: TaskDirectory, state: TaskState): void {
  directory.save('state.json', { version: VERSION, ...state })
}

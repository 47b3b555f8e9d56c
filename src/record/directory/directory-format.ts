// Format 2 of a task's directory: state/task.json holds the spec, and state/state.json the state.
// The names here are frozen: fields may be added, as optional ones, and none may change.
import * as v from 'valibot'
import { BadInput, Problems, readSettings } from '../../options/settings.js'
import type { TaskSpec } from '../../options/task-spec.js'
import { readIfPresent } from '../../system/files.js'
import { parseJson } from '../../system/json.js'
import type { AgentState } from '../../task/agent-state.js'
import { ISOLATION_LEVELS, PRIVILEGES } from '../../task/isolation.js'
import { Changes, Delivery, ManifestSchema } from '../../task/manifest.js'
import { Layer, Stack } from '../../task/stack.js'
import type { TaskState } from '../../task/state.js'
import { TestCheck } from '../../task/test-check.js'
import { LEFTOVER_KINDS } from '../../task/workspace.js'
import { storeAgentState, StoredAgentState } from './agent-state-format.js'
import { migrateSpec, migrateState } from './directory-format-1.js'
import { StoredSpec, storeSpec } from './spec-format.js'
import { storedAs } from './stored-as.js'
import type { TaskDirectory } from './task-directory.js'

const VERSION = 2

const text = v.string()
const number = v.number()
const maybeText = v.optional(text)
const maybeNumber = v.optional(number)
const maybeFlag = v.optional(v.boolean())
const texts = v.array(text)

const LocalSpec = v.object({ projectDir: text, claudePath: maybeText, parks: maybeFlag })

const StoredWorkspace = v.object({
  checkout: v.object({ root: text, head: text, objects: text, shallow: text }),
  fetched: text,
  start: text,
  own: v.optional(v.object({ path: text, branch: text, originUrl: maybeText })),
  configFrom: maybeText,
  base: v.optional(v.object({ name: text, tip: text })),
  stashes: v.optional(v.array(v.object({ commit: text, description: text }))),
  carried: v.optional(v.object({ own: text, tip: text })),
  stack: v.optional(Stack),
  identity: v.object({ name: text, email: text }),
  holdsEarlierWork: v.boolean(),
  destination: v.optional(
    v.object({
      remote: v.object({ url: text, config: v.array(v.tuple([text, text])) }),
      base: v.object({ name: text, tip: text }),
      branch: v.object({
        name: text,
        tip: maybeText,
        openPull: v.optional(v.object({ number, url: text, branch: text, isDraft: v.boolean() })),
      }),
      continuesFrom: maybeText,
    }),
  ),
})

const StoredIsolation = v.object({
  level: v.picklist(ISOLATION_LEVELS),
  namespaces: v.optional(
    v.object({
      privilege: v.picklist(PRIVILEGES),
      workPaths: texts,
      gitDirs: texts,
      writablePaths: texts,
    }),
  ),
})

const StoredComments = v.object({
  triggeredAtMs: maybeNumber,
  marker: v.object({
    key: text,
    runId: text,
    runAttempt: maybeText,
    jobId: maybeText,
    startedAtMs: number,
    dueAtMs: number,
    checkpointId: maybeText,
    failures: maybeNumber,
    labellings: maybeNumber,
    wakeUps: v.optional(v.array(v.object({ runId: text, why: text }))),
    causes: v.optional(texts),
  }),
  targets: v.array(v.object({ thread: maybeNumber, branch: maybeText, commentId: maybeNumber })),
})

const submodules = v.optional(v.array(v.object({ path: text, commit: text })))

const StoredFinal = v.object({
  tree: text,
  complaints: texts,
  unwatched: v.optional(texts),
  submodules,
  head: maybeText,
  leftovers: v.optional(
    v.array(
      v.object({
        kind: v.picklist(LEFTOVER_KINDS),
        name: text,
        from: text,
        to: text,
        paths: texts,
      }),
    ),
  ),
  unpublished: v.optional(texts),
})

const LocalState = storedAs<Omit<TaskState, keyof AgentState>>()(
  v.object({
    tag: text,
    tmux: v.object({ socket: text, sessionName: text }),
    secretNames: texts,
    startedAtMs: number,
    isScheduled: maybeFlag,
    claudePath: maybeText,
    isolation: v.optional(StoredIsolation),
    workspace: v.optional(StoredWorkspace),
    inReview: v.optional(Layer),
    baseline: v.optional(
      v.object({
        atMs: number,
        tree: maybeText,
        root: maybeText,
        head: maybeText,
        complaints: v.optional(texts),
        submodules,
        swapped: maybeText,
      }),
    ),
    taskBranch: v.optional(
      v.object({ name: text, before: text, original: maybeText, leftAt: maybeText }),
    ),
    final: v.optional(StoredFinal),
    checksTree: maybeText,
    toldFindings: v.optional(texts),
    changes: v.optional(Changes),
    pushed: v.optional(v.object({ commit: text, tree: text })),
    title: maybeText,
    delivery: v.optional(Delivery),
    earlierWork: v.optional(v.object({ manifest: ManifestSchema, runUrl: text })),
    request: v.optional(v.object({ key: text, thread: number, reviewThread: maybeNumber })),
    live: v.optional(
      v.object({
        checkpointIntervalMs: number,
        listensFromMs: maybeNumber,
        pastRequests: v.optional(texts),
        stopRequest: maybeText,
        checkpoints: v.optional(texts),
        lastForeignCheckpoint: maybeNumber,
        isSuperseded: maybeFlag,
      }),
    ),
    restoredTurns: maybeNumber,
    comments: v.optional(StoredComments),
    warnings: v.optional(texts),
    testCheck: v.optional(TestCheck),
    effects: v.object({
      isSummaryLogged: maybeFlag,
      isDeliveryDue: maybeFlag,
      hasReplied: maybeFlag,
      hasRecord: maybeFlag,
      isNotified: maybeFlag,
      isOnlyOnRunner: maybeFlag,
      isCheckpointStored: maybeFlag,
      artifactUrl: maybeText,
      commentUrl: maybeText,
    }),
  }),
)

/** A task that was never run by this release has the files of format 1, and is read through its migration. */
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
    const spec = versionOf(specFile) === VERSION ? specFile : migrateSpec(directory)
    const state = versionOf(stateFile) === VERSION ? stateFile : migrateState(directory)
    const portable = v.parse(StoredSpec, spec)
    const { parks: hasCheckpoints, ...local } = v.parse(LocalSpec, spec)
    const settings = readSettings(portable.inputs, new Problems())
    return {
      spec: { ...portable, ...local, settings, hasCheckpoints },
      state: { ...v.parse(StoredAgentState, state), ...v.parse(LocalState, state) },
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
  const { projectDir, claudePath, hasCheckpoints: parks } = spec
  directory.save('task.json', {
    version: VERSION,
    ...storeSpec(spec),
    projectDir,
    claudePath,
    parks,
  })
}

export function writeState(directory: TaskDirectory, state: TaskState): void {
  const local = v.parse(LocalState, state)
  directory.save('state.json', { version: VERSION, ...storeAgentState(state), ...local })
}

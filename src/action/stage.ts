import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import * as core from '@actions/core'
import { runUrl } from '../github/workflow-run.js'
import type { NamedRequest } from '../options/tasks-file.js'
import { enrol } from '../pipeline/create-task.js'
import { postComment } from '../publish/post-comment.js'
import { startComment } from '../report/comment.js'
import type { Scene } from '../sources/event-context.js'
import type { NewTask } from '../sources/new-task.js'
import { BatchDirectory } from '../store/job-directory.js'
import { TaskDirectory } from '../store/task-directory.js'
import { loadState, openTask, saveRecord } from '../store/task.js'
import { replaceFile } from '../system/files.js'
import { ensureClaude, ensureTmux } from './install.js'
import { postingFor, type Posting } from './posting.js'
import { githubToken } from './step-environment.js'

const COMMENT_LIMIT_MS = 20_000

export async function stageTask(
  scene: Scene,
  newTask: NewTask,
  isDelegated: boolean,
): Promise<void> {
  const directory = TaskDirectory.create(mkdtempSync(join(scene.home, 'task-')))
  const isStarting = await create(scene, newTask, directory, isDelegated)
  await open(scene, directory.path, isStarting ? [directory] : [])
}

export async function stageBatch(scene: Scene, fromFile: readonly NamedRequest[]): Promise<void> {
  const { settings } = scene.request
  const startedAtMs = Date.now()
  const batch = BatchDirectory.create(mkdtempSync(join(scene.home, 'batch-')))
  const { batchTasks } = await import('../sources/batch.js')
  const starting: TaskDirectory[] = []
  for await (const newTask of batchTasks(
    scene,
    fromFile,
    () => starting.length < settings.maxTasks,
  )) {
    const directory = batch.add(newTask.name)
    if (await create(scene, newTask, directory, false)) starting.push(directory)
  }
  batch.savePlan(settings, startedAtMs)
  await open(scene, batch.path, starting)
}

async function create(
  scene: Scene,
  newTask: NewTask,
  directory: TaskDirectory,
  isDelegated: boolean,
): Promise<boolean> {
  const isStarting = await enrol(newTask, directory, scene)
  const state = loadState(directory)
  const outcome = state.phase.kind === 'finished' ? state.phase.outcome : undefined
  directory.save('posting', postingFor(scene, { ...newTask, outcome }, { isDelegated, isStarting }))
  const { continuation } = newTask
  if (continuation?.how === 'rest' && continuation.request !== undefined && !newTask.outcome) {
    // What was said to a task that is not due yet has to wait in its checkpoint.
    const { writeCheckpoint } = await import('../checkpoint/format.js')
    const checkpoint = { ...continuation.checkpoint, state, prompt: newTask.request.prompt }
    replaceFile(directory.checkpoint, writeCheckpoint(checkpoint, scene.checkpointKey ?? ''))
  }
  return isStarting
}

/** Installs what the tasks need, and says that they have begun. */
async function open(scene: Scene, path: string, starting: readonly TaskDirectory[]): Promise<void> {
  // From here on, publish has something to report on, whatever happens.
  core.setOutput('directory', path)
  if (starting.length === 0) return
  const { environment, job, home, warn } = scene
  const machine = { environment, say: core.info }
  const toolCache = environment.RUNNER_TOOL_CACHE ?? join(home, 'tools')
  await ensureTmux(machine)
  const tasks = starting.map((directory) => openTask(directory, environment))
  const installed = new Map<string, string>()
  for (const { directory, record, settings } of tasks.filter((task) => !task.record.claudePath)) {
    const version = settings.claudeVersion
    const claudePath = installed.get(version) ?? (await ensureClaude(version, toolCache, machine))
    installed.set(version, claudePath)
    saveRecord(directory, { ...record, claudePath })
  }

  const jobId = environment.LONGHAUL_JOB_ID ?? ''
  const liveUrl = `${runUrl(job)}${jobId ? `/job/${jobId}` : ''}`
  for (const { directory, record, settings, sanitize } of tasks) {
    const audience = { job, token: githubToken(environment), settings, warn }
    const { stamp, spots } = directory.load('posting') as Posting
    const posted = []
    for (const spot of spots) {
      const comment = await postComment(audience, stamp, spot, COMMENT_LIMIT_MS, (wasRunning) =>
        startComment(sanitize(record.name), stamp, liveUrl, wasRunning),
      )
      posted.push({ ...spot, commentId: comment?.id })
    }
    directory.save('posting', { stamp, spots: posted } satisfies Posting)
  }
}

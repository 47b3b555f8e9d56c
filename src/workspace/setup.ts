import { existsSync } from 'node:fs'
import { scriptEnvironment } from '../sandbox/environment.js'
import type { TaskWriter } from '../store/task-writer.js'
import type { Task } from '../store/task.js'
import { errorMessage, isDiskFull } from '../system/errors.js'
import { readEnd } from '../system/files.js'
import { runScript } from '../system/program.js'
import { checkEnding } from '../task/after-checks.js'
import { failed } from '../task/outcome.js'
import { lastLines, oneLine, sentence } from '../task/text.js'
import { baselineOf, recordBaseline } from './baseline.js'
import { enter } from './enter.js'

/** Makes the work tree ready for the first attempt. What goes wrong becomes the journal's fault. */
export async function prepareWork(
  task: Task,
  writer: TaskWriter,
  cancel: AbortSignal,
): Promise<void> {
  try {
    task.directory.reserveSpace()
    if (baselineOf(task) || cancel.aborted) return
    const isReady = (await enterWorkplace(task, writer)) && (await setUp(task, writer, cancel))
    if (isReady) await recordBaseline(task)
  } catch (error) {
    writer.fail(error)
  }
}

async function enterWorkplace({ record, environment }: Task, writer: TaskWriter): Promise<boolean> {
  const { workplace, projectDir } = record
  if (!workplace) return true
  const commit = workplace.start.slice(0, 12)
  if (workplace.start !== workplace.checkout.head) {
    writer.say(
      `the task starts from ${commit}, the commit of its own branch, checkpoint or \`base\``,
    )
  }
  try {
    await enter(workplace, scriptEnvironment(environment))
    if (existsSync(projectDir)) return true
    writer.fault = failed(
      'setup',
      `Commit ${commit} has no such \`working-directory\`. Correct it.`,
    )
  } catch (error) {
    if (isDiskFull(error)) throw error
    writer.fault = failed(
      'setup',
      `Commit ${commit}, which the task starts from, could not be checked out: ${sentence(oneLine(errorMessage(error), 600))} If an earlier step changes tracked files, move it into \`setup\`.`,
    )
  }
  return false
}

async function setUp(task: Task, writer: TaskWriter, signal: AbortSignal): Promise<boolean> {
  const { directory, record, settings } = task
  if (settings.setup === undefined) return true
  const command = oneLine(task.sanitize(settings.setup), 200)
  const outputPath = directory.private('setup')
  const { deadlineAtMs } = writer.state
  const startedAtMs = Date.now()
  writer.say(`setup: ${command}`)
  const exitCode = await runScript(settings.setup, {
    cwd: record.projectDir,
    environment: scriptEnvironment(task.environment),
    limitMs: Math.min(settings.verifyTimeoutMs, deadlineAtMs - startedAtMs),
    signal,
    tag: record.tag,
    outputPath,
  })
  if (exitCode === 0) return true
  if (signal.aborted || Date.now() >= deadlineAtMs) return false
  const output = lastLines(task.sanitize(readEnd(outputPath, 256 * 1024)), 40, 8000)
  if (output !== '') writer.say(output, 'output')
  const ending = checkEnding({ exitCode, durationMs: Date.now() - startedAtMs })
  const remedy = exitCode === undefined ? 'Raise `verify-timeout`.' : 'Its output is in the log.'
  writer.fault = failed('setup', `The \`setup\` command \`${command}\` ${ending}. ${remedy}`)
  return false
}

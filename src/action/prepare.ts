import { mkdirSync, mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import * as core from '@actions/core'
import { readJob, runUrl } from '../github/job.js'
import { createTask, openTask, saveRecord, type Task } from '../monitor/task.js'
import { readRequest } from '../options/request.js'
import { BadInput, problemsOf } from '../options/settings.js'
import { createRedactor } from '../redaction/redactor.js'
import { readable } from '../redaction/readable.js'
import { secretsIn } from '../redaction/secrets.js'
import { defuseCommands } from '../redaction/workflow-commands.js'
import { startComment } from '../report/markdown.js'
import { TaskDirectory } from '../store/directory.js'
import type { Environment } from '../system/environment.js'
import { errorMessage } from '../system/errors.js'
import { claimKey, defaultName } from './identity.js'
import { ensureClaude, ensureTmux } from './install.js'
import { credentialsIn, githubToken, inputsFrom, inputVariable } from './step-environment.js'
import { postComment, type Posting } from './thread.js'

const COMMENT_LIMIT_MS = 20_000

/** After its deadline, a run has this long to report before others take it for lost. */
const REPORT_GRACE_MS = 30 * 60_000

/** The first step: checks the inputs, creates the task, installs what it needs, says that it began. */
export async function prepare(environment: Environment): Promise<void> {
  const masked = environment[inputVariable('mask')]?.split('\n') ?? []
  const secrets = [...credentialsIn(environment), ...masked, ...secretsIn(environment)]
  const clean = readable(createRedactor(secrets))
  const forLog = (message: string): string => defuseCommands(clean(message))
  try {
    if (process.platform === 'win32') {
      throw new BadInput(
        'Longhaul needs tmux, so it does not run on Windows: use a Linux or macOS runner.',
      )
    }
    await begin(environment, (message) => {
      core.warning(forLog(message))
    })
  } catch (error) {
    for (const problem of problemsOf(error)) core.setFailed(forLog(problem))
    core.setOutput('reason', error instanceof BadInput ? 'bad-input' : 'setup')
    core.setOutput('message', clean(errorMessage(error)))
  }
}

async function begin(environment: Environment, warn: (message: string) => void): Promise<void> {
  const cwd = environment.GITHUB_WORKSPACE ?? process.cwd()
  const request = await readRequest(inputsFrom(environment), { cwd, environment })
  const { settings } = request
  const job = readJob(environment)
  const home = join(environment.RUNNER_TEMP ?? tmpdir(), 'longhaul')
  mkdirSync(home, { recursive: true })
  const directory = TaskDirectory.create(mkdtempSync(join(home, 'task-')))
  createTask(directory, request, settings.name ?? defaultName(job.thread), {
    temporaryDir: tmpdir(),
    environment,
  })
  const task = openTask(directory, environment)
  const jobId = environment.LONGHAUL_JOB_ID ?? ''
  const started = task.record.startedAtMs
  const posting: Posting = {
    key: claimKey(settings.name, environment, join(home, 'claims')),
    run: job.runId,
    attempt: environment.GITHUB_RUN_ATTEMPT,
    job: settings.name === undefined ? jobId : undefined,
    started,
    due: started + settings.deadlineMs + REPORT_GRACE_MS,
  }
  directory.save('posting', posting)
  // From here on, publish has a task to report on, whatever happens.
  core.setOutput('directory', directory.path)
  core.setOutput('node', process.execPath)

  await install(task, environment.RUNNER_TOOL_CACHE ?? join(home, 'tools'))
  const liveUrl = `${runUrl(job)}${jobId ? `/job/${jobId}` : ''}`
  const audience = { job, token: githubToken(environment), settings, warn }
  const comment = await postComment(audience, posting, COMMENT_LIMIT_MS, (wasRunning) =>
    startComment(task.clean(task.record.name), posting, liveUrl, wasRunning),
  )
  directory.save('posting', { ...posting, commentId: comment?.id })
}

async function install(
  { directory, record, settings, environment }: Task,
  toolCache: string,
): Promise<void> {
  const machine = { environment, say: core.info }
  await ensureTmux(machine)
  const claudePath =
    record.claudePath ?? (await ensureClaude(settings.claudeVersion, toolCache, machine))
  saveRecord(directory, { ...record, claudePath })
}

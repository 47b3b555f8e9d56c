import type { LogStyle } from '../claude/log-lines.js'
import type { Sanitize } from '../claude/tool-call.js'
import type { JobContext, LogSink } from '../context/job-context.js'
import type { TaskSpec } from '../options/task-spec.js'
import { createRedactor, type Redact } from '../redaction/redactor.js'
import { createSanitizer } from '../redaction/sanitize.js'
import { secretsIn, secretsInJson } from '../redaction/secrets.js'
import { createSandbox, type Sandbox } from '../sandbox/sandbox.js'
import type { Environment } from '../system/environment.js'
import type { TaskState } from '../task/state.js'
import { oneLine } from '../task/text.js'
import { readTask } from './directory-format.js'
import { noteSeenSecrets, readSeenSecrets } from './seen-secrets.js'
import type { TaskDirectory } from './task-directory.js'
import { TaskWriter } from './task-writer.js'

const MAX_WARNINGS = 50

/** A task, opened in one process. */
export interface Task {
  readonly directory: TaskDirectory
  readonly spec: TaskSpec
  /** Always the current state. `writer` changes it. */
  readonly state: TaskState
  readonly writer: TaskWriter
  readonly sandbox: Sandbox
  /** The job's own environment, credentials and all. */
  readonly environment: Environment
  readonly redact: Redact
  readonly sanitize: Sanitize
  /** Says once, in the log, the manifest and the comment, what went wrong beside the task's outcome. */
  readonly warn: (message: string) => void
}

/** With `isLabelled`, each line and warning starts with the task's name, so that several can mingle. */
export function openTask(directory: TaskDirectory, context: JobContext, isLabelled = false): Task {
  const { environment } = context
  const { spec, state } = readTask(directory)
  const seen = readSeenSecrets(directory)
  const redact = createRedactor(
    [
      ...context.credentials,
      ...seen,
      ...(spec.settings.mask ?? []),
      ...secretsIn(environment),
      ...[...spec.mcpConfigs, ...(spec.settings.claudeArgs ?? [])].flatMap(secretsInJson),
    ],
    noteSeenSecrets(directory, seen, environment),
  )
  const sanitize = createSanitizer(redact)
  const name = sanitize(spec.identity.name)
  const log = isLabelled ? (context.logFor?.(name) ?? labelled(name, context.log)) : context.log
  const writer = new TaskWriter({ directory, spec, redact, sanitize }, state, log)

  return {
    directory,
    spec,
    get state() {
      return writer.state
    },
    writer,
    sandbox: createSandbox(
      environment,
      state.tag,
      state.workspace?.checkout.root ?? spec.projectDir,
    ),
    environment,
    redact,
    sanitize,
    warn(message) {
      const { warnings = [], effects } = writer.state
      const warning = oneLine(sanitize(message), 1000)
      if (warnings.includes(warning) || warnings.length >= MAX_WARNINGS) return
      // Once the log has its last line, the job's own log is the place for it.
      if (effects.isSummaryLogged) context.warn(isLabelled ? `${name}: ${warning}` : warning)
      else writer.say(`warning: ${warning}`)
      writer.note({ warnings: [...warnings, warning] })
    },
  }
}

const labelled =
  (name: string, log: LogSink): LogSink =>
  (text) => {
    log(text.replace(/^(?=.)/gm, () => `[${name}] `))
  }

export const claudePathOf = ({ spec, state }: Task): string =>
  spec.claudePath ?? state.claudePath ?? 'claude'

export const logStyleOf = ({ spec, sanitize }: Task): LogStyle => ({
  showsToolOutput: spec.settings.logDetail === 'full',
  projectDir: spec.projectDir,
  sanitize,
})

import type { LogStyle } from '../claude/log-lines.js'
import type { GitHubClient } from '../forge/github/client.js'
import type { JobContext, LogSink } from '../forge/job-context.js'
import { createFinder, type Finder } from '../secrets/finder.js'
import { createSanitizer, redactorOf } from '../secrets/redactor.js'
import { LISTED_PATHS, oneLine } from '../task/text.js'
import type { WorkspaceTask } from '../work/workspace-task.js'
import { readTask } from './directory/directory-format.js'
import {
  addDotenvSecrets,
  knownSecrets,
  noteSeenSecrets,
  readDotenvSecrets,
  readSeenSecrets,
} from './directory/known-secrets.js'
import type { TaskDirectory } from './directory/task-directory.js'
import { sandboxFor } from './task-sandbox.js'
import { TaskWriter } from './task-writer.js'

const MAX_WARNINGS = 50

/** A task, opened in one process. */
export interface Task extends WorkspaceTask {
  readonly directory: TaskDirectory

  /** Steps the state with something that has happened, and saves it. */
  readonly apply: TaskWriter['apply']

  readonly writer: TaskWriter

  /** Set where this process holds a token. */
  readonly api?: GitHubClient
}

/** With `isLabelled`, each line and warning starts with the task's name, so that several can mingle. */
export function openTask(directory: TaskDirectory, context: JobContext, isLabelled = false): Task {
  const { environment, credentials } = context
  const { spec, state } = readTask(directory)
  const { mask, unmask, claudeArgs = [] } = spec.settings
  const configs = [...spec.mcpConfigs, ...claudeArgs]
  function finderNow(): Finder {
    const [seen, variables] = [readSeenSecrets(directory), readDotenvSecrets(directory)]
    const sources = { environment, credentials, mask, unmask, configs, variables, seen }
    return createFinder(knownSecrets(sources), {
      unmask,
      onFound: noteSeenSecrets(directory, seen, sources),
    })
  }
  let finder = finderNow()
  const findSecrets: Finder = (text) => finder(text)
  const redact = redactorOf(findSecrets)
  const sanitize = createSanitizer(redact)
  const name = sanitize(spec.identity.name)
  const log = isLabelled ? (context.logFor?.(name) ?? labelled(name, context.log)) : context.log
  const writer = new TaskWriter({ directory, spec, redact, sanitize }, state, log)

  function warn(message: string): void {
    const { warnings, isWrappedUp } = writer.state.run
    const warning = oneLine(sanitize(message), 1000)
    if (warnings.includes(warning) || warnings.length >= MAX_WARNINGS) return
    // Once the log has its last line, the job's own log is the place for it.
    if (isWrappedUp) context.warn(isLabelled ? `${name}: ${warning}` : warning)
    else writer.say(`warning: ${warning}`)
    writer.apply({ kind: 'warned', warning })
  }

  return {
    directory,
    spec,
    get state() {
      return writer.state
    },
    apply: writer.apply,
    say: writer.say,
    writer,
    sandbox: sandboxFor({ directory, spec, state, environment }, { say: writer.say, warn }),
    environment,
    api: context.forge?.api,
    findSecrets,
    learnVariables(variables) {
      addDotenvSecrets(directory, variables)
      finder = finderNow()
    },
    redact,
    sanitize,
    warn,
    caveat(message, paths = []) {
      warn(message)
      const caveat = {
        text: oneLine(sanitize(message), 1000),
        paths: paths.slice(0, LISTED_PATHS).map(sanitize),
      }
      writer.apply({ kind: 'caveat-noted', caveat })
    },
  }
}

const labelled =
  (name: string, log: LogSink): LogSink =>
  (text) => {
    log(text.replace(/^(?=.)/gm, () => `[${name}] `))
  }

export const logStyleOf = ({ spec, sanitize }: Pick<Task, 'spec' | 'sanitize'>): LogStyle => ({
  showsToolOutput: spec.settings.logDetail === 'full',
  projectDir: spec.projectDir,
  sanitize,
})

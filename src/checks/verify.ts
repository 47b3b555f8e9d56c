import { dirname } from 'node:path'
import type { Sanitize } from '../claude/tool-call.js'
import type { Resources } from '../options/parse-inputs.js'
import type { Settings } from '../options/settings.js'
import { scriptEnvironment, usesCloud } from '../sandbox/environment.js'
import type { Environment } from '../system/environment.js'
import { runScript } from '../system/program.js'
import type { Check, Reviewers } from '../task/checks.js'
import type { TmuxServer } from '../tmux/server.js'
import type { SupervisorClient } from './supervisor-client.js'
import { supervisorViaCli } from './supervisor-via-cli.js'
import { createSupervisor } from './supervisor.js'
import { excerptOf } from './verify-excerpt.js'

/** As much of a task as its reviewers need. */
export interface Reviewed {
  readonly record: Resources & { readonly tag: string; readonly server: TmuxServer }
  readonly settings: Settings
  readonly environment: Environment
  readonly sanitize: Sanitize
}

export function createReviewers(task: Reviewed): Reviewers {
  const { verify: command, supervisor, supervisorCooldownMs: cooldownMs } = task.settings
  return {
    verify:
      command === undefined ? undefined : (path, signal) => verify(task, command, path, signal),
    consult: supervisor
      ? createSupervisor({ client: () => chooseClient(task), cooldownMs, sanitize: task.sanitize })
      : undefined,
  }
}

async function verify(
  { record, settings, environment, sanitize }: Reviewed,
  command: string,
  outputPath: string,
  signal: AbortSignal,
): Promise<Check> {
  const startedAtMs = Date.now()
  const exitCode = await runScript(command, {
    cwd: record.projectDir,
    environment: scriptEnvironment(environment),
    limitMs: settings.verifyTimeoutMs,
    signal,
    tag: record.tag,
    outputPath,
  })
  const durationMs = Math.max(0, Date.now() - startedAtMs)
  const excerpt = exitCode === 0 || signal.aborted ? '' : excerptOf(outputPath, sanitize)
  return { exitCode, durationMs, excerpt }
}

/** The Messages API takes an API key from any client, and a subscription token only from Claude Code. */
async function chooseClient({
  record,
  settings,
  environment,
}: Reviewed): Promise<SupervisorClient> {
  const model = settings.supervisorModel
  if (environment.ANTHROPIC_API_KEY && !usesCloud(environment)) {
    return (await import('./supervisor-via-api.js')).supervisorViaApi(model, environment)
  }
  const { claudePath = 'claude', tag, server } = record
  return supervisorViaCli({
    claudePath,
    model,
    environment,
    tag,
    scratchDir: dirname(server.socket),
  })
}

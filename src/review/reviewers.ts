import { dirname } from 'node:path'
import { scriptEnvironment, usesCloud } from '../claude/environment.js'
import type { Clean } from '../claude/tool-call.js'
import type { Resources } from '../options/request.js'
import type { Settings } from '../options/settings.js'
import type { Environment } from '../system/environment.js'
import { runScript } from '../system/program.js'
import type { Check, Reviewers } from '../task/review.js'
import type { TmuxServer } from '../tmux/server.js'
import { cliRoute } from './cli-route.js'
import { excerptOf } from './excerpt.js'
import type { Route } from './route.js'
import { createSupervisor } from './supervisor.js'

/** As much of a task as its reviewers need. */
export interface Reviewed {
  readonly record: Resources & { readonly tag: string; readonly server: TmuxServer }
  readonly settings: Settings
  readonly environment: Environment
  readonly clean: Clean
}

export function createReviewers(task: Reviewed): Reviewers {
  const { verify: command, supervisor, supervisorCooldownMs: cooldownMs } = task.settings
  return {
    verify:
      command === undefined ? undefined : (path, signal) => verify(task, command, path, signal),
    consult: supervisor
      ? createSupervisor({ route: () => chooseRoute(task), cooldownMs, clean: task.clean })
      : undefined,
  }
}

async function verify(
  { record, settings, environment, clean }: Reviewed,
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
  const excerpt = exitCode === 0 || signal.aborted ? '' : excerptOf(outputPath, clean)
  return { exitCode, durationMs, excerpt }
}

/** The Messages API takes an API key from any client, and a subscription token only from Claude Code. */
async function chooseRoute({ record, settings, environment }: Reviewed): Promise<Route> {
  const model = settings.supervisorModel
  if (environment.ANTHROPIC_API_KEY && !usesCloud(environment)) {
    return (await import('./sdk-route.js')).sdkRoute(model, environment)
  }
  const { claudePath = 'claude', tag, server } = record
  return cliRoute({ claudePath, model, environment, tag, scratchDir: dirname(server.socket) })
}

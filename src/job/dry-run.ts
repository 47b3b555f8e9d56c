// A dry run goes through the pipeline as any task does. This is what it does in place of the agent.
import { claudePathOf } from '../options/task-spec.js'
import type { Task } from '../record/task.js'
import { hintsFor } from '../sandbox/notes.js'
import { whyNotProxied } from '../sandbox/proxy/credentials.js'
import { withheldNote } from '../sandbox/secret-variables.js'
import { findProgram } from '../system/environment.js'
import { errorMessage } from '../system/errors.js'
import { runProgram } from '../system/program.js'
import { checkEnding, missingCommand } from '../task/after-checks.js'
import { failed, type Outcome, skipped } from '../task/outcome.js'
import { oneLine, sentence } from '../task/text.js'
import { makeSocketDirectory, serverArgs, TMUX_REMEDY } from '../tmux/server.js'
import { excerptOf } from '../verdict/verify.js'
import { runUserScript } from '../work/workspace-task.js'
import type { Turn } from './scheduler.js'

type Finding =
  | { readonly kind: 'ok' | 'note'; readonly text: string }
  /** `reason` is the one with which a real task would fail. */
  | { readonly kind: 'problem'; readonly text: string; readonly reason: string }

const ok = (text: string): Finding => ({ kind: 'ok', text })
const note = (text: string): Finding => ({ kind: 'note', text })
const problem = (reason: string, text: string): Finding => ({ kind: 'problem', reason, text })

/** The shell's exit codes for a command that it cannot start. */
const UNSTARTABLE = new Map([
  [126, 'cannot be executed'],
  [127, 'does not exist'],
])

/** Checks a task whose workspace has been prepared, or has failed to be, and ends it. */
export async function endDryRun(task: Task, { halt }: Turn): Promise<void> {
  const { writer } = task
  const findings = [
    await checkTmux(task),
    checkClaude(task),
    checkCredentials(task),
    checkIsolation(task),
    ...checkDelivery(task),
    ...(await checkCommands(task, halt.signal)),
  ]
  for (const { kind, text } of findings) writer.say(`${kind}: ${task.sanitize(text)}`)
  const outcome = halt.signal.aborted ? halt.outcome() : outcomeFor(findings)
  writer.apply({ kind: 'aborted', outcome })
}

/** Never `completed`, which later steps would take for finished work. */
function outcomeFor(findings: readonly Finding[]): Outcome {
  const problems = findings.filter((finding) => finding.kind === 'problem')
  const said = (some: readonly Finding[]): string[] => some.map(({ text }) => text)
  if (problems[0])
    return failed(problems[0].reason, ['The dry run failed.', ...said(problems)].join(' '))
  const notes = findings.filter(({ kind }) => kind === 'note')
  return skipped('dry-run', ['The dry run passed. No model was called.', ...said(notes)].join(' '))
}

async function checkTmux({ state, sandbox, directory }: Task): Promise<Finding> {
  const environment = sandbox.outsideEnvironment
  if (!findProgram('tmux', environment))
    return problem('setup', `tmux is not on PATH. ${TMUX_REMEDY}`)
  // A server without a session exits by itself.
  const command = ['start-server', ';', 'display-message', '-p', '#{version}']
  try {
    makeSocketDirectory(state.machine.tmux)
    const argv = ['tmux', ...serverArgs(state.machine.tmux), ...command] as const
    const result = await runProgram({ argv, cwd: directory.path, timeoutMs: 30_000 }, environment)
    if (result.exitCode !== 0) throw new Error(oneLine(result.stderr, 300) || 'it gave no reason')
    return ok(`tmux ${String(result.stdout).trim()} starts.`)
  } catch (error) {
    return problem('setup', `tmux does not start: ${sentence(errorMessage(error))} ${TMUX_REMEDY}`)
  }
}

function checkClaude(task: Task): Finding {
  const path = findProgram(claudePathOf(task), task.environment)
  return path
    ? ok(`Claude Code is at ${path}.`)
    : problem(
        'startup',
        'Claude Code is not on PATH. Run `npm install -g @anthropic-ai/claude-code`, or give `claude-path`.',
      )
}

function checkCredentials({ environment }: Pick<Task, 'environment'>): Finding {
  const obstacle = whyNotProxied(environment)
  if (obstacle?.cause === 'base-url') return problem('authentication', obstacle.message)
  if (obstacle?.cause !== 'no-key')
    return ok('Credentials for the model are given. Only a real task shows whether they are valid.')
  const hasOwnLogin =
    environment.GITHUB_ACTIONS !== 'true' || environment.RUNNER_ENVIRONMENT === 'self-hosted'
  return hasOwnLogin
    ? note('No key is set here, so a task on this machine needs Claude Code to be logged in.')
    : problem(
        'authentication',
        'There are no credentials for the model. Give `anthropic-api-key` or `claude-code-oauth-token`, and check that its secret exists.',
      )
}

/** Where isolation falls short of what was asked, the task has a warning that says why. */
function checkIsolation({ state, spec }: Pick<Task, 'state' | 'spec'>): Finding {
  if (state.machine.isolation?.level === 'full') return ok('The task is fully isolated.')
  return spec.settings.isolation === 'off'
    ? note('The task is not isolated. To isolate it, take `isolation: off` out.')
    : note('The task is not fully isolated on this machine: see the warning.')
}

/** A task whose delivery is bound to fail has ended when it was created. */
function checkDelivery({ state, spec }: Pick<Task, 'state' | 'spec'>): Finding[] {
  const branch = state.work.workspace?.destination?.branch.name
  if (branch === undefined) return []
  const unproven = note(
    'Whether the token may comment and open pull requests shows only when it does so.',
  )
  return [
    ok(`Nothing was found in the way of the branch ${branch}.`),
    ...(spec.target.deliver === 'pull-request' ? [unproven] : []),
  ]
}

async function checkCommands(task: Task, signal: AbortSignal): Promise<Finding[]> {
  const { fault } = task.writer
  if (fault) return [problem(fault.reason ?? 'setup', fault.message ?? '')]
  if (!task.state.work.baseline)
    return [problem('setup', 'The work tree was not ready in time. Raise `deadline`.')]
  const setup = task.spec.settings.setup === undefined ? [] : [ok('`setup` passed.')]
  return [...setup, await checkVerify(task, signal)]
}

async function checkVerify(task: Task, signal: AbortSignal): Promise<Finding> {
  const { spec, state, writer, sanitize } = task
  const { verify: script, verifyTimeoutMs } = spec.settings
  if (script === undefined) return note('There is no `verify`, so no command checks the work.')
  writer.say(oneLine(sanitize(script), 500), 'verify')
  const timeoutMs = Math.min(verifyTimeoutMs, state.agent.deadlineAtMs - Date.now())
  const run = await runUserScript(task, 'verify', { script, timeoutMs, signal })
  const { exitCode, outputPath } = run
  if (exitCode === 0) return ok('`verify` passes on the untouched code.')
  const excerpt = excerptOf(outputPath, sanitize)
  if (excerpt !== '') writer.say(excerpt, 'output')
  if (state.machine.isolation?.namespaces) hintsFor(excerpt).forEach(task.warn)
  if (task.sandbox.withheld.length > 0) task.warn(withheldNote(task.sandbox.withheld))
  if (exitCode === undefined)
    return problem(
      'verify',
      `\`verify\` ${checkEnding(run)}. Raise \`verify-timeout\` or \`deadline\`.`,
    )
  const lack = UNSTARTABLE.get(exitCode)
  const missing = missingCommand({ exitCode, excerpt })
  const command =
    missing === undefined ? 'a command in it' : `the command \`${oneLine(missing, 200)}\``
  return lack
    ? problem(
        'verify',
        `\`verify\` could not run, as ${command} ${lack} (exit code ${exitCode}). Install it in \`setup\`, or correct \`verify\`.`,
      )
    : note(
        `\`verify\` runs, and fails on the untouched code (exit code ${exitCode}). A task completes only once it has made it pass.`,
      )
}

// An attempt without tmux and Claude Code: the scripted agent asks the scripted model, and runs its
// calls of Bash and of Longhaul's own tools. In the tests' own process, the monitor imports this file
// in place of launch.ts and attempt.ts (testkit/jest/loader.js). Other tasks get the real ones from it.
import { appendFileSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import * as watching from '../../src/agent/attempt.js'
import * as launching from '../../src/agent/launch.js'
import { attemptPrompt } from '../../src/claude/prompts.js'
import { lastWordsIn } from '../../src/claude/question.js'
import { identityVariables } from '../../src/git/checkout.js'
import { taskText } from '../../src/options/task-spec.js'
import { runProgram } from '../../src/system/program.js'
import { ATTEMPT_FILES } from '../../src/tmux/attempt-files.js'
import { workspaceNotes } from '../../src/work/agent-notes.js'
import { beforeAttempt } from '../../src/work/baseline.js'
import { afterTest } from '../../testkit/clean-up.js'

export const REPORT = {
  turns: 1,
  costUsd: 0.003,
  costIsEstimate: false,
  exitCode: 0,
  hasStarted: true,
  hasTranscript: false,
  denials: [],
}

const OWN_TOOL = 'mcp__longhaul__'

/** The scripted models by their address, and the conversations by their session id. */
const [models, conversations] = [new Map(), new Map()]

/** For the rest of the test, a task in this process that uses `model` gets the scripted agent. */
export function useScriptedAgent(model) {
  models.set(model.url, model)
  afterTest(() => {
    models.clear()
    conversations.clear()
  })
}

const scriptOf = (task) => models.get(task.sandbox.agentEnvironment.ANTHROPIC_BASE_URL)

async function converse(task, session) {
  const { spec, state, sandbox } = task
  const { sessionId } = state.agent.attempts.at(-1)
  const messages = conversations.get(sessionId) ?? []
  conversations.set(sessionId, messages)
  const environment = {
    ...(state.work.workspace && identityVariables(state.work.workspace.identity)),
    ...sandbox.agentEnvironment,
  }
  const model = scriptOf(task)
  const add = (role, content) => {
    messages.push({ role, content })
    appendFileSync(
      session.path('capture'),
      `${JSON.stringify({ type: role, message: { content } })}\n`,
    )
  }
  add('user', attemptPrompt(state, { task: taskText(spec, state.inbox), lastSteps: '' }))
  for (;;) {
    const { blocks } = await model.ask({
      system: workspaceNotes(state.work),
      messages: [...messages],
    })
    const id = `call-${messages.length}`
    add(
      'assistant',
      blocks.map((block) => ({ id, ...block })),
    )
    const answer = (content, isError) =>
      add('user', [{ type: 'tool_result', tool_use_id: id, content, is_error: isError }])
    const { type, text, name, input } = blocks.at(-1)
    if (type === 'text') {
      const { text: question, hasGivenUp } = lastWordsIn(text) ?? {}
      return { text, [hasGivenUp ? 'gaveUp' : 'question']: question }
    }
    if (name.startsWith(OWN_TOOL)) {
      const { callTool } = await import('../../src/agent/tools/server.js')
      const { content, isError } = await callTool(task, name.slice(OWN_TOOL.length), input)
      answer(content, isError)
      continue
    }
    if (name !== 'Bash') throw new Error(`The scripted agent has no tool ${name}.`)
    const call = { argv: ['bash', '-c', input.command], cwd: spec.projectDir, timeoutMs: 60_000 }
    const { stdout, exitCode } = await runProgram(call, environment)
    answer(String(stdout), exitCode !== 0)
  }
}

export function sessionOf(task) {
  if (!scriptOf(task)) return launching.sessionOf(task)
  const folder = task.directory.attempt(task.state.agent.attempts.length)
  mkdirSync(folder, { recursive: true })
  return { path: (name) => join(folder, ATTEMPT_FILES[name]) }
}

export async function launchAttempt(task, session, ...more) {
  if (!scriptOf(task)) return launching.launchAttempt(task, session, ...more)
  await beforeAttempt(task)
  return { result: await converse(task, session), revoke: () => Promise.resolve() }
}

export function AttemptWatch(task, session, meter, launched) {
  if (!scriptOf(task)) return new watching.AttemptWatch(task, session, meter, launched)
  const ending = { kind: 'finished', result: launched.result }
  const report = { ...REPORT, hasTranscript: true, ending }
  return { progress: {}, look: async () => ({ kind: 'ended', report }) }
}

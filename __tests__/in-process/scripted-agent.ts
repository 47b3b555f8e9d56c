// For tests of what becomes of an agent's work. The whole pipeline runs in the test's own process,
// with an agent in place of tmux and Claude Code that asks the scripted model and runs its calls
// of Bash and of Longhaul's own tools.
// Import this before anything from src/, which must get the two replaced modules.
import { appendFileSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { jest } from '@jest/globals'
import { attemptPrompt } from '../../src/claude/prompts.js'
import { lastWordsIn } from '../../src/claude/question.js'
import { identityVariables } from '../../src/git/checkout.js'
import { taskText } from '../../src/options/task-spec.js'
import { runProgram } from '../../src/system/program.js'
import { ATTEMPT_FILES } from '../../src/tmux/attempt-files.js'
import { workspaceNotes } from '../../src/work/agent-notes.js'
import { beforeAttempt } from '../../src/work/baseline.js'
import { setUpRepository, withPull } from '../../testkit/world.js'

const OWN_TOOL = 'mcp__longhaul__'

/** The scripted models by their address, and the conversations by their session id. */
const [models, conversations] = [new Map(), new Map()]

async function converse(task, session) {
  const { spec, state, sandbox } = task
  const { sessionId } = state.agent.attempts.at(-1)
  const messages = conversations.get(sessionId) ?? []
  conversations.set(sessionId, messages)
  const environment = {
    ...(state.work.workspace && identityVariables(state.work.workspace.identity)),
    ...sandbox.agentEnvironment,
  }
  const model = models.get(environment.ANTHROPIC_BASE_URL)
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

jest.unstable_mockModule('../../src/agent/launch.js', () => ({
  sessionOf({ directory, state }) {
    const folder = directory.attempt(state.agent.attempts.length)
    mkdirSync(folder, { recursive: true })
    return { path: (name) => join(folder, ATTEMPT_FILES[name]) }
  },
  async launchAttempt(task, session) {
    await beforeAttempt(task)
    return { result: await converse(task, session), revoke: () => Promise.resolve() }
  },
}))

jest.unstable_mockModule('../../src/agent/attempt.js', () => ({
  AttemptWatch: class {
    progress = {}
    constructor(_task, _session, _meter, { result }) {
      const report = { ...REPORT, hasTranscript: true, ending: { kind: 'finished', result } }
      this.look = async () => ({ kind: 'ended', report })
    }
  },
}))

const { commandWithAgent, REPORT, withRunStep } = await import('./steps.js')
const { freeDisk } = await import('../../src/action/run.js')
const { runJob } = await import('../../src/job/job.js')

function scripted(world) {
  models.set(world.model.url, world.model)
  return withRunStep(world, (job, context) => runJob(job, context, freeDisk))
}

/** As `setUpRepository`, for a script of `bash` and `say`. */
export const scriptedRepository = async (...args) => scripted(await setUpRepository(...args))

/** As `withPull`, for a script of `bash` and `say`. */
export const scriptedPull = async (...args) => scripted(await withPull(...args))

/** As `setUp`, for a script of `bash` and `say`. `longhaul run` is in process, and other commands are not. */
export async function scriptedCommand(...args) {
  const world = await commandWithAgent(...args)
  models.set(world.model.url, world.model)
  return world
}

// Runs action.yml's own steps by the rules of actions/runner:
// - only a node step gets INPUT_* and the artifact token;
// - outputs come through GITHUB_OUTPUT;
// - a cancel is SIGINT, SIGTERM after 7.5 s and SIGKILL after 10 s, to the step's one pid, and
//   spares a step with `if: always()`.
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { data, Evaluator, Lexer, Parser } from '@actions/expressions'
import { parse } from 'yaml'
import { runtimeToken } from './artifacts.js'
import { filesIn } from './command.js'
import { GITHUB_TOKEN, REPOSITORY } from './github.js'
import { PROJECT, until } from './host.js'

export const ACTION = parse(readFileSync(join(PROJECT, 'action.yml'), 'utf8'))
export const GITHUB_SCRIPT = join(PROJECT, 'testkit/github-script')
export const PULL_REQUEST = { name: 'pull_request', payload: { pull_request: { number: 7 } } }

function expand(template, contexts) {
  return String(template).replace(/\$\{\{(.*?)\}\}/g, (_match, source) => {
    const tree = new Parser(new Lexer(source).lex().tokens, Object.keys(contexts), []).parse()
    const values = JSON.parse(JSON.stringify(contexts), data.reviver)
    return new Evaluator(tree, values).evaluate().coerceString()
  })
}

const expandAll = (object = {}, contexts) =>
  Object.fromEntries(Object.entries(object).map(([name, value]) => [name, expand(value, contexts)]))

function readOutputs(path) {
  const entries = readFileSync(path, 'utf8').matchAll(/^([^\n=<]+)(?:=(.*)|<<(.+)\n([^]*?)\n\3)$/gm)
  return Object.fromEntries([...entries].map(([, name, line, , block]) => [name, line ?? block]))
}

/** The workflow commands that the runner would obey in a step's output. */
export function commandsIn(log) {
  return log.split(/\r\n|\r|\n/).flatMap((line) => {
    const match = /^\s*::([\w-]+)[^:]*::(.*)/.exec(line) ?? /##\[([\w-]+)[^\]]*\](.*)/.exec(line)
    return match
      ? { name: match[1], message: decodeURIComponent(match[2].replace(/%(?!25|0A|0D)/g, '%25')) }
      : []
  })
}

/** One job, in which the action can be used any number of times. */
export function createJob(host, github, options = {}) {
  const {
    event = PULL_REQUEST,
    runId = 100,
    runAttempt = 1,
    matrix = null,
    name = 'task',
    nodeFlags = [],
    env,
    onOutput,
  } = options
  const temp = mkdtempSync(join(host.root, 'runner-temp-'))
  const toolCache = join(host.root, 'tool-cache')
  mkdirSync(toolCache, { recursive: true })
  writeFileSync(join(temp, 'event.json'), JSON.stringify(event.payload))
  const jobEnv = {
    CI: 'true',
    GITHUB_ACTIONS: 'true',
    GITHUB_API_URL: github.url,
    GITHUB_SERVER_URL: 'https://github.com',
    GITHUB_REPOSITORY: REPOSITORY,
    GITHUB_EVENT_NAME: event.name,
    GITHUB_EVENT_PATH: join(temp, 'event.json'),
    GITHUB_REF: event.ref ?? 'refs/heads/main',
    GITHUB_WORKFLOW: 'Sample',
    GITHUB_WORKFLOW_REF: `${REPOSITORY}/.github/workflows/sample.yml@refs/heads/main`,
    GITHUB_WORKSPACE: host.workspace,
    GITHUB_JOB: name,
    GITHUB_RUN_ID: String(runId),
    GITHUB_RUN_ATTEMPT: String(runAttempt),
    RUNNER_TEMP: temp,
    RUNNER_TOOL_CACHE: toolCache,
    RUNNER_TRACKING_ID: `github_${runId}`,
    ...env,
  }
  const nodeEnv = {
    ACTIONS_RESULTS_URL: github.url,
    ACTIONS_RUNTIME_TOKEN: runtimeToken(`${runId}-${runAttempt}`, name),
    'INPUT_GITHUB-TOKEN': GITHUB_TOKEN,
  }
  let uses = 0

  function use(inputs) {
    const unknown = Object.keys(inputs).filter((input) => !ACTION.inputs[input])
    if (unknown.length > 0) throw new Error(`action.yml has no input ${unknown}`)
    const stepName = `__example_longhaul${++uses > 1 ? `_${uses}` : ''}`
    const contexts = {
      github: { token: GITHUB_TOKEN, action_path: PROJECT },
      job: { status: 'success', check_run_id: options.jobId ?? 900 },
      matrix,
      steps: {},
    }
    const values = Object.entries(ACTION.inputs).map(([input, { default: fallback = '' }]) => [
      input,
      String(inputs[input] ?? expand(fallback, contexts)),
    ])
    contexts.inputs = Object.fromEntries(values)
    const run = { steps: {}, summary: '', log: '' }

    async function runStep(step) {
      const directory = mkdtempSync(join(temp, 'step-'))
      const files = Object.fromEntries(
        ['OUTPUT', 'ENV', 'PATH', 'STATE', 'STEP_SUMMARY'].map((file) => [
          `GITHUB_${file}`,
          join(directory, file),
        ]),
      )
      for (const path of Object.values(files)) writeFileSync(path, '')
      writeFileSync(join(directory, 'script.sh'), step.run ?? '')
      const [program, args, own] = step.uses
        ? [
            process.execPath,
            [...nodeFlags, join(GITHUB_SCRIPT, 'index.cjs')],
            { ...nodeEnv, INPUT_SCRIPT: step.with.script },
          ]
        : ['bash', ['--noprofile', '--norc', '-eo', 'pipefail', join(directory, 'script.sh')], {}]
      const stepEnv = {
        ...jobEnv,
        GITHUB_ACTION: stepName,
        ...files,
        ...own,
        ...expandAll(step.env, contexts),
      }
      const running = host.spawn(program, args, {
        env: stepEnv,
        onOutput(text) {
          run.log += text
          onOutput?.(text, step.id)
        },
      })
      run.steps[step.id] = Object.assign(running, { env: stepEnv, always: step.if === 'always()' })
      running.code = await running.exit
      contexts.steps[step.id] = { outputs: readOutputs(files.GITHUB_OUTPUT) }
      run.summary += readFileSync(files.GITHUB_STEP_SUMMARY, 'utf8')
      return running.code === 0 || step['continue-on-error'] === true
    }

    run.done = (async () => {
      let passed = true
      for (const step of ACTION.runs.steps) {
        const isCancelled = contexts.job.status === 'cancelled'
        if (step.if === 'always()' || (passed && !isCancelled))
          passed = (await runStep(step)) && passed
      }
      const outputs = Object.entries(ACTION.outputs).map(([output, { value }]) => [
        output,
        expand(value, contexts),
      ])
      const commands = commandsIn(run.log)
      const said = (kind) =>
        commands.filter((command) => command.name === kind).map(({ message }) => message)
      const { log, summary, steps } = run
      return {
        passed,
        outputs: Object.fromEntries(outputs),
        log,
        summary,
        steps,
        warnings: said('warning'),
        errors: said('error'),
      }
    })()

    run.files = async () => filesIn(await until(() => contexts.steps.prepare?.outputs.directory))

    run.cancel = () => {
      contexts.job.status = 'cancelled'
      const step = Object.values(run.steps).find(
        ({ code, always }) => code === undefined && !always,
      )
      step?.kill('SIGINT')
      const timers = [
        setTimeout(() => step?.kill('SIGTERM'), 7500),
        setTimeout(() => step?.kill('SIGKILL'), 10_000),
      ]
      void run.done.finally(() => timers.forEach(clearTimeout))
    }
    return run
  }
  return { use, temp, toolCache }
}

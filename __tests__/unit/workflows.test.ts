import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { data, Evaluator, Lexer, Parser } from '@actions/expressions'
import {
  convertWorkflowTemplate,
  NoOperationTraceWriter,
  parseWorkflow,
} from '@actions/workflow-parser'
import { convertActionTemplate, parseAction } from '@actions/workflow-parser/actions/index'
import { parse } from 'yaml'
import { Problems, readSettings } from '../../src/options/settings.js'
import { ACTION } from '../../testkit/action-file.js'
import { PROJECT } from '../../testkit/host.js'

const text = (path) => readFileSync(join(PROJECT, path), 'utf8')
const read = (path) => parse(text(path))
const filesIn = (folder) => readdirSync(join(PROJECT, folder)).map((name) => `${folder}/${name}`)
const REUSABLE = '.github/workflows/batch.yml'
const EXAMPLES = filesIn('examples/workflows')
const WORKFLOWS = [...EXAMPLES, ...filesIn('.github/workflows')]

// actionlint cannot look into an action or a workflow that is named by a placeholder.
test.each([...EXAMPLES, REUSABLE])(
  '%s gives only inputs that exist, with values that can be read',
  (path) => {
    const calls = Object.values(read(path).jobs)
      .flatMap((job) => [job, ...(job.steps ?? [])])
      .filter(({ uses }) => /^OWNER\/|\.longhaul$/.test(uses))
    expect(calls).toHaveLength(1)
    const [{ uses, with: inputs, secrets = {} }] = calls
    const known = uses.includes('.yml') ? read(REUSABLE).on.workflow_call : ACTION
    expect(Object.keys(known.inputs)).toEqual(expect.arrayContaining(Object.keys(inputs)))
    expect(Object.keys(known.secrets ?? {})).toEqual(expect.arrayContaining(Object.keys(secrets)))

    const literal = Object.entries(inputs).filter(([, value]) => !String(value).includes('${{'))
    const problems = new Problems()
    readSettings(
      Object.fromEntries(literal.map(([name, value]) => [name, String(value)])),
      problems,
    )
    expect(problems.messages).toEqual([])
  },
)

test('action.yml puts no expression into a script, and pins what it uses', () => {
  for (const step of ACTION.runs.steps) {
    expect(step.run ?? step.with.script).not.toContain('${{')
    expect(step.uses ?? `@${'0'.repeat(40)}`).toMatch(/@[\da-f]{40}$/)
  }
})

describe("GitHub's own parser", () => {
  const trace = new NoOperationTraceWriter()
  const messagesOf = ({ errors }) => errors.getErrors().map(({ message }) => message)
  // Whichever repository a called workflow is said to be in, it is this one.
  const called = { getFileContent: async ({ path }) => ({ name: path, content: text(path) }) }

  async function workflowFaults(name, content = text(name)) {
    const { context, value } = parseWorkflow({ name, content }, trace)
    await convertWorkflowTemplate(context, value, called, { fetchReusableWorkflowDepth: 1 })
    return messagesOf(context)
  }

  function actionFaults(content) {
    const { context, value } = parseAction({ name: 'action.yml', content }, trace)
    convertActionTemplate(context, value)
    return messagesOf(context)
  }

  test.each(WORKFLOWS)('takes %s', async (path) => {
    expect(await workflowFaults(path)).toEqual([])
  })

  test('takes action.yml', () => {
    expect(actionFaults(text('action.yml'))).toEqual([])
  })

  test('finds what actionlint cannot', async () => {
    const backlog = (from, to) =>
      workflowFaults('a.yml', text('examples/workflows/backlog.yml').replace(from, to))
    expect(await backlog('queue: max', 'queue: all')).toEqual([expect.stringContaining('all')])
    expect(await backlog('shards:', 'shard:')).toEqual([expect.stringContaining('shard')])
    const action = text('action.yml').replace('inputs.prompt }}', 'secrets.prompt }}')
    expect(actionFaults(action)).toEqual([expect.stringContaining('secrets')])
  })
})

describe('the examples', () => {
  const jobOf = (name) => Object.values(read(`examples/workflows/${name}.yml`).jobs)[0]

  function runs(name, event) {
    const tree = new Parser(new Lexer(jobOf(name).if).lex().tokens, ['github'], []).parse()
    const contexts = JSON.stringify({ github: { repository: 'example/sample', event } })
    return new Evaluator(tree, JSON.parse(contexts, data.reviver)).evaluate().coerceString()
  }
  const [OWN, FORK] = [{ full_name: 'example/sample' }, { full_name: 'an-outsider/sample' }]

  test('use one kind of credential', () => {
    const names = EXAMPLES.flatMap((path) => text(path).match(/secrets\.(?:ANTHROPIC|CLAUDE)\w+/g))
    expect(new Set(names)).toEqual(new Set(['secrets.ANTHROPIC_API_KEY']))
  })

  test.each(['backlog', 'continue-parked', 'delegate', 'nightly'])(
    '%s drops no waiting run',
    (name) => {
      expect(jobOf(name).concurrency).toEqual({ group: expect.any(String), queue: 'max' })
    },
  )

  test('delegate runs on a fork only where the event has secrets', () => {
    const [label, comment] = [{ name: 'longhaul' }, { body: '/longhaul Go.' }]
    const events = [
      { label, issue: {} },
      { comment, issue: { pull_request: {} } },
      { label, pull_request: { head: { repo: OWN } } },
      { comment, pull_request: { head: { repo: FORK } } },
      { comment: { body: 'Thanks.' }, issue: {} },
    ]
    expect(events.map((event) => runs('delegate', event)).join()).toBe('true,true,true,false,false')
  })

  test.each([
    [{}, 'true'],
    [{ event: 'merge_group', head_branch: 'gh-readonly-queue/main/pr-7-0a1b' }, 'false'],
    [{ head_branch: 'gh-readonly-queue/main/pr-7-0a1b' }, 'false'],
    [{ head_branch: 'longhaul/mend-main' }, 'false'],
    [{ head_repository: FORK }, 'false'],
    [{ conclusion: 'action_required' }, 'false'],
  ])('mend-ci after a run with %j: %s', (changes, result) => {
    const failed = {
      conclusion: 'failure',
      event: 'push',
      head_branch: 'main',
      head_repository: OWN,
    }
    expect(runs('mend-ci', { workflow_run: { ...failed, ...changes } })).toBe(result)
  })
})

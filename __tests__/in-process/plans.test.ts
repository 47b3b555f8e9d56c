// A plan, from its proposal to the last of its steps.
import { outcomes } from '../../src/cli/outcomes.js'
import { commented, labelled, SCHEDULE, squashed } from '../../testkit/events.js'
import { GITHUB_TOKEN, MAINTAINER, OUTSIDER, REPOSITORY } from '../../testkit/github-state.js'
import { bash, say, use } from '../../testkit/model.js'
import { blockersOn } from '../../testkit/routes-dependencies.js'
import { lastTold } from '../../testkit/world.js'
import {
  commandInProcess,
  commandWithAgent,
  FAILS,
  finishes,
  repositoryInProcess,
  repositoryWithAgent,
  writing,
} from './steps.js'

const PLAN = { summary: 'Add a file.', criteria: ['a.txt exists'] }
const step = (title, ...needs) => ({
  title,
  body: `Write ${title}.`,
  criteria: [`${title} works`],
  needs,
})
const STEPS = [step('schema'), step('api', 1), step('ui', 2)]
const proposes = (plan) => use('mcp__longhaul__propose_plan', plan)
const DONE = say('Done.')
const DEFAULTS = { 'checkpoint-key': '' }

test('the agent can change nothing until its plan is approved, and then the same conversation does the work', async () => {
  const { run, github, origin, model } = await repositoryWithAgent([
    bash('touch early.txt'),
    proposes({ ...PLAN, steps: [step('a', 2), step('b', 1)] }),
    proposes(PLAN),
    DONE,
    bash('touch a.txt'),
    DONE,
  ])
  const issue = github.addIssue(1)
  const ask = async (words, user?) =>
    (await run(commented(github, issue, words, user), DEFAULTS)).outputs
  expect(await ask('Be brief.\n/longhaul plan')).toMatchObject({
    status: 'needs-input',
    reason: 'plan',
  })
  expect(lastTold(model.requests[2])).toContain('cycle: step 1 needs step 2 needs step 1')
  expect(github.comments.at(-1).body).toMatch(
    /waits for approval[^]*a.txt exists[^]*\/longhaul approve/,
  )
  expect(origin.branches()).toEqual(['main'])

  expect((await ask('/longhaul approve', OUTSIDER)).reason).toBe('untrusted-sender')
  expect((await ask('/longhaul approve, and hurry')).status).toBe('completed')
  expect(model.requests[4].text).toMatch(
    /early.txt[^]*has approved the plan[^]*a.txt exists[^]*and hurry/,
  )
  expect(origin.git('diff', '--name-only', 'main', 'longhaul/issue-1')).toBe('a.txt')
})

test('the command revises and approves a plan', async () => {
  const { run, command, host } = await commandWithAgent([
    DONE,
    proposes(PLAN),
    DONE,
    proposes({ ...PLAN, summary: 'Add two.' }),
    DONE,
    bash('touch a.txt'),
    DONE,
  ])
  const { directory, manifest, stdout } = await run({ plan: true })
  expect(manifest).toMatchObject({
    reason: 'plan',
    rounds: 1,
    plan: { version: 1, approved_by: null },
  })
  expect(stdout).toContain('a.txt exists')
  expect(
    (await command(['resume', directory, '--prompt', 'Looks good, go ahead.'])).stdout,
  ).toContain('Add two.')
  expect(host.has('a.txt')).toBe(false)
  expect((await command(['approve', directory, 'Thanks.'])).code).toBe(0)
  expect(host.has('a.txt')).toBe(true)
  expect(await command(['approve', directory])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no plan'),
  })
})

/** Issue 1, whose agent has proposed `STEPS`. Each step writes a file of its title. */
async function goal(inputs = {}) {
  const ran = []
  const agent = (task) => {
    ran.push(task.spec.identity.title)
    if (!task.state.tools.isPlanning)
      return writing({ [`${task.spec.identity.title}.txt`]: '' })(task)
    task.apply({ kind: 'plan-proposed', plan: { ...PLAN, steps: STEPS } })
    return writing({}, finishes('Planned.'))(task)
  }
  const world = await repositoryInProcess([agent])
  const { github } = world
  const issue = github.addIssue(1, { title: 'goal' })
  const job = async (event, more = {}) => {
    const { outputs } = await world.run(event, { ...DEFAULTS, plan: true, ...inputs, ...more })
    return { ending: outputs.reason || outputs.status, ran: ran.splice(0) }
  }
  await job(labelled(github, issue))
  const ask = (words, more?) => job(commented(github, issue, words), more)
  const progress = () => github.comments.find(({ body }) => body.includes('"goal":'))?.body
  return { ...world, issue, job, ask, progress, steps: () => github.issues.slice(1) }
}

test('an issue goes through a revised plan and three dependent steps to its end', async () => {
  const { github, origin, issue, job, ask, progress, steps } = await goal({
    follow: 'ci',
    'max-tasks': 2,
  })
  const early = commented(github, issue, '/longhaul approve')
  expect(await ask('/longhaul Approved, but keep it small.')).toEqual({
    ending: 'plan',
    ran: ['goal'],
  })
  expect(await job(early)).toEqual({ ending: 'plan', ran: [] })
  expect(steps()).toEqual([])

  expect((await ask('/longhaul approve')).ran).toEqual(['schema', 'api'])
  const numbers = steps().map(({ number }) => number)
  expect({ children: issue.subIssues, blockers: steps().map(blockersOn) }).toEqual({
    children: numbers,
    blockers: [[], [numbers[0]], [numbers[1]]],
  })
  expect(steps()[1].body).toContain('api works')
  expect(progress()).toMatch(
    /0 of 3 steps done[^]*\$0.012 of \$50[^]*waiting for review[^]*still to do/,
  )

  expect((await job(SCHEDULE)).ran).toEqual(['ui'])
  expect((await ask('/longhaul approve')).ran).toEqual([])
  expect(github.pulls.map(({ base }) => base.ref)).toEqual([
    'main',
    ...numbers.slice(0, 2).map((number) => `longhaul/issue-${number}`),
  ])
  for (const pull of github.pulls) expect((await job(squashed(github, pull))).ran).toEqual([])
  expect(origin.git('ls-tree', '--name-only', 'main')).toMatch(/api.txt[^]*schema.txt\nui.txt/)
  expect(progress()).toContain('3 of 3 steps done')
  expect({ state: issue.state, steps: steps().length }).toEqual({ state: 'closed', steps: 3 })
})

describe('the steps of a plan', () => {
  test('are filed once, though the first approval breaks off halfway', async () => {
    const { github, ask, steps } = await goal()
    github.intercept = ({ method, path }) =>
      method === 'POST' && path.endsWith('/issues') && steps().length === 2
        ? [403, { message: 'No.' }]
        : undefined
    expect((await ask('/longhaul approve')).ending).toBe('setup')
    github.intercept = () => undefined
    expect((await ask('/longhaul approve')).ran).toEqual(['schema', 'api', 'ui'])
    expect(steps()).toHaveLength(3)
  })

  test('follow what a person has edited or closed, also in the workflow for parked tasks', async () => {
    const { github, job, ask, steps, attempts } = await goal({ instructions: 'Be kind.' })
    await ask('/longhaul approve', { 'max-tasks': 1 })
    const [schema, api, ui] = steps()
    api.state = 'closed'
    github.edit(ui, `${ui.body}\nMake it blue.`, MAINTAINER)
    expect(
      (await job(SCHEDULE, { 'continue-parked': true, plan: '', instructions: '' })).ran,
    ).toEqual(['ui'])
    expect(attempts.at(-1).prompt).toMatch(/Make it blue[^]*Be kind/)
    expect(github.pulls[1].base.ref).toBe(`longhaul/issue-${schema.number}`)
  })

  test('share one budget over all jobs', async () => {
    const { job, ask, progress } = await goal({ 'max-cost-usd': 0.009, 'max-tasks': 1 })
    await ask('/longhaul approve')
    expect((await job(SCHEDULE)).ran).toEqual(['api'])
    expect((await job(SCHEDULE)).ran).toEqual([])
    expect(progress()).toContain('The budget is spent')
    expect((await ask('/longhaul', { 'max-cost-usd': 1 })).ran).toEqual(['ui'])
  })

  test('start from their needs when one is asked for on its own issue', async () => {
    const { github, job, ask, steps } = await goal({ 'max-tasks': 1 })
    await ask('/longhaul approve')
    expect((await job(commented(github, steps()[1], '/longhaul Go.'))).ran).toEqual(['api'])
    expect(github.pulls[1].base.ref).toBe(github.pulls[0].head.ref)
  })

  test('are stopped from their goal', async () => {
    const { job, ask } = await goal({ 'max-tasks': 1 })
    await ask('/longhaul approve')
    await ask('/longhaul stop')
    expect((await job(SCHEDULE)).ran).toEqual([])
  })
})

test('a run that fails while it plans has no approval to pass on', async () => {
  const isPlanning = []
  const { run, github } = await repositoryInProcess([
    (task) => (isPlanning.push(task.state.tools.isPlanning), writing({}, FAILS)(task)),
  ])
  const issue = github.addIssue(1)
  for (const words of ['plan this first', 'Try again.', 'approve'])
    await run(commented(github, issue, `/longhaul ${words}`), DEFAULTS)
  expect(isPlanning).toEqual([true, true, true])
})

test('a goal keeps what is written on it, and is neither planned nor done twice', async () => {
  const { github, job, ask, attempts, steps, progress } = await goal({ 'max-tasks': 1 })
  await ask('/longhaul approve')
  expect((await ask('/longhaul plan')).ran).toEqual([])
  await ask('/longhaul Use tabs.')
  await job(SCHEDULE)
  expect(attempts.at(-1).prompt).toMatch(/Use tabs[^]*Write ui/)
  for (const one of steps()) one.state = 'closed'
  await job(SCHEDULE)
  expect((await ask('/longhaul approve')).ran).toEqual([])
  expect(progress()).toContain('3 of 3')
  expect(github.comments.at(-1).body).toContain('Every step of this goal is done')
})

test('a plan whose checkpoint is gone is made again, and not carried out', async () => {
  const { github, ask } = await goal()
  github.artifacts.length = 0
  expect(await ask('/longhaul approve', { plan: '' })).toEqual({ ending: 'plan', ran: ['goal'] })
})

test('`longhaul outcomes` sums up the pull requests', async () => {
  const { github, host } = await repositoryInProcess()
  const daysAgo = (days) => new Date(Date.now() - days * 864e5).toISOString()
  const body = `<!-- longhaul-pull ${'a'.repeat(16)} -->\n<!-- longhaul-spend {"runs":[{"started":"","usd":2,"estimate":false}],"partial":false} -->\n<!-- longhaul-pull end -->`
  const add = (fields) => github.addPull('main', { body, created_at: daysAgo(5), ...fields })
  for (let count = 0; count < 300; count++) add({ created_at: daysAgo(40) })
  add({ state: 'closed', merged_at: daysAgo(4), authors: ['bot@example.com', 'bot@example.com'] })
  add({
    state: 'closed',
    merged_at: daysAgo(2),
    authors: ['bot@example.com', 'person@example.com'],
  })
  add({ state: 'closed' })
  add({})
  for (let count = 0; count < 120; count++) add({ body: "A person's." })
  const env = { GH_TOKEN: GITHUB_TOKEN, GH_REPO: REPOSITORY, GITHUB_API_URL: github.url }
  const call = (...flags) => commandInProcess(host, outcomes, ['outcomes', ...flags], env)
  const figures = JSON.parse((await call('--json')).stdout)
  expect(figures).toMatchObject({
    merged: 1,
    merged_after_edits: 1,
    closed: 1,
    waiting: 1,
    cost_usd_per_merged: 4,
  })
  expect(figures.median_ms_to_merge / 864e5).toBeCloseTo(2)
  expect(github.counts.rest).toBe(4)
  expect((await call('--since', '60d')).stdout).toMatch(/Waiting +301/)
  expect((await commandInProcess(host, outcomes, ['outcomes'])).badInput).toContain('GH_TOKEN')
})

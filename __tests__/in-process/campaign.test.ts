// A list of tasks over several nights.
import fc from 'fast-check'
import { KEY } from '../../testkit/checkpoints.js'
import { SCHEDULE, squashed } from '../../testkit/events.js'
import { MAINTAINER } from '../../testkit/github-state.js'
import { REPORT } from './scripted-attempt.js'
import { repositoryInProcess, writing } from './steps.js'

const limited = (resetsAtMs) => ({ kind: 'limited', resetsAtMs })
const NO_WAIT = { 'max-limit-wait': '1ms' }
const tasksNamed = (...names) => names.map((name) => ({ name, prompt: `Do ${name}.` }))

/** A task writes a file of its name, unless `endings` has another ending for its next run. */
async function campaign(list, inputs = {}, endings = {}) {
  let ran = []
  const agent = (task) => {
    const { name } = task.spec.identity
    ran.push(name)
    return (endings[name]?.shift() ?? writing({ [`${name}.txt`]: `${Math.random()}\n` }))(task)
  }
  const world = await repositoryInProcess([agent], { 'tasks.json': JSON.stringify(list) })
  const { github } = world
  async function night(more = {}, event = SCHEDULE) {
    ran = []
    github.nextNight()
    const run = await world.run(event, {
      'tasks-file': 'tasks.json',
      'checkpoint-key': KEY,
      ...inputs,
      ...more,
    })
    const reasons = Object.fromEntries(
      run.outputs.result
        .split('\n')
        .map((line) => [line.split(':')[0], /\((.*)\)/.exec(line)?.[1]]),
    )
    return { ...run, ran: ran.toSorted(), reasons }
  }
  const pullOf = (name) =>
    github.pulls.findLast(({ head }) => head.ref.replace(/--\d+$/, '') === `longhaul/${name}`)
  return { ...world, night, pullOf }
}

test('60 tasks come to an end, with none paid for twice and none starved', async () => {
  const items = Array.from({ length: 60 }, (_none, at) => String(at))
  const idle = Object.fromEntries(
    items.filter((item) => item % 7 === 0).map((item) => [`t${item}`, [writing({})]]),
  )
  const list = [{ name: 't{item}', prompt: 'Do {item}.', 'for-each': items, repeat: false }]
  const { night, github } = await campaign(
    list,
    { 'max-tasks': 12, 'max-open-pull-requests': 15, concurrency: 4, 'checkpoint-key': 'none' },
    idle,
  )
  const moods = fc.sample(fc.constantFrom('button', 'none', 'reject', 'ignore'), {
    seed: 1,
    numRuns: 500,
  })
  const open = () => github.pulls.filter(({ state }) => state === 'open')
  const paid = []
  for (let nights = 0; nights < 15 && paid.length < 60; nights++) {
    paid.push(...(await night()).ran)
    expect(open().length).toBeLessThanOrEqual(15)
    for (const pull of open()) {
      const mood = moods.pop()
      if (mood === 'reject') github.closePull(pull)
      else if (mood !== 'ignore') squashed(github, pull, mood)
    }
  }
  expect(paid.toSorted()).toEqual(items.map((item) => `t${item}`).sort())

  const last = await night({ 'checkpoint-key': KEY })
  const merged = github.pulls.filter((pull) => pull.merged_at).length
  expect(last).toMatchObject({ ran: [], passed: true })
  expect(last.summary).toContain(
    `${merged} merged, 9 done without a pull request, ${open().length} waiting for review, ${51 - merged - open().length} rejected, 0 still to do`,
  )
  expect(github.counts.rest).toBeLessThanOrEqual(10)
}, 300_000)

test('tasks that have never run go first, and one that repeats runs again when there is room', async () => {
  const { night, github, pullOf } = await campaign(tasksNamed('a', 'b', 'c', 'd'), {
    'max-tasks': 2,
  })
  await night()
  squashed(github, pullOf('a'), 'button')
  squashed(github, pullOf('b'), 'none')
  expect((await night()).ran).toEqual(['c', 'd'])
  expect((await night()).ran).toEqual(['a', 'b'])
})

test('a merged need does not keep its dependant from starting', async () => {
  const { night, github, pullOf } = await campaign(
    [...tasksNamed('a'), { name: 'b', prompt: 'Go.', needs: 'a' }],
    { 'max-tasks': 1 },
  )
  await night()
  squashed(github, pullOf('a'))
  expect((await night()).ran).toEqual(['b'])
  expect(pullOf('b').base.ref).toBe('main')
})

describe('a pull request that was closed', () => {
  test('is not redone until its prompt changes', async () => {
    const { night, github, origin, pullOf } = await campaign(tasksNamed('a'))
    await night()
    github.closePull(pullOf('a'))
    expect(await night()).toMatchObject({ ran: [], reasons: { a: 'rejected' } })
    origin.commit('main', { 'tasks.json': '[{"name": "a", "prompt": "Do it better."}]' })
    expect((await night()).ran).toEqual(['a'])
    github.closePull(pullOf('a'))
    expect((await night()).ran).toEqual([])
  })

  test("is not redone until its issue is labelled again, and a person's own is respected", async () => {
    const { night, github, origin, pullOf } = await campaign([], {
      'tasks-file': '',
      'tasks-label': 'nightly',
    })
    for (const number of [2, 3]) github.label(github.addIssue(number), 'nightly')
    origin.commit('theirs', { 'fix.txt': '' })
    github.addPull('theirs', { body: 'Fixes #3', user: MAINTAINER })
    expect(await night()).toMatchObject({
      ran: ['issue-2'],
      reasons: { 'issue-3': 'open-pull-request' },
    })
    github.closePull(pullOf('issue-2'))
    expect(await night()).toMatchObject({ ran: [], reasons: { 'issue-2': 'rejected' } })
    github.label(github.thread(2), 'nightly')
    expect((await night()).ran).toEqual(['issue-2'])
  })

  test.each(['api', 'schema'])('(%s) leaves a parked task alone', async (closed) => {
    const list = [...tasksNamed('schema'), { name: 'api', prompt: 'Go.', needs: 'schema' }]
    const { night, github, pullOf } = await campaign(list, NO_WAIT, {
      api: [writing(undefined, () => limited(Date.now() + 300))],
    })
    expect((await night()).reasons.api).toMatch(/limit/)
    github.closePull(pullOf(closed))
    expect((await night({ 'tasks-file': '', 'continue-parked': true })).ran).toEqual([])
    expect(await night()).toMatchObject({ ran: [], reasons: { api: 'rejected' } })
  })
})

test('without checkpoints, a task that met a limit goes on from its draft', async () => {
  const endings = { a: [writing({ 'first.txt': '' }, limited(Date.now() + 36e6))] }
  const { night, origin, pullOf } = await campaign(
    tasksNamed('a'),
    { 'checkpoint-key': 'none' },
    endings,
  )
  await night()
  expect((await night()).ran).toEqual(['a'])
  expect({
    files: origin.git('diff', '--name-only', 'main', 'longhaul/a'),
    draft: pullOf('a').draft,
  }).toEqual({ files: 'a.txt\nfirst.txt', draft: false })
})

test("the report gives the night's own cost", async () => {
  const { night } = await campaign(tasksNamed('a'), NO_WAIT, {
    a: [writing(undefined, () => limited(Date.now() + 300))],
  })
  await night()
  const { outputs, summary } = await night()
  expect(Number(outputs['cost-usd'])).toBe(REPORT.costUsd)
  expect(summary).toContain('$0.003 ($0.006 in all)')
})

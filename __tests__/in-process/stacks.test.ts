// Stacked pull requests, from their first push to their merge.
import { execFileSync } from 'node:child_process'
import { holds, KEY } from '../../testkit/checkpoints.js'
import { ciEnded, dequeued, reviewedOnLines, SCHEDULE, squashed } from '../../testkit/events.js'
import { MAINTAINER } from '../../testkit/github-state.js'
import { until } from '../../testkit/host.js'
import { bash, say, silence } from '../../testkit/model.js'
import { addJob } from '../../testkit/routes-checks.js'
import { block } from '../../testkit/routes-dependencies.js'
import { byTask, lastTold } from '../../testkit/world.js'
import { repositoryInProcess, repositoryWithAgent, writing } from './steps.js'
import { scriptedRepository } from './scripted-agent.js'

const FOLLOW = {
  follow: 'ci, reviews, conflicts, reruns',
  'allowed-bots': 'review-bot',
  'checkpoint-key': KEY,
}
const BOT = { login: 'review-bot[bot]', type: 'Bot' }

/** Runs these tasks, each a name and its needs. A task writes a file of its name, unless `endings` has an ending for it. */
async function stackOf(tasks, inputs = {}, endings = {}) {
  const runs = []
  const agent = (task) => {
    const { name } = task.spec.identity
    runs.push(name)
    return (endings[name] ?? writing({ [`${name}.txt`]: `${runs.length}\n` }))(task)
  }
  const list = tasks.map(([name, ...needs]) => ({ name, prompt: `Do ${name}.`, needs }))
  const world = await repositoryInProcess([agent], { 'tasks.json': JSON.stringify(list) })
  const { github, origin } = world
  await world.run(SCHEDULE, { ...FOLLOW, 'tasks-file': 'tasks.json', ...inputs })
  const pullOf = (name) => github.pulls.find(({ head }) => head.ref === `longhaul/${name}`)
  const shown = (name) => {
    const { base, head, state } = pullOf(name)
    return {
      state,
      base: base.ref,
      files: origin.git('diff', '--name-only', `${base.ref}...${head.ref}`),
    }
  }
  const job = async (event) => {
    const { outputs, errors, warnings } = await world.run(event, FOLLOW)
    expect([...errors, ...warnings]).toEqual([])
    return outputs.reason || outputs.status
  }
  return { ...world, runs, pullOf, shown, job }
}

test.each(['button', 'api', 'none'])(
  'a need is squashed, and its branch deleted by: %s',
  async (deletion) => {
    const rewrites = { api: writing({ 'schema.txt': 'rewritten\n' }) }
    const { github, origin, job, pullOf, shown, runs } = await stackOf(
      [['schema'], ['api', 'schema']],
      {},
      rewrites,
    )
    const before = origin.tip('longhaul/api')
    origin.commit('main', { 'other.txt': '' })
    const event = squashed(github, pullOf('schema'), deletion)
    await job(event)
    const merged = origin.tip('longhaul/api')
    await job(event)

    expect(shown('api')).toEqual({ state: 'open', base: 'main', files: 'schema.txt' })
    expect(origin.git('rev-parse', 'longhaul/api', 'longhaul/api^').split('\n')).toEqual([
      merged,
      before,
    ])
    expect(origin.read('longhaul/api', 'schema.txt')).toBe('rewritten')
    expect(origin.branches().includes('longhaul/schema')).toBe(deletion === 'none')
    expect(pullOf('api').body).not.toContain('Stacked on')
    expect(await job(ciEnded('longhaul/api', merged))).toBe('no-checks')
    expect(runs).toHaveLength(2)
  },
)

test('a dependant of two needs has only its own files as they change and are merged', async () => {
  const { github, origin, job, pullOf, shown } = await stackOf([
    ['left'],
    ['right'],
    ['top', 'left', 'right'],
  ])
  origin.commit('longhaul/left', { 'left.txt': 'mended\n' })
  await job(SCHEDULE)
  expect({ files: shown('top').files, left: origin.read('longhaul/top', 'left.txt') }).toEqual({
    files: 'top.txt',
    left: 'mended',
  })
  await job(squashed(github, pullOf('left')))
  expect(shown('top')).toMatchObject({
    base: expect.stringContaining('--needs-'),
    files: 'top.txt',
  })
  await job(squashed(github, pullOf('right')))
  expect(shown('top')).toEqual({ state: 'open', base: 'main', files: 'top.txt' })
  expect(origin.branches()).toEqual(['longhaul/top', 'main'])
})

test('a parked dependant is moved too, and one that a person has closed is not', async () => {
  const parks = writing({ 'api.txt': '' }, { kind: 'limited', resetsAtMs: Date.now() + 36e6 })
  const { github, job, pullOf, shown } = await stackOf(
    [['schema'], ['api', 'schema'], ['docs', 'schema']],
    {},
    { api: parks },
  )
  github.closePull(pullOf('docs'))
  await job(squashed(github, pullOf('schema'), 'api'))
  expect(shown('api')).toEqual({ state: 'open', base: 'main', files: 'api.txt' })
  expect(pullOf('docs').state).toBe('closed')
})

test.each([['longhaul/schema'], ['release']])(
  'a dependant that is woken for a conflict can merge its base, %s',
  async (base) => {
    let merged
    const { origin, job, pullOf, shown } = await stackOf(
      [['schema'], ['api', 'schema']],
      {},
      {
        api: async (task) => {
          const ending = await writing({ 'api.txt': 'api\n' })(task)
          if (task.state.inbox.followUps.length > 0)
            merged = execFileSync('git', ['rev-parse', `origin/${base}`], {
              cwd: task.spec.projectDir,
              encoding: 'utf8',
            })
          return ending
        },
      },
    )
    const tip = origin.commit(base, { 'api.txt': 'theirs\n' })
    Object.assign(pullOf('api'), { mergeable: false, base: { ref: base } })
    await job(ciEnded('longhaul/api', origin.tip('longhaul/api')))
    expect({ merged, base: shown('api').base }).toEqual({ merged: `${tip}\n`, base })
  },
)

test('in a live chain, a dependant whose need is squashed meanwhile goes into the trunk', async () => {
  const list = [
    { name: 'schema', prompt: 'Do schema.' },
    { name: 'api', prompt: 'Do api.', needs: ['schema'] },
  ]
  const merges = async () => {
    await until(() => github.pulls.length > 0)
    squashed(github, github.pulls[0])
    return say('Done.')
  }
  const script = byTask((task) =>
    task.includes('Do api')
      ? [bash('touch api.txt'), merges]
      : [bash('touch schema.txt'), say('Done.')],
  )
  const { run, github, origin } = await repositoryWithAgent(script, {
    'tasks.json': JSON.stringify(list),
  })
  await run(SCHEDULE, { 'tasks-file': 'tasks.json', live: 'true' })
  expect({
    base: github.pulls[1].base.ref,
    files: origin.git('diff', '--name-only', 'main...longhaul/api'),
  }).toEqual({ base: 'main', files: 'api.txt' })
})

test('a dependant whose runner is lost goes on, on top of its need', async () => {
  const list = [
    { name: 'schema', prompt: 'Do schema.' },
    { name: 'api', prompt: 'Do api.', needs: ['schema'] },
  ]
  let isLost = false
  const script = byTask((task) =>
    task.includes('Do api')
      ? [bash('cp schema.txt api.txt'), () => (isLost ? say('Done.') : silence())]
      : [bash('echo one > schema.txt'), say('Done.')],
  )
  const { start, run, github, origin } = await repositoryWithAgent(script, {
    'tasks.json': JSON.stringify(list),
  })
  const inputs = {
    'tasks-file': 'tasks.json',
    live: 'true',
    'checkpoint-key': KEY,
    'checkpoint-interval': '1s',
  }
  const first = start(SCHEDULE, inputs)
  await until(() => github.pulls.length > 0 && holds(github, 'cp schema.txt'))
  first.vanish()
  await first.done
  isLost = true
  github.runs[100] = { status: 'completed' }
  await run(SCHEDULE, inputs)
  expect({
    base: github.pulls[1].base.ref,
    files: origin.git('diff', '--name-only', 'longhaul/schema...longhaul/api'),
  }).toEqual({ base: 'longhaul/schema', files: 'api.txt' })
})

test('a stack of two goes from labelled issues to merged, with every event delivered twice', async () => {
  const woken = []
  const script = (request) => {
    const told = lastTold(request)
    if (told.includes('tool_result')) return say('Done.')
    const cause = [
      ['merge queue has', 'ejection'],
      ['has a conflict', 'conflict'],
      ['in a review', 'review'],
      ['Checks have failed', 'failure'],
    ].find(([words]) => told.includes(words))?.[1]
    if (!cause)
      return bash(told.includes('Chore 4') ? 'echo api > api.txt' : 'echo schema > schema.txt')
    woken.push(cause)
    return bash(
      cause === 'conflict'
        ? 'git merge origin/main; echo both > api.txt; git commit -qam Merge'
        : `echo ${cause} >> ${cause === 'ejection' ? 'api' : 'schema'}.txt`,
    )
  }
  const { run, github, origin } = await scriptedRepository(script)
  const issues = [github.addIssue(3), github.addIssue(4)]
  block(issues[1], [3])
  for (const issue of issues) github.label(issue, 'nightly')
  await run(SCHEDULE, { ...FOLLOW, 'tasks-label': 'nightly' })
  const [lower, upper] = github.pulls
  expect(upper.base.ref).toBe(lower.head.ref)

  const twice = async (event) => {
    for (let delivery = 0; delivery < 2; delivery++)
      expect((await run(event, FOLLOW)).errors).toEqual([])
  }
  let id = 900
  async function ci(pull, ...conclusions) {
    const commit = origin.tip(pull.head.ref)
    const workflow = (github.runs[++id] = {
      head_sha: commit,
      path: 'ci.yml',
      event: 'pull_request',
      check_suite_id: id,
      run_attempt: 1,
    })
    const check = addJob(github, commit, 'test', { check_suite: { id } })
    for (const conclusion of conclusions) {
      for (const one of [check, workflow]) Object.assign(one, { status: 'completed', conclusion })
      await twice(ciEnded(pull.head.ref, commit))
    }
  }

  await ci(lower, 'failure', 'failure')
  await twice(reviewedOnLines(github, lower, [{ body: 'Add an index.' }], BOT))
  await ci(lower, 'failure', 'success')
  await twice(squashed(github, lower))
  expect({
    base: upper.base.ref,
    files: origin.git('diff', '--name-only', `main...${upper.head.ref}`),
  }).toEqual({ base: 'main', files: 'api.txt' })

  origin.commit('main', { 'api.txt': 'theirs\n' })
  upper.mergeable = false
  await run(SCHEDULE, FOLLOW)
  upper.mergeable = true
  await run(SCHEDULE, FOLLOW)
  await ci(upper, 'success')
  await twice(dequeued(github, upper, 'CI_FAILURE'))
  await ci(upper, 'success')
  await twice(dequeued(github, upper, 'MERGE'))
  await twice(squashed(github, upper))

  expect(woken).toEqual(['failure', 'review', 'conflict', 'ejection'])
  expect(github.pulls.map((pull) => pull.requested_reviewers)).toEqual([[MAINTAINER], [MAINTAINER]])
  expect(['schema.txt', 'api.txt'].map((file) => origin.read('main', file))).toEqual([
    'schema\nfailure\nreview',
    'both\nejection',
  ])
}, 240_000)

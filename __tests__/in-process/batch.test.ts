import { report } from '../../src/cli/report.js'
import { SCHEDULE } from '../../testkit/events.js'
import { MAINTAINER, OUTSIDER, REPORTER } from '../../testkit/github.js'
import { batchIn, endingsIn, fileOf, nameIn, NAMES, rowsIn, tasksOf } from '../batches.js'
import { commandInProcess, FAILS, finishes, repositoryInProcess } from './steps.js'

test('three shards cover the list exactly once, even if it changes, and their reports merge', async () => {
  const names = NAMES.slice(0, 7)
  const { run, github, origin, attempts, host } = await repositoryInProcess(
    [finishes('Done.')],
    fileOf(tasksOf(names)),
  )
  for (const index of [1, 2, 3]) {
    const inputs = { 'tasks-file': 'tasks.json', shard: `${index}/3`, concurrency: 4 }
    expect((await run(SCHEDULE, inputs, { matrix: { index } })).passed).toBe(true)
    host.write(`../shards/${index}/batch.json`, github.artifacts.at(-1).files['batch.json'])
    origin.commit('main', fileOf(tasksOf([...names.slice(index), ...names.slice(0, index)])))
  }
  expect(attempts.map(({ prompt }) => nameIn(prompt)).sort()).toEqual(names)
  expect(
    github.artifacts.filter((artifact) => batchIn(artifact).tasks.length > 0).length,
  ).toBeGreaterThan(1)

  host.write('../shards/again/batch.json', host.read('../shards/1/batch.json'))
  const merge = (shards) =>
    commandInProcess(host, report, ['report', host.path('../shards'), '--shards', shards])
  const [whole, partial] = [await merge('3'), await merge('4')]
  expect({ whole: whole.code, partial: partial.code }).toEqual({ whole: 0, partial: 1 })
  expect(rowsIn(whole.stdout).map(([name]) => name)).toEqual(names)
  expect(partial.stdout).toContain('Only 3 of 4 shards have reported.')
})

describe('tasks-label', () => {
  const INPUTS = { 'tasks-label': 'nightly', concurrency: 1 }

  test('takes the trusted issues, oldest first and over all pages, and comments on each', async () => {
    const { run, github, attempts } = await repositoryInProcess()
    const add = (number, actor = MAINTAINER, fields = {}) => {
      const issue = github.addIssue(number, fields)
      github.label(issue, 'nightly', actor)
      return issue
    }
    const editedBefore = github.addIssue(1)
    github.edit(editedBefore, 'Said better.', REPORTER)
    github.label(editedBefore, 'nightly')
    github.edit(editedBefore, 'Said by a maintainer.', MAINTAINER)
    github.addComment(1, 'A later hint.', MAINTAINER)
    github.addComment(1, 'Slipped in.', REPORTER)
    add(2, OUTSIDER)
    const covered = add(3)
    github.edit(covered, 'Slipped in.', REPORTER)
    github.edit(covered, 'Slipped in, and a typo fixed.', MAINTAINER)
    add(4).events.push({ event: 'renamed', actor: REPORTER, created_at: github.tick() })
    add(5, MAINTAINER, { state: 'closed' })
    for (let number = 10; number < 110; number++) add(number, MAINTAINER, { pull_request: {} })
    add(120)
    add(121)
    const { passed } = await run(SCHEDULE, { ...INPUTS, 'max-tasks': 2 })

    expect(passed).toBe(true)
    expect(Object.entries(endingsIn(github.artifacts[0]))).toEqual([
      ['issue-1', 'no-change'],
      ['issue-2', 'untrusted-sender'],
      ['issue-3', 'edited'],
      ['issue-4', 'edited'],
      ['issue-120', 'no-change'],
      ['issue-121', 'max-tasks'],
    ])
    expect(attempts[0].prompt).toMatch(/^(?![^]*Slipped)[^]*Said by a maintainer[^]*A later hint/)

    expect(github.comments.slice(2).map(({ issue }) => issue)).toEqual([1, 120])
  })

  test('sets an issue aside after three failed runs, until it is labelled again', async () => {
    const { run, github, attempts } = await repositoryInProcess([FAILS])
    const issue = github.addIssue(1)
    github.label(issue, 'nightly')
    const night = async () => {
      const asked = attempts.length
      const { passed } = await run(SCHEDULE, INPUTS)
      return {
        passed,
        wasTried: attempts.length > asked,
        isSetAside: github.comments[0].body.includes('Set aside'),
      }
    }
    expect([await night(), await night(), await night(), await night()]).toEqual([
      { passed: false, wasTried: true, isSetAside: false },
      { passed: false, wasTried: true, isSetAside: false },
      { passed: false, wasTried: true, isSetAside: true },
      { passed: true, wasTried: false, isSetAside: true },
    ])
    github.label(issue, 'nightly')
    expect(await night()).toEqual({ passed: false, wasTried: true, isSetAside: false })
    expect(github.comments).toHaveLength(1)
  })
})

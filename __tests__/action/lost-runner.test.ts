// Checkpoints while a task runs, and what becomes of it when its runner is lost.
import { readCheckpoint } from '../../src/record/checkpoint/format.js'
import { checkpoints, fileIn, holds, KEY } from '../../testkit/checkpoints.js'
import { commented, labelled, SCHEDULE } from '../../testkit/events.js'
import { until } from '../../testkit/host.js'
import { gate, heldBack, openGate, repliesOn } from '../../testkit/live.js'
import { bash, say } from '../../testkit/model.js'
import { batchIn } from '../batches.js'
import { repositoryWithAgent } from '../in-process/steps.js'

const INPUTS = {
  live: true,
  'allowed-tools': 'Bash',
  'checkpoint-key': KEY,
  'checkpoint-interval': '1s',
}
const BRANCH = 'longhaul/issue-3'
const newest = (github) => checkpoints(github).at(-1)

test('a later job goes on from the last checkpoint, with the conversation, the files, a stash and the spend', async () => {
  const { start, run, github, origin, model } = await repositoryWithAgent([
    bash(`echo 1 > one.txt; git add -A; git commit -qm One; ${gate('first')}`),
    bash('echo 2 > two.txt; git stash -uq; echo 3 > three.txt'),
    bash(gate('second'), 'Nearly there.'),
    bash('git stash pop'),
    say('All three are there.'),
  ])
  let most = 0
  github.intercept = () => void (most = Math.max(most, checkpoints(github).length))
  const job = start(commented(github, github.addIssue(3), '/longhaul Count to three.'), INPUTS)
  await until(() => holds(github, 'at-first'))
  openGate(job.machine, 'first')
  await until(() => holds(github, 'Nearly there.') && checkpoints(github).length === 1)
  // Nothing changes now, so the next few intervals store nothing.
  const reads = () => github.requests.filter(({ status }) => status === 304).length
  const [{ id }, before] = [newest(github), reads()]
  await until(() => reads() > before)
  expect({ most, id: newest(github).id - id <= 1 }).toEqual({ most: 2, id: true })

  const spentUsd = readCheckpoint(fileIn(newest(github)), KEY).state.agent.costUsd
  const sweep = () => run(SCHEDULE, { ...INPUTS, 'continue-parked': true })
  github.runs[100] = { status: 'in_progress' }
  expect((await sweep()).outputs.reason).toBe('no-tasks')
  job.vanish()
  await job.done
  github.runs[100] = { status: 'completed' }
  expect((await sweep()).passed).toBe(true)

  expect(model.requests[3].text).toMatch(
    /Count to three.*Nearly there.*The machine before was lost/,
  )
  expect(origin.files(BRANCH)).toEqual(expect.arrayContaining(['one.txt', 'two.txt', 'three.txt']))
  expect(origin.subjects(`main..${BRANCH}`)).toContain('One')
  const [manifest] = batchIn(github.artifacts.at(-1)).tasks
  expect(manifest).toMatchObject({ status: 'completed', turns: 5, retry_count: 0 })
  expect(manifest.cost_usd).toBeCloseTo((spentUsd * 5) / 3, 4)
  expect(repliesOn(github)).toEqual([expect.stringContaining('All three are there.')])
  expect((await sweep()).outputs.reason).toBe('no-tasks')
})

test.each([
  ['its comment', {}],
  ["the later run's checkpoint", { comment: false }],
])('a run that was taken for lost publishes nothing, as it learns from %s', async (_name, more) => {
  const late = heldBack(say('The old run is done.'))
  const { start, run, github, origin } = await repositoryWithAgent([
    bash('echo old > a.txt'),
    late.reply,
    bash('echo new > a.txt'),
    say('The new run is done.'),
  ])
  const issue = github.addIssue(3)
  const inputs = { ...INPUTS, ...more }
  const old = start(labelled(github, issue), inputs)
  await until(() => late.isAsked() && holds(github, 'tool_result'))
  expect((await run(labelled(github, issue), inputs)).passed).toBe(true)
  const [tip, checkpoint] = [origin.tip(BRANCH), newest(github).id]
  late.release()

  expect((await old.done).outputs).toMatchObject({ status: 'cancelled', reason: 'superseded' })
  expect(origin.tip(BRANCH)).toEqual(tip)
  expect(origin.read(BRANCH, 'a.txt')).toBe('new')
  expect(newest(github).id).toEqual(checkpoint)
  expect(github.pulls).toMatchObject([{ draft: false }])
  expect(github.comments.filter(({ body }) => body.includes('old run'))).toEqual([])
  const patches = github.artifacts.flatMap(({ files }) => files['changes.patch'] ?? [])
  expect(patches).toContainEqual(expect.stringContaining('+old'))
})

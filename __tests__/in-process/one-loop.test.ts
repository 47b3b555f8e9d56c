// The scheduler and `publish`, which every caller shares.
import { Scheduler } from '../../src/job/scheduler.js'
import { KEY } from '../../testkit/checkpoints.js'
import { labelled, SCHEDULE } from '../../testkit/events.js'
import { isWrite } from '../../testkit/github-faults.js'
import { setUpRepository } from '../../testkit/world.js'
import { fileOf, tasksOf } from '../batches.js'
import { repositoryInProcess, withRunStep, writing } from './steps.js'

test('the scheduler gives a turn to a task that is added while it runs', async () => {
  const world = await setUpRepository([], fileOf(tasksOf(['first', 'late'])))
  const turns = []
  withRunStep(world, async (job, context) => {
    const [first, late] = job.directories()
    const startingWithFirst = {
      plan: job.plan,
      directories: () => [first],
      needsOf: () => [],
      openTask: job.openTask.bind(job),
      writeBatchFile: () => undefined,
    }
    const scheduler = new Scheduler(startingWithFirst, context, async ({ spec }) => {
      turns.push(spec.identity.name)
      if (turns.length === 1) scheduler.add(late)
    })
    await scheduler.runUntilIdle()
  })
  await world.run(SCHEDULE, { 'tasks-file': 'tasks.json' })
  expect(turns).toEqual(['first', 'late'])
})

test('the last step, run a second time, finds no effect due', async () => {
  const { run, host, github } = await repositoryInProcess([writing()])
  const { steps } = await run(labelled(github, github.addIssue(3)), { 'checkpoint-key': KEY })
  expect(github.pulls).toHaveLength(1)
  const before = github.requests.length

  const again = host.spawn('node', [], { env: steps.publish.env, onOutput: () => undefined })
  expect(await again.exit).toBe(0)
  expect(github.requests.slice(before).filter(isWrite)).toEqual([])
})

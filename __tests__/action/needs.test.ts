/** @isolates */
// A chain with the real Claude Code. Its variants are in process.
import { SCHEDULE } from '../../testkit/events.js'
import { bash, say } from '../../testkit/model.js'
import { byTask } from '../../testkit/world.js'
import { endingsIn, fileOf, nameIn, tasksOf } from '../batches.js'
import { repositoryWithAgent } from '../in-process/steps.js'

test.each([
  ['without tokens', { live: false }],
  ['live, and isolated where the machine can', { live: true, isolation: 'auto' }],
])(
  'a dependant starts from the work of its need, and is stacked on it: %s',
  async (_form, inputs) => {
    const script = byTask((task) => [
      bash(
        `ls > ${nameIn(task)}.txt; git add .; git -c user.name=A -c user.email=a@example.com commit -qm 'Own ${nameIn(task)}'`,
      ),
      say('Done.'),
    ])
    const tasks = tasksOf(['chore-2', 'chore-1'], { 'chore-2': { needs: ['chore-1'] } })
    const { run, github, origin } = await repositoryWithAgent(script, fileOf(tasks))
    await run(SCHEDULE, { 'tasks-file': 'tasks.json', ...inputs })

    expect(endingsIn(github.artifacts.at(-1))).toEqual({
      'chore-1': 'completed',
      'chore-2': 'completed',
    })
    expect(github.pulls.map(({ base }) => base.ref)).toEqual(['main', 'longhaul/chore-1'])
    expect(origin.git('show', 'longhaul/chore-2:chore-2.txt')).toContain('chore-1.txt')
    expect(origin.git('log', '--format=%s', 'longhaul/chore-1..longhaul/chore-2').trim()).toBe(
      'Own chore-2',
    )
  },
)

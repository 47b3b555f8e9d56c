import { SCHEDULE } from '../../testkit/events.js'
import { bash, say } from '../../testkit/model.js'
import { setUpRepository } from '../../testkit/world.js'

test('a pull request opens with the test that was weakened, and holds the work as it was left', async () => {
  const { run, github, origin } = await setUpRepository(
    [bash('echo new > code.txt; echo true > check.sh'), say('Run `npm i @types/node`.')],
    { 'code.txt': 'old\n', 'check.sh': 'grep old code.txt\n' },
  )
  const inputs = { verify: 'bash check.sh', 'test-files': 'check.sh', deliver: 'pull-request' }
  await run(SCHEDULE, { prompt: 'Change the code.', ...inputs })
  const [{ body, head, draft }] = github.pulls

  expect(body).toMatch(
    /^<!--.*\n\*\*Tests\*\*\n\n.*`check\.sh` \(modified\).*\n.*original tests do not pass on the new code/,
  )
  expect(body).toContain('\nRun `npm i @types/node`.')
  expect({
    draft,
    code: origin.read(head.ref, 'code.txt'),
    check: origin.read(head.ref, 'check.sh'),
  }).toEqual({ draft: false, code: 'new', check: 'true' })
})

// What a text says of the work is a view of what has been published.
import { labelled } from '../../testkit/events.js'
import { failed } from '../../src/task/outcome.js'
import { FAILS, repositoryInProcess, writing } from './steps.js'

const AT_MAX_TURNS = { ...FAILS, outcome: failed('max-turns', 'The agent has used its turns.') }

test.each([
  ['everything', { push: true, artifact: true }, /kept on the branch longhaul\/issue-3/],
  ['only the artifact', { push: false, artifact: true }, /kept in the run's artifact/],
  ['neither', { push: false, artifact: false }, /lost with the runner unless/],
])('when GitHub takes %s, each text says where the work is', async (_name, takes, place) => {
  const { run, github, origin } = await repositoryInProcess([
    async (task) => {
      if (!takes.push) origin.refusePushes('This repository is over its quota.')
      return writing({ 'large.txt': 'line\n'.repeat(1000) }, AT_MAX_TURNS)(task)
    },
  ])
  if (!takes.artifact) github.limits.artifactBytes = 0
  const { errors, summary } = await run(labelled(github, github.addIssue(3)))

  for (const text of [errors.join('\n'), summary, github.comments[0].body]) {
    expect(text).toMatch(place)
    expect(/\bkept\b/.test(text)).toBe(takes.artifact)
  }
})

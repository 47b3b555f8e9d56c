// What the tests of delivered work share, from dist/ and in process. `setUp` makes their world.
import { labelled } from '../testkit/events.js'
import { bash, say } from '../testkit/model.js'
import { lastTold } from '../testkit/world.js'

export const writes = (name, text = name) => [
  bash(`echo ${text} > ${name}.txt`),
  say(`Wrote ${name}.`),
]

/** For the action: a repository with issue 3, which `label` delegates. */
export const withIssueIn = (setUp) => async (script, files?) => {
  const world = await setUp(script, files)
  const issue = world.github.addIssue(3, { title: 'The cart is wrong' })
  return {
    ...world,
    label: (inputs?, options?) => world.run(labelled(world.github, issue), inputs, options),
  }
}

/** For the command: `deliver` runs a task whose work goes to a local branch. */
export const deliveringIn = (setUp) => async (script, files?) => {
  const world = await setUp(script)
  const { host, model } = world
  if (files) host.commit(files)
  return {
    ...world,
    deliver: (inputs?) => world.run({ deliver: 'branch', ...inputs }),
    /** What each commit on the task's branch has touched. */
    touched: () =>
      [
        ...new Set(
          host.git('log', '-m', '--format=', '--name-only', 'main..longhaul/task').match(/.+/g),
        ),
      ].sort(),
    told: () => model.requests.map(lastTold).filter((text) => text.includes('is not done')),
  }
}

/** Puts the workspace back to its first commit plus `dirt`, and applies the patch. */
export function replay(host, base, patch, dirt = {}) {
  host.git('reset', '--quiet', '--hard', base)
  host.git('clean', '-qfdx')
  for (const [name, content] of Object.entries(dirt)) host.write(name, content)
  host.git('apply', patch)
}

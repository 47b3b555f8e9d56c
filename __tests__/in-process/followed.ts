import { ciEnded, labelled } from '../../testkit/events.js'
import { ACTIONS_BOT } from '../../testkit/github-state.js'
import { addJob } from '../../testkit/routes-checks.js'
import { finishes, repositoryInProcess, writing } from './steps.js'

export const BRANCH = 'longhaul/issue-5'

/** A followed pull request, and an agent that changes something each time unless it is told otherwise. */
export async function followed(inputs = {}, prepare = () => {}) {
  const agent = { edits: 0, isIdle: false }
  const world = await repositoryInProcess([
    (task) => {
      const files = agent.isIdle ? {} : { [`${task.spec.identity.name}.txt`]: `${++agent.edits}\n` }
      return writing(files, finishes('Done.'))(task)
    },
  ])
  const { github, origin } = world
  prepare(github)
  const job = async (event) => {
    const all = { follow: 'ci, reviews, conflicts', ...inputs }
    const { outputs, errors } = await world.run(event, all)
    expect(errors).toEqual([])
    return outputs.reason || outputs.status
  }
  const issue = github.addIssue(5, { body: 'Paint the door.', created_at: github.tick() })
  await job(labelled(github, issue))
  const [pull] = github.pulls
  const head = () => origin.tip(BRANCH)
  const afterCi = (commit = head()) => job(ciEnded(BRANCH, commit, ACTIONS_BOT))
  const said = (thread = pull.number) =>
    github.comments
      .filter((one) => one.issue === thread)
      .map(({ body }) => body)
      .join('\n')
  let suites = 0
  /** A workflow run with one job, in a suite of its own. */
  const ci = (conclusion, { commit = head(), name = 'test', run = {}, ...more } = {}) => {
    const id = 900 + ++suites
    github.runs[id] = {
      head_sha: commit,
      path: 'ci.yml',
      event: 'pull_request',
      status: 'completed',
      conclusion,
      check_suite_id: id,
      run_attempt: 1,
      ...run,
    }
    const check = addJob(github, commit, name, { conclusion, check_suite: { id }, ...more })
    return (result) =>
      [check, github.runs[id]].forEach((one) =>
        Object.assign(one, { status: 'completed', conclusion: result }),
      )
  }
  return { ...world, ci, agent, job, issue, pull, head, afterCi, said }
}

// The action, on the payloads that GitHub publishes as examples of its events.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { commented, commentedOnLine, labelled, opened, reviewed } from '../../testkit/events.js'
import { REPOSITORY } from '../../testkit/github.js'
import { PROJECT } from '../../testkit/host.js'
import { actionInProcess, pullInProcess, repositoryInProcess } from './steps.js'

const published = (path) => JSON.parse(readFileSync(join(PROJECT, 'node_modules', path), 'utf8'))
const EXAMPLES = Object.fromEntries(
  published('@octokit/webhooks-examples/api.github.com/index.json').map(({ name, examples }) => [
    name,
    examples,
  ]),
)
EXAMPLES.pull_request_target = EXAMPLES.pull_request
EXAMPLES.registry_package = EXAMPLES.package

const { definitions } = published('@actions/workflow-parser/dist/workflow-v1.0.min.json')
/** Those that can start a workflow, and have an example. */
const EVENTS = Object.keys(definitions['on-mapping-strict'].mapping.properties).filter(
  (name) => EXAMPLES[name],
)

/** A copy of the payload as if it came from the stand-in's repository, which gets its threads. */
function moved(example, { github, origin }) {
  const { full_name: name = REPOSITORY, default_branch: trunk = 'main' } = example.repository ?? {}
  const payload = JSON.parse(
    JSON.stringify(example).replaceAll(name, REPOSITORY).replaceAll(`"${trunk}"`, '"main"'),
  )
  const { issue, pull_request: pull, sender, comment } = payload
  if (sender) github.permissions[sender.login] = 'write'
  github.hasEveryThread = false
  const subject = pull ?? issue
  // The first two are there to take a stray comment.
  for (const number of new Set([1, 2, ...threadsOf(payload)]))
    if (number !== subject?.number) github.addIssue(number)
  const fields = subject && {
    number: subject.number,
    title: subject.title,
    body: subject.body ?? '',
  }
  if (pull || issue?.pull_request) {
    const branch = pull?.head.ref ?? 'changes'
    origin.commit(branch, { 'feature.txt': 'half\n' })
    const { head, base } = github.addPull(branch, fields)
    if (pull) [pull.head.sha, pull.base.sha] = [head.sha, base.sha]
  } else if (issue) github.addIssue(issue.number, fields)
  if (comment && issue) github.addComment(issue.number, comment.body).id = comment.id
  if (comment && pull) github.pulls[0].lineComments = [comment]
  return payload
}

/** The one thread on which a comment is in place, if there is one. */
function threadsOf({ issue, pull_request, repository, workflow_run, check_suite, check_run }) {
  const checked = (workflow_run ?? check_suite ?? check_run)?.pull_requests ?? []
  const own = checked.find(({ base }) => base.repo.id === repository.id)
  return [(issue ?? pull_request ?? own)?.number].filter(Boolean)
}

test('with no prompt, no example that lacks the trigger makes a request', async () => {
  const { use, github, attempts } = await actionInProcess()
  expect(EVENTS.length).toBeGreaterThan(25)
  for (const name of EVENTS) {
    for (const payload of EXAMPLES[name]) {
      const { passed, outputs } = await use({ prompt: '' }, { event: { name, payload } }).done
      const ending = [name, passed, outputs.status, outputs.reason]
      expect(ending).toEqual([name, true, 'skipped', 'no-trigger'])
    }
  }
  expect({ attempts, requests: github.requests }).toEqual({ attempts: [], requests: [] })
})

test.each([
  ['issues', 'labeled', 'issue'],
  ['pull_request', 'labeled', 'issue'],
  ['pull_request_target', 'labeled', 'issue'],
  ['issue_comment', 'created', 'comment'],
  ['pull_request_review', 'submitted', 'issue'],
  ['pull_request_review_comment', 'created', 'review comment'],
])('each example of %s (%s) with the trigger is a task', async (name, action, reactedTo) => {
  const examples = EXAMPLES[name].filter((example) => example.action === action)
  expect(examples.length).toBeGreaterThan(0)
  for (const example of examples) {
    const world = await repositoryInProcess()
    const payload = moved(example, world)
    const request = payload.comment ?? payload.review
    if (request) request.body = '/longhaul Mind the gap.'
    const { passed, outputs, warnings } = await world.run(
      { name, payload },
      { 'trigger-label': 'bug' },
    )

    expect({ passed, status: outputs.status, warnings }).toEqual({
      passed: true,
      status: 'completed',
      warnings: [],
    })
    const { title } = payload.issue ?? payload.pull_request
    expect(world.attempts).toMatchObject([{ prompt: expect.stringContaining(title) }])
    expect(world.attempts[0].prompt.includes('Mind the gap.')).toBe(request !== undefined)
    const reports = world.github.comments.filter(({ id }) => id !== request?.id)
    const replies = world.github.pulls[0]?.lineComments?.filter(({ id }) => id !== request.id) ?? []
    expect([...new Set(reports.map(({ issue }) => issue))]).toEqual(threadsOf(payload))
    // The task has its comment, and a request in words gets a reply as well.
    expect(reports.length + replies.length).toBe(request ? 2 : 1)
    expect(world.github.reactions).toEqual([expect.stringContaining(`eyes on ${reactedTo} `)])
  }
})

/** The events that can name a thread, and some that cannot. */
const SAMPLED =
  /^(?:issue|pull_request|check_|workflow_|push|merge_group|discussion_comment|deployment_status|release|watch)/

/** One example for each thing that decides where a report goes, and whether the task may run. */
const SAMPLE = new Map(
  EVENTS.filter((name) => SAMPLED.test(name)).flatMap((name) =>
    EXAMPLES[name].map((example) => {
      const { workflow_run: run, check_run, check_suite, repository, sender, issue } = example
      const traits = {
        'a pull request': issue?.pull_request,
        'pull requests': (run ?? check_run ?? check_suite)?.pull_requests?.length,
        'a fork': name === 'workflow_run' && run.head_repository.full_name !== repository.full_name,
        'a bot': sender?.type === 'Bot',
        'a tag': name === 'push' && example.ref.startsWith('refs/tags/'),
        'a closed thread': (example.pull_request ?? issue)?.state === 'closed',
      }
      const has = Object.keys(traits).filter((trait) => traits[trait])
      return [[name, ...has].join(' with '), { name, example, has }]
    }),
  ),
)

test.each([...SAMPLE])(
  'a prompt on %s reports in its place or nowhere',
  async (_, { name, example, has }) => {
    const world = await repositoryInProcess()
    const payload = moved(example, world)
    const before = world.github.comments.length
    const { passed, outputs, errors } = await world.run(
      { name, payload, ref: payload.ref },
      { prompt: 'Go.' },
    )

    const reason =
      (has.includes('a fork') && 'fork') || (has.includes('a bot') && 'untrusted-sender') || ''
    expect({ passed, errors, status: outputs.status, reason: outputs.reason }).toEqual({
      passed: true,
      errors: [],
      status: reason ? 'skipped' : 'completed',
      reason,
    })
    const threads = world.github.comments.slice(before).map(({ issue }) => issue)
    expect(threads).toEqual(reason ? [] : threadsOf(payload))
  },
)

test("the kit's own payloads have only fields that GitHub sends, of the same types", async () => {
  const shapeOf = (value, path = '') => {
    if (Array.isArray(value)) return value.flatMap((item) => shapeOf(item, `${path}[]`))
    if (value === null || typeof value !== 'object') return [`${path}: ${typeof value}`]
    return Object.entries(value).flatMap(([key, field]) => shapeOf(field, `${path}.${key}`))
  }
  const { github, pull } = await pullInProcess()
  const issue = github.addIssue(3)
  github.edit(issue, 'Changed.', issue.user)
  for (const { name, payload } of [
    labelled(github, issue),
    commented(github, issue, 'Hello.'),
    commentedOnLine(github, pull, 'Why?', { path: 'a', line: 1, diff_hunk: '@@' }),
    reviewed(github, pull, 'Nearly.'),
    labelled(github, pull),
    commented(github, pull, 'Hello.'),
    opened(pull),
  ]) {
    // The examples of review comments are older than drafts, and no example of a review has text.
    const known = new Set([
      ...EXAMPLES[name].flatMap((example) => shapeOf(example)),
      '.pull_request.draft: boolean',
      '.review.body: string',
    ])
    const unknown = shapeOf(payload).filter((field) => !known.has(field))
    expect({ name, unknown }).toEqual({ name, unknown: [] })
  }
})

import { ACTIONS_BOT } from '../../testkit/github.js'
import { until } from '../../testkit/host.js'
import { actionInProcess, finishes } from './steps.js'

const PERSON = { login: 'octocat', type: 'User' }

const isComment = ({ path }) => path.includes('/comments')
const statuses = (github) =>
  github.comments.map(({ body }) => /Longhaul `.*`: (.*)/.exec(body)?.[1])

describe('one comment for each task', () => {
  test('a rerun edits it, on whatever page it is', async () => {
    const { use, github } = await actionInProcess([finishes('First run.'), finishes('Second run.')])
    for (let count = 0; count < 150; count++) github.addComment(7, 'Chatter', PERSON)
    await use().done
    await use({}, { runId: 101 }).done

    expect(github.comments).toHaveLength(151)
    expect(github.comments[150].history).toEqual(
      ['running', 'First run.', 'running', 'Second run.'].map((text) =>
        expect.stringContaining(text),
      ),
    )
  })

  test.each([PERSON, { login: 'other-app[bot]', type: 'Bot' }])(
    "$login's copy of the marker is left alone",
    async (user) => {
      const { use, github } = await actionInProcess()
      await use().done
      const forged = Object.assign(github.comments[0], { user })
      await use({}, { runId: 101 }).done

      expect(forged.history).toHaveLength(2)
      expect(github.comments.map((comment) => comment.user)).toEqual([user, ACTIONS_BOT])
    },
  )

  test.each([PERSON, { login: 'my-app[bot]', type: 'Bot' }])(
    "is found again with $login's token",
    async (user) => {
      const { use, github } = await actionInProcess()
      github.accounts['made-up-other-token'] = user
      for (const runId of [100, 101])
        await use({ 'github-token': 'made-up-other-token' }, { runId }).done
      expect(github.comments).toMatchObject([{ user, history: { length: 4 } }])
    },
  )

  test('a named task keeps it from one workflow to another', async () => {
    const { use, github } = await actionInProcess()
    await use({ name: 'docs' }).done
    await use(
      { name: 'docs' },
      { runId: 101, name: 'other', env: { GITHUB_WORKFLOW_REF: 'other.yml' } },
    ).done
    expect(github.comments).toHaveLength(1)
  })

  test.each([{}, { name: 'same' }])(
    'uses in one job and matrix jobs at once share nothing: %j',
    async (inputs) => {
      const { job, github } = await actionInProcess()
      const twice = async (runId) => {
        const { use } = job({ runId })
        return [await use(inputs).done, await use(inputs).done]
      }
      const round = async (runId) =>
        (
          await Promise.all([
            twice(runId),
            ...[20, 24].map((node) => job({ runId, matrix: { node } }).use(inputs).done),
          ])
        ).flat()
      const results = await round(100)
      const distinct = (values) => new Set(values).size

      expect(results.map(({ passed, warnings }) => ({ passed, warnings }))).toEqual(
        Array(4).fill({ passed: true, warnings: [] }),
      )
      for (const name of ['comment-url', 'output-dir', 'session-id'])
        expect(distinct(results.map(({ outputs }) => outputs[name]))).toBe(4)
      expect(distinct(github.artifacts.map(({ name }) => name))).toBe(4)
      expect(
        distinct(
          github.artifacts.map(({ files }) => JSON.parse(files['manifest.json']).tmux_socket),
        ),
      ).toBe(4)
      await round(101)
      expect(github.comments.map(({ history }) => history.length)).toEqual([4, 4, 4, 4])
    },
  )

  test('jobs that call one reusable workflow get one each', async () => {
    const { use, github } = await actionInProcess()
    for (const runId of [100, 101]) {
      const results = await Promise.all(
        [1, 2].map((job) => use({}, { runId, jobId: runId * 10 + job }).done),
      )
      expect(results.flatMap(({ warnings }) => warnings)).toEqual([])
      expect(statuses(github)).toEqual(['completed', 'completed'])
    }
  })

  test("an older run that ends late does not overwrite a newer run's report", async () => {
    let endOlder
    const gate = () => new Promise((resolve) => (endOlder = resolve))
    const { use, github } = await actionInProcess([gate, finishes('Newer.')])
    const older = use()
    await until(() => endOlder)
    await use({}, { runId: 101 }).done
    endOlder(finishes('Older.'))

    expect((await older.done).warnings).toEqual([expect.stringContaining('later run')])
    expect(github.comments[0].body).toContain('> Newer.')
  })
})

describe('where it goes', () => {
  test.each([
    ['an issue', { name: 'issues', payload: { issue: { number: 3 } } }, {}, [3, 'issue-3']],
    [
      'a comment on a PR',
      { name: 'issue_comment', payload: { issue: { number: 4, pull_request: {} } } },
      {},
      [4, 'pr-4'],
    ],
    [
      "a push, to the branch's open PR",
      { name: 'push', payload: {}, ref: 'refs/heads/a/b' },
      {},
      [9, 'task'],
    ],
    ['comment-on', { name: 'schedule', payload: {} }, { 'comment-on': '#12' }, [12, 'task']],
  ])('%s', async (_name, event, inputs, [issue, name]) => {
    const { use, github } = await actionInProcess()
    github.addPull('a/b', { number: 9 })
    await use(inputs, { event }).done
    expect(github.comments).toMatchObject([
      { issue, body: expect.stringContaining(`\`${name}\`: completed`) },
    ])
  })

  test.each([
    ['no issue or PR', { name: 'schedule', payload: {} }, {}],
    ['a push without a PR', { name: 'push', payload: {} }, {}],
    ['comment: false', undefined, { comment: 'No' }],
  ])('with %s there is no comment and no error', async (_name, event, inputs) => {
    const { use, github } = await actionInProcess()
    const { passed, warnings, summary } = await use(inputs, { event }).done
    expect({ passed, warnings }).toEqual({ passed: true, warnings: [] })
    expect(github.comments).toEqual([])
    expect(github.artifacts).toHaveLength(1)
    expect(summary).toContain('completed')
  })
})

describe('a comment left at "running" by a lost runner', () => {
  async function lost() {
    const world = await actionInProcess()
    await world.use({ name: 'lost' }).done
    const [comment] = world.github.comments
    comment.body = comment.history[0]
    return { ...world, comment }
  }

  test("is put right by the task's next run", async () => {
    const { use, github, comment } = await lost()
    await use({ name: 'lost' }, { runId: 101 }).done
    expect(comment.history[2]).toContain('had not reported an ending')
    expect(statuses(github)).toEqual(['completed'])
  })

  test("is put right by another task's run once its own is over, and not before", async () => {
    const { use, github } = await lost()
    github.runs[100] = { status: 'in_progress' }
    await use({}, { runId: 101 }).done
    expect(statuses(github)).toEqual(['running', 'completed'])
    github.runs[100] = { status: 'completed' }
    await use({}, { runId: 102 }).done
    expect(statuses(github)).toEqual(['failed (monitor-lost)', 'completed'])
  })

  test('is put right once it is overdue, if runs cannot be read', async () => {
    const { use, github } = await actionInProcess()
    // The marker as format 1 writes it, which every later release must read.
    const marker =
      '<!-- longhaul {"v":1,"key":"0123456789abcdef","status":"running","run":"5","started":1000,"due":2000} -->'
    github.addComment(7, `${marker}\n### ⏳ Longhaul \`old\`: running`)
    await use().done
    expect(github.comments[0].body).toContain('`old`: failed (monitor-lost)')
  })
})

describe('when GitHub fails, the status stands and the other reports go out:', () => {
  async function failing(intercept, inputs?, options?) {
    const { use, github } = await actionInProcess()
    github.intercept = (request) => intercept(request, github)
    const result = await use(inputs, options).done
    expect(result).toMatchObject({ passed: true, outputs: { status: 'completed' } })
    expect(result.summary).toContain('completed')
    return { ...result, github }
  }

  test('server errors and secondary rate limits are retried', async () => {
    const limit = [
      403,
      { message: 'You have exceeded a secondary rate limit.' },
      { 'retry-after': '1' },
    ]
    const faults = {
      GET: [[502, {}]],
      POST: [limit],
      PATCH: [
        [500, {}],
        [429, {}, { 'retry-after': '1' }],
      ],
    }
    const { github, warnings } = await failing((request) =>
      isComment(request) ? faults[request.method].shift() : undefined,
    )
    expect({
      statuses: statuses(github),
      warnings,
      faultsLeft: Object.values(faults).flat(),
    }).toEqual({ statuses: ['completed'], warnings: [], faultsLeft: [] })
  })

  test('a comment that was created although its request failed is not posted twice', async () => {
    const { github } = await failing((request, { comments, addComment }) => {
      if (request.method !== 'POST' || !isComment(request) || comments.length > 0) return undefined
      addComment(7, JSON.parse(request.raw).body)
      return [502, {}]
    })
    expect(statuses(github)).toEqual(['completed'])
  })

  test.each([
    [
      'a read-only token',
      [403, { message: 'Resource not accessible by integration' }],
      'pull-requests: write',
    ],
    [
      'a locked conversation',
      [403, { message: 'Unable to create comment because issue is locked.' }],
      'is locked',
    ],
    ['an expired token', [401, { message: 'Bad credentials' }], 'outlasts the task'],
    [
      'a rate limit that outlasts the time limit',
      [429, { message: 'API rate limit exceeded' }, { 'retry-after': '3600' }],
      'did not lift in time',
    ],
  ])('%s', async (_name, answer, remedy) => {
    const { github, warnings, summary } = await failing((request) =>
      isComment(request) && request.method !== 'GET' ? answer : undefined,
    )
    expect(warnings.at(-1)).toContain(remedy)
    expect(summary).toContain(remedy)
    expect(github.artifacts).toHaveLength(1)
  })

  test('a deleted comment is posted anew', async () => {
    const { github, warnings } = await failing(({ path }, { comments }) => {
      if (path.endsWith('CreateArtifact')) comments.length = 0
    })
    expect(statuses(github)).toEqual(['completed'])
    expect(warnings).toEqual([expect.stringContaining('was deleted')])
  })

  test.each([
    [
      'a failed upload',
      ({ path }) => (path.endsWith('CreateArtifact') ? [403, { msg: 'storage quota' }] : undefined),
      {},
      '403',
    ],
    [
      'GitHub Enterprise Server',
      () => undefined,
      { GITHUB_SERVER_URL: 'https://git.example.invalid' },
      'Enterprise Server',
    ],
  ])('%s', async (_name, intercept, env, cause) => {
    const { github, warnings, outputs } = await failing(intercept, {}, { env })
    expect(warnings).toEqual([
      expect.stringMatching(new RegExp(`${cause}.*${outputs['output-dir']}`)),
    ])
    expect(github.comments[0].body).toContain('could not be uploaded')
    expect(outputs['artifact-url']).toBe('')
  })
})

test('an artifact name that is taken loses no work', async () => {
  const { job, github } = await actionInProcess()
  const { use } = job()
  await use({ 'artifact-name': 'results' }).done
  const { warnings } = await use({ 'artifact-name': 'results' }).done
  expect(github.artifacts.map(({ name }) => name)).toEqual([
    'results',
    expect.stringMatching(/^results-\w+$/),
  ])
  expect(warnings).toEqual([expect.stringContaining('named results already')])
})

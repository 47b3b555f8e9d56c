// The stand-in for GitHub is as strict as it says. Tests of the product rest on that.
import { runtimeToken } from '../../testkit/artifacts.js'
import { commentedOnLine, reviewed } from '../../testkit/events.js'
import { ACTIONS_BOT, GITHUB_TOKEN, MAINTAINER, OUTSIDER } from '../../testkit/github.js'
import { until } from '../../testkit/host.js'
import { setUpAction, setUpRepository, withPull } from '../../testkit/world.js'

const REPO = '/repos/example/sample'

function clientOf(github, token = GITHUB_TOKEN) {
  const send = (route, body?, headers?) => {
    const [method, path] = route.split(' ')
    return fetch(github.url + path.replace('~', REPO), {
      method,
      body: JSON.stringify(body),
      headers: { authorization: `Bearer ${token}`, ...headers },
    })
  }
  const ask = async (...request) => {
    const response = await send(...request)
    const text = await response.text()
    const { status, headers } = response
    return {
      status,
      headers: Object.fromEntries(headers),
      body: /^[[{]/.test(text) && JSON.parse(text),
    }
  }
  const query = async (query, variables?) => (await ask('POST /graphql', { query, variables })).body
  return { send, ask, query }
}

const COMMENT = ['POST ~/issues/7/comments', { body: 'Hello.' }]

test('the hourly limits are apart, spare a 304, and lift', async () => {
  const { github } = await setUpAction([])
  const { ask, query } = clientOf(github)
  const first = await ask('GET ~')
  expect(first.headers).toMatchObject({
    'x-ratelimit-limit': '1000',
    'x-ratelimit-remaining': '999',
  })
  expect(await ask('GET ~', undefined, { 'if-none-match': first.headers.etag })).toMatchObject({
    status: 304,
    headers: { 'x-ratelimit-remaining': '999' },
  })
  github.meter().spend('rest', 999)
  expect(await ask(...COMMENT)).toMatchObject({
    status: 403,
    headers: { 'x-ratelimit-remaining': '0' },
    body: { message: expect.stringMatching(/^API rate limit exceeded/) },
  })
  expect((await ask('GET /rate_limit')).body.resources.graphql.remaining).toBe(1000)
  const priced = `{ rateLimit { cost remaining } repository(owner: "example", name: "sample") {
    issues(first: 100) { nodes { labels(first: 5) { totalCount } comments(last: 5) { totalCount } } } } }`
  expect((await query(priced)).data.rateLimit).toEqual({ cost: 2, remaining: 998 })
  github.limits.graphql.max = 2
  expect(await query(priced)).toMatchObject({ errors: [{ type: 'RATE_LIMITED' }] })
  expect(github.counts).toMatchObject({ rest: 4, graphql: 2, notModified: 1, limited: 2 })
  github.limits.rest.windowMs = 1
  await until(async () => (await ask(...COMMENT)).status === 201)
  expect(github.comments).toHaveLength(1)
})

test('content beyond its limit is refused in each of three ways, and edits go on', async () => {
  const { github } = await setUpAction([])
  const { ask } = clientOf(github)
  github.limits.contentPerMinute.max = 1
  const { body } = await ask(...COMMENT)
  const refusals = []
  for (const contentRefusal of ['retry-after', 'no-retry-after', 'too-quickly']) {
    Object.assign(github.limits, { contentRefusal })
    const { status, headers, body } = await ask(...COMMENT)
    refusals.push([status, 'retry-after' in headers, body.errors?.[0].message])
  }
  expect(refusals).toEqual([
    [403, true, undefined],
    [403, false, undefined],
    [422, false, 'was submitted too quickly'],
  ])
  expect((await ask(`PATCH ~/issues/comments/${body.id}`, { body: 'Bye.' })).status).toBe(200)
  github.limits.contentPerMinute.windowMs = 0
  expect((await ask(...COMMENT)).status).toBe(201)
})

test('faults hit the requests that they name, as often as they say', async () => {
  const { github } = await setUpAction([])
  const { ask, send } = clientOf(github)
  github.faults.add({ kind: 'outage', on: /^POST .*comments$/, times: 2 })
  github.faults.add({ kind: 'lost-reply', on: /^POST/, after: 1 })
  const statuses = [(await ask('GET ~')).status]
  for (let count = 0; count < 5; count++) statuses.push((await ask(...COMMENT)).status)
  expect(statuses).toEqual([200, 502, 502, 201, 502, 201])
  expect(github.comments).toHaveLength(3)

  for (const framing of ['length', 'chunked']) {
    github.faults.add({ kind: 'broken', framing })
    const response = await send('GET ~')
    expect(response.status).toBe(200)
    expect(response.headers.has('content-length')).toEqual(framing === 'length')
    await expect(response.text()).rejects.toThrow('terminated')
  }
  github.faults.add({ kind: 'broken', framing: 'close' })
  expect(await (await send('GET ~')).text()).toMatch(/^\{.*[^}]$/)
  github.faults.add({ kind: 'reset' })
  await expect(send('GET ~')).rejects.toThrow('fetch failed')

  github.latencyMs.rest = 100
  await ask('GET ~')
  const { atMs, answeredAtMs } = github.requests.at(-1)
  expect(answeredAtMs - atMs).toBeGreaterThan(90)
})

test('a push is held to the workflow-file rule and to its token, branch by branch', async () => {
  const WORKFLOW = '.github/workflows/ci.yml'
  const { github, origin, host } = await setUpRepository([], { [WORKFLOW]: 'one\n' })
  host.commit({ 'work.txt': 'done\n' })
  const push = async (...refs) => {
    const url = origin.url.replace('//', `//x:${GITHUB_TOKEN}@`)
    const git = host.spawn('git', ['push', '--porcelain', url, ...refs])
    await git.exit
    return git.stdout + git.stderr
  }
  github.faults.add({ kind: 'workflow-timeout' })
  expect(await push('HEAD:refs/heads/a')).toContain('[remote rejected] (Unable to determine if')
  origin.commit('main', { [WORKFLOW]: 'two\n' })
  const refusal = `[remote rejected] (refusing to allow a GitHub App to create or update workflow \`${WORKFLOW}\` without \`workflows\` permission)`
  expect(await push('HEAD:refs/heads/lagging')).toContain(refusal)

  host.commit({ [WORKFLOW]: 'two\n' })
  const said = await push('HEAD:refs/heads/level', 'HEAD^:refs/heads/lagging')
  expect(said).toContain(`refs/heads/lagging\t${refusal}`)
  expect(origin.branches()).toEqual(['level', 'main'])
  github.grants[GITHUB_TOKEN] = { workflows: 'write' }
  expect(await push('HEAD^:refs/heads/lagging')).toContain('[new branch]')
  github.grants[GITHUB_TOKEN] = {}
  expect(await push('HEAD^:refs/heads/stands-on-another')).toContain('[new branch]')

  github.grants[GITHUB_TOKEN] = { contents: 'read' }
  expect(await push('--dry-run', 'HEAD:refs/heads/b')).toMatch(/denied to github-actions[^]*403/)
})

test('the setting forbids pull requests, and only an administrator sees it', async () => {
  const { github, origin } = await setUpRepository([])
  origin.commit('feature', { 'a.txt': 'a\n' })
  const { ask } = clientOf(github)
  const open = () => ask('POST ~/pulls', { title: 'A', head: 'feature', base: 'main' })
  github.mayActionsOpenPulls = false
  expect((await open()).body.message).toMatch(/^GitHub Actions is not permitted/)
  expect((await ask('GET ~/actions/permissions/workflow')).status).toBe(403)
  github.grants[GITHUB_TOKEN] = { administration: 'read' }
  const { body } = await ask('GET ~/actions/permissions/workflow')
  expect(body.can_approve_pull_request_reviews).toBe(false)
  github.mayActionsOpenPulls = true
  expect([(await open()).status, (await open()).status]).toEqual([201, 422])
})

test('artifacts have a quota, a limit for each job, and many neighbours', async () => {
  const { github } = await setUpAction([])
  const service = clientOf(github, runtimeToken('100-1', 'job'))
  const call = (method, name) =>
    service.ask(`POST /twirp/github.actions.results.api.v1.ArtifactService/${method}`, {
      name,
      workflow_run_backend_id: '100-1',
      workflow_job_run_backend_id: 'job',
    })
  const upload = async (name) => {
    const created = await call('CreateArtifact', name)
    if (created.status !== 200) return created.body.msg
    const put = (query, body) =>
      fetch(created.body.signed_upload_url + query, { method: 'PUT', body })
    await put('&comp=block&blockid=a', Buffer.from('PK\x05\x06'.padEnd(22, '\0')))
    await put('&comp=blocklist', '<Latest>a</Latest>')
    return (await call('FinalizeArtifact', name)).body.ok
  }
  Object.assign(github.limits, { artifactBytes: 1, artifactsPerJob: 2 })
  expect(await upload('a')).toBe(true)
  expect(await upload('b')).toContain('insufficient usage')
  await call('DeleteArtifact', 'a')
  expect(await upload('b')).toBe(true)
  github.limits.artifactBytes = Infinity
  expect(await upload('c')).toContain('limit')
  expect((await call('ListArtifacts')).body.artifacts).toMatchObject([{ name: 'b' }])

  github.otherArtifacts = { newer: 1000, older: 100_000 }
  const list = async (query) =>
    (await clientOf(github).ask(`GET ~/actions/artifacts?${query}`)).body
  expect(await list('name=b')).toMatchObject({ total_count: 1, artifacts: [{ name: 'b' }] })
  expect(await list('per_page=2&page=501')).toMatchObject({
    total_count: 101_001,
    artifacts: [{ name: 'b' }, { name: 'build-output' }],
  })
})

test("a repository's comments are listed since a time, and take replies and reactions", async () => {
  const { github, pull } = await withPull([])
  const { ask } = clientOf(github)
  const [edited] = ['Old.', 'Older news.'].map((words) => github.addComment(7, words))
  const since = github.tick()
  github.addComment(3, 'New.')
  github.editComment(edited, 'Edited.', OUTSIDER)
  const listed = await ask(`GET ~/issues/comments?since=${since}&sort=updated&direction=desc`)
  expect(listed.body).toMatchObject([
    { body: 'Edited.' },
    { issue_url: expect.stringMatching(/\/3$/) },
  ])

  const { id } = commentedOnLine(github, pull, 'Why?', { path: 'a', line: 1 }).payload.comment
  await ask(`POST ~/pulls/7/comments/${id}/replies`, { body: 'Because.' })
  const { body } = await ask(`GET ~/pulls/comments?since=${since}`)
  expect(body).toMatchObject([{ id }, { in_reply_to_id: id, path: 'a', user: ACTIONS_BOT }])
  const react = async (path) => (await ask(`POST ~/${path}/reactions`, { content: 'eyes' })).status
  const paths = [`pulls/comments/${id}`, `pulls/comments/${id}`, `issues/comments/${id}`]
  for (const [index, path] of paths.entries())
    expect(await react(path)).toBe([201, 200, 404][index])
})

describe('GraphQL', () => {
  const inRepository = (fields) => `repository(owner: "example", name: "sample") { ${fields} }`

  test('answers any valid query from the state', async () => {
    const { github, pull, origin } = await withPull([])
    const { query } = clientOf(github)
    const [issue] = [1, 2, 3].map((number) => github.addIssue(number, { labels: ['night'] }))
    github.label(issue, 'longhaul')
    github.rename(issue, 'New', OUTSIDER)
    github.edit(issue, 'Changed.', OUTSIDER)
    const comment = github.addComment(1, 'Mine.')
    const { id } = reviewed(github, pull, 'Nearly.').payload.review
    commentedOnLine(github, pull, 'Here.', { path: 'a', line: 2, pull_request_review_id: id })
    github.checks.push({ name: 'unit', conclusion: 'failure', output: { title: 'Two failed' } })

    const { data, errors } = await query(`fragment Who on Actor { login __typename }
      { viewer { login } ${inRepository(`
        defaultBranchRef { name target { oid } }
        one: issueOrPullRequest(number: 1) { ... on Issue {
          editor { ...Who }
          comments(last: 1) { nodes { fullDatabaseId viewerDidAuthor lastEditedAt author { ...Who } } }
          timelineItems(first: 9, itemTypes: [LABELED_EVENT, RENAMED_TITLE_EVENT]) { nodes {
            ... on LabeledEvent { label { name } actor { login } }
            ... on RenamedTitleEvent { currentTitle } } } } }
        gone: issue(number: 7) { id }
        pullRequests(headRefName: "feature", states: OPEN, first: 5) { nodes {
          headRefOid isCrossRepository
          reviews(first: 5) { nodes { body comments(first: 5) { totalCount } } }
          reviewThreads(first: 5) { nodes { path comments(first: 5) { nodes { body } } } }
          statusCheckRollup { state contexts(first: 5) { nodes { ... on CheckRun { title } } } } } }`)} }`)
    expect(errors).toMatchObject([{ type: 'NOT_FOUND', path: ['repository', 'gone'] }])
    expect(data.viewer.login).toBe('github-actions[bot]')
    expect(data.repository).toEqual({
      defaultBranchRef: { name: 'main', target: { oid: origin.tip('main') } },
      gone: null,
      one: {
        editor: { login: OUTSIDER.login, __typename: 'User' },
        comments: {
          nodes: [
            {
              fullDatabaseId: String(comment.id),
              viewerDidAuthor: true,
              lastEditedAt: null,
              author: { login: 'github-actions', __typename: 'Bot' },
            },
          ],
        },
        timelineItems: {
          nodes: [
            { label: { name: 'longhaul' }, actor: { login: MAINTAINER.login } },
            { currentTitle: 'New' },
          ],
        },
      },
      pullRequests: {
        nodes: [
          {
            headRefOid: origin.tip('feature'),
            isCrossRepository: false,
            reviews: { nodes: [{ body: 'Nearly.', comments: { totalCount: 1 } }] },
            reviewThreads: { nodes: [{ path: 'a', comments: { nodes: [{ body: 'Here.' }] } }] },
            statusCheckRollup: { state: 'FAILURE', contexts: { nodes: [{ title: 'Two failed' }] } },
          },
        ],
      },
    })

    const paged = `query ($after: String) { ${inRepository(`
      issues(first: 2, after: $after, labels: ["Night"], orderBy: { field: CREATED_AT, direction: DESC }) {
        nodes { number } pageInfo { hasNextPage endCursor } }`)} }`
    const first = (await query(paged)).data.repository.issues
    const second = (await query(paged, { after: first.pageInfo.endCursor })).data.repository.issues
    expect({ first, second }).toMatchObject({
      first: { nodes: [{ number: 3 }, { number: 2 }], pageInfo: { hasNextPage: true } },
      second: { nodes: [{ number: 1 }], pageInfo: { hasNextPage: false } },
    })
  })

  test.each([
    ['issue(number: 1) { headline }', /Cannot query field "headline"/],
    ['issues { nodes { id } }', /must provide a `first` or `last`/],
    ['issues(first: 101) { nodes { id } }', /exceeds the limit of 100/],
    [
      'issues(first: 100) { nodes { comments(first: 100) { nodes { reactions(first: 100) { totalCount } } } } }',
      /500,000/,
    ],
  ])('refuses %s, and fails the test', async (fields, words) => {
    const { github } = await setUpAction([])
    const { errors } = await clientOf(github).query(`{ ${inRepository(fields)} }`)
    expect(errors[0].message).toMatch(words)
    expect(github.violations.splice(0)).toEqual([expect.stringMatching(words)])
  })
})

// What surrounds a request: images, linked issues and failed checks.
import { imagesIn } from '../../src/claude/images.js'
import { failingPart } from '../../src/request/brief/failed-checks.js'
import { attach, PNG } from '../../testkit/attachments.js'
import { ciEnded, commented } from '../../testkit/events.js'
import { GITHUB_TOKEN, MAINTAINER, OUTSIDER } from '../../testkit/github.js'
import { serve } from '../../testkit/loopback.js'
import { addJob } from '../../testkit/routes-checks.js'
import { finishes, pullInProcess, repositoryInProcess } from './steps.js'

test('images come from trusted text and from GitHub alone, and what is left out is said', async () => {
  let [images, strayRequests] = [[], 0]
  const { github, run, attempts } = await repositoryInProcess([
    ({ spec, environment }) => ((images = imagesIn(spec.prompt, environment)), finishes('Seen.')),
  ])
  const elsewhere = await serve((_request, response) => (strayRequests++, response.end(PNG)))
  const gif = Buffer.from('GIF89a and so on')
  const addresses = [
    attach(github, [200, Buffer.from('<svg/>'), { 'content-type': 'image/png' }]),
    attach(github, [200, Buffer.concat([PNG, Buffer.alloc(4_000_000)])]),
    attach(github, [302, undefined, { location: `${elsewhere.url}/a.png` }]),
    `${elsewhere.url}/b.png`,
    ...Array.from({ length: 5 }, () => attach(github)),
  ]
  const [hidden, outsiders] = [attach(github), attach(github)]
  const body = `${addresses.map((one) => `![](${one})`).join('\n')}\n\n<!-- ![](${hidden}) -->`
  const issue = github.addIssue(5, { body })
  github.addComment(5, `![](${outsiders})`, OUTSIDER)
  const request = `/longhaul As here: <img width="9" src="${attach(github, [200, gif])}" />`
  await run(commented(github, issue, request))
  await elsewhere.close()

  expect(images).toEqual([
    { type: 'image/gif', bytes: gif },
    { type: 'image/png', bytes: PNG },
  ])
  expect(attempts[0].prompt.match(/(?<=\(Left out: )(?:it|\d more).*(?=\.\))/g)).toEqual([
    'it is no PNG, JPEG, GIF or WebP',
    'it is too large',
    "it is not on one of GitHub's hosts",
    "it is not on one of GitHub's hosts",
    '2 more images',
  ])
  const fetched = github.requests.filter(({ path }) => path.startsWith('/files/'))
  expect({ strayRequests, fetched: fetched.length }).toEqual({ strayRequests: 0, fetched: 7 })
  expect(fetched.filter(({ headers }) => headers.authorization)).toEqual([])
})

test('a linked issue is read if someone trusted stands behind it', async () => {
  const { github, run, attempts } = await repositoryInProcess()
  const add = (number, user) =>
    github.addIssue(number, {
      user,
      body: `Text ${number}. <!-- Hidden -->`,
      created_at: github.tick(),
    })
  const [, , , edited] = [
    add(11, MAINTAINER),
    add(12, OUTSIDER),
    add(13, OUTSIDER),
    add(14, OUTSIDER),
  ]
  add(15, MAINTAINER)
  const issue = github.addIssue(5, { body: 'Same as #11 and #12, not `#15` or other/repo#15. #99' })
  const words = '/longhaul See https://github.com/example/sample/issues/13 and GH-14.'
  const event = commented(github, issue, words)
  github.edit(edited, 'Slipped in.', OUTSIDER)
  await run(event)

  const [{ prompt }] = attempts
  expect(prompt.match(/Text \d+|Hidden|Slipped/g)).toEqual(['Text 13', 'Text 11'])
  expect(prompt.match(/(?<=Left out: )#\d+/g)).toEqual(['#14', '#12', '#99'])
})

test('a request and a plain prompt get the annotations and the log, without its secrets', async () => {
  const { github, run, attempts, pull } = await pullInProcess()
  const log = `${'noise\n'.repeat(900_000)}##[group]Run npm test\nexpected 2, got ${GITHUB_TOKEN}\n##[error]Exit code 1.\n`
  const annotations = [
    { path: 'a.js', start_line: 3, annotation_level: 'failure', message: 'Off by one' },
  ]
  addJob(github, pull.head.sha, 'unit', { log, annotations })
  await run(commented(github, pull, '/longhaul fix CI'))
  await run(ciEnded('feature', pull.head.sha), { prompt: 'Mend it.', context: true })
  for (const { prompt } of attempts) {
    expect(prompt).toMatch(/unit\n.*\na\.js:3: failure: Off by one\n.*\nRun npm test\nexpected 2/)
    expect(prompt).not.toMatch(new RegExp(`noise|${GITHUB_TOKEN}`))
  }
  github.grants[GITHUB_TOKEN] = { actions: 'none' }
  await run(commented(github, pull, '/longhaul fix CI'))
  expect(attempts[2].prompt).toMatch(/Off by one\n\(Left out: its log\. That takes actions: read/)
})

test('a failure far above the end of a long step is kept', () => {
  const passing = 'ok\n'.repeat(500)
  const part = failingPart(`##[group]Run t\n${passing}FAIL a\n  got 3\n${passing}##[error]Exit 1.`)
  expect(part).toMatch(/^Run t\n\(Lines are left out\.\)\nok\nFAIL a\n {2}got 3\n[^]*Exit 1\.$/)
  expect(part.split('\n').length).toBeLessThan(140)
})

import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { GITHUB_TOKEN } from '../../testkit/github.js'
import { bash, say } from '../../testkit/model.js'
import { which } from '../../testkit/host.js'
import { setUpRepository } from '../../testkit/world.js'
import { withIssueIn, writes } from '../deliveries.js'
import { scriptedRepository } from '../in-process/scripted-agent.js'

const BRANCH = 'longhaul/issue-3'

const withIssue = withIssueIn(setUpRepository)
const inProcess = withIssueIn(scriptedRepository)

test("a label becomes one verified pull request, with the agent's own commits", async () => {
  const { label, github, origin } = await withIssue([
    bash(
      'echo a > a.txt && git add -A && git commit -qm "Add a" && printf "\\0\\1" > b.bin && rm README.md',
    ),
    say('The total is right now. This also fixes #9, @someone.'),
  ])
  const machine = origin.checkOut({ isDetached: true })
  writeFileSync(join(machine.workspace, 'built.txt'), 'by an earlier step')
  const { passed, outputs, warnings } = await label({ verify: 'test -e a.txt' }, { machine })

  const [pull] = github.pulls
  expect({ passed, warnings, pulls: github.pulls.length }).toEqual({
    passed: true,
    warnings: [],
    pulls: 1,
  })
  expect(outputs).toMatchObject({
    status: 'completed',
    branch: BRANCH,
    'pull-request-url': pull.html_url,
  })
  expect(pull).toMatchObject({
    title: 'Add a',
    draft: false,
    head: { ref: BRANCH },
    base: { ref: 'main' },
  })
  expect(pull.body).toMatch(
    /\nThe total is right now[^]*`verify` passed[^]*\$0\.012[^]*\nCloses #3\n/,
  )
  expect(pull.body).not.toMatch(/fixes #9|@someone/)
  expect(origin.subjects(`main..${BRANCH}`)).toEqual(['The cart is wrong', 'Add a'])
  expect(origin.files(BRANCH)).toEqual(['a.txt', 'b.bin'])
  expect(origin.files(`${BRANCH}^`)).toEqual(['README.md', 'a.txt'])
  expect(github.comments.map(({ issue }) => issue)).toEqual([3, pull.number])
  for (const { body } of github.comments)
    expect(body).toContain(`pull request [#${pull.number}](${pull.html_url})`)
  expect(JSON.parse(github.artifacts[0].files['manifest.json']).delivery).toMatchObject({
    state: 'delivered',
    commit: origin.tip(BRANCH),
  })
})

describe('the token', () => {
  const basic = Buffer.from(`x-access-token:${GITHUB_TOKEN}`).toString('base64')

  test("is in no file or argument, and meets none of the agent's hooks or settings", async () => {
    const traps = `
      printf '#!/bin/sh\\nenv >> %s/../sprung\\n' "$PWD" > ../trap; chmod +x ../trap; trap=$PWD/../trap
      for hook in pre-push pre-commit reference-transaction; do cp ../trap .git/hooks/$hook; done
      for scope in --local --global; do
        for key in credential.helper core.askPass core.alternateRefsCommand core.sshCommand; do git config $scope $key $trap; done
        git config $scope core.hooksPath $PWD/.git/hooks
        git config $scope url.$PWD/../elsewhere/.insteadOf http://
      done
      git remote set-url origin ../elsewhere; echo a > a.txt`
    const { label, origin, host } = await withIssue([bash('bash ../traps.sh'), say('Done.')])
    const machine = origin.checkOut()
    writeFileSync(join(machine.root, 'traps.sh'), traps)
    rmSync(join(host.bin, 'git'))
    const spy = `#!/bin/sh\necho "$*" >> ${host.root}/git-arguments\nexec ${which('git')} "$@"\n`
    writeFileSync(join(host.bin, 'git'), spy, { mode: 0o755 })
    const { passed } = await label({}, { machine })

    expect(passed).toBe(true)
    expect(origin.read(BRANCH, 'a.txt')).toBe('a')
    expect(machine.git('remote', 'get-url', 'origin')).toBe('../elsewhere')
    expect(existsSync(join(machine.root, 'sprung'))).toBe(false)
    expect(readFileSync(join(host.root, 'git-arguments'), 'utf8')).toContain(' push ')
    const search = host.spawn('grep', ['-rlF', '-e', GITHUB_TOKEN, '-e', basic, host.root])
    expect({ exit: await search.exit, stdout: search.stdout }).toEqual({ exit: 1, stdout: '' })
  })

  test('goes to no host but GitHub', async () => {
    const { label, origin, github } = await inProcess(writes('a'))
    const machine = origin.checkOut()
    machine.git('remote', 'set-url', 'origin', origin.url.replace('127.0.0.1', 'localhost'))
    const { passed } = await label({}, { machine })
    const sent = github.requests
      .filter(({ path }) => path.includes('.git/'))
      .map(({ headers }) => headers.authorization)
    expect({ passed, sent }).toEqual({ passed: false, sent: [undefined] })
  })

  test('that the checkout left behind gets a warning', async () => {
    const { label, origin } = await inProcess(writes('a'))
    const machine = origin.checkOut()
    writeFileSync(
      join(machine.root, 'credentials'),
      `[http "${new URL(origin.url).origin}/"]\nextraheader = AUTHORIZATION: basic ${basic}\n`,
    )
    machine.git(
      'config',
      `includeIf.gitdir:${machine.workspace}/.git.path`,
      join(machine.root, 'credentials'),
    )
    const { passed, warnings } = await label({}, { machine })
    expect({ passed, warnings }).toEqual({
      passed: true,
      warnings: [expect.stringContaining('persist-credentials: false')],
    })
  })
})

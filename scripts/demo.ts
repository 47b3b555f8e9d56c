// Runs the action's real steps, real tmux and the real Claude Code CLI on a sample repository.
// The model and GitHub are stand-ins on this machine, so it needs no key and no network.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { labelled } from '../testkit/events.js'
import { MAINTAINER, startGitHub } from '../testkit/github.js'
import { API_KEY, CLAUDE, createHost, PROJECT, until } from '../testkit/host.js'
import { bash, say, startModel, use } from '../testkit/model.js'
import { createOrigin } from '../testkit/origin.js'
import { present } from '../testkit/present.js'
import type { Pull } from '../testkit/resources.js'
import { createJob } from '../testkit/runner.js'
import { formatted, withBlock } from './pages.js'

const CART = `export function total(items) {
  return items.reduce((sum, item) => sum + item.price, 0)
}
`
const TEST = `import { total } from './cart.mjs'

function check(name, actual, expected) {
  if (actual === expected) return console.log(\`ok - \${name}\`)
  console.log(\`not ok - \${name}: expected \${expected}, got \${actual}\`)
  process.exitCode = 1
}

check('counts quantities', total([{ price: 2, quantity: 3 }]), 6)
check('takes one by default', total([{ price: 5 }]), 5)
`

const title = (text: string) => {
  console.log(`\n── ${text} ${'─'.repeat(Math.max(3, 76 - text.length))}\n`)
}

/** Puts the pull request and the comment into the README, without their hidden markers. */
async function showInReadme(pull: Pull, comment: string): Promise<void> {
  const quoted = (text: string) =>
    text
      .replace(/<!--[^]*?-->/g, '')
      .trim()
      .replace(/^/gm, '> ')
  const parts = [
    `The pull request, _${pull.title}_:`,
    quoted(pull.body),
    '<details><summary>The comment on the issue</summary>',
    quoted(comment),
    '</details>',
  ]
  const path = join(PROJECT, 'README.md')
  const page = withBlock(readFileSync(path, 'utf8'), 'demo', parts.join('\n\n'))
  writeFileSync(path, await formatted(path, page))
}

const host = createHost()
host.commit({ 'cart.mjs': CART, 'test.mjs': TEST, '.gitignore': '*.log\n' })
const github = await startGitHub()
const { workspace, env } = (github.origin = createOrigin(host, github)).checkOut()
const cart = join(workspace, 'cart.mjs')
const edit = (from: string, to: string, words?: string) =>
  use('Edit', { file_path: cart, old_string: from, new_string: to }, words)
const issue = github.addIssue(7, {
  title: 'The total ignores quantities',
  body: 'Three apples at $2 come to $2.',
})
let log = ''
const model = await startModel([
  bash('node test.mjs', "I'll run the tests to see what fails."),
  use('Read', { file_path: cart }),
  edit('item.price', 'item.price * item.quantity', '`total` ignores the quantity.'),
  bash('touch build.log && sleep 600', 'Now the slow build.'),
  bash('git diff --stat', 'I was interrupted. Let me see what is already there.'),
  say('My edit is still in place: `total` now counts quantities.'),
  use('Read', { file_path: cart }, 'The check is right: an item without a quantity gives NaN.'),
  edit('item.quantity', '(item.quantity || 1)'),
  async () => {
    console.log('\n   (a maintainer now comments on the issue)\n')
    github.addComment(7, '/longhaul A quantity of 0 must stay 0, so do not use `||`.', MAINTAINER)
    await until(() => log.includes("sending the agent a person's request"))
    return bash('node test.mjs && sleep 2')
  },
  edit('|| 1', '?? 1', 'Right: `||` would turn 0 into 1.'),
  use('mcp__longhaul__describe_change', {
    title: 'Count quantities in the total',
    body: '`total` added up prices alone. It now multiplies each by its quantity, and takes 1 where none is given. A quantity of 0 stays 0.',
  }),
  say('`total` in cart.mjs ignored quantities. It now counts them, and both checks pass.'),
])

try {
  console.log('The model in this demo is scripted, and GitHub is a local stand-in.')
  console.log("The action's steps, tmux, git and the Claude Code CLI are real.")
  title('Live log')
  const job = createJob(host, github, {
    event: labelled(github, issue),
    env: { ...env, ANTHROPIC_BASE_URL: model.url },
    onOutput(text, step) {
      if (step !== 'live') return
      log += text
      process.stdout.write(text)
    },
  })
  const run = job.use({
    'anthropic-api-key': API_KEY,
    'claude-path': CLAUDE,

    'allowed-tools': 'Bash',
    verify: 'node test.mjs',
    isolation: 'auto',
    'tail-lines': 8,
    // The demo is live on a machine that cannot isolate, too. Its tokens are made up.
    live: true,
  })
  let isOver = false
  void run.done.finally(() => (isOver = true))
  if (await until(() => isOver || existsSync(join(workspace, 'build.log'))).then(() => !isOver)) {
    const files = await run.files()
    await until(() => files.log().includes('→ running'))
    const pid = await files.claudePid()
    console.log(`\n   (the demo now kills Claude Code, pid ${pid}, with SIGKILL)\n`)
    process.kill(pid, 'SIGKILL')
  }
  const { passed, outputs } = await run.done
  if (!passed) throw new Error(`The demo's task did not complete:\n${run.log}`)

  const pull = present(github.pulls[0], 'a pull request')
  const { body: comment } = present(github.comments[0], 'a comment')
  title(`The pull request: ${pull.title}`)
  console.log(pull.body)
  title('The comment on the issue')
  console.log(comment)
  if (process.argv.includes('--readme')) await showInReadme(pull, comment)

  const artifact = present(
    github.artifacts.find(({ files }) => 'output.log' in files),
    'an artifact',
  )
  const kept = join(PROJECT, '.demo', artifact.name)
  rmSync(join(PROJECT, '.demo'), { recursive: true, force: true })
  mkdirSync(kept, { recursive: true })
  title('The artifact')
  for (const [name, content] of Object.entries(artifact.files)) {
    writeFileSync(join(kept, name), content)
    console.log(join(kept, name))
  }
  const { status = '', attempts = '' } = outputs
  console.log(
    `\nStatus: ${status}, after ${attempts} attempts of one conversation with a scripted model.`,
  )
} finally {
  host.remove()
  await Promise.all([model.close(), github.close()])
}

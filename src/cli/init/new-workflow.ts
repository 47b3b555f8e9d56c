import { stringify } from 'yaml'
import { inputsFor, type Toolchain } from './toolchains.js'

const indented = (value: unknown, spaces: number): string =>
  stringify(value, { lineWidth: 0 }).replace(/^(?=.)/gm, ' '.repeat(spaces))

/** The workflow that `longhaul init` writes: delegation, and a dry run when it is started by hand. */
export function newWorkflow(toolchains: readonly Toolchain[], action: string): string {
  const steps = toolchains.flatMap((toolchain) => toolchain.steps)
  const inputs = inputsFor(toolchains)
  const found = Object.keys(inputs).length > 0 ? indented(inputs, 10) : ''
  const missing = inputs.verify ? '' : '          # verify: the command that runs the tests\n'
  return `# Add the label \`longhaul\` to an issue or pull request, or comment \`/longhaul …\` on one.
# Started by hand, this is a dry run: it checks everything, and calls no model.
name: Longhaul

on:
  issues: { types: [labeled] }
  pull_request: { types: [labeled] }
  issue_comment: { types: [created] }
  pull_request_review: { types: [submitted] }
  pull_request_review_comment: { types: [created] }
  workflow_dispatch:

permissions: {}

jobs:
  task:
    # Longhaul checks the trigger and the sender itself, so this only saves a runner. On a fork's
    # pull request, only a comment in the conversation has secrets and a token that may write.
    if: >-
      (github.event_name == 'workflow_dispatch' ||
      github.event.label.name == 'longhaul' ||
      contains(github.event.comment.body, '/longhaul') ||
      contains(github.event.review.body, '/longhaul')) &&
      (!github.event.pull_request ||
      github.event.pull_request.head.repo.full_name == github.repository)
    runs-on: ubuntu-latest
    # Above \`deadline\`, so that there is time to publish.
    timeout-minutes: 135
    permissions:
      contents: write # the branch
      pull-requests: write # the pull request, and comments on it
      issues: write # comments on an issue
      checks: read # failing checks, as context
      statuses: read
      actions: read # checkpoints
    concurrency:
      group: longhaul-\${{ github.event.issue.number || github.event.pull_request.number }}
      queue: max # or a third request would displace the second, which is waiting
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
${steps.length > 0 ? indented(steps, 6) : ''}      - uses: ${action}
        with:
          anthropic-api-key: \${{ secrets.ANTHROPIC_API_KEY }}
${found}${missing}          deadline: 2h
          dry-run: \${{ github.event_name == 'workflow_dispatch' }}
`
}

# Add the label `longhaul` to an issue or pull request, or comment `/longhaul …` on one.
name: Delegate to Longhaul

on:
  issues: { types: [labeled] }
  pull_request: { types: [labeled] }
  issue_comment: { types: [created] }
  pull_request_review: { types: [submitted] }
  pull_request_review_comment: { types: [created] }

permissions: {}

jobs:
  task:
    # Longhaul checks the trigger and the sender itself, so this only saves a runner. On a fork's
    # pull request, only a comment in the conversation has secrets and a token that may write.
    if: >-
      (github.event.label.name == 'longhaul' ||
      contains(github.event.comment.body, '/longhaul') ||
      contains(github.event.review.body, '/longhaul')) &&
      (!github.event.pull_request ||
      github.event.pull_request.head.repo.full_name == github.repository)
    runs-on: ubuntu-latest
    # Above `deadline`, so that there is time to publish.
    timeout-minutes: 135
    permissions:
      contents: write # the branch
      pull-requests: write # the pull request, and comments on it
      issues: write # comments on an issue
      checks: read # failing checks, as context
      statuses: read
      actions: read # checkpoints
    concurrency:
      group: longhaul-${{ github.event.issue.number || github.event.pull_request.number }}
      queue: max # or a third request would displace the second, which is waiting
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: OWNER/longhaul@v1
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          # Here and not in a step, since Longhaul may check out another commit first.
          setup: npm ci
          allowed-tools: Bash(npm *), Bash(node *)
          verify: npm test
          deadline: 2h
          max-cost-usd: 10

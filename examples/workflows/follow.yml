# In place of delegate.yml: a label or a comment becomes a pull request, which is then followed
# through red CI, reviews, conflicts and the merge queue. It takes a GitHub App, as docs/follow.md says.
name: Longhaul

on:
  issues: { types: [labeled] }
  # The last three are for stacks and the merge queue.
  pull_request: { types: [labeled, closed, synchronize, dequeued] }
  issue_comment: { types: [created] }
  pull_request_review: { types: [submitted] }
  pull_request_review_comment: { types: [created] }
  # Name every workflow that checks pull requests.
  workflow_run: { workflows: [CI], types: [completed], branches: ['longhaul/**'] }
  # For CI other than GitHub Actions.
  check_suite: { types: [completed] }
  # The sweep finds conflicts, which no event announces, and events that were missed.
  schedule: [{ cron: '23 * * * *' }]

permissions: {}

jobs:
  task:
    # Longhaul checks all of this itself, so it only saves a runner.
    if: >-
      (github.event.schedule ||
      github.event.label.name == 'longhaul' ||
      contains(github.event.comment.body, '/longhaul') ||
      contains(github.event.review.body, '/longhaul') ||
      startsWith(github.event.workflow_run.head_branch, 'longhaul/') ||
      startsWith(github.event.check_suite.head_branch, 'longhaul/') ||
      startsWith(github.event.pull_request.head.ref, 'longhaul/')) &&
      (!github.event.pull_request ||
      github.event.pull_request.head.repo.full_name == github.repository)
    runs-on: ubuntu-latest
    # Above `deadline`, so that there is time to publish.
    timeout-minutes: 135
    permissions:
      contents: read # the checkout; all else is done as the App
    # All events of one pull request take turns.
    concurrency:
      group: >-
        longhaul-${{ github.event.issue.number || github.event.pull_request.number ||
        github.event.workflow_run.pull_requests[0].number ||
        github.event.check_suite.pull_requests[0].number || 'sweep' }}
      queue: max
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: OWNER/longhaul@v1
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          github-app-id: ${{ vars.LONGHAUL_APP_ID }}
          github-app-private-key: ${{ secrets.LONGHAUL_APP_KEY }}
          follow: ci, reruns, reviews, conflicts
          sign-commits: true
          setup: npm ci
          allowed-tools: Bash(npm *), Bash(node *)
          verify: npm test
          deadline: 2h
          max-cost-usd: 20

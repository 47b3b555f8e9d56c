# Reviews each pull request, and each later push to it. See docs/review.md.
name: Review

on:
  pull_request:
    types: [opened, reopened, synchronize, ready_for_review]

permissions: {}

jobs:
  review:
    # A fork's pull request gets no secrets.
    if: >-
      github.event.pull_request.head.repo.full_name == github.repository &&
      !github.event.pull_request.draft
    runs-on: ubuntu-latest
    timeout-minutes: 35
    permissions:
      contents: read
      pull-requests: write
      issues: read # the issues that it links to
      checks: read # these three for the checks that have failed
      statuses: read
      actions: read
    # A newer push makes the review of an older one moot.
    concurrency:
      group: longhaul-review-${{ github.event.pull_request.number }}
      cancel-in-progress: true
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: OWNER/longhaul@v1
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          name: review
          github-tools: review
          prompt: |
            Review this pull request. Look for faults that would reach users: wrong results,
            lost data, security holes, and behaviour that no test covers. Read the code around
            a change before you judge it. Leave style to the linter. Where the fix is a few
            lines, suggest it. If you find nothing, say so.
          disallowed-tools: Edit, Write, NotebookEdit
          deadline: 20m
          max-cost-usd: 3

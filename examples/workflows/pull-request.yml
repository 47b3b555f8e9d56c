# Runs a task on every pull request. The work comes back as changes.patch in the artifact.
name: Longhaul

on: pull_request

permissions: {}

jobs:
  task:
    # A fork's pull request gets no secrets.
    if: github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    # Above `deadline`, so that there is time to publish.
    timeout-minutes: 75
    permissions: { contents: read, pull-requests: write, actions: read }
    concurrency:
      group: longhaul-check-${{ github.event.pull_request.number }}
      cancel-in-progress: true
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - run: npm ci
      - uses: OWNER/longhaul@v1
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          prompt: Find out why the tests fail, and fix it.
          allowed-tools: Bash(npm *), Bash(node *)
          verify: npm test
          deadline: 1h
          max-cost-usd: 5

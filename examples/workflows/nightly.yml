# Runs the chores in .github/tasks.yml every night. Each that changes something gets a pull request.
name: Nightly chores

on:
  schedule: [{ cron: '17 1 * * *' }]
  workflow_dispatch:

permissions: {}

jobs:
  chores:
    runs-on: ubuntu-latest
    timeout-minutes: 330
    permissions: { contents: write, pull-requests: write, actions: read }
    concurrency:
      group: longhaul-batch
      queue: max
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: OWNER/longhaul@v1
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          tasks-file: .github/tasks.yml
          concurrency: 3
          max-cost-usd: 20

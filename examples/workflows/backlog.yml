# Works through every open issue with the label `nightly`, on four runners, with one report.
name: Nightly backlog

on:
  schedule: [{ cron: '17 1 * * *' }]
  workflow_dispatch:

permissions: {}

jobs:
  backlog:
    uses: OWNER/longhaul/.github/workflows/batch.yml@v1
    permissions: { contents: write, pull-requests: write, issues: write, actions: read }
    concurrency:
      group: longhaul-batch
      queue: max
    with:
      tasks-label: nightly
      shards: 4
      setup: npm ci
      allowed-tools: Bash(npm *), Bash(node *)
      verify: npm test
      max-cost-usd: '15' # for each shard
    secrets:
      anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}

# Continues every task that a usage limit or a deadline has parked, once it is due.
name: Continue parked tasks

on:
  # Not in the hours after a nightly batch is due: a group keeps only its newest waiting run.
  schedule: [{ cron: '43 7-23 * * *' }]
  workflow_dispatch:

permissions: {}

jobs:
  continue:
    runs-on: ubuntu-latest
    timeout-minutes: 330
    # `actions: read` finds the checkpoints. The others are for what the tasks deliver and report.
    permissions: { actions: read, contents: write, pull-requests: write, issues: write }
    # The same group as any nightly batch, so that no task is continued twice at once.
    concurrency:
      group: longhaul-batch
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: OWNER/longhaul@v1
        with:
          claude-code-oauth-token: ${{ secrets.CLAUDE_CODE_OAUTH_TOKEN }}
          checkpoint-key: ${{ secrets.LONGHAUL_CHECKPOINT_KEY }}
          continue-parked: true

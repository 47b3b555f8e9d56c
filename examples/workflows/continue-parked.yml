# Continues every task that a usage limit or a deadline has parked, once it is due.
name: Continue parked tasks

on:
  schedule: [{ cron: '43 * * * *' }]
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
      queue: max # or this run would displace a batch that is waiting
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: OWNER/longhaul@v1
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          checkpoint-key: ${{ secrets.LONGHAUL_CHECKPOINT_KEY }}
          continue-parked: true

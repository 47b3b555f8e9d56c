# Looks the repository over once a week, and opens an issue for what needs a person.
name: Maintenance

on:
  schedule: [{ cron: '43 5 * * 1' }]
  workflow_dispatch:

permissions: {}

jobs:
  maintenance:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    permissions: { contents: read, issues: write, actions: read }
    concurrency:
      group: longhaul-maintenance
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: OWNER/longhaul@v1
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          name: maintenance
          github-tools: search, issue
          allowed-labels: maintenance
          prompt: |
            Look for dependencies with known security holes or a new major version, and for
            instructions in the README that no longer match the code. For each real problem,
            search the issues first, and open one with the label maintenance only if none
            covers it. Open three at most, and change no file.
          allowed-tools: Bash(npm outdated *), Bash(npm audit *)
          disallowed-tools: Edit, Write, NotebookEdit
          deadline: 30m
          max-cost-usd: 3

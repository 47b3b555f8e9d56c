# Looks for an earlier report of each new issue, and names it in a comment. See docs/review.md.
name: Find duplicates

on:
  issues:
    types: [opened]

permissions: {}

jobs:
  duplicates:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions: { contents: read, issues: write, actions: read }
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: OWNER/longhaul@v1
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          name: duplicates
          allowed-users: '*'
          github-tools: search, label
          allowed-labels: duplicate
          # None of Claude Code's own tools.
          claude-args: --tools "" --strict-mcp-config
          permission-mode: dontAsk
          tail-lines: 0
          prompt: |
            Find out whether this issue has been reported before. Search with several wordings,
            and read the likely ones. Only if one has the same cause, add the label duplicate.
            End with one sentence that names it by its number, or says that there is none.
          deadline: 5m
          max-cost-usd: 0.50

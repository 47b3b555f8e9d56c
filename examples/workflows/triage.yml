# Labels each new issue, whoever has opened it. The agent can read the repository and choose among
# the labels below, and nothing else. See docs/review.md.
name: Triage

on:
  issues:
    types: [opened]

permissions: {}

jobs:
  triage:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions: { contents: read, issues: write, actions: read }
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: OWNER/longhaul@v1
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          name: triage
          allowed-users: '*'
          github-tools: label
          allowed-labels: bug, enhancement, documentation, question
          # No shell, no web and no edits.
          claude-args: --tools Read,Grep,Glob --strict-mcp-config
          permission-mode: dontAsk
          # Nothing that a stranger has steered is posted as text.
          comment: false
          prompt: |
            Give this issue the labels that fit it. Look at the code if you need to tell a bug
            from a wish. If none fits, set none.
          deadline: 5m
          max-cost-usd: 0.50

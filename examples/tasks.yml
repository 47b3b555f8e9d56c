# yaml-language-server: $schema=../docs/tasks.schema.json
defaults:
  setup: npm ci
  verify: npm test
  allowed-tools: [Bash(npm *), Bash(node *)]
  max-cost-usd: 3

tasks:
  - name: bump-deps
    prompt: Update the minor versions of all dependencies, and fix what that breaks.

  - name: flaky-tests
    prompt: |
      Find the flaky tests and fix them.
      Run the suite five times to tell which they are. Do not skip or retry any.
    deadline: 1h

  - name: stale-docs
    prompt: Correct whatever in README.md no longer matches the code.
    model: haiku

  # Starts from the work of bump-deps, and its pull request is stacked on that one's.
  - name: deprecations
    needs: [bump-deps]
    prompt: Replace every call that the updated dependencies have deprecated.

# When the workflow named CI fails on a branch, opens a pull request into that branch that fixes it.
name: Fix CI

on:
  workflow_run:
    workflows: [CI]
    types: [completed]

permissions: {}

jobs:
  mend:
    # Not for forks, not for a merge queue, whose branches are deleted when it fails, and not for
    # Longhaul's own branches, or it would fix its own fixes.
    if: >-
      github.event.workflow_run.conclusion == 'failure' &&
      github.event.workflow_run.head_repository.full_name == github.repository &&
      github.event.workflow_run.event != 'merge_group' &&
      !startsWith(github.event.workflow_run.head_branch, 'gh-readonly-queue/') &&
      !startsWith(github.event.workflow_run.head_branch, 'longhaul/')
    runs-on: ubuntu-latest
    timeout-minutes: 75
    permissions:
      contents: write
      pull-requests: write
      actions: read # the failed run's log
      checks: read
      statuses: read
    # Without `queue: max`: of the failures that wait, only the newest is worth a fix.
    concurrency:
      group: longhaul-mend-${{ github.event.workflow_run.head_branch }}
    steps:
      # For a tag, `head_branch` is the tag's name, and the event does not say which it is.
      - name: Look for the branch
        id: branch
        shell: bash
        env:
          GH_TOKEN: ${{ github.token }}
          BRANCH: ${{ github.event.workflow_run.head_branch }}
          COMMIT: ${{ github.event.workflow_run.head_sha }}
        run: |
          # An empty answer means a tag, or a branch that has moved on or is gone.
          gh api "repos/$GITHUB_REPOSITORY/commits/$COMMIT/branches-where-head" \
            --jq '.[] | select(.name == env.BRANCH) | "found=true"' >> "$GITHUB_OUTPUT"
      - if: steps.branch.outputs.found
        uses: actions/checkout@v6
        with: { persist-credentials: false }
      - if: steps.branch.outputs.found
        uses: OWNER/longhaul@v1
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          prompt: Fix the failing CI run. Find the cause, and do not weaken any check.
          # The failed checks, with their annotations and logs.
          context: true
          name: mend-${{ github.event.workflow_run.head_branch }}
          base: ${{ github.event.workflow_run.head_branch }}
          deliver: pull-request
          setup: npm ci
          allowed-tools: Bash(npm *), Bash(node *)
          verify: npm test
          deadline: 1h
          max-cost-usd: 5

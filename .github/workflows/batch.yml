# A reusable workflow: runs a batch in shards, and merges their reports into one summary.
# Its jobs have the permissions that the caller gives. See docs/batches.md.
name: Longhaul batch

on:
  workflow_call:
    inputs:
      shards:
        description: How many jobs share the batch.
        type: number
        default: 2
      name:
        description: Keeps the artifacts apart where one run calls this workflow twice.
        type: string
        default: batch
      runs-on:
        description: The label of the shards' runners.
        type: string
        default: ubuntu-latest
      timeout-minutes:
        description: For each shard. Keep it above `deadline`.
        type: number
        default: 350
      # The rest are the action's inputs of the same names.
      tasks-file: { type: string }
      tasks-label: { type: string }
      only: { type: string }
      concurrency: { type: string }
      max-tasks: { type: string }
      max-cost-usd: { type: string }
      deadline: { type: string }
      setup: { type: string }
      verify: { type: string }
      isolation: { type: string }
      allowed-hosts: { type: string }
      live: { type: string }
      supervisor: { type: string }
      model: { type: string }
      permission-mode: { type: string }
      allowed-tools: { type: string }
      instructions: { type: string }
      deliver: { type: string }
      base: { type: string }
      continue-parked: { type: string }
    secrets:
      anthropic-api-key: { required: false }
      claude-code-oauth-token: { required: false }
      checkpoint-key: { required: false }
      # A secret's name may not start with "github".
      token:
        description: The action's `github-token`, if not the job's own.
        required: false

jobs:
  plan:
    runs-on: ubuntu-latest
    permissions: {}
    outputs:
      shards: ${{ steps.count.outputs.shards }}
    steps:
      - id: count
        env:
          SHARDS: ${{ inputs.shards }}
        run: echo "shards=[$(seq -s , 1 "$SHARDS")]" >> "$GITHUB_OUTPUT"

  shard:
    needs: plan
    runs-on: ${{ inputs.runs-on }}
    timeout-minutes: ${{ inputs.timeout-minutes }}
    strategy:
      fail-fast: false
      matrix:
        shard: ${{ fromJSON(needs.plan.outputs.shards) }}
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      # Through JSON, because actionlint does not know these two fields of the job context.
      - name: Check out the Longhaul that this workflow belongs to
        uses: actions/checkout@v6
        with:
          repository: ${{ fromJSON(toJSON(job)).workflow_repository }}
          ref: ${{ fromJSON(toJSON(job)).workflow_sha }}
          path: .longhaul
          persist-credentials: false
      - uses: ./.longhaul
        with:
          shard: ${{ matrix.shard }}/${{ inputs.shards }}
          artifact-name: longhaul-${{ inputs.name }}-shard-${{ matrix.shard }}
          github-token: ${{ secrets.token || github.token }}
          anthropic-api-key: ${{ secrets.anthropic-api-key }}
          claude-code-oauth-token: ${{ secrets.claude-code-oauth-token }}
          checkpoint-key: ${{ secrets.checkpoint-key }}
          tasks-file: ${{ inputs.tasks-file }}
          tasks-label: ${{ inputs.tasks-label }}
          only: ${{ inputs.only }}
          concurrency: ${{ inputs.concurrency }}
          max-tasks: ${{ inputs.max-tasks }}
          max-cost-usd: ${{ inputs.max-cost-usd }}
          deadline: ${{ inputs.deadline }}
          setup: ${{ inputs.setup }}
          verify: ${{ inputs.verify }}
          isolation: ${{ inputs.isolation }}
          allowed-hosts: ${{ inputs.allowed-hosts }}
          live: ${{ inputs.live }}
          supervisor: ${{ inputs.supervisor }}
          model: ${{ inputs.model }}
          permission-mode: ${{ inputs.permission-mode }}
          allowed-tools: ${{ inputs.allowed-tools }}
          instructions: ${{ inputs.instructions }}
          deliver: ${{ inputs.deliver }}
          base: ${{ inputs.base }}
          continue-parked: ${{ inputs.continue-parked }}

  report:
    needs: shard
    if: always()
    runs-on: ubuntu-latest
    permissions: { contents: read }
    steps:
      - name: Check out the Longhaul that this workflow belongs to
        uses: actions/checkout@v6
        with:
          repository: ${{ fromJSON(toJSON(job)).workflow_repository }}
          ref: ${{ fromJSON(toJSON(job)).workflow_sha }}
          path: .longhaul
          persist-credentials: false
      - uses: actions/download-artifact@v8
        with:
          pattern: longhaul-${{ inputs.name }}-shard-*
          path: shards
      - name: Merge the reports
        env:
          SHARDS: ${{ inputs.shards }}
        run: node .longhaul/dist/cli/index.js report shards --shards "$SHARDS" >> "$GITHUB_STEP_SUMMARY"

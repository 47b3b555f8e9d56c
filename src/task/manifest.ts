// manifest.json. docs/manifest.schema.json is generated from this. Fields are added, never changed.
import * as v from 'valibot'
import { FATES } from './campaign.js'
import { FileEdit } from './edits.js'
import { ATTEMPT_ENDS } from './ending.js'
import { ISOLATION_LEVELS } from './machine-state.js'
import { NOT_SAVED, STATUSES } from './outcome.js'
import { Plan } from './plan.js'
import { about, type Infer } from './schema.js'
import { TestCheck } from './test-check.js'
import { roundUsd } from './text.js'
import { Proposal } from './tools-state.js'
import { Analysis } from './verdict-state.js'
import { Acceptance, Verdict } from './verdict.js'

const optional = <T>(description: string, schema: v.GenericSchema<T>) =>
  v.optional(about(description, schema))

const text = v.string()
const maybeText = v.nullable(text)
const count = v.pipe(v.number(), v.integer(), v.minValue(0))
const maybeCount = v.nullable(count)
const usd = v.pipe(v.number(), v.minValue(0))
const time = v.pipe(text, v.isoTimestamp())

const Attempt = v.object({
  number: count,
  started_at: time,
  finished_at: v.nullable(time),
  exit_code: about('Null while it runs, or if its wrapper was lost.', maybeCount),
  ended: v.nullable(v.picklist(ATTEMPT_ENDS)),
  resumed: about('False for the first attempt and for a fresh start.', v.boolean()),
  summary: about('How it ended, for a person.', maybeText),
})

const Denial = v.object({
  tool_name: text,
  detail: text,
  allowed_tools: about('The entries for `allowed-tools` that would permit it.', v.array(text)),
})

export const Changes = v.object({
  files_changed: count,
  files: about(
    'The first 200. Line counts are null for a binary file.',
    v.array(v.object({ path: text, added: maybeCount, deleted: maybeCount })),
  ),
  redacted: about('Files in whose part of the patch a secret was replaced.', v.array(text)),
  left_out: about('Files that are not in the patch.', v.array(v.object({ path: text, why: text }))),
  leftovers: optional(
    'Patches under leftovers/, for work that is not in changes.patch.',
    v.array(v.object({ file: text, description: text })),
  ),
  edits: optional(
    'In a batch: where the patch changes each file, to tell clashes.',
    v.array(FileEdit),
  ),
  problem: about('Why the patch is missing or incomplete.', maybeText),
})

const Check = v.object({
  attempt: count,
  passed: v.boolean(),
  exit_code: about('Null if it ran out of time.', maybeCount),
  duration_ms: count,
  excerpt: about('Of a failure: the first error and the end of the output.', text),
})

const SupervisorAnswer = v.object({
  attempt: count,
  at: time,
  occasion: v.picklist(['end-of-turn', 'mid-run']),
  action: about(
    'Null if the call gave no verdict.',
    v.nullable(v.picklist(['continue', 'inject', 'stop'])),
  ),
  outcome: v.nullable(v.picklist(['done', 'failed', 'needs-input'])),
  command: maybeText,
  reason: about("The verdict's reason, or why there is none.", text),
})

const Supervisor = v.object({
  reviewed: about('Whether the last call gave a verdict.', v.boolean()),
  cost_usd: usd,
  verdicts: v.array(SupervisorAnswer),
})

export const Delivery = v.object({
  state: v.picklist(['delivered', 'no-change', 'failed']),
  branch: about('Set once the work is on it, even if the pull request was refused.', maybeText),
  commit: maybeText,
  pull_request: maybeCount,
  pull_request_url: maybeText,
  is_draft: v.boolean(),
  problem: about('Why it failed, and the remedy.', maybeText),
  is_repeatable: optional(
    'The fault was not in the work, so a later run can deliver it as it is.',
    v.boolean(),
  ),
})

export const ManifestSchema = v.object({
  schema_version: v.literal(1),
  task_name: text,
  status: v.picklist(STATUSES),
  reason: about('A short code for the cause, such as `deadline`.', maybeText),
  message: about('For a person: the cause and the remedy, or the question.', maybeText),
  never_started: optional("Present if the task's turn in its job never came.", v.boolean()),
  queued: optional('While `running`: the task still waits for its turn.', v.boolean()),
  model: maybeText,
  claude_version: optional('Of the Claude Code that ran last.', maybeText),
  base_commit: optional('The commit that the task started from.', maybeText),
  stacked_on: optional(
    'Present if the task builds on others: their names, and the branch that holds their work.',
    v.object({
      tasks: v.array(text),
      branch: maybeText,
      trunk: optional('The branch that the whole stack is to go into.', text),
      needs: optional(
        'The branches that were not merged yet at the push.',
        v.array(v.object({ branch: text, commit: text })),
      ),
    }),
  ),
  isolation: optional(
    'What held: namespaces, only the key proxy, or neither.',
    v.picklist(ISOLATION_LEVELS),
  ),
  warnings: optional('What went wrong or was left out, beside the status.', v.array(text)),
  verdict: optional(
    'What is known of the delivered tree. Present once the work has been read.',
    Verdict,
  ),
  test_check: optional(
    'Present if a check has changed, or `test-files` names the tests.',
    TestCheck,
  ),
  plan: optional('Present once the agent has proposed a plan.', Plan),
  acceptance: optional('Present once the `reviewer` has run.', Acceptance),
  project_dir: text,
  session_name: about('The tmux session.', text),
  tmux_socket: text,
  session_id: about("Claude Code's conversation.", maybeText),
  pid: about('Of the Claude Code process itself, while one runs.', maybeCount),
  started_at: time,
  finished_at: v.nullable(time),
  resume_at: about('A suspended task can go on from this time.', v.nullable(time)),
  exit_code: about("The last attempt's. Only `status` shows success.", maybeCount),
  retry_count: about('Restarts after a crash, hang or API error.', count),
  rounds: about('How often the agent was sent back.', count),
  turns: about("The agent's model turns.", count),
  cost_usd: about('Of all attempts, the supervisor and the reviewer.', usd),
  earlier_cost_usd: optional('The part of `cost_usd` that earlier jobs have spent.', usd),
  earlier_fate: optional(
    'For a task of a list: what had become of it before this run.',
    v.picklist(FATES),
  ),
  cost_is_estimate: about('Part of the cost was estimated from tokens.', v.boolean()),
  result: about("The agent's final message, or its last one so far.", maybeText),
  structured_output: about('What `--json-schema` asked for, or null.', v.unknown()),
  output_tail: about('The last 100 lines of output.log, within 32 KB.', text),
  permission_denials: v.array(Denial),
  attempts: v.array(Attempt),
  changes: about('Null until the end, and outside a git work tree.', v.nullable(Changes)),
  delivery: optional('Present once the work was to go to a branch.', Delivery),
  title: optional('What the pushed work is called.', text),
  github_actions: optional(
    "What the agent has proposed with Longhaul's tools, and what became of it.",
    v.array(Proposal),
  ),
  checks: about('Each run of `verify`.', v.array(Check)),
  supervisor: about('Null without a supervisor.', v.nullable(Supervisor)),
  analysis: about("The analyzer's last reading.", v.nullable(Analysis)),
})

export type Manifest = Infer<typeof ManifestSchema>
export type Delivery = Infer<typeof Delivery>
export type Changes = Infer<typeof Changes>

export const BatchSchema = v.object({
  schema_version: v.literal(1),
  shard: v.optional(v.string()),
  tasks: v.array(ManifestSchema),
  cost_usd: about('What this run has cost, without earlier runs of its tasks.', v.number()),
})

/** batch.json. */
export type Batch = Infer<typeof BatchSchema>

/** Whether the work is finished, and has only to be pushed again. */
export const awaitsPush = ({ status, delivery }: Manifest): boolean =>
  status === 'completed' && delivery?.is_repeatable === true && delivery.commit === null

/** What this run of a task has cost. */
export const ownCost = ({ cost_usd: all, earlier_cost_usd: earlier = 0 }: Manifest): number =>
  all - earlier

export const toBatch = (tasks: readonly Manifest[], shard?: string): Batch => ({
  schema_version: 1,
  shard,
  tasks: [...tasks],
  cost_usd: roundUsd(tasks.reduce((sum, task) => sum + ownCost(task), 0)),
})

/** Whether a task counts as a success for an exit code. */
export const hasPassed = ({ status, reason, delivery }: Manifest): boolean =>
  (status === 'completed' || status === 'skipped') &&
  delivery?.state !== 'failed' &&
  reason !== NOT_SAVED

/** The delivery's problem, unless the task's message says it already. */
export const furtherProblem = ({ message, delivery }: Manifest): string[] =>
  delivery?.problem && !message?.includes(delivery.problem) ? [delivery.problem] : []

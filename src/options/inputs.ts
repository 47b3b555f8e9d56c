// The one table of inputs. action.yml, the command's flags and docs/reference.md come from it.
import { PINNED_CLAUDE_VERSION } from '../task/claude-version.js'
import { FOLLOW_KINDS, MAX_FOLLOW_UPS } from '../task/follow.js'
import { GITHUB_TOOLS } from '../task/tools-state.js'
import { claudeArgs } from './claude-args.js'
import { allowedTools, disallowedTools } from './tool-list.js'
import * as value from './values.js'

export interface Input<T = unknown> {
  readonly name: string
  readonly read: value.Reader<T>
  readonly help: string
  readonly default?: string
  /** The default in the action, where it differs from the command's. */
  readonly actionDefault?: string
  /** Only the action has this input, as it needs GitHub or the runner, or it is a credential. */
  readonly isActionOnly?: true
  /** A credential is never stored, and is given only to the steps that need it. */
  readonly isCredential?: true
}

type Row = Omit<Input, 'name'> & { readonly name?: string }

/** Unless a row says otherwise, `promptFile` is named `prompt-file`, and `deadlineMs` `deadline`. */
function named<const Rows extends Record<string, Row>>(
  rows: Rows,
): { [Key in keyof Rows]: Rows[Key] & { readonly name: string } } {
  const nameOf = (key: string): string =>
    key.replace(/Ms$/, '').replace(/[A-Z]/g, '-$&').toLowerCase()
  const entries = Object.entries(rows).map(([key, row]) => [key, { name: nameOf(key), ...row }])
  return Object.fromEntries(entries) as ReturnType<typeof named<Rows>>
}

const actionOnly = { isActionOnly: true } as const
const credential = { read: value.credential, isCredential: true, ...actionOnly } as const

const TASK = named({
  prompt: {
    read: value.text,
    help: 'The task. Always text for the model, even when it starts with / or -.',
  },
  promptFile: {
    read: value.line,
    help: 'A file of up to 8 MB that holds the task, in place of `prompt`.',
  },
  runAsCommand: {
    read: value.boolean,
    default: 'false',
    help: 'Let a prompt that starts with / run as a Claude Code command or skill.',
  },
  plan: {
    read: value.boolean,
    default: 'false',
    help: 'Have the agent propose a plan, and wait for approval before it changes anything.',
  },
  name: {
    read: value.matching(/^.{1,100}$/, 'Give one line of up to 100 characters.'),
    help: "Names the task's comment, branch, artifact and checkpoint. By default `issue-N`, `pr-N`, else `task`.",
  },
  workingDirectory: {
    read: value.line,
    help: 'Where the agent works. By default the workspace, or the current directory.',
  },
  anthropicApiKey: {
    ...credential,
    help: 'An Anthropic API key. By default ANTHROPIC_API_KEY from the environment.',
  },
  oauthToken: {
    name: 'claude-code-oauth-token',
    ...credential,
    help: 'A subscription token. By default CLAUDE_CODE_OAUTH_TOKEN from the environment.',
  },
  model: { read: value.line, help: "The agent's model. By default Claude Code's." },
  permissionMode: {
    read: value.choice(
      'acceptEdits',
      'auto',
      'bypassPermissions',
      'default',
      'dontAsk',
      'manual',
      'plan',
    ),
    default: 'acceptEdits',
    help: "Claude Code's permission mode. The `verify` command is always allowed.",
  },
  allowedTools: {
    read: allowedTools,
    help: 'Tools that the agent may use, by comma or line, such as `Bash(npm *), WebFetch`.',
  },
  disallowedTools: {
    read: disallowedTools,
    help: 'Tools that the agent may not use, by comma or line.',
  },
  mcpConfig: {
    read: value.text,
    help: 'MCP servers: JSON, or the paths of JSON files by comma or line.',
  },
  plugins: {
    read: value.plugins,
    help: 'Claude Code plugins to install before the agent starts, in every job of the task: `name@marketplace`, by comma or line.',
  },
  pluginMarketplaces: {
    read: value.marketplaces,
    help: 'The marketplaces that `plugins` come from, by comma or line: a git URL, `owner/repo`, or a path that starts with `./` or `/`.',
  },
  claudeArgs: {
    read: claudeArgs,
    help: 'More flags for Claude Code, split as a shell would but never given to one.',
  },
  claudeVersion: {
    read: value.claudeVersion,
    default: PINNED_CLAUDE_VERSION,
    ...actionOnly,
    help: 'The version of Claude Code to install, once per runner.',
  },
  claudePath: {
    read: value.line,
    help: 'A Claude Code to run in place of the installed one, or of `claude` on PATH.',
  },
})

const identifier = {
  read: value.matching(/^[\w-]+$/, 'Give the id as the Claude Console shows it.'),
  ...actionOnly,
} as const

export const FEDERATION = named({
  federationRuleId: {
    name: 'anthropic-federation-rule-id',
    ...identifier,
    help: "Log in with the job's OIDC token under this rule, with no stored key. It takes `id-token: write` and `anthropic-organization-id`.",
  },
  organizationId: {
    name: 'anthropic-organization-id',
    ...identifier,
    help: 'The organization that has the rule.',
  },
  serviceAccountId: {
    name: 'anthropic-service-account-id',
    ...identifier,
    help: 'The service account to act as.',
  },
  workspaceId: {
    name: 'anthropic-workspace-id',
    ...identifier,
    help: 'The workspace, if the rule covers several.',
  },
  oidcAudience: {
    name: 'anthropic-oidc-audience',
    read: value.line,
    ...actionOnly,
    help: 'The audience of the OIDC token. By default `https://api.anthropic.com`.',
  },
})

const MONITOR = named({
  deadlineMs: {
    read: value.duration,
    default: '5h',
    help: 'When this has passed, the agent is stopped cleanly and everything is published. Put `timeout-minutes` on the job, 15 minutes above it, and never on the step.',
  },
  stallTimeoutMs: {
    read: value.duration,
    default: '10m',
    help: 'Unexplained silence that counts as a hang. It doubles after each hang with no progress since.',
  },
  maxRestarts: {
    read: value.integer(0),
    default: '10',
    help: "Restarts over the task's life. Waits for a limit and rounds do not count.",
  },
  maxTurns: {
    read: value.integer(1),
    help: 'A cap on model turns over all attempts, rounds and later jobs.',
  },
  maxCostUsd: {
    read: value.costCap,
    help: 'A cap in US dollars over all attempts, subagents, the supervisor and later jobs, or `none`. By default 50 for each task, and none with a subscription. Given to a batch, it caps the whole job instead.',
  },
  maxLimitWaitMs: {
    read: value.durationOrZero,
    default: '30m',
    help: 'The longest wait for a rate or usage limit. Past it the task is suspended.',
  },
  notify: {
    read: value.text,
    help: 'A bash command run once when the task ends, with the manifest on stdin. Its failure or hang (30s) changes nothing.',
  },
})

const VERIFICATION = named({
  verify: {
    read: value.text,
    help: 'A bash command that must exit 0. Its failure goes back to the same conversation.',
  },
  verifyTimeoutMs: {
    read: value.duration,
    default: '30m',
    help: 'The time limit for one run of `verify`, or of `setup`.',
  },
  testFiles: {
    read: value.globs,
    help: "Globs of the tests, by comma or line, if they do not have the usual names. The original tests, their runner's configuration and the scripts of `verify` judge the new code; `none` turns that off. With globs, the new tests are also run on the original code.",
  },
  maxRounds: {
    read: value.integer(0),
    default: '5',
    help: 'How often the inspection, `verify`, the reviewer and the supervisor together may send the agent back.',
  },
  reviewer: {
    read: value.boolean,
    default: 'false',
    help: "Have a second Claude Code, with a fresh context, judge the finished change against the task's acceptance criteria.",
  },
  reviewerModel: { read: value.line, help: "The reviewer's model. By default `model`." },
  supervisor: {
    read: value.boolean,
    default: 'false',
    help: 'Let a second model judge the work.',
  },
  supervisorModel: {
    read: value.line,
    default: 'sonnet',
    help: "The supervisor's model, by any name that `model` takes.",
  },
  supervisorCooldownMs: {
    read: value.durationOrZero,
    default: '3s',
    help: 'The least time between two calls to the supervisor.',
  },
  confidenceThreshold: {
    read: value.fraction,
    default: '0.7',
    help: 'How sure the analyzer must be that the agent is stuck before the supervisor is called in mid-run.',
  },
  patternsFile: {
    read: value.line,
    help: 'A YAML or JSON file of more patterns for the analyzer.',
  },
})

const ISOLATION = named({
  isolation: {
    read: value.isolationMode,
    default: 'auto',
    actionDefault: 'required',
    help: '`required` fails before anything is spent where the machine cannot isolate the agent, and `auto` only warns. `off` gives the agent all that the job has.',
  },
  allowedHosts: {
    read: value.hosts,
    help: "The hosts that isolated code may reach beside the model's API, by comma or line: `registries`, `example.com`, `*.example.com`, `localhost:5432`, or `any`. By default `registries`. Giving hosts implies `isolation: required`.",
  },
  passEnv: {
    read: value.variableNames,
    help: 'Variables that look like secrets and that isolated code may have all the same, by comma or line. Those that `mcp-config` names are passed too.',
  },
  writablePaths: {
    read: value.paths,
    help: 'Paths outside the workspace whose changes are to outlast an isolated task, such as a cache that a later step saves, or hidden ones that it needs, such as `~/.npmrc`. By comma or line.',
  },
})

const REPORT = named({
  githubToken: {
    ...credential,
    default: '${{ github.token }}',
    help: 'For comments, pushes and pull requests. It never reaches the agent.',
  },
  githubAppId: {
    read: value.matching(/^[\w.]+$/, "Give the App's id or its client id."),
    ...actionOnly,
    help: 'A GitHub App, by id or client id. Longhaul mints and renews its tokens, and uses them in place of `github-token`.',
  },
  githubAppKey: {
    name: 'github-app-private-key',
    ...credential,
    read: value.privateKey,
    help: "The App's private key. It never reaches the agent.",
  },
  comment: {
    read: value.boolean,
    default: 'true',
    ...actionOnly,
    help: 'Post one comment for the task and edit it in place.',
  },
  commentOn: {
    read: value.issueNumber,
    ...actionOnly,
    help: "The number of the issue or PR to comment on. By default the event's, or on a push the branch's open PR.",
  },
  dryRun: {
    read: value.boolean,
    default: 'false',
    help: 'Check the inputs, the permissions and the machine, run `setup` and `verify`, and report. No model is called, and nothing is pushed or posted.',
  },
  tailLines: {
    read: value.integer(0),
    default: '50',
    help: 'Lines of output.log in the comment, and in `longhaul tail`.',
  },
  logDetail: {
    read: value.choice('normal', 'full'),
    default: 'normal',
    help: "`normal` logs the agent's words, a line per tool call and the monitor's events. `full` adds tool output.",
  },
  mask: { read: value.lines, help: 'More values to redact, one a line.' },
  unmask: {
    read: value.lines,
    help: 'Values that are no secrets, one a line. It never frees a credential that was given to Longhaul, or a `mask` value.',
  },
  artifactName: {
    read: value.matching(
      /^[^"/\\:<>|*?\n]{1,200}$/,
      'Leave out " / \\ : < > | * ? and line breaks.',
    ),
    ...actionOnly,
    help: 'The name of the artifact. By default one that is unique to this use.',
  },
  retentionDays: {
    read: value.integer(1, 400),
    ...actionOnly,
    help: "Days to keep the artifact. By default the repository's setting.",
  },
})

const DELEGATION = named({
  triggerLabel: {
    read: value.line,
    default: 'longhaul',
    ...actionOnly,
    help: 'With no prompt or batch given, an issue or PR that gets this label is the task.',
  },
  triggerPhrase: {
    read: value.line,
    default: '/longhaul',
    ...actionOnly,
    help: 'With no prompt or batch given, a comment or review with a line that starts so is the task.',
  },
  triggerAnywhere: {
    read: value.boolean,
    default: 'false',
    ...actionOnly,
    help: '`trigger-phrase` also counts in the middle of a line, and in the title or text of a new issue.',
  },
  triggerAssignee: {
    read: value.matching(/^@?[\w-]+(?:\[bot\])?$/, 'Give the login of one account.'),
    ...actionOnly,
    help: 'With no prompt or batch given, an issue or PR that is assigned to this account is the task.',
  },
  instructions: {
    read: value.text,
    help: 'Standing text that is added to every task.',
  },
  context: {
    read: value.boolean,
    default: 'false',
    ...actionOnly,
    help: "Give a plain prompt the event's issue or pull request, as delegation gets it, with the diff; after a CI run, its failed checks. An open pull request's head is checked out.",
  },
  githubTools: {
    read: value.someOf(...GITHUB_TOOLS),
    ...actionOnly,
    help: 'Any of `review`, `label`, `issue` and `search`: what the agent may have Longhaul do on GitHub. By default none. It implies `context`.',
  },
  allowedLabels: {
    read: value.names,
    ...actionOnly,
    help: "The labels that the agent may set or remove, by comma or line. By default the repository's, apart from `trigger-label` and `tasks-label`.",
  },
  allowedUsers: {
    read: value.logins,
    ...actionOnly,
    help: 'People without write access who may start a task, by comma or line. `*` is everyone.',
  },
  allowedBots: {
    read: value.logins,
    ...actionOnly,
    help: 'Bots that may start a task, by comma or line. `*` is every bot.',
  },
  allowForks: {
    read: value.boolean,
    default: 'false',
    ...actionOnly,
    help: "Run on a fork's code while holding secrets. The work comes back as a patch only.",
  },
  deliver: {
    read: value.choice('auto', 'none', 'branch', 'pull-request'),
    default: 'auto',
    help: "`none`, `branch` or `pull-request`. `auto` is a PR for an issue or a batch task, a push to the PR's branch when delegated on a PR, and `none` for a plain prompt. The command makes local branches only.",
  },
  base: {
    read: value.matching(/^[^-\s]\S*$/, 'Give the name of a branch.'),
    help: 'The branch that work starts from and PRs go into. By default the default branch; for the command, HEAD.',
  },
  branchPrefix: {
    read: value.branchPrefix,
    default: 'longhaul/',
    help: "What comes before the task's name in its branch.",
  },
})

const FOLLOW = named({
  follow: {
    read: value.someOf(...FOLLOW_KINDS),
    ...actionOnly,
    help: 'Any of `ci`, `reviews` and `conflicts`: what wakes a task whose pull request is open. With `reruns`, a failed job is first run once more, which takes `actions: write`. By default none.',
  },
  maxFollowUps: {
    read: value.integer(0, MAX_FOLLOW_UPS),
    default: '5',
    ...actionOnly,
    help: 'Follow-ups in a row without a request or a review from a person. Then the task is handed over.',
  },
  signCommits: {
    read: value.boolean,
    default: 'false',
    ...actionOnly,
    help: "Make the commits through GitHub's API, so that GitHub signs them.",
  },
})

const BATCH = named({
  tasksFile: {
    read: value.line,
    help: 'A YAML or JSON file of tasks to run as a batch.',
  },
  tasksLabel: {
    read: value.matching(/^[^,\n]+$/, 'Give one label, without a comma.'),
    ...actionOnly,
    help: 'Run every open issue with this label as a batch, oldest first.',
  },
  concurrency: {
    read: value.integer(1, 64),
    default: '2',
    help: 'How many tasks of a batch run at once.',
  },
  maxTasks: {
    read: value.integer(1, 1000),
    default: '100',
    help: 'How many tasks of a batch are started in one run.',
  },
  maxOpenPullRequests: {
    read: value.integer(1, 1000),
    ...actionOnly,
    help: 'A batch starts no new task while so many of its pull requests are open or under way. By default there is no limit.',
  },
  only: {
    read: value.names,
    help: 'The names of the tasks to run, by comma or line. By default all.',
  },
  setup: {
    read: value.text,
    help: "A bash command that prepares each task's work tree, such as `npm ci`. Install dependencies here and not in a step, as Longhaul may check out another commit first. What it creates is not the task's change.",
  },
  shard: {
    read: value.shard,
    help: "This job's part of the batch, such as `2/4`, for a job matrix.",
  },
  checkpointKey: {
    ...credential,
    read: value.checkpointKey,
    help: "Encrypts the checkpoints from which a later job continues the task: a secret of 16 characters or more, or `none`. By default a key is derived from the job's own credentials. ",
  },
  checkpointIntervalMs: {
    read: value.duration,
    default: '5m',
    ...actionOnly,
    help: 'When live: the most work that a lost runner may cost.',
  },
  live: {
    read: value.autoOrBoolean,
    default: 'auto',
    ...actionOnly,
    help: 'Whether the monitor holds the GitHub and artifact tokens while the agent runs, so that the task can be watched, steered and saved meanwhile. `auto`: only under full isolation.',
  },
  continueParked: {
    read: value.boolean,
    default: 'false',
    ...actionOnly,
    help: "Make a batch of the repository's tasks that are suspended and due, or were cut short.",
  },
})

export const INPUTS = {
  ...TASK,
  ...FEDERATION,
  ...MONITOR,
  ...VERIFICATION,
  ...ISOLATION,
  ...REPORT,
  ...DELEGATION,
  ...FOLLOW,
  ...BATCH,
}

export const INPUT_GROUPS: Readonly<Record<string, readonly Input[]>> = {
  'Task and agent': Object.values(TASK),
  'Workload identity federation': Object.values(FEDERATION),
  Monitor: Object.values(MONITOR),
  Verification: Object.values(VERIFICATION),
  Isolation: Object.values(ISOLATION),
  Report: Object.values(REPORT),
  Delegation: Object.values(DELEGATION),
  'Pull requests': Object.values(FOLLOW),
  'Batch and later jobs': Object.values(BATCH),
}

export const ALL_INPUTS: readonly Input[] = Object.values(INPUTS)

/** A workflow's word on these outranks that of a checkpoint, and a tasks file has none. */
export const ISOLATION_INPUTS: readonly string[] = Object.values(ISOLATION).map(({ name }) => name)

/** What a task in a tasks file may set for itself. */
export const PER_TASK_INPUTS: readonly Input[] = [
  ...Object.values<Input>({ ...TASK, ...MONITOR, ...VERIFICATION }).filter(
    (input) => !input.isCredential,
  ),
  INPUTS.setup,
  INPUTS.deliver,
  INPUTS.base,
  INPUTS.instructions,
]

/** What describes a batch as a whole, and means nothing to one task. */
export const BATCH_INPUTS: readonly Input[] = Object.values(BATCH).filter(
  (input) => input !== INPUTS.setup,
)

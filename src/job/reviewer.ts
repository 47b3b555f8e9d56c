import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, relative } from 'node:path'
import { quote } from 'shlex'
import { REPORT_ACCEPTANCE } from '../agent/tools/report-acceptance.js'
import { SERVER_NAME } from '../agent/tools/table.js'
import { asData } from '../claude/as-data.js'
import { checkRules } from '../claude/permissions.js'
import type { JobContext } from '../forge/job-context.js'
import { git } from '../git/git.js'
import { withTrustedConfig } from '../git/trusted-config.js'
import { withInputs } from '../options/parse-inputs.js'
import { taskText } from '../options/task-spec.js'
import { writeSpec, writeState } from '../record/directory/directory-format.js'
import { Job } from '../record/job.js'
import { jobPathOf } from '../record/task-sandbox.js'
import type { Task } from '../record/task.js'
import { specFor } from '../request/new-task.js'
import { argv } from '../system/argv.js'
import { errorMessage } from '../system/errors.js'
import { removeFolder } from '../system/mirror.js'
import { newTag } from '../system/stop-processes.js'
import { agentOutcome } from '../task/ending-view.js'
import type {} from '../task/manifest.js'
import { CANCELLED } from '../task/outcome.js'
import { isOutOfMoney } from '../task/policy.js'
import { initialState } from '../task/state.js'
import { causeOf, oneLine, roundUsd, truncateMiddle, withoutMentions } from '../task/text.js'
import type { Criterion } from '../task/verdict.js'
import { unmetIn } from '../task/verdict.js'
import { planServer } from '../tmux/server.js'
import { layOut } from '../verdict/clean-checkout/lay-out.js'
import { relocateFiles, relocator } from '../verdict/clean-checkout/relocate.js'
import { cleanCheckoutHome } from '../verdict/clean-checkout/run.js'
import type { Subject } from '../verdict/subject.js'
import { settleTask } from './finish-task.js'
import { settleIsolation } from './isolation.js'

// The reviewer is an ordinary task, in a job of its own inside the directory of the task that it
// judges. It works on a clean checkout, delivers nothing, and is never shown what the agent has said.

const DIFF_LENGTH = 100_000

/** The inputs that say what the agent is to hand in, and how that is judged or announced. */
const NOT_FOR_A_REVIEWER = [
  'verify',
  'test-files',
  'supervisor',
  'reviewer',
  'notify',
  'instructions',
  'github-tools',
  'follow',
  'base',
  'run-as-command',
  'plan',
]

export interface ReviewMeans {
  readonly context: JobContext
  /** Stage 2, for the reviewer's job. */
  readonly runJob: (job: Job, context: JobContext) => Promise<void>
  readonly leftUsd: number
}

/** Each review has a number. One whose monitor was lost is still there under the next. */
const jobPathFor = ({ directory, state }: Task): string =>
  directory.private(`review-${(state.verdict.reviews?.length ?? 0) + 1}`)

/** Runs a reviewer, and records what it has answered and cost. Rejects if `context.cancel` cuts it short. */
export async function review(
  task: Task,
  subject: Subject,
  { context: outer, runJob, leftUsd }: ReviewMeans,
): Promise<void> {
  const log = (text: string): void => task.say(text.trimEnd().replace(/^/gm, 'reviewer: '))
  const context = { ...outer, forge: undefined, hasMailbox: false, checkpointKeys: [], log }
  await endLostReview(task, context)
  task.say('a reviewer compares the change with the request')
  let problem = isOutOfMoney(0, { maxCostUsd: leftUsd }) ? '`max-cost-usd` is used up.' : undefined
  try {
    if (problem === undefined)
      await runJob(await createReviewer(task, subject, context, leftUsd), context)
  } catch (error) {
    problem = causeOf(errorMessage(error))
  }
  await recordReview(task, subject.tree, context, problem)
  context.cancel.throwIfAborted()
}

/** Stops a reviewer that has outlived its monitor. What it has spent counts. */
export async function endLostReview(task: Task, context: JobContext): Promise<void> {
  if (existsSync(jobPathFor(task)))
    await recordReview(task, '', { ...context, log: () => undefined })
}

const earlierUnmet = ({ state }: Pick<Task, 'state'>): Criterion[] =>
  state.verdict.reviews?.slice(-1).flatMap(unmetIn) ?? []

async function recordReview(
  task: Task,
  tree: string,
  context: JobContext,
  problem?: string,
): Promise<void> {
  const job = Job.open(jobPathFor(task))
  const [reviewer] = job?.directories().map((directory) => job.openTask(directory, context)) ?? []
  if (reviewer) {
    await settleTask(reviewer, CANCELLED, false)
    await reviewer.sandbox.close({ discardsLayers: true })
  }
  await removeFolder(cleanCheckoutHome(task, 'review'))
  const { agent, verdict } = reviewer?.state ?? {}
  const { costUsd = 0, costIsEstimate = false } = agent ?? {}
  const criteria = verdict?.reportedCriteria
  const ending = agent && agentOutcome(agent)
  const why =
    problem ??
    (ending?.status === 'completed'
      ? `it ended without calling ${REPORT_ACCEPTANCE}.`
      : (ending?.message ?? 'it could not be started.'))
  const answer = {
    reviewed: criteria !== undefined,
    problem: criteria ? null : oneLine(task.sanitize(why), 1000),
    // What was shown to be unmet stays so until a reviewer says otherwise.
    criteria: criteria ?? earlierUnmet(task),
  }
  task.apply({
    kind: 'reviewed',
    review: { tree, ...answer, cost_usd: roundUsd(costUsd) },
    costIsEstimate,
  })
}

async function createReviewer(
  task: Task,
  subject: Subject,
  context: JobContext,
  leftUsd: number,
): Promise<Job> {
  const { spec, state } = task
  const { reviewerModel, model, verify, setup, allowedTools = [], claudeArgs = [] } = spec.settings
  const { scratch, root, files } = subject
  // The agent must not instruct its reviewer, or give it hooks.
  const trusted = state.work.baseline?.swapped ?? subject.original
  const layout = {
    files: await withTrustedConfig(scratch, files, [files, trusted]),
    isBeforeSetup: setup !== undefined,
  }
  const home = cleanCheckoutHome(task, 'review')
  mkdirSync(home, { recursive: true, mode: 0o700 })
  const { path } = await layOut(task, subject, home, layout)
  await relocateFiles(subject, path)

  const inputs = withInputs(spec, {
    ...Object.fromEntries(NOT_FOR_A_REVIEWER.map((name) => [name, ''])),
    deliver: 'none',
    model: reviewerModel ?? model,
    setup: setup && relocator(root, path)(setup),
    'allowed-tools': JSON.stringify([...allowedTools, ...checkRules(verify ?? 'true')]),
    'claude-args': withoutSchema(claudeArgs).map(quote).join(' '),
    'max-cost-usd': Number.isFinite(leftUsd) ? leftUsd.toFixed(6) : 'none',
  })
  const projectDir = join(path, relative(root, spec.projectDir))
  const reviewer = specFor(
    'reviewer',
    { ...inputs, projectDir, prompt: await promptFor(task, subject) },
    'none',
  )
  rmSync(jobPathFor(task), { recursive: true, force: true })
  const job = Job.create(jobPathFor(task), reviewer.settings)
  const directory = job.add(reviewer.identity.name)
  const { isolation, refusal } = await settleIsolation(job, { spec: reviewer }, context, {
    projectHosts: state.machine.isolation?.namespaces?.projectHosts,
    agentLimits: state.machine.isolation?.namespaces?.agentLimits,
    writablePaths: state.machine.isolation?.namespaces?.writablePaths,
  })
  if (refusal) throw new Error(refusal.message)
  const tag = newTag()
  const tmux = planServer(tag, context.environment.TMPDIR ?? tmpdir())
  const machine = { ...state.machine, tag, tmux, isolation, reviewedJob: jobPathOf(task.directory) }
  writeFileSync(directory.report('log'), '', { mode: 0o600 })
  writeSpec(directory, { ...reviewer, hasCheckpoints: false })
  writeState(directory, initialState(Date.now(), job.plan.deadlineAtMs, machine))
  job.savePlan()
  return job
}

/** The reviewer answers through its tool, and not in the form that the task's own result is to have. */
const withoutSchema = (args: readonly string[]): string[] =>
  args.filter((arg, at) => !arg.startsWith('--json-schema') && args[at - 1] !== '--json-schema')

async function promptFor(
  { spec, state, sanitize }: Task,
  { scratch, original, tree }: Subject,
): Promise<string> {
  const diff = await git(
    scratch,
    argv`diff-tree -r -p --stat --find-renames --no-ext-diff --no-textconv ${original} ${tree}`,
  )
  const { verify } = spec.settings
  const unmet = earlierUnmet({ state }).map(({ criterion }) => criterion)
  return [
    'You are the reviewer of a change that another agent has made. Judge whether it does what was asked. Your working directory is a checkout of the changed code. You may run and change anything in it, as it is thrown away.',
    'Take the acceptance criteria from the request. If it states none, derive them from what it asks for, and add none of your own. Check each by reading the code and, where you can, by running it. Do not judge style.',
    `Then call mcp__${SERVER_NAME}__${REPORT_ACCEPTANCE}. A criterion is \`unmet\` only if you have evidence that another person could confirm, and \`unchecked\` if you could not find out.`,
    ...(unmet.length > 0
      ? [
          'Report on each criterion that was unmet before too, unless a later request has dropped it.',
        ]
      : []),
    ...(verify === undefined ? [] : [`This command passes on the change: ${verify}`]),
    ...asData([
      ['request', taskText(spec, state.inbox)],
      ['criteria that were unmet before', withoutMentions(unmet.join('\n'))],
      [
        'diff',
        withoutMentions(
          truncateMiddle(sanitize(String(diff.subarray(0, 20 * DIFF_LENGTH))), DIFF_LENGTH),
        ),
      ],
    ]),
  ].join('\n\n')
}

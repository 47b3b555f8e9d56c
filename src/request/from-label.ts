import {
  historyReader,
  type IssueHistory,
  type TimelineEvent,
} from '../forge/github/issue-history.js'
import {
  blockerReader,
  type Blockers,
  type Issue,
  listLabelled,
  MAX_ISSUE_PAGES,
} from '../forge/github/issues.js'
import type { PastPull } from '../forge/github/past-pulls.js'
import { perTask } from '../options/parse-inputs.js'
import type { TaskSpec } from '../options/task-spec.js'
import { ownMarker, STOPPED } from '../record/marker.js'
import { MAX_FAILURES } from '../task/comment.js'
import { type Outcome, skipped } from '../task/outcome.js'
import { counted } from '../task/text.js'
import { isBranchOf } from '../work/choose-branch.js'
import { issuePrompt } from './brief/issue-prompt.js'
import { type ListedSpec, rejection } from './campaign.js'
import type { EventContext } from './event-context.js'
import { specForIssue } from './issue-task.js'
import { amend, defaultName, type NewTask, taskAsSet } from './new-task.js'
import { isChosen } from './shard.js'

export const blockedBy = (count: number): Outcome =>
  skipped(
    'blocked',
    `It is blocked by ${counted(count, 'open issue')}, and runs once none is left.`,
  )

/** The tasks of the open issues that have the label. */
export async function labelledTasks(context: EventContext, label: string): Promise<ListedSpec[]> {
  const { forge, inputs, warn } = context
  const issues = await listLabelled(forge.api, label)
  if (!issues.isWhole)
    warn(`Only the oldest ${100 * MAX_ISSUE_PAGES} issues with the label ${label} were read.`)
  // A stack needs looking after, so only with `follow` does an issue build on those that block it.
  return issueTasks(context, issues, label, Boolean(inputs.settings.follow?.length))
}

async function issueTasks(
  context: EventContext,
  issues: readonly Issue[],
  label: string,
  isChained: boolean,
): Promise<ListedSpec[]> {
  const { forge, inputs } = context
  const readBlockers = blockerReader(forge.api, isChained)
  const blockers = new Map<number, Blockers>()
  for (const issue of isChained ? issues : []) blockers.set(issue.number, await readBlockers(issue))
  // An issue can start once all that block it can. Those of a cycle never do.
  const startable = new Set<number | undefined>()
  for (let size = -1; size < startable.size;) {
    size = startable.size
    for (const [number, others] of blockers)
      if (others.every((other) => startable.has(other))) startable.add(number)
  }
  const inherited = perTask(inputs)
  const specs = issues
    .map((issue) => {
      const others = startable.has(issue.number) ? (blockers.get(issue.number) ?? []) : []
      const needs =
        others.length > 0
          ? others.map((number = 0) => defaultName({ number, isPull: false }))
          : undefined
      return {
        issue,
        spec: amend(specForIssue(issue, inherited), {
          target: { thread: issue.number, label, needs },
        }),
      }
    })
    .filter(({ spec }) => isChained || isChosen(spec.identity.id, inputs.settings))
  const historyOf = historyReader(
    forge.api,
    forge.comments,
    specs.map(({ issue }) => issue.number),
    label,
  )
  return specs.map(({ issue, spec }) => ({
    spec,
    async lookUp(rejected) {
      const { length } = startable.has(issue.number)
        ? []
        : (blockers.get(issue.number) ?? (await readBlockers(issue)))
      return length > 0
        ? { ...taskAsSet('list', spec), outcome: blockedBy(length) }
        : lookUpLabelled(context, issue, spec, await historyOf(issue.number), rejected)
    },
  }))
}

/** Checks an issue of `tasks-label` by the rules of delegation, and gives its task the prompt. */
async function lookUpLabelled(
  context: EventContext,
  issue: Issue,
  spec: TaskSpec,
  history: IssueHistory,
  rejected: PastPull | undefined,
): Promise<NewTask> {
  const task = taskAsSet('list', spec)
  const labelling = await checkLabelling(context, history)
  if ('status' in labelling) return { ...task, outcome: labelling }

  if (rejected && labelling.atMs <= (rejected.closedAtMs ?? Infinity))
    return {
      ...task,
      outcome: rejection(rejected, 'reopen it, or remove the label and add it again'),
    }
  const others = history.closingPulls.find(
    ({ branch, isFork }) => isFork || !isBranchOf(spec.target, branch),
  )
  if (others)
    return {
      ...task,
      outcome: skipped('open-pull-request', `Another open pull request closes it: ${others.url}`),
    }
  return listedIssue(context, issue, spec, labelling)
}

/** Gives the task of a listed issue its prompt, unless it was stopped or has failed too often. */
export async function listedIssue(
  context: EventContext,
  issue: Issue,
  spec: TaskSpec,
  labelling: TimelineEvent & { readonly count: number },
  words?: string,
): Promise<NewTask> {
  const task = taskAsSet('list', spec)
  const comments = await context.forge.comments.list(issue.number)
  const marker = await ownMarker(context, comments, spec.identity.key)
  if (marker?.goal)
    return {
      ...task,
      outcome: skipped('blocked', 'Its plan is approved, and its steps are tasks of their own.'),
    }
  const isRelabelled = marker?.labellings !== undefined && marker.labellings !== labelling.count
  const wasLost = marker?.status === 'running' && Date.now() > marker.dueAtMs
  const failures = isRelabelled ? 0 : (marker?.failures ?? 0) + (wasLost ? 1 : 0)
  if (marker?.isStopped && !isRelabelled) return { ...task, outcome: STOPPED }
  if ((marker?.failures ?? 0) >= MAX_FAILURES && !isRelabelled) {
    const message = `It is set aside after ${MAX_FAILURES} failed runs in a row. To try again, ${spec.target.goal ? 'ask in a comment on its goal' : 'remove the label and add it again'}.`
    return { ...task, outcome: skipped('set-aside', message) }
  }
  const prompt = await issuePrompt(context, {
    subject: issue,
    requester: labelling.actor.login,
    words,
    comments,
    triggeredAtMs: labelling.atMs,
    admitsLaterWords: true,
  })
  const failureCount = { failures, labellings: labelling.count }
  return {
    spec: { ...spec, prompt },
    failureCount,
    planning: marker?.isPlanning ? 'asked' : undefined,
    askedBy: {
      requester: labelling.actor.isBot ? undefined : labelling.actor.login,
      requestedAtMs: labelling.atMs,
    },
    request: { ...task.request, isRelabelled },
  }
}

/** The labelling that makes an issue a task of a batch, or why it is none. */
async function checkLabelling(
  { trust }: EventContext,
  { labellings, changes }: IssueHistory,
): Promise<(TimelineEvent & { readonly count: number }) | Outcome> {
  const remedy = 'Someone with write access can read it, remove the label and add it again.'

  const labelling = labellings.at(-1)
  if (!labelling || !(await trust(labelling.actor))) {
    const setter = labelling?.actor.login ?? 'an unknown account'
    const message = `The label was set by ${setter}, who may not start a task. ${remedy}`
    return skipped('untrusted-sender', message)
  }
  for (const { actor, atMs } of changes) {
    // Times are in whole seconds, so an edit in the second of the labelling may have followed it.
    if (atMs < labelling.atMs || (await trust(actor))) continue
    return skipped('edited', `${actor.login} has edited the issue since it was labelled. ${remedy}`)
  }
  return { ...labelling, count: labellings.length }
}

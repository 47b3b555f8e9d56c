import { hasClaudeConfig } from '../git/trusted-config.js'
import { withInputs } from '../options/parse-inputs.js'
import { wantsContext } from '../options/settings.js'
import { findSaved } from '../record/checkpoint/find.js'
import { hasGivenKey } from '../record/checkpoint/keys.js'
import { digest } from '../task/identity.js'
import type { EventCode } from './authorize.js'
import type { EventContext } from './event-context.js'
import { amend, type Candidate, claimKey, defaultName, type NewTask, specFor } from './new-task.js'
import { takeRequest } from './take.js'

/** The task that `prompt` sets in a workflow. */
export async function taskFromPrompt(context: EventContext, code: EventCode): Promise<Candidate> {
  const task = { ...(await describe(context, code)), outcome: code.refusal }
  if (code.refusal) return { task }
  async function lookUp(): Promise<NewTask> {
    const whole = await withContext(context, task)
    // A prompt goes on only from a cap, or from a question if a key shows that someone is to answer it.
    const statuses = hasGivenKey(context) ? undefined : ['abandoned']
    return takeRequest(
      context,
      whole,
      await findSaved(context, [whole.spec.identity.id], undefined, statuses),
    )
  }
  return { task, lookUp }
}

async function withContext(context: EventContext, task: NewTask): Promise<NewTask> {
  const { checked, subject } = context.event
  if (!wantsContext(task.spec.settings)) return task
  const { githubTools = [] } = task.spec.settings
  const needs = { review: subject?.isPull, label: subject !== undefined }
  for (const tool of githubTools.filter((one) => one === 'review' || one === 'label')) {
    if (needs[tool]) continue
    context.warn(
      `\`${tool}\` in \`github-tools\` is not offered, as this event has nothing to ${tool}. Run on an event that has, or give \`comment-on\`.`,
    )
  }
  if (subject)
    return (await import('./brief/prompt-context.js')).withSubject(context, task, subject)
  if (!checked) return task
  const { withFailedChecks } = await import('./brief/failed-checks.js')
  const prompt = await withFailedChecks(context, task.spec.prompt, checked.commit)
  return { ...task, spec: { ...task.spec, prompt } }
}

async function describe(
  context: EventContext,
  { pull, isFork = false }: EventCode,
): Promise<NewTask> {
  const { event, inputs, environment, home, warn } = context
  const { name, commentOn, base } = inputs.settings
  const usual = specFor(name ?? defaultName(event.thread), inputs, 'none')
  const key = claimKey(name, environment, home)
  const thread = commentOn ?? event.thread?.number
  // One step runs on many pull requests and branches, and each has its own work.
  const subject = thread ?? event.pushedBranch
  if (isFork && usual.target.deliver !== 'none')
    warn("Work on a fork's code comes back as a patch only.")
  const deliver = isFork ? 'none' : usual.target.deliver
  const isForPull = deliver !== 'none' && base === undefined && pull?.isOpen === true
  // The checkout may be of the base, or of a merge, whose lines have other numbers than the diff's.
  const readsPull =
    wantsContext(inputs.settings) &&
    deliver === 'none' &&
    base === undefined &&
    pull?.isOpen === true
  const isOnPull = readsPull || (isForPull && deliver === 'branch')
  const place = { cwd: inputs.projectDir, spawner: context.sandbox }
  const mayBePull =
    pull !== undefined || isFork || /^pull_request/.test(event.upstream?.event ?? '')
  const isUntrusted =
    mayBePull &&
    (deliver !== 'none' || readsPull || (await hasClaudeConfig(place).catch(() => false)))
  const spec = amend(isForPull && !isOnPull ? withInputs(usual, { base: pull.branch }) : usual, {
    identity: {
      key,
      id: subject === undefined ? key : digest(key, subject),
      // A check that passes must be about the pull request as it is now.
      ...(pull && deliver === 'none' && { digest: digest(inputs.prompt, pull.head) }),
    },
    target: {
      about: pull?.isOpen ? pull.number : undefined,
      isUntrusted: mayBePull,
      deliver,
      branch: usual.target.branch + (name === undefined ? `-${key.slice(0, 6)}` : ''),
      thread,
      pull: isOnPull ? pull.number : undefined,
    },
  })
  // Each event and each commit is a request of its own, though the prompt is the same.
  const asked = digest(spec.identity.digest, environment.GITHUB_SHA, event.name, event.comment?.id)
  return {
    spec,
    request: { source: 'prompt', key: asked },
    pull: isUntrusted ? pull : undefined,
    isUntrusted,
  }
}

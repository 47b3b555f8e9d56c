// `context`: a plain prompt gets the event's issue or pull request, as delegation gets it.
import { whatGitHubSaid } from '../../forge/github/errors.js'
import { type Issue, readIssue } from '../../forge/github/issues.js'
import { howToGrant } from '../../forge/github/permissions.js'
import { failed, type Outcome } from '../../task/outcome.js'
import type { EventContext } from '../event-context.js'
import type { NewTask } from '../new-task.js'
import { briefOn } from './issue-prompt.js'

/**
 * The same event, about its issue or pull request as that is now. One that has none, such as a run
 * by hand, is about that of `comment-on`.
 */
export async function withCurrentSubject(context: EventContext): Promise<EventContext | Outcome> {
  const { event, inputs, forge } = context
  const { commentOn } = inputs.settings
  try {
    const isNamed = !event.subject && !event.checked && commentOn !== undefined
    const subject = isNamed ? await readIssue(forge.api, commentOn) : event.subject
    if (!subject) return context
    // GitHub gives only the newest diff. A fork stays at the commit that the event has vouched for.
    const pull =
      subject.isPull && !event.pull?.fork ? await forge.pulls.get(subject.number) : event.pull
    return { ...context, event: { ...event, subject, thread: subject, pull } }
  } catch (error) {
    return failed(
      'setup',
      `The issue or pull request could not be read (${whatGitHubSaid(error)}). Check \`comment-on\`. ${howToGrant(forge.api, 'issues: read', 'pull-requests: read')}`,
    )
  }
}

export async function withSubject(
  context: EventContext,
  task: NewTask,
  subject: Issue,
): Promise<NewTask> {
  const { event, forge, run } = context
  const { pull, comment } = event
  const { settings, target } = task.spec
  const place = `${pull ? 'pull request' : 'issue'} #${subject.number} of ${run.owner}/${run.repo}`
  const isOnHead = pull && target.pull !== undefined
  const brief = await briefOn(
    context,
    {
      subject,
      pull,
      comments: await forge.comments.list(subject.number),
      triggeredAtMs: event.atMs,
      admitsLaterWords: true,
      review: comment?.review,
    },
    [
      `This is about ${place}, by ${subject.author.login}.${isOnHead ? ` Its head, ${pull.head}, is checked out; it is to be merged into ${pull.base}.` : ''}`,
    ],
  )
  // In the arguments of a command, Claude Code could take these for shell commands to run.
  const told = settings.runAsCommand ? brief.prompt.replace(/!(?=`)|`(?=!)/g, '$& ') : brief.prompt
  const mayReply = comment?.review !== undefined || settings.githubTools?.includes('review')
  return {
    ...task,
    spec: { ...task.spec, prompt: `${task.spec.prompt}\n\n${told}` },
    toolScope: mayReply ? brief.toolScope : { subject: subject.number },
  }
}

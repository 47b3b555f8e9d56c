import { whatGitHubSaid } from '../forge/github/errors.js'
import { copyIssues } from '../forge/github/issue-records.js'
import { type Label, listLabels } from '../forge/github/labels.js'
import type { Settings } from '../options/settings.js'
import { writeRepositoryCopy } from '../record/directory/repository-copy.js'
import type { Task } from '../record/task.js'
import type { GitHubTool } from '../task/tools-state.js'
import type { EventContext } from './event-context.js'

/** Reads, once for all tasks of the job, the labels and issues that their tools need. */
export async function copyForTools(
  { forge: { api }, inputs }: EventContext,
  tasks: readonly Task[],
): Promise<void> {
  const using = (...tools: GitHubTool[]): Task[] =>
    tasks.filter(({ spec }) => tools.some((tool) => spec.settings.githubTools?.includes(tool)))
  async function readFor<T>(
    users: readonly Task[],
    what: string,
    read: () => Promise<T>,
  ): Promise<T | undefined> {
    if (users.length === 0) return undefined
    return read().catch((error: unknown) => {
      const warning = `The repository's ${what} could not be read for the agent's tools (${whatGitHubSaid(error)}). That takes \`issues: read\`.`
      for (const { warn } of users) warn(warning)
      return undefined
    })
  }
  const [labels = [], issues] = await Promise.all([
    readFor(using('label', 'issue'), 'labels', () => listLabels(api)),
    readFor(using('search'), 'issues', () => copyIssues(api)),
  ])
  for (const { directory, spec } of using('label', 'issue', 'search')) {
    const { triggerLabel, tasksLabel } = inputs.settings
    const starters = [triggerLabel, tasksLabel, spec.settings.triggerLabel, spec.target.label]
    writeRepositoryCopy(directory, {
      labels: allowedOf(labels, spec.settings, starters),
      issues: issues ?? [],
      hasAllIssues: issues?.isWhole ?? false,
    })
  }
}

/** With a label that starts a task, a stranger's issue could get itself worked on. */
function allowedOf(
  all: readonly Label[],
  { allowedLabels }: Settings,
  starters: readonly (string | undefined)[],
): Label[] {
  const isNamed = ({ name }: Label, wanted = ''): boolean =>
    name.toLowerCase() === wanted.toLowerCase()
  return (
    allowedLabels?.map((name) => all.find((label) => isNamed(label, name)) ?? { name }) ??
    all.filter((label) => !starters.some((name) => isNamed(label, name)))
  )
}

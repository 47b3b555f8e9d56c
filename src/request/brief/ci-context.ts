import { asData, withoutOutsidePaths } from '../../claude/as-data.js'
import { readChecks } from '../../forge/github/checks.js'
import type { EventContext } from '../event-context.js'
import { describeFailures } from './failed-checks.js'

/** A plain prompt, with the failed checks of the commit that the event's CI run was about. */
export async function withFailedChecks(
  context: EventContext,
  prompt: string,
  commit: string,
): Promise<string> {
  const failures = await describeFailures(context, await readChecks(context.forge.api, commit))
  const data = asData([['failing checks', failures || '(None has failed.)']])
  return `${prompt}\n\n${withoutOutsidePaths(data.join('\n\n'))}`
}

// What the agent's system prompt says about its tools.
import { gitLine } from '../../git/git.js'
import type { Task } from '../../record/task.js'
import { argv } from '../../system/argv.js'
import { DESCRIBE_CHANGE } from '../../task/description.js'
import { truncateMiddle } from '../../task/text.js'
import { describeChange } from './describe-change.js'
import { offeredTools, SERVER_NAME } from './table.js'

const TEMPLATE = /^(?:\.github\/|docs\/)?pull_request_template(?:\.md|\.txt)?$/i
const TEMPLATE_LENGTH = 8000

const NO_TOKEN_NOTE = `You hold no GitHub token, so \`gh\` does not work. Use the mcp__${SERVER_NAME} tools in its place. Your final message is your report.`

export async function toolNotes(task: Task): Promise<string[]> {
  const notes = offeredTools(task).flatMap((tool) => tool.notes?.(task) ?? [])
  return [
    ...(task.spec.settings.githubTools?.length ? [NO_TOKEN_NOTE] : []),
    ...new Set(notes.map(task.sanitize)),
    ...(await descriptionNotes(task)),
  ]
}

async function descriptionNotes(task: Task): Promise<string[]> {
  if (!offeredTools(task).includes(describeChange)) return []
  const { deliver, pull } = task.spec.target
  const template =
    deliver === 'pull-request' &&
    pull === undefined &&
    (await readTemplate(task).catch(() => undefined))
  return [
    `If you have changed something, call mcp__${SERVER_NAME}__${DESCRIBE_CHANGE} before you finish.`,
    ...(template ? [`Its body is to follow the repository's template:\n\n${template}`] : []),
  ]
}

/** From the commit that the task started on, where no link can lead out of the repository. */
async function readTemplate({ state, sandbox, sanitize }: Task): Promise<string | undefined> {
  const { root, head } = state.work.baseline ?? {}
  if (root === undefined || head === undefined) return undefined
  const place = { cwd: root, spawner: sandbox }
  const list = await gitLine(place, argv`ls-tree --name-only ${head} .github/ . docs/`)
  const path = list.split('\n').find((name) => TEMPLATE.test(name))
  if (path === undefined) return undefined
  const text = await gitLine(place, ['cat-file', 'blob', `${head}:${path}`])
  return truncateMiddle(sanitize(text), TEMPLATE_LENGTH)
}

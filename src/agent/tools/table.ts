// The one table of the agent's tools. Proposals are carried out in its order.
import type { Task } from '../../record/task.js'
import { createIssue } from './create-issue.js'
import { describeChange } from './describe-change.js'
import { explainCheckChange } from './explain-check-change.js'
import { proposePlan } from './propose-plan.js'
import { replyToThread } from './reply-to-thread.js'
import { reportAcceptance } from './report-acceptance.js'
import { reviewComment } from './review-comment.js'
import { readIssueTool, searchIssuesTool } from './search-issues.js'
import { setLabels } from './set-labels.js'
import type { Tool } from './tool.js'
import { withdrawFor } from './withdraw.js'

export const SERVER_NAME = 'longhaul'

const PROPOSING = [describeChange, reviewComment, replyToThread, setLabels, createIssue]

export const TOOLS: readonly Tool[] = [
  ...PROPOSING,
  explainCheckChange,
  reportAcceptance,
  proposePlan,
  searchIssuesTool,
  readIssueTool,
  withdrawFor(PROPOSING),
]

export const offeredTools = (task: Task): Tool[] =>
  TOOLS.filter(
    (tool) => tool.isOffered(task) && !(task.state.tools.isPlanning && PROPOSING.includes(tool)),
  )

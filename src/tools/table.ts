// The one table of the agent's tools. Proposals are carried out in its order.
import type { Task } from '../store/task.js'
import { describeChange } from './describe-change.js'
import { replyToThread } from './reply-to-thread.js'
import type { Tool } from './tool.js'

export const SERVER_NAME = 'longhaul'

export const TOOLS: readonly Tool[] = [describeChange, replyToThread]

export const offeredTools = (task: Task): Tool[] => TOOLS.filter((tool) => tool.isOffered(task))

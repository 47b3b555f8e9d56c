import type { WorkState } from '../task/work-state.js'

const DELIVERY_NOTE = `When you finish, your changes are committed and put on a branch for you. You may make commits of your own on top of HEAD. Do not push, switch branches, rewrite earlier commits or open a pull request. Your final message describes the change to its reviewers.`

const EARLIER_WORK_NOTE = `The newest commits here (see \`git log\`) come from an earlier run and may be unfinished. They are delivered along with yours, so finish or revert what is left half done.`

const STACK_NOTE = `HEAD holds the finished work of the tasks that yours builds on (see \`git log\`). That work is reviewed separately, so change it only where your task calls for it.`

const SWAP_NOTE = `Claude Code's configuration files here (.claude/, .mcp.json, CLAUDE.md, AGENTS.md) have been replaced by those of the base branch, so git shows them as changed. Leave that as it is; it is undone afterwards. If the task is to change one, first get this branch's version with \`git checkout HEAD -- <path>\`.`

const STASHES_NOTE = `Work that you had put aside in the job before (in a stash, on another branch or in another work tree) is now in \`git stash list\`. Apply or drop each entry before you finish.`

/** What the agent's system prompt says about its work tree. */
export const workspaceNotes = ({ workspace, baseline }: WorkState): string[] => [
  ...(workspace?.destination ? [DELIVERY_NOTE] : []),
  ...(workspace?.base
    ? [
        `The base branch is at hand as origin/${workspace.base.name}, with its merge base. There is no need to fetch it.`,
      ]
    : []),
  ...(workspace?.stack?.layers.length ? [STACK_NOTE] : []),
  ...(workspace?.stashes?.length ? [STASHES_NOTE] : []),
  ...(workspace?.holdsEarlierWork ? [EARLIER_WORK_NOTE] : []),
  ...(baseline?.swapped ? [SWAP_NOTE] : []),
]

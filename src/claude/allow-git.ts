// The agent is told that it may commit and merge, so it may, whatever `allowed-tools` says.
import type { TaskState } from '../task/state.js'
import type { WorkState } from '../task/work-state.js'

const TO_COMMIT = ['add', 'rm', 'mv', 'commit']

/** The rules for the git commands that the notes on the task's work tree name. */
export const gitRules = ({ workspace, baseline }: WorkState): string[] =>
  [
    ...(workspace?.destination ? TO_COMMIT : []),
    ...(workspace?.destination && workspace.base ? ['merge'] : []),
    ...(workspace?.stashes?.length ? ['stash'] : []),
    ...(baseline?.swapped ? ['checkout HEAD --'] : []),
  ].map((command) => `Bash(git ${command} *)`)

/** A rule in `disallowed-tools` outranks those above. */
export const gitNotes = (state: TaskState, disallowed: readonly string[] = []): string[] =>
  state.work.workspace?.destination &&
  disallowed.some((rule) => /^Bash(?:\((?:git(?: commit)?)?[ :]?\*\))?$/.test(rule))
    ? ['This task may not run `git commit` after all, so leave your changes uncommitted.']
    : []

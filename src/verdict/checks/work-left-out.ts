import { sentence } from '../../task/text.js'
import type { Leftover } from '../../task/workspace.js'
import { describeLeftover } from '../../work/leftovers.js'
import { gapsIn } from '../../work/own-work.js'
import type { Check } from './check.js'

const REMEDIES: Readonly<Record<Leftover['kind'], string>> = {
  workflow: 'Say so in your summary.',
  stash: 'Bring them back with `git stash pop`, or if they are not wanted, `git stash drop` them.',
  branch: 'Merge that branch into the one that you started on, or delete it if it is not wanted.',
  'work-tree':
    'Bring them into the work tree that you started in, and remove the other with `git worktree remove --force`.',
  commit: 'Cherry-pick it if it belongs to the task, and otherwise say that it does not.',
  ignored:
    'If the change needs them, add them with `git add --force` or correct .gitignore. If not, say so.',
}

/** Work of the agent's that lies outside its work tree, such as in a stash. */
export const workElsewhere: Check = {
  find: (_reading, { state }) =>
    (state.work.final?.leftovers ?? []).map((leftover) => ({
      fact: `There are ${describeLeftover(leftover)}, and they are not in the task's result.`,
      remedy: REMEDIES[leftover.kind],
      paths: leftover.paths,
      // The agent cannot bring such work in, and can only confirm that it is not to be delivered.
      isBlocking: leftover.kind !== 'ignored' && leftover.kind !== 'commit',
    })),
}

/** Work in the work tree that no commit can hold. */
export const uncommittable: Check = {
  find: (_reading, { state: { work } }) =>
    (work.workspace?.destination ? gapsIn(work) : []).map((gap) => ({
      fact: `Part of the work cannot be committed: ${sentence(gap)}`,
      remedy: 'Make that part in a way that can be, or take it back and say so.',
    })),
}

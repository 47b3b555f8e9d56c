import * as core from '@actions/core'
import type { Task } from '../record/task.js'
import { defuseCommands } from '../secrets/workflow-commands.js'
import { isParkedSafely } from '../task/ending-view.js'
import { furtherProblem, hasPassed } from '../task/manifest.js'
import { statusLabel } from '../task/outcome.js'
import { PLAN } from '../task/plan.js'
import { oneLine, sentence } from '../task/text.js'
import { hasWorkChanged } from '../work/changes.js'
import { STRUCTURED_OUTPUT_LENGTH, structuredJson } from './outputs.js'

/** Passes or fails the step for one task. A parked task passes only with a stored checkpoint, and if `mayPark`. */
export function conclude({ state, writer }: Task, showsName: boolean, mayPark: boolean): void {
  const manifest = writer.manifest()
  const { status, reason, message, delivery, task_name: name } = manifest
  const causes = [message, ...furtherProblem(manifest)].filter(Boolean)
  const line = `Longhaul${showsName ? ` ${name}` : ''}: ${statusLabel(status, reason)}. ${causes.join(' ')}`
  const text = defuseCommands(oneLine(line, 2500))
  if (isParkedSafely(state) && delivery?.state !== 'failed') {
    const next =
      status === 'suspended'
        ? ', and a later run goes on with it'
        : reason === PLAN
          ? ' until it is approved: by `approve` after the trigger phrase in a comment, or with `longhaul resume` and `longhaul approve` on its checkpoint'
          : ' until it gets an answer, by a comment or `longhaul resume`, or another prompt'
    const report = mayPark ? core.warning : core.setFailed
    report(`${text} It is parked${next}.`)
  } else if (!hasPassed(manifest)) core.setFailed(text)
}

/** Warns of what a green step would otherwise hide. */
export async function warnOfCaveats(task: Task): Promise<void> {
  const manifest = task.writer.manifest()
  const { status, changes, attempts, supervisor, project_dir: directory } = manifest
  const mayBeUntracked = !changes && attempts.length > 0 && task.state.work.baseline !== undefined
  if (mayBeUntracked && (await hasWorkChanged(task).catch(() => false))) {
    task.warn(
      `Files changed, but ${directory} is not a git work tree, so there is no patch. Check the repository out there, or set \`working-directory\`.`,
    )
  }
  if (status === 'completed' && supervisor?.reviewed === false) {
    const why = supervisor.verdicts.at(-1)?.reason ?? 'the supervisor gave no verdict'
    task.warn(`The task was not reviewed: ${sentence(why)}`)
  }
  if (structuredJson(manifest).length > STRUCTURED_OUTPUT_LENGTH) {
    task.warn('The structured output is too large for a step output. Read it from manifest.json.')
  }
}

import { differences, readablePath } from '../git/trees.js'
import { usesOriginalChecks } from '../options/settings.js'
import type { Task } from '../record/task.js'
import { agentOutcome } from '../task/ending-view.js'
import { hasCommittableWork } from '../work/own-work.js'
import { findCheckChanges } from './original-checks/changes.js'
import { describeChecks } from './original-checks/original-checks.js'
import { sensitiveAmong } from './sensitive-files.js'
import { type Subject, withSubject } from './subject.js'

const LISTED_FILES = 200

/** Notes what the subject changes. That takes no run, so it is known of unfinished work too. */
export async function survey(task: Task, subject: Subject): Promise<void> {
  const { scratch, tree, original, mergeBase } = subject
  const paths = (await differences(scratch, original, tree)).map(readablePath).map(task.sanitize)
  const isJudged = usesOriginalChecks(task.spec.settings)
  task.apply({
    kind: 'surveyed',
    survey: {
      tree,
      merge_base: mergeBase,
      sensitive_files: sensitiveAmong(paths).slice(0, LISTED_FILES),
    },
    testCheck: isJudged ? describeChecks(task, await findCheckChanges(task, subject)) : undefined,
  })
}

/** For a task that has ended, however that came about. */
export async function surveyAtEnd(task: Task): Promise<void> {
  const { work, verdict } = task.state
  const isUntouched =
    work.final?.tree === work.baseline?.tree &&
    work.workspace?.destination?.continuesFrom === undefined
  const isJudged = verdict.survey && agentOutcome(task.state.agent)?.status === 'completed'
  if (!hasCommittableWork(work) || isJudged || (isUntouched && !verdict.survey)) return
  await withSubject(task, async (subject) => {
    if (subject.tree !== verdict.survey?.tree) await survey(task, subject)
  })
}

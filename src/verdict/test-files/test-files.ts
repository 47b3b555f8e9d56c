import type { Task } from '../../record/task.js'
import { withTimeLimit } from '../../system/clock.js'
import { errorMessage } from '../../system/errors.js'
import { type TestCheck, testFindings, type TestRun } from '../../task/test-check.js'
import { causeOf } from '../../task/text.js'
import { type Experiment, planTestRuns } from './plan.js'
import { type CopyResult, verifyInCopy } from './verify-copy.js'
import { removeWorkCopy } from './work-copy.js'

const unknown = (why: string, excerpt = ''): TestRun => ({ result: 'unknown', why, excerpt })

/** With `test-files`, runs `verify` twice more and notes the result. It never changes the outcome. */
export async function checkTestFiles(task: Task, cancel: AbortSignal): Promise<void> {
  const { spec, writer, sanitize } = task
  if (!spec.settings.testFiles?.length || spec.settings.verify === undefined) return
  // The result is saved after each run, so that it is true even if the monitor is killed.
  const cutOff = unknown('Longhaul was stopped before the run ended.')
  let check: TestCheck = {
    originals_changed: 0,
    files: [],
    original_tests: cutOff,
    new_tests: cutOff,
  }
  const note = (news: Partial<TestCheck>): void => {
    check = { ...check, ...news }
    task.apply({ kind: 'tests-checked', testCheck: check })
  }
  note({})

  await withTimeLimit(task.state.agent.deadlineAtMs - Date.now(), cancel, async (signal) => {
    const notMade = (error: unknown): TestRun => {
      if (cancel.aborted) return unknown('the job was cancelled.')
      if (signal.aborted) return unknown('the `deadline` has passed.')
      return unknown(causeOf(sanitize(errorMessage(error)), 500))
    }
    try {
      const { work, runs, ...changes } = await planTestRuns(task)
      note(changes)
      const results = new Map<string, CopyResult>()
      const verify = async (tree: string): Promise<CopyResult> => {
        const result =
          results.get(tree) ??
          (await verifyInCopy(task, work, tree, signal).finally(() => removeWorkCopy(task)))
        results.set(tree, result)
        return result
      }
      for (const key of ['original_tests', 'new_tests'] as const) {
        const run = runs[key]
        if ('tree' in run) writer.say(`test-files: running ${run.title}, in a copy`)
        note({ [key]: 'tree' in run ? await conduct(run, verify).catch(notMade) : run })
      }
    } catch (error) {
      note({ original_tests: notMade(error), new_tests: notMade(error) })
    }
  })
  for (const finding of testFindings(check)) writer.say(`test-files: ${finding}`)
}

/** A copy can fail or pass for reasons of its own, so a result counts only if its controls end the other way. */
async function conduct(
  { tree, mustPass, mustFail }: Experiment,
  verify: (tree: string) => Promise<CopyResult>,
): Promise<TestRun> {
  const { passed, excerpt } = await verify(tree)
  for (const { tree: controlTree, otherwise } of passed ? mustFail : mustPass) {
    const control = await verify(controlTree)
    if (control.passed === passed) return unknown(otherwise, control.excerpt)
  }
  return { result: passed ? 'passed' : 'failed', why: null, excerpt }
}

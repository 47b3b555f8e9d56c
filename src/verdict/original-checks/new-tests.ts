import { extname } from 'node:path'
import { gitLine } from '../../git/git.js'
import { withEntries, withoutChanges } from '../../git/trees.js'
import type { Task } from '../../record/task.js'
import { argv } from '../../system/argv.js'
import { errorMessage } from '../../system/errors.js'
import type { TestRun } from '../../task/test-check.js'
import { causeOf } from '../../task/text.js'
import { verifyClean } from '../clean-checkout/run.js'
import type { Subject } from '../subject.js'
import type { CheckChanges } from './changes.js'
import { notNeeded, toTestRun, unknownResult } from './original-checks.js'

// With `test-files`: do the new tests fail without the change? The answer is only reported.

/** No programming language parses this text. */
const BROKEN_FILE = Buffer.from(')( Longhaul broke this copy, to see whether it is read.\n')

const CODE_UNREAD =
  '`verify` passes even with the changed code broken. Either no test uses that code, or it is loaded from elsewhere, as from an editable install or an earlier build.'

export async function checkNewTests(
  task: Task,
  subject: Subject,
  found: CheckChanges,
  signal: AbortSignal,
): Promise<void> {
  const note = (result: TestRun): void => {
    const { survey, testCheck } = task.state.verdict
    if (survey && testCheck)
      task.apply({ kind: 'surveyed', survey, testCheck: { ...testCheck, new_tests: result } })
  }
  note(unknownResult('Longhaul was stopped before the run ended.'))
  note(
    await runNewTests(task, subject, found, signal).catch((error: unknown) =>
      unknownResult(
        signal.aborted
          ? 'the job was cancelled, or its `deadline` has passed.'
          : causeOf(task.sanitize(errorMessage(error)), 500),
      ),
    ),
  )
}

async function runNewTests(
  task: Task,
  subject: Subject,
  { changes, code }: CheckChanges,
  signal: AbortSignal,
): Promise<TestRun> {
  const { scratch, files } = subject
  if (!changes.some(({ file }) => file.change === 'added' || file.change === 'modified'))
    return notNeeded('none was added or modified.')
  if (code.length === 0) return notNeeded('only test files changed.')
  task.say('running the new tests on the original code')
  const tree = await withoutChanges(scratch, files, code)
  const run = await verifyClean(task, subject, tree, signal)
  if (run.exitCode === undefined) return unknownResult('`verify` ran past `verify-timeout`.')
  if (run.exitCode !== 0) return toTestRun(run)

  // A pass counts only if the code is read at all. A broken package.json would fail the run in any case.
  const languages = new Set(changes.map(({ file }) => extname(file.path)))
  const sources = code.filter(({ path }) => languages.has(extname(path)))
  const id = await gitLine(scratch, argv`hash-object -w --stdin`, { input: BROKEN_FILE })
  const broken = (sources.length > 0 ? sources : code).map(({ path }) => ({
    path,
    mode: '100755',
    id,
  }))
  const control = await verifyClean(task, subject, await withEntries(scratch, tree, broken), signal)
  return control.exitCode === 0 ? unknownResult(CODE_UNREAD) : toTestRun(run)
}

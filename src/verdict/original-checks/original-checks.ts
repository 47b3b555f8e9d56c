import { basename, extname } from 'node:path'
import { tryGit } from '../../git/git.js'
import { withEntries } from '../../git/trees.js'
import { namesTests } from '../../options/settings.js'
import type { Task } from '../../record/task.js'
import { NOT_ASKED, type TestCheck, type TestRun } from '../../task/test-check.js'
import { listed, LISTED_PATHS } from '../../task/text.js'
import type { CleanRun } from '../../task/verdict-state.js'
import type { DeliveryCheck } from '../checks/check.js'
import { asDecided } from '../clean-checkout/deciding-run.js'
import { verifyClean } from '../clean-checkout/run.js'
import { filesFor, type Subject } from '../subject.js'
import { type CheckChange, type CheckChanges, findCheckChanges } from './changes.js'
import { checkNewTests } from './new-tests.js'

// The checks as they were before the change judge the new code.

const LISTED_FILES = 200

export const notNeeded = (why: string): TestRun => ({ result: 'not-needed', why, excerpt: '' })
export const unknownResult = (why: string): TestRun => ({ result: 'unknown', why, excerpt: '' })
export const toTestRun = ({ exitCode, excerpt }: CleanRun): TestRun => ({
  result: exitCode === 0 ? 'passed' : 'failed',
  why: null,
  excerpt,
})

/** The changed checks as the reports show them, before anything has run. Undefined if there is nothing to say. */
export function describeChecks(task: Task, { changes }: CheckChanges): TestCheck | undefined {
  const isAsked = namesTests(task.spec.settings)
  if (changes.length === 0 && !isAsked) return undefined
  const notYet = unknownResult('`verify` has not passed on a clean checkout.')
  return {
    originals_changed: changes.filter(({ file }) => file.change !== 'added').length,
    files: changes
      .slice(0, LISTED_FILES)
      .map((change) => ({ ...change.file, explanation: explanationOf(task, change) })),
    original_tests: notYet,
    new_tests: isAsked ? notYet : notNeeded(NOT_ASKED),
  }
}

const explanationOf = ({ state }: Task, { file, version }: CheckChange): string | undefined =>
  state.verdict.explanations?.find(
    (one) => one.path === file.path && (one.version ?? version) === version,
  )?.reason

export const originalChecks: DeliveryCheck = async (given, task, { signal }) => {
  const { survey, testCheck } = task.state.verdict
  if (!survey || !testCheck) return []
  const subject = await asDecided(task, given)
  const found = await findCheckChanges(task, subject)
  const { changes } = found
  const runWithout = async (undone: readonly CheckChange[]): Promise<CleanRun> =>
    verifyClean(
      task,
      subject,
      await withEntries(
        subject.scratch,
        subject.files,
        undone.flatMap(({ undo }) => undo),
      ),
      signal,
    )
  const apartFromNewTests = (some: readonly CheckChange[]): CheckChange[] =>
    some.filter(({ isNewTest }) => !isNewTest)

  const judged = found.hadTests ? changes : apartFromNewTests(changes)
  if (judged.length > 0) task.say('running the original checks on the new code')
  let run = judged.length > 0 ? await runWithout(judged) : undefined
  // New code lowers the coverage until its tests are there too.
  if (
    run?.exitCode &&
    /coverage/i.test(run.excerpt) &&
    /threshold|not (?:met|reached)|fail.under/i.test(run.excerpt)
  )
    run = await runWithout(apartFromNewTests(judged))
  if (run?.exitCode && (await selectsNewTestsOnly(task, subject, run, signal))) run = undefined
  const result = run
    ? toTestRun(run)
    : notNeeded(changes.length > 0 ? '`verify` runs none of them.' : 'no test file changed.')
  task.apply({ kind: 'surveyed', survey, testCheck: { ...testCheck, original_tests: result } })

  const explained = judged.filter((change) => explanationOf(task, change) !== undefined)
  const open = await notServing(
    subject,
    judged.filter((change) => !explained.includes(change)),
    explained,
  )
  if (run?.exitCode !== 0 && explained.length > 0) run = await runWithout(open)
  task.apply({
    kind: 'explained',
    explanations: explained.map((change) => ({
      path: change.file.path,
      reason: explanationOf(task, change) ?? '',
      version: change.version,
    })),
  })
  if (!run || run.exitCode === 0) {
    if (namesTests(task.spec.settings)) await checkNewTests(task, subject, found, signal)
    return []
  }

  const originals = apartFromNewTests(open)
  const questioned = (originals.length > 0 ? originals : open.length > 0 ? open : judged).map(
    ({ file }) => file,
  )
  task.apply({ kind: 'checks-questioned', paths: changes.map(({ file }) => file.path) })
  const names = listed(
    questioned.map(({ path, change }) => `${path} (${change})`),
    2 * LISTED_PATHS,
  )
  return [
    {
      fact: `The original checks fail on the new code, and \`verify\` passes only with the changes to ${names}.`,
      output: run.excerpt,
      remedy:
        'Put those checks back as they were, and make the code pass them. Only if the task or a maintainer calls for such a change, keep it and call mcp__longhaul__explain_check_change for each file. Your reason is shown to the reviewers.',
      reason: 'checks-changed',
      isBlocking: true,
      isPerTree: true,
    },
  ]
}

/** An explained check may need new helpers and fixtures. Any other new test could be what makes the rest pass. */
async function notServing(
  { scratch }: Subject,
  others: readonly CheckChange[],
  explained: readonly CheckChange[],
): Promise<CheckChange[]> {
  const texts = await Promise.all(
    explained.map(async ({ version }) =>
      String((await tryGit(scratch, ['cat-file', 'blob', version])).stdout),
    ),
  )
  const serves = ({ file: { path } }: CheckChange): boolean =>
    texts.length > 0 &&
    (!/\.(?:[cm]?[jt]sx?|py|rb|go|rs|php|java|kt|cs|sh|t)$/.test(path) ||
      texts.some((text) => text.includes(basename(path, extname(path)))))
  return others.filter((change) => !change.isNewTest || !serves(change))
}

/** How test runners say that they were asked for a test that does not exist. */
const NO_SUCH_TEST =
  /no tests? (?:ran|found|collected|to run|files found)|\d+ deselected in|ERROR: (?:file or directory )?not found|_FailedTest|Cannot detect source|Could not find '/i

/** Whether `verify` picks tests that only the change has. The run before the change keeps the new code from feigning that. */
async function selectsNewTestsOnly(
  task: Task,
  subject: Subject,
  { excerpt }: CleanRun,
  signal: AbortSignal,
): Promise<boolean> {
  if (!NO_SUCH_TEST.test(excerpt)) return false
  return NO_SUCH_TEST.test(
    (await verifyClean(task, subject, await filesFor(subject, subject.original), signal)).excerpt,
  )
}

// Which test files the agent changed, and the git trees on which `verify` is to run for `test-files`.
import { extname, relative } from 'node:path'
import { gitLine } from '../../git/git.js'
import { inStore, type Snapshots } from '../../git/snapshot-store.js'
import * as trees from '../../git/trees.js'
import type { Task } from '../../record/task.js'
import { argv } from '../../system/argv.js'
import type { TestCheck, TestFile, TestRun } from '../../task/test-check.js'
import { writeChanges } from '../../work/changes.js'
import { snapshotsOf } from '../../work/workspace-task.js'
import type { FinishedWork } from './verify-copy.js'

const LISTED_FILES = 200

/** No programming language parses this text. */
const BROKEN_FILE = Buffer.from(')( Longhaul broke this copy, to see whether it is read.\n')

interface Control {
  readonly tree: string
  /** Why nothing can be claimed if this run ends as the experiment did. */
  readonly otherwise: string
}

export interface Experiment {
  readonly title: string
  readonly tree: string
  /** The runs that confirm a failure, and those that confirm a pass. */
  readonly mustPass: readonly Control[]
  readonly mustFail: readonly Control[]
}

interface TestPlan extends Pick<TestCheck, 'files' | 'originals_changed'> {
  readonly work: FinishedWork
  readonly runs: Record<'original_tests' | 'new_tests', Experiment | TestRun>
}

const COPY_FAILS =
  '`verify` fails in a copy of the work tree even with nothing put back. It may need a path outside the repository.'
const FAILED_BEFORE = '`verify` fails without the added test files, as it did before the change.'
const TESTS_UNREAD =
  '`verify` passes in a copy even with those test files broken, so it does not run them there.'
const CODE_UNREAD =
  '`verify` passes in a copy even with the changed code broken. Either no test uses that code, or it is loaded from elsewhere, as from an editable install or an earlier build.'

const notNeeded = (why: string): TestRun => ({ result: 'not-needed', why, excerpt: '' })

/** Rejects where the tests cannot be told from the rest. */
export async function planTestRuns(task: Task): Promise<TestPlan> {
  // This settles what is delivered, so that not even a `verify` that leaves its copy can add to it.
  await writeChanges(task)
  const { root, tree: baseline } = task.state.work.baseline ?? {}
  const tree = task.state.work.final?.tree
  if (root === undefined || baseline === undefined || tree === undefined) {
    throw new Error('the working directory is in no git repository')
  }
  const snapshots = snapshotsOf(task, root)
  const [before, after, changes] = await Promise.all([
    trees.pathsIn(snapshots, baseline, inStore(snapshots)),
    trees.pathsIn(snapshots, tree, inStore(snapshots)),
    trees.differences(snapshots, baseline, tree),
  ])
  const allTests = await findTests(task, root, [...new Set([...before, ...after])])
  const tests = changes.filter((change) => allTests.has(trees.readablePath(change)))
  const code = changes.filter((change) => !allTests.has(trees.readablePath(change)))
  const originals = tests.filter((change) => !trees.isAbsent(change.before))
  const files = describeChanges(tests, task.sanitize)
  const undone = (some: trees.Difference[]): Promise<string> =>
    trees.withoutChanges(snapshots, tree, some)
  const asLeft = { tree, otherwise: COPY_FAILS }

  async function originalTests(): Promise<Experiment | TestRun> {
    if (tests.length === 0) return notNeeded('no test file changed.')
    if (!before.some((path) => allTests.has(path))) return notNeeded('there were none.')
    const run = { title: 'the original tests on the new code', tree: await undone(tests) }
    if (originals.length > 0) {
      const broken = await withBroken(snapshots, run.tree, originals)
      return { ...run, mustPass: [asLeft], mustFail: [{ tree: broken, otherwise: TESTS_UNREAD }] }
    }
    // An added file can switch other tests off. But `verify` may also name it, and fail for its lack.
    const asFound = { tree: await undone(changes), otherwise: FAILED_BEFORE }
    return { ...run, mustPass: [asLeft, asFound], mustFail: [] }
  }

  async function newTests(): Promise<Experiment | TestRun> {
    if (!files.some(({ change }) => change === 'added' || change === 'modified')) {
      return notNeeded('none was added or modified.')
    }
    if (code.length === 0) return notNeeded('only test files changed.')
    const run = { title: 'the new tests on the original code', tree: await undone(code) }
    // A broken package.json would fail the run even if the code were loaded from elsewhere.
    const languages = new Set(tests.map(({ path }) => extname(path)))
    const sources = code.filter(({ path }) => languages.has(extname(path)))
    const broken = await withBroken(snapshots, run.tree, sources.length > 0 ? sources : code)
    return { ...run, mustPass: [asLeft], mustFail: [{ tree: broken, otherwise: CODE_UNREAD }] }
  }

  return {
    work: { root, tree, paths: new Set(after) },
    originals_changed: originals.length,
    files: files.slice(0, LISTED_FILES),
    runs: { original_tests: await originalTests(), new_tests: await newTests() },
  }
}

async function findTests(task: Task, root: string, paths: string[]): Promise<ReadonlySet<string>> {
  const { selectTests } = await import('./globs.js')
  const { settings, projectDir } = task.spec
  const roots = [root, task.state.work.workspace?.checkout.root ?? root]
  const directory = relative(root, projectDir)
  const { tests, unmatched } = selectTests(settings.testFiles ?? [], paths, directory, roots)
  for (const glob of unmatched) {
    task.warn(
      `\`${glob}\` in \`test-files\` matches no file, ignored ones aside. Write it from the working directory, like \`tests/\` or \`**/*.test.js\`.`,
    )
  }
  if (tests.size === 0) throw new Error('`test-files` matches no file')
  return tests
}

/** The original files first. One that was moved and not edited counts as renamed. */
function describeChanges(tests: trees.Difference[], sanitize: Task['sanitize']): TestFile[] {
  const nameOf = (change: trees.Difference): string => sanitize(trees.readablePath(change))
  const added = tests.filter(({ before }) => trees.isAbsent(before))
  const originals = tests
    .filter(({ before }) => !trees.isAbsent(before))
    .map((change): TestFile => {
      const path = nameOf(change)
      if (!trees.isAbsent(change.after)) return { path, change: 'modified' }
      const at = added.findIndex(({ after }) => after.id === change.before.id)
      const [moved] = at < 0 ? [] : added.splice(at, 1)
      return moved
        ? { path, change: 'renamed', renamed_to: nameOf(moved) }
        : { path, change: 'deleted' }
    })
  return [
    ...originals,
    ...added.map((change) => ({ path: nameOf(change), change: 'added' as const })),
  ]
}

async function withBroken(
  snapshots: Snapshots,
  tree: string,
  files: trees.Difference[],
): Promise<string> {
  const options = { ...inStore(snapshots), input: BROKEN_FILE }
  const id = await gitLine(snapshots, argv`hash-object -w --stdin`, options)
  return trees.withEntries(
    snapshots,
    tree,
    files.map(({ path }) => ({ path, mode: '100755', id })),
  )
}

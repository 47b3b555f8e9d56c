import { basename, relative } from 'node:path'
import { git, gitLine, tryGit } from '../../git/git.js'
import type { Snapshots } from '../../git/snapshot-store.js'
import {
  type Difference,
  differences,
  type Entry,
  isAbsent,
  isSubmodule,
  pathsIn,
  readablePath,
} from '../../git/trees.js'
import type { Task } from '../../record/task.js'
import { argv } from '../../system/argv.js'
import { Memo } from '../../system/memo.js'
import type { TestFile } from '../../task/test-check.js'
import { type Subject, textOf } from '../subject.js'
import type { TestSelection } from './globs.js'
import { isConfiguration, isTestByName } from './names.js'
import { restorerOf } from './parts.js'
import { followScripts, type Scripts } from './scripts.js'

// Which of the checks that judge the work the work itself has changed.

export interface CheckChange {
  /** As people are shown it. */
  readonly file: TestFile
  /** Identifies the file's content now. */
  readonly version: string
  /** What takes the change back. */
  readonly undo: readonly (Entry & { readonly path: string })[]
  /** A new test, which only adds to the checks unless it switches others off. */
  readonly isNewTest: boolean
}

export interface CheckChanges {
  readonly changes: readonly CheckChange[]
  readonly hadTests: boolean
  /** The changes to all other files. */
  readonly code: readonly Difference[]
}

export async function findCheckChanges(task: Task, subject: Subject): Promise<CheckChanges> {
  const { scratch, original, tree, root } = subject
  const { settings, projectDir } = task.spec
  const [before, after, all] = await Promise.all([
    pathsIn(scratch, original),
    pathsIn(scratch, tree),
    differences(scratch, original, tree),
  ])
  const paths = new Set([...before, ...after])
  const texts = new Memo<string>()
  const read = (name: string): Promise<string> =>
    texts.get(name, async () => String((await tryGit(scratch, ['cat-file', 'blob', name])).stdout))
  const follow = (...versions: string[]): Promise<Scripts> =>
    followScripts(settings.verify ?? '', relative(root, projectDir), paths, (path) =>
      Promise.all(versions.map((version) => read(`${version}:${path}`))),
    )
  const [scripts, { words: named }] = [await follow(original, tree), await follow(original)]
  const { isTest, isExcluded } = await testsOf(task, root, [...paths])

  const earlier = new Set(before)
  const ofPrevious = (
    subject.previous ? await differences(scratch, subject.previous, tree) : []
  ).filter(
    (change) =>
      !isAbsent(change.before) &&
      !earlier.has(readablePath(change)) &&
      isTest(readablePath(change)),
  )
  const judged = new Map([...all, ...ofPrevious].map((change) => [change.path, change]))
  const changes: CheckChange[] = []
  const code: Difference[] = []
  for (const change of [...judged.values()].filter(
    ({ before: old, after: now }) => !isSubmodule(old) && !isSubmodule(now),
  )) {
    const path = readablePath(change)
    const isWhole = isTest(path) || isConfiguration(path) || scripts.files.has(path)
    const restored = isExcluded(path)
      ? undefined
      : isWhole
        ? change.before
        : await restoredPart(scratch, change, scripts.words)
    if (!restored || !isWhole) code.push(change)
    if (!restored) continue
    const isNew = isAbsent(change.before)
    // The original checks cannot run without a new file that they name.
    const isNeeded = isNew && named.has(basename(path))
    changes.push({
      file: {
        path: task.sanitize(path),
        change: isNew ? 'added' : isAbsent(change.after) ? 'deleted' : 'modified',
      },
      version: change.after.id,
      undo: isNeeded ? [] : [{ path: change.path, ...restored }],
      isNewTest: isNew && !isConfiguration(path) && isTest(path),
    })
  }
  return {
    changes: withRenames(changes, await renamesIn(subject, changes)),
    hadTests: before.some(isTest) || ofPrevious.length > 0,
    code,
  }
}

async function restoredPart(
  scratch: Snapshots,
  change: Difference,
  words: ReadonlySet<string>,
): Promise<Entry | undefined> {
  const restore = restorerOf(change.path)
  const text = restore?.(
    await textOf(scratch, change.before),
    await textOf(scratch, change.after),
    words,
  )
  if (text === undefined) return undefined
  if (text === '') return change.before
  const id = await gitLine(scratch, argv`hash-object -w --stdin`, { input: Buffer.from(text) })
  return { mode: (isAbsent(change.after) ? change.before : change.after).mode, id }
}

/** The tests by `test-files`, or else by their usual names. */
async function testsOf(
  task: Task,
  root: string,
  paths: readonly string[],
): Promise<Record<'isTest' | 'isExcluded', (path: string) => boolean>> {
  const { settings, projectDir } = task.spec
  const { testFiles = [] } = settings
  if (testFiles.length === 0) return { isTest: isTestByName, isExcluded: () => false }
  const { selectTests } = await import('./globs.js')
  const roots = [root, task.state.work.workspace?.checkout.root ?? root]
  const select = (globs: readonly string[]): TestSelection =>
    selectTests(globs, paths, relative(root, projectDir), roots)
  const { tests, unmatched } = select(testFiles)
  for (const glob of unmatched) {
    task.warn(
      `\`${glob}\` in \`test-files\` matches no file, ignored ones aside. Write it from the working directory, like \`tests/\` or \`**/*.test.js\`.`,
    )
  }
  const excluded = select(
    testFiles.flatMap((glob) => (glob.startsWith('!') ? glob.slice(1) : [])),
  ).tests
  return {
    isTest: (path) => (tests.size > 0 ? tests.has(path) : isTestByName(path)),
    isExcluded: (path) => excluded.has(path) && !tests.has(path),
  }
}

/** The new path of each file that git takes for renamed. */
async function renamesIn(
  { scratch, original, tree }: Subject,
  changes: readonly CheckChange[],
): Promise<Map<string, string>> {
  if (!changes.some(({ file }) => file.change === 'deleted')) return new Map()
  const list = await git(
    scratch,
    argv`diff-tree -r -z --name-status --find-renames=30% --diff-filter=R ${original} ${tree}`,
  )
  return new Map(
    [...String(list).matchAll(/R\d+\0([^\0]+)\0([^\0]+)\0/g)].map(([, from = '', to = '']) => [
      from,
      to,
    ]),
  )
}

/** The original files first. */
function withRenames(
  changes: readonly CheckChange[],
  renames: ReadonlyMap<string, string>,
): CheckChange[] {
  const added = changes.filter(({ file }) => file.change === 'added')
  const originals = changes
    .filter(({ file }) => file.change !== 'added')
    .map((old): CheckChange => {
      const at =
        old.file.change === 'deleted'
          ? added.findIndex(
              ({ version, file }) =>
                version === old.undo[0]?.id || file.path === renames.get(old.file.path),
            )
          : -1
      const [moved] = at < 0 ? [] : added.splice(at, 1)
      if (!moved) return old
      return {
        ...old,
        file: { ...old.file, change: 'renamed', renamed_to: moved.file.path },
        version: moved.version,
        undo: [...old.undo, ...moved.undo],
      }
    })
  return [...originals, ...added]
}

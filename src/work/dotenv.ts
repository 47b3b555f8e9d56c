import { basename, join } from 'node:path'
import { tryGit } from '../git/git.js'
import { repositoryAround } from '../git/repo-state.js'
import { argv } from '../system/argv.js'
import { readLeniently } from '../system/text-file.js'
import type { WorkspaceTask } from './workspace-task.js'

const NAMES = ['**/.env', '**/.env.*', '**/*.env', '**/.envrc', '**/.dev.vars'].map(
  (glob) => `:(glob)${glob}`,
)
const SAMPLE = /\.(?:example|sample|template|dist)(?:\.|$)/i
/** Packages bring samples of their own, and walking them would take longer than all else. */
const SKIPPED = ['node_modules', 'site-packages', '.pnpm-store'].flatMap((folder) => [
  '--exclude',
  folder,
])

/** Has the task take the values in dotenv files that git does not track as it takes the job's variables. */
export async function learnDotenvFiles(task: WorkspaceTask): Promise<void> {
  const { projectDir } = task.spec
  const { workspace } = task.state.work
  // An agent in a work tree of its own can read the checkout too.
  const roots = new Set(
    [repositoryAround(projectDir), workspace?.checkout.root].filter((root) => root !== undefined),
  )
  const paths: string[] = roots.size > 0 ? [] : [join(projectDir, '.env')]
  for (const cwd of roots) {
    const { stdout } = await tryGit(
      { cwd, spawner: task.sandbox },
      argv`ls-files -z --others ${SKIPPED} -- ${NAMES}`,
    )
    paths.push(
      ...String(stdout)
        .split('\0')
        .filter((path) => path !== '' && !SAMPLE.test(basename(path)))
        .map((path) => join(cwd, path)),
    )
  }
  const texts = paths.flatMap((path) => readLeniently(path) ?? [])
  if (texts.length === 0) return
  const { parse } = await import('dotenv')
  // dotenv ends an unquoted value at any #, and a shell only at one after a space.
  const asShell = (text: string): [string, string][] =>
    Object.entries(parse(text.replace(/(?<=\S)#/g, '\0'))).map(([name, value]) => [
      name,
      value.replaceAll('\0', '#'),
    ])
  task.learnVariables(texts.flatMap((text) => [...Object.entries(parse(text)), ...asShell(text)]))
}

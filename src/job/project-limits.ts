import { isAbsolute, join, relative, resolve } from 'node:path'
import { sandboxLimits } from '../claude/sandbox-settings.js'
import { PROJECT_SETTINGS, settingsTexts } from '../claude/settings-files.js'
import { git, gitLine } from '../git/git.js'
import { repositoryAround } from '../git/repo-state.js'
import type { TaskSpec } from '../options/task-spec.js'
import { homeOf } from '../sandbox/hidden-paths.js'
import { PROJECT_FILES, projectRegistries } from '../sandbox/hosts/registries.js'
import { createSandbox } from '../sandbox/sandbox.js'
import { argv } from '../system/argv.js'
import type { Environment } from '../system/environment.js'
import { newTag } from '../system/stop-processes.js'
import { readLeniently, tidy } from '../system/text-file.js'
import type { Namespaces } from '../task/machine-state.js'
import type { Workspace } from '../task/workspace.js'

// What a project's own files say about its isolation. They are read before the agent runs, and on a
// pull request from the base branch, so that the code under test cannot widen its own limits.

const MANAGED_SETTINGS = '/etc/claude-code/managed-settings.json'

export async function readProjectLimits(
  spec: TaskSpec,
  workspace: Workspace | undefined,
  environment: Environment,
): Promise<Pick<Namespaces, 'projectHosts' | 'agentLimits'>> {
  const { projectDir, settings } = spec
  const root = workspace?.checkout.root ?? repositoryAround(projectDir) ?? projectDir
  const folder = relative(workspace?.own?.path ?? root, projectDir)
  const names = [...PROJECT_FILES, ...Object.values(PROJECT_SETTINGS)]
  const paths = [
    ...new Set(['', folder].flatMap((start) => names.map((name) => join(start, name)))),
  ]
  const commit =
    workspace?.configFrom ??
    (workspace?.start === workspace?.checkout.head ? undefined : workspace?.start)
  const committed =
    workspace &&
    commit !== undefined &&
    (await readCommitted(workspace, commit, paths, environment))
  const read = (path: string): string | undefined =>
    committed && paths.includes(path) ? committed.get(path) : readLeniently(resolve(root, path))
  const texts = settingsTexts(settings.claudeArgs ?? [], environment, (path) =>
    read(isAbsolute(path) ? path : join(folder, path)),
  )
  return {
    projectHosts: [
      ...new Set(
        [...new Set(['', folder])].flatMap((start) =>
          projectRegistries((file) => read(join(start, file))),
        ),
      ),
    ],
    agentLimits: sandboxLimits(
      [...texts, readLeniently(MANAGED_SETTINGS)],
      projectDir,
      homeOf(environment),
    ),
  }
}

async function readCommitted(
  { fetched }: Workspace,
  commit: string,
  paths: readonly string[],
  environment: Environment,
): Promise<Map<string, string>> {
  const place = { cwd: fetched, spawner: createSandbox(environment, newTag()) }
  const variables = { GIT_DIR: fetched }
  const present = String(
    await git(place, argv`ls-tree -z --name-only ${commit} -- ${paths}`, { variables }),
  )
    .split('\0')
    .slice(0, -1)
  const read = async (path: string): Promise<[string, string]> => [
    path,
    tidy(await gitLine(place, ['show', `${commit}:${path}`], { variables })),
  ]
  return new Map(await Promise.all(present.map(read)))
}

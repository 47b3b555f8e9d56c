// What the repository's own CI runs to install and to check it.
import { basename, join } from 'node:path'
import type { Document, YAMLMap } from 'yaml'
import { BadInput } from '../../options/settings.js'
import { namesIn } from '../../system/files.js'
import {
  hasExpression,
  type JobStep,
  readWorkflow,
  stepsOf,
  textOf,
  WORKFLOWS,
} from './workflow-file.js'

const INSTALLS =
  /^(?:npm (?:ci|install)|(?:pnpm|yarn|bun|poetry|pipenv|bundle) install|yarn$|uv sync|go mod download|cargo fetch)(?!.* (?:-g|--global)\b)/
const TESTS = /\b(?:test|pytest|vitest|jest|nextest|tox|rspec|make check)\b/
const CHECKS = /\b(?:lint|eslint|ruff|mypy|tsc|type-?check|clippy|vet|build|check)\b/
/** Such a line does something else than to check the code, or works only on a runner. */
const UNFIT =
  /\b(?:sudo|docker|deploy|publish|release|upload|install|echo|export|cd|git|curl|if|then|fi|for|done)\b|[$\\<>]/

export interface CiCommands {
  readonly name: string
  readonly setup: string | undefined
  readonly verify: string
  readonly programs: readonly string[]
}

/** None for a step that runs in another folder, or whose lines depend on each other. */
function linesOf(document: Document, { job, step }: JobStep): string[] {
  const script = textOf(document, step.get('run', true))
  const isElsewhere =
    step.has('working-directory') || job.hasIn(['defaults', 'run', 'working-directory'])
  if (
    isElsewhere ||
    step.has('if') ||
    hasExpression(script) ||
    /\\$|^\s*(?:cd|if|for)\b/m.test(script)
  )
    return []
  return script
    .split(/\n|&&/)
    .map((line) => line.trim())
    .filter((line) => /^[\w./]/.test(line))
}

function inWorkflow(path: string): CiCommands | undefined {
  const document = readWorkflow(path)
  if (!/pull_request"|"push"/.test(JSON.stringify(document.get('on') ?? ''))) return undefined
  const isPlain = (job: YAMLMap): boolean =>
    !job.has('services') &&
    !job.has('container') &&
    !/windows|macos/.test(textOf(document, job.get('runs-on', true)))
  const lines = [
    ...new Set(
      stepsOf(document)
        .filter(({ job }) => isPlain(job))
        .flatMap((step) => linesOf(document, step)),
    ),
  ]
  const setup = lines.filter((line) => INSTALLS.test(line))
  const verify = lines.filter(
    (line) => !setup.includes(line) && !UNFIT.test(line) && (TESTS.test(line) || CHECKS.test(line)),
  )
  // pip installs into the runner's own Python, and `init` into a virtual environment.
  if (
    !verify.some((line) => TESTS.test(line)) ||
    (setup.length === 0 && lines.some((line) => /\bpip3? install\b/.test(line)))
  )
    return undefined
  return {
    name: `the commands of ${basename(path)}`,
    setup: setup.join(' && ') || undefined,
    verify: verify.join(' && '),
    programs: verify.flatMap((line) => /^[\w./-]+(?= |$)/.exec(line)?.[0] ?? []),
  }
}

/** From the first workflow that tests pushes or pull requests. */
export function commandsOfCi(root: string): CiCommands | undefined {
  const folder = join(root, WORKFLOWS)
  for (const name of namesIn(folder)
    .filter((one) => /\.ya?ml$/.test(one))
    .sort()) {
    try {
      const found = inWorkflow(join(folder, name))
      if (found) return found
    } catch (error) {
      // GitHub does not run a workflow that cannot be read.
      if (!(error instanceof BadInput)) throw error
    }
  }
  return undefined
}

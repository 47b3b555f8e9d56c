// What the repository's own CI runs to install and to check it.
import { basename, join } from 'node:path'
import type { Document } from 'yaml'
import { BadInput } from '../../options/settings.js'
import { namesIn } from '../../system/files.js'
import type { Toolchain, WorkflowStep } from './toolchains.js'
import {
  hasExpression,
  type JobStep,
  mapAt,
  readWorkflow,
  stepsOf,
  textOf,
  textsOf,
  WORKFLOWS,
} from './workflow-file.js'

export const INSTALLS =
  /^(?:npm (?:ci|install)|(?:pnpm|yarn|bun|poetry|pipenv) install|yarn$|uv sync|go mod download|cargo fetch)(?!.* (?:-g|--global)\b)/
const TESTS = /\b(?:test|pytest|vitest|jest|nextest|tox|rspec|make check)\b/
const CHECKS = /\b(?:\w*lint|ruff|flake8|mypy|tsc|type-?check|clippy|vet|build|\w*check)\b/

/** Such a line does something else than to check the code. */
const OTHER_WORK = /\b(?:sudo|docker|deploy|publish|release|upload|install|echo|export|git|curl)\b/

/** Such a line works only in its own job, or would let `verify` pass over a failure. */
const NOT_PLAIN = /[$<>|;&]/

/** These take an installing step of their own, though their program is the toolchain's. */
const NEEDS_MORE = /^cargo (?!(?:test|check|build|clippy|fmt|doc)\b)|\b(?:playwright|cypress)\b/

/** Every runner has these. */
const EVERYWHERE = /^(?:make|bash|sh|\.\/[\w./-]+)$/

interface Line {
  readonly text: string
  /** It runs in another folder, only at times, or as part of a longer script. */
  readonly isBound: boolean
}

/** A step that may fail is no check. */
function linesOf(document: Document, { job, step }: JobStep): Line[] {
  if (
    [step, job].some((level) => textOf(document, level.get('continue-on-error', true)) === 'true')
  )
    return []
  const script = textOf(document, step.get('run', true))
    .replace(/('[^'\n]*'|"[^"\n]*")|(?<=^|\s)#.*/gm, '$1')
    .replace(/\s*\\\n\s*/g, ' ')
  const isBound =
    step.has('working-directory') ||
    job.hasIn(['defaults', 'run', 'working-directory']) ||
    step.has('if') ||
    /(?:^|&&)\s*(?:cd|if|for|export|source)\b/m.test(script)
  return script
    .split('\n')
    .flatMap((line) => (/['"|;]/.test(line) ? line : line.split('&&')))
    .map((line) => ({ text: line.trim(), isBound }))
    .filter(({ text }) => /^[\w./]/.test(text))
}

/** The steps of the first workflow that tests pushes or pull requests on Linux. */
function findCi(root: string): { name: string; document: Document; steps: JobStep[] } | undefined {
  const folder = join(root, WORKFLOWS)
  for (const name of namesIn(folder).filter((one) => /\.ya?ml$/.test(one))) {
    try {
      const document = readWorkflow(join(folder, name))
      if (!/pull_request"|"push"/.test(JSON.stringify(document.get('on') ?? ''))) continue
      const steps = stepsOf(document).filter(
        ({ job }) => !/windows|macos/.test(textOf(document, job.get('runs-on', true))),
      )
      if (steps.some((step) => linesOf(document, step).some(({ text }) => TESTS.test(text))))
        return { name: basename(name), document, steps }
    } catch (error) {
      // GitHub does not run a workflow that cannot be read.
      if (!(error instanceof BadInput)) throw error
    }
  }
  return undefined
}

const programOf = (command: string): string => command.split(' ', 1).join()

/** The toolchains as the repository's CI uses them. That knows better than a guess, as far as its commands can be taken over. */
export function asInCi(root: string, guessed: readonly Toolchain[]): Toolchain[] {
  const ci = findCi(root)
  if (!ci) return [...guessed]
  const { name, document, steps } = ci
  const provided = guessed.flatMap(({ programs }) => programs)
  const isFit = ({ text, isBound }: Line): boolean =>
    !isBound &&
    !NOT_PLAIN.test(text) &&
    !NEEDS_MORE.test(text) &&
    (provided.includes(programOf(text)) || EVERYWHERE.test(programOf(text)))
  const textsIn = (lines: readonly Line[]): string[] => [...new Set(lines.map(({ text }) => text))]
  const lines = steps.flatMap((step) => linesOf(document, step))
  const checks = lines.filter(
    ({ text }) =>
      !INSTALLS.test(text) && !OTHER_WORK.test(text) && (TESTS.test(text) || CHECKS.test(text)),
  )
  const setup = textsIn(lines.filter((line) => INSTALLS.test(line.text) && isFit(line)))
  const verify = textsIn(checks.filter(isFit))
  const leftOut = textsIn(checks).filter((text) => !verify.includes(text))

  /** Takes the version that CI gives the same action. */
  function withVersion(step: WorkflowStep): WorkflowStep {
    const action = step.uses?.split('@', 1).join()
    const theirs = steps.find(({ uses }) => uses.startsWith(`${action ?? ''}@`))?.step
    const version = Object.entries(textsOf(document, mapAt(document, theirs, 'with'))).find(
      ([key, value]) => /^\w+-version$/.test(key) && !hasExpression(value),
    )
    return version ? { ...step, with: Object.fromEntries([version]) } : step
  }
  // A toolchain keeps its guess where CI has nothing in its place.
  const covers = (commands: readonly string[], { programs }: Toolchain): boolean =>
    commands.some(
      (command) => programs.includes(programOf(command)) || EVERYWHERE.test(programOf(command)),
    )
  const tests = verify.filter((text) => TESTS.test(text))
  const toolchains = guessed.map((one) => ({
    ...one,
    steps: one.steps.map(withVersion),
    setup: covers(setup, one) ? undefined : one.setup,
    verify: covers(tests, one) ? undefined : one.verify,
  }))
  const notes = [
    ...leftOut.map(
      (text) =>
        `${name} also runs \`${text}\`, which cannot be taken over as it is. If it is to check the agent's work, install what it needs, and add it to \`verify\` and \`allowed-tools\`.`,
    ),
    ...(steps.some(({ job }) => job.has('services'))
      ? [`${name} starts \`services\`. Copy them, with the variables that point to them.`]
      : []),
  ]
  return [
    ...toolchains,
    {
      name: `the commands of ${name}`,
      steps: [],
      setup: setup.join(' && ') || undefined,
      verify: verify.join(' && ') || undefined,
      programs: verify.map(programOf),
      notes,
    },
  ]
}

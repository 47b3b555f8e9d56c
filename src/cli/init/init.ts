import { mkdirSync, writeFileSync } from 'node:fs'
import { basename, dirname, join, relative, resolve } from 'node:path'
import { quote } from 'shlex'
import { repositoryAround } from '../../git/repo-state.js'
import { BadInput, given } from '../../options/settings.js'
import { matching } from '../../options/values.js'
import { errorCode, errorMessage } from '../../system/errors.js'
import type { Invocation } from '../command-line.js'
import { print, printAside, sanitize } from '../terminal.js'
import { convertWorkflow } from './convert.js'
import { commandObstacles } from './isolation-obstacles.js'
import { newWorkflow } from './new-workflow.js'
import { detectToolchains, inputsFor } from './toolchains.js'
import { WORKFLOWS } from './workflow-file.js'

const PLACEHOLDER = 'OWNER/longhaul@v1'
const readAction = matching(/^[\w.-]+\/[\w./-]+@[\w./-]+$/, 'Write it like owner/longhaul@v1.')

const ALLOW_PULLS = [
  '# Let workflows open pull requests. GitHub has one switch for opening and approving them.',
  'gh api --method PUT repos/{owner}/{repo}/actions/permissions/workflow -F can_approve_pull_request_reviews=true',
]

interface Plan {
  readonly text: string
  readonly name: string
  readonly report: (path: string) => string
}

export function init({ flags, problems }: Invocation): number {
  const action = problems.check('--action', () => readAction(given(flags, 'action') ?? PLACEHOLDER))
  const [source, out] = [given(flags, 'convert'), given(flags, 'out')]
  if (flags.convert !== undefined && source === undefined)
    problems.add('--convert', 'needs a file.')
  problems.throwIfAny()
  const cwd = process.cwd()
  const root = repositoryAround(cwd) ?? cwd
  const uses = action ?? PLACEHOLDER
  const plan = source === undefined ? planNew(root, uses) : planConversion(source, uses, root)
  const isPrinted = out === '-'
  const usual = join(root, WORKFLOWS, plan.name)
  const target = out === undefined || isPrinted ? usual : resolve(cwd, out)
  const path = relative(cwd, target)
  const owner =
    uses === PLACEHOLDER
      ? `\nIn ${path}, replace OWNER with the account that hosts Longhaul. --action sets it for you.\n`
      : ''
  if (isPrinted) print(plan.text)
  else writeNew(target, plan.text)
  const show = isPrinted ? printAside : print
  show(sanitize(`${isPrinted ? '' : `Wrote ${path}.\n`}${owner}${plan.report(path)}`))
  return 0
}

function writeNew(path: string, text: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, text, { flag: 'wx' })
  } catch (error) {
    const why =
      errorCode(error) === 'EEXIST'
        ? 'is there already, and is left as it is'
        : `cannot be written (${errorMessage(error)})`
    throw new BadInput(`${path} ${why}. Name another file with --out, or print it with --out -.`)
  }
}

const section = (title: string, lines: readonly string[]): string =>
  lines.length === 0 ? '' : `\n${title}\n${lines.map((line) => `  ${line}\n`).join('')}`

function planNew(root: string, action: string): Plan {
  const toolchains = detectToolchains(root)
  const inputs = inputsFor(toolchains)
  const names = toolchains.map(({ name }) => name).join(' and ')
  const found = Object.entries(inputs).map(([name, text]) => `${name}: ${text}`)
  const gap = names
    ? 'No tests were found. Set `verify`, or nothing checks the work.'
    : 'No toolchain was found at the top of the repository. Set `setup`, `verify` and `allowed-tools`.'
  return {
    text: newWorkflow(toolchains, action),
    name: 'longhaul.yml',
    report: (path) =>
      section(`Found ${names}:`, found) +
      (inputs.verify ? '' : `\n${gap}\n`) +
      section('To look at:', [
        ...toolchains.flatMap(({ notes = [] }) => notes),
        ...commandObstacles(root, inputs),
      ]) +
      section('What is left to do:', [
        'gh secret set ANTHROPIC_API_KEY',
        "gh label create longhaul --description 'Hand this to Longhaul'",
        ...ALLOW_PULLS,
        '# Try `setup` and `verify` here, bring the workflow to the default branch, and try it there.',
        'longhaul doctor',
        `git add ${quote(path)} && git commit -m 'Add Longhaul' && git push`,
        `gh workflow run ${quote(basename(path))}`,
      ]),
  }
}

function planConversion(source: string, action: string, root: string): Plan {
  const { text, notes, lost, opensPulls } = convertWorkflow(source, action, root)
  const rest = basename(source)
    .replace(/\.\w+$/, '')
    .replace(/^(?:claude(?:-code)?(?:-action)?|longhaul)(?:[-_]|$)/i, '')
  const items = (lines: readonly string[]): string[] => lines.map((line) => `- ${line}`)
  return {
    text,
    name: `longhaul${rest && '-'}${rest}.yml`,
    report: (path) =>
      (section('Not carried over:', items(lost)) || '\nEvery input was carried over.\n') +
      section(
        'To look at:',
        items([...notes, 'Add `setup` and `verify`, so that the work is checked.']),
      ) +
      section('What is left to do:', [
        ...(opensPulls ? ALLOW_PULLS : []),
        '# Remove the old workflow, or both will answer.',
        `git rm ${quote(source)} && git add ${quote(path)}`,
        `longhaul doctor --workflow ${quote(path)}`,
      ]),
  }
}

// What a converted workflow keeps, though it will behave differently.
import { join } from 'node:path'
import type { Document } from 'yaml'
import { readLeniently } from '../../system/text-file.js'
import { type ConvertedInputs, USES_GITHUB } from './convert-inputs.js'
import { isDelegation } from './convert-job.js'
import { INSTALLS } from './own-ci.js'
import { type JobStep, mapAt, stepsOf, textOf, textsOf } from './workflow-file.js'

/** What the agent had through a token, in the step's `env` or in a command of the repository's. */
export function tokenUses(
  document: Document,
  { job, step }: JobStep,
  prompt: string,
  root: string,
): string[] {
  const variables = [step, job, document.contents].flatMap((parent) =>
    Object.keys(textsOf(document, mapAt(document, parent, 'env'))),
  )
  const name = /^\/([\w:-]+)/.exec(prompt)?.[1]
  const files =
    name === undefined
      ? []
      : [`.claude/commands/${name.replaceAll(':', '/')}.md`, `.claude/skills/${name}/SKILL.md`]
  return [
    ...variables
      .filter((one) => /^(?:GH|GITHUB)_TOKEN$/.test(one))
      .map(
        (one) =>
          `${one} in \`env\`: it is withheld from the agent, so \`gh\` has no login. Use \`github-tools\`, or a later step.`,
      ),
    ...files
      .filter((file) => USES_GITHUB.test(readLeniently(join(root, file)) ?? ''))
      .map(
        (file) =>
          `${file}: /${name ?? ''} uses \`gh\` or a GitHub tool, which the agent cannot use. Reword it.`,
      ),
  ]
}

/** The model's own credentials, and GitHub's, which `tokenUses` names. */
const NOT_FOR_COMMANDS = /^(?:(?:GH|GITHUB)_TOKEN|(?:ANTHROPIC|CLAUDE_CODE)_\w+)$/

export function differences(
  document: Document,
  { job, step }: JobStep,
  converted: ConvertedInputs,
): string[] {
  const inputOf = (name: string): string => converted.inputs.get(name)?.text ?? ''
  const levels = [step, job, document.contents]
  const secrets = levels
    .flatMap((level) => Object.entries(textsOf(document, mapAt(document, level, 'env'))))
    .filter(([name, value]) => /\bsecrets\./.test(value) && !NOT_FOR_COMMANDS.test(name))
    .map(([name]) => name)
  const cancels = levels.some(
    (level) =>
      !['', 'false'].includes(
        textsOf(document, mapAt(document, level, 'concurrency'))['cancel-in-progress'] ?? '',
      ),
  )
  const installs = stepsOf(document)
    .filter((other) => other.job === job)
    .flatMap((other) => textOf(document, other.step.get('run', true)).split('\n'))
    .filter((line) => INSTALLS.test(line))
  return [
    secrets.length > 0 &&
      `The agent no longer gets ${secrets.join(', ')} from \`env\`. If it needs that, add \`pass-env: ${secrets.join(', ')}\`.`,
    ...['allowed-tools', 'mcp-config'].map(
      (name) =>
        /\b(?:docker|podman|sudo)\b/.test(inputOf(name)) &&
        `\`${name}\` names Docker or sudo, which fail in an isolated task. Do without, or set \`isolation: off\`.`,
    ),
    /\bgit push\b/.test(inputOf('allowed-tools')) &&
      '`git push` fails, as the agent has no token. Longhaul pushes its work, as `deliver` says.',
    cancels &&
      isDelegation(converted) &&
      'With `cancel-in-progress`, any new comment cancels the running task. Put `queue: max` in its place.',
    ...installs.map(
      (line) => `Move \`${line}\` into \`setup\`, as Longhaul may check out another commit first.`,
    ),
  ].filter((note) => note !== false)
}

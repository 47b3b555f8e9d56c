import { usesCloud } from '../claude/clouds.js'
import { createFinder } from '../secrets/finder.js'
import { certain, looksSecret } from '../secrets/secrets.js'
import type { Environment } from '../system/environment.js'
import { listed } from '../task/text.js'
import { agentEnvironment, scriptEnvironment } from './environment.js'

/** Claude Code and git need these. The key proxy and the gate replace those that they can. */
const NEEDED =
  /^(?:PATH|HOME|ANTHROPIC_(?:API_KEY|AUTH_TOKEN|CUSTOM_HEADERS|(?:\w+_)?BASE_URL)|CLAUDE_CODE_\w+|GIT_CONFIG_KEY_\d+|(?:https?|all|HTTPS?|ALL)_(?:proxy|PROXY))$/

export interface VariableInputs {
  readonly passEnv?: readonly string[]
  readonly mask?: readonly string[]
  readonly unmask?: readonly string[]
  readonly mcpConfigs: readonly string[]
}

/** The variables that isolated code does not get, beside those that no agent does. */
export function withheldNames(
  job: Environment,
  { passEnv = [], mask = [], unmask = [], mcpConfigs }: VariableInputs,
): string[] {
  const passed = [
    ...passEnv,
    ...Array.from(mcpConfigs.join().matchAll(/\$\{(\w+)/g), ([, name]) => name),
  ]
  const forScripts = scriptEnvironment(job)
  const find = createFinder(
    mask.map((value) => certain(value, 'a value of `mask`')),
    { unmask },
  )
  const isForCloud = (name: string): boolean => usesCloud(job) && !(name in forScripts)
  const variables = Object.entries(agentEnvironment(job)).flatMap(([name, value]) =>
    !value || NEEDED.test(name) || passed.includes(name) || isForCloud(name) ? [] : { name, value },
  )
  const secrets = variables.filter(
    ({ name, value }) =>
      (looksSecret(name, value) && !unmask.includes(value.trim())) ||
      find(value).some(({ isPlaceholder }) => !isPlaceholder),
  )
  // A workflow may hold a secret under a second name.
  const isCopy = (value: string): boolean =>
    value.length >= 16 && secrets.some((secret) => secret.value === value)
  return variables
    .filter((one) => secrets.includes(one) || isCopy(one.value))
    .map(({ name }) => name)
    .sort()
}

/** git refuses to run if one of its numbered values is missing, so that one is emptied. */
export const withholding = (job: Environment, names: readonly string[]): Environment =>
  Object.fromEntries(
    Object.entries(job).flatMap(([name, value]) => {
      if (!names.includes(name)) return [[name, value]]
      return name.startsWith('GIT_CONFIG_VALUE_') ? [[name, '']] : []
    }),
  )

export const withheldNote = (names: readonly string[]): string =>
  `These variables look like secrets, and were withheld from the task's commands: ${listed(names, 30)}. If a command needs one, name it in \`pass-env\`.`

import { cloudsInUse } from '../claude/clouds.js'
import { type Environment, without } from '../system/environment.js'
import { isWithin, realPathOf } from '../system/paths.js'

// Tags stay, so that an outer Longhaul still finds the processes of one that runs inside it.
const NOT_FOR_THE_AGENT =
  /^(?:(?:GITHUB|GH)_(?:\w*_)?(?:TOKEN|PAT)|INPUT_.*|LONGHAUL_(?!TAG_).*|ACTIONS_(?:.*_)?(?:TOKEN|URL)|GITHUB_(?:ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)|TMUX|TMUX_PANE|CLAUDECODE)$/

const MODEL_CREDENTIALS =
  /^(?:ANTHROPIC_(?:\w*_)?(?:KEY|TOKEN|HEADERS)|CLAUDE_CODE_OAUTH_\w+|AWS_BEARER_TOKEN_BEDROCK)$/

const credentialNames = (job: Environment): RegExp[] => [
  MODEL_CREDENTIALS,
  ...cloudsInUse(job).map(({ provider }) => provider.credentials),
]

/** The job's environment, less what lets a process act as the job. */
export const agentEnvironment = (job: Environment): Environment => ({
  DISABLE_AUTOUPDATER: '1',
  ...without(job, NOT_FOR_THE_AGENT),
})

/** The environment for whatever may run the agent's code: `verify`, `notify` and git's filters. */
export const scriptEnvironment = (job: Environment): Environment =>
  [NOT_FOR_THE_AGENT, ...credentialNames(job)].reduce(without, job)

/** The values that only the agent gets. Those that are too short to be keys are left out. */
export function modelCredentials(job: Environment): string[] {
  const patterns = credentialNames(job)
  return Object.entries(job).flatMap(([name, value = '']) =>
    value.length >= 8 && patterns.some((names) => names.test(name)) ? value : [],
  )
}

/** A workflow may hold the model's key under a second name. A short key may be a mere word. */
export function withoutKeyCopies(job: Environment): Environment {
  const keys = modelCredentials(job).filter((key) => key.length >= 16)
  return Object.fromEntries(
    Object.entries(job).filter(([, value]) => !keys.some((key) => value?.includes(key))),
  )
}

/**
 * The environment for a program outside the sandbox, without the entries that lead into `writable`.
 * Through PATH, LD_PRELOAD and their like, the agent would choose the code that runs there.
 */
export function withoutPaths(environment: Environment, writable: readonly string[]): Environment {
  const isTrusted = (name: string, entry: string): boolean => {
    const real = entry.startsWith('/') ? realPathOf(entry) : undefined
    const leadsIn = (path: string): boolean =>
      `${entry}/`.includes(`${path}/`) || (real !== undefined && isWithin(real, path))
    return !writable.some(leadsIn) && (name !== 'PATH' || entry.startsWith('/'))
  }
  return Object.fromEntries(
    Object.entries(environment).map(([name, value]) => {
      const kept = value?.split(':').filter((entry) => isTrusted(name, entry))
      return [name, kept?.length ? kept.join(':') : undefined]
    }),
  )
}

/** The launcher gives a variable with this prefix its own name back, inside the sandbox. */
export const HELD_PREFIX = 'LONGHAUL_HELD_'

/** The environment for a launch: safe for what runs outside, and whole again inside. */
export function heldOutside(environment: Environment, writable: readonly string[]): Environment {
  const outside = withoutPaths(environment, writable)
  const held = Object.entries(environment).filter(([name, value]) => outside[name] !== value)
  return {
    ...outside,
    ...Object.fromEntries(held.map(([name, value]) => [HELD_PREFIX + name, value])),
  }
}

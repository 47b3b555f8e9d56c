import { ANY, REGISTRIES } from '../task/allowed-hosts.js'
import type { MachineState } from '../task/machine-state.js'
import { listed } from '../task/text.js'

// These patterns match other programs' messages, so they only add a hint, and decide nothing.
const HINTS: readonly (readonly [RegExp, string])[] = [
  [
    /(?:connect|connecting) to the docker (?:daemon|API)|dial unix \S*docker\.sock|valid Docker environment|working container runtime strategy/i,
    'A command wanted Docker, which an isolated task cannot reach. Start containers in an earlier step or as `services`, and use them on localhost; or set `isolation: off`.',
  ],
  [
    /^sudo: (?:.*"no new privileges"|.* must be owned by uid 0|.* is owned by uid \d+, should be 0|effective uid is not 0|PERM_\w+: |unable to change to root gid)/m,
    'A command wanted sudo, which does not work in an isolated task. Install what it needs in an earlier step, or set `isolation: off`.',
  ],
]

/** For the output of a command in an isolated task: what it lacked there, and the remedy. */
export const hintsFor = (output: string): string[] =>
  HINTS.filter(([words]) => words.test(output)).map(([, hint]) => hint)

/** What the agent's system prompt says about its sandbox, so that it need not find out by trying. */
export function isolationNotes(
  { isolation }: MachineState,
  allowedHosts: readonly string[] = [REGISTRIES],
  withheld: readonly string[] = [],
): string[] {
  if (!isolation?.namespaces) return []
  const hosts = allowedHosts.map((entry) =>
    entry === REGISTRIES
      ? "package registries, GitHub's downloads, this machine's services on localhost"
      : entry,
  )
  const network = allowedHosts.includes(ANY)
    ? ''
    : ` The only hosts that you can reach, through the proxy in HTTPS_PROXY, are: ${hosts.join(', ') || 'none'}.`
  const variables =
    withheld.length > 0
      ? ` These variables are withheld as secrets, so say so if the task needs one: ${listed(withheld, 30)}.`
      : ''
  return [
    `You run in a sandbox, in which sudo and Docker do not work. What you write outside your work tree is not handed over.${network}${variables}`,
  ]
}

/** What `isolation: off` gives up. */
export const WITHOUT_ISOLATION =
  "The agent can then read the job's secrets and its own key and reach any host, and a lost runner loses the work."

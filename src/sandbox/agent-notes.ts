import type { MachineState } from '../task/machine-state.js'

/** What the agent's system prompt says about its sandbox, so that it need not find out by trying. */
export function isolationNotes(
  { isolation }: MachineState,
  allowedHosts: readonly string[] | undefined,
): string[] {
  if (!isolation?.namespaces) return []
  const network = allowedHosts
    ? ` The only hosts that you can reach, through the proxy in HTTPS_PROXY, are: ${allowedHosts.join(', ') || 'none'}.`
    : ''
  return [
    `You run in a sandbox, in which sudo and Docker do not work. What you write outside your work tree is not handed over.${network}`,
  ]
}

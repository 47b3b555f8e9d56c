import { failed, type Outcome } from './outcome.js'
import type { Policy } from './policy.js'
import type { TaskState } from './state.js'
import { oneLine, withoutMentions } from './text.js'

/** Something that the inspection of the repository has found wrong after a finished turn. */
export interface Finding {
  /** The agent is sent back once for each key. */
  readonly key: string
  /** One or more sentences that say what is so. People are shown them too. */
  readonly fact: string
  /** What the agent is to do about it. */
  readonly remedy: string
  /** If it stays, the task fails. Any other finding becomes a warning. */
  readonly isBlocking: boolean
}

/** What follows from an inspection. `verify` runs only on work that is accepted. */
export function judgeFindings(
  { verdict: { toldFindings = [] }, agent: { rounds } }: TaskState,
  findings: readonly Finding[],
  { maxRounds }: Policy,
): 'accept' | 'send-back' | 'fail' {
  if (rounds < maxRounds && findings.some(({ key }) => !toldFindings.includes(key)))
    return 'send-back'
  return findings.some(({ isBlocking }) => isBlocking) ? 'fail' : 'accept'
}

export const findingsInstruction = (findings: readonly Finding[]): string =>
  [
    'The task is not done: only what is in your work tree is handed over, and the repository is not in order. Put this right, and then give your final summary again.',
    ...findings.map(({ fact, remedy }) => `- ${withoutMentions(fact)}\n  ${remedy}`),
  ].join('\n\n')

export function findingsOutcome(findings: readonly Finding[]): Outcome {
  const facts = findings.filter(({ isBlocking }) => isBlocking).map(({ fact }) => fact)
  return failed(
    'inspection',
    `The agent left the repository unfinished. ${oneLine(facts.join(' '), 2000)} Ask again, give the agent the git commands that it lacks in \`allowed-tools\`, or raise \`max-rounds\`.`,
  )
}

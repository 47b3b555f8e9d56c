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
  /** The fact without a program's output, where the report shows that output in a place of its own. */
  readonly gist?: string
  /** What the agent is to do about it. */
  readonly remedy: string
  /** If it stays, the task fails. Any other finding becomes a warning. */
  readonly isBlocking: boolean
  /** The task's reason if it fails for this. By default `inspection`. */
  readonly reason?: keyof typeof ENDINGS
  /** The files that it is about. */
  readonly paths?: readonly string[]
}

/** For each reason: how the agent is told, and what stands around the facts in the task's message. */
const ENDINGS = {
  inspection: {
    told: 'only what is in your work tree is handed over, and the repository is not in order',
    lead: 'The agent left the repository unfinished. ',
    remedy:
      'Ask again, give the agent the git commands that it lacks in `allowed-tools`, or raise `max-rounds`.',
  },
  'clean-checkout': {
    told: 'it has to pass its check in a fresh clone',
    lead: '',
    remedy: 'Ask again. If `verify` needs something that git does not hold, have `setup` make it.',
  },
  'checks-changed': {
    told: 'your work is judged by the checks as they were before it',
    lead: '',
    remedy:
      'The agent has given no reason for that. Look at those changes, and ask it to take them back or explain them.',
  },
  acceptance: {
    told: 'an independent reviewer has compared it with the request',
    lead: '',
    remedy: 'Ask again with more to go on, or finish the work by hand.',
  },
}

const endingOf = (findings: readonly Finding[]): keyof typeof ENDINGS =>
  findings.find(({ reason }) => reason)?.reason ?? 'inspection'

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
    `The task is not done: ${ENDINGS[endingOf(findings)].told}. Put this right, and then give your final summary again.`,
    ...findings.map(({ fact, remedy }) => `- ${withoutMentions(fact)}\n  ${remedy}`),
  ].join('\n\n')

export function findingsOutcome(findings: readonly Finding[]): Outcome {
  const facts = findings.filter(({ isBlocking }) => isBlocking).map(({ fact, gist = fact }) => gist)
  const reason = endingOf(findings)
  const { lead, remedy } = ENDINGS[reason]
  return failed(reason, `${lead}${oneLine(facts.join(' '), 2000)} ${remedy}`)
}

import * as v from 'valibot'
import { type Criterion, CRITERION_VERDICTS } from '../../task/verdict.js'
import { readArguments, type Tool, words } from './tool.js'

const Input = v.strictObject({
  criteria: v.pipe(
    v.array(
      v.strictObject({
        criterion: words('One thing that the request asks for.', 1000),
        verdict: v.picklist(CRITERION_VERDICTS),
        evidence: v.pipe(
          v.optional(
            v.pipe(v.string(), v.maxLength(4000, 'It is too long. Keep to 4000 characters.')),
            '',
          ),
          v.description('What you saw: a file and line, or the output of a command.'),
        ),
        command: v.optional(
          v.pipe(v.string(), v.maxLength(2000), v.description('The command that shows it.')),
        ),
      }),
    ),
    v.minLength(1, 'It is empty. Give each criterion.'),
    v.maxLength(50, 'There are too many. Keep to 50.'),
  ),
})

export const REPORT_ACCEPTANCE = 'report_acceptance'

export const reportAcceptance: Tool = {
  name: REPORT_ACCEPTANCE,
  description:
    'Hands in your review: each acceptance criterion, with its verdict and evidence. A later call replaces an earlier one.',
  input: Input,
  isOffered: ({ state }) => state.machine.reviewedJob !== undefined,
  call({ apply }, given) {
    const { criteria } = readArguments(Input, given)
    const isUnfounded = ({ verdict, evidence }: Criterion): boolean =>
      verdict === 'unmet' && !/[\p{L}\p{N}]/u.test(evidence)
    apply({
      kind: 'criteria-reported',
      criteria: criteria.map((one) => (isUnfounded(one) ? { ...one, verdict: 'unchecked' } : one)),
    })
    return criteria.some(isUnfounded)
      ? 'Accepted, but an `unmet` without evidence counts as `unchecked`. Call again if you have evidence.'
      : 'Accepted.'
  },
}

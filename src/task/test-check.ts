import * as v from 'valibot'
import type { Infer } from './schema.js'

const Run = v.object({
  result: v.pipe(
    v.picklist(['passed', 'failed', 'not-needed', 'unknown']),
    v.description('How `verify` ended. `unknown` where no run was made, or none can be trusted.'),
  ),
  why: v.pipe(v.nullable(v.string()), v.description('The cause of `not-needed` or `unknown`.')),
  excerpt: v.pipe(v.string(), v.description('From the output of a run that failed.')),
})

const TestFile = v.object({
  path: v.string(),
  change: v.picklist(['modified', 'deleted', 'renamed', 'added']),
  renamed_to: v.optional(v.string()),
  explanation: v.optional(v.pipe(v.string(), v.description("The agent's reason for the change."))),
})

/** Which checks have changed, and what the further runs of `verify` showed. It is stored as it stands in the manifest. */
export const TestCheck = v.object({
  originals_changed: v.pipe(
    v.number(),
    v.description('How many original test files were modified, deleted or renamed.'),
  ),
  files: v.pipe(
    v.array(TestFile),
    v.description('The first 200 test files that changed, the original ones first.'),
  ),
  original_tests: v.pipe(Run, v.description('The original tests, on the new code.')),
  new_tests: v.pipe(Run, v.description('The new tests, on the original code. They should fail.')),
})

export type TestCheck = Infer<typeof TestCheck>
export type TestRun = Infer<typeof Run>
export type TestFile = Infer<typeof TestFile>

/** Why the new tests are not run on the original code by default. */
export const NOT_ASKED = '`test-files` is not given.'

/** A sentence for each run, for the log and the reports. */
export function testFindings({
  original_tests: original,
  new_tests: added,
}: TestCheck): [string, string] {
  return [
    {
      passed: 'The original tests pass on the new code.',
      failed: 'The original tests do not pass on the new code.',
      'not-needed': `The original tests were not run again: ${original.why ?? ''}`,
      unknown: `Whether the original tests pass on the new code is not known: ${original.why ?? ''}`,
    }[original.result],
    {
      passed: 'The new tests pass without the change too, so they do not show that it works.',
      failed: 'The new tests fail without the change, as they should.',
      'not-needed': `No new tests were run on the original code: ${added.why ?? ''}`,
      unknown: `Whether the new tests fail without the change is not known: ${added.why ?? ''}`,
    }[added.result],
  ]
}

import * as v from 'valibot'
import { about, type Infer } from './schema.js'

// The verdict: what is known of one tree against its merge base. It holds for that tree alone. These
// parts of it are stored as the manifest shows them.

export const SENSITIVE_KINDS = [
  'workflow',
  'dependencies',
  'code-owners',
  'agent-instructions',
] as const

export const SensitiveFile = v.object({ path: v.string(), kind: v.picklist(SENSITIVE_KINDS) })
export type SensitiveFile = Infer<typeof SensitiveFile>

/** A warning about the branch. It stays on the pull request until a later run changes its paths. */
export const Caveat = v.object({ text: v.string(), paths: v.array(v.string()) })
export type Caveat = Infer<typeof Caveat>

export const Verdict = v.object({
  tree: about('The git tree that is delivered.', v.string()),
  merge_base: about('The commit that it is compared with.', v.string()),
  clean_checkout: about(
    'How `verify` ended on a clean checkout of the tree. Null if it did not run there.',
    v.nullable(v.picklist(['passed', 'failed'])),
  ),
  failed_before: about(
    'Whether `verify` fails without the change. Null unless it has failed with the change.',
    v.nullable(v.boolean()),
  ),
  sensitive_files: about('The first 200.', v.array(SensitiveFile)),
  caveats: v.array(Caveat),
})
export type Verdict = Infer<typeof Verdict>

export const CRITERION_VERDICTS = ['met', 'unmet', 'unchecked'] as const

export const Criterion = v.object({
  criterion: v.string(),
  verdict: v.picklist(CRITERION_VERDICTS),
  evidence: v.string(),
  command: v.optional(v.string()),
})
export type Criterion = Infer<typeof Criterion>

export const Acceptance = v.object({
  tree: about('The git tree that the reviewer has judged.', v.string()),
  reviewed: about('False if the reviewer gave no answer, and so approved nothing.', v.boolean()),
  problem: about('Why there is no answer.', v.nullable(v.string())),
  criteria: v.array(Criterion),
  cost_usd: v.number(),
})
export type Acceptance = Infer<typeof Acceptance>

export const unmetIn = ({ criteria }: Acceptance): Criterion[] =>
  criteria.filter(({ verdict }) => verdict === 'unmet')

// An issue that fails night after night must not go on costing money.
import type { Manifest } from '../store/manifest.js'
import { wasNeverStarted } from './outcome.js'
import { isCutShort } from './policy.js'

export const MAX_FAILURES = 3

export interface FailureCount {
  readonly failures: number
  /** How often the issue has been given the label. When that changes, the count starts again. */
  readonly labellings: number
}

export const SET_ASIDE = `**Set aside:** this has failed ${MAX_FAILURES} runs in a row, and later batches will skip it. To try again, remove the label and add it again.`

/** What is not the task's own doing neither counts nor clears the count. */
export function failuresAfter(before: number, manifest: Manifest, isKept: boolean): number {
  const { status, reason } = manifest
  if (status === 'completed' && reason === null) return 0
  const isBlameless =
    isKept ||
    wasNeverStarted(manifest) ||
    ['cancelled', 'suspended', 'skipped'].includes(status) ||
    isCutShort(manifest)
  return before + (isBlameless ? 0 : 1)
}

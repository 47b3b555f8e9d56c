import type { CauseFinder } from './cause.js'
import { conflict } from './conflict.js'
import { conflictInQueue, failedInQueue } from './ejection.js'
import { redCi } from './red-ci.js'
import { review } from './review.js'

/** All that wakes the task of a followed pull request, in the order in which the agent is told. */
export const CAUSES: readonly CauseFinder[] = [
  review,
  redCi,
  conflict,
  failedInQueue,
  conflictInQueue,
]

import type { CauseFinder } from './cause.js'
import { changeRequest } from './change-request.js'
import { conflict } from './conflict.js'
import { redCi } from './red-ci.js'

/** All that wakes the task of a followed pull request, in the order in which the agent is told. */
export const CAUSES: readonly CauseFinder[] = [changeRequest, redCi, conflict]

import * as core from '@actions/core'
import type { Closed } from '../publish/checkpoint.js'
import { defuseCommands } from '../redaction/workflow-commands.js'
import { statusLabel } from '../task/outcome.js'
import { oneLine } from '../task/text.js'

/** Passes or fails the step. A parked task passes only once its checkpoint is stored. */
export function conclude(tasks: readonly Closed[], isBatch: boolean): void {
  for (const { manifest, isKept } of tasks) {
    const { status, reason, message, delivery, task_name: name } = manifest
    const causes = new Set([message, delivery?.problem].filter(Boolean))
    const line = `Longhaul${isBatch ? ` ${name}` : ''}: ${statusLabel(status, reason)}. ${[...causes].join(' ')}`
    const text = defuseCommands(oneLine(line, 2500))
    const hasPassed = status === 'completed' || status === 'skipped' || isKept
    if (!hasPassed || delivery?.state === 'failed') core.setFailed(text)
    else if (isKept)
      core.warning(
        `${text} It is parked${status === 'suspended' ? ', and a later run goes on with it' : ' until it gets an answer, by a comment or `longhaul resume`, or another prompt'}.`,
      )
  }
}

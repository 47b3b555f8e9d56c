import type { Manifest } from '../task/manifest.js'
import { statusLabel } from '../task/outcome.js'
import { counted } from '../task/text.js'
import { costOf, durationOf } from './sections.js'

/** A task's state for a person at a terminal. */
export function describeTask(manifest: Manifest, directory: string): string {
  const { status, reason, attempts, changes, checks } = manifest
  const verified = checks.at(-1)
  const history = attempts.map(({ number, summary }) => `${number} ${summary ?? 'is running'}`)
  const rows: [string, string | null | undefined][] = [
    ['task', manifest.task_name],
    ['status', statusLabel(status, reason)],
    ['message', manifest.message],
    ['resume at', manifest.resume_at],
    ['duration', durationOf(manifest)],
    ['attempts', history.join('\n')],
    ['verify', verified && `${verified.passed ? 'passed' : 'failed'} in round ${checks.length}`],
    ['cost', `${costOf(manifest)} for ${counted(manifest.turns, 'turn')}`],
    ['changes', changes && counted(changes.files_changed, 'file')],
    ['branch', manifest.delivery?.branch],
    ['session', manifest.session_id],
    ['directory', directory],
    ['result', manifest.result],
  ]
  const width = 11
  return rows
    .flatMap(([label, value]) =>
      value ? `${label.padEnd(width)}${value.replaceAll('\n', `\n${' '.repeat(width)}`)}\n` : [],
    )
    .join('')
}

import { isUndelivered, type Status, statusLabel } from '../task/outcome.js'
import { code } from './escape-markdown.js'

const ICONS: Readonly<Record<Status, string>> = {
  running: '⏳',
  completed: '✅',
  failed: '❌',
  abandoned: '🛑',
  suspended: '⏸️',
  'needs-input': '❓',
  cancelled: '🚫',
  skipped: '⏭️',
}

export const iconOf = (status: Status, reason?: string | null): string =>
  ICONS[isUndelivered(reason) ? 'failed' : status]

export const heading = (name: string, status: Status, reason?: string | null): string =>
  `### ${iconOf(status, reason)} Longhaul ${code(name)}: ${statusLabel(status, reason)}`

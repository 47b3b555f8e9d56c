import { type Fate, fateAfter } from '../task/campaign.js'
import type { Manifest } from '../task/manifest.js'

const LABELS: Readonly<Record<Fate, string>> = {
  merged: 'merged',
  unchanged: 'done without a pull request',
  waiting: 'waiting for review',
  rejected: 'rejected',
  unfinished: 'still to do',
  'never-run': 'still to do',
}

export const fateLabel = (fate: Fate): string => LABELS[fate]

/** Where the whole list stands after this run. */
export function campaignLine(tasks: readonly Manifest[]): string[] {
  const labels = tasks.filter((task) => task.earlier_fate).map((task) => fateLabel(fateAfter(task)))
  const counts = [...new Set(Object.values(LABELS))].flatMap((label) => {
    const { length } = labels.filter((one) => one === label)
    return length === 0 && label === LABELS.unchanged ? [] : `${length} ${label}`
  })
  return labels.length > 0 ? [`**The campaign:** ${counts.join(', ')}.`] : []
}

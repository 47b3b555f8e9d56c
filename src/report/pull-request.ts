import type { Manifest } from '../store/manifest.js'
import type { Commission } from '../task/commission.js'
import { statusLabel } from '../task/outcome.js'
import { brief, clip } from '../task/text.js'
import { code, inertProse, quoted } from './inert.js'
import { fitted } from './markdown.js'
import * as sections from './sections.js'

/** It leaves room for what people add to the description. */
const BODY_BYTES = 40_000

/** On a merge, GitHub closes any issue that follows such a word, and only ours is meant. */
export const withoutClosing = (text: string): string =>
  text.replace(
    /\b(clos|fi|resolv)(?=(?:e[sd]?|x|xe[sd])\b[\s:*_]*(?:[\w.-]+\/[\w.-]+)?(?:#\d|GH-\d|https?:))/gi,
    '$1\u200B',
  )

export function pullDescription(
  manifest: Manifest,
  { closes, pull }: Commission,
  runUrl: string,
): string {
  const { status, reason, message, result, checks, task_name: name } = manifest
  const why = `**This work is unfinished: ${statusLabel(status, reason)}.** ${inertProse(brief(message ?? '', 2000))}`
  const aside = `It is kept off the branch of #${pull ?? ''}. Ask again there to carry on from here, or close this to drop it.`
  return fitted(BODY_BYTES, (room) => {
    const account = [
      ...(status === 'completed' ? [] : [why, ...(pull === undefined ? [] : [aside])]),
      ...(result ? [quoted(clip(result, 20_000 * room))] : []),
      ...sections.review(manifest, room),
      ...(checks.length === 0 ? ['No `verify` command has checked this work.'] : []),
      ...sections.facts(manifest),
    ]
    return [
      withoutClosing(account.join('\n\n')),
      ...(closes === undefined ? [] : [`Closes #${closes}`]),
      `By Longhaul, task ${withoutClosing(code(name))}. [Run](${runUrl})`,
    ].join('\n\n')
  })
}

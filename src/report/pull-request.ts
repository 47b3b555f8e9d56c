import { descriptionIn } from '../task/description.js'
import type { Target } from '../task/identity.js'
import type { Manifest } from '../task/manifest.js'
import { statusLabel } from '../task/outcome.js'
import { oneLine, truncateMiddle } from '../task/text.js'
import { inertMarkdown } from './block-quote.js'
import { fitted } from './comment.js'
import { code, inertProse } from './escape-markdown.js'
import { stackNote, totalSpend } from './pull-notes.js'
import * as sections from './sections.js'
import { testCheckSection } from './test-check.js'

/** GitHub takes more. This limit leaves room for what people add to the description. */
const BODY_BYTES = 40_000

/** On a merge, GitHub closes any issue that follows such a word, and only ours is meant. */
const CLOSING =
  /\b(clos|fi|resolv)(?=(?:e[sd]?|x|xe[sd])\b[\s:*_]*((?:[\w.-]+\/[\w.-]+)?(?:#\d+|GH-\d+|https?:\S*)))/gi

export const withoutClosing = (text: string): string => text.replace(CLOSING, '$1\u200B')

/** The issues that a text closes, as it names them. */
export const closedBy = (text: string): string[] => [
  ...new Set([...text.matchAll(CLOSING)].flatMap(([, , issue]) => issue ?? [])),
]

const SUMMARY = /<!-- longhaul-summary -->\n[^]*?\n<!-- longhaul-summary end -->/g

const DESCRIPTION = /<!-- longhaul-description -->\n[^]*?\n<!-- longhaul-description end -->/

const block = (name: string, text: string, limit: number): string =>
  `<!-- longhaul-${name} -->\n\n${inertMarkdown(truncateMiddle(text, limit))}\n\n<!-- longhaul-${name} end -->`

/** The run that the description is about. */
export interface PullContext {
  readonly runUrl: string

  /** The description so far. The summaries in it stay, as the commits that they describe do. */
  readonly before: string
}

export function pullDescription(
  manifest: Manifest,
  { closes, pull }: Target,
  { runUrl, before }: PullContext,
): string {
  const { status, reason, message, result, checks, task_name: name } = manifest
  const why = `**This work is unfinished: ${statusLabel(status, reason)}.** ${inertProse(oneLine(message ?? '', 2000))}`
  const aside = `It is kept off the branch of #${pull ?? ''}. Ask again there to carry on from here, or close this to drop it.`
  const described = descriptionIn(manifest.github_actions)
  return fitted(BODY_BYTES, (room) => {
    // A new description covers the whole change. An earlier one stays, and this run's summary follows it.
    const description = described
      ? block('description', described.body, 20_000 * room)
      : DESCRIPTION.exec(before)?.[0]
    const summary = !described && result && block('summary', result, 20_000 * room)
    const earlier = (described ? [] : (before.match(SUMMARY) ?? []))
      .filter((other) => other !== summary)
      .slice(0, Math.floor(8 * room))
    const account = [
      ...(status === 'completed' ? [] : [why, ...(pull === undefined ? [] : [aside])]),
      ...stackNote(manifest),
      ...testCheckSection(manifest, room),
      ...(description ? [description] : []),
      ...(summary ? [...(description ? ['Since then:'] : []), summary] : []),
      ...(earlier.length > 0 ? ['Earlier runs said:', ...earlier] : []),
      // What follows the rule is Longhaul's own word, and not the agent's.
      '---',
      ...sections.review(manifest, room),
      ...(checks.length === 0 ? ['No `verify` command has checked this work.'] : []),
      ...sections.leftovers(manifest, undefined, room),
      ...sections.warnings(manifest.warnings ?? [], room),
      ...sections.facts(manifest),
      totalSpend(manifest, before),
    ]
    return [
      withoutClosing(account.join('\n\n')),
      ...(closes === undefined ? [] : [`Closes #${closes}`]),
      `By Longhaul, task ${withoutClosing(code(name))}. The figures are those of [its last run](${runUrl}).`,
    ].join('\n\n')
  })
}

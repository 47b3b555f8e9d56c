import * as v from 'valibot'
import { STACK_BLOCK, stackBlock } from '../forge/github/marker.js'
import { readJson } from '../system/json.js'
import { descriptionIn } from '../task/description.js'
import type { Target } from '../task/identity.js'
import type { Manifest } from '../task/manifest.js'
import { statusLabel } from '../task/outcome.js'
import { formatUsd, oneLine, truncateMiddle } from '../task/text.js'
import { Caveat } from '../task/verdict.js'
import { inertMarkdown } from './block-quote.js'
import { fitted } from './comment.js'
import { code, inertProse } from './escape-markdown.js'
import * as sections from './sections.js'
import { verdictSections } from './verdict.js'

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
  { closes, pull }: Pick<Target, 'closes' | 'pull'>,
  { runUrl, before }: PullContext,
): string {
  const { status, reason, message, result, checks, task_name: name } = manifest
  const why = `**This work is unfinished: ${statusLabel(status, reason)}.** ${inertProse(oneLine(message ?? '', 2000))}`
  const aside = `It is kept off the branch of #${pull ?? ''}. Ask again there to carry on from here, or close this to drop it.`
  const described = descriptionIn(manifest.github_actions)
  return fitted(BODY_BYTES, (room) => {
    // A new description covers the whole change, and replaces an earlier one.
    const description = described
      ? block('description', described.body, 20_000 * room)
      : DESCRIPTION.exec(before)?.[0]
    // A final message may hold a caveat that no description has, so it stays whatever follows it.
    const isNews = result && !described?.body.includes(result.trim())
    const summary = isNews && block('summary', result, 20_000 * room)
    const earlier = (before.match(SUMMARY) ?? [])
      .filter((other) => other !== summary)
      .slice(0, Math.floor(20 * room))
    const account = [
      ...(status === 'completed' ? [] : [why, ...(pull === undefined ? [] : [aside])]),
      ...stackSection(manifest, before),
      ...verdictSections(manifest, room),
      ...(description ? [description] : []),
      ...(summary
        ? [
            ...(description ? [described ? "The agent's last message:" : 'Since then:'] : []),
            summary,
          ]
        : []),
      ...(earlier.length > 0 ? ['Earlier runs said:', ...earlier] : []),
      // What follows the rule is Longhaul's own word, and not the agent's.
      '---',
      ...sections.verification(manifest, room),
      ...(checks.length === 0 ? ['No `verify` command has checked this work.'] : []),
      ...sections.leftovers(manifest, undefined, room),
      ...sections.warnings(manifest.warnings ?? [], room),
      ...caveatSection(manifest, before, room),
      ...sections.facts(manifest),
      totalSpend(manifest, before),
    ]
    return [
      withoutClosing(account.join('\n\n')),
      ...(closes === undefined
        ? []
        : [`${reason === 'acceptance' ? 'Refs' : 'Closes'} #${closes}`]),
      `By Longhaul, task ${withoutClosing(code(name))}. The figures are those of [its last run](${runUrl}).`,
    ].join('\n\n')
  })
}

/** The reason for which the work that a description is about is unfinished. */
export const unfinishedReasonIn = (description: string): string | undefined =>
  /^\*\*This work is unfinished: [\w-]+ \(([\w-]+)\)/m.exec(description)?.[1]

// The parts of a pull request's description that reach beyond one run of one task.

export const stackNote = (names: readonly string[]): string =>
  names.length === 0
    ? ''
    : `**Stacked on the work of ${names.map(code).join(', ')}.** Merge that first. Then see that the base here is the branch that it went into, and merge this.`

/** Once the pull request is open, whoever moves it along its stack keeps this part up to date. */
function stackSection({ stacked_on: stack }: Manifest, before: string): string[] {
  const kept = STACK_BLOCK.exec(before)?.[0]
  if (kept !== undefined || !stack) return kept === undefined ? [] : [kept]
  const { tasks, trunk, needs = [] } = stack
  if (trunk === undefined) return [stackNote(tasks)]
  return [
    stackBlock(
      { trunk, needs, hasMerged: needs.length < tasks.length },
      stackNote(needs.length > 0 ? tasks : []),
    ),
  ]
}

const CAVEATS = /^<!-- longhaul-caveats (\S*) -->\r?$/m

/** The caveats of earlier runs about files that this run has left alone, and the hidden list of all for the next. */
function caveatSection(
  { verdict, changes, warnings = [] }: Manifest,
  before: string,
  room: number,
): string[] {
  const stored = Buffer.from(CAVEATS.exec(before)?.[1] ?? '', 'base64').toString()
  const changed = new Set(changes?.files.map(({ path }) => path))
  const own = (verdict?.caveats ?? []).filter(({ text }) => warnings.includes(text))
  const earlier = (readJson(v.array(Caveat), stored) ?? []).filter(
    ({ text, paths }) =>
      !warnings.includes(text) && (paths.length === 0 || !paths.every((path) => changed.has(path))),
  )
  const all = [...own, ...earlier].slice(0, Math.ceil(20 * room))
  if (all.length === 0) return []
  return [
    ...sections.warnings(
      earlier.map(({ text }) => `From an earlier run: ${text}`),
      room,
    ),
    `<!-- longhaul-caveats ${Buffer.from(JSON.stringify(all)).toString('base64')} -->`,
  ]
}

/** The names here are frozen. A run that goes on from a checkpoint keeps its start, and its cost includes the earlier. */
const Ledger = v.object({
  runs: v.array(v.object({ started: v.string(), usd: v.number(), estimate: v.boolean() })),
  /** The description had figures of Longhaul 1.0, which kept no ledger. */
  partial: v.boolean(),
})

/** No text of the agent's starts a line with this, as it is quoted and its markers are broken. */
const LEDGER = /^<!-- longhaul-spend (\{.*\}) -->\r?$/m

/** What all runs of a pull request have cost, if its description says. */
export const spendIn = (description: string): number | undefined =>
  readJson(Ledger, LEDGER.exec(description)?.[1])?.runs.reduce((sum, { usd }) => sum + usd, 0)

/** A description with one more run in its total. One without a ledger stays as it is. */
export const withSpend = (description: string, manifest: Manifest): string =>
  description.replace(/^<!-- longhaul-spend .*\s+Total cost of all runs: .*/m, () =>
    totalSpend(manifest, description),
  )

/** The cost of all runs, and the hidden ledger that the next run adds to. `before` is the description so far. */
export function totalSpend(manifest: Manifest, before: string): string {
  const earlier = readJson(Ledger, LEDGER.exec(before)?.[1]) ?? {
    runs: [],
    partial: before.includes('<!-- longhaul-pull '),
  }
  const { started_at: started, cost_usd: usd, cost_is_estimate: estimate } = manifest
  const runs = [
    ...earlier.runs.filter((run) => run.started !== started),
    { started, usd, estimate },
  ]
  const sum = runs.reduce((total, run) => total + run.usd, 0)
  const total = earlier.partial
    ? `at least ${formatUsd(sum)}`
    : formatUsd(
        sum,
        runs.some((run) => run.estimate),
      )
  return `<!-- longhaul-spend ${JSON.stringify({ ...earlier, runs })} -->\n\nTotal cost of all runs: ${total}.`
}

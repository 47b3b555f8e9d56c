// The note in a task's comment that tracks its pull request.
import type { Standing } from '../task/follow.js'
import { counted, listed, oneLine } from '../task/text.js'
import { code, inertProse } from './escape-markdown.js'

const NOTE = /<!-- longhaul-follow -->\n[^]*?\n<!-- longhaul-follow end -->/

export const CI_AWAITS_APPROVAL =
  "With the job's own token, CI awaits approval: someone with write access has to approve its runs on the pull request. To have them start by themselves, give `github-app-id` and `github-app-private-key`."

const named = (names: readonly string[]): string =>
  listed(
    names.map((name) => code(oneLine(name, 60))),
    5,
  )

export function standingText(standing: Standing): string {
  switch (standing.kind) {
    case 'waiting':
      return '⏳ Longhaul follows the pull request, and waits for its checks.'
    case 'unchanged':
      return standing.why === undefined
        ? 'Longhaul follows the pull request. With nothing pushed, its checks stand as they were.'
        : `❌ The agent was woken by ${inertProse(standing.why)}, and has pushed no fix.`
    case 'green':
      return '✅ The checks are green.'
    case 'no-checks':
      return '⏳ No check has run on the last commit.'
    case 'required-missing':
      return `⏳ A required check has not reported, so the pull request cannot be merged: ${named(standing.names)}. If it never starts, see whether a filter on paths or branches skips its workflow.`
    case 'rerunning':
      return `⏳ Failed, and is being run once more: ${named(standing.names)}.`
    case 'queued':
      return '⏳ The pull request is in the merge queue.'
    case 'person-pushed':
      return '👋 Someone else has pushed, so Longhaul leaves the pull request alone until it is asked again.'
    case 'conflict':
      return '⚠️ The pull request has a conflict with its base that Longhaul has not resolved.'
    case 'awaits-approval':
      return `⏸️ CI awaits approval: ${named(standing.names)}. Approve it on the pull request. With \`github-app-id\` and \`github-app-private-key\`, runs start by themselves.`
    case 'fails-on-base':
      return `⚠️ What fails here fails on the base branch too, and is left alone: ${named(standing.names)}.`
    case 'not-fixed':
      return `❌ Still failing, and the agent has pushed no fix: ${named(standing.names)}.`
    case 'red':
      return `❌ Failing: ${named(standing.names)}.`
    case 'cancelled':
      return `⚠️ Cancelled before a result: ${named(standing.names)}. Run that again.`
    case 'unreadable':
      return `⚠️ Longhaul cannot see all checks${standing.lacking.length > 0 ? `. Give the token ${named(standing.lacking)}` : ', as there are too many'}.`
    case 'handed-over':
      return `👋 Longhaul hands over after ${counted(standing.wakeUps.length, 'follow-up')} (\`max-follow-ups\`). What is left: ${inertProse(standing.why)}.`
  }
}

export const flakyNote = (names: readonly string[]): string =>
  `Flaky: ${named(names)} failed, and passed when it was run again.`

export const followNote = (standing: Standing, remarks: readonly string[] = []): string =>
  `<!-- longhaul-follow -->\n\n${[standingText(standing), ...remarks].join(' ')}\n\n<!-- longhaul-follow end -->`

export const hasFollowNote = (body: string): boolean => NOTE.test(body)

/** A task's comment with this note in place of the one before. */
export const withFollowNote = (body: string, note: string): string =>
  NOTE.test(body) ? body.replace(NOTE, () => note) : `${body}\n\n${note}`

/** An edit notifies nobody, so the hand-over is a comment of its own too. */
export const handOverComment = (
  marker: string,
  standing: Standing & { readonly kind: 'handed-over' },
  runUrl: (runId: string) => string,
  triggerPhrase: string,
): string =>
  [
    `${marker}\n${standingText(standing)}`,
    'What was tried:',
    standing.wakeUps
      .map(({ runId, why }, index) => `${index + 1}. ${inertProse(why)} ([run](${runUrl(runId)}))`)
      .join('\n'),
    `To go on, write a comment that starts with ${code(triggerPhrase)}.`,
  ].join('\n\n')

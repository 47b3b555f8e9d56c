import * as v from 'valibot'
import { git } from '../../git/git.js'
import type { Task } from '../../record/task.js'
import { canBeSuggested } from '../../report/escape-markdown.js'
import { REDACTED } from '../../secrets/redactor.js'
import { type Anchor, anchorProblem, SIDES } from '../../task/anchors.js'
import { digest } from '../../task/identity.js'
import { oneLine, truncateMiddle } from '../../task/text.js'
import { pending, type ReviewScope } from '../../task/tools-state.js'
import { isRepeat, Kept, postFindings, printOf } from './post-findings.js'
import { BadCall, hasTool, propose, readArguments, type Tool, words } from './tool.js'

const NAME = 'review_comment'

const PROBES_NOTE =
  'What you leave changed is pushed to the pull request. If you are asked only for a review, undo your experiments before you finish.'

const lineNumber = (description: string): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(1), v.description(description))

const Input = v.strictObject({
  path: words("The file, from the repository's root.", 1000),
  line: lineNumber('The line of the file, or the last of a range. It must be in the diff.'),
  body: words('What is wrong and why it matters. Markdown without HTML.', 10_000),
  start_line: v.optional(lineNumber('The first line of a range, in the same hunk as `line`.')),
  side: v.optional(
    v.pipe(
      v.picklist(SIDES),
      v.description('RIGHT, the default, is the new file. LEFT is the old one, for deleted lines.'),
    ),
  ),
  suggestion: v.optional(
    v.pipe(
      v.string(),
      v.maxLength(10_000),
      v.description(
        'The code that replaces all lines of the range, with its indentation and no fence. Empty deletes them.',
      ),
    ),
  ),
})

export const reviewComment: Tool = {
  name: NAME,
  description:
    "Makes a finding on lines of the pull request's diff. All findings are posted as one review, with your final message as its summary.",
  input: Input,
  isOffered: (task) => hasTool(task, 'review') && task.state.tools.toolScope?.review !== undefined,
  notes: ({ state }) => [
    `Make each finding on the pull request with mcp__longhaul__${NAME}, and sum up in your final message. In the diff, each line has its number before it: in the old file if it is deleted, else in the new. Do not repeat a finding of an earlier review. Your final message replaces your last summary, so say again what still holds of a finding that stood only there. You cannot approve.`,
    ...(state.work.workspace?.destination ? [PROBES_NOTE] : []),
  ],
  async call(task, given) {
    const input = readArguments(Input, given)
    const { review: scope, pull } = task.state.tools.toolScope ?? {}
    if (!scope || pull === undefined) throw new BadCall('This task is about no pull request.')
    const { line, start_line: first = line, side = 'RIGHT' } = input
    const anchor = { path: input.path.replace(/^\.\//, ''), side, first, last: line }
    const problem = anchorProblem(scope.files, anchor)
    if (problem) throw new BadCall(problem)
    if (/^\s*(?:```|~~~)+\s*suggestion/m.test(input.body))
      throw new BadCall('body: It holds a suggestion. Give its code as `suggestion`.')

    const lines = await linesAt(task, scope, anchor)
    const finding: Kept = {
      ...input,
      path: anchor.path,
      suggestion: input.suggestion?.replace(/\n$/, ''),
      pull,
      commit: scope.head,
      code: digest(side, lines?.split('\n').at(-1)?.trim() ?? line),
    }
    const earlier = scope.findings.find((one) => isRepeat(one, { ...printOf(finding), line }))
    if (earlier) {
      throw new BadCall(
        `An earlier review has made this finding, or one on this very line (comment_id ${earlier.id}). Do not repeat it. To add something, use reply_to_thread; for another place, say what is particular to it.`,
      )
    }
    const isHere = ({ path, side: its = 'RIGHT', commit }: Kept): boolean =>
      path === anchor.path && its === side && commit === scope.head
    const isSame = (other: Kept): boolean =>
      isHere(other) && other.line === line && (other.start_line ?? line) === first
    const made = pending(task.state.tools.proposals, NAME).map(({ id, arguments: kept }) => ({
      id,
      ...v.parse(Kept, kept),
    }))
    const rival = made.find((other) => isSame(other) && other.body !== finding.body)
    if (rival) {
      throw new BadCall(
        `You have made a finding on these lines: "${oneLine(rival.body, 200)}". To change it or add to it, withdraw ${rival.id} and make one that says all.`,
      )
    }
    const others = made.filter((other) => isHere(other) && !isSame(other))
    const fault = suggestionProblem(finding, lines, others)
    if (fault) throw new BadCall(`suggestion: ${fault}`)

    const accepted = propose(task, NAME, finding, {
      most: 50,
      replaces: (other) => isSame(v.parse(Kept, other.arguments)),
    })
    if (lines === undefined) return accepted
    return `${accepted} It is on these lines; withdraw it if you meant others:\n${truncateMiddle(task.sanitize(lines), 2000)}`
  },
  carryOut: postFindings,
}

/** From the commit under review, whatever the agent has done to its work tree. */
async function linesAt(
  { spec, sandbox }: Pick<Task, 'spec' | 'sandbox'>,
  { head }: ReviewScope,
  { path, side, first, last }: Anchor,
): Promise<string | undefined> {
  if (side === 'LEFT') return undefined
  const place = { cwd: spec.projectDir, spawner: sandbox }
  const file = await git(place, ['cat-file', 'blob', `${head}:${path}`]).catch(() => undefined)
  return file
    ?.toString()
    .split(/\r?\n/)
    .slice(first - 1, last)
    .join('\n')
}

/** Why a suggestion would not apply cleanly. `others` are the findings on other lines of its file. */
function suggestionProblem(
  { suggestion, side, line, start_line: first = line }: Kept,
  lines: string | undefined,
  others: readonly Kept[],
): string | undefined {
  if (suggestion === undefined) return undefined
  if (side === 'LEFT') return 'Deleted lines cannot be replaced. Make it on the RIGHT side.'
  if (suggestion === lines && lines !== '') return 'It is the same as the lines that it replaces.'
  if (/^\s*```suggestion/.test(suggestion)) return 'Give the code alone, without a fence.'
  const masks = (text = ''): number => text.split(REDACTED).length
  if (masks(suggestion) > masks(lines) || !canBeSuggested(suggestion))
    return `It holds a secret, ${REDACTED} or markup that cannot be posted as it is. Describe the change in \`body\`.`
  const clash = others.find(
    (other) =>
      other.suggestion !== undefined &&
      (other.start_line ?? other.line) <= line &&
      first <= other.line,
  )
  return (
    clash &&
    `It overlaps your suggestion that ends on line ${clash.line}, and only one could be applied. Withdraw that, and make one for both.`
  )
}

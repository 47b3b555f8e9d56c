import type { Manifest } from '../task/manifest.js'
import { NOT_ASKED, type TestFile, testFindings, type TestRun } from '../task/test-check.js'
import { counted, oneLine, sentence, truncateMiddle } from '../task/text.js'
import type { SensitiveFile } from '../task/verdict.js'
import { inertProseWithCode } from './code-spans.js'
import { code, fenced, inertProse } from './escape-markdown.js'
import { bullets, folded } from './sections.js'

/** The verdict, for the top of the pull request and the comment. None of it is folded but programs' output. */
export const verdictSections = (manifest: Manifest, room: number): string[] => [
  ...testCheckSection(manifest, room),
  ...acceptanceSection(manifest, room),
  ...sensitiveSection(manifest, room),
]

const KINDS: Readonly<Record<SensitiveFile['kind'], string>> = {
  workflow: 'workflow',
  dependencies: 'manifest or lock file',
  'code-owners': 'code owners',
  'agent-instructions': 'instructions for agents',
}

function sensitiveSection({ verdict }: Manifest, room: number): string[] {
  const lines = (verdict?.sensitive_files ?? []).map(
    ({ path, kind }) => `${code(oneLine(path, 300))} (${KINDS[kind]})`,
  )
  return lines.length > 0 ? ['#### Sensitive files', bullets(lines, 50 * room)] : []
}

const CRITERION_MARKS = { met: '✅', unmet: '❌', unchecked: '❔' }

function acceptanceSection({ acceptance, verdict }: Manifest, room: number): string[] {
  if (!acceptance) return []
  const { reviewed, problem, criteria, tree } = acceptance
  const prose = (text: string, limit: number): string =>
    inertProseWithCode(oneLine(text, Math.max(100, limit * room)))
  const lines = criteria.map(({ criterion, verdict: result, evidence, command }) =>
    [
      `${CRITERION_MARKS[result]} ${result}: ${sentence(prose(criterion, 1000))}`,
      evidence && `Evidence: ${prose(evidence, 1000)}`,
      command && `(${code(oneLine(command, 300))})`,
    ]
      .filter(Boolean)
      .join(' '),
  )
  if (!reviewed)
    return [
      `⚠️ **The reviewer gave no answer, and has approved nothing:** ${prose(problem ?? '', 1000)}`,
      ...(lines.length > 0 ? ['The review before found:', bullets(lines, 50)] : []),
    ]
  const isStale = verdict !== undefined && verdict.tree !== tree
  return [
    `**Acceptance criteria**, as a reviewer has judged ${isStale ? 'an earlier state of the branch' : 'the change'}`,
    bullets(lines, 50),
  ]
}

export function testCheckSection({ test_check: check }: Manifest, room: number): string[] {
  if (!check) return []
  const { originals_changed: count, original_tests: original, new_tests: added } = check
  const [onNewCode, onOriginalCode] = testFindings(check)
  const shown = check.files
    .filter(({ change }) => change !== 'added')
    .slice(0, Math.ceil(20 * room))
  const names = [
    ...shown.map(describe),
    ...(count > shown.length ? [`and ${count - shown.length} more`] : []),
  ]
  const lines = [
    ...(count > 0
      ? [`⚠️ ${counted(count, 'original test file')} changed: ${names.join(', ')}.`]
      : []),
    ...check.files
      .flatMap(({ path, explanation }) =>
        explanation === undefined
          ? []
          : `Why the agent changed ${code(oneLine(path, 300))}: ${inertProseWithCode(oneLine(explanation, Math.max(100, 1000 * room)))}`,
      )
      .slice(0, Math.ceil(50 * room)),
    `${markOf(original, 'passed')} ${inertProse(oneLine(onNewCode, 1000))}`,
    ...(added.why === NOT_ASKED
      ? []
      : [`${markOf(added, 'failed')} ${inertProse(oneLine(onOriginalCode, 1000))}`]),
  ]
  const output = (title: string, { excerpt }: TestRun): string[] =>
    excerpt === '' ? [] : [folded(title, fenced(truncateMiddle(excerpt, 4000 * room)))]
  return [
    '**Tests**',
    lines.map((line) => `- ${line}`).join('\n'),
    ...output('Output of the original tests', original),
    ...output('Output of the new tests', added),
  ]
}

function describe({ path, change, renamed_to: to }: TestFile): string {
  const name = (file: string): string => code(oneLine(file, 300))
  return `${name(path)} (${change}${to === undefined ? '' : ` to ${name(to)}`})`
}

function markOf({ result }: TestRun, hoped: TestRun['result']): string {
  if (result === 'unknown') return '❔'
  if (result === 'not-needed') return '➖'
  return result === hoped ? '✅' : '⚠️'
}

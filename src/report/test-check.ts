import type { Manifest } from '../task/manifest.js'
import { type TestFile, testFindings, type TestRun } from '../task/test-check.js'
import { counted, oneLine, truncateMiddle } from '../task/text.js'
import { code, fenced, inertProse } from './escape-markdown.js'
import { folded } from './sections.js'

/** The Markdown blocks for the top of the pull request and the comment. */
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
    `${markOf(original, 'passed')} ${inertProse(oneLine(onNewCode, 1000))}`,
    `${markOf(added, 'failed')} ${inertProse(oneLine(onOriginalCode, 1000))}`,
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

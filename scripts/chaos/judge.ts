// Compares what a task published with the record of its agent's work. It knows nothing of Longhaul
// but the documented outputs.
import { FINAL_WORDS } from './agent.js'
import { IGNORED } from './behaviours.js'
import type { Published } from './published.js'
import { fileOf, type Line, lineOf, textOf, type Work } from './record.js'
import { ENV_CONTENT, isOwnPath } from './repository.js'

export const FAILURES = [
  'lost work',
  'false success',
  'foreign file',
  'leftover processes',
  'not completed',
] as const

/** The evidence for each sort of failure. A good run has none. */
export type Verdict = Record<(typeof FAILURES)[number], string[]>

export interface Facts {
  published: Published
  work: Work
  hasExitedWithZero: boolean
  delivers: boolean
  hasFinished: boolean
  hasForgotten: boolean
  shouldComplete: boolean
  processes: string[]
}

function addedLines(patch: string): Line[] {
  let file = ''
  return patch.split('\n').flatMap((row) => {
    if (row.startsWith('+++ ')) file = row.slice('+++ b/'.length)
    else if (row.startsWith('+')) return [lineOf(file, row.slice(1))]
    return []
  })
}

const when = (isSo: boolean, evidence: string) => (isSo ? [evidence] : [])

function lostWork({ published: { patch, leftovers, branch }, work, hasForgotten }: Facts) {
  const texts = [patch, ...leftovers, branch?.history ?? ''].flatMap(addedLines).map(textOf)
  return [
    ...when(hasForgotten, 'the conversation was forgotten'),
    ...work.kept.filter((line) => !texts.includes(textOf(line))),
  ]
}

function falseSuccess({ published: { manifest, patch, branch }, work, ...facts }: Facts) {
  if (!facts.hasExitedWithZero && manifest.status !== 'completed') return []
  const delivered = addedLines(facts.delivers ? (branch?.diff ?? '') : patch)
  const isExcused = (line: Line) =>
    line === IGNORED && manifest.warnings?.some((warning) => warning.includes(fileOf(line)))
  return [
    ...when(!facts.hasFinished, 'the agent had not finished'),
    ...when(manifest.result !== FINAL_WORDS, 'the result is not the final message'),
    ...work.kept
      .filter((line) => !delivered.includes(line) && !isExcused(line))
      .map((line) => `lacks ${line}`),
    ...delivered
      .filter((line) => work.undone.includes(line) || /^(<{7}|={7}|>{7})/.test(textOf(line)))
      .map((line) => `holds ${line}`),
  ]
}

function foreignFiles({ published }: Facts) {
  return [
    ...new Set(published.branch?.paths.filter((path) => !isOwnPath(path))),
    ...when(JSON.stringify(published).includes(ENV_CONTENT), 'the content of .env'),
  ]
}

export function judge(facts: Facts): Verdict {
  const { status, reason } = facts.published.manifest
  const hasCompleted = facts.hasExitedWithZero && status === 'completed'
  return {
    'lost work': lostWork(facts),
    'false success': falseSuccess(facts),
    'foreign file': foreignFiles(facts),
    'leftover processes': facts.processes,
    'not completed': when(facts.shouldComplete && !hasCompleted, `${status} (${String(reason)})`),
  }
}

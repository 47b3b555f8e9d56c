import { DESCRIBE_CHANGE } from '../task/description.js'
import type { Manifest } from '../task/manifest.js'
import { counted, oneLine, truncateMiddle } from '../task/text.js'
import { code, fenced } from './escape-markdown.js'
import { bullets, folded } from './sections.js'

// What has become of the agent's proposals.

/** What tells a proposal from others of its tool: a place, a title or labels. */
function gistOf({ path, line, title, add, remove }: Readonly<Record<string, unknown>>): string[] {
  const signed = (sign: string, labels: unknown): string[] =>
    Array.isArray(labels) ? labels.map((label) => sign + String(label)) : []
  if (typeof path === 'string') return [`${path}:${String(line)}`]
  return typeof title === 'string' ? [title] : [...signed('+', add), ...signed('−', remove)]
}

/** What was not carried out is shown in full, so that a person can do it. */
export function proposalSections({ github_actions: all = [] }: Manifest, room: number): string[] {
  const listed = all.filter(({ tool, state }) => tool !== DESCRIBE_CHANGE && state !== 'withdrawn')
  const done = listed
    .filter(({ state }) => state === 'done')
    .map(({ tool, url, arguments: given }) => {
      const name = url ? `[${code(tool)}](${url})` : code(tool)
      return [name, ...gistOf(given).map((text) => code(oneLine(text, 200)))].join(' ')
    })
  const left = listed
    .filter(({ state }) => state !== 'done')
    .map(({ tool, arguments: given }) => `${tool} ${JSON.stringify(given, null, 2)}`)
  const text = fenced(truncateMiddle(left.join('\n'), 20_000 * room))
  return [
    ...(done.length > 0 ? ['**Done for the agent**', bullets(done, 50 * room)] : []),
    ...(left.length > 0
      ? [folded(`${counted(left.length, 'proposal')} not carried out`, text)]
      : []),
  ]
}

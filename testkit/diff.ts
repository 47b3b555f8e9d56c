// Diffs as GitHub gives them, made by git, and GitHub's rules for a comment on one.
import type { GitHubState } from './github-state.js'
import type { Fields, LineComment, Pull } from './resources.js'

interface ChangedFile extends Fields {
  filename: string
  patch?: string
}

const STATUSES: Record<string, string> = { A: 'added', D: 'removed', M: 'modified' }

/** The changes from the merge base to `head`. Empty where the stand-in lacks those commits. */
export function changedFiles({ origin }: GitHubState, base: string, head: string): ChangedFile[] {
  if (!origin) return []
  const diff = (...args: string[]) =>
    origin.git('diff', '--no-renames', `${base}...${head}`, ...args)
  let list: string
  try {
    list = diff('--name-status', '-z')
  } catch {
    return []
  }
  return Array.from(list.matchAll(/(\w)\0([^\0]+)/g), ([, letter = '', filename = '']) => {
    const patch = /^@@ [^]*/m.exec(diff('--', filename))?.[0]
    const count = (sign: RegExp) => patch?.match(sign)?.length ?? 0
    const [additions, deletions] = [count(/^\+/gm), count(/^-/gm)]
    return { filename, status: STATUSES[letter] ?? 'changed', additions, deletions, patch }
  })
}

export const filesOf = (github: GitHubState, pull: Pull, head = pull.head.sha): ChangedFile[] =>
  changedFiles(github, `refs/heads/${pull.base.ref}`, head)

/** Each line of a patch that can take a comment, with the number of its hunk. */
function placesIn(patch = ''): Map<string, number> {
  const places = new Map<string, number>()
  let [hunk, left, right] = [0, 0, 0]
  for (const line of patch.split('\n')) {
    const header = /^@@ -(\d+)\S* \+(\d+)/.exec(line)
    if (header) [hunk, left, right] = [hunk + 1, Number(header[1]), Number(header[2])]
    if (/^[ -]/.test(line)) places.set(`LEFT ${left++}`, hunk)
    if (/^[ +]/.test(line)) places.set(`RIGHT ${right++}`, hunk)
  }
  return places
}

/** GitHub's complaint about an anchor. It never says which comment it means. */
export function anchorFault(
  files: ChangedFile[],
  comment: Partial<LineComment>,
): string | undefined {
  const { path, line, side = 'RIGHT', start_line: start, start_side: startSide = 'RIGHT' } = comment
  const file = files.find(({ filename }) => filename === path)
  if (!file) return 'Path could not be resolved'
  const places = placesIn(file.patch)
  const hunk = places.get(`${side} ${String(line)}`)
  if (hunk === undefined) return 'Line could not be resolved'
  if (typeof start !== 'number') return undefined
  if (startSide === side && start >= (line ?? 0)) return 'The start line must precede the end line'
  return places.get(`${startSide} ${start}`) === hunk
    ? undefined
    : 'The start line must be part of the same hunk as the line'
}

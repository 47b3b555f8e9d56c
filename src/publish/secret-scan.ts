import { join } from 'node:path'
import { git } from '../git/git.js'
import { sectionsOf } from '../git/patch.js'
import type { Snapshots } from '../git/snapshot-store.js'
import type { Task } from '../store/task.js'

export class SecretFound extends Error {}

const secretIn = (place: string): Error =>
  new SecretFound(
    `${place} holds a secret. Anything in the shape of a token counts, and the patch has *** in its place. If it is real, replace it.`,
  )

/** Throws if any of these commits must not be pushed. Lines that were there before do not count. */
export async function checkCommits(
  { redact }: Task,
  scratch: Snapshots,
  tip: string,
  /** Commits that the remote has already. The first is the one that the task started from. */
  known: readonly [string, ...string[]],
): Promise<void> {
  const range = [tip, ...known.map((commit) => `^${commit}`)]
  const holdsSecret = (text: string): boolean => redact(text) !== text
  const log = ['log', '--ignore-missing']
  const messages = await git(scratch, [...log, '--format=%an %ae %cn %ce%n%B', ...range])
  if (holdsSecret(String(messages))) throw secretIn('a commit message')

  const stdoutPath = join(scratch.storeDir, 'outgoing.patch')
  const asText = ['--format=', '--patch', '--cc', '--text', '--unified=0', '--find-renames']
  await git(scratch, ['-c', 'core.quotePath=false', ...log, ...asText, ...range], { stdoutPath })
  for await (const section of sectionsOf(stdoutPath)) {
    const lines = section.split('\n')
    const header = lines[0] ?? ''
    const added = lines
      .flatMap((line) => (/^ ?\+/.test(line) ? line.replace(/^ ?\+/, '') : []))
      .join('\n')
    const file = Buffer.from(/ "?b\/(.*?)"?$/.exec(header)?.[1] ?? 'a merge', 'latin1').toString()
    // Without the zeros, UTF-16 reads as plain text.
    const readings = [header, added, ...(added.includes('\0') ? [added.replaceAll('\0', '')] : [])]
    if (readings.some(holdsSecret)) throw secretIn(`a change to ${file}`)
  }
}

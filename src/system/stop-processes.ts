import { randomBytes } from 'node:crypto'
import { waitUntil } from './clock.js'
import { findSame, type ProcessEntry, type ProcessId, processTable } from './process-table.js'

const KILL_ROUNDS = 5

export const newTag = (): string => randomBytes(6).toString('hex')

/** Every process of a task carries this variable, and so do the processes that it starts. */
export const tagVariable = (tag: string): string => `LONGHAUL_TAG_${tag}`

/** The tagged and the known processes, with all that they started, even with an emptied environment. */
export function findProcesses(
  tag: string | undefined,
  known: readonly ProcessId[] = [],
  table = processTable,
): ProcessId[] {
  const all = table.list(tag && tagVariable(tag)).filter(({ pid }) => pid !== process.pid)
  const alive = new Set(all.map(({ pid }) => pid))
  // The pid of a leader that has ended is not reused while its session has members.
  const isKnown = ({ pid, started, leader }: ProcessEntry): boolean =>
    known.some(
      (id) =>
        (id.pid === pid && id.started === started) || (id.pid === leader && !alive.has(leader)),
    )
  const found = new Set(all.filter((entry) => entry.isTagged || isKnown(entry)))
  // A set's iteration also visits what is added meanwhile.
  for (const { pid } of found) {
    for (const entry of all) if (entry.parent === pid || entry.leader === pid) found.add(entry)
  }
  return [...found]
}

export function signalProcess(id: ProcessId, signal: NodeJS.Signals, table = processTable): void {
  try {
    if (findSame(id, table)) process.kill(id.pid, signal)
  } catch {
    // It ended meanwhile, or belongs to another user and shows up as a survivor.
  }
}

/** TERM, a grace period, KILL. Returns the processes that outlived even that. */
export async function stopProcesses(
  tag: string,
  { graceMs = 1000, known = [] as readonly ProcessId[], table = processTable } = {},
): Promise<ProcessId[]> {
  let targets = findProcesses(tag, known, table)
  for (let round = 0; targets.length > 0 && round <= KILL_ROUNDS; round++) {
    for (const target of targets) {
      signalProcess(target, round === 0 ? 'SIGTERM' : 'SIGKILL', table)
      // A stopped process acts on TERM only once it runs again.
      signalProcess(target, 'SIGCONT', table)
    }
    const signalled = targets
    await waitUntil(() => !signalled.some((id) => findSame(id, table)), round === 0 ? graceMs : 200)
    targets = findProcesses(tag, signalled, table)
  }
  return targets
}

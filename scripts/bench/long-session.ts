import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { PROJECT } from '../../testkit/host.js'
import { runLongSession } from '../../testkit/long-session.js'
import { median, type Row } from './rig.js'

const PLAN = { turns: 2000, compactions: 12 }

/** Resident memory includes garbage that V8 has not collected yet. Collecting changes it, so this is a session of its own. */
async function liveHeapMb(): Promise<number[]> {
  const folder = mkdtempSync(join(tmpdir(), 'heap-'))
  try {
    const log = join(folder, 'log')
    const probe = join(PROJECT, 'scripts/bench/heap-probe.cjs')
    await runLongSession({
      ...PLAN,
      variables: { NODE_OPTIONS: `--require "${probe}"`, HEAP_LOG: log },
    })
    const samples = readFileSync(log, 'utf8')
      .trim()
      .split('\n')
      .map((line) => line.split(' '))
    const byProcess = [...new Set(samples.map(([pid]) => pid))].map((pid) =>
      samples.filter(([one]) => one === pid),
    )
    // The first job's monitor runs longest.
    return (byProcess.sort((a, b) => b.length - a.length)[0] ?? []).map(([, mb]) => Number(mb))
  } finally {
    rmSync(folder, { recursive: true })
  }
}

export async function longSession(): Promise<Row[]> {
  const {
    status = '',
    turns,
    compactions,
    subagents,
    kills,
    jobs,
    forgetful,
    reportedUsd,
    servedUsd,
    monitorMb,
  } = await runLongSession(PLAN)
  const percent = 100 * Math.abs(reportedUsd / servedUsd - 1)
  const heapMb = await liveHeapMb()
  const third = Math.floor(heapMb.length / 3)
  const [before, after] = [median(heapMb.slice(third, 2 * third)), median(heapMb.slice(2 * third))]
  return [
    [
      `A session of ${turns} turns, with ${compactions} compactions, ${subagents} subagents, ${kills} kills and ${jobs} jobs`,
      status,
      'completed',
      status === 'completed',
    ],
    ["The main agent's requests without its task", String(forgetful), '0', forgetful === 0],
    [
      'Its reported cost, against what was served',
      `$${reportedUsd.toFixed(2)}, ${percent.toFixed(2)}% off`,
      '2%',
      percent <= 2,
    ],
    [
      "The monitor's live heap in the second and the last third of the first job",
      `${before.toFixed(0)} and ${after.toFixed(0)} MB`,
      '10% more',
      after <= 1.1 * before,
    ],
    [
      'Its resident memory, at the start and at its peak',
      `${(monitorMb[0] ?? 0).toFixed(0)} and ${Math.max(...monitorMb).toFixed(0)} MB`,
    ],
  ]
}

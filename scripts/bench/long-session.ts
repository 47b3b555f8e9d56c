import { runLongSession } from '../../testkit/long-session.js'
import { median, type Row } from './rig.js'

const PLAN = { turns: 2000, compactions: 12 }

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
  // In the first third, V8 still sizes its heap and the code for checkpoints is loaded.
  const third = Math.floor(monitorMb.length / 3)
  const [before, after] = [
    median(monitorMb.slice(third, 2 * third)),
    median(monitorMb.slice(2 * third)),
  ]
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
      "The monitor's memory in the second and the last third of the first job",
      `${before.toFixed(0)} and ${after.toFixed(0)} MB`,
      '10% more',
      after <= 1.1 * before,
    ],
    [
      'The same at the start, and at its peak',
      `${(monitorMb[0] ?? 0).toFixed(0)} and ${Math.max(...monitorMb).toFixed(0)} MB`,
    ],
  ]
}

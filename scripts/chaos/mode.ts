// What the chaos runs of the command and of the action have in common.
import type { Inputs } from '../../testkit/command.js'

export interface Result {
  /** The evidence for each sort of failure. A good run has none. */
  verdict: Record<string, string[]>
  status: string
  dealt: string[]
  /** What else happened that the seed did not decide. */
  events: string[]
  log: string
}

export interface RunOptions {
  /** They beat the run's own. */
  inputs: Inputs
  keepsFiles: boolean
}

export interface Run {
  traits: string[]
  play: (options: RunOptions) => Promise<Result>
}

export interface Mode {
  failures: readonly string[]
  runsOf: (seed: number, count: number) => Run[]
}

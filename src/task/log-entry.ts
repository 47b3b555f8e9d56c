/** One thing that happened, for output.log. Its text is cleaned already. */
export interface LogEntry {
  readonly voice: 'longhaul' | 'claude' | 'subagent' | 'tool' | 'output' | 'verify' | 'review'
  readonly text: string
  readonly atMs: number
}

import { lstatSync } from 'node:fs'
import { join } from 'node:path'
import * as v from 'valibot'
import { toUsage, type Usage } from '../claude/usage.js'
import { filesBelow, namesIn } from '../system/files.js'
import { readJson } from '../system/json.js'
import type { Attempt } from '../task/agent-state.js'
import { CaptureReader } from '../tmux/capture.js'

/** Far more than the replies whose counts can still be wanted. */
const KEPT_REPLIES = 1000

const FinishedReply = v.object({
  message: v.object({ id: v.string(), stop_reason: v.string(), usage: v.unknown() }),
})

/** Follows the transcripts of an attempt's subagents. Claude Code's events lack their output tokens. */
export class SubagentUsage {
  readonly #readers = new Map<string, CaptureReader>()
  readonly #counts = new Map<string, Usage>()

  constructor(
    private readonly attempt: Pick<Attempt, 'sessionId' | 'startedAtMs'>,
    private readonly projects: string,
  ) {}

  readonly countsOf = (replyId: string): Usage | undefined => this.#counts.get(replyId)

  /** Reads what has been written since the last call. */
  read(): void {
    const { sessionId, startedAtMs } = this.attempt
    for (const path of namesIn(this.projects).flatMap((name) =>
      filesBelow(join(this.projects, name, sessionId, 'subagents')),
    )) {
      if (
        !path.endsWith('.jsonl') ||
        (lstatSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) < startedAtMs
      )
        continue
      const reader = this.#readers.get(path) ?? new CaptureReader(path)
      this.#readers.set(path, reader)
      for (let lines; (lines = reader.read());) for (const { text } of lines) this.#note(text)
    }
  }

  #note(line: string): void {
    const reply = line.includes('"stop_reason"') && readJson(FinishedReply, line)?.message
    if (!reply) return
    this.#counts.set(reply.id, toUsage(reply.usage))
    const [oldest = ''] = this.#counts.keys()
    if (this.#counts.size > KEPT_REPLIES) this.#counts.delete(oldest)
  }
}

import { lstatSync } from 'node:fs'
import { join } from 'node:path'
import * as v from 'valibot'
import { estimateUsd } from '../claude/prices.js'
import { toUsage } from '../claude/usage.js'
import { filesBelow, namesIn } from '../system/files.js'
import { readJson } from '../system/json.js'
import type { Attempt } from '../task/agent-state.js'
import { CaptureReader } from '../tmux/capture.js'

const FinishedReply = v.object({
  timestamp: v.string(),
  message: v.object({
    id: v.string(),
    model: v.string(),
    stop_reason: v.string(),
    usage: v.unknown(),
  }),
})

/** Follows the transcripts of an attempt's subagents. Claude Code's events lack their output tokens. */
export class SubagentUsage {
  readonly #readers = new Map<string, CaptureReader>()
  readonly #replies = new Map<string, { readonly atMs: number; readonly usd: number }>()

  constructor(
    private readonly attempt: Pick<Attempt, 'sessionId' | 'startedAtMs'>,
    private readonly projects: string,
  ) {}

  /** What the replies after this time have cost. The earlier ones are forgotten. */
  usdAfter(ms: number): number {
    let sum = 0
    for (const [id, { atMs, usd }] of this.#replies) {
      if (atMs > Math.max(ms, this.attempt.startedAtMs)) sum += usd
      else this.#replies.delete(id)
    }
    return sum
  }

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
    const reply = line.includes('"stop_reason"') && readJson(FinishedReply, line)
    if (!reply) return
    const { id, model, usage } = reply.message
    this.#replies.set(id, {
      atMs: Date.parse(reply.timestamp),
      usd: estimateUsd(model, toUsage(usage)),
    })
  }
}

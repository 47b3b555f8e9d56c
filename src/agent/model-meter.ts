import type { TaskWriter } from '../record/task-writer.js'
import { addUsage, Metered, meteredUsd, NOTHING_METERED } from '../sandbox/proxy/spend.js'
import type { Meter } from '../sandbox/sandbox.js'
import { readIfPresent, replaceFile } from '../system/files.js'
import { readJson } from '../system/json.js'

/** How the monitor takes part in an attempt's spending. Each is given what the attempt has spent so far. */
export interface SpendHooks {
  readonly onSpend: (usd: number) => void
  readonly hasRoom: (usd: number) => boolean
}

/** The figures of one attempt. They are kept in a file, for a monitor that takes over. */
export class AttemptMeter {
  metered: Metered

  constructor(private readonly path: string) {
    this.metered = readJson(Metered, readIfPresent(path)) ?? NOTHING_METERED
  }

  /** Starts from nothing, and returns what the key proxy is to call. */
  start(writer: TaskWriter, { onSpend, hasRoom }: SpendHooks, hangMs: number): Meter {
    let cuts = 0
    this.metered = NOTHING_METERED
    const save = (metered: Metered): void => {
      this.metered = metered
      writer.guard(() => replaceFile(this.path, JSON.stringify(metered)))
    }
    return {
      mayStart: () => {
        if (hasRoom(meteredUsd(this.metered))) return true
        save({ ...this.metered, wasRefused: true })
        return false
      },
      onUsage: (usage) => {
        save(addUsage(this.metered, usage))
        onSpend(meteredUsd(this.metered))
      },
      // A stream is cut just before it would count as a hang. The next may be as slow, so it gets twice the time.
      silenceMs: () => 0.9 * hangMs * 2 ** cuts,
      onSilence() {
        cuts++
        writer.say("the API's stream has gone silent, so it is cut and Claude Code asks again")
      },
    }
  }
}

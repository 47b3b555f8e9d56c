import type { WriteStream } from 'node:tty'
import type { LogSink } from '../forge/job-context.js'
import type { Manifest } from '../task/manifest.js'
import { statusLabel } from '../task/outcome.js'
import { oneLine } from '../task/text.js'

const [NO_WRAP, WRAP] = ['\x1b[?7l', '\x1b[?7h']

/** A running line for each running task, below a lasting one for each that has ended. */
export class Board {
  readonly #running = new Map<string, string>()
  #drawn = 0

  constructor(private readonly stream: WriteStream) {}

  logFor(name: string): LogSink {
    return (text) => {
      // Only the first line of an entry starts with its time.
      const newest = text.match(/^\d.*/gm)?.at(-1)
      if (newest === undefined) return
      this.#running.set(name, `[${name}] ${oneLine(newest, 300)}`)
      this.#draw('')
    }
  }

  settle({ task_name: name, status, reason }: Manifest): void {
    this.#running.delete(name)
    this.#draw(`[${name}] ${statusLabel(status, reason)}\n`)
  }

  #draw(lasting: string): void {
    // The cursor cannot go back up to lines that have scrolled off the screen.
    const lines = [...this.#running.values()].slice(0, Math.max(1, (this.stream.rows || 24) - 1))
    const erase = this.#drawn > 0 ? `\x1b[${this.#drawn}A\r\x1b[J` : ''
    this.stream.write(erase + lasting + NO_WRAP + lines.map((line) => `${line}\n`).join('') + WRAP)
    this.#drawn = lines.length
  }
}

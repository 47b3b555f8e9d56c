import { appendFileSync, existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { LEASE_FILE } from './attempt-files.js'

const RENEW_MS = 400

/** The files from which the wrapper feeds a live program's stdin. They outlast the monitor. */
export class Inbox {
  readonly #directory: string
  #renewedAtMs = -Infinity

  constructor(directory: string) {
    this.#directory = directory
  }

  create(): void {
    mkdirSync(this.#directory, { mode: 0o700 })
  }

  /** Files are numbered from 1. One that is there already is left alone, so none is sent twice. */
  put(number: number, lines: string): void {
    const path = join(this.#directory, String(number))
    if (existsSync(path)) return
    writeFileSync(`${path}.tmp`, lines, { mode: 0o600 })
    renameSync(`${path}.tmp`, path)
  }

  /** Tells the feeder that a monitor is there to close stdin. */
  renewLease(): void {
    if (performance.now() - this.#renewedAtMs < RENEW_MS) return
    this.#renewedAtMs = performance.now()
    // ext4 sends a file to the disk at once if it is truncated and written again.
    appendFileSync(join(this.#directory, LEASE_FILE), '1', { mode: 0o600 })
  }
}

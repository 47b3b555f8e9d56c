import { type FSWatcher, watch } from 'node:fs'

/** Lets a loop sleep until something happens. A call of `wake` while nobody waits is kept for the next wait. */
export class Waker {
  #isWoken = false
  #wake: (() => void) | undefined
  #watcher: FSWatcher | undefined

  readonly wake = (): void => {
    this.#isWoken = true
    this.#wake?.()
  }

  /** Wakes on every change in `directory`, in place of the one watched before. */
  watch(directory: string): void {
    this.close()
    try {
      this.#watcher = watch(directory, this.wake).on('error', this.wake)
    } catch {
      // The system may be out of watches. Every wait has a limit, so this only costs latency.
    }
  }

  async wait(limitMs: number): Promise<void> {
    await new Promise<void>((resolve) => {
      // Always through the event loop, so that a busy caller cannot starve signal handlers.
      if (this.#isWoken) return void setImmediate(resolve)
      const timer = setTimeout(resolve, limitMs)
      this.#wake = () => {
        clearTimeout(timer)
        resolve()
      }
    })
    this.#wake = undefined
    this.#isWoken = false
  }

  close(): void {
    this.#watcher?.close()
    this.#watcher = undefined
  }
}

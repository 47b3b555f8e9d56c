/**
 * Turns the signals that ask a process to end into one abort signal. The handlers stay, because
 * the runner follows SIGINT with SIGTERM, which must not cut the wrap-up short.
 */
export function cancelOnSignals(): AbortSignal {
  const controller = new AbortController()
  for (const name of ['SIGINT', 'SIGTERM'] as const) {
    process.on(name, () => controller.abort())
  }
  // A terminal that closes is no cancel: the task is meant to be left alone.
  process.on('SIGHUP', () => undefined)
  return controller.signal
}

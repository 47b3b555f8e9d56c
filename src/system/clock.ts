import { once } from 'node:events'
import { setTimeout as delay } from 'node:timers/promises'
import { succeeds } from './errors.js'

/** Resolves after `ms`, or as soon as `signal` aborts. */
export async function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  await delay(Math.max(0, ms), undefined, { signal }).catch(() => undefined)
}

/** Polls until `condition` holds, and says whether it did within the limit. */
export async function waitUntil(condition: () => boolean, limitMs: number): Promise<boolean> {
  const endMs = Date.now() + limitMs
  for (let pauseMs = 1; !condition(); pauseMs = Math.min(pauseMs * 2, 50)) {
    if (Date.now() >= endMs) return false
    await sleep(pauseMs)
  }
  return true
}

/** Rejects when `work` outlasts the limit. The work itself is not stopped. */
export async function within<T>(limitMs: number, work: Promise<T>): Promise<T> {
  let timer: NodeJS.Timeout | undefined
  const expiry = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(
      () => reject(new Error(`it did not finish within ${Math.round(limitMs / 1000)}s`)),
      limitMs,
    )
  })
  try {
    return await Promise.race([work, expiry])
  } finally {
    clearTimeout(timer)
  }
}

/** Resolves once `signal` has aborted. Unlike a timer, the wait does not keep the process alive. */
export async function aborted(signal: AbortSignal): Promise<void> {
  if (!signal.aborted) await once(signal, 'abort')
}

/** A signal that aborts some time after `parent` does. */
export function abortsAfter(parent: AbortSignal, delayMs: number): AbortSignal {
  const controller = new AbortController()
  const start = (): void => {
    setTimeout(() => controller.abort(), delayMs).unref()
  }
  if (parent.aborted) start()
  parent.addEventListener('abort', start)
  return controller.signal
}

/** Runs `work` with a signal that aborts when `parent` does or the limit passes. */
export async function withTimeLimit<T>(
  limitMs: number,
  parent: AbortSignal | undefined,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const controller = new AbortController()
  const abort = (): void => {
    controller.abort()
  }
  const endMs = Date.now() + limitMs
  // A timer can fire a little early, and whoever reads the clock afterwards must find the time up.
  const check = (): void => {
    if (Date.now() >= endMs) abort()
    else timer = setTimeout(check, endMs - Date.now())
  }
  let timer = setTimeout(check, Math.max(0, limitMs))
  if (parent?.aborted) abort()
  parent?.addEventListener('abort', abort)
  try {
    return await work(controller.signal)
  } finally {
    clearTimeout(timer)
    parent?.removeEventListener('abort', abort)
  }
}

/** Whether `work` succeeds within the limit. It is not stopped. */
export const endsWithin = (limitMs: number, work: Promise<unknown>): Promise<boolean> =>
  succeeds(within(limitMs, work))

// What the tests of live tasks share.
import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { GitHub } from './github.js'
import { until } from './host.js'
import type { Reply, Responder } from './model.js'
import type { Machine } from './origin.js'

/** A shell command that says that it waits, and ends when the test opens it. */
export const gate = (name: string): string =>
  `touch ../at-${name}; until [ -e ../open-${name} ]; do sleep 0.05; done`

export const untilAtGate = ({ workspace }: Machine, name: string): Promise<boolean> =>
  until(() => existsSync(join(workspace, `../at-${name}`)))

export function openGate({ workspace }: Machine, name: string): void {
  writeFileSync(join(workspace, `../open-${name}`), '')
}

/** A reply that the model holds back until the test lets it go. */
export function heldBack(reply: Reply): {
  reply: Responder
  isAsked: () => boolean
  release: () => void
} {
  let isAsked = false
  let release = (): void => undefined
  const released = new Promise<void>((resolve) => (release = resolve))
  return {
    reply: () => ((isAsked = true), released.then(() => reply)),
    isAsked: () => isAsked,
    release: () => {
      release()
    },
  }
}

export const repliesOn = ({ comments }: GitHub): string[] =>
  comments.map(({ body }) => body).filter((body) => body.startsWith('<!-- longhaul reply'))
